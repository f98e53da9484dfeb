//! What one list or one program comes to.

use hanoi::check::{Diagnosis, Question, QuestionKind, Report, Unreadable, Verdict};
use hanoi::puzzle::Disk;

use super::options;
use crate::words::{self, VerdictName};

/// What a list must be to pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    AnySolution,
    Shortest,
}

impl Demand {
    /// `None` if that depends on a shortest length that nobody knows.
    pub fn is_met_by(self, report: &Report) -> Option<bool> {
        match (self, &report.verdict) {
            (Demand::Shortest, Verdict::Solved) => report.shortest.is_some().then_some(false),
            _ => Some(report.is_solved()),
        }
    }
}

pub struct Outcome {
    /// The blocks of a text that has several, or the sizes that a program was run for.
    pub runs: Vec<Judged>,
    deciding: Deciding,
    /// `None` for a list.
    pub choices: Option<Choices>,
}

/// What a program has chosen, of what the options left open.
#[derive(Default)]
pub struct Choices {
    pub is_size_fixed: bool,
    /// Its name, if that is not the usual peg.
    pub goal: Option<String>,
    /// Whether it takes the size as one.
    pub is_an_argument: bool,
    /// What it reads, if that is more than the size.
    pub input: Option<String>,
}

/// What stands for a whole outcome.
enum Deciding {
    OneOfTheRuns(usize),
    Own(Box<Judged>),
}

pub struct Judged {
    /// Where a block begins in its text, or where a broken record stands in its batch.
    pub line: Option<u64>,
    /// The number of disks that was given for it.
    pub disks: Option<Disk>,
    pub result: Result<Report, Problem>,
}

/// Why there are no moves to judge, or why they are beside the point.
#[derive(Clone)]
pub struct Problem {
    pub verdict: &'static VerdictName,
    /// For programs: the kind of cause, if there is no verdict.
    pub reason: Option<&'static str>,
    pub message: String,
    /// The message without a line that it quotes.
    pub unquoted: Option<String>,
    /// Further lines: what settles it, or what the program said.
    pub details: Vec<String>,
}

impl Problem {
    pub fn new(verdict: &'static VerdictName, message: String) -> Problem {
        Problem { verdict, reason: None, message, unquoted: None, details: Vec::new() }
    }

    pub fn unreadable(reason: &'static str, message: String) -> Problem {
        Problem { reason: Some(reason), ..Problem::new(&words::UNREADABLE, message) }
    }

    /// The cause, without the advice that follows it.
    pub fn brief(&self) -> &str {
        let message = self.unquoted.as_ref().unwrap_or(&self.message);
        message.split([';', '；']).next().unwrap_or(message)
    }

    /// All of it in one line.
    pub fn in_full(&self) -> String {
        [std::slice::from_ref(&self.message), &self.details].concat().join(words::semicolon())
    }
}

impl From<Unreadable> for Problem {
    fn from(why: Unreadable) -> Problem {
        let details =
            if let Unreadable::InDoubt(question) = &why { answers(question) } else { Vec::new() };
        let unquoted = Some(words::why_unreadable(&why, |line| words::line_number(line.number)));
        let message = words::why_unreadable(&why, words::quoted);
        Problem { details, unquoted, ..Problem::unreadable(why.code(), message) }
    }
}

/// What to do, for each answer to a question.
fn answers(Question { if_so, if_not, names, kind, .. }: &Question) -> Vec<String> {
    if *kind == QuestionKind::LaterAnswer {
        return vec![words::keep_one_answer()];
    }
    let step = |templates: &[_], without_any: fn() -> String| match templates {
        [] => without_any(),
        _ => words::pass_options(&options::for_reading(templates, names.as_ref())),
    };
    vec![
        words::if_so(&step(if_so, words::mend_the_line)),
        words::if_not(&step(if_not, words::remove_the_line)),
    ]
}

impl Judged {
    pub fn verdict(&self) -> &'static VerdictName {
        self.result
            .as_ref()
            .map_or_else(|problem| problem.verdict, |it| words::name_of(&it.verdict))
    }

    /// `None` if there is no verdict.
    pub fn passes(&self, demand: Demand) -> Option<bool> {
        match &self.result {
            Ok(report) => demand.is_met_by(report),
            Err(problem) => (*problem.verdict != words::UNREADABLE).then_some(false),
        }
    }
}

impl Outcome {
    pub fn of_one(run: Judged) -> Outcome {
        Outcome { runs: Vec::new(), deciding: Deciding::Own(Box::new(run)), choices: None }
    }

    pub fn of_a_problem(problem: Problem, disks: Option<Disk>) -> Outcome {
        Outcome::of_one(Judged { line: None, disks, result: Err(problem) })
    }

    pub fn of_blocks(blocks: Vec<hanoi::check::Run>, demand: Demand) -> Outcome {
        let reports = Vec::from_iter(blocks.iter().map(|block| &block.report));
        let deciding = Report::deciding(&reports, |report| demand.is_met_by(report) == Some(true));
        let run = |it: hanoi::check::Run| Judged {
            line: Some(it.line),
            disks: None,
            result: Ok(it.report),
        };
        let mut runs = Vec::from_iter(blocks.into_iter().map(run));
        match runs.len() {
            1 => Outcome::of_one(Judged { line: None, ..runs.remove(0) }),
            _ => Outcome { runs, deciding: Deciding::OneOfTheRuns(deciding), choices: None },
        }
    }

    /// The smallest size that fails decides, or else the smallest with no verdict. Of those that pass,
    /// it is the largest that took too many moves, or else the largest.
    pub fn of_sizes(runs: Vec<Judged>, demand: Demand) -> Outcome {
        let first = |passes| runs.iter().position(|run| run.passes(demand) == passes);
        let is_longer =
            |run: &Judged| run.result.as_ref().is_ok_and(|it| it.verdict == Verdict::Solved);
        let deciding = first(Some(false)).or(first(None)).or(runs.iter().rposition(is_longer));
        let deciding = Deciding::OneOfTheRuns(deciding.unwrap_or(runs.len() - 1));
        Outcome { runs, deciding, choices: Some(Choices::default()) }
    }

    /// As a program's, with a `change` to what that has chosen.
    pub fn with_choices(self, change: impl FnOnce(Choices) -> Choices) -> Outcome {
        Outcome { choices: Some(change(self.choices.unwrap_or_default())), ..self }
    }

    pub fn is_of_a_program(&self) -> bool {
        self.choices.is_some()
    }

    /// Whether its runs are a program's sizes, and not the blocks of a text.
    pub fn has_sizes(&self) -> bool {
        self.runs.iter().any(|run| run.disks.is_some())
    }

    pub fn deciding(&self) -> &Judged {
        match &self.deciding {
            Deciding::OneOfTheRuns(place) => &self.runs[*place],
            Deciding::Own(run) => run,
        }
    }

    /// The report whose diagnosis stands for all: the first that has a recursion to show, since a
    /// loop's early runs have too few disks for that.
    pub fn most_telling(&self) -> Option<&Report> {
        let own = self.deciding().result.as_ref().ok()?;
        let mut reports = [own].into_iter().chain(self.runs.iter().flat_map(|run| &run.result));
        let is_telling =
            |it: &&Report| it.diagnosis.as_ref().is_some_and(Diagnosis::explains_the_list);
        reports.find(is_telling).or(Some(own))
    }
}
