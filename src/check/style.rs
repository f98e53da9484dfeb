//! How a list is written, and where in a line its next move stands.

use std::ops::Range;

use super::numbering::Numbering;
use super::pattern::{Match, Pattern, is_line_end, pass};
use super::vocabulary::{Vocabulary, is_edge};
use crate::write::Template;

#[derive(Default)]
pub(super) struct Style {
    pub patterns: Vec<Pattern>,
    /// The patterns as a user would give them.
    pub formats: Vec<Template>,
    pub names: Vocabulary,
    pub numbering: Numbering,
    pub source: Source,
    /// Dots are part of the style, and mark no gap.
    pub has_dots: bool,
    /// Each move is told a second time, so other words never make a move.
    pub echoes: bool,
}

/// Where the wording comes from.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Source {
    #[default]
    Sample,
    /// The user, so no other line is in doubt.
    Given,
    /// The convention of `moves = [`, where nothing but moves belongs.
    Triples,
    /// This header.
    Table(Vec<u8>),
}

impl Style {
    /// The first move from `from` on that begins in `line`.
    #[inline]
    pub fn find(
        &self,
        text: &[u8],
        from: usize,
        line: &Range<usize>,
        begun: bool,
    ) -> Option<Match> {
        let opening = from + indent(&text[from..line.end]);
        if self.is_header(&text[opening..line.end]) {
            return None;
        }
        let mut first: Option<Match> = None;
        for (index, pattern) in self.patterns.iter().enumerate() {
            let end = first.as_ref().map_or(line.end, |found| found.span.start);
            let end = if pattern.free_start {
                end
            } else {
                end.min(opening + usize::from(from == line.start))
            };
            let mut searched = opening;
            while let Some(at) = pattern.next_start(text, searched..end) {
                searched = at + 1;
                if !pattern.begins_with_text() && at > from && !is_edge(text, at) {
                    continue;
                }
                let Ok(found) = pattern.read(text, at, &self.names) else { continue };
                if self.runs_on(pattern, text, &found) {
                    break;
                }
                // Bare values are everywhere, so only the first move may have a prompt before it.
                let is_bare = pattern.words == 0 && self.source == Source::Sample;
                let is_buried =
                    is_bare && begun && from == line.start && has_words(&text[from..at]);
                let is_whole = pattern.free_end || is_line_end(text, found.span.end);
                if is_whole && !is_buried && self.is_a_move(pattern, text, &found, at == opening) {
                    first = Some(Match { pattern: index, ..found });
                    break;
                }
            }
        }
        first
    }

    /// Whether other moves in the same wording differ from this one only in single bytes.
    pub fn has_one_byte_fields(&self, found: &Match) -> bool {
        self.names.spellings.iter().all(|name| name.len() == 1)
            && !self.patterns[found.pattern].repeats_a_peg()
    }

    pub fn is_header(&self, line: &[u8]) -> bool {
        matches!(&self.source, Source::Table(header) if header == line.trim_ascii())
    }

    /// One more value makes a match part of a longer row, or of a chain such as `A -> B -> C`.
    fn runs_on(&self, pattern: &Pattern, text: &[u8], found: &Match) -> bool {
        let next =
            pattern.joint.as_ref().and_then(|joint| pass(joint, text, found.span.end, false).ok());
        next.is_some_and(|at| match self.names.starting(&text[at..]) {
            Some((_, length)) if is_edge(text, at + length) => true,
            _ => self.names.is_numeric() && text.get(at).is_some_and(u8::is_ascii_digit),
        })
    }

    /// One unknown peg is a fault in a move, if wording surrounds it or it looks like a name.
    fn is_a_move(&self, pattern: &Pattern, text: &[u8], found: &Match, opens: bool) -> bool {
        let [(from, knows_from), (to, knows_to)] = found.pegs.clone();
        let look = |word: &[u8]| match word {
            [.., b'0'..=b'9'] => None,
            _ => Some((word[0].is_ascii_uppercase(), word.len() > 1)),
        };
        let is_surrounded = pattern.begins_with_text() && pattern.words > 0
            || matches!(self.source, Source::Triples | Source::Table(_));
        let is_alike =
            (knows_from || opens || from.len() == 1) && look(&text[from]) == look(&text[to]);
        !found.is_broken
            && (knows_from && knows_to || knows_from != knows_to && (is_surrounded || is_alike))
    }

    /// Every move in `text`, with its line.
    pub fn all(&self, text: &[u8]) -> Vec<(Match, Range<usize>)> {
        let (mut all, mut start, mut at) = (Vec::new(), 0, 0);
        for end in memchr::memchr_iter(b'\n', text).chain([text.len()]) {
            at = start.max(at);
            while at < end
                && let Some(found) = self.find(text, at, &(start..end), !all.is_empty())
            {
                at = found.span.end;
                all.push((found, start..end));
            }
            start = end + 1;
        }
        all
    }
}

/// The length of the white space that `text` begins with, which in a trace is most of a line.
#[inline]
pub(super) fn indent(text: &[u8]) -> usize {
    let spaces =
        8 * text.as_chunks::<8>().0.iter().take_while(|&chunk| chunk == &[b' '; 8]).count();
    text.len() - text[spaces..].trim_ascii_start().len()
}

pub(super) fn has_words(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}
