//! The reader for a model's reply. It alone knows anything about prose.

pub mod afterwards;
pub mod answer;
pub mod brackets;
pub mod steps;
