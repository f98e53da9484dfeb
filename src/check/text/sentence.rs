//! What the words of a line say, whatever format it has.

use super::lexicon::Sense::{self, *};
use super::token::{Token, tokens};

/// In tokens: how far a word may stand from what it labels, as in `from the peg number 1`.
const REACH: usize = 5;
/// In tokens: the most between the pegs of a move, as in `A and put it on the top of peg C`.
const LONGEST_LINK: usize = 12;

pub struct Sentence<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// What the words around a number call it. A letter can only be a disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberRole {
    /// `disk 3`, `3号盘`, `第3个盘`
    Disk,
    /// `step 3`, `第3步`
    Step,
    /// `3 disks`, `3个`, `3 moves`
    Amount,
}

/// Whether a disk goes from the first of two pegs to the second.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forwards,
    Backwards,
}

fn is_small(letter: &Token) -> bool {
    letter.text.starts_with(char::is_lowercase)
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str) -> Sentence<'a> {
        Sentence { text, tokens: tokens(text) }
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.tokens.iter().any(|token| token.is(sense))
    }

    /// Whether the token `at` this place exists, and has one of the `senses`.
    pub fn is_at(&self, at: usize, senses: &[Sense]) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_any(senses))
    }

    /// Whether a word with one of the `senses` labels a token, as `disk` does in `disk no. 3`.
    pub fn is_labelled(&self, at: usize, senses: &[Sense]) -> bool {
        let is_padding = |it: &&Token| {
            it.is_any(&[Padding, Peg])
                || it.text == "the"
                || it.is(Mark) && !",;>".contains(it.text)
        };
        let label = self.tokens[..at].iter().rev().take(REACH).find(|it| !is_padding(it));
        label.is_some_and(|it| it.is_any(senses))
    }

    pub fn role(&self, at: usize) -> Option<NumberRole> {
        let follows = |senses: &[Sense]| self.is_at(at + 1, senses);
        let is_an_ordinal = at > 0 && self.is_at(at - 1, &[Ordinal]);
        let is_a_name = follows(&[Numbered]) || is_an_ordinal && follows(&[Items, Disk]);
        let before = |words: usize| at.checked_sub(words).map_or("", |it| self.tokens[it].text);
        if self.is_at(at, &[Letter]) {
            return self.is_a_disks_letter(at).then_some(NumberRole::Disk);
        }
        // A disk that another is put on is not the one that moves.
        if !self.is_at(at, &[Number])
            || at > 0 && self.is_at(at - 1, &[Peg])
            || ["on", "of", "onto"].contains(&before(2)) && self.is_at(at - 1, &[Disk])
        {
            None
        } else if is_a_name && (follows(&[Disk]) || self.is_at(at + 2, &[Disk]))
            || self.is_labelled(at, &[Disk]) && !follows(&[Items, Numbered, Peg, Arrow, Step])
        {
            Some(NumberRole::Disk)
        } else if is_an_ordinal && follows(&[Step])
            || self.is_labelled(at, &[Step]) && !self.is_labelled(at, &[Steps])
        {
            Some(NumberRole::Step)
        } else {
            (!is_an_ordinal && follows(&[Disk, Disks, Items, Steps])).then_some(NumberRole::Amount)
        }
    }

    /// As `b` is in `disk b from` and `disk b to peg 3`. In `disk A to C` and `disk: A -> C`, the letter is
    /// the peg that is left.
    fn is_a_disks_letter(&self, at: usize) -> bool {
        let is_a_word = |it: &&Token| !it.is(Mark) || it.is(Arrow);
        let follows_disk = self.tokens[..at].iter().rfind(is_a_word).is_some_and(|it| it.is(Disk));
        let mut later = self.tokens[at + 1..].iter().filter(is_a_word).filter(|it| !it.is(Peg));
        let is_like_it = |it: &Token| it.is(Letter) && is_small(it) == is_small(&self.tokens[at]);
        follows_disk
            && match later.next() {
                Some(next) if next.is(From) => true,
                Some(next) if next.is(To) => later
                    .next()
                    .is_some_and(|goal| goal.is(Number) || goal.is(Letter) && !is_like_it(goal)),
                _ => false,
            }
    }

    /// The place of the peg in a move that names no other, such as `Move disk 1 to C`. A bare number is
    /// none, since in `Move disk 1 to 3` both may be pegs.
    pub fn goal_alone(&self, is_a_name: impl Fn(&Token) -> bool) -> Option<usize> {
        let is_the_goal = |&at: &usize| {
            let token = &self.tokens[at];
            let is_plainly_a_peg = !token.is(Number) || at > 0 && self.is_at(at - 1, &[Peg]);
            let is_an_article =
                token.text == "a" && at + 1 < self.tokens.len() && !self.is_at(at + 1, &[Mark]);
            is_a_name(token) && is_plainly_a_peg && !is_an_article && self.is_labelled(at, &[To])
        };
        let goal = (0..self.tokens.len()).find(is_the_goal)?;
        let before = |sense| self.tokens[..goal].iter().any(|it| it.is(sense));
        let mut clause = self.tokens[goal..].iter().take_while(|it| !".;:(".contains(it.text));
        let has_a_source = before(From) || clause.any(|it| it.is(From) && !it.is(StartPeg));
        ((before(Move) || before(Disk)) && !has_a_source).then_some(goal)
    }

    /// The place of the first number or letter that the words call a disk.
    pub fn named_disk(&self) -> Option<usize> {
        (0..self.tokens.len()).find(|&at| self.role(at) == Some(NumberRole::Disk))
    }

    /// Whether it speaks of several disks or of the whole list, as a title or a total does. A
    /// count of one disk does so only in a puzzle that `has_one_disk`.
    pub fn is_about_the_tower(&self, has_one_disk: bool) -> bool {
        let counts = |at: usize| self.role(at) == Some(NumberRole::Amount);
        let is_one = |at: usize| self.tokens[at].text == "1" && !self.text.contains("-1");
        let mut amounts = (0..self.tokens.len()).filter(|&at| counts(at)).peekable();
        let is_plural = match amounts.peek() {
            Some(_) => amounts.any(|at| has_one_disk || !is_one(at)),
            None => self.has(Disks),
        };
        let moves_whole = |two: &[Token]| {
            two[0].text.eq_ignore_ascii_case("tower") && two[1].is_any(&[From, Move])
        };
        (is_plural || self.has(Whole) || self.tokens.windows(2).any(moves_whole))
            && self.named_disk().is_none()
    }

    /// Whether it is a prompt: a question, a request, or a label such as `Number of disks:`.
    pub fn asks(&self) -> bool {
        let mut outside_brackets = self.text.split(['(', ')']).step_by(2);
        let is_a_label = self.text.trim_end().ends_with([':', '=', '>'])
            && (self.has(Amount)
                || self.tokens.iter().all(|it| it.is(Mark) && !it.text.ends_with('=')))
            && !self.has(Move)
            && !outside_brackets.any(|part| part.contains(|it: char| it.is_ascii_digit()));
        is_a_label || self.has(Asking) || self.text.trim_end().ends_with('?')
    }

    /// Whether it has dots that stand for moves that were left out.
    pub fn is_a_gap(&self) -> bool {
        let has_dots = || ["...", "…", "⋮", "dots"].iter().any(|dots| self.text.contains(dots));
        let says_nothing = self.tokens.iter().all(|it| it.is(Mark) || it.text.ends_with("dots"));
        (says_nothing || self.has(Omission)) && has_dots() && !self.has(Asking)
    }

    /// As `To From` does above two bare columns, which would be read from the left.
    pub fn heads_the_goal_first(&self) -> bool {
        let mut after_the_goal = self.tokens.iter().skip_while(|it| !it.is(To)).skip(1);
        after_the_goal.find(|it| !it.is(Mark)).is_some_and(|it| it.is(From))
    }

    /// Whether a name or a number stands where a move's peg can: it is no disk, step or spare peg.
    pub fn may_be_a_peg(&self, at: usize) -> bool {
        let is_the_spare = self.is_at(at, &[Letter, Number]) && self.is_labelled(at, &[Via]);
        let is_a_size = self.is_at(at, &[Medium]) && self.is_at(at + 1, &[Disk]);
        !is_the_spare
            && !is_a_size
            && !self.is_at(at, &[Ending])
            && self.role(at).is_none_or(|it| it == NumberRole::Amount)
    }

    /// What the words say of the pegs at two places.
    pub fn direction(&self, first: usize, second: usize) -> Option<Direction> {
        let link = &self.tokens[first + 1..second];
        let has = |senses: &[Sense]| link.iter().any(|it| it.is_any(senses));
        let has_a_word = link.iter().any(|it| !it.is_any(&[Mark, Number]));
        if has(&[To, Arrow]) || has_a_word && self.is_labelled(first, &[From]) {
            Some(Direction::Forwards)
        } else {
            let comes_from_the_second = has(&[From]) && self.is_labelled(second, &[From]);
            (has(&[BackArrow]) || comes_from_the_second).then_some(Direction::Backwards)
        }
    }

    /// The moves that it tells of in any wording, each as the peg that is left and the one reached.
    pub fn moves(&self, is_a_name: impl Fn(&Token) -> bool) -> Vec<[Token<'a>; 2]> {
        let is_a_peg = |&at: &usize| {
            is_a_name(&self.tokens[at]) && self.may_be_a_peg(at) && self.role(at).is_none()
        };
        let pegs = Vec::from_iter((0..self.tokens.len()).filter(is_a_peg));
        let mut forwards = Vec::new();
        let mut backwards = Vec::new();
        for (&first, &second) in pegs.iter().zip(pegs.iter().skip(1)) {
            // A square bracket holds a peg's disks, and a backslash follows a drive's letter.
            let ends_a_clause = |it: &Token| "[].;?!\\".contains(it.text);
            if second - first > LONGEST_LINK || self.tokens[first..second].iter().any(ends_a_clause)
            {
                continue;
            }
            match self.direction(first, second) {
                Some(Direction::Forwards) => forwards.push([first, second]),
                Some(Direction::Backwards) => backwards.push([second, first]),
                None => {}
            }
        }
        let moves = if forwards.is_empty() { backwards } else { forwards };
        moves.into_iter().map(|pegs| pegs.map(|at| self.tokens[at])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_only(rule: impl Fn(&Sentence) -> bool, holds_for: &[&str], but_not_for: &[&str]) {
        let holds = |text: &&&str| rule(&Sentence::new(text));
        assert_eq!(holds_for.iter().find(|text| !holds(text)), None);
        assert_eq!(but_not_for.iter().find(holds), None);
    }

    #[test]
    fn a_disk_is_named_by_its_label() {
        assert_only(
            |it| it.named_disk().is_some(),
            &["disk no. 3", "3号圆盘", "第3个盘子", "盘子编号为3"],
            &["3 disks", "3号柱", "3个盘子", "disk, 3", "a disk: 1 -> 3", "disk peg 2"],
        );
    }

    #[test]
    fn a_title_or_a_total_is_about_the_tower() {
        assert_only(
            |it| it.is_about_the_tower(false),
            &["Moving 3 disks", "Tower moved", "n-1 disks", "把n-1个盘子", "需要7步", "All done"],
            &["Move 1 disks", "the tower A", "Disk 2 moves", "第7步", "disk 1 ends it all"],
        );
    }

    #[test]
    fn a_prompt_asks_and_a_title_does_not() {
        assert_only(
            |it| it.asks(),
            &["Enter n", "Disks? ", "Height (1 to 9): ", "n = ", "请输入层数", ">>> "],
            &["Goal: ", "3 disks: ", "Moving the disks: ", "## ", "Total number of moves: 7"],
        );
    }

    #[test]
    fn dots_are_a_gap_unless_they_trail_other_words() {
        assert_only(
            |it| it.is_a_gap(),
            &[", ..., ", "[...continues]", "……", r"\vdots"],
            &["Done...", "Press any key to continue...", "9..5"],
        );
    }

    #[test]
    fn a_move_follows_its_words() {
        for (text, routes) in [
            ("Move the middle disk from the left peg to the middle peg.", "left-middle"),
            ("从A借助B移到C", "A-C"),
            ("把A上的圆盘借助B移到C", "A-C"),
            ("A -> B, then B to C", "A-B B-C"),
            ("C gets it from A", "A-C"),
            ("A -> [3], B -> []", ""),
            ("A and B are empty", ""),
            ("A is the source, B the spare", ""),
        ] {
            let moves = Sentence::new(text).moves(|it| it.is_a_usual_name());
            let found = Vec::from_iter(moves.iter().map(|ends| ends.map(|it| it.text).join("-")));
            assert_eq!(found.join(" "), routes, "{text}");
        }
    }
}
