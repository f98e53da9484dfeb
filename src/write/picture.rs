//! A position as a drawing. It is all ASCII: Chinese terminals give box characters two columns.

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Disk, Names, Peg, Position, write_stack};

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
pub struct Picture<'a> {
    disks: Disk,
    names: &'a Names,
    room: usize,
    paint: Paint,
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
        Picture { disks, names, room, paint }
    }

    /// The columns that a drawing takes.
    pub fn width(&self) -> usize {
        self.names.pegs().len() * self.pitch() - 1
    }

    /// The rows that a drawing takes.
    pub fn height(&self) -> usize {
        self.peg_height() + 3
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
        (disk_width(self.disks) + 2).max(widest_name | 1) + 1
    }

    /// The drawing's rows, whether or not they fit. The first is the air above the pegs.
    pub fn draw(
        &self,
        position: &Position,
        marked: Option<Disk>,
        airborne: Option<Airborne>,
    ) -> Vec<String> {
        let levels = (0..=self.peg_height()).rev();
        let mut rows: Vec<_> =
            levels.map(|at| self.level(at, position, marked, airborne)).collect();
        rows.push("-".repeat(self.width()));
        let name = |peg| (self.column(peg), self.names[peg].width(), self.names[peg].to_owned());
        rows.push(centred(self.names.pegs().map(name)));
        rows
    }

    fn level(
        &self,
        level: usize,
        position: &Position,
        marked: Option<Disk>,
        airborne: Option<Airborne>,
    ) -> String {
        let disk_at = |column, disk| {
            let inner = disk_width(disk) - 2;
            let text = match marked == Some(disk) {
                true => format!("[{disk:*^inner$}]"),
                false => format!("[{disk:=^inner$}]"),
            };
            (column, disk_width(disk), (self.paint)(disk, text))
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

    /// The lines that a listing shows for a position, with a blank one after them.
    pub(super) fn frame(&self, position: &Position, moved: Option<Disk>) -> String {
        let rows = match self.width() <= self.room {
            true => self.draw(position, moved, None).split_off(1),
            false => self.names.pegs().map(|peg| self.summary(peg, position, moved)).collect(),
        };
        rows.join("\n") + "\n\n"
    }

    /// One line for a peg: `B: 63..5,2,*1*`.
    fn summary(&self, peg: Peg, position: &Position, moved: Option<Disk>) -> String {
        let (rest, marked) = match position.stack(peg) {
            [rest @ .., top] if moved == Some(*top) => (rest, moved),
            stack => (stack, None),
        };
        let mut line = format!("{}: ", &self.names[peg]);
        write_stack(&mut line, rest, true).expect("a String takes any write");
        if let Some(disk) = marked {
            line += if rest.is_empty() { "" } else { "," };
            line += &(self.paint)(disk, format!("*{disk}*"));
        }
        line.trim_end().into()
    }
}

fn disk_width(disk: Disk) -> usize {
    2 * disk as usize + 3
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
