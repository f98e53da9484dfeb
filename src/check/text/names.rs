//! What a list calls its pegs, and which peg each name stands for.

use std::cmp::Reverse;

use super::lexicon::ROWS;
use super::lexicon::Sense::{From, GoalPeg, SparePeg, StartPeg, To};
use super::token::tokens;
use crate::check::model::Settings;
use crate::puzzle::{Names, Peg, is_the_same_name};
use crate::text::fold;

/// So many uses show the names of any board. Counting more would only take time.
const MOST_USES: usize = 1024;

#[derive(Clone, Debug)]
pub struct PegNames {
    /// From left to right.
    pub names: Names,
    /// Whether the names show which peg is which. If not, they stand as the list first uses them.
    pub is_ordered: bool,
    /// Whether they are neither given nor one of the usual rows.
    pub are_its_own: bool,
    /// Whether numbered pegs could as well count from 0 as from 1.
    pub is_ambiguous: bool,
    /// The order in which to look for them, since one may be the start of another.
    pub longest_first: Vec<String>,
}

/// Names of one list are spelt alike, so only one that is spelt so can be a slip for them.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Number,
    Letter,
    Word,
}

impl Spelling {
    pub fn of(name: &str) -> Spelling {
        let digits = name.strip_prefix('-').unwrap_or(name);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            Spelling::Number
        } else if name.chars().count() == 1 {
            Spelling::Letter
        } else {
            Spelling::Word
        }
    }
}

impl PegNames {
    pub fn in_order(names: Names) -> PegNames {
        let mut longest_first = Vec::from_iter(names.pegs().map(|peg| names[peg].to_owned()));
        longest_first.sort_by_key(|name| Reverse(name.len()));
        PegNames { names, is_ordered: true, are_its_own: false, is_ambiguous: false, longest_first }
    }

    pub fn given(settings: &Settings) -> Option<PegNames> {
        let names = settings.given_names()?.to_string();
        settings.board().names(&fold(&names)).ok().map(PegNames::in_order)
    }

    /// The names that were given, or else those that the `used` ones belong to.
    pub fn of<'a>(used: impl Iterator<Item = &'a str>, settings: &Settings) -> Option<PegNames> {
        if settings.given_names().is_some() {
            return PegNames::given(settings);
        }
        // A move that names no source has an empty name for it.
        let used = Vec::from_iter(used.filter(|it| !it.is_empty()).take(MOST_USES));
        let pegs = settings.board().pegs().len();
        let uses = |names: &[&str]| count_among(&used, names);
        let mut own = Vec::from_iter(by_frequency(used.iter().copied()).into_iter().take(pegs));
        own.sort_by_key(|name| used.iter().position(|it| it == name));
        // One use in six may be a slip, which is one in a list for two disks.
        let has_own_names = own.len() > 1 && uses(&own) * 6 >= used.len() * 5;

        let ends = [&settings.start_name, &settings.goal_name].into_iter().flatten();
        let ends = Vec::from_iter(ends.filter_map(|name| Some(tokens(name).last()?.text)));
        let rows = usual_rows(used.first()?, pegs);
        let rows = rows.iter().map(|row| Vec::from_iter(row.split_whitespace().take(pegs)));
        let row = rows
            .filter(|row| row.len() == pegs && uses(row) > 0)
            .max_by_key(|row| (count_among(&ends, row), uses(row), row[0] == used[0]))
            .unwrap_or_default();
        // Between the usual numbers, or the ends that were given, another name is a wrong peg.
        let is_numbered = row.first().is_some_and(|it| Spelling::of(it) == Spelling::Number);
        let is_fixed = count_among(&ends, &row) > 0
            || is_numbered && uses(&row[..1]) > 0 && uses(&row[pegs - 1..]) > 0;
        if !is_fixed && has_own_names && uses(&own) > uses(&row) {
            return PegNames::own(&own, settings);
        }
        let is_ambiguous = is_numbered
            && uses(&["0", &pegs.to_string()]) == 0
            && settings.task.start.tower_peg().is_none();
        let names = PegNames::in_order(settings.board().names(&row.join(",")).ok()?);
        (is_fixed || uses(&row) * 3 >= used.len()).then_some(PegNames { is_ambiguous, ..names })
    }

    /// Two names that show their places settle the third.
    fn own(names: &[&str], settings: &Settings) -> Option<PegNames> {
        let pegs = settings.board().pegs().len();
        let places = places(names, pegs);
        let only_name_at = |peg| {
            let mut there = names.iter().zip(&places).filter(|(_, place)| **place == Some(peg));
            let (name, _) = there.next()?;
            there.next().is_none().then_some(*name)
        };
        let mut row = Vec::from_iter((0..pegs).map(only_name_at));
        let is_ordered = row.iter().flatten().count() >= 2;
        if !is_ordered {
            row.fill(None);
        }
        let others =
            names.iter().filter(|name| !row.contains(&Some(name))).map(|it| it.to_string());
        // A peg that the list never uses still needs a name.
        let mut others = others.chain((1..).map(|n| format!("unused{n}")));
        let row = row.iter().filter_map(|name| name.map(String::from).or_else(|| others.next()));
        let names = settings.board().names(&Vec::from_iter(row).join(",")).ok()?;
        Some(PegNames { is_ordered, are_its_own: true, ..PegNames::in_order(names) })
    }

    pub fn find(&self, name: &str) -> Option<Peg> {
        self.names.find(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn spelling(&self) -> Spelling {
        Spelling::of(&self.names[Peg::A])
    }
}

fn count_among(used: &[&str], names: &[&str]) -> usize {
    used.iter().filter(|used| names.iter().any(|name| is_the_same_name(name, used))).count()
}

/// The rows of names that a list may have which begins with this one. The likeliest is the last.
fn usual_rows(first: &str, pegs: usize) -> Vec<String> {
    let numbers = |start: usize| (start..start + pegs).map(|it| format!("{it} ")).collect();
    let letters = |start: u8| (start..).take(pegs).flat_map(|it| [char::from(it), ' ']).collect();
    let rows = ROWS.split(',').map(String::from).chain([b'Z' + 1 - pegs as u8, b'A'].map(letters));
    match Spelling::of(first) {
        Spelling::Number => vec![numbers(0), numbers(1)],
        _ if first.starts_with(char::is_lowercase) => rows.map(|it| it.to_lowercase()).collect(),
        _ => rows.collect(),
    }
}

/// Each name's place from the left, as far as its spelling or its meaning shows.
fn places(names: &[&str], pegs: usize) -> Vec<Option<usize>> {
    let mut sorted = names.to_vec();
    sorted.sort_unstable_by_key(|name| (name.len(), *name));
    let are_numbers = names.iter().all(|name| name.starts_with(|it: char| it.is_ascii_digit()));
    if names.len() == pegs && (are_numbers || sorted.is_sorted_by(|one, next| leads_to(one, next)))
    {
        return names.iter().map(|name| sorted.iter().position(|it| it == name)).collect();
    }
    let roles = [(StartPeg, 0), (SparePeg, 1), (GoalPeg, pegs - 1), (From, 0), (To, pegs - 1)];
    let by_meaning = |name: &&str| {
        let words = tokens(name);
        roles.iter().find(|(role, _)| words.iter().any(|it| it.is(*role))).map(|it| it.1)
    };
    names.iter().map(by_meaning).collect()
}

/// Whether the `next` name counts on from this one: P and Q, p1 and p2, or a and aa.
fn leads_to(name: &str, next: &str) -> bool {
    let changes = Vec::from_iter(name.bytes().zip(next.bytes()).filter(|(old, new)| old != new));
    match changes[..] {
        [(old, new)] => name.len() == next.len() && old.is_ascii() && old + 1 == new,
        _ => changes.is_empty(),
    }
}

/// Each different item: the commonest first, and of equals the earliest.
pub fn by_frequency<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(item, _)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Checker;

    #[test]
    fn rows_meanings_initials_and_spellings_give_the_order() {
        let settings = Checker::tower(Peg::A, Peg::C).settings;
        for (used, expected) in [
            ("a c", "a,b,c"),
            ("1 2", "1,2,3"),
            ("0 2 0 1", "0,1,2"),
            ("1 4 1 3 4 3", "1,2,3"),
            ("A B A D B C", "A,B,C"),
            ("A T A C T C", "A,T,C?"),
            ("丙 甲", "甲,乙,丙"),
            ("target spare source", "source,spare,target"),
            ("D T S", "S,T,D"),
            ("K J I", "I,J,K"),
            ("p2 p1 p3", "p1,p2,p3"),
            ("source oak target", "source,oak,target"),
            ("elm ash oak", "elm,ash,oak?"),
            ("oak", "none"),
            ("oak elm ash yew fir", "none"),
        ] {
            let found = PegNames::of(used.split(' '), &settings);
            let shown =
                |it: PegNames| format!("{}{}", it.names, if it.is_ordered { "" } else { "?" });
            assert_eq!(found.map_or("none".into(), shown), expected, "{used}");
        }
    }
}
