//! A position as a drawing. It is all ASCII: Chinese terminals give box characters two columns.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::buffer::append;
use crate::puzzle::{Disk, Names, Peg, Position, stack_text};

/// Dresses the text of a disk, for instance in colour, without changing its width.
pub type Paint = fn(Disk, String) -> String;

/// Draws positions of one puzzle.
///
/// ```text
///     |         |         |
///     |         |         |
///  [==2==]    [*1*]       |
/// -----------------------------
///     A         B         C
/// ```
#[derive(Clone)]
pub struct Picture<'a> {
    disks: Disk,
    names: &'a Names,
    room: usize,
    paint: Paint,
    /// The columns that each size adds to either side of a disk, and the rows that a disk takes.
    scale: (usize, usize),
    least_pitch: usize,
    carried: RangeInclusive<Disk>,
}

/// A disk drawn away from its place in the position.
#[derive(Clone, Copy, Debug)]
pub struct Airborne {
    /// The disk.
    pub disk: Disk,
    /// The column of its centre.
    pub column: usize,
    /// Its height, where 0 rests on the base.
    pub level: usize,
}

impl<'a> Picture<'a> {
    /// A picture that has `room` columns to be drawn in.
    pub fn new(disks: Disk, names: &'a Names, room: usize, paint: Paint) -> Picture<'a> {
        Picture { disks, names, room, paint, scale: (1, 1), least_pitch: 0, carried: 0..=0 }
    }

    /// Grows to fill its columns and up to so many rows. It never shrinks.
    pub fn enlarged(self, rows: usize) -> Picture<'a> {
        let share = ((self.room + 1) / self.names.pegs().len()) & !1;
        let wide = (share.saturating_sub(6) / (2 * self.disks as usize)).max(1);
        let tall = (rows.saturating_sub(2) / (self.peg_height() + 1)).min(wide.div_ceil(2)).max(1);
        Picture { scale: (wide.min(4 * tall), tall), least_pitch: share, ..self }
    }

    /// Fills these disks with `#`, so that they stand out.
    pub fn carrying(self, carried: RangeInclusive<Disk>) -> Picture<'a> {
        Picture { carried, ..self }
    }

    /// The columns that a drawing takes.
    pub fn width(&self) -> usize {
        self.names.pegs().len() * self.pitch() - 1
    }

    /// The rows that a drawing takes.
    pub fn height(&self) -> usize {
        (self.peg_height() + 1) * self.scale.1 + 2
    }

    /// The lowest level at which a disk clears the pegs.
    pub fn peg_height(&self) -> usize {
        self.disks as usize + 1
    }

    /// The column in which a peg stands.
    pub fn column(&self, peg: Peg) -> usize {
        peg.index() * self.pitch() + self.pitch() / 2 - 1
    }

    /// The columns from one peg to the next: an even number, so that each has a centre.
    fn pitch(&self) -> usize {
        let widest_name = self.names.pegs().map(|peg| self.names[peg].width()).max().unwrap_or(0);
        ((self.disk_width(self.disks) + 2).max(widest_name | 1) + 1).max(self.least_pitch)
    }

    fn disk_width(&self, disk: Disk) -> usize {
        2 * self.scale.0 * disk as usize + 3
    }

    /// The drawing's rows, whether or not they fit. The first is the air above the pegs.
    pub fn draw(
        &self,
        position: &Position,
        marked: Option<Disk>,
        airborne: Option<Airborne>,
    ) -> Vec<String> {
        let heights = (0..self.height() - 2).rev();
        let rows = heights.map(|at| self.row(at, position, marked, airborne));
        rows.chain(self.base()).collect()
    }

    /// The two rows under the disks.
    pub(super) fn base(&self) -> [String; 2] {
        let name = |peg| (self.column(peg), self.names[peg].width(), self.names[peg].to_owned());
        ["-".repeat(self.width()), centred(self.names.pegs().map(name))]
    }

    /// The level of the disks that a row at this `height` shows.
    pub(super) fn level(&self, height: usize) -> usize {
        height / self.scale.1
    }

    pub(super) fn row(
        &self,
        height: usize,
        position: &Position,
        marked: Option<Disk>,
        airborne: Option<Airborne>,
    ) -> String {
        let level = self.level(height);
        let is_middle = height % self.scale.1 == self.scale.1 / 2;
        let disk_at = |column, disk: Disk| {
            let (inner, label) = (
                self.disk_width(disk) - 2,
                if is_middle { disk.to_string() } else { String::new() },
            );
            let text = match marked == Some(disk) {
                true => format!("[{label:*^inner$}]"),
                false if self.carried.contains(&disk) => format!("[{label:#^inner$}]"),
                false => format!("[{label:=^inner$}]"),
            };
            (column, inner + 2, (self.paint)(disk, text))
        };
        let flying = airborne.filter(|flying| flying.level == level);
        let mut items = Vec::from_iter(flying.map(|flying| disk_at(flying.column, flying.disk)));
        for peg in self.names.pegs() {
            let column = self.column(peg);
            if flying.is_some_and(|flying| flying.column == column) {
                continue;
            }
            match position.stack(peg).get(level) {
                Some(&disk) if airborne.is_none_or(|away| away.disk != disk) => {
                    items.push(disk_at(column, disk));
                }
                _ if level < self.peg_height() => items.push((column, 1, "|".into())),
                _ => {}
            }
        }
        items.sort();
        centred(items)
    }

    /// A still drawing if it fits, and otherwise a line for each peg.
    pub fn lines(&self, position: &Position, marked: Option<Disk>) -> Vec<String> {
        if self.fits() {
            return self.draw(position, marked, None).split_off(1);
        }
        let line = |peg| {
            let (rest, mark) = match position.stack(peg) {
                [rest @ .., top] if marked == Some(*top) => (rest, self.mark(*top)),
                stack => (stack, String::new()),
            };
            let mut line = Vec::new();
            self.summary(peg, stack_text(rest, true).as_bytes(), &mark, &mut line);
            String::from_utf8_lossy(&line).into()
        };
        self.names.pegs().map(line).collect()
    }

    pub(super) fn fits(&self) -> bool {
        self.width() <= self.room
    }

    /// What a listing shows for a position, with a blank line after it.
    pub(super) fn frame(&self, position: &Position, moved: Option<Disk>) -> String {
        self.lines(position, moved).join("\n") + "\n\n"
    }

    /// How a line for a peg shows the disk that has moved.
    pub(super) fn mark(&self, disk: Disk) -> String {
        (self.paint)(disk, format!("*{disk}*"))
    }

    /// Appends one line for a peg, such as `B: 63..5,2,*1*`. Its `disks` or its `mark` may be empty.
    #[inline(always)]
    pub(super) fn summary(&self, peg: Peg, disks: &[u8], mark: &str, line: &mut Vec<u8>) {
        append(line, self.names[peg].as_bytes());
        line.push(b':');
        if !disks.is_empty() {
            line.push(b' ');
            append(line, disks);
        }
        if !mark.is_empty() {
            line.push(if disks.is_empty() { b' ' } else { b',' });
            line.extend(mark.as_bytes());
        }
    }
}

/// Lays out texts of known width, from left to right, each centred on its column.
fn centred(items: impl IntoIterator<Item = (usize, usize, String)>) -> String {
    let (mut row, mut used) = (String::new(), 0);
    for (column, width, text) in items {
        let gap = column.saturating_sub(width / 2 + used);
        row += &" ".repeat(gap);
        row += &text;
        used += gap + width;
    }
    row
}
