//! What a list calls the pegs.

use std::cmp::Reverse;

use super::blocks::evened;
use super::lexicon::{Sense, Token, first_token};
use crate::puzzle::{Board, Names, Peg};

/// Initials that give a peg's role when both a start and a goal are among them, the likeliest
/// first.
const START_INITIALS: &[u8] = b"slfo";
const GOAL_INITIALS: &[u8] = b"drtge";

#[derive(Clone, Default)]
pub(super) struct Vocabulary {
    pub spellings: Vec<Vec<u8>>,
    /// Whether the names show which peg is which. If not, only the start is in its place.
    pub is_ordered: bool,
    /// For each byte, a bit for each peg whose name begins with it.
    initials: Vec<u32>,
}

/// Whether a word or a number can end, and another begin, at this place.
#[inline]
pub(super) fn is_edge(text: &[u8], at: usize) -> bool {
    let (Some(last), Some(next)) = (text[..at].last(), text.get(at)) else { return true };
    let is_capital = next.is_ascii_uppercase()
        && (last.is_ascii_lowercase() || text.get(at + 1).is_some_and(u8::is_ascii_lowercase));
    !(last.is_ascii_digit() && next.is_ascii_digit()
        || last.is_ascii_alphabetic() && next.is_ascii_alphabetic() && !is_capital)
}

/// The place in the row that a name's meaning gives its peg.
fn place(name: &[u8], pegs: usize) -> Option<usize> {
    match first_token(name).1? {
        Sense::From => Some(0),
        Sense::Spare | Sense::Via => Some(1),
        Sense::Place(place) => Some(usize::from(place)).filter(|&place| place < pegs),
        Sense::To | Sense::Rightmost => Some(pegs - 1),
        _ => None,
    }
}

impl Vocabulary {
    pub fn new(spellings: Vec<Vec<u8>>, is_ordered: bool) -> Vocabulary {
        let mut initials = vec![0; 256];
        for (peg, name) in spellings.iter().enumerate() {
            initials[usize::from(name[0].to_ascii_lowercase())] |= 1 << peg;
            initials[usize::from(name[0].to_ascii_uppercase())] |= 1 << peg;
        }
        Vocabulary { spellings, is_ordered, initials }
    }

    pub fn given(names: &Names) -> Vocabulary {
        Vocabulary::new(names.pegs().map(|peg| evened(&names[peg])).collect(), true)
    }

    pub fn numbers(board: Board, first: usize) -> Vocabulary {
        Vocabulary::new(
            board.pegs().map(|peg| (peg.index() + first).to_string().into()).collect(),
            true,
        )
    }

    /// The usual names, in the case of the `tokens`, and the list's own, from the words that vary.
    pub fn candidates(tokens: &[Token], varying: &[&[u8]], board: Board) -> Vec<Vocabulary> {
        let pegs = board.pegs().len();
        let letters = |first: u8| {
            Vocabulary::new((first..).take(pegs).map(|letter| vec![letter]).collect(), true)
        };
        let numbers = |first| Vocabulary::numbers(board, first);
        let mut all = vec![letters(b'A'), letters(b'Z' + 1 - pegs as u8), numbers(1), numbers(0)];
        for names in all
            .iter_mut()
            .filter(|names| !tokens.iter().any(|token| token.text == names.spellings[0]))
        {
            names.spellings.iter_mut().for_each(|name| name.make_ascii_lowercase());
        }
        // In a list of one move nothing varies, and only a role shows a name.
        let is_a_role = |word: &&[u8]| {
            place(word, pegs).is_some() && !matches!(&*word.to_ascii_lowercase(), b"from" | b"to")
        };
        let roles = Vec::from_iter(
            tokens
                .iter()
                .filter(|token| token.can_name())
                .map(|token| token.text)
                .filter(is_a_role),
        );
        for own in [varying, &roles].into_iter().filter_map(|words| Vocabulary::own(words, pegs)) {
            let is_new =
                all.iter().all(|known| own.spellings.iter().any(|name| known.find(name).is_none()));
            all.extend(is_new.then_some(own));
        }
        all
    }

    /// The commonest words, each in the place that it shows.
    fn own(words: &[&[u8]], pegs: usize) -> Option<Vocabulary> {
        let mut sorted = words.to_vec();
        sorted.sort_unstable();
        let mut runs = Vec::from_iter(sorted.chunk_by(PartialEq::eq));
        runs.sort_by_key(|run| (Reverse(run.len()), place(run[0], pegs).is_none()));
        let mut names = Vec::from_iter(runs.iter().take(pegs).map(|run| run[0]));
        names.sort_unstable();
        let initial = |among: &[u8]| {
            among
                .iter()
                .find_map(|&c| names.iter().position(|name| name.eq_ignore_ascii_case(&[c])))
        };
        let mut places = Vec::from_iter(names.iter().map(|name| place(name, pegs)));
        // P, Q, R and I, II, III show their order.
        let follows = |pair: &[&[u8]]| {
            matches!(pair, [[a], [b]] if b - a == 1) || pair[1].starts_with(pair[0])
        };
        if let (Some(start), Some(goal)) = (initial(START_INITIALS), initial(GOAL_INITIALS)) {
            (places[start], places[goal]) = (Some(0), Some(pegs - 1));
        } else if names.len() == pegs && names.windows(2).all(follows) {
            places = (0..pegs).map(Some).collect();
        }
        let (mut row, mut others) = (vec![None; pegs], Vec::new());
        for (&name, place) in names.iter().zip(places) {
            match place.filter(|&place| row[place].is_none()) {
                Some(place) => row[place] = Some(name.to_vec()),
                None => others.push(name.to_vec()),
            }
        }
        let is_ordered = names.len() - others.len() >= 2;
        // A peg that the list never uses still needs a name.
        let mut others = others.into_iter().chain((1..).map(|n| format!("unused{n}").into()));
        let spellings = row.into_iter().filter_map(|name| name.or_else(|| others.next()));
        (names.len() > 1).then(|| Vocabulary::new(spellings.collect(), is_ordered))
    }

    pub fn is_numeric(&self) -> bool {
        self.spellings.iter().any(|name| name.iter().all(u8::is_ascii_digit))
    }

    pub fn find(&self, word: &[u8]) -> Option<Peg> {
        self.starting(word).filter(|&(_, length)| length == word.len()).map(|(peg, _)| peg)
    }

    /// The peg with the longest name that begins `text`, in either case, and that name's length.
    #[inline(always)]
    pub fn starting(&self, text: &[u8]) -> Option<(Peg, usize)> {
        let (mut pegs, mut longest) = (*self.initials.get(usize::from(*text.first()?))?, None);
        while pegs != 0 {
            let peg = pegs.trailing_zeros() as usize;
            let name = &self.spellings[peg];
            let fits = name.len() == 1
                || text.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name));
            if fits && longest.is_none_or(|(_, length)| length < name.len()) {
                longest = Some((Peg::at(peg), name.len()));
            }
            pegs &= pegs - 1;
        }
        longest
    }

    /// The first peg whose name begins with this byte.
    #[inline(always)]
    pub fn with_initial(&self, byte: u8) -> Option<Peg> {
        let pegs = *self.initials.get(usize::from(byte))?;
        (pegs != 0).then(|| Peg::at(pegs.trailing_zeros() as usize))
    }

    /// The pegs that a line names, and where.
    pub fn mentions(&self, line: &[u8]) -> impl Iterator<Item = (Peg, std::ops::Range<usize>)> {
        (0..line.len()).filter(|&at| self.with_initial(line[at]).is_some()).filter_map(move |at| {
            let (peg, length) = self.starting(&line[at..])?;
            (is_edge(line, at) && is_edge(line, at + length)).then_some((peg, at..at + length))
        })
    }

    /// `None` unless they are valid as [`Names`].
    pub fn names(&self, board: Board) -> Option<Names> {
        board.names(str::from_utf8(&self.spellings.join(&b',')).ok()?).ok()
    }
}
