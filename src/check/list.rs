//! One list on its way to a verdict: each line is played, passed over or refused.

use super::dialect::{Dialect, Reading};
use super::judge::{Claim, Judge};
use super::pattern::Pattern;
use super::sentence::Statement;
use super::vocabulary::Vocabulary;
use super::{Checker, Line, Note, Report, Unreadable, Verdict};
use crate::puzzle::{MAX_DISKS, Peg};
use crate::text::fold;
use crate::write::Template;

/// The lines that a dialect is learned from.
const SAMPLE_LINES: usize = 500;
const SAMPLE_BYTES: usize = 256 << 10;
/// Room for the presets, and a few shapes of the list's own.
const MOST_PATTERNS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    /// Lines of text, of which some are moves.
    Lines,
    /// The items of a JSON array that opens at `line`, which are all moves.
    Json { line: u64 },
    /// The same for `moves = [`, whose pegs count from 0.
    Answer { line: u64 },
}

enum End {
    Refused(Unreadable),
    BrokenOff(Line),
}

pub(super) struct List<'a> {
    checker: &'a Checker,
    setting: Setting,
    /// Lines held back until there are enough to learn the dialect from.
    sample: Vec<Line>,
    sample_bytes: usize,
    dialect: Option<Dialect<'a>>,
    /// The last one to fit comes first.
    patterns: Vec<Pattern>,
    judge: Judge<'a>,
    end: Option<End>,
    /// How the list ends if another move comes.
    end_if_continued: Option<End>,
    passed_over: u64,
    lookalikes: Option<(Line, u64)>,
    odd_step: Option<Note>,
}

impl<'a> List<'a> {
    pub fn new(checker: &'a Checker, setting: Setting) -> List<'a> {
        List {
            checker,
            setting,
            sample: Vec::new(),
            sample_bytes: 0,
            dialect: None,
            patterns: Vec::new(),
            judge: Judge::new(checker),
            end: None,
            end_if_continued: None,
            passed_over: setting.opening_line().map_or(0, |line| line - 1),
            lookalikes: None,
            odd_step: None,
        }
    }

    /// Whether more lines of this list can no longer change its verdict.
    pub fn is_decided(&self) -> bool {
        self.end.is_some() || self.judge.has_fault()
    }

    pub fn pass_over(&mut self) {
        self.settle();
        self.passed_over += u64::from(!self.is_decided());
    }

    pub fn refuse(&mut self, why: Unreadable) {
        self.settle();
        self.stop(End::Refused(why));
    }

    pub fn break_off(&mut self, at: Option<Line>) {
        self.settle();
        if let Some(line) = at {
            self.stop(End::BrokenOff(line));
        }
    }

    fn stop(&mut self, end: End) {
        if !self.is_decided() {
            self.end = Some(end);
        }
    }

    /// Plays the whole lines at the start of `bytes` that are routine: legal moves, in the shape
    /// of the last. Returns how many bytes and lines those were.
    pub fn skim(&mut self, bytes: &[u8]) -> (usize, u64) {
        let calm = !self.is_decided() && self.end_if_continued.is_none();
        let Some(pattern) = self.patterns.first().filter(|_| calm && self.dialect.is_some()) else {
            return (0, 0);
        };
        let (mut rest, moves_before) = (bytes, self.judge.moves);
        let steps_matter = self.odd_step.is_none();
        while let Some((claim, [b'\n', next @ ..] | [b'\r', b'\n', next @ ..])) = pattern.read(rest)
        {
            if steps_matter && is_out_of_step(claim, &self.judge) || !self.judge.try_play(claim) {
                break;
            }
            rest = next;
        }
        (bytes.len() - rest.len(), self.judge.moves - moves_before)
    }

    pub fn line(&mut self, number: u64, raw: &str) {
        if self.end.is_some() {
            return;
        }
        if raw.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return self.refuse(Unreadable::Encoding(number));
        }
        if let Some(dialect) = self.dialect.take() {
            self.read(&dialect, number, raw);
            self.dialect = Some(dialect);
            return;
        }
        self.sample.push(Line { number, text: raw.into() });
        self.sample_bytes += raw.len();
        if self.sample.len() >= SAMPLE_LINES || self.sample_bytes >= SAMPLE_BYTES {
            self.settle();
        }
    }

    /// Learns the dialect from the lines held back, and reads them.
    fn settle(&mut self) {
        if self.sample.is_empty() {
            return;
        }
        let mut sample = std::mem::take(&mut self.sample);
        self.sample_bytes = 0;
        let dialect = match Dialect::learn(self.checker, &self.vocabularies(), &mut sample) {
            Ok(dialect) => dialect,
            Err(why) => return self.stop(End::Refused(why)),
        };
        if self.checker.names.is_some() && self.checker.template.is_none() {
            // A given name can be any word, even one of a preset's own, so presets are not parsed.
            let worded = Template::presets().filter(|preset| preset.header.is_none());
            self.patterns =
                worded.map(|preset| Pattern::new(&preset, &dialect.vocabulary)).collect();
        }
        for line in &sample {
            if self.end.is_none() {
                self.read(&dialect, line.number, &line.text);
            }
        }
        // A preamble teaches nothing.
        self.dialect = (self.judge.moves > 0 || self.is_decided()).then_some(dialect);
    }

    fn vocabularies(&self) -> Vec<Vocabulary> {
        let mut all = Vec::from(Vocabulary::usual());
        match (&self.checker.names, self.setting) {
            (Some(names), _) => all = vec![Vocabulary::new(names.clone())],
            (None, Setting::Answer { .. }) => all.retain(|usual| &usual.names[Peg::A] != "1"),
            (None, _) => {}
        }
        all
    }

    fn read(&mut self, dialect: &Dialect, number: u64, raw: &str) {
        let (folded, line) = (fold(raw), || Line::new(number, raw));
        let fits =
            |pattern: &Pattern| pattern.read(folded.as_bytes()).filter(|(_, rest)| rest.is_empty());
        if let Some((index, (claim, _))) =
            self.patterns.iter().enumerate().find_map(|(i, p)| Some((i, fits(p)?)))
        {
            self.patterns[..=index].rotate_right(1);
            return self.play(Ok(claim), number, raw);
        }
        let (text, mut model) = (&*folded, None);
        let reading = dialect.read(text, self.judge.moves > 0, |alone, mut statement| {
            let settled = dialect.label(&mut statement, text, self.judge.moves + 1);
            let shown = if alone { raw } else { statement.span.of(text) };
            self.play(dialect.claim(&statement, text), number, shown);
            model = (alone && settled).then_some(statement);
        });
        match reading {
            Reading::Moves { usual } => {
                if usual && let Some(model) = model {
                    self.remember(dialect, &folded, &model);
                }
            }
            Reading::TooDeep => self.stop(End::Refused(Unreadable::Nesting(number))),
            // Among items, what has no brackets of its own is an aside such as `and so on`.
            _ if self.setting != Setting::Lines
                && !text.trim_start().starts_with(['[', '(', '{', '"', '\'']) =>
            {
                self.stop(End::BrokenOff(line()));
            }
            _ if self.setting != Setting::Lines || reading == Reading::Garbled => {
                self.stop(End::Refused(Unreadable::Garbled(line())));
            }
            _ if self.is_decided() => {}
            _ => self.set_aside(reading, line),
        }
    }

    fn remember(&mut self, dialect: &Dialect, folded: &str, statement: &Statement) {
        let pattern = match &self.checker.template {
            Some(template) if template.repeats_a_field() => return,
            Some(template) => Pattern::new(template, &dialect.vocabulary),
            None => Pattern::new(&statement.template(folded), &dialect.vocabulary),
        };
        self.patterns.truncate(MOST_PATTERNS - 1);
        self.patterns.insert(0, pattern);
    }

    fn set_aside(&mut self, reading: Reading, line: impl Fn() -> Line) {
        self.passed_over += 1;
        if matches!(reading, Reading::Remark | Reading::Doubtful) {
            self.lookalikes.get_or_insert_with(|| (line(), 0)).1 += 1;
        }
        if self.judge.moves > 0 && self.end_if_continued.is_none() {
            self.end_if_continued = match reading {
                // A template says exactly which lines are moves, which leaves nothing to doubt.
                _ if self.checker.template.is_some() => None,
                Reading::Doubtful => Some(End::Refused(Unreadable::Garbled(line()))),
                Reading::Ellipsis => Some(End::BrokenOff(line())),
                _ => None,
            };
        }
    }

    fn play(&mut self, claim: Result<Claim, String>, number: u64, text: &str) {
        let line = || Line::new(number, text);
        if let Some(end) = self.end_if_continued.take() {
            self.stop(end);
        }
        if let Ok(claim) = claim
            && !self.is_decided()
        {
            if claim.disk.is_some_and(|disk| disk > MAX_DISKS) {
                self.stop(End::Refused(Unreadable::LargeDisk(line())));
            } else if is_out_of_step(claim, &self.judge) {
                self.odd_step
                    .get_or_insert(Note::OddStep { line: number, step: self.judge.moves + 1 });
            }
        }
        if self.end.is_none() {
            self.judge.play(claim, line);
        }
    }

    pub fn finish(mut self) -> Result<Report, Unreadable> {
        self.settle();
        let names = self.dialect.map(|dialect| dialect.vocabulary.names);
        let mut report = self.judge.report(names.unwrap_or_default());
        let solved = matches!(report.verdict, Verdict::Optimal | Verdict::Solved);
        let nothing_to_do = solved && !report.inferred;
        let empty = report.moves == 0 && !matches!(report.verdict, Verdict::Illegal(_));
        match self.end {
            Some(End::Refused(why)) => return Err(why),
            // What was left out could undo the solution.
            Some(End::BrokenOff(line)) if solved => return Err(Unreadable::BreaksOff(line)),
            _ if empty && !nothing_to_do => {
                let opening = self.setting.opening_line();
                return Err(opening.map_or(Unreadable::NoMoves, Unreadable::EmptyList));
            }
            Some(End::BrokenOff(line)) => report.notes.push(Note::BreaksOff(line)),
            None => {}
        }
        report.passed_over = self.passed_over;
        let lookalikes = self.lookalikes.map(|(first, count)| Note::Lookalikes { first, count });
        report.notes.extend(lookalikes.into_iter().chain(self.odd_step));
        Ok(report)
    }
}

impl Setting {
    fn opening_line(self) -> Option<u64> {
        match self {
            Setting::Lines => None,
            Setting::Json { line } | Setting::Answer { line } => Some(line),
        }
    }
}

#[inline]
fn is_out_of_step(claim: Claim, judge: &Judge) -> bool {
    claim.step.is_some_and(|step| step != judge.moves + 1)
}
