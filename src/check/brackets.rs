//! A list in brackets, such as `moves = [[1, 0, 2], ...]`, cut into its items.

use super::list::{List, Setting};
use super::{Line, Unreadable};

pub(super) const DEEPEST: usize = 8;
/// An item is one move; one longer than this has lost its closing bracket.
const LONGEST_ITEM: usize = 4 << 10;

/// The kind of the last list that opens on this line, and the text after its bracket.
pub(super) fn opening(text: &str, number: u64) -> Option<(Setting, &str)> {
    // An array that is the whole input can be spread over many lines, or be one very long one.
    if let (1, Some(inside)) = (number, text.trim().strip_prefix('['))
        && (inside.is_empty() || inside.len() > LONGEST_ITEM)
    {
        return Some((Setting::Json { line: number }, inside));
    }
    text.rmatch_indices(['=', ':']).find_map(|(at, sign)| {
        let inside = text[at + 1..].trim_start().strip_prefix('[')?;
        let name = text[..at].trim_end_matches([' ', '\t', '*', '`']);
        let (wanted, setting) = match sign {
            "=" => ("moves", Setting::Answer { line: number }),
            _ => ("\"moves\"", Setting::Json { line: number }),
        };
        let ending = name.get(name.len().checked_sub(wanted.len())?..)?;
        ending.eq_ignore_ascii_case(wanted).then_some((setting, inside))
    })
}

pub(super) fn without_comment(text: &str) -> &str {
    ["#", "//"].iter().fold(text, |text, sign| text.split_once(sign).map_or(text, |(code, _)| code))
}

pub(super) struct Brackets {
    /// 1 between items, and 0 once the list has closed.
    depth: usize,
    item: String,
    /// Where the item began.
    line: u64,
}

impl Brackets {
    pub fn new(line: u64) -> Brackets {
        Brackets { depth: 1, item: String::new(), line }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Hands `list` the items that end on this line.
    pub fn read(&mut self, number: u64, text: &str, list: &mut List) {
        for c in without_comment(text).chars().chain(['\n']) {
            let (opens, closes) = (matches!(c, '[' | '(' | '{'), matches!(c, ']' | ')' | '}'));
            let parts_items = self.depth == 1 && (closes || matches!(c, ',' | ';' | '\n'));
            if parts_items || self.depth == 1 && opens {
                self.hand_over(list);
            }
            let is_padding = self.item.is_empty() && c.is_whitespace();
            if !parts_items && !is_padding {
                if self.item.is_empty() {
                    self.line = number;
                }
                self.item.push(if c == '\n' { ' ' } else { c });
            }
            self.depth = self.depth + usize::from(opens) - usize::from(closes);
            if closes && self.depth == 1 {
                self.hand_over(list);
            }
            if self.depth > DEEPEST || self.item.len() > LONGEST_ITEM {
                list.refuse(match self.depth > DEEPEST {
                    true => Unreadable::Nesting(number),
                    false => Unreadable::Garbled(Line::new(self.line, &self.item)),
                });
                self.depth = 0;
            }
            if !self.is_open() {
                return;
            }
        }
    }

    fn hand_over(&mut self, list: &mut List) {
        if !self.item.is_empty() {
            list.line(self.line, &self.item);
            self.item.clear();
        }
    }

    /// What was left when the input ended inside the list.
    pub fn unfinished_item(self) -> Option<Line> {
        (!self.item.is_empty()).then(|| Line::new(self.line, &self.item))
    }
}
