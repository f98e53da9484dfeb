//! Telling a list's moves from the lines around them.

use super::{Dialect, Header, Shape};
use crate::check::brackets::DEEPEST;
use crate::check::exact;
use crate::check::scan::{Cue, Kind, Scan};
use crate::check::sentence::{Sentence, Statement};
use crate::write::Template;

/// What a line is.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::check) enum Reading {
    /// `usual` if it is worded as others are.
    Moves {
        usual: bool,
    },
    /// A title, a total, or anything else that is plainly not a move.
    Other,
    /// It names two pegs, but speaks of more than one move.
    Remark,
    /// Before or after the moves it is a remark; among them nobody can tell.
    Doubtful,
    /// It is meant as a move, and is not one.
    Garbled,
    /// `...`
    Ellipsis,
    TooDeep,
}

impl Dialect<'_> {
    /// Says what a folded line is, and gives `take` each of its moves, and whether that is the
    /// only one. `begun` tells whether any move has come before the line.
    pub fn read(&self, text: &str, begun: bool, mut take: impl FnMut(bool, Statement)) -> Reading {
        let template = self.checker.template.as_ref();
        if let Some(statement) = template.and_then(|template| self.fitted(template, text)) {
            take(true, statement);
            return Reading::Moves { usual: true };
        }
        if matches!(text.trim().trim_end_matches(','), "..." | "…" | "……" | "......") {
            return Reading::Ellipsis;
        }
        if self.header.is_some() && Header::new(text).is_some() {
            return Reading::Other;
        }
        let scan = self.scan(text);
        let sentence = self.sentence(text, &scan);
        let reading = match &sentence {
            _ if scan.depth > DEEPEST => return Reading::TooDeep,
            Some(sentence) => self.judge_sentence(text, &scan, sentence, begun),
            None => self.judge_fragment(text, &scan),
        };
        match (reading, sentence) {
            (Reading::Moves { .. } | Reading::Garbled, _) if template.is_some() => {
                Reading::Doubtful
            }
            (Reading::Moves { .. }, Some(sentence)) => {
                sentence.statements().for_each(|statement| take(sentence.is_one_move(), statement));
                reading
            }
            // Written just like the other moves, but with a word that names no peg.
            _ => match self.model.as_ref().and_then(|model| self.fitted(model, text)) {
                Some(statement) if self.claim(&statement, text).is_err() => {
                    take(true, statement);
                    Reading::Moves { usual: false }
                }
                _ => reading,
            },
        }
    }

    /// The move in a line that fits a template, with one known peg at least.
    fn fitted(&self, template: &Template, text: &str) -> Option<Statement> {
        let statement = exact::read(template, text, &self.vocabulary)?;
        let pegs = [statement.from, statement.to].map(|peg| peg.of(text));
        // `Case 1` fits `{from} {to}`, but that has too little text of its own to make it a move.
        let frame = text.split_whitespace().map(str::len).sum::<usize>() - pegs.concat().len();
        let longest_name = self.vocabulary.spellings[0].0.len();
        let plausible = frame > 0 || pegs.iter().all(|peg| peg.len() <= longest_name);
        (plausible && pegs.iter().any(|peg| self.vocabulary.find(peg).is_some()))
            .then_some(statement)
    }

    /// A line that reads as moves may still be a title, as `Moving the tower from A to C:` is.
    fn judge_sentence(&self, text: &str, scan: &Scan, sentence: &Sentence, begun: bool) -> Reading {
        let (main, moves) = (self.main.unwrap_or_default(), Reading::Moves { usual: false });
        let first = sentence.statements().next().expect("a sentence has a move");
        let pegs = self.claim(&first, text).map(|claim| (claim.from, claim.to));
        // Values that are not even pegs, as in `n = 4`, make a move only if they fit the model.
        if pegs.is_err() && !scan.directed && sentence.is_one_move() && self.model.is_some() {
            return self.judge_fragment(text, scan);
        }
        if self.usual.contains(&Shape::new(scan, sentence)) {
            return Reading::Moves { usual: true };
        }
        if scan.has(Cue::Disk) && (scan.directed || pegs.is_ok() && !self.vocabulary.numeric) {
            return moves;
        }
        if scan.summary {
            return if scan.directed { Reading::Remark } else { Reading::Other };
        }
        if !scan.directed {
            let fits = match self.vocabulary.numeric {
                true => sentence.width() == main.width && !main.shape.directed,
                false => sentence.width() <= main.width,
            };
            return match (scan.foreign, fits) {
                (false, true) => moves,
                (false, false) => self.judge_fragment(text, scan),
                (true, true) if pegs.is_ok() => Reading::Remark,
                (true, _) => Reading::Other,
            };
        }
        // A title names the start and the goal, in words of its own.
        let ends = self.checker.start.tower_peg().zip(self.checker.goal.tower_peg());
        let names_the_ends = pegs.map_or(true, |pegs| Some(pegs) == ends);
        let stands_out = scan.foreign
            || text.trim_end().ends_with(':')
            || main.labelled && !scan.is_labelled() && !begun;
        let opens_alike = scan.first_word.is_some() && scan.first_word == main.first_word;
        let carries_on = begun && (opens_alike || scan.is_labelled());
        let is_title = names_the_ends && stands_out && !carries_on;
        if is_title { Reading::Doubtful } else { moves }
    }

    /// A line that does not read as moves may still have been meant as one.
    fn judge_fragment(&self, text: &str, scan: &Scan) -> Reading {
        if scan.summary || scan.no_move || scan.values.is_empty() {
            return Reading::Other;
        }
        if scan.damaged || scan.directed && (!scan.foreign || scan.is_labelled()) {
            return Reading::Garbled;
        }
        let Some(main) = self.main.filter(|main| main.first_word == scan.first_word) else {
            return Reading::Other;
        };
        let names = scan.values.iter().filter(|value| value.kind == Kind::Name).count();
        let part_of_a_row =
            if self.vocabulary.numeric { scan.values.len() > 1 } else { names == 1 };
        // A colon marks the contents of a peg, as in `A: 3 2`.
        let misshapen = !main.shape.directed && part_of_a_row && !text.contains(':');
        if misshapen || scan.has(Cue::Disk) { Reading::Doubtful } else { Reading::Other }
    }
}
