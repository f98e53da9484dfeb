//! A line as its values (numbers and names), each with the cue that the words around it give.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::lexicon::{Sense, is_spelled, sense, word_length};
use super::vocabulary::{Vocabulary, is_number};

/// A stretch of a line. It is small because a long line holds millions.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start()..self.end()]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    pub span: Span,
    pub kind: Kind,
    pub cue: Cue,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A peg's name that is not a number.
    Name,
    Number,
    /// A single letter that names no peg.
    Letter,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Cue {
    #[default]
    None,
    From,
    To,
    Via,
    Disk,
    Step,
    /// As in `move 1 disk`: how many disks, or clumsily which one.
    Amount,
}

impl Cue {
    pub fn is_direction(self) -> bool {
        matches!(self, Cue::From | Cue::To)
    }
}

#[derive(Default)]
pub(super) struct Scan {
    pub values: Vec<Value>,
    /// Hashes of all the words that are not values, and of the first one.
    pub wording: u64,
    pub first_word: Option<u64>,
    /// It has an arrow, or a word such as `to`.
    pub directed: bool,
    /// It has a word that is not in the lexicon.
    pub foreign: bool,
    /// It has a word that is usual in titles and totals.
    pub summary: bool,
    /// It speaks of so many `disks`, or draws one, so it is no move.
    pub no_move: bool,
    /// It is a row of a table, with a cell that does not hold what its column should.
    pub damaged: bool,
    /// The deepest nesting of square brackets.
    pub depth: usize,
}

impl Scan {
    pub fn new(text: &str, vocabulary: &Vocabulary) -> Scan {
        let mut scanner = Scanner {
            text,
            vocabulary,
            scan: Scan::default(),
            wording: DefaultHasher::new(),
            pending: Cue::None,
            depth: 0,
        };
        let mut at = 0;
        while let Some(c) = text[at..].chars().next() {
            at = scanner.token(at, c);
        }
        scanner.part_digits();
        Scan { wording: scanner.wording.finish(), ..scanner.scan }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.values.iter().any(|value| value.cue == cue)
    }

    /// Whether a number is labelled as the disk or the step.
    pub fn is_labelled(&self) -> bool {
        self.has(Cue::Disk) || self.has(Cue::Step)
    }
}

struct Scanner<'a> {
    text: &'a str,
    vocabulary: &'a Vocabulary,
    scan: Scan,
    wording: DefaultHasher,
    /// The cue for the next value.
    pending: Cue,
    depth: usize,
}

impl Scanner<'_> {
    /// Reads the token that begins with `c`, and returns where it ends.
    fn token(&mut self, at: usize, c: char) -> usize {
        let (before, rest) = self.text.split_at(at);
        let after = &rest[c.len_utf8()..];
        let negative = c == '-'
            && before.ends_with([' ', ',', '[', '('])
            && after.starts_with(|c: char| c.is_ascii_digit());
        if c.is_alphanumeric()
            && let Some(length) = self.name_at(rest)
        {
            return self.value(at, length, Kind::Name);
        }
        if c.is_ascii_digit() || negative {
            return self.number(at, 1 + after.bytes().take_while(u8::is_ascii_digit).count());
        }
        if c.is_alphabetic() {
            return self.word(at, word_length(rest));
        }
        match c {
            // Straight after a word it ends a shell's prompt.
            '>' if before.ends_with(is_spelled)
                && self.scan.values.last().is_none_or(|last| last.span.end() < at) => {}
            '>' | '→' | '⇒' | '⟶' | '⟹' | '↦' | '⇨' | '➔' | '➜' | '➡' | '▶' => {
                self.arrow(Cue::To)
            }
            '←' | '⇐' | '⟵' => self.arrow(Cue::From),
            '<' if after.starts_with(['-', '=']) => self.arrow(Cue::From),
            '[' => {
                self.depth += 1;
                self.scan.depth = self.scan.depth.max(self.depth);
                self.scan.no_move |= after.starts_with(['=', '*']);
            }
            ']' => self.depth = self.depth.saturating_sub(1),
            // A colour code.
            '\x1b' => {
                let code =
                    after.bytes().take_while(|byte| matches!(byte, b'[' | b';' | b'0'..=b'9'));
                let code = code.count();
                return at + 1 + code + usize::from(after[code..].starts_with('m'));
            }
            _ => {}
        }
        at + c.len_utf8()
    }

    fn name_at(&self, rest: &str) -> Option<usize> {
        let mut lengths = self.vocabulary.starting(rest).map(|(length, _)| length);
        let length = lengths.find(|&length| {
            let (name, after) = rest.split_at(length);
            let runs_on = |last: char| match last.is_ascii_digit() {
                true => after.starts_with(|c: char| c.is_ascii_digit()),
                false => is_spelled(last) && after.starts_with(is_spelled),
            };
            !is_number(name) && !name.ends_with(runs_on)
        })?;
        (!self.is_article(rest)).then_some(length)
    }

    /// The `a` of `move a disk`.
    fn is_article(&self, rest: &str) -> bool {
        let noun = rest.strip_prefix(['a', 'A']).and_then(|rest| rest.strip_prefix(' '));
        let is_disk = |noun: &str| sense(&noun[..word_length(noun)].to_lowercase()) == Sense::Disk;
        !self.pending.is_direction()
            && noun.is_some_and(|noun| noun.starts_with(is_spelled) && is_disk(noun))
    }

    fn number(&mut self, at: usize, length: usize) -> usize {
        let (before, after) = (&self.text[..at], &self.text[at + length..]);
        // The 15 of `step 3 of 15` claims nothing.
        if let Some(last) = self.scan.values.last().filter(|last| last.kind == Kind::Number)
            && matches!(before[last.span.end()..].trim(), "/" | "of")
            && (last.cue == Cue::Step || !self.vocabulary.numeric)
        {
            return at + length;
        }
        let leads = self.scan.values.is_empty() && self.scan.first_word.is_none();
        if leads && (after.starts_with(". ") || after.starts_with(") ")) {
            self.pending = Cue::Step;
        }
        self.value(at, length, Kind::Number)
    }

    fn value(&mut self, at: usize, length: usize, kind: Kind) -> usize {
        // `disk n` describes the method.
        self.scan.summary |= self.pending == Cue::Disk && kind == Kind::Letter;
        let cue = match std::mem::take(&mut self.pending) {
            Cue::Disk | Cue::Step if kind != Kind::Number => Cue::None,
            cue => cue,
        };

        if cue != Cue::Via {
            self.scan.values.push(Value { span: Span::new(at, at + length), kind, cue });
        }
        at + length
    }

    fn word(&mut self, at: usize, length: usize) -> usize {
        let word = &self.text[at..at + length];
        let lower = word.to_lowercase();
        // The T of `T1` only introduces its number.
        let introduces =
            length == 1 && self.text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        let is_filler = introduces || self.is_article(&self.text[at..]);
        let sense = if is_filler { Sense::Filler } else { sense(&lower) };
        if sense == Sense::Foreign
            && let Some(kinds) = self.letters(word)
        {
            return kinds.into_iter().fold(at, |at, kind| self.value(at, 1, kind));
        }
        lower.hash(&mut self.wording);
        self.scan.first_word.get_or_insert(self.wording.finish());
        self.apply(sense, at);
        at + length
    }

    /// A lone letter, or the two of `AC`.
    fn letters(&self, word: &str) -> Option<Vec<Kind>> {
        if !word.is_ascii() || word.len() > 2 {
            return None;
        }
        let kind = |i| self.vocabulary.find(&word[i..=i]).map_or(Kind::Letter, |_| Kind::Name);
        let kinds: Vec<Kind> = (0..word.len()).map(kind).collect();
        let capitals = word.bytes().all(|byte| byte.is_ascii_uppercase());
        let names = kinds.iter().filter(|&&kind| kind == Kind::Name).count();
        (word.len() == 1 || names == 2 || names == 1 && capitals).then_some(kinds)
    }

    fn apply(&mut self, sense: Sense, at: usize) {
        let text = self.text;
        // The number just before this word, and whether that number comes after 第.
        let last = self.scan.values.last_mut().filter(|last| {
            last.kind == Kind::Number
                && matches!(text[last.span.end()..at].trim(), "" | "号" | "个")
        });
        let ordinal =
            last.as_ref().is_some_and(|n| text[..n.span.start()].trim_end().ends_with('第'));
        let last = last.map(|last| &mut last.cue);
        match (sense, last) {
            (Sense::From, _) => self.direct(Cue::From),
            (Sense::To, _) => self.direct(Cue::To),
            (Sense::Via, _) => (self.pending, self.scan.summary) = (Cue::Via, true),
            (Sense::Numbered, Some(cue @ Cue::None)) => *cue = Cue::Disk,
            (Sense::Peg, Some(cue @ Cue::Disk)) if text[..at].ends_with('号') => *cue = Cue::None,
            (Sense::Times | Sense::Pieces, Some(cue)) => {
                self.scan.summary |= !ordinal;
                *cue = match sense {
                    Sense::Times => Cue::Step,
                    _ if ordinal => Cue::Disk,
                    _ => Cue::Amount,
                };
            }
            (Sense::Disk, Some(Cue::Disk)) => {}
            (Sense::Disk, last) => {
                last.filter(|cue| **cue == Cue::None)
                    .into_iter()
                    .for_each(|cue| *cue = Cue::Amount);
                self.pending = Cue::Disk;
            }
            (Sense::Disks, Some(_)) => self.scan.no_move = true,
            (Sense::Disks | Sense::Summary, _) => self.scan.summary = true,
            (Sense::Step, _) => self.pending = Cue::Step,
            (Sense::Peg | Sense::Foreign, _) if matches!(self.pending, Cue::Disk | Cue::Step) => {
                self.pending = Cue::None;
            }
            _ => {}
        }
        self.scan.foreign |= sense == Sense::Foreign;
    }

    fn arrow(&mut self, cue: Cue) {
        // With nothing to point from, it is a bullet or a prompt.
        if !self.scan.values.is_empty() {
            self.direct(cue);
        }
    }

    fn direct(&mut self, cue: Cue) {
        (self.pending, self.scan.directed) = (cue, true);
    }

    /// A line that is just `13` may be a move. It may be a total too, so it counts as foreign,
    /// which makes it a move only where its shape recurs.
    fn part_digits(&mut self) {
        if let [Value { span, kind: Kind::Number, .. }] = self.scan.values[..]
            && self.vocabulary.numeric
            && self.text.trim().len() == 2
            && span.of(self.text).len() == 2
        {
            self.scan.values.clear();
            (span.start()..span.end()).for_each(|at| _ = self.value(at, 1, Kind::Number));
            self.scan.foreign = true;
            "two digits".hash(&mut self.wording);
        }
    }
}
