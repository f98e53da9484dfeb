//! The fast path. A long list says the same few things again and again, so what the matcher has
//! read once is afterwards only compared, but for the last digits of its step, which count on.

use std::array;

use crate::check::format::{Format, Match, is_blank};
use crate::check::model::Claim;
use crate::check::text::{count_while, line_breaks};

/// A list that never repeats itself must not cost much memory.
const MOST_BYTES: usize = 1 << 20;
/// Nor many comparisons for each move.
const MOST_IN_A_ROW: usize = 128;
/// In a shortest solution, a disk's pegs come round again after so many steps of it.
const PERIOD: usize = 6;
const ROWS: usize = PERIOD * (u64::BITS as usize + 1);
/// So many of a step's digits are counted on, as the bytes of one number.
const COUNTED_DIGITS: usize = size_of::<u64>();
/// So many bytes are compared at once. Most lines need just one such chunk.
const CHUNK: usize = 48;

pub struct LineCache {
    /// The lines that have come at each [kind of step](Cursor::row).
    rows: Box<[Vec<CachedLine>; ROWS]>,
    bytes: usize,
    /// The lines hold for as long as this stays the same.
    step_prefix: StepPrefix,
    /// Whether moves have words or arrows, so that none can hide among digits.
    is_worded: bool,
}

/// The text from the end of one move to the end of the next, idle lines included.
pub struct CachedLine {
    /// Its bytes and a few more, which show that the move ends.
    chunks: Box<[Chunk]>,
    length: usize,
    step_end: usize,
    pub claim: Claim,
    /// The line breaks before the move, and within it.
    pub breaks_before: u64,
    pub breaks_within: u64,
}

struct Chunk {
    bytes: [u8; CHUNK],
    /// Zero for the bytes that do not count: the step's last digits, and those past the end.
    mask: [u8; CHUNK],
}

/// What does not change as a step's last digits count on.
#[derive(Default, PartialEq)]
struct StepPrefix {
    step_length: usize,
    first_digits: Vec<u8>,
}

/// The end of a move.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: usize,
    moves: u64,
    /// The last digits of its step, a byte each, and a mask for as many bytes as there are.
    step: u64,
    step_mask: u64,
}

/// A cached line that comes next in a text.
pub struct Hit<'a> {
    pub line: &'a CachedLine,
    pub end: Cursor,
}

impl Cursor {
    pub fn after(found: &Match, text: &[u8], moves: u64) -> Cursor {
        let digits = &text[found.step.clone()];
        Cursor {
            at: found.span.end,
            moves,
            step: digits.iter().fold(0, |step, &digit| step << 8 | u64::from(digit)),
            step_mask: digits.iter().fold(0, |mask, _| mask << 8 | 0xFF),
        }
    }

    /// In a shortest solution, the zeros that end a step's number in binary tell its disk, and the
    /// number's remainder its pegs. So nearly every row has just one line.
    fn row(&self) -> usize {
        ((self.moves + 1) & !1).trailing_zeros() as usize * PERIOD + self.moves as usize % PERIOD
    }

    /// Adds one to the step's digits as on paper, carrying from byte to byte.
    #[inline(always)]
    fn next_step(&self) -> u64 {
        let (mut step, mut place) = (self.step + (self.step_mask & 1), 0);
        while (step >> place) as u8 > b'9' && place < u64::BITS - 8 {
            step += (256 - 10) << place;
            place += 8;
        }
        step
    }
}

impl Chunk {
    /// Looks at every byte, with no early way out, so that the compiler compares many at once.
    #[inline(always)]
    fn stands_at(&self, text: &[u8], at: usize) -> bool {
        let differences = |found: &[u8]| {
            (0..CHUNK).fold(0, |any, at| any | (found[at] ^ self.bytes[at]) & self.mask[at])
        };
        text.get(at..at + CHUNK).is_some_and(|found| differences(found) == 0)
    }
}

impl CachedLine {
    #[inline(always)]
    fn stands_at(&self, text: &[u8], start: usize) -> bool {
        match &self.chunks[..] {
            [only] => only.stands_at(text, start),
            all => (start..).step_by(CHUNK).zip(all).all(|(at, chunk)| chunk.stands_at(text, at)),
        }
    }
}

/// With two callers, `Iterator::find` is left as a call, which costs a tenth of the reading's time.
#[inline(always)]
#[expect(clippy::manual_find)]
fn first_standing_at<'a>(row: &'a [CachedLine], text: &[u8], at: usize) -> Option<&'a CachedLine> {
    for line in row {
        if line.stands_at(text, at) {
            return Some(line);
        }
    }
    None
}

impl LineCache {
    pub fn new(format: &Format) -> LineCache {
        LineCache {
            rows: Box::new([const { Vec::new() }; ROWS]),
            bytes: 0,
            step_prefix: StepPrefix::default(),
            is_worded: format.patterns.iter().all(|pattern| !pattern.is_bare()),
        }
    }

    /// The known line that follows the cursor with the next step.
    #[inline(always)]
    pub fn find(&self, cursor: Cursor, text: &[u8]) -> Option<Hit<'_>> {
        let step = cursor.next_step();
        let start = self.past_position(text, cursor.at);
        let line = first_standing_at(&self.rows[cursor.row()], text, start)?;
        let digits = u64::from_be_bytes(*text[..start + line.step_end].last_chunk()?);
        let end = Cursor { at: start + line.length, moves: cursor.moves + 1, step, ..cursor };
        (digits & cursor.step_mask == step).then_some(Hit { line, end })
    }

    /// Remembers that nothing but `found` follows the `last` move.
    pub fn learn(&mut self, last: Cursor, text: &[u8], found: &Match) {
        let Match { span, step, attempt, .. } = found;
        let counted = step.start.max(step.end.saturating_sub(COUNTED_DIGITS))..step.end;
        let first_digits = text[step.start..counted.start].to_vec();
        self.keep_only(StepPrefix { step_length: step.len(), first_digits });

        let start = self.past_position(text, last.at);
        let has_a_position = self.past_position(text, span.end) > span.end;
        let blanks = if has_a_position { 0 } else { count_while(&text[span.end..], is_blank) };
        let end = span.end + blanks + 1;
        let (row, bytes) = (&mut self.rows[last.row()], self.bytes + end - start);
        let has_room = row.len() < MOST_IN_A_ROW && bytes < MOST_BYTES && end <= text.len();
        let Some(claim) = attempt.claim().filter(|_| has_room) else { return };

        let counts = |at: usize| at < end && !counted.contains(&at);
        let chunk = |first: usize| Chunk {
            bytes: array::from_fn(|at| text[(first + at).min(end - 1)]),
            mask: array::from_fn(|at| if counts(first + at) { 0xFF } else { 0 }),
        };
        row.push(CachedLine {
            chunks: (start..end).step_by(CHUNK).map(chunk).collect(),
            length: span.end - start,
            step_end: step.end.saturating_sub(start),
            claim,
            breaks_before: line_breaks(&text[start..span.start]),
            breaks_within: line_breaks(&text[span.clone()]),
        });
        self.bytes = bytes;
    }

    /// Forgets all lines, unless their steps have this prefix.
    fn keep_only(&mut self, step_prefix: StepPrefix) {
        if self.step_prefix != step_prefix {
            self.rows.iter_mut().for_each(Vec::clear);
            self.step_prefix = step_prefix;
            self.bytes = 0;
        }
    }

    /// Goes past a position in digits, if the line ends with one. No two of those are alike.
    fn past_position(&self, text: &[u8], at: usize) -> usize {
        if text.get(at) == Some(&b'\n') {
            return at;
        }
        let digits = count_while(&text[at..], |byte| matches!(byte, b'/'..=b'9' | b',' | b' '));
        let is_there = self.is_worded && text.get(at + digits) == Some(&b'\n');
        if is_there { at + digits } else { at }
    }
}
