//! Reading a list in a known style: moves go to the judge, and the rest is accounted for.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr};

use super::judge::{Attempt, Judge};
use super::numbering::Numbering;
use super::pattern::{Claim, Match, NONE};
use super::routine::{IdleLines, Routine};
use super::stray::{Stray, classify, has_dots, promises_more};
use super::style::{Source, Style, has_words, indent};
use super::{Checker, Line, Note, Report, Unreadable, Verdict};
use crate::puzzle::{MAX_DISKS, Names, Position};

/// Fragments that come this often are part of the list's style, and no broken moves.
const HABITUAL: u64 = 3;
/// A longer line is quoted only around the move in question.
const LONGEST_QUOTE: usize = 200;

pub(super) struct Reader {
    style: Style,
    names: Names,
    judge: Judge,
    /// The number of the line being read.
    pub line: u64,
    seen: Seen,
}

/// What the lines have shown beside their moves.
#[derive(Default)]
struct Seen {
    ends_mid_line: bool,
    /// How many lines held a move, and the last that did.
    move_lines: (u64, u64),
    /// Why nothing from here on is judged.
    end: Option<Unreadable>,
    /// Dots since the last move, and whether they promise more even if no move follows.
    gap: Option<(Line, bool)>,
    /// A plain line that is a heading or a closing remark, unless a different move follows.
    remark: Option<(Line, Vec<Claim>)>,
    /// The first fragment, how many there are, and whether one is surely a broken move.
    fragments: Option<(Line, u64, bool)>,
    doubt: Option<Doubt>,
    lookalikes: Option<(Line, u64)>,
    odd_step: Option<Note>,
    idle: IdleLines,
    is_past_the_header: bool,
    has_left_the_list: bool,
}

/// A second replay, in which a line that looks like a move is one.
struct Doubt {
    line: Line,
    position: Position,
    /// Whether the line is no title: a move has followed it, or it does not name the two ends.
    is_earnest: bool,
}

impl Reader {
    pub fn new(checker: &Checker, style: Style, line: u64) -> Result<Reader, Unreadable> {
        let names = checker.given_names().cloned().or_else(|| style.names.names(checker.board()));
        let mut judge = Judge::new(checker.task_for(&style.names)?);
        if let Numbering::Downward(smallest) = style.numbering {
            judge.named[..=smallest.min(MAX_DISKS.into()) as usize].fill(true);
        }
        Ok(Reader {
            style,
            names: names.ok_or(Unreadable::NoMoves)?,
            judge,
            line,
            seen: Seen::default(),
        })
    }

    pub fn is_decided(&self) -> bool {
        self.seen.end.is_some() || self.judge.fault.is_some()
    }

    fn is_strict(&self) -> bool {
        self.style.source == Source::Triples
    }

    fn has_begun(&self) -> bool {
        self.seen.move_lines.0 > 0
    }

    fn stop(&mut self, why: Unreadable) {
        if !self.is_decided() {
            self.seen.end = Some(why);
        }
    }

    pub fn read(&mut self, text: &[u8]) {
        let line_from = |start: usize| {
            start..start + memchr(b'\n', &text[start..]).unwrap_or(text.len() - start)
        };
        // Where the last move ended, if nothing worth noting has come since.
        let (mut at, mut previous) = (0, None);
        while at < text.len() {
            let mut line = line_from(at);
            while let Some(found) = self.style.find(text, at, &line, self.has_begun()) {
                let is_routine = self.between(text, at..found.span.start);
                at = found.span.end;
                self.take(text, &found, &line);
                let mut has_left_the_line = at > line.end;
                if has_left_the_line {
                    self.next_lines(memchr_iter(b'\n', &text[found.span.clone()]).count() as u64);
                } else {
                    at = self.skim(text, &found, previous.filter(|_| is_routine));
                    has_left_the_line = at > line.end;
                }
                if has_left_the_line {
                    line = memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1)..line_from(at).end;
                }
                previous = Some(at);
            }
            let is_routine = match at > line.start || self.is_strict() {
                true => self.between(text, at..line.end),
                false => {
                    self.stray(text[at + indent(&text[line.clone()])..line.end].trim_ascii_end())
                }
            };
            previous = previous.filter(|_| is_routine);
            self.seen.ends_mid_line = line.end == text.len();
            self.line += u64::from(!self.seen.ends_mid_line);
            at = line.end + 1;
        }
    }

    /// Goes on to a later line that also holds a move, or part of one.
    fn next_lines(&mut self, count: u64) {
        self.line += count;
        self.seen.move_lines = (self.seen.move_lines.0 + count, self.line);
    }

    /// Plays the legal moves after `found` that are routine, and returns where the last one ends.
    /// Either the text since the `previous` move repeats exactly, or each move has a line to
    /// itself.
    #[inline(never)]
    fn skim(&mut self, text: &[u8], found: &Match, previous: Option<usize>) -> usize {
        let is_calm = !self.is_decided() && self.seen.doubt.is_none();
        let Reader { style, judge, seen, .. } = self;
        let (mut at, mut line, before) = (found.span.end, self.line, judge.moves);
        let between = &text[previous.unwrap_or(found.span.start)..found.span.start];
        let margin = if text[at..].starts_with(between) { between.len() } else { 0 };
        let Some(mut routine) = Routine::like(found, margin, text, style).filter(|_| is_calm)
        else {
            return at;
        };
        let (pattern, breaks) =
            (&style.patterns[found.pattern], memchr_iter(b'\n', between).count() as u64);
        while margin > 0
            && let Some((from, to, disk)) = routine.next(&text[at..])
            && judge.try_play(from, to, disk, line + breaks)
        {
            (at, line) = (at + routine.stride, line + breaks);
        }
        let may_pass = margin == 0 && pattern.free_end && pattern.words > 0;
        // If just a line break is in the way, the next move will start the quicker loop above.
        let mut next =
            may_pass.then(|| seen.idle.pass(text, at)).flatten().filter(|next| next.0 > at + 2);
        while let Some((start, lines)) = next
            && let Some((from, to, disk)) = routine.next(&text[start..])
            && let Some(later) = seen.idle.pass(text, start + routine.stride)
            && judge.try_play(from, to, disk, line + lines)
        {
            (at, line, next) = (start + routine.stride, line + lines, Some(later));
        }
        seen.move_lines = (seen.move_lines.0 + (judge.moves - before).min(line - self.line), line);
        self.line = line;
        at
    }

    fn take(&mut self, text: &[u8], found: &Match, line: &Range<usize>) {
        let unknown = found.pegs.iter().find(|(_, is_known)| !is_known);
        let unknown = unknown.map(|(span, _)| String::from_utf8_lossy(&text[span.clone()]).into());
        let is_alone =
            line.len() <= LONGEST_QUOTE && found.span.end <= line.end && !self.is_strict();
        self.play(
            found.claim,
            unknown,
            &text[if is_alone { line.clone() } else { found.span.clone() }],
        );
    }

    fn play(&mut self, claim: Claim, unknown_peg: Option<String>, text: &[u8]) {
        if let Some((gap, _)) = self.seen.gap.take() {
            self.stop(Unreadable::BreaksOff(gap));
        }
        let announces = |claims: &[Claim]| (claims[0].from, claims[0].to) == (claim.from, claim.to);
        if let Some((heading, _)) = self.seen.remark.take_if(|(_, claims)| announces(claims)) {
            self.look_alike(heading.number, heading.text.as_bytes());
        } else if let Some((remark, claims)) = self.seen.remark.take() {
            let line = std::mem::replace(&mut self.line, remark.number);
            claims.into_iter().for_each(|claim| self.play(claim, None, remark.text.as_bytes()));
            self.line = line;
        }
        let (number, step, disk) =
            (self.line, self.judge.moves + 1, self.style.numbering.disk(claim.disk));
        if disk > Some(MAX_DISKS) {
            self.stop(Unreadable::LargeDisk(Line::new(number, text)));
        }
        if !self.is_decided() {
            self.seen.move_lines =
                (self.seen.move_lines.0 + u64::from(self.seen.move_lines.1 != number), number);
            self.seen.fragments.iter_mut().for_each(|(.., is_sure)| *is_sure = true);
            if claim.step != NONE && claim.step != step {
                self.seen.odd_step.get_or_insert(Note::OddStep { line: number, step });
            }
            self.seen.doubt.take_if(|doubt| {
                doubt.is_earnest = true;
                unknown_peg.is_some() || doubt.position.play(claim.from, claim.to, disk).is_err()
            });
        }
        if self.seen.end.is_none() {
            let attempt: Attempt = unknown_peg.map_or(Ok((claim.from, claim.to, disk)), Err);
            self.judge.play(attempt, number, || Line::new(number, text));
        }
    }

    /// Takes the text beside a move, and says whether it was nothing worth noting.
    #[inline]
    fn between(&mut self, text: &[u8], span: Range<usize>) -> bool {
        let part = &text[span.clone()];
        if self.is_strict() && (has_words(part) || part.contains(&b'.')) {
            let item = Line::new(self.line, part.strip_prefix(b",").unwrap_or(part));
            // A whole item is a bad move. Anything else is an aside, or where a reply was cut off.
            let is_item = item.text.starts_with(['[', '('])
                && item.text.contains([']', ')'])
                && !has_dots(part);
            self.stop(if is_item {
                Unreadable::Garbled(item)
            } else {
                Unreadable::BreaksOff(item)
            });
            return false;
        }
        part.len() < "...".len() || !self.note_gap(part)
    }

    fn note_gap(&mut self, text: &[u8]) -> bool {
        let is_gap = !self.style.has_dots && self.has_begun() && has_dots(text);
        if is_gap && !self.seen.gap.as_ref().is_some_and(|(_, promises)| *promises) {
            self.seen.gap = Some((Line::new(self.line, text), promises_more(text)));
        }
        is_gap
    }

    /// Takes a line without a move in the list's wording, and says whether it was blank.
    fn stray(&mut self, text: &[u8]) -> bool {
        if text.is_empty() || self.is_decided() || self.note_gap(text) {
            return text.is_empty();
        }
        if self.style.is_header(text) {
            self.seen.is_past_the_header = true;
            return false;
        }
        let (number, task) = (self.line, &self.judge.task);
        let names_the_ends = |claims: &[Claim]| {
            let is_the_goal = |peg| task.infer_goal || task.goal.tower_peg() == Some(peg);
            matches!(claims, [it] if task.start.tower_peg() == Some(it.from) && is_the_goal(it.to))
        };
        match classify(text, &self.style) {
            Stray::BrokenRow if self.seen.is_past_the_header => {
                self.stop(Unreadable::Garbled(Line::new(number, text)))
            }
            Stray::Fragment { cut } if self.has_begun() && self.style.source != Source::Given => {
                let (_, count, is_sure) =
                    self.seen.fragments.get_or_insert_with(|| (Line::new(number, text), 0, false));
                (*count, *is_sure) = (*count + 1, *is_sure || cut);
            }
            Stray::BrokenRow | Stray::Fragment { .. } => {}
            Stray::Other if has_dots(text) => {}
            Stray::Other => self.seen.idle.remember(text),
            Stray::Plain { claims, may_be_title } if !(may_be_title && names_the_ends(&claims)) => {
                claims.into_iter().for_each(|claim| self.play(claim, None, text));
            }
            Stray::Plain { claims, .. } if self.has_begun() && self.seen.remark.is_none() => {
                self.seen.remark = Some((Line::new(number, text), claims))
            }
            Stray::Plain { claims, .. } | Stray::Lookalike(claims) => {
                let is_earnest = !names_the_ends(&claims);
                if !claims.is_empty()
                    && self.style.source != Source::Given
                    && (is_earnest || self.has_begun())
                {
                    let fresh = || Doubt {
                        line: Line::new(number, text),
                        position: self.judge.position.clone(),
                        is_earnest,
                    };
                    let mut doubt = self.seen.doubt.take().unwrap_or_else(fresh);
                    let mut is_legal = |claim: &Claim| {
                        doubt
                            .position
                            .play(claim.from, claim.to, self.style.numbering.disk(claim.disk))
                            .is_ok()
                    };
                    self.seen.doubt = claims.iter().all(&mut is_legal).then_some(doubt);
                }
                self.look_alike(number, text);
            }
        }
        false
    }

    fn look_alike(&mut self, number: u64, text: &[u8]) {
        self.seen.lookalikes.get_or_insert_with(|| (Line::new(number, text), 0)).1 += 1;
    }

    /// Takes what follows a list in brackets. Moves straight after it were meant to be in it.
    pub fn read_past_the_end(&mut self, text: &[u8]) {
        for whole in text.split_inclusive(|&byte| byte == b'\n') {
            let line = whole.trim_ascii();
            let is_more_than_commas =
                |text: &[u8]| text.iter().any(|byte| !b" ,[]()".contains(byte));
            match self.style.find(line, 0, &(0..line.len()), false).filter(|_| !self.is_decided()) {
                Some(found)
                    if !self.seen.has_left_the_list
                        && !is_more_than_commas(&line[..found.span.start]) =>
                {
                    self.stop(Unreadable::BreaksOff(Line::new(self.line, line)));
                }
                Some(_) => self.look_alike(self.line, line),
                None if line.is_empty() || self.is_decided() => {}
                None if matches!(
                    classify(line, &self.style),
                    Stray::Other | Stray::Fragment { .. }
                ) => {}
                None => self.look_alike(self.line, line),
            }
            self.seen.has_left_the_list |= is_more_than_commas(line);
            self.seen.ends_mid_line = !whole.ends_with(b"\n");
            self.line += u64::from(!self.seen.ends_mid_line);
        }
    }

    pub fn finish(mut self) -> Result<Report, Unreadable> {
        if let Some((gap, true)) = self.seen.gap.take() {
            self.stop(Unreadable::BreaksOff(gap));
        }
        if let Some((remark, _)) = self.seen.remark.take() {
            self.look_alike(remark.number, remark.text.as_bytes());
        }
        if let Some((line, ..HABITUAL, true)) = self.seen.fragments {
            return Err(Unreadable::Garbled(line));
        }
        let lines = if self.is_decided() {
            self.seen.move_lines.1
        } else {
            self.line - u64::from(!self.seen.ends_mid_line)
        };
        let mut report = self.judge.report(self.names);
        let is_solved = matches!(report.verdict, Verdict::Optimal | Verdict::Solved);
        match (self.seen.end, self.seen.doubt) {
            // What was left out could undo a solution, but cannot make one.
            (Some(Unreadable::BreaksOff(line)), _) if !is_solved && report.moves > 0 => {
                report.notes.push(Note::BreaksOff(line))
            }
            (Some(why), _) => return Err(why),
            (_, Some(doubt)) if !is_solved && doubt.is_earnest => {
                return Err(Unreadable::Garbled(doubt.line));
            }
            _ if self.seen.move_lines.0 == 0 => return Err(Unreadable::NoMoves),
            _ => {}
        }
        (report.passed_over, report.formats) = (lines - self.seen.move_lines.0, self.style.formats);
        let lookalikes =
            self.seen.lookalikes.map(|(first, count)| Note::Lookalikes { first, count });
        report.notes.extend(
            self.style.numbering.note().into_iter().chain(lookalikes).chain(self.seen.odd_step),
        );
        Ok(report)
    }
}
