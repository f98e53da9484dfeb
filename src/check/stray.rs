//! What a line is that holds nothing in the list's wording.

use super::lexicon::{Sense, Token, first_token, is_backward, label, tokens};
use super::pattern::{Claim, Miss, NONE, is_line_end};
use super::style::{Source, Style};
use crate::write::Field;

/// More than any line of one move has.
const MOST_TOKENS: usize = 200;

pub(super) enum Stray {
    Other,
    /// It names two pegs, and would be these moves if it were any.
    Lookalike(Vec<Claim>),
    /// Moves in the commonest words, which need no wording to vouch for them. A title can be as
    /// plain, unless it has no words at all or has a 1, as a first move does.
    Plain {
        claims: Vec<Claim>,
        may_be_title: bool,
    },
    /// A row of a table that names pegs, and does not fit its header.
    BrokenRow,
    /// Part of a move. One that is not `cut` short can also be a remark.
    Fragment {
        cut: bool,
    },
}

pub(super) fn classify(line: &[u8], style: &Style) -> Stray {
    let names = &style.names;
    let separators = |text: &[u8]| text.iter().filter(|byte| b",;|\t".contains(byte)).count();
    let is_a_row = matches!(&style.source, Source::Table(header) if separators(header).max(1) == separators(line));
    // A remark, a call or a position can have as many commas, but has a space after a word too.
    let is_prose = || {
        line.windows(3).any(|three| matches!(three, [b',' | b':' | b'a'..=b'z', b' ', b'0'..=0xFF]))
            && !line[0].is_ascii_digit()
            || line.contains(&b':')
    };
    if is_a_row && !is_prose() && names.mentions(line).next().is_some() {
        return Stray::BrokenRow;
    }
    for pattern in &style.patterns {
        match pattern.read(line, 0, names) {
            Ok(found)
                if pattern.words > usize::from(!found.pegs[0].1)
                    && is_line_end(line, found.span.end) =>
            {
                return Stray::Fragment { cut: false };
            }
            Err(Miss::RanOut(1..)) if !line.iter().all(u8::is_ascii_digit) => {
                return Stray::Fragment { cut: true };
            }
            _ => {}
        }
    }
    // Drawings, positions and calls can outnumber the moves, so they are told without tokens.
    let mut mentions = names.mentions(line);
    let Some(first) = mentions.next() else { return Stray::Other };
    if let (Some(second), Some(third)) = (mentions.next(), mentions.next())
        && first.0 != second.0
        && ![first.0, second.0].contains(&third.0)
        && line
            .get(first.1.end..second.1.start)
            .is_some_and(|link| link.iter().all(|byte| b" ,".contains(byte)))
    {
        return Stray::Other;
    }

    let all = Vec::from_iter(tokens(line, names).take(MOST_TOKENS));
    let is_article = |at: usize| {
        all[at].text == b"a"
            && all.get(at + 1).is_some_and(|next| next.sense == Sense::Disk)
            && (at == 0 || all[at - 1].sense == Sense::Filler)
    };

    let pegs = Vec::from_iter((0..all.len()).filter(|&at| {
        names.find(all[at].text).is_some() && label(&all, at).is_none() && !is_article(at)
    }));
    let has = |wanted: fn(&Token) -> bool| {
        (0..all.len()).any(|at| wanted(&all[at]) && !pegs.contains(&at) && !is_article(at))
    };
    let direction = |pair: &[usize]| is_backward(&all[..pair[0]], &all[pair[0] + 1..pair[1]]);
    let disk =
        (0..all.len()).find(|&at| label(&all, at) == Some(Field::Disk)).map(|at| all[at].value());
    let claim = |pair: &[usize]| {
        let [one, other] = [0, 1].map(|end| names.find(all[pair[end]].text).expect("it is a peg"));
        let (from, to) = if direction(pair) == Some(true) { (other, one) } else { (one, other) };
        Claim { from, to, disk: disk.filter(|_| pegs.len() < 4).unwrap_or(NONE), step: NONE }
    };
    let is_summary = has(|token| matches!(token.sense, Sense::Summary | Sense::Via))
        || line.starts_with(b"#")
        || line.starts_with(b"**") && line.ends_with(b"**")
        || line.ends_with(b":");
    let is_key = |sense| {
        all.windows(2).any(|pair| pair[0].sense == sense && pair[1].text.starts_with(b"\""))
    };
    let is_plain = !is_summary && !has(|token| token.sense == Sense::Foreign)
        || is_key(Sense::From) && is_key(Sense::To);

    let mut directed = pegs.windows(2).filter(|pair| direction(pair).is_some());
    let claims = match pegs[..] {
        [_] if is_plain && has(|token| token.sense == Sense::Arrow) => {
            return Stray::Fragment { cut: !has(|token| token.sense == Sense::Number) };
        }
        [_] if is_plain
            && disk.is_some()
            && has(|token| matches!(token.sense, Sense::From | Sense::To)) =>
        {
            return Stray::Fragment { cut: false };
        }
        [] | [_] => return Stray::Other,
        _ if names.is_numeric() => Vec::from_iter(directed.next_back().map(claim)),
        [_, _]
            if direction(&pegs).is_some()
                || !has(|token| token.sense == Sense::Number) && is_plain =>
        {
            vec![claim(&pegs)]
        }
        [_, _]
            if pegs.iter().all(|&at| names.spellings.iter().any(|name| name == all[at].text)) =>
        {
            return Stray::Lookalike(vec![claim(&pegs)]);
        }
        _ if pegs.len() % 2 == 0 && pegs.chunks(2).all(|pair| direction(pair).is_some()) => {
            pegs.chunks(2).map(claim).collect()
        }
        _ if directed.next().is_none() => return Stray::Other,
        _ if is_plain && !has(|token| token.is_word()) => return Stray::Fragment { cut: false },
        _ => return Stray::Lookalike(Vec::new()),
    };
    match claims.len() {
        0 => Stray::Other,
        _ if is_plain && !style.echoes && style.source != Source::Given => Stray::Plain {
            claims,
            may_be_title: has(|token| token.is_word()) && !has(|token| token.value() == 1),
        },
        _ => Stray::Lookalike(if is_summary { Vec::new() } else { claims }),
    }
}

/// Whether text has `...` in it.
pub(super) fn has_dots(text: &[u8]) -> bool {
    const DOTS: [&[u8]; 5] = [b"...", b". . .", "…".as_bytes(), "⋯".as_bytes(), "⋮".as_bytes()];
    memchr::memchr2_iter(b'.', 0xE2, text)
        .any(|at| DOTS.iter().any(|dots| text[at..].starts_with(dots)))
}

/// Whether text with dots says that the list goes on, as `Press any key...` does not.
pub(super) fn promises_more(mut text: &[u8]) -> bool {
    let mut is_foreign = false;
    while !text.is_empty() {
        let (length, sense) = first_token(text);
        if sense == Some(Sense::Omission) {
            return true;
        }
        (is_foreign, text) = (is_foreign || sense == Some(Sense::Foreign), &text[length..]);
    }
    !is_foreign
}
