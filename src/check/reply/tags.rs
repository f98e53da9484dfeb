//! The part of a reply that is its answer: after the thinking, and inside the last `<answer>`.

use regex::regex;

use super::prose::values_in;
use crate::check::input::Passage;
use crate::check::model::Unreadable;

const OPENING_TAG: &str = "<answer>";

pub fn answer(reply: Passage) -> Result<Passage, Unreadable> {
    let last_end = regex!("</think>|assistantfinal").find_iter(reply.text).last();
    let rest = reply.split_at(last_end.map_or(0, |it| it.end())).1;
    // A tag within a line is only a mention.
    if let Some(thinking) = regex!(r"(?m)^<think>|\Aanalysis[A-Z]").find(rest.text) {
        return Err(Unreadable::StillThinking(rest.split_at(thinking.start()).1.line));
    }
    let mut end = rest.text.len();
    for at in memchr::memmem::rfind_iter(rest.text.as_bytes(), OPENING_TAG) {
        let inside = &rest.text[at + OPENING_TAG.len()..end];
        // Tags with nothing in them are a mention, and so is an open one with no move after it.
        let answer = match inside.split_once("</answer>") {
            Some((closed, _)) => Some(closed).filter(|it| !it.trim().is_empty()),
            None => Some(inside).filter(|it| it.lines().any(|line| values_in(line) >= 2)),
        };
        if let Some(text) = answer {
            return Ok(Passage { text, line: rest.split_at(at).1.line });
        }
        end = at;
    }
    Ok(rest)
}

/// Whether this is a table or JSON Lines with a reply in each row, which only a batch can judge.
pub fn holds_several_replies(text: Passage) -> bool {
    let row = regex!(r#"(?m)^(?:\{"|[0-9]+[,\t]).*(?:<answer>|moves ?= ?\[\[|\\n)"#);
    row.find_iter(text.text).nth(1).is_some()
}

/// Whether a text has a reply's tags in it.
pub fn has_any(text: Passage) -> bool {
    regex!(r"<think>|</think>|<answer>|assistantfinal|\Aanalysis[A-Z]").is_match(text.text)
}
