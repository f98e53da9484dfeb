//! One line as tokens, and what they say about its pegs and its tone.

use std::ops::Range;

use super::Sense::{self, *};
use super::{Lexeme, PegNames, Token, tells_a_call, value};

/// A mark before a move, such as `and then`, has no more words than this. A remark has.
const MOST_WORDS_IN_A_MARK: usize = 2;

pub struct Sentence<'a> {
    pub text: &'a [u8],
    pub tokens: Vec<Token<'a>>,
    /// Which tokens stand for pegs. A number that is called a disk or a step does not.
    pub pegs: Vec<usize>,
    /// Whether it speaks of more than one move, as a title, a total or a call does.
    pub is_summary: bool,
}

/// Which of two pegs in a line is the one that the disk leaves.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    /// The first, as in `A -> C`.
    Forward,
    /// The second, as in `to C from A`.
    Backward,
}

/// How far a list has come. A prompt or a title can only stand before its first move.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    BeforeMoves,
    AmongMoves,
}

impl<'a> Sentence<'a> {
    /// Each of the `names` is one token, whatever it is made of.
    pub fn new(text: &'a [u8], names: &PegNames) -> Sentence<'a> {
        Sentence::of_tokens(text, tokens(text, names))
    }

    fn of_tokens(text: &'a [u8], tokens: Vec<Token<'a>>) -> Sentence<'a> {
        let mut line = Sentence { text, tokens, pegs: Vec::new(), is_summary: false };
        line.pegs = line.places().filter(|&at| line.is_a_peg(at)).collect();
        line.is_summary = [Summary, Section, Spare].into_iter().any(|sense| line.has(sense))
            || line.places().any(|at| line.counts_disks(at));
        line
    }

    pub fn nameless(text: &'a [u8]) -> Sentence<'a> {
        Sentence::new(text, &PegNames::default())
    }

    pub fn places(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    pub(super) fn sense(&self, at: usize) -> Sense {
        self.tokens.get(at).map_or(Unknown, |token| token.sense)
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.tokens.iter().any(|token| token.sense == sense)
    }

    fn words(&self) -> usize {
        self.tokens.iter().filter(|token| token.sense.is_word()).count()
    }

    fn is_a_peg(&self, at: usize) -> bool {
        let is_the_article = self.tokens[at].text == b"a"
            && self.sense(at + 1) == Disk
            && (at == 0 || self.sense(at - 1) == Filler);
        self.tokens[at].peg.is_some() && self.label(at).is_none() && !is_the_article
    }

    /// As in 3个盘子.
    fn counts_disks(&self, at: usize) -> bool {
        let is_many = self.sense(at) == Number && value(self.tokens[at].text) > 1;
        is_many && self.sense(at + 1) == Items && self.label(at).is_none()
    }

    /// What the words and arrows around two of its pegs say, if anything.
    pub fn direction(&self, first: usize, second: usize) -> Option<Direction> {
        // In `1 -> 2 -> 3` the 2 may be a disk, so only the last link counts.
        let nearest = self.pegs[self.pegs.partition_point(|&at| at < second) - 1];
        let links = |sense| (nearest + 1..second).any(|at| self.sense(at) == sense);
        let last_cue = |part: Range<usize>| {
            part.map(|at| self.sense(at)).rfind(|sense| matches!(sense, From | To))
        };
        if links(Arrow) != links(BackArrow) {
            Some(if links(Arrow) { Direction::Forward } else { Direction::Backward })
        } else if last_cue(first + 1..second) == Some(From) && last_cue(0..first) == Some(To) {
            Some(Direction::Backward)
        } else {
            links(To).then_some(Direction::Forward)
        }
    }

    /// Whether it names three pegs in a row with no direction, as a position or a call does.
    pub fn lists_pegs(&self) -> bool {
        self.pegs.windows(3).any(|places| {
            let [one, two, three] = [0, 1, 2].map(|index| self.tokens[places[index]].peg);
            let has_a_direction = |pair: &[usize]| self.direction(pair[0], pair[1]).is_some();
            one != two && two != three && one != three && !places.windows(2).any(has_a_direction)
        })
    }

    pub fn is_a_call(&self) -> bool {
        self.is_summary && self.lists_pegs() || tells_a_call(self.text)
    }

    /// Whether it is a header such as `to, from`.
    pub fn puts_the_goal_first(&self) -> bool {
        let senses = self.tokens.iter().map(|token| token.sense);
        let words: Vec<Sense> = senses.filter(|sense| !matches!(sense, Mark | Peg)).collect();
        self.pegs.is_empty() && words.windows(2).any(|two| two == [To, From])
    }

    /// Whether it is set off as a heading is: `# so`, `so:`, `**so**`, `-- so --` or `== so ==`.
    pub fn is_marked(&self) -> bool {
        match self.text {
            [b'#', b' ' | b'#', ..] | [.., b':'] => true,
            [mark @ (b'*' | b'-' | b'='), second, .., before_last, last] => {
                [second, before_last, last] == [mark; 3]
            }
            _ => false,
        }
    }

    /// A JSON record has keys such as `moves`, and is no heading for that.
    pub fn is_a_heading(&self) -> bool {
        self.is_marked() || self.is_summary && !self.text.starts_with(b"{")
    }

    /// Whether it has only words that are at home in a move.
    pub fn is_plain(&self) -> bool {
        !self.is_a_heading() && !self.has(Unknown)
    }

    /// The same line with a token for each of two names that touch in it, as in `AC`, if any do. In
    /// lower case, those must be its only word or follow a number.
    pub fn with_names_apart(&self, names: &PegNames) -> Option<Sentence<'a>> {
        let is_alone = self.tokens.len() == 1 || self.words() == 1 && !names.is_numeric();
        let joins = |Token { text, span, .. }: &Token| {
            let stands_out = is_alone
                || text.iter().all(u8::is_ascii_uppercase)
                || self.text[..span.start].last().is_some_and(u8::is_ascii_digit);
            stands_out && text.len() == 2 && text.chunks(1).all(|name| names.find(name).is_some())
        };
        let place = self.tokens.iter().position(joins)?;
        let name_at = |at: usize| {
            let text = &self.text[at..=at];
            Token { text, span: at..at + 1, sense: Peg, peg: names.find(text) }
        };
        let mut tokens = tokens(self.text, names);
        tokens.splice(place..=place, self.tokens[place].span.clone().map(name_at));
        Some(Sentence::of_tokens(self.text, tokens))
    }

    /// Whether these words before a move run on into it, as those of a prompt or a mark do not.
    pub fn is_prose(&self, progress: Progress) -> bool {
        if progress == Progress::AmongMoves && self.words() > MOST_WORDS_IN_A_MARK {
            return true;
        }
        match &self.tokens[..] {
            // `Goal: A -> C`
            [goal, colon] if colon.text == b":" => goal.sense == To,
            // `The tower goes from A to C`, `Tower of Hanoi (A -> C)`
            [_, .., word, last] => last.sense == From || last.text == b"(" && word.sense.is_word(),
            _ => false,
        }
    }

    /// A title can be as plain as a move, unless it has no words or the 1 of a first move.
    pub fn may_be_a_title(&self) -> bool {
        let mut wording = self.tokens.iter().filter(|token| token.peg.is_none());
        let has_words = wording.clone().any(|token| token.sense.is_word());
        has_words && wording.all(|token| token.text != b"1")
    }

    /// Whether its dots say that the list goes on, as `Press any key...` does not.
    pub fn promises_more(&self) -> bool {
        self.has(Omission) || !self.has(Unknown)
    }
}

fn tokens<'a>(text: &'a [u8], names: &PegNames) -> Vec<Token<'a>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let (lexeme, name) = (Lexeme::first(&text[at..]), names.whole_at(text, at));
        let span = at..at + name.map_or(lexeme.length, |name| name.length);
        at = span.end;
        let sense = match lexeme.sense {
            None => continue,
            // A number that is also a name may yet be a disk or a step.
            Some(Number) if span.len() == lexeme.length => Number,
            Some(_) if name.is_some() => Peg,
            Some(sense) => sense,
        };
        let peg = name.map(|name| name.peg);
        tokens.push(Token { text: &text[span.clone()], span, sense, peg });
    }
    tokens
}
