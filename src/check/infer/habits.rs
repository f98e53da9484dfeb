//! The rest of a format, which the moves show once their wording is chosen.

use super::column::Column;
use super::sample::Sample;
use super::thresholds::{DOTTED_MOVES, HABITUAL_DOTS, LED_MOVES};
use super::trial::Trial;
use crate::check::format::{ANY, Format, Numbering, Source};
use crate::check::input::Frame;
use crate::check::model::Share;
use crate::check::text::{Surroundings, has_dots, is_a_lead};
use crate::text::escape;
use crate::write::{Piece, Template};

pub fn completed(trial: &Trial, sample: &Sample) -> Format {
    let (format, text) = (trial.format(), sample.text);
    let dots = text.split(|byte| b"\n,;".contains(byte)).filter(|part| has_dots(part)).count();
    let led =
        Share::among(&trial.found, |one| is_a_lead(Surroundings::before(text, one.span.start)));
    Format {
        templates: (0..format.patterns.len())
            .filter_map(|it| template(it, trial, sample))
            .collect(),
        numbering: numbering(trial, sample),
        has_dots: dots >= HABITUAL_DOTS && Share::of(dots, trial.moves()) >= DOTTED_MOVES,
        spans_lines: trial.found.iter().any(|one| text[one.span.clone()].contains(&b'\n')),
        opens_lines: format.source == Source::Sample && led < LED_MOVES,
        has_unknown_pegs: trial.routes.contains(&None),
        ..format.clone()
    }
}

fn numbering(trial: &Trial, sample: &Sample) -> Numbering {
    if sample.frame == Frame::Assignment {
        return Numbering::default();
    }
    let disks = Column::of_disks(&trial.found, &trial.replay, sample, trial.format());
    if sample.pegs() > 3 { disks.numbering_on_more_pegs() } else { disks.numbering() }
}

/// A pattern for a whole line: text that is the same beside every move is shown, and any other is
/// `{*}`.
fn template(pattern: usize, trial: &Trial, sample: &Sample) -> Option<Template> {
    let own = trial.found.iter().filter(|one| one.pattern == pattern);
    let all: Vec<_> = own.map(|one| Surroundings::of(sample.text, &one.span)).collect();
    let Surroundings { before, after } = *all.first()?;
    let before = match all.iter().all(|it| it.before.trim_ascii() == before.trim_ascii()) {
        true => Piece::of(before.trim_ascii_start()),
        false => Some(ANY),
    };
    let after = match all.iter().all(|it| it.after.trim_ascii() == after.trim_ascii()) {
        true => Piece::of(after.trim_ascii_end()),
        false => Some(ANY),
    };
    let wording = trial.format().patterns[pattern].pieces.iter().cloned();
    let pieces = before.into_iter().chain(wording).chain(after);
    Some(Template { header: None, pieces: pieces.flat_map(typable).collect() })
}

/// A piece with `{*}` for the words that cannot be shown as they are.
fn typable(piece: Piece) -> Vec<Piece> {
    let Piece::Text(text) = &piece else { return vec![piece] };
    let is_shown = str::from_utf8(text).is_ok_and(|all| all.split('\t').all(|it| escape(it) == it));
    let is_kept = |byte: &u8| is_shown || matches!(byte, b'\t' | b' '..=b'~');
    let runs = text.chunk_by(|a, b| is_kept(a) == is_kept(b));
    runs.map(|run| if is_kept(&run[0]) { Piece::Text(run.into()) } else { ANY }).collect()
}
