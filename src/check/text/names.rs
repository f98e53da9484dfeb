//! What a list calls its pegs, and which peg each name stands for.

use std::cmp::Reverse;

use super::lexicon::{ROWS, Sense};
use super::token::tokens;
use crate::check::model::Settings;
use crate::puzzle::{Names, Peg};
use crate::text::fold;

/// The initials of source, left and origin.
const START_INITIALS: &str = "slo";
/// Those of destination, right, goal, end and target. A T beside another is for temporary.
const GOAL_INITIALS: &str = "drget";

#[derive(Clone, Debug)]
pub struct PegNames {
    /// From left to right.
    pub names: Names,
    /// Whether the names show which peg is which. If not, they stand as the list first uses them.
    pub is_ordered: bool,
    /// Whether numbered pegs could as well count from 0 as from 1.
    pub is_ambiguous: bool,
    /// Whether two of them touch in a move, which could be parted in another place.
    pub are_parted_by_guess: bool,
    longest_first: Vec<String>,
}

/// The names in a list's moves, in the order of their first use, each with how often it is used.
#[derive(Clone, Default)]
pub struct NameCounts<'a>(pub Vec<(&'a str, usize)>);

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

impl<'a> Extend<&'a str> for NameCounts<'a> {
    fn extend<I: IntoIterator<Item = &'a str>>(&mut self, names: I) {
        for name in names {
            match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
                Some((_, count)) => *count += 1,
                None => self.0.push((name, 1)),
            }
        }
    }
}

impl<'a> NameCounts<'a> {
    pub fn of(names: impl IntoIterator<Item = &'a str>) -> NameCounts<'a> {
        let mut counts = NameCounts::default();
        counts.extend(names);
        counts
    }

    /// How many of the uses are of these names.
    fn of_any(&self, names: &[impl AsRef<str>]) -> usize {
        let is_one = |used: &str| names.iter().any(|it| it.as_ref().eq_ignore_ascii_case(used));
        self.0.iter().filter(|(used, _)| is_one(used)).map(|(_, count)| count).sum()
    }

    fn commonest(&self, how_many: usize) -> Vec<&'a str> {
        let mut places = Vec::from_iter(0..self.0.len());
        places.sort_by_key(|&at| Reverse(self.0[at].1));
        places.truncate(how_many);
        places.sort_unstable();
        places.into_iter().map(|at| self.0[at].0).collect()
    }
}

impl PegNames {
    pub fn in_order(names: Names) -> PegNames {
        let mut longest_first = Vec::from_iter(names.pegs().map(|peg| names[peg].to_owned()));
        longest_first.sort_by_key(|name| Reverse(name.len()));
        PegNames {
            names,
            is_ordered: true,
            is_ambiguous: false,
            are_parted_by_guess: false,
            longest_first,
        }
    }

    /// The order in which to look for them, since one may be the start of another.
    pub fn longest_first(&self) -> &[String] {
        &self.longest_first
    }

    /// The names that were given, or else those that the `used` ones belong to.
    pub fn of(used: &NameCounts, settings: &Settings) -> Option<PegNames> {
        let board = settings.board();
        if let Some(given) = settings.given_names() {
            return board.names(&fold(&given.to_string())).ok().map(PegNames::in_order);
        }
        let (pegs, all) = (board.pegs().len(), used.0.iter().map(|(_, count)| count).sum());
        let own = used.commonest(pegs);
        // One use in six may be a slip, which is one in a list for two disks.
        let has_own_names = own.len() > 1 && used.of_any(&own) * 6 >= all * 5;
        let ends = named_ends(settings);
        let Some(row) = likeliest_row(used, &ends, pegs) else {
            return has_own_names.then(|| PegNames::own(own, settings))?;
        };
        // Between the usual numbers, or the ends that were given, another name is a wrong peg.
        let is_numbered = Spelling::of(&row[0]) == Spelling::Number;
        let is_fixed = ends.iter().any(|end| NameCounts::of([&**end]).of_any(&row) > 0)
            || is_numbered && used.of_any(&row[..1]) > 0 && used.of_any(&row[pegs - 1..]) > 0;
        if !is_fixed && has_own_names && used.of_any(&own) > used.of_any(&row) {
            return PegNames::own(own, settings);
        }
        let is_ambiguous = is_numbered
            && used.of_any(&["0", &pegs.to_string()]) == 0
            && settings.task.start.tower_peg().is_none();
        let names = board.names(&row.join(",")).ok()?;
        (is_fixed || used.of_any(&row) * 3 >= all)
            .then_some(PegNames { is_ambiguous, ..PegNames::in_order(names) })
    }

    /// Two names that show their places settle the third.
    fn own(names: Vec<&str>, settings: &Settings) -> Option<PegNames> {
        let pegs = settings.board().pegs().len();
        let mut places = places(&names, pegs);
        let is_alone = |place: &usize| places.iter().filter(|it| **it == Some(*place)).count() == 1;
        places = places.iter().map(|place| place.filter(is_alone)).collect();
        let is_ordered = places.iter().flatten().count() >= 2;
        let placed = names.iter().zip(places.iter().map(|place| place.filter(|_| is_ordered)));
        let unplaced = placed.clone().filter(|(_, place)| place.is_none());
        // A peg that the list never uses still needs a name.
        let mut others =
            unplaced.map(|(name, _)| name.to_string()).chain((1..).map(|n| format!("unused{n}")));
        let at = |peg| placed.clone().find(|(_, place)| *place == Some(peg));
        let row = (0..pegs)
            .filter_map(|peg| at(peg).map(|it| it.0.to_string()).or_else(|| others.next()));
        let names = settings.board().names(&Vec::from_iter(row).join(",")).ok()?;
        Some(PegNames { is_ordered, ..PegNames::in_order(names) })
    }

    pub fn all(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.pegs().map(|peg| &self.names[peg])
    }

    pub fn find(&self, name: &str) -> Option<Peg> {
        self.all().position(|known| known.eq_ignore_ascii_case(name)).map(Peg::at)
    }

    pub fn spelling(&self) -> Spelling {
        Spelling::of(&self.names[Peg::A])
    }
}

/// The last word of each end that was given by name, as `2` is of `peg_2`.
fn named_ends(settings: &Settings) -> Vec<String> {
    let last_word = |name: &String| Some(tokens(&fold(name)).last()?.text.to_owned());
    [&settings.start_name, &settings.goal_name]
        .into_iter()
        .flatten()
        .filter_map(last_word)
        .collect()
}

/// Of the usual rows of names, the one that has the `ends` and the most of the `used` names.
fn likeliest_row(used: &NameCounts, ends: &[String], pegs: usize) -> Option<Vec<String>> {
    let first = used.0.first()?.0;
    let letters = |start: u8| {
        let start = if first.starts_with(char::is_lowercase) { start | b' ' } else { start };
        Vec::from_iter((start..).take(pegs).map(|letter| char::from(letter).to_string()))
    };
    let numbers = |start: usize| Vec::from_iter((start..start + pegs).map(|it| it.to_string()));
    let words = |row: &str| Vec::from_iter(row.split(' ').take(pegs).map(String::from));
    let rows = match Spelling::of(first) {
        Spelling::Number => vec![numbers(0), numbers(1)],
        _ => {
            ROWS.map(words).into_iter().chain([b'Z' + 1 - pegs as u8, b'A'].map(letters)).collect()
        }
    };
    let ends = NameCounts::of(ends.iter().map(String::as_str));
    let rows = rows.into_iter().filter(|row| row.len() == pegs && used.of_any(row) > 0);
    rows.max_by_key(|row| (ends.of_any(row), used.of_any(row), row[0] == first))
}

/// Each name's place from the left, as far as its meaning or its spelling shows.
fn places(names: &[&str], pegs: usize) -> Vec<Option<usize>> {
    let mut sorted = names.to_vec();
    sorted.sort_unstable_by_key(|name| (name.len(), *name));
    let are_numbers = names.iter().all(|name| name.starts_with(|it: char| it.is_ascii_digit()));
    let are_in_a_row = are_numbers
        || sorted.windows(2).all(|two| comes_next(two[0], two[1]) || two[1].starts_with(two[0]));
    if names.len() == pegs && are_in_a_row {
        return names.iter().map(|name| sorted.iter().position(|it| it == name)).collect();
    }
    let with_initial = |initials: &str| {
        let is = |name: &str, initial: char| name.eq_ignore_ascii_case(&initial.to_string());
        initials.chars().find_map(|initial| names.iter().position(|name| is(name, initial)))
    };
    // An F can be the first peg or the final one.
    let start = with_initial(START_INITIALS).filter(|_| with_initial("f").is_none());
    if let Some(ends) = start.zip(with_initial(GOAL_INITIALS)) {
        let place = |at| (at == ends.0).then_some(0).or((at == ends.1).then_some(pegs - 1));
        return (0..names.len()).map(place).collect();
    }
    let roles = [
        (Sense::StartPeg, 0),
        (Sense::SparePeg, 1),
        (Sense::GoalPeg, pegs - 1),
        (Sense::From, 0),
        (Sense::To, pegs - 1),
    ];
    let by_meaning = |name: &&str| {
        let words = tokens(name);
        roles.iter().find(|(role, _)| words.iter().any(|it| it.is(*role))).map(|it| it.1)
    };
    names.iter().map(by_meaning).collect()
}

/// Whether two names differ in one letter or digit, by one: P and Q, or p1 and p2.
fn comes_next(name: &str, next: &str) -> bool {
    let mut changes = name.bytes().zip(next.bytes()).filter(|(old, new)| old != new);
    name.len() == next.len()
        && changes.next().is_some_and(|(old, new)| old.is_ascii() && old + 1 == new)
        && changes.next().is_none()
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
            let found = PegNames::of(&NameCounts::of(used.split(' ')), &settings);
            let shown =
                |it: PegNames| format!("{}{}", it.names, if it.is_ordered { "" } else { "?" });
            assert_eq!(found.map_or("none".into(), shown), expected, "{used}");
        }
    }
}
