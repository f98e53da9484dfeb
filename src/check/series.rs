//! One program's outputs for several numbers of disks, which say more together than each alone.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use super::input::cleaned;
use super::layout::Layout;
use super::mistake::{self, OtherRun};
use super::model::{
    ConstantText, Note, Report, SIZES_COMPARED, Settings, Unreadable, Verdict, WhichRuns,
};
use super::reader::Request;
use super::{Checker, asides, deciding, read};
use crate::puzzle::Disk;

/// In bytes: all of a small output, with its banner and a drawing for each move.
const LONGEST_COMPARED: u64 = 64 << 10;

/// What a program printed when it was asked to move so many disks.
#[derive(Debug)]
pub struct Output<R> {
    /// How many.
    pub disks: Disk,
    /// What it printed.
    pub text: R,
    /// Whether it had to be stopped. If it asks for something once the tower is home, what follows
    /// is not judged.
    pub was_stopped: bool,
}

/// What the largest output with a verdict has shown of the program.
struct Example {
    layout: Layout,
    /// The goal's name, if the names show no order. It has to be the same for every size.
    goal: Option<String>,
}

impl Checker {
    /// Judges each of a program's `outputs`, which go from the fewest disks to the most.
    ///
    /// The largest shows the format, since one move alone cannot. An output with no moves is then
    /// unfinished. Those that fail all get the same diagnosis, which fits every size. The sizes also
    /// show which text is a legend, and which number is [a total](Note::OddTotal).
    ///
    /// ```
    /// use hanoi::check::{Checker, Output};
    /// use hanoi::puzzle::Peg;
    ///
    /// let printed = [(1, ""), (2, "1 3\n"), (3, "1 2\n1 3\n2 3\n")];
    /// let outputs = printed.map(|(disks, it)| Output { disks, text: it.as_bytes(), was_stopped: false });
    /// let smallest = Checker::tower(Peg::A, Peg::C).check_sizes(outputs.into()).remove(0)?;
    /// assert_eq!(smallest.verdict.to_string(), "unfinished");
    /// assert_eq!(smallest.mistakes()[0].code(), "base_case");
    /// # Ok::<(), hanoi::check::Unreadable>(())
    /// ```
    pub fn check_sizes(&self, outputs: Vec<Output<impl Read>>) -> Vec<Result<Report, Unreadable>> {
        let (outputs, constant_text) = with_their_constant_text(outputs);
        let constant_text = Arc::new(constant_text);
        let checker = Checker { settings: Settings { constant_text, ..self.settings.clone() } };
        let mut example = None;
        let largest_first = outputs.into_iter().rev();
        let mut reports =
            Vec::from_iter(largest_first.map(|it| checker.check_size(it?, &mut example)));
        // A few moves to a peg that does not exist are a solution with it, by chance.
        let is_for_more_pegs = |note: &Note| matches!(note, Note::MorePegs(_));
        if !reports.iter().take(1).flatten().flat_map(|it| &it.notes).any(is_for_more_pegs) {
            reports
                .iter_mut()
                .flatten()
                .for_each(|it| it.notes.retain(|note| !is_for_more_pegs(note)));
        }
        reports.reverse();
        asides::note_odd_totals(&mut Vec::from_iter(reports.iter_mut().flatten()));
        if let Some(example) = example {
            self.diagnose_together(&mut reports, &example);
        }
        reports
    }

    fn for_size(&self, disks: Disk, example: Option<&Example>) -> Settings {
        let mut settings =
            Settings { task: self.settings.task.of_height(disks), ..self.settings.clone() };
        settings.goal_name = settings.goal_name.or(example.and_then(|it| it.goal.clone()));
        settings
    }

    fn check_size(
        &self,
        output: Output<impl Read>,
        example: &mut Option<Example>,
    ) -> Result<Report, Unreadable> {
        let settings = &self.for_size(output.disks, example.as_ref());
        let which_runs = if output.was_stopped { WhichRuns::UntilItAsks } else { WhichRuns::All };
        let request =
            Request { settings, which_runs, example: example.as_ref().map(|it| &it.layout) };
        let (runs, layout) = read(request, output.text)?;
        let report = deciding(runs.into_iter().map(|run| run.report).collect());
        if example.is_none() {
            let goal = report.inferred_goal().map(|peg| report.names[peg].to_owned());
            *example = Some(Example { layout, goal });
        }
        Ok(report)
    }

    fn diagnose_together(&self, reports: &mut [Result<Report, Unreadable>], example: &Example) {
        let is_right = |report: &Report| report.verdict == Verdict::Optimal;
        let known = reports.iter().flatten().filter(|it| is_right(it) || it.history.is_some());
        let runs = Vec::from_iter(
            known.map(|it| OtherRun { disks: it.disks, moves: it.history.as_deref() }),
        );
        let explained = runs.iter().rposition(|run| run.moves.is_some()).and_then(|largest| {
            let mut others = runs.clone();
            let OtherRun { disks, moves } = others.remove(largest);
            let task = example.layout.task(&self.for_size(disks, None)).ok()?;
            mistake::diagnose(&task, disks, moves?, &others)
        });
        for report in reports.iter_mut().flatten().filter(|it| !is_right(it)) {
            report.diagnosis = explained.as_ref().map(|it| it.diagnosis.clone());
        }
    }
}

/// Reads the start of the smallest outputs, and gives all of them back whole.
fn with_their_constant_text<R: Read>(
    outputs: Vec<Output<R>>,
) -> (Vec<io::Result<Output<impl Read>>>, ConstantText) {
    let mut starts = Vec::new();
    let mut peek = |Output { disks, mut text, was_stopped }: Output<R>| {
        let mut start = Vec::new();
        if starts.len() < SIZES_COMPARED {
            Read::by_ref(&mut text).take(LONGEST_COMPARED).read_to_end(&mut start)?;
            starts.push(cleaned(&start).into_owned());
        }
        Ok(Output { disks, text: Cursor::new(start).chain(text), was_stopped })
    };
    let outputs = outputs.into_iter().map(&mut peek).collect();
    (outputs, ConstantText::among(starts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Peg;

    #[test]
    fn only_the_sizes_that_fail_get_the_diagnosis() {
        // What a recursion with a wrong second call prints.
        let printed = [
            "A -> C\n",
            "A -> B\nA -> C\nB -> A\n",
            "A -> C\nA -> B\nC -> A\nA -> C\nB -> C\nB -> A\nC -> B\n",
        ];
        let output = |(disks, text): (Disk, &'static str)| Output {
            disks,
            text: text.as_bytes(),
            was_stopped: false,
        };
        let reports =
            Checker::tower(Peg::A, Peg::C).check_sizes((1..).zip(printed).map(output).collect());
        let mistakes = Vec::from_iter(reports.iter().flatten().map(|it| it.mistakes().len()));
        assert_eq!(mistakes, [0, 1, 1]);
    }
}
