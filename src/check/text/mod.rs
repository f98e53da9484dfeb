//! What text says, whatever list it belongs to: its words, their meanings, and the pegs' names.
//!
//! Text is bytes here, so that wording in any encoding can be compared without being decoded.

mod even;
mod label;
mod lexicon;
mod lines;
mod peg_names;
mod sentence;
mod signs;
mod token;

pub use even::{even_out, evened};
pub use label::Label;
pub use lexicon::Sense;
pub use lines::{NEARBY, Surroundings, count_while, line_breaks, lines, nearby};
pub use peg_names::PegNames;
pub use sentence::{Direction, Progress, Sentence};
pub use signs::{
    draws_a_disk, has_dots, has_words, is_a_lead, is_a_program, is_letter, opens_a_call,
    tells_a_call,
};
pub use token::{Lexeme, Mask, Token, is_edge, value};
