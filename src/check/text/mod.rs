//! Words and their meanings, whatever the list.

mod lexicon;
mod names;
mod sentence;
mod token;

pub use lexicon::Sense;
pub use names::{NameCounts, PegNames, Spelling};
pub use sentence::Sentence;
pub use token::{
    Token, cleaned, has_words, is_edge, ordinal_ending, start_of, tokens, tokens_with,
};
