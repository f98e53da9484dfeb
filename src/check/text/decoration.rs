//! The lines of this program's own traces and drawings that could be taken for moves.

use regex::regex;

use crate::write::Template;

const CALL: &str = "hanoi(";

/// It is shown each line in turn, since some are known only by those before them.
pub struct Decorations {
    /// Whether a template that was given makes moves of what look like calls.
    calls_are_moves: bool,
    last_line: PartOfADrawing,
    /// Whether a position has come as a row for each peg, such as `A: 11..3,1`.
    has_stacks: bool,
}

/// A drawing has rows of disks, a base, and a name under each of its pegs.
#[derive(Clone, Copy, PartialEq)]
enum PartOfADrawing {
    Disks { pegs: usize },
    Base { pegs: usize },
    Names,
    None,
}

impl PartOfADrawing {
    fn followed_by(self, line: &str) -> PartOfADrawing {
        let is_a_name = |word: &str| word.chars().all(char::is_alphanumeric);
        let has_names_for = |pegs| {
            line.split_whitespace().count() == pegs && line.split_whitespace().all(is_a_name)
        };
        match self {
            _ if line.starts_with(['|', '['])
                && regex!(r"^[ |]*\[[=*][ |\[\]=*0-9]*$").is_match(line) =>
            {
                PartOfADrawing::Disks { pegs: line.matches(['[', '|']).count() }
            }
            PartOfADrawing::Disks { pegs } if line.starts_with("--") => {
                PartOfADrawing::Base { pegs }
            }
            PartOfADrawing::Base { pegs } if has_names_for(pegs) => PartOfADrawing::Names,
            _ => PartOfADrawing::None,
        }
    }
}

impl Decorations {
    pub fn beside(templates: &[Template]) -> Decorations {
        let is_like_a_call =
            |it: &Template| it.pieces[0].text().is_some_and(|it| it.starts_with(CALL));
        Decorations {
            calls_are_moves: templates.iter().any(is_like_a_call),
            last_line: PartOfADrawing::None,
            has_stacks: false,
        }
    }

    /// For a line without its indent.
    pub fn include(&mut self, line: &str) -> bool {
        self.last_line = self.last_line.followed_by(line);
        let is_drawn =
            matches!(self.last_line, PartOfADrawing::Disks { .. } | PartOfADrawing::Names);
        let is_a_stack =
            !line.ends_with(char::is_alphabetic) && regex!(r"^[^ :]+: *[*,.0-9]*$").is_match(line);
        self.has_stacks |= is_a_stack && regex!(r"[0-9]\.\.[0-9]").is_match(line);
        is_drawn || is_a_stack && self.has_stacks || self.is_a_call(line.as_bytes())
    }

    /// As `hanoi(3, A, B, C)  move 3 disks from A to C via B`.
    pub fn is_a_call(&self, line: &[u8]) -> bool {
        let Some(rest) = line.strip_prefix(CALL.as_bytes()) else { return false };
        let Some(end) = memchr::memchr(b')', rest) else { return false };
        !self.calls_are_moves && rest[..end].contains(&b',') && rest[end..].starts_with(b")  ")
    }
}
