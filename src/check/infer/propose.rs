//! The wordings that a sample may have: two names, a link between them, and what leads up to them.

use std::cmp::Reverse;
use std::ops::Range;

use crate::check::lexicon::{Sense, Token, is_backward, label};
use crate::check::pattern::Wording;
use crate::check::vocabulary::Vocabulary;
use crate::write::Field;

/// In tokens: the most that a wording has before, between or after its pegs.
const REACH: usize = 32;
/// Only so many of the commonest wordings are worth a trial.
const MOST_PROPOSALS: usize = 12;

pub(super) struct Proposal {
    /// Every number in it is a [`Field::Step`], until the sample shows what it is.
    pub wording: Wording,
    /// For each slot, what the words around it call it.
    pub labels: Vec<Option<Field>>,
    /// How many pairs it was made from. A short wording also matches lines that have a longer one.
    pub support: usize,
    /// Whether an arrow or a word gives the direction.
    pub is_directed: bool,
    /// Whether it speaks of more than one move, as a total or a call does.
    pub is_summary: bool,
    pub is_foreign: bool,
}

/// Two tokens of a line that name pegs.
#[derive(Clone, Copy)]
struct Pair<'a> {
    line: &'a [Token<'a>],
    first: usize,
    second: usize,
}

impl Pair<'_> {
    fn lead(&self) -> Range<usize> {
        self.first.saturating_sub(REACH)..self.first
    }

    fn masks(&self, part: Range<usize>) -> Vec<u128> {
        self.line[part].iter().map(Token::masked).collect()
    }

    fn offset(&self) -> u32 {
        self.line[self.first].start
    }

    fn is_summary(&self, part: Range<usize>, names: &Vocabulary) -> bool {
        part.into_iter().any(|at| match self.line[at].sense {
            Sense::Summary | Sense::Via => names.find(self.line[at].text).is_none(),
            Sense::Pieces => {
                at > 0 && self.line[at - 1].value() > 1 && label(self.line, at - 1).is_none()
            }
            _ => false,
        })
    }
}

/// The words that take turns in one place of some wording, as names do.
pub(super) fn varying<'a>(tokens: &[Token<'a>]) -> Vec<&'a [u8]> {
    let mask = |at: Option<usize>| {
        // What follows a prompt stands where a line's first word does.
        let token =
            at.and_then(|at| tokens.get(at)).filter(|token| !matches!(token.text, b"?" | b":"));
        token.map_or(b'\n'.into(), Token::masked)
    };
    let mut words = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].can_name()));
    words.sort_unstable_by_key(|&at| tokens[at].text);
    // Even two disks take each name twice.
    let uses = words.chunk_by(|&a, &b| tokens[a].text == tokens[b].text);
    let words = uses.filter(|uses| uses.len() > 1).flatten().copied();
    let mut placed = Vec::from_iter(
        words.map(|at| (mask(at.checked_sub(1)), mask(Some(at + 1)), tokens[at].text)),
    );
    placed.sort_unstable();
    let places = placed.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
    // A word that nearly always has its place to itself is wording.
    let taking_turns = places.flat_map(|place| {
        place
            .chunk_by(|a, b| a.2 == b.2)
            .flat_map(|run| &run[..run.len().min(place.len() - run.len())])
    });
    taking_turns.map(|word| word.2).collect()
}

pub(super) fn proposals(text: &[u8], tokens: &[Token], names: &Vocabulary) -> Vec<Proposal> {
    let mut linked = Vec::new();
    for line in tokens.split(|token| token.sense == Sense::LineBreak) {
        let is_peg = |&at: &usize| names.find(line[at].text).is_some() && label(line, at).is_none();
        let pegs = Vec::from_iter((0..line.len()).filter(is_peg));
        // In `d1 peg3` the two numbers count different things.
        let kind = |at: usize| {
            let is_prefix = |word: &&Token| {
                word.text.is_ascii()
                    && word.span().end == line[at].span().start
                    && matches!(word.sense, Sense::Foreign | Sense::Peg)
            };
            line[..at]
                .last()
                .filter(is_prefix)
                .filter(|_| line[at].sense == Sense::Number)
                .map(Token::masked)
        };
        for (index, &first) in pegs.iter().enumerate() {
            // A disk's number or a word such as the Spanish `a` can pass for a peg in between.
            for &second in pegs[index + 1..].iter().take(2).filter(|&&at| at <= first + REACH) {
                let pair = Pair { line, first, second };
                let skips_a_name = line[first + 1..second]
                    .iter()
                    .any(|token| is_name(token, names) && token.text != b"a");
                linked.extend(
                    (kind(first) == kind(second) && !skips_a_name)
                        .then(|| (pair.masks(first + 1..second), pair)),
                );
            }
        }
    }
    linked.sort_by(|a, b| a.0.cmp(&b.0));
    let groups = linked.chunk_by(|a, b| a.0 == b.0);
    let mut all = Vec::from_iter(
        groups.flat_map(|group| by_lead(group.iter().map(|it| it.1).collect(), names)),
    );
    all.retain(|pairs| names.is_ordered || pairs.len() > 1);
    let is_directed = |one: &Pair| is_backward(&[], &one.line[one.first + 1..one.second]).is_some();
    all.sort_by_cached_key(|pairs| Reverse((pairs.len(), is_directed(&pairs[0]))));
    let shared = all.iter().take(MOST_PROPOSALS).map(|pairs| shared_wording(text, pairs, names));
    shared.chain(keyed(text, tokens)).collect()
}

fn is_name(token: &Token, names: &Vocabulary) -> bool {
    token.is_word()
        && !matches!(token.text, b"from" | b"to")
        && names.spellings.iter().any(|name| name == token.text)
}

/// Records with a key for each end of a move, whatever other keys stand between them.
fn keyed(text: &[u8], tokens: &[Token]) -> Option<Proposal> {
    let key = |sense, field| {
        let keys = tokens.iter().filter(|token| token.sense == sense).filter_map(|token| {
            let sign =
                text[token.span().end..].iter().take(2).position(|byte| b":=".contains(byte))?;
            Some((&text[token.span().start..=token.span().end + sign], token.start, field))
        });
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_key(|key| key.0);
        keys.chunk_by(|a, b| a.0 == b.0)
            .max_by_key(|run| run.len())
            .filter(|run| run.len() > 2)
            .map(|run| run[0])
    };
    let mut keys = vec![key(Sense::From, Field::From)?, key(Sense::To, Field::To)?];
    keys.extend(key(Sense::Disk, Field::Disk));
    keys.sort_by_key(|key| key.1);
    let slots =
        keys.iter().flat_map(|key| [(Vec::new(), Field::Any), (key.0.to_vec(), key.2)]).skip(1);
    let wording = Wording { slots: slots.collect(), tail: Vec::new() };
    Some(Proposal {
        wording,
        labels: Vec::new(),
        support: tokens.len(),
        is_directed: true,
        is_summary: false,
        is_foreign: false,
    })
}

/// Divides the pairs of one link among the leads that recur, and the rest.
fn by_lead<'a>(pairs: Vec<Pair<'a>>, names: &Vocabulary) -> Vec<Vec<Pair<'a>>> {
    let lines = pairs.chunk_by(|a, b| std::ptr::eq(a.line, b.line)).count();
    let mut sorted = pairs.clone();
    sorted.sort_by_cached_key(|pair| pair.masks(pair.lead()));
    let (mut parts, mut rest) = (Vec::new(), Vec::new());
    for run in sorted.chunk_by(|a, b| a.masks(a.lead()) == b.masks(b.lead())) {
        if run.len() * 3 >= lines && (run.len() > 1 || lines <= 3) {
            parts.push(run.to_vec());
        }
        rest.extend(run.iter().filter(|pair| {
            (run.len() * 3 < lines || run.len() == 1 && lines > 1)
                && !pair.is_summary(pair.lead(), names)
        }));
    }
    if pairs.len() >= 2 * lines {
        rest = pairs;
    } else if let Some(main) =
        parts.iter().filter(|part| part.len() > 1).max_by_key(|part| part.len())
    {
        // Beside a wording that recurs, lines before the first move and after the last are titles.
        rest.retain(|pair| {
            (main[0].offset()..main[main.len() - 1].offset()).contains(&pair.offset())
        });
    }
    rest.sort_by_key(Pair::offset);
    parts.extend((!rest.is_empty()).then_some(rest));
    parts
}

/// The wording of one pair, as far to either side as the others share it.
fn shared_wording(text: &[u8], pairs: &[Pair], names: &Vocabulary) -> Proposal {
    let model @ Pair { line, first, second } = pairs[pairs.len() / 2];
    let is_shared = |&at: &usize| {
        let has = |pair: &&Pair| {
            (pair.first + at)
                .checked_sub(first)
                .and_then(|at| pair.line.get(at))
                .is_some_and(|token| token.masked() == line[at].masked())
        };
        !is_name(&line[at], names)
            && pairs.iter().filter(has).count() >= pairs.len() - pairs.len() / REACH
    };
    let start = model.lead().rev().take_while(is_shared).last().unwrap_or(first);
    let start = (start..first)
        .find(|&at| line[at].is_word() || line[at].sense == Sense::Number)
        .unwrap_or(first);
    let after = (second + 1..line.len().min(second + REACH)).take_while(is_shared);
    // Later numbers are mostly a position, unless they are labelled or the columns of a row.
    let is_row = line[first + 1..second].iter().all(|token| token.sense == Sense::Mark);
    let numbers = after.filter(|&at| line[at].sense == Sense::Number).enumerate();
    let kept = numbers.filter(|&(index, at)| index == 0 || is_row || label(line, at).is_some());
    let end = kept.last().map_or(second, |(_, at)| at);

    let backward = is_backward(&line[start..first], &line[first + 1..second]);
    let (mut wording, mut labels, mut done) =
        (Wording::default(), Vec::new(), line[start].span().start);
    for at in
        (start..=end).filter(|&at| at == first || at == second || line[at].sense == Sense::Number)
    {
        wording.tail.extend(&text[done..line[at].span().start]);
        wording.push(match at == first || at == second {
            true if (at == first) == (backward == Some(true)) => Field::To,
            true => Field::From,
            false => Field::Step,
        });
        // The items of `[1, 0, 2]` are the disk and two pegs.
        let opens_a_triple = at > 0
            && line[at - 1].text.ends_with(b"[")
            && at + 4 == second
            && line[at + 1].text == b",";
        labels.push(label(line, at).or(opens_a_triple.then_some(Field::Disk)));
        done = line[at].span().end;
    }
    let around = model.lead().start..line.len().min(second + 3);
    // The letter of `T1` only introduces its number.
    let introduces = |at: usize| line[at].text.len() == 1 && [first, second].contains(&(at + 1));
    let is_foreign = |at: usize| {
        line[at].sense == Sense::Foreign && names.find(line[at].text).is_none() && !introduces(at)
    };
    Proposal {
        wording,
        labels,
        support: pairs.len(),
        is_directed: backward.is_some(),
        is_summary: model
            .is_summary(if pairs.len() > 2 { start..around.end } else { around.clone() }, names),
        is_foreign: around.into_iter().any(is_foreign),
    }
}
