//! What the pegs are called.

use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use super::{Board, Peg};
use crate::text::{fold_char, quote};

pub(crate) const LONGEST_NAME: usize = 16;

/// The pegs' names, written as `A,B,C` and indexed by [`Peg`]. Parsing expects three, and
/// [`Board::names`] takes more.
///
/// A name holds only letters and digits, so it needs no escaping in CSV, JSON or a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Vec<String>);

/// Why a text is not a set of [`Names`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NamesError {
    /// There are this many names, which is not one for each peg.
    #[error("expected a name for each peg, separated by commas, but found {0}")]
    Count(usize),
    /// This name is empty, too long, or holds something but letters and digits.
    #[error("{} is not a name of 1 to {LONGEST_NAME} letters or digits", quote(.0))]
    Spelling(String),
    /// Two pegs have this name.
    #[error("two pegs are named {}; names must differ by more than case", quote(.0))]
    Repeated(String),
}

impl Names {
    /// The peg with this name, in either case.
    pub fn find(&self, name: &str) -> Option<Peg> {
        let name = name.trim();
        self.pegs().find(|&peg| is_the_same_name(&self[peg], name))
    }

    pub(crate) fn pegs(&self) -> impl ExactSizeIterator<Item = Peg> + Clone + use<> {
        (0..self.0.len()).map(Peg::at)
    }
}

/// Case does not matter, and nor does the width of a Chinese keyboard's letters.
#[inline(always)]
pub(crate) fn is_the_same_name(one: &str, other: &str) -> bool {
    match (one.as_bytes(), other.as_bytes()) {
        ([one], [other]) => one.eq_ignore_ascii_case(other),
        _ if one.is_ascii() && other.is_ascii() => one.eq_ignore_ascii_case(other),
        _ => are_the_same_letters(one, other),
    }
}

/// The checker looks up many names for each line, and few of them need this.
#[inline(never)]
fn are_the_same_letters(one: &str, other: &str) -> bool {
    let plain = |character| fold_char(character).to_lowercase();
    one == other || one.chars().flat_map(plain).eq(other.chars().flat_map(plain))
}

impl Default for Names {
    fn default() -> Names {
        Board::default().letters()
    }
}

impl Index<Peg> for Names {
    type Output = str;

    fn index(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }
}

impl FromStr for Names {
    type Err = NamesError;

    fn from_str(text: &str) -> Result<Names, NamesError> {
        Board::default().names(text)
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}

impl Board {
    /// A, B, C and on, for this board's pegs.
    pub fn letters(self) -> Names {
        Names(('A'..='Z').take(self.pegs().len()).map(String::from).collect())
    }

    /// Parses a name for each of this board's pegs.
    pub fn names(self, text: &str) -> Result<Names, NamesError> {
        let names = Names(text.split(|c| fold_char(c) == ',').map(|s| s.trim().into()).collect());
        if names.0.len() != self.pegs().len() {
            return Err(NamesError::Count(names.0.len()));
        }
        for peg in self.pegs() {
            let name = &names[peg];
            let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
            if !fits || !name.chars().all(char::is_alphanumeric) {
                return Err(NamesError::Spelling(name.into()));
            }
            if names.find(name) != Some(peg) {
                return Err(NamesError::Repeated(name.into()));
            }
        }
        Ok(names)
    }
}
