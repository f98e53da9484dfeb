//! The parts of a wording that vary from move to move.

use crate::check::text::{Sense, tokens};
use crate::write::Field;

/// The first six are a template's placeholders. A wording that was worked out may have the others
/// too, which are narrower than `{*}` and are shown as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Step,
    Disk,
    From,
    To,
    Position,
    Any,
    /// A number of no known meaning, such as the 15 in `Step 3/15`.
    Number,
    /// A word that varies, such as the spare peg in `A -> C via B`.
    Word,
    /// A table's cell that is passed over.
    Cell,
}

impl Slot {
    pub fn of(field: Field) -> Slot {
        match field {
            Field::Step => Slot::Step,
            Field::Disk => Slot::Disk,
            Field::From => Slot::From,
            Field::To => Slot::To,
            Field::Position => Slot::Position,
            Field::Any => Slot::Any,
        }
    }

    /// What a column or a key with this title holds. `disk on peg A` is a position, and no disk.
    pub fn titled(title: &str) -> Option<Slot> {
        use Sense::{Disk, From, Letter, Number, Step, To};
        let words = tokens(title);
        let has = |sense| words.iter().any(|it| it.is(sense));
        let meanings = [(From, Slot::From), (To, Slot::To), (Disk, Slot::Disk), (Step, Slot::Step)];
        let meaning = meanings.into_iter().find(|(sense, _)| has(*sense));
        meaning.filter(|_| !has(Letter) && !has(Number)).map(|(_, slot)| slot)
    }

    pub fn placeholder(self) -> Field {
        match self {
            Slot::Step => Field::Step,
            Slot::Disk => Field::Disk,
            Slot::From => Field::From,
            Slot::To => Field::To,
            Slot::Position => Field::Position,
            Slot::Any | Slot::Number | Slot::Word | Slot::Cell => Field::Any,
        }
    }
}
