//! The names that a sample may have for its pegs.
//!
//! There is one way to find a list's own names. A [`Clue`] counts the words that look like names,
//! and the commonest are put [in order](order::in_order). The trials then decide.

mod order;
mod phrases;
mod turns;

use super::sample::{Sample, Uses, tally};
use super::thresholds::SAMPLE_SIZES;
use crate::check::text::{PegNames, Sentence};

#[derive(Clone, Copy, PartialEq)]
enum Clue {
    /// Words that take turns in one place of a wording.
    Turns,
    /// Words for a peg's role or place. In a list of one move nothing takes turns.
    Roles,
    /// `left`, `middle` and `right`, of which a short list need not use all.
    Sides,
    /// Several words that fill both places of a wording, as in `New York`.
    Phrases,
}

/// The names to try, the likeliest first. Those that are slow to find are sought only when asked for.
pub fn all<'a>(sample: &'a Sample) -> impl Iterator<Item = PegNames> + 'a {
    let quick = match sample.settings.given_names() {
        Some(names) => vec![PegNames::given(names)],
        None => of_one_word(sample),
    };
    let tried = quick.clone();
    let slow = std::iter::once_with(move || {
        let records = sample.first(SAMPLE_SIZES[0]).records(&PegNames::default());
        own_names(Clue::Phrases, sample, &records, &uses(&records), &tried)
    });
    quick.into_iter().chain(slow.flatten())
}

fn of_one_word(sample: &Sample) -> Vec<PegNames> {
    let records = sample.records(&PegNames::default());
    let words = uses(&records);
    let mut all = usual(sample);
    for clue in [Clue::Turns, Clue::Roles, Clue::Sides] {
        all.extend(own_names(clue, sample, &records, &words, &all));
    }
    let occur = |names: &PegNames| {
        words.keys().any(|word| names.find(word).is_some())
            || records.iter().any(|record| record.joins(names))
    };
    // A template can glue names to other text.
    if sample.settings.templates.is_empty() {
        all.retain(occur);
    }
    all
}

/// A, B, C and X, Y, Z, in the sample's case; then 1, 2, 3 and 0, 1, 2.
fn usual(sample: &Sample) -> Vec<PegNames> {
    let board = sample.settings.board();
    let letters = |first: u8| {
        let is_capital = sample.text.contains(&first);
        PegNames::letters(board, if is_capital { first } else { first.to_ascii_lowercase() })
    };
    let up_to_z = b'Z' + 1 - sample.pegs() as u8;
    vec![letters(b'A'), letters(up_to_z), PegNames::numbers(board, 1), PegNames::numbers(board, 0)]
}

fn uses<'a>(records: &[Sentence<'a>]) -> Uses<'a> {
    tally(records.iter().flat_map(|record| &record.tokens).map(|token| token.text))
}

/// The names that a clue points to, unless they are among those `tried` before.
fn own_names<'a>(
    clue: Clue,
    sample: &Sample,
    records: &[Sentence<'a>],
    words: &Uses<'a>,
    tried: &[PegNames],
) -> Option<PegNames> {
    let pegs = sample.pegs();
    let suspects = match clue {
        Clue::Turns => turns::taking_turns(records, words),
        Clue::Roles => order::roles_among(words, pegs),
        Clue::Sides => tally(["left", "middle", "right"].map(str::as_bytes)),
        Clue::Phrases => tally(phrases::filling_two_slots(records, words, pegs)?),
    };
    let names = match sample.settings.given_names() {
        Some(given) => PegNames::given(given).spelt_as(suspects.into_keys().collect()),
        None => order::in_order(&suspects, pegs)?,
    };
    let differ_from = |other: &PegNames| names.spellings.iter().any(|it| other.find(it).is_none());
    let are_valid = names.shortened(sample.settings.board()).is_some();
    (are_valid && tried.iter().all(differ_from)).then_some(names)
}
