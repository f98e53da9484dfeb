//! A model's reply, cut into blocks by their shape. Only the last block is handed on, and the later
//! stages never learn that it came from a reply.
//!
//! Whether a block can be read plays no part in choosing it. Otherwise right working would stand in
//! for a wrong answer in a form that we do not know.

mod after;
pub mod brackets;
pub mod item;
pub mod prose;
mod stretch;
mod tags;

use self::brackets::BracketList;
use self::prose::{Prose, ProseLine};
use super::input::Passage;
use super::model::{Settings, Unreadable};

/// An explanation may repeat so many moves, even of the three for two disks.
const MOST_IN_ANY_LEGEND: usize = 2;
/// A legend repeats up to so many moves of a long list, such as its first three and its last three.
const MOST_IN_A_LEGEND: usize = 6;
/// Prose has single items in brackets, so those are a list only in a reply that has no other block.
const FEWEST_ITEMS: usize = 2;
/// In bytes: a file that is longer, and has no reply's tags or label, is a program's output.
const LONGEST_PROSE: usize = 512 << 10;

pub struct Block<'a> {
    pub text: Passage<'a>,
    pub form: Form<'a>,
    /// Its items, or its lines with a move.
    length: usize,
    standing: Standing,
    before: Passage<'a>,
    after: Passage<'a>,
}

pub enum Form<'a> {
    /// Its text runs from its first item through its closing bracket, if it has one.
    Brackets { counts_pegs_from_zero: bool },
    /// Sentences that are numbered or have headings, with the lines between them.
    Steps(Vec<ProseLine<'a>>),
    /// A table with its header, or lines that look alike.
    Lines { are_sentences: bool },
}

/// How sure it is that a block is a whole answer.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// The reply calls it the answer.
    Labelled,
    Unlabelled,
    /// Only a remark parts it from lines like its own, or its numbers do not start at 1.
    MayGoOn,
}

/// The last block of a reply. One that has none is a block as a whole.
pub fn last_block<'a>(reply: Passage<'a>, settings: &Settings) -> Result<Block<'a>, Unreadable> {
    let text = tags::answer(reply)?;
    let Some(last) = last_in(text, settings) else {
        let lines = || Block::whole(text);
        return brackets::last(text, 1).map_or_else(|| Ok(lines()), |it| it.block(text));
    };
    let last = last?;
    let may_be_a_legend = last.standing != Standing::Labelled
        && last.length <= MOST_IN_A_LEGEND
        && matches!(last.form, Form::Steps(_) | Form::Lines { are_sentences: true });
    if may_be_a_legend
        && let Some(Ok(earlier)) = last_in(last.before, settings)
        && last.length <= earlier.most_in_a_legend()
        && last.length < earlier.length
    {
        let after = text.split_at(last.before.text.len() - earlier.after.text.len()).1;
        return Ok(Block { after, ..earlier });
    }
    Ok(last)
}

fn last_in<'a>(text: Passage<'a>, settings: &Settings) -> Option<Result<Block<'a>, Unreadable>> {
    // With a template, the caller has said which lines are moves.
    let list = settings.templates.is_empty().then(|| brackets::last(text, FEWEST_ITEMS)).flatten();
    let later_text = list.as_ref().map_or(text, |it| it.after);
    let Some(lines) = stretch::last(&mut Prose::backwards(later_text, settings)) else {
        return list.map(|it| it.block(text));
    };
    let before = text.split_at(text.text.len() - later_text.text.len() + lines.before.text.len()).0;
    Some(Ok(Block { before, ..lines }))
}

/// Whether a file has the tags or the label that only a reply has.
pub fn is_marked_as_one(text: Passage, settings: &Settings) -> bool {
    tags::has_any(text) || settings.templates.is_empty() && brackets::has_a_label(text)
}

/// Whether a file ends with a list in brackets or with steps, which the wording of its lines does
/// not read. A program's output has neither.
pub fn ends_like_one(text: Passage, settings: &Settings, reads: impl Fn(&str) -> bool) -> bool {
    if let Some(BracketList { inside, .. }) = brackets::last(text, FEWEST_ITEMS) {
        // Its first item may stand on the line after its bracket.
        let mut first_lines = text.split_before_line(inside.line).1.lines().take(2);
        return !first_lines.any(|(_, line)| reads(line));
    }
    let is_an_unread_step = |line: &str| prose::may_be_a_step(line, settings) && !reads(line);
    text.text.len() <= LONGEST_PROSE
        && text.lines().any(|(_, line)| is_an_unread_step(line))
        && matches!(last_in(text, settings), Some(Ok(Block { form: Form::Steps(_), .. })))
}

pub use self::tags::{has_any as has_tags, holds_several_replies};

impl<'a> Block<'a> {
    fn whole(text: Passage<'a>) -> Block<'a> {
        Block {
            text,
            form: Form::Lines { are_sentences: false },
            length: 0,
            standing: Standing::Unlabelled,
            before: text.split_at(0).0,
            after: text.split_at(text.text.len()).1,
        }
    }

    fn most_in_a_legend(&self) -> usize {
        (self.length / 2).clamp(MOST_IN_ANY_LEGEND, MOST_IN_A_LEGEND)
    }
}
