//! How a list is written. A reader settles a [`Layout`], and every later stage goes by it.

mod ends;
mod in_a_line;
mod matcher;
mod pattern;
mod slot;
mod strictness;
mod suggestion;

pub use self::in_a_line::MatchWithLead;
pub use self::matcher::{WhichNames, cells};
pub use self::pattern::{Match, Pattern};
pub use self::slot::Slot;
pub use self::strictness::{Dots, Strictness};
use super::model::{NamedMove, Route, UnknownPeg, WrittenMove};
use super::text::PegNames;

#[derive(Clone, Debug)]
pub struct Layout {
    /// The wordings of a move. A reply's list that is read item by item has none.
    pub patterns: Vec<Pattern>,
    pub names: PegNames,
    /// The number that the list gives its smallest disk.
    pub smallest_disk: u64,
    pub strictness: Strictness,
    /// A table's header, which may stand again between its rows.
    pub header: Option<String>,
    /// What stands before the first move in its line, and is no title.
    pub prompt: Option<String>,
    /// Whether other words follow a move in its line.
    pub has_tails: bool,
    /// In lines: how far apart most moves stand.
    pub usual_gap: u64,
    pub reservations: Reservations,
}

/// What a reader could not make sure of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reservations {
    /// No word calls the disk's number so, and it does not run as disks do.
    pub disk_is_a_guess: bool,
    /// The moves have a value that is neither the step, nor the disk, nor a count of one disk.
    pub has_an_odd_value: bool,
    /// Two names touch in a move, which could be parted in another place.
    pub names_are_parted_by_guess: bool,
    /// The lines are so few, or so much alike, that they may look like moves by chance.
    pub may_be_chance: bool,
    /// The lines may show positions or each disk's peg, or be two lists side by side.
    pub may_be_misread: bool,
}

impl Layout {
    pub fn new(strictness: Strictness, patterns: Vec<Pattern>, names: PegNames) -> Layout {
        Layout {
            patterns,
            names,
            smallest_disk: 1,
            strictness,
            header: None,
            prompt: None,
            has_tails: false,
            usual_gap: u64::MAX,
            reservations: Reservations::default(),
        }
    }

    /// The pegs that have these names.
    pub fn route(&self, [from, to]: [&str; 2]) -> Result<Route, UnknownPeg> {
        let peg = |name: &str| self.names.find(name).ok_or_else(|| UnknownPeg(name.into()));
        Ok(Route { from: peg(from)?, to: peg(to)? })
    }

    /// A move with its pegs looked up.
    pub fn written(&self, named: NamedMove, step: Option<u64>) -> WrittenMove {
        let peg = |name: &str| self.names.find(name).ok_or_else(|| UnknownPeg(name.into()));
        let pegs = named.from.map(peg).transpose().and_then(|from| Ok((from, peg(named.to)?)));
        WrittenMove { pegs, disk: named.disk, step }
    }

    /// Whether some wording does not say which of its pegs is left, as `A C` does not.
    pub fn is_undirected(&self) -> bool {
        self.patterns.iter().any(|it| !it.is_directed)
    }

    pub fn backwards(&self) -> Layout {
        self.with_slots(&[(Slot::From, Slot::To), (Slot::To, Slot::From)])
    }

    /// The same layout, with the second slot of each pair in the place of the first.
    pub fn with_slots(&self, changes: &[(Slot, Slot)]) -> Layout {
        let changed = |slot| changes.iter().find(|(old, _)| *old == slot).map_or(slot, |it| it.1);
        let mut layout = self.clone();
        for piece in layout.patterns.iter_mut().flat_map(|it| &mut it.pieces) {
            *piece = piece.map(changed);
        }
        layout
    }
}
