//! What the words of a line say, whatever format it has.

use super::lexicon::Sense::{self, *};
use super::token::{Token, tokens};

/// In tokens: how far a peg may stand from its `from` or `to`, as in `to the top of peg C`.
const REACH: usize = 6;

pub struct Sentence<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// A move in words, as the places of its two pegs among the tokens.
#[derive(Clone, Copy)]
pub struct Mention {
    pub from: usize,
    pub to: usize,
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

    /// The word that labels the number `at` a place, as `disk` does in `disk no. 3`.
    pub fn label(&self, at: usize) -> Option<&Token<'a>> {
        let is_padding = |it: &&Token| it.is(Padding) || it.is(Mark) && !",;>".contains(it.text);
        self.tokens[..at].iter().rev().take(REACH).find(|it| !is_padding(it))
    }

    /// Whether the words call a number a disk: `disk 3`, `3号盘`, `第3个盘`, `3rd disk`.
    pub fn names_a_disk(&self, at: usize) -> bool {
        let (token, follows) = (self.tokens[at], |senses: &[Sense]| self.is_at(at + 1, senses));
        let is_an_ordinal = token.value() != token.text || self.is_ordinal(at);
        let comes_before_a_disk = follows(&[Disk]) || self.is_at(at + 2, &[Disk]);
        let is_labelled = self.label(at).is_some_and(|label| label.is(Disk))
            && !follows(&[Items, Numbered, Peg, Arrow, Step]);
        token.is(Number)
            && (is_labelled
                || comes_before_a_disk && follows(&[Numbered])
                || comes_before_a_disk && is_an_ordinal && follows(&[Items, Disk]))
    }

    /// Whether they call it a step: `step 3`, `第3步`.
    pub fn names_a_step(&self, at: usize) -> bool {
        let is_labelled = self.label(at).is_some_and(|label| label.is(Step) && !label.is(Steps));
        self.is_at(at, &[Number])
            && (is_labelled || self.is_ordinal(at) && self.is_at(at + 1, &[Step]))
    }

    /// Whether it is an amount of disks: `3 disks`, `3个`.
    pub fn counts_disks(&self, at: usize) -> bool {
        self.is_at(at, &[Number])
            && self.is_at(at + 1, &[Disk, Disks, Items])
            && !self.is_ordinal(at)
            && !self.names_a_disk(at)
    }

    fn counts_steps(&self, at: usize) -> bool {
        self.is_at(at, &[Number]) && self.is_at(at + 1, &[Steps]) && !self.is_ordinal(at)
    }

    fn is_ordinal(&self, at: usize) -> bool {
        at > 0 && self.is_at(at - 1, &[Ordinal])
    }

    /// The place of the number that the words call a disk. One that a disk is put on is another.
    pub fn named_disk(&self) -> Option<usize> {
        self.named_disk_from(0)
    }

    /// The same from a `start` on.
    pub fn named_disk_from(&self, start: usize) -> Option<usize> {
        let is_underneath = |at: usize| {
            let mut before = self.tokens[at.saturating_sub(2)..at].iter();
            before.any(|it| ["on", "of", "onto"].contains(&it.text))
        };
        (start..self.tokens.len()).find(|&at| self.names_a_disk(at) && !is_underneath(at))
    }

    /// Whether it speaks of several disks or of the whole list, as a title or a total does. A
    /// count of one disk does so only in a puzzle that `has_one_disk`.
    pub fn is_about_the_tower(&self, has_one_disk: bool) -> bool {
        let shows_it = |(at, token): (usize, &Token)| {
            let is_one = |at: usize| self.tokens[at].text == "1" && !has_one_disk;
            let is_the_tower = token.is(Tower)
                && at > 0
                && ["the", "whole", "entire"].contains(&&*self.tokens[at - 1].text.to_lowercase())
                && !self.is_at(at + 1, &[Letter, Number]);
            let is_one_less = at > 1 && self.tokens[at - 1].text == "-";
            token.is(Whole)
                || is_the_tower
                || token.is(Disks) && (at == 0 || !is_one(at - 1) || at > 2 && !is_one(at - 3))
                || self.counts_disks(at) && (!is_one(at) || is_one_less)
                || self.counts_steps(at)
        };
        self.tokens.iter().enumerate().any(shows_it) && self.named_disk().is_none()
    }

    /// Whether it names a disk, or orders a move and says nothing else. A title does neither.
    pub fn is_just_a_move(&self) -> bool {
        let is_of_a_move =
            |it: &Token| it.is_a_usual_name() || it.is_any(&[Number, Mark, Move, From, To, Peg]);
        let is_an_order = (self.has(Move) || self.has(Arrow)) && !self.text.contains(':');
        self.named_disk().is_some() || is_an_order && self.tokens.iter().all(is_of_a_move)
    }

    /// Whether it is a prompt: a question, a request, or a label such as `Number of disks:`.
    pub fn asks(&self) -> bool {
        let outside_brackets = self.text.split(['(', ')']).step_by(2);
        let is_a_label = self.text.trim_end().ends_with([':', '=', '>'])
            && (self.has(Amount) || self.tokens.iter().all(|it| it.is(Mark)))
            && !self.has(Move)
            && !{ outside_brackets }.any(|part| part.contains(|it: char| it.is_ascii_digit()));
        is_a_label || self.has(Asking) || self.text.trim_end().ends_with('?')
    }

    /// Whether it has dots that stand for moves that were left out.
    pub fn is_a_gap(&self) -> bool {
        let has_dots = ["...", "…", "⋮", "dots"].iter().any(|dots| self.text.contains(dots));
        let says_nothing = self.tokens.iter().all(|it| it.is(Mark) || it.text.ends_with("dots"));
        has_dots && (says_nothing || self.has(Omission)) && !self.has(Asking)
    }

    /// Each pair of pegs with a direction between them. A token may be a peg if it `is_a_name`.
    pub fn mentions(&self, is_a_name: impl Fn(&Token) -> bool) -> Vec<Mention> {
        let is_a_peg = |&at: &usize| {
            is_a_name(&self.tokens[at])
                && !self.names_a_disk(at)
                && !self.counts_disks(at)
                && !self.is_at(at + 1, &[Disk, Disks, Steps])
// In a copy of a Windows terminal, that is a drive.
&& !self.text[self.tokens[at].end()..].starts_with(":\\")
        };
        let mut found: Vec<Mention> = Vec::new();
        for at in 0..self.tokens.len() {
            if !self.is_at(at, &[To, Arrow, From, BackArrow]) || is_a_peg(&at) {
                continue;
            }
            let free = found.last().map_or(0, |last| last.from.max(last.to) + 1).min(at);
            let Some(after) = self.peg_after(at, is_a_peg) else { continue };
            let mut before = (free..at).rev().take_while(|&it| !self.ends_a_clause(it));
            let is_the_spare = |it: usize| {
                it > 0 && self.is_at(it - 1, &[Via]) && self.is_at(it, &[Letter, Number])
            };
            let nearest =
                before.clone().take(2 * REACH).find(|it| is_a_peg(it) && !is_the_spare(*it));
            if self.is_at(at, &[To, Arrow]) {
                let left = before.find_map(|it| {
                    let peg = self.is_at(it, &[From]).then(|| self.peg_after(it, is_a_peg))?;
                    peg.filter(|&peg| peg < at)
                });
                found.extend(left.or(nearest).map(|from| Mention { from, to: after }));
            } else if !(after..self.tokens.len()).any(|it| self.is_at(it, &[To, Arrow])) {
                found.extend(nearest.map(|to| Mention { from: after, to }));
            }
        }
        found
    }

    /// The peg that a `from` or a `to` leads to. Of `the left peg (A)`, it is the A.
    fn peg_after(&self, cue: usize, is_a_peg: impl Fn(&usize) -> bool) -> Option<usize> {
        let after = |at: usize| at + 1..self.tokens.len().min(at + 1 + REACH);
        let goes_on = |at: &usize| {
            is_a_peg(at) || !self.ends_a_clause(*at) && !self.is_at(*at, &[Arrow, From, To])
        };
        let first = after(cue).take_while(goes_on).find(&is_a_peg)?;
        let is_short = |at: usize| self.is_at(at, &[Letter, Number]);
        let next = after(first).find(|&at| !self.is_at(at, &[Peg]) && self.tokens[at].text != "(");
        Some(next.filter(|at| !is_short(first) && is_short(*at) && is_a_peg(at)).unwrap_or(first))
    }

    /// A square bracket ends one too, since it holds a peg's disks.
    fn ends_a_clause(&self, at: usize) -> bool {
        ["[", "]", ".", ";", "?", "!"].contains(&self.tokens[at].text)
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
            &["disk no. 3", "3号圆盘", "第3个盘子", "the 2nd disk", "盘子编号为3"],
            &["3 disks", "3号柱", "3个盘子", "disk, 3", "a disk: 1 -> 3", "on top of disk 2"],
        );
    }

    #[test]
    fn a_title_or_a_total_is_about_the_tower() {
        assert_only(
            |it| it.is_about_the_tower(false),
            &[
                "Moving 3 disks",
                "the tower went",
                "n-1 disks",
                "把n-1个盘子",
                "需要7步",
                "All done",
            ],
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
    fn a_mention_follows_its_words() {
        for (text, routes) in [
            ("Move the middle disk from the left peg (A) to the middle peg (B).", "AB"),
            ("从A借助B移到C", "AC"),
            ("把A上的圆盘借助B移到C", "AC"),
            ("A -> B, then B to C", "AB BC"),
            ("C gets it from A", "AC"),
            ("A -> [3], B -> []", ""),
            ("A and B are empty", ""),
        ] {
            let sentence = Sentence::new(text);
            let name = |at: usize| sentence.tokens[at].text;
            let found = sentence.mentions(|it| it.is_a_usual_name()).into_iter();
            let found = Vec::from_iter(found.map(|it| [name(it.from), name(it.to)].concat()));
            assert_eq!(found.join(" "), routes, "{text}");
        }
    }
}
