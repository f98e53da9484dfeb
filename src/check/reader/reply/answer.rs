//! The part of a reply that is its answer: after the thinking, and inside the last `<answer>`.

use memchr::memmem::{find, find_iter, rfind};

use crate::check::input::{Passage, first_line};
use crate::check::text::{Sense, Sentence, Token, cleaned};

const ENDS_OF_THINKING: [&[u8]; 2] = [b"</think>", b"assistantfinal"];
const OPENING_TAG: &[u8] = b"<answer>";
const CLOSING_TAG: &[u8] = b"</answer>";

pub fn after_the_thinking(text: Passage) -> Passage {
    let ends = ENDS_OF_THINKING.iter().filter_map(|end| Some(rfind(text.bytes, end)? + end.len()));
    text.after(ends.max().unwrap_or(0))
}

/// The line on which thinking begins that never ends. A tag within a line is only a mention.
pub fn endless_thinking(text: Passage) -> Option<u64> {
    let rest = after_the_thinking(text);
    let opens_a_line = |&at: &usize| matches!(rest.bytes[..at].last(), None | Some(b'\n' | b'\r'));
    let is_an_analysis = rest
        .bytes
        .strip_prefix(b"analysis")
        .is_some_and(|it| it.first().is_some_and(u8::is_ascii_uppercase));
    let start =
        find_iter(rest.bytes, b"<think>").find(opens_a_line).or(is_an_analysis.then_some(0))?;
    Some(rest.after(start).line)
}

/// Tags with nothing in them are a mention, and so is an open one with no move after it.
pub fn inside_the_last_tags(text: Passage) -> Passage {
    let mut end = text.bytes.len();
    while let Some(at) = rfind(&text.bytes[..end], OPENING_TAG) {
        let inside = &text.bytes[at + OPENING_TAG.len()..end];
        let length = match find(inside, CLOSING_TAG) {
            Some(length) => Some(length).filter(|&it| !inside[..it].trim_ascii().is_empty()),
            None => has_a_move(inside).then_some(inside.len()),
        };
        if let Some(length) = length {
            return text.after(at + OPENING_TAG.len()).up_to(length);
        }
        end = at;
    }
    text
}

fn has_a_move(bytes: &[u8]) -> bool {
    Passage { bytes, line: 1 }.lines().any(|(_, line)| {
        let line = cleaned(line);
        let sentence = Sentence::new(&line);
        let is_a_value = |it: &Token| it.is_any(&[Sense::Letter, Sense::Number]);
        !sentence.mentions(|it| is_a_value(it) || it.is_a_usual_name()).is_empty()
            || sentence.tokens.iter().filter(|it| is_a_value(it)).count() >= 2
    })
}

/// Whether this is a table or JSON Lines with a reply in each row, which only a batch can judge.
pub fn holds_several_replies(text: Passage) -> bool {
    let mut rows = text.lines().filter(|(_, line)| {
        let after_an_id = &line[line.iter().take_while(|it| it.is_ascii_digit()).count()..];
        let is_a_row = line.starts_with(b"{\"")
            || after_an_id.len() < line.len() && matches!(after_an_id.first(), Some(b',' | b'\t'));
        let markers: [&[u8]; 4] = [OPENING_TAG, b"moves = [[", b"moves=[[", br"\n"];
        is_a_row && markers.iter().any(|marker| find(first_line(line).0, marker).is_some())
    });
    rows.nth(1).is_some()
}
