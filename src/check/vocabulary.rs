//! The ways in which lists name the pegs.

use crate::puzzle::{Names, Peg};
use crate::text::fold;

#[derive(Clone)]
pub(super) struct Vocabulary {
    pub names: Names,
    /// Every spelling of every peg, the longest first.
    pub spellings: Vec<(String, Peg)>,
    /// Whether a peg can look like a disk or a step.
    pub numeric: bool,
}

impl Vocabulary {
    pub fn new(names: Names) -> Vocabulary {
        Vocabulary::with_synonyms(names, &[])
    }

    fn with_synonyms(names: Names, for_the_middle: &[&str]) -> Vocabulary {
        let mut spellings: Vec<_> = Peg::all().map(|peg| (fold(&names[peg]).into(), peg)).collect();
        spellings.extend(for_the_middle.iter().map(|&name| (String::from(name), Peg::B)));
        spellings.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let numeric = spellings.iter().any(|(name, _)| is_number(name));
        Vocabulary { names, spellings, numeric }
    }

    /// The names that need no flag, the likeliest first.
    pub fn usual() -> [Vocabulary; 5] {
        let names = |text: &str| text.parse().expect("the usual names are valid");
        [
            Vocabulary::new(Names::default()),
            Vocabulary::new(names("x,y,z")),
            Vocabulary::with_synonyms(names("left,middle,right"), &["mid", "center", "centre"]),
            Vocabulary::new(names("1,2,3")),
            Vocabulary::new(names("0,1,2")),
        ]
    }

    pub fn find(&self, word: &str) -> Option<Peg> {
        self.starting(word).find(|&(length, _)| length == word.len()).map(|(_, peg)| peg)
    }

    /// The pegs whose name begins `text`, in either case, with that name's length.
    pub fn starting(&self, text: &str) -> impl Iterator<Item = (usize, Peg)> {
        self.spellings.iter().filter_map(move |(name, peg)| {
            let head = text.get(..name.len())?;
            let lower = |word| str::chars(word).flat_map(char::to_lowercase);
            let same =
                head.eq_ignore_ascii_case(name) || !head.is_ascii() && lower(head).eq(lower(name));
            same.then_some((name.len(), *peg))
        })
    }
}

pub(super) fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
