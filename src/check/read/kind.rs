//! The one classifier: what a line is, given the list's format.

use std::collections::HashSet;

use super::suspects::claims_in;
use crate::check::format::{Format, Pattern, Source};
use crate::check::model::{Attempt, Claim, Share};
use crate::check::text::{
    Mask, Progress, Sense, Sentence, Surroundings, Token, has_dots, has_words, is_a_lead, nearby,
};

/// How much of a line must be a pattern's wording and pegs, for it to be a broken move.
const MOSTLY_WORDING: Share = Share::of(2, 3);
/// Without a peg, one shared word is chance, as in `Move count: 7`.
const WORDS_OF_A_PEGLESS_FRAGMENT: usize = 2;
/// A shorter wording, such as `from to`, turns up whole in remarks too.
const WORDS_OF_A_LONG_WORDING: usize = 3;

/// Some text between two line breaks.
pub enum Passage<'a> {
    /// A line that holds a match.
    Matched { line: &'a [u8], around: Surroundings<'a>, attempt: &'a Attempt, ends_the_text: bool },
    /// A line that holds none.
    Line(&'a [u8]),
    /// What shares its line with a match.
    Leftover(&'a [u8]),
}

/// Where a passage stands.
#[derive(Clone, Copy)]
pub struct Context {
    pub progress: Progress,
    /// Before the list's header, or after its last bracket.
    pub is_outside: bool,
}

pub enum LineKind {
    Move,
    /// Nothing that bears on the moves.
    Idle,
    /// Dots where moves may have been left out.
    Gap {
        /// Whether they say so even if no move follows.
        promises_more: bool,
    },
    /// The place where a reply was cut off, or an aside in brackets that hold only moves.
    Interruption,
    /// It stands as a move does, with something else in a field.
    Garbled,
    /// Part of a move.
    Fragment {
        /// If so, it can be a closing remark.
        has_other_words: bool,
    },
    /// It names two pegs, but seems to be a heading or a remark.
    Lookalike(Suspects),
    /// Moves in the commonest words, which need no wording to vouch for them.
    Plain(Suspects),
}

/// The moves that a line would be, if it were any.
#[derive(Default)]
pub struct Suspects {
    pub claims: Vec<Claim>,
    pub may_be_a_title: bool,
}

impl LineKind {
    pub fn of(passage: Passage, format: &Format, context: Context) -> LineKind {
        match passage {
            Passage::Matched { .. } if context.is_outside => {
                LineKind::Lookalike(Suspects::default())
            }
            Passage::Matched {
                attempt: Attempt::UnknownPeg(start), ends_the_text: true, ..
            } if format.names.begin_with(start.as_bytes()) => LineKind::Interruption,
            Passage::Matched { line, around, attempt, .. }
                if format.opens_lines && is_a_lead(around.before) =>
            {
                after_a_lead(line, around, attempt, context.progress)
            }
            Passage::Matched { .. } => LineKind::Move,
            Passage::Line(text) => break_in(text, format, context)
                .unwrap_or_else(|| unmatched(&Sentence::new(nearby(text), &format.names), format)),
            Passage::Leftover(text) => break_in(text, format, context).unwrap_or(LineKind::Idle),
        }
    }
}

/// The list's own wording is a move, unless the words before it make it a heading or a remark.
fn after_a_lead(
    line: &[u8],
    around: Surroundings,
    attempt: &Attempt,
    progress: Progress,
) -> LineKind {
    let lead = Sentence::nameless(around.before.trim_ascii());
    let may_be_a_title = lead.is_prose(progress);
    if lead.text.starts_with(b"##") {
        return LineKind::Lookalike(Suspects { claims: Vec::new(), may_be_a_title });
    }
    let Some(claim) = attempt.claim() else { return LineKind::Move };
    let suspects = Suspects { claims: vec![claim], may_be_a_title };
    let is_set_off =
        matches!(lead.text, [b'#' | b'-' | b'=', ..]) && Sentence::nameless(line).is_marked();
    let is_a_heading = (is_set_off || lead.has(Sense::Section)) && !has_words(around.after);
    if is_a_heading && claim.disk.is_none() {
        LineKind::Lookalike(suspects)
    } else if may_be_a_title || progress == Progress::AmongMoves && lead.is_marked() {
        LineKind::Plain(suspects)
    } else {
        LineKind::Move
    }
}

/// Text that interrupts the run of moves, whether or not it has a line to itself.
fn break_in(text: &[u8], format: &Format, context: Context) -> Option<LineKind> {
    if context.is_outside {
        return None;
    }
    let is_dotted = has_dots(text);
    if format.source == Source::Triples && (has_words(text) || is_dotted) {
        let item = without_comma(text);
        let is_whole =
            matches!(item, [b'[' | b'(', ..]) && item.iter().any(|it| b"])".contains(it));
        return Some(if is_whole && !is_dotted {
            LineKind::Garbled
        } else {
            LineKind::Interruption
        });
    }
    let is_a_gap = is_dotted && context.progress == Progress::AmongMoves && !format.has_dots;
    is_a_gap.then(|| LineKind::Gap {
        promises_more: Sentence::new(nearby(text), &format.names).promises_more(),
    })
}

/// Text that follows a move, without the comma that parts it from that move.
pub fn without_comma(text: &[u8]) -> &[u8] {
    text.strip_prefix(b",").unwrap_or(text).trim_ascii()
}

/// A line that has nothing in the list's wording.
fn unmatched(line: &Sentence, format: &Format) -> LineKind {
    if line.is_a_call() || format.names.is_legend(line.text) {
        return LineKind::Idle;
    }
    let is_a_heading = line.is_a_heading();
    let is_a_position = line.lists_pegs() && !format.patterns[0].is_only_values();
    let has_a_direction = line.pegs.windows(2).any(|two| line.direction(two[0], two[1]).is_some());
    let claims = claims_in(line, format);

    match format.patterns.iter().find_map(|pattern| broken_move(line, pattern, &format.source)) {
        Some(LineKind::Garbled) => return LineKind::Garbled,
        Some(fragment) if claims.is_empty() && !is_a_heading && !is_a_position => return fragment,
        _ => {}
    }
    let suspects = |claims| Suspects { claims, may_be_a_title: line.may_be_a_title() };
    if claims.is_empty() && !has_a_direction {
        LineKind::Idle
    } else if claims.is_empty() || is_a_heading {
        LineKind::Lookalike(suspects(Vec::new()))
    } else if line.is_plain() && (has_a_direction || !line.has(Sense::Number)) {
        LineKind::Plain(suspects(claims))
    } else {
        LineKind::Lookalike(suspects(claims))
    }
}

/// What a line is if it is mostly a pattern's wording and pegs.
fn broken_move(line: &Sentence, pattern: &Pattern, source: &Source) -> Option<LineKind> {
    if matches!(&line.tokens[..], [count] if count.sense == Sense::Number) {
        return None;
    }
    let wording = line.tokens.iter().filter(|it| it.peg.is_none() && it.sense != Sense::Number);
    let (shared, others): (Vec<&Token>, _) =
        wording.partition(|token| pattern.masks.contains(&token.mask()));
    let others = others.into_iter().map(Token::mask).collect::<HashSet<Mask>>().len();
    let shared_words = shared.iter().filter(|token| token.sense != Sense::Mark).count();
    let pegs = line.pegs.len().min(2);

    let own = shared.len() + pegs;
    let words_needed =
        if pegs == 0 { WORDS_OF_A_PEGLESS_FRAGMENT } else { usize::from(!pattern.is_bare()) };
    if Share::of(own, own + others) < MOSTLY_WORDING || shared_words < words_needed {
        return None;
    }
    let has_all_the_wording = shared.len() >= pattern.masks.len();
    let is_a_row = source.is_a_table() && !line.text.contains(&b':');
    let lacks_a_peg = shared_words >= WORDS_OF_A_LONG_WORDING && pegs < 2 && others <= 1;
    Some(match has_all_the_wording && (is_a_row || lacks_a_peg) {
        true => LineKind::Garbled,
        false => LineKind::Fragment { has_other_words: others > 0 },
    })
}
