//! The lines of this program's own traces and drawings that could be taken for moves.

use regex::regex;

/// It is shown each line in turn, since some are known only by those before them.
#[derive(Default)]
pub struct Decorations {
    is_after_disks: bool,
    is_after_the_base: bool,
    /// Whether a position has come as a row for each peg, such as `A: 11..3,1`.
    has_stacks: bool,
}

impl Decorations {
    /// For a line without its indent.
    pub fn include(&mut self, line: &str) -> bool {
        let is_the_names = self.is_after_the_base && !line.contains('>');
        self.is_after_the_base = self.is_after_disks && line.starts_with("--");
        self.is_after_disks = regex!(r"^[ |]*\[[=*][ |\[\]=*0-9]*$").is_match(line);
        let is_a_stack = regex!(r"^[^ :]+: *[*,.0-9]*$").is_match(line);
        self.has_stacks |= is_a_stack && regex!(r"[0-9]\.\.[0-9]").is_match(line);
        is_the_names
            || self.is_after_disks
            || is_a_stack && self.has_stacks
            || is_a_call(line.as_bytes())
    }
}

/// As `hanoi(3, A, B, C)  move 3 disks from A to C via B`.
pub fn is_a_call(line: &[u8]) -> bool {
    line.starts_with(b"hanoi(")
        && memchr::memchr(b')', line).is_some_and(|at| line[at..].starts_with(b")  "))
}
