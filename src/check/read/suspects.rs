//! The moves that a line in other wording would be.

use crate::check::format::Format;
use crate::check::model::{Claim, Route};
use crate::check::text::{Direction, Label, Sentence, value};

pub fn claims_in(line: &Sentence, format: &Format) -> Vec<Claim> {
    let pairs = pairs_of_pegs(line, format);
    let labelled = line.places().find(|&at| line.label(at) == Some(Label::Disk));
    let disk = labelled
        .filter(|_| pairs.len() == 1)
        .map(|at| format.numbering.disk(value(line.tokens[at].text)));
    let claim = |pair: &[usize]| {
        let (first, second) = (line.tokens[pair[0]].peg?, line.tokens[pair[1]].peg?);
        let route = match line.direction(pair[0], pair[1]) {
            Some(Direction::Backward) => Route { from: second, to: first },
            Some(Direction::Forward) | None => Route { from: first, to: second },
        };
        Some(Claim { route, disk })
    };
    pairs.into_iter().filter_map(claim).collect()
}

/// The places of the tokens that are the two ends of each move.
fn pairs_of_pegs<'a>(line: &'a Sentence, format: &Format) -> Vec<&'a [usize]> {
    let Sentence { tokens, pegs, .. } = line;
    let has_a_direction = |pair: &[usize]| line.direction(pair[0], pair[1]).is_some();
    // Among other words, an `a` is no sign of peg A.
    let is_spelt_alike =
        |&at: &usize| format.names.spellings.iter().any(|it| it == tokens[at].text);
    let is_one_pair = pegs.len() == 2 && (line.is_plain() || pegs.iter().all(is_spelt_alike));
    let ends_as_the_moves_do =
        format.patterns[0].is_only_values() && is_one_pair && pegs[0] + 2 == tokens.len();

    if format.names.is_numeric() && !ends_as_the_moves_do {
        // Among numbers, only words and arrows show which are pegs.
        pegs.windows(2).rfind(|pair| has_a_direction(pair)).into_iter().collect()
    } else if is_one_pair || pegs.len() % 2 == 0 && pegs.chunks(2).all(has_a_direction) {
        pegs.chunks(2).collect()
    } else {
        Vec::new()
    }
}
