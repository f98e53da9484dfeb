//! The lines of this program's own traces and drawings that could be taken for moves.

use memchr::{memchr, memmem};

/// It is shown each line in turn, since some are known only by those before them.
#[derive(Default)]
pub struct Decorations {
    place: PlaceInADrawing,
    /// Whether a position has come as a row for each peg, such as `A: 11..3,1`.
    has_stacks: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum PlaceInADrawing {
    #[default]
    Outside,
    AfterDisks,
    AfterTheBase,
}

impl Decorations {
    /// For a line without its indent.
    pub fn include(&mut self, line: &[u8]) -> bool {
        self.is_drawn(line) || self.is_a_stack(line) || is_a_call(line)
    }

    fn is_drawn(&mut self, line: &[u8]) -> bool {
        use PlaceInADrawing::*;
        let is_the_names = self.place == AfterTheBase && !line.contains(&b'>');
        let has = |part: &str| memmem::find(line, part.as_bytes()).is_some();
        self.place = match line.first() {
            Some(b'|' | b'[' | b'\x1B') if has("[=") || has("[*") => AfterDisks,
            Some(b'-') if self.place == AfterDisks && is_made_of(line, b"-") => AfterTheBase,
            _ => Outside,
        };
        is_the_names || self.place == AfterDisks && is_made_of(line, b" |[]=*0123456789")
    }

    fn is_a_stack(&mut self, line: &[u8]) -> bool {
        let Some((name, disks)) = memchr(b':', line).map(|at| line.split_at(at)) else {
            return false;
        };
        let is_one = is_made_of(disks[1..].trim_ascii(), b"*,.0123456789") && !name.contains(&b' ');
        let is_a_range = |it: &[u8]| matches!(it, [b'0'..=b'9', b'.', b'.', b'0'..=b'9']);
        self.has_stacks |= is_one && disks.windows(4).any(is_a_range);
        is_one && self.has_stacks
    }
}

fn is_made_of(text: &[u8], bytes: &[u8]) -> bool {
    text.iter().all(|byte| bytes.contains(byte))
}

/// As `hanoi(3, A, B, C)  move 3 disks from A to C via B`.
fn is_a_call(line: &[u8]) -> bool {
    line.starts_with(b"hanoi(")
        && memchr(b')', line).is_some_and(|at| line[at..].starts_with(b")  "))
}
