//! What the numbers in a list's moves stand for.

use super::candidates::Separator;
use super::sample::Sample;
use super::thresholds::{MOSTLY_FITS, MOVES_OF_TWO_DISKS, TELLING_REPLAY};
use super::trial::Trial;
use crate::check::format::Numbering;
use crate::check::model::Share;
use crate::check::text::value;
use crate::puzzle::Disk;
use crate::write::{Field, Piece};

const MEANINGLESS: Piece = Piece::Field(Field::Number);

/// The numbers that stand in one place of a wording.
pub struct Column(Vec<Cell>);

struct Cell {
    value: u64,
    /// Which move of the list it belongs to.
    index: u64,
    /// The disk that the replay moved there.
    moved: Option<Disk>,
}

/// Gives each number the meaning that the sample shows. Those with none are left off the end,
/// unless they hold the places in a bare row.
pub fn with_meanings(trial: Trial, sample: &Sample) -> Trial {
    let mut candidate = trial.candidate.clone();
    let is_a_row = candidate.format.names.is_numeric() && candidate.separator == Separator::Marks;
    for (index, pattern) in candidate.format.patterns.iter_mut().enumerate() {
        let pieces = &mut pattern.pieces;
        for at in 0..pieces.len() {
            if let Piece::Field(label @ (Field::Step | Field::Disk | Field::Number)) = pieces[at] {
                let column = Column::of(&trial, sample, |other| (other == index).then_some(at));
                let field = Piece::Field(column.meaning(label));
                pieces[at] = if pieces[..at].contains(&field) { MEANINGLESS } else { field };
            }
        }
        while !is_a_row && pieces.last() == Some(&MEANINGLESS) {
            pieces.pop();
            pieces.pop_if(|last| last.text().is_some());
        }
    }
    Some(Trial::new(sample, candidate)).filter(|new| new.moves() > 0).unwrap_or(trial)
}

impl Column {
    /// `place` says which piece of each pattern holds the number, if any does.
    pub fn of(trial: &Trial, sample: &Sample, place: impl Fn(usize) -> Option<usize>) -> Column {
        let cells = trial.found.iter().enumerate().filter_map(|(index, one)| {
            Some(Cell {
                value: value(&sample.text[one.spans[place(one.pattern)?].clone()]),
                index: index as u64,
                moved: trial.replay.get(index).copied(),
            })
        });
        Column(cells.collect())
    }

    /// What the numbers are, given what the words call them.
    fn meaning(&self, label: Field) -> Field {
        let counts_up = self.among_neighbours(|a, b| a.value + b.index == b.value + a.index);
        let may_be_a_step = self.0.len() > MOVES_OF_TWO_DISKS || label != Field::Disk;
        let varies = self.0.len() < 2 || self.0.iter().any(|cell| cell.value != self.0[0].value);
        if label == Field::Step || counts_up.shows(MOSTLY_FITS) && may_be_a_step {
            Field::Step
        } else if self.numbering().stride > 1 {
            Field::Number
        } else if self.is_like_disks() && varies {
            Field::Disk
        } else {
            label
        }
    }

    fn is_like_disks(&self) -> bool {
        let replayed = self.0.iter().filter(|cell| cell.moved.is_some()).count();
        // After an early fault the replay says little, but disk 1 still moves every other time.
        let alternates = self.among_neighbours(|a, b| (a.value == 1) != (b.value == 1));
        Share::of(self.agreement(self.numbering()), replayed).shows(MOSTLY_FITS)
            || replayed < TELLING_REPLAY && alternates.shows(MOSTLY_FITS)
    }

    fn among_neighbours(&self, holds: impl Fn(&Cell, &Cell) -> bool) -> Share {
        Share::among(self.0.windows(2), |two| holds(&two[0], &two[1]))
    }

    /// The smallest disk moves most often, so its number shows which way the others run.
    pub fn numbering(&self) -> Numbering {
        let mut values: Vec<i64> = self.0.iter().map(|cell| cell.value as i64).collect();
        values.sort_unstable();
        let commonest = values.chunk_by(PartialEq::eq).rev().max_by_key(|equal| equal.len());
        let smallest = commonest.map_or(1, |equal| equal[0]);
        let below = values.partition_point(|&value| value < smallest);
        let above = &values[values.partition_point(|&value| value <= smallest)..];
        let stride = match *above {
            _ if smallest == 0 => 1,
            // One number beyond it may be a slip.
            _ if below > above.len() && above.len() <= 1 => -1,
            // Widths, such as 10, 20, 30.
            [next, ..] if next - smallest > 1 && smallest > 1 => next - smallest,
            // From 1, it takes a third width to tell them from a slip.
            [3, .., last] if smallest == 1 && last % 2 == 1 && last > 3 => 2,
            _ => return Numbering::default(),
        };
        let other = Numbering { smallest, stride };
        std::cmp::max_by_key(Numbering::default(), other, |&numbering| self.agreement(numbering))
    }

    /// How many of the numbers are the disk that the replay moved.
    fn agreement(&self, numbering: Numbering) -> usize {
        self.0.iter().filter(|cell| Some(numbering.disk(cell.value)) == cell.moved).count()
    }
}
