//! Words and their meanings, whatever the list.

mod decoration;
mod lexicon;
mod names;
mod sentence;
mod statement;
mod token;

pub use decoration::Decorations;
pub use lexicon::Sense;
pub use names::{PegNames, Spelling, by_frequency};
pub use sentence::{Direction, NumberRole, Sentence};
pub use statement::{LARGEST, Statement, disk_named, numbered};
pub use token::{Token, has_words, is_edge, spans_two_items, tokens, tokens_with};
