//! The last list in brackets, such as `[[1, 0, 2], [2, 0, 1]]`.

use regex::regex;

use super::item::{as_a_move, values};
use super::prose::values_in;
use super::{Block, Form, Standing};
use crate::check::input::Passage;
use crate::check::model::Unreadable;
use crate::check::text::by_frequency;
use crate::text::start_of;

/// A reply may show code, or the position after each move, but not so many times after its answer.
const MOST_OPENINGS: usize = 10_000;
/// In bytes: a list has shown by then whether it holds moves, and any position has ended.
const TELLING_BYTES: usize = 4 << 10;
/// A position has an item for each peg.
const FEWEST_PEGS: usize = 3;

pub struct BracketList<'a> {
    /// From its first item through its closing bracket, or to the end of the text if it has none.
    pub inside: Passage<'a>,
    pub after: Passage<'a>,
    label: Option<Label>,
}

/// The word before a list's `=` or `:`.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// Models are asked for `moves = [[disk, from, to], ...]`, with pegs from 0.
    Moves,
    Answer,
}

/// The label at the end of a text.
fn label(before: &str) -> Option<Label> {
    let is_markup = |it: char| "*`}\"\\".contains(it) || it.is_whitespace();
    let before = before.trim_end_matches(is_markup);
    let word = before.strip_suffix(['=', ':'])?.trim_end_matches(is_markup);
    let is_a_name = before.ends_with('=') || before.ends_with("\":");
    let last_bytes = &word.as_bytes()[word.len().saturating_sub("answer".len())..];
    if word.ends_with("moves") && is_a_name {
        Some(Label::Moves)
    } else {
        (last_bytes.eq_ignore_ascii_case(b"answer") || word.ends_with("答案"))
            .then_some(Label::Answer)
    }
}

/// Where the inside of a list begins: after each bracket that has a label before it, or an item or a
/// comment after it. The last comes first.
fn openings(text: &str) -> impl Iterator<Item = (usize, Option<Label>)> {
    let item_starts = ['[', '(', '{', '"', '\'', '#', '/', '\\'];
    memchr::memrchr_iter(b'[', text.as_bytes())
        .map(|bracket| (bracket + 1, label(&text[..bracket])))
        .filter(move |(at, label)| {
            label.is_some() || text[*at..].trim_start().starts_with(item_starts)
        })
        .take(MOST_OPENINGS)
        .filter(|(at, _)| !is_in_an_items_comment(&text[..*at]))
}

/// As in `[1, 0, 2],  # not moves = [`.
fn is_in_an_items_comment(before: &str) -> bool {
    let near = &before.as_bytes()[before.len().saturating_sub(TELLING_BYTES)..];
    let line = &near[memchr::memrchr(b'\n', near).map_or(0, |at| at + 1)..];
    line.trim_ascii_start().starts_with(b"[") && line.contains(&b'#')
}

pub fn has_a_label(text: Passage) -> bool {
    regex!(r#"moves[*`} ]*(?:=|" *:)[ \n]*\["#).is_match(text.text)
}

/// The last list that is no position, no code, and not just the words of the format. Without a label,
/// it needs the `fewest_items`.
pub fn last(text: Passage<'_>, fewest_items: usize) -> Option<BracketList<'_>> {
    let is_a_block = |&(at, label): &(usize, Option<Label>)| {
        let inside = start_of(&text.text[at..], TELLING_BYTES);
        match entries(inside).next() {
            // An empty list takes the answer back, unless code goes on to fill it.
            None => {
                label.is_some() && !inside.split("```").next().is_some_and(|it| it.contains('('))
            }
            Some(first) if label.is_some() => {
                // As in `Answer: [1, 0, 2] [2, 0, 1]`, where the brackets are those of one move.
                let is_the_first_row = regex!(r"\A[0-9, ]*\][,\n ]*\[").is_match(inside);
                values_in(first) > 0 && !is_the_first_row
            }
            Some(first) => {
                // Strings with one value each are the pegs' names, or the disks on a peg.
                let is_a_string = !first.starts_with(['[', '(', '{']);
                let may_be_moves = match entries(inside).nth(1) {
                    Some(_) => values_in(first) > usize::from(is_a_string),
                    None => fewest_items == 1 && as_a_move(first).is_some(),
                };
                may_be_moves && !is_a_position(inside)
            }
        }
    };
    let (at, label) = openings(text.text).find(is_a_block)?;
    let rest = text.split_at(at).1;
    let end =
        pieces(rest.text).find(|it| it.as_str() == "]").map_or(rest.text.len(), |it| it.end());
    let (inside, after) = rest.split_at(end);
    Some(BracketList { inside, after, label })
}

impl<'a> BracketList<'a> {
    /// As a block of the `text` that it was found in.
    pub(super) fn block(self, text: Passage<'a>) -> Result<Block<'a>, Unreadable> {
        let BracketList { inside, after, label } = self;
        let length = entries(inside.text).count();
        if length == 0 {
            return Err(Unreadable::EmptyList(inside.line));
        }
        Ok(Block {
            text: inside,
            form: Form::Brackets { counts_pegs_from_zero: label == Some(Label::Moves) },
            length,
            standing: if label.is_some() { Standing::Labelled } else { Standing::Unlabelled },
            before: text.split_at(text.text.len() - inside.text.len() - after.text.len() - 1).0,
            after,
        })
    }
}

/// Whether a list gives the disks on each peg.
fn is_a_position(inside: &str) -> bool {
    let stacks = Vec::from_iter(entries(inside));
    let is_empty = |it: &&str| it.starts_with('[') && it[1..].trim_start() == "]";
    if stacks.iter().any(is_empty) {
        return true;
    }
    let Some(stacks) = stacks.into_iter().map(values).collect::<Option<Vec<_>>>() else {
        return false;
    };
    // Moves come back to their pegs, but no disk stands twice in `[[3, 2], [1], [0]]`.
    let disks = Vec::from_iter(stacks.concat().into_iter().filter(|&it| it != "0"));
    let has_each_disk_once = by_frequency(&disks).len() == disks.len();
    // As in `[[1, 1, 1], [0, 0, 0], [0, 0, 0]]`.
    let are_all_uniform = stacks.iter().all(|stack| stack.iter().all(|it| *it == stack[0]));
    stacks.len() >= FEWEST_PEGS && (has_each_disk_once || are_all_uniform)
}

/// A list's comments, items and other words, and the brackets that close it and later ones. A `\n`
/// is a line break in a reply that is still a JSON string.
pub fn pieces(inside: &str) -> impl Iterator<Item = regex::Match<'_>> {
    let piece = regex!(
        r#"(?x)
        (?:\#|//).* | \\n                       # a comment, or a line break
        | [\[(] [^\[\]()\#]* [\])]?             # values in brackets
        | \{ (?: [^{}] | \{[^{}]*\} )* \}?      # an object, which may hold others
        | "[^"\[\]\n]*" | '[^'\[\]\n]*'          # a string
        | \] | [^\ \t\n,\[\]]+"#
    );
    piece.find_iter(inside)
}

pub fn is_no_item(piece: &str) -> bool {
    piece.starts_with(['#', '/', '\\'])
}

/// What stands in a list, without its comments.
fn entries(inside: &str) -> impl Iterator<Item = &str> {
    pieces(inside).map(|it| it.as_str()).take_while(|&it| it != "]").filter(|it| !is_no_item(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_list_of_moves_is_found_among_other_brackets() {
        for (text, expected) in [
            ("moves = [[1, 0, 1]] or <b>[[1, 0, 2]]</b>", Some("[1, 0, 2]]")),
            ("[('A', 'C')], so [[], [], [1]]", Some("('A', 'C')]")),
            (
                "[[1, 0, 2]] from [[3, 2, 1], [], []] to [[0, 0], [3, 2], [1, 0]]",
                Some("[1, 0, 2]]"),
            ),
            ("[[1, 0, 2]] as in moves = [[disk, from, to]]", Some("[1, 0, 2]]")),
            ("[\n[1, 0, 2], # not [[1, 0, 1]]\n]", Some("\n[1, 0, 2], # not [[1, 0, 1]]\n]")),
            ("return [[1, a, c]]", None),
            ("[1, 0, 2]", None),
        ] {
            let found = last(Passage { text, line: 1 }, 1);
            assert_eq!(found.map(|it| it.inside.text), expected, "{text}");
        }
    }
}
