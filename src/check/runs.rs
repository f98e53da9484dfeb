//! A text that fails as one list may be several, as from a loop over 1, 2 and 3 disks.

use super::format::Format;
use super::infer;
use super::judge::Judge;
use super::model::{Note, Report, Run, Settings};
use super::read::{Reader, RunText, split_into_runs};
use crate::puzzle::Disk;

/// In bytes: a second run has to start within this, so that one long list need not be kept.
const FIRST_RUN_BYTES: usize = 2 << 20;
/// In bytes: all the runs are kept until they are judged. This is enough for 1 to 20 disks.
const MOST_BYTES: usize = 128 << 20;

/// The text of an answer, for as long as it may turn out to be several runs.
pub struct Transcript<'a> {
    settings: &'a Settings,
    format: Format,
    text: Vec<u8>,
    line: u64,
    has_shown_runs: bool,
}

impl<'a> Transcript<'a> {
    pub fn new(settings: &'a Settings, format: Format, text: Vec<u8>, line: u64) -> Transcript<'a> {
        Transcript { settings, format, text, line, has_shown_runs: false }
    }

    /// The transcript with text that the `reader` has read, if it is still worth keeping.
    pub fn with(mut self, text: &[u8], reader: &Reader) -> Option<Transcript<'a>> {
        if !self.has_shown_runs && self.text.len() > FIRST_RUN_BYTES {
            self.has_shown_runs = reader.has_failed() && self.split().is_some();
            if !self.has_shown_runs {
                return None;
            }
        }
        self.text.extend(text);
        (self.text.len() <= MOST_BYTES).then_some(self)
    }

    fn split(&self) -> Option<Vec<RunText>> {
        split_into_runs(&self.format, &self.text)
    }

    /// A report for each run, if there are several.
    pub fn runs(&self) -> Option<Vec<Run>> {
        let texts = self.split()?;
        // Each run shows its own number of disks, whatever was given for the whole.
        let mut open = self.settings.clone();
        open.task = open.task.of_any_height().unwrap_or(open.task);
        let judge_with = |settings, text: &RunText| {
            Some(Run { line: self.line + text.breaks_before, report: self.judge(text, settings)? })
        };
        let mut runs: Vec<Run> =
            texts.iter().map(|text| judge_with(&open, text)).collect::<Option<_>>()?;
        if !are_believable(&runs, &texts) {
            return None;
        }
        if !self.settings.task.infers_disks {
            for index in held_to(self.settings.task.start.disks(), &runs) {
                runs[index] = judge_with(self.settings, &texts[index])?;
            }
        }
        Some(runs)
    }

    fn judge(&self, run: &RunText, settings: &Settings) -> Option<Report> {
        let (text, line) = (&self.text[run.span.clone()], self.line + run.breaks_before);
        let format = infer::format_of_run(&self.format, settings, text, line);
        let names = format.names_in_reports(settings).ok()?;
        let judge = Judge::new(format.task(settings).ok()?);
        let mut report = Reader::new(format, judge, text, line).finish(names).ok()?;
        // The lines before it belong to other runs.
        report.passed_over -= line - 1;
        Some(report)
    }
}

/// The headings and the calls of one wrong list recur too, and cutting it there would give a wrong
/// explanation. So unless all the runs pass, they must show themselves in another way.
fn are_believable(runs: &[Run], texts: &[RunText]) -> bool {
    let moves: u64 = texts.iter().map(|text| text.moves).sum();
    let is_one_tower = (moves + 1).is_power_of_two();
    let grow = texts.windows(2).all(|two| two[0].moves < two[1].moves);
    let one_passes = runs.iter().any(|run| run.report.is_solved() && run.report.moves > 1);
    let are_towers = texts.iter().all(|text| (text.moves + 1).is_power_of_two());
    runs.iter().all(|run| run.report.is_solved())
        || !is_one_tower && (grow || one_passes || are_towers)
}

/// Which runs are judged with the number of disks that was given. One has to be: if none shows that
/// number, it is the first whose own is only a guess, or else the last.
fn held_to(disks: Disk, runs: &[Run]) -> Vec<usize> {
    let showing: Vec<usize> =
        (0..runs.len()).filter(|&at| runs[at].report.disks == disks).collect();
    if !showing.is_empty() {
        return showing;
    }
    let guessed = runs.iter().position(|run| run.report.notes.contains(&Note::DisksGuessed));
    vec![guessed.unwrap_or(runs.len() - 1)]
}
