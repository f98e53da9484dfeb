//! Why even the best reading of a sample, or the lack of any, gives no verdict.

use memchr::{memchr, memmem};

use super::sample::Sample;
use super::thresholds::MANY_DROPPED;
use super::trial::Trial;
use crate::check::format::Source;
use crate::check::input::{DEEPEST_NESTING, Frame, is_in_a_field};
use crate::check::model::{Line, Route, Share, Unreadable};
use crate::check::read::{Context, LineKind, Passage};
use crate::check::text::{Progress, Sentence, is_a_program, lines};
use crate::puzzle::Peg;

pub fn of_the_best(trial: &Trial, sample: &Sample) -> Option<Unreadable> {
    let needs_an_order = !trial.format().names.is_ordered && !sample.settings.task.is_symmetric();
    if needs_an_order || breaks_the_convention(trial, sample) {
        return Some(Unreadable::UnknownNames(sample.quote(trial.found[0].span.clone())));
    }
    if let Some(dropped) = first_of_many_dropped(trial, sample) {
        return Some(Unreadable::Garbled(dropped));
    }
    holds_several_replies(trial, sample).then_some(Unreadable::SeveralReplies)
}

/// Whether a `moves = [` list counts its pegs from 1. One peg 3 may be a slip.
fn breaks_the_convention(trial: &Trial, sample: &Sample) -> bool {
    let avoids_peg_0 = |route: &Route| route.from != Peg::A && route.to != Peg::A;
    trial.format().source == Source::Triples
        && sample.settings.names.is_none()
        && trial.routes.iter().filter(|route| route.is_none()).count() > 1
        && trial.routes.iter().flatten().all(avoids_peg_0)
}

/// Moves that are much alike may have a wording that swallowed part of a name. The other moves are
/// then lines that resemble them and were not read.
fn first_of_many_dropped(trial: &Trial, sample: &Sample) -> Option<Line> {
    if trial.is_varied() || trial.moves() < 2 || trial.format().source != Source::Sample {
        return None;
    }
    let context = Context { progress: Progress::BeforeMoves, is_outside: false };
    let (mut dropped, mut start) = (Vec::new(), 0);
    for line in lines(sample.text) {
        let span = start..start + line.len();
        start = span.end + 1;
        if trial.found.iter().any(|one| span.start < one.span.end && one.span.start <= span.end) {
            continue;
        }
        let is_cut_off = sample.text[span.end..].trim_ascii_start().is_empty()
            && Sentence::new(line, &trial.format().names).pegs.len() < 2;
        let kind = LineKind::of(Passage::Line(line.trim_ascii()), trial.format(), context);
        if !is_cut_off && !matches!(kind, LineKind::Idle | LineKind::Plain(_)) {
            dropped.push(span);
        }
    }
    let are_many = Share::of(dropped.len(), trial.moves()) >= MANY_DROPPED;
    are_many.then(|| sample.quote(dropped[0].clone()))
}

/// Whether more than one line is a record with a whole list in a field.
fn holds_several_replies(trial: &Trial, sample: &Sample) -> bool {
    let is_a_reply = |line: &&[u8]| match &trial.format().find_all(line)[..] {
        [first, _, ..] => line[0] == b'{' || is_in_a_field(&line[..first.span.start]),
        _ => false,
    };
    lines(sample.text).filter(is_a_reply).count() > 1
}

/// Why a sample shows no format at all.
pub fn of_no_list(sample: &Sample) -> Unreadable {
    let text = sample.text;
    let not_utf8 = str::from_utf8(text).err().map(|error| error.valid_up_to());
    // UTF-16 without a byte order mark is full of zeros.
    if let Some(at) = not_utf8.or_else(|| memchr(0, text)) {
        Unreadable::Encoding(sample.line_at(at))
    } else if let Some(at) = memmem::find(text, &[b'['; DEEPEST_NESTING + 1]) {
        Unreadable::Nesting(sample.line_at(at))
    } else if sample.frame.is_in_brackets() {
        Unreadable::EmptyList(sample.line)
    } else if is_a_program(text) {
        Unreadable::SourceCode
    } else if sample.frame == Frame::Lines && sample.line == 1 && text.trim_ascii().is_empty() {
        Unreadable::Empty
    } else {
        Unreadable::NoMoves
    }
}
