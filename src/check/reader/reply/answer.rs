//! The part of a reply that is its answer: after the thinking, and inside the last `<answer>`.

use regex::regex;

use crate::check::input::Passage;
use crate::check::text::{Sense, Sentence, Token, tokens};

pub fn of(reply: Passage) -> Passage {
    let rest = after_the_thinking(reply);
    let mut end = rest.text.len();
    for (at, tag) in rest.text.rmatch_indices("<answer>") {
        let inside = &rest.text[at + tag.len()..end];
        // Tags with nothing in them are a mention, and so is an open one with no move after it.
        let answer = match inside.split_once("</answer>") {
            Some((closed, _)) => Some(closed).filter(|it| !it.trim().is_empty()),
            None => Some(inside).filter(|it| it.lines().any(has_a_move)),
        };
        if let Some(text) = answer {
            return Passage { text, line: rest.split_at(at).1.line };
        }
        end = at;
    }
    rest
}

fn has_a_move(line: &str) -> bool {
    has_two_values(line) || !Sentence::new(line).moves(|it| it.is_a_usual_name()).is_empty()
}

pub fn has_two_values(text: &str) -> bool {
    let is_a_value = |it: &&Token| it.is_any(&[Sense::Number, Sense::Letter]) && it.text != "n";
    tokens(text).iter().filter(is_a_value).count() >= 2
}

fn after_the_thinking(reply: Passage) -> Passage {
    let last_end = regex!("</think>|assistantfinal").find_iter(reply.text).last();
    reply.split_at(last_end.map_or(0, |it| it.end())).1
}

/// The line on which thinking begins that never ends. A tag within a line is only a mention.
pub fn endless_thinking(reply: Passage) -> Option<u64> {
    let rest = after_the_thinking(reply);
    let start = regex!(r"(?m)^<think>|\Aanalysis[A-Z]").find(rest.text)?.start();
    Some(rest.split_at(start).1.line)
}

/// Whether this is a table or JSON Lines with a reply in each row, which only a batch can judge.
pub fn holds_several_replies(text: Passage) -> bool {
    let row = regex!(r#"(?m)^(?:\{"|[0-9]+[,\t]).*(?:<answer>|moves ?= ?\[\[|\\n)"#);
    row.find_iter(text.text).nth(1).is_some()
}

/// Whether a text has a reply's tags in it.
pub fn has_tags(text: Passage) -> bool {
    regex!(r"<think>|</think>|<answer>|assistantfinal|\Aanalysis[A-Z]").is_match(text.text)
}
