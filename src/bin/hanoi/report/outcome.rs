//! What one list or one program comes to.

use std::path::PathBuf;

use hanoi::check::{Diagnosis, RecursionPart, Report, Unreadable, Verdict};
use hanoi::puzzle::Disk;
use serde::Serialize;

use crate::cause::{Cause, Limit, Problem, Slip};
use crate::grade::Grade;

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

#[derive(Default)]
pub struct Outcome {
    /// The blocks of a text, or the sizes that a program was run for. There is at least one.
    pub runs: Vec<Judged>,
    /// The place of the one that stands for all.
    deciding: usize,
    /// Whether a report names them one by one.
    pub lists_its_runs: bool,
    pub is_of_a_program: bool,
    pub findings: Findings,
}

/// What testing has found of a program, beside its moves.
#[derive(Default)]
pub struct Findings {
    /// For a folder, the source that was started.
    pub entry: Option<PathBuf>,
    pub size: SizeChoice,
    /// Its name, if that is not the usual peg.
    pub goal: Option<String>,
    /// `None` if it just reads the size, or does as the options say.
    pub way_in: Option<WayIn>,
    /// The call that we made, for a file that holds only the function.
    pub call: Option<String>,
    pub fix: Option<Fix>,
    /// A compiler's warning that shows a beginner's slip.
    pub warning: Option<(Slip, String)>,
}

/// Which sizes a program has chosen to solve.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SizeChoice {
    #[default]
    AsAsked,
    /// It declines fewer disks than these.
    AtLeast(Disk),
    Fixed,
    /// It has this size written into it, and copies with small ones were judged.
    Replaced(Disk),
}

/// How the size reaches a program.
#[derive(Clone)]
pub struct WayIn {
    /// What it reads, with `{n}` for the size.
    pub input: String,
    pub is_an_argument: bool,
}

/// A change with which a copy of the source has passed.
pub struct Fix {
    pub lines: Vec<ChangedLine>,
    /// The sizes at which it did.
    pub sizes: Vec<Disk>,
    /// The parts of the recursion that it changes.
    pub parts: Vec<RecursionPart>,
    /// Why the old lines were wrong.
    pub reasons: Vec<String>,
}

#[derive(Serialize)]
pub struct ChangedLine {
    pub file: String,
    pub line: usize,
    pub old: String,
    /// It is empty if the line is removed. Any further lines in it have their whole indent.
    pub new: String,
    #[serde(skip)]
    pub indent: String,
}

pub struct Judged {
    /// Where a block begins in its text, or where a broken record stands in its batch.
    pub line: Option<u64>,
    /// The number of disks that was given for it.
    pub disks: Option<Disk>,
    pub result: Result<Report, Problem>,
    /// Where the run was stopped, if it did not end by itself.
    pub stopped_at: Option<Limit>,
}

impl WayIn {
    pub fn reading(input: &str) -> WayIn {
        WayIn { input: input.into(), is_an_argument: false }
    }
}

impl Findings {
    pub fn has_a_fixed_size(&self) -> bool {
        matches!(self.size, SizeChoice::Fixed | SizeChoice::Replaced(_))
    }
}

impl Judged {
    pub fn new(result: Result<Report, Problem>) -> Judged {
        Judged { line: None, disks: None, result, stopped_at: None }
    }

    pub fn grade(&self) -> Grade {
        self.result
            .as_ref()
            .map_or_else(|problem| problem.cause.grade(), |it| Grade::of(&it.verdict))
    }

    /// `None` if there is no verdict.
    pub fn passes(&self, demand: Demand) -> Option<bool> {
        match &self.result {
            Ok(report) => demand.is_met_by(report),
            Err(problem) => (problem.cause.grade() != Grade::Unreadable).then_some(false),
        }
    }
}

impl Outcome {
    pub fn of_one(run: Judged) -> Outcome {
        Outcome { runs: vec![run], ..Outcome::default() }
    }

    pub fn of_a_problem(problem: impl Into<Problem>) -> Outcome {
        Outcome::of_one(Judged::new(Err(problem.into())))
    }

    pub fn of_blocks(blocks: Vec<hanoi::check::Run>, demand: Demand) -> Outcome {
        let reports = Vec::from_iter(blocks.iter().map(|block| &block.report));
        let deciding = Report::deciding(&reports, |report| demand.is_met_by(report) == Some(true));
        let lists_its_runs = blocks.len() > 1;
        let run = |it: hanoi::check::Run| Judged {
            line: lists_its_runs.then_some(it.line),
            ..Judged::new(Ok(it.report))
        };
        let runs = blocks.into_iter().map(run).collect();
        Outcome { runs, deciding, lists_its_runs, ..Outcome::default() }
    }

    pub fn of_sizes(runs: Vec<Judged>, demand: Demand) -> Outcome {
        let mut outcome = Outcome { runs, lists_its_runs: true, ..Outcome::default() };
        outcome.decide_among_its_sizes(demand);
        outcome
    }

    /// The smallest size that fails decides, or else the smallest with no verdict. Of those that pass,
    /// it is the largest that took too many moves, or else the largest.
    pub fn decide_among_its_sizes(&mut self, demand: Demand) {
        let first = |passes| self.runs.iter().position(|run| run.passes(demand) == passes);
        let longer = self.runs.iter().rposition(|run| run.grade() == Grade::Solved);
        self.deciding =
            first(Some(false)).or(first(None)).or(longer).unwrap_or(self.runs.len() - 1);
    }

    /// Whether its runs are a program's sizes, and not the blocks of a text.
    pub fn has_sizes(&self) -> bool {
        self.runs.iter().any(|run| run.disks.is_some())
    }

    /// The number of disks of each run.
    pub fn sizes(&self) -> Vec<Disk> {
        self.runs
            .iter()
            .filter_map(|run| run.disks.or(Some(run.result.as_ref().ok()?.disks)))
            .collect()
    }

    pub fn deciding(&self) -> &Judged {
        &self.runs[self.deciding]
    }

    pub fn deciding_mut(&mut self) -> &mut Judged {
        &mut self.runs[self.deciding]
    }

    pub fn passes(&self, demand: Demand) -> Option<bool> {
        self.deciding().passes(demand)
    }

    pub fn has_no_moves(&self) -> bool {
        let is_silent = |it: &Problem| it.cause.reason() == Some(Unreadable::NoMoves.code());
        self.deciding().result.as_ref().is_err_and(is_silent)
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

    /// The wrong parts of its recursion, as far as they are known.
    pub fn mistakes(&self) -> &[RecursionPart] {
        match (&self.findings.fix, &self.deciding().result) {
            (Some(fix), _) => &fix.parts,
            (None, Err(Problem { cause: Cause::IgnoresInput(own), .. })) => &own.mistakes,
            _ => self.most_telling().map_or(&[], Report::mistakes),
        }
    }
}
