//! The shape of each line of a reply, from the last line to the first.

use regex::regex;

use crate::check::input::Passage;
use crate::check::layout::{Pattern, WhichNames};
use crate::check::model::Settings;
use crate::check::text::Sense::{Arrow, Letter, Mark, Move, Number};
use crate::check::text::{NumberRole, Sentence, Statement, Token, has_words, numbered, tokens};

/// In tokens: lines look alike if they open with so many of the same kind.
const OPENING: usize = 3;
/// In tokens: a line in some notation for a move has no more. A longer one is prose.
const LONGEST_NOTATION: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Nothing, dots, a position or a part of a drawing. It parts no two moves.
    Blank,
    /// It sums up the moves under it, and is no move itself.
    Heading,
    /// Its words tell of a move.
    Told,
    /// It has values enough for a move, in a notation that may be any.
    Values,
    Words,
}

pub struct ProseLine<'a> {
    /// The line with its indent.
    pub place: Passage<'a>,
    pub shape: Shape,
    pub statement: Statement<'a>,
}

/// The lines of a text, the last first. A line is a heading by what stands under it.
pub struct Prose<'a, 's> {
    pub text: Passage<'a>,
    unread: Passage<'a>,
    pub settings: &'s Settings,
    templates: Vec<Pattern>,
    /// The nearest line below that is not blank, if that tells of a move.
    move_below: Option<&'a str>,
}

impl<'a, 's> Prose<'a, 's> {
    pub fn backwards(text: Passage<'a>, settings: &'s Settings) -> Prose<'a, 's> {
        let last_line = text.split_at(text.text.len()).1.line;
        let templates = settings.templates.iter().map(Pattern::of).collect();
        Prose {
            text,
            unread: Passage { line: last_line, ..text },
            settings,
            templates,
            move_below: None,
        }
    }

    fn shape(&self, line: &str, statement: &Statement) -> Shape {
        let text = line.trim();
        let fits =
            |it: &Pattern| it.fit(text, 0, WhichNames::AnyWordAfter(&[]), &mut |_| true).is_some();
        let is_told = !statement.moves.is_empty() && !is_code(text);
        if self.templates.iter().any(fits) {
            Shape::Values
        } else if !has_words(text)
            || !is_told && (is_a_position(text) || Sentence::new(text).is_a_gap())
        {
            Shape::Blank
        } else if !self.templates.is_empty() {
            Shape::Words
        } else if text.starts_with('#') || self.move_below.is_some_and(|it| heads(line, it)) {
            Shape::Heading
        } else if is_told {
            Shape::Told
        } else if may_hold_a_move(statement.rest) || text.starts_with('|') && may_hold_a_move(text)
        {
            Shape::Values
        } else {
            Shape::Words
        }
    }
}

impl<'a> Iterator for Prose<'a, '_> {
    type Item = ProseLine<'a>;

    fn next(&mut self) -> Option<ProseLine<'a>> {
        let Passage { text, line: number } = self.unread;
        if text.is_empty() {
            return None;
        }
        let (above, line) = text.rsplit_once('\n').unwrap_or((&text[..0], text));
        self.unread = Passage { text: above, line: number - 1 };
        let statement = Statement::new(line.trim(), self.settings);
        let shape = self.shape(line, &statement);
        if shape != Shape::Blank {
            self.move_below = (shape == Shape::Told).then_some(line);
        }
        Some(ProseLine { place: Passage { text: line, line: number }, shape, statement })
    }
}

/// Whether a line is set apart from the move `below` it, as a bold item is from a list nested in it.
fn heads(line: &str, below: &str) -> bool {
    let indent = |it: &str| it.len() - it.trim_start().len();
    let marker =
        |it| regex!(r"^[^0-9a-zA-Z]*(?:[Ss]tep|[Pp]hase|[Ss]tage)?").find(it).map(|it| it.as_str());
    let (text, item) = (line.trim(), below.trim());
    let is_an_item = regex!(r"^(?:[-*+•] |\(?[0-9]+[.)])").is_match(item);
    let is_numbered = numbered(text).is_some() || phase(text).is_some();
    let is_set_apart = indent(below) > indent(line)
        || is_an_item && (marker(text) != marker(item) || is_numbered != numbered(item).is_some());
    is_set_apart && (is_numbered || text.ends_with([':', '*']))
}

/// The number of a heading such as `### Phase 2: …` or `第二阶段`.
fn phase(line: &str) -> Option<u64> {
    let opening = regex!(r"^[-#*_ ]*(?:[Pp]hase|[Ss]tage|[Pp]art|第|阶段) ?([0-9]+|一|二|三)")
        .captures(line)?;
    let in_chinese = || (1..).zip(["一", "二", "三"]).find(|it| it.1 == &opening[1]).map(|it| it.0);
    opening[1].parse().ok().or_else(in_chinese)
}

impl ProseLine<'_> {
    pub fn text(&self) -> &str {
        self.place.text.trim()
    }

    pub fn may_be_a_move(&self) -> bool {
        matches!(self.shape, Shape::Told | Shape::Values)
    }

    /// Which stage of the solution it opens, if it is such a heading.
    pub fn stage(&self) -> Option<u64> {
        let number = self.statement.number.or_else(|| phase(self.text()));
        let is_about_moves =
            || tokens(self.statement.rest).iter().any(|it| it.is_any(&[Move, Arrow]));
        number.filter(|_| self.shape == Shape::Heading && is_about_moves())
    }

    pub fn looks_like(&self, other: &ProseLine) -> bool {
        let opening = |line: &ProseLine| {
            let masked = |it: &Token| (!it.is(Number) && !it.is_a_usual_name()).then(|| it.key());
            Vec::from_iter(tokens(line.statement.rest).iter().take(OPENING).map(masked))
        };
        opening(self) == opening(other)
    }

    pub fn calls_something_the_answer(&self) -> bool {
        regex!("[Aa]nswer|ANSWER|答案").is_match(self.text())
    }
}

/// Whether a line is numbered or a heading, and has a move in it, of one disk or of many.
pub fn may_be_a_step(line: &str, settings: &Settings) -> bool {
    (numbered(line).is_some() || phase(line).is_some())
        && Statement::new(line, settings).has_a_route
}

/// Whether a text is short, and has two values that could be a move's.
fn may_hold_a_move(text: &str) -> bool {
    let sentence = Sentence::new(text);
    let is_short = sentence.tokens.len() <= LONGEST_NOTATION || text.starts_with(['|', '{']);
    is_short
        && values_in(text) >= 2
        && !(sentence.is_about_the_tower(false) || is_code(text) || is_a_formula(text))
}

/// How many of a text's words could be a peg or a disk.
pub fn values_in(text: &str) -> usize {
    let sentence = Sentence::new(text);
    let is_a_value = |&at: &usize| {
        let token = sentence.tokens[at];
        let is_a_word = ["a", "I"].contains(&token.text)
            && sentence.tokens.get(at + 1).is_some_and(|it| !it.is_any(&[Mark, Letter, Number]));
        (token.is(Number) || token.is_a_usual_name() && !is_a_word && token.text != "n")
            && sentence.role(at).is_none_or(|it| it == NumberRole::Disk)
    };
    (0..sentence.tokens.len()).filter(is_a_value).count()
}

/// As `Peg A: 3, 2, 1`, `B = []` and a row of drawn disks.
pub fn is_a_position(line: &str) -> bool {
    regex!(
        r"(?x)
        ^ [-*\ ]* (?:[A-Za-z]+\ )? [A-Za-z0-9] [*\ ]* [:=] [*\ ]* (?:[Ee]mpty|null|[0-9,\ ]*) $
        | ^[^|].* (?: \[\ *\] | [A-Z0-9][*\ ]*[:=][*\ ]*\[ )
        | ^ [|\[\]0-9\ ]* [=*] [|\[\]=*0-9\ ]* $"
    )
    .is_match(line)
}

pub fn is_code(line: &str) -> bool {
    regex!(r"[( ]n ?(?:- ?1,|==)|\{[a-z_]+\}|^(?:def|return|print|function)[ (]").is_match(line)
}

/// As `2^3 - 1 = 7`.
pub fn is_a_formula(line: &str) -> bool {
    regex!(r"2(?:\^\{?|\*\*|<sup>)[0-9n]+[}</sup>]* ?- ?1|2[³ⁿ⁴⁵]|[0-9] - 1 =").is_match(line)
}

#[cfg(test)]
mod tests {
    use super::Shape::*;
    use super::*;
    use crate::check::Checker;
    use crate::puzzle::Peg;

    #[test]
    fn a_line_has_a_shape_whether_or_not_it_can_be_read() {
        let settings = &Checker::tower(Peg::A, Peg::C).settings;
        for (text, expected) in [
            ("- Move disk 1 to C", Told),
            ("1@A#C", Values),
            ("1 3", Values),
            ("Peg A: 3, 2, 1", Blank),
            ("State: A = [2], B = [1], C = []", Blank),
            ("### Phase 2: Move disk 3 from A to C", Heading),
            ("2. **Move disk 3 from A to C**\n   - Move disk 3 from A to C", Heading),
            ("2. **Move disk 3 from A to C**\n   - A is now empty", Told),
            ("hanoi(n - 1, a, c, b)", Words),
            ("2^3 - 1 = 7", Words),
        ] {
            let first = Prose::backwards(Passage { text, line: 1 }, settings).last().unwrap();
            assert_eq!((first.shape, first.place.line), (expected, 1), "{text}");
        }
    }
}
