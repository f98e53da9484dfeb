//! The picture after each move of a listing, without formatting the same row twice.

use rustc_hash::FxHashMap;

use super::Picture;
use super::stacks::Stacks;
use crate::puzzle::{Disk, Move, Position};

/// More than the different rows of any drawing that fits a page, and few enough to take a few MiB.
const MOST_ROWS_KEPT: usize = 1 << 14;

pub(super) enum Frames<'a> {
    Drawn(Drawings<'a>),
    /// A line for each peg, where a drawing would be too wide.
    Listed(Summaries<'a>),
}

impl<'a> Frames<'a> {
    pub fn new(picture: &'a Picture<'a>, position: &Position) -> Frames<'a> {
        if picture.fits() {
            let base = picture.base().join("\n") + "\n";
            Frames::Drawn(Drawings {
                picture,
                rows: FxHashMap::default(),
                contents: Vec::new(),
                base,
            })
        } else {
            let marks = (1..=position.disks()).map(|disk| picture.mark(disk)).collect();
            Frames::Listed(Summaries { picture, stacks: Stacks::abridged(position), marks })
        }
    }

    /// Appends [`Picture::frame`] for a `position`. If a move was `made`, that is all that has changed.
    pub fn append(&mut self, position: &Position, made: Option<Move>, text: &mut Vec<u8>) {
        match self {
            Frames::Drawn(drawings) => drawings.append(position, made.map(|it| it.disk), text),
            Frames::Listed(summaries) => summaries.append(position, made, text),
        }
        text.push(b'\n');
    }
}

pub(super) struct Drawings<'a> {
    picture: &'a Picture<'a>,
    /// Each row by its `contents`.
    rows: FxHashMap<Vec<Disk>, String>,
    /// All that a row depends on: each peg's disk or 0, the marked one if it is there, and its height.
    contents: Vec<Disk>,
    base: String,
}

impl Drawings<'_> {
    fn append(&mut self, position: &Position, moved: Option<Disk>, text: &mut Vec<u8>) {
        let Drawings { picture, rows, contents, base } = self;
        if rows.len() > MOST_ROWS_KEPT {
            rows.clear();
        }
        // A listing leaves out the air above the pegs, and the base has two rows.
        for height in (0..picture.height() - 3).rev() {
            let level = picture.level(height);
            let disk_on = |peg| position.stack(peg).get(level).copied().unwrap_or(0);
            contents.clear();
            contents.extend(position.board().pegs().map(disk_on));
            let marked = moved.filter(|disk| contents.contains(disk));
            contents.extend([marked.unwrap_or(0), height as Disk]);
            let row = match rows.get(contents) {
                Some(row) => row,
                None => {
                    let row = picture.row(height, position, marked, None) + "\n";
                    rows.entry(contents.clone()).or_insert(row)
                }
            };
            text.extend(row.as_bytes());
        }
        text.extend(base.as_bytes());
    }
}

pub(super) struct Summaries<'a> {
    picture: &'a Picture<'a>,
    stacks: Stacks,
    /// There is one for each disk, from the smallest.
    marks: Vec<String>,
}

impl Summaries<'_> {
    fn append(&mut self, position: &Position, made: Option<Move>, text: &mut Vec<u8>) {
        match made {
            Some(made) => self.stacks.lift(made),
            None => self.stacks = Stacks::abridged(position),
        }
        for (peg, stack) in position.board().pegs().zip(&self.stacks.0) {
            let mark = match made {
                Some(made) if made.to == peg => &self.marks[made.disk as usize - 1],
                _ => "",
            };
            self.picture.summary(peg, &stack.text, mark, text);
            text.push(b'\n');
        }
        // Its mark has stood for the disk until now.
        if let Some(made) = made {
            self.stacks.put_down(made);
        }
    }
}
