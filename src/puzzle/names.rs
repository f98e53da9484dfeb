//! What the pegs are called.

use std::ops::Index;
use std::str::FromStr;

use super::{PEGS, Peg};
use crate::text::{fold, fold_char, quote};

const LONGEST_NAME: usize = 16;

/// The pegs' names, parsed from `A,B,C` and indexed by [`Peg`].
///
/// A name holds only letters and digits, so it needs no escaping in CSV, JSON or a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names([String; PEGS]);

/// Why a text is not a set of [`Names`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NamesError {
    /// There are this many names, which is not one for each peg.
    #[error("expected {PEGS} names parted by commas, such as A,B,C, but found {0}")]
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
        let wanted = fold(name).trim().to_lowercase();
        Peg::all().find(|&peg| fold(&self[peg]).to_lowercase() == wanted)
    }
}

impl Default for Names {
    fn default() -> Names {
        Names(["A", "B", "C"].map(String::from))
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
        let parts: Vec<_> = text.split(|c| fold_char(c) == ',').map(|s| s.trim().into()).collect();
        let names = Names(parts.try_into().map_err(|all: Vec<_>| NamesError::Count(all.len()))?);
        for peg in Peg::all() {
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
