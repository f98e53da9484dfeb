//! The reader for a model's reply. It alone knows anything about prose. A reply is held whole and
//! has no one wording, so its list is read item by item.

pub mod afterwards;
pub mod answer;
pub mod brackets;
mod item;
pub mod steps;

/// A move whose pegs are still the names that the reply gives them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedMove<'a> {
    pub ends: [&'a str; 2],
    pub disk: Option<u64>,
}

/// One step of a numbered list, or one item between brackets.
pub struct Item<'a> {
    pub line: u64,
    pub text: &'a str,
    pub kind: ItemKind<'a>,
}

#[derive(Clone, Copy)]
pub enum ItemKind<'a> {
    Move(NamedMove<'a>),
    Leftover,
    /// Nothing after it is read.
    Gap,
}

impl<'a> ItemKind<'a> {
    fn named(self) -> Option<NamedMove<'a>> {
        if let ItemKind::Move(named) = self { Some(named) } else { None }
    }
}
