//! The moves that one line of prose tells of.

use regex::regex;

use super::lexicon::Sense::*;
use super::sentence::{NumberRole, Sentence};
use super::token::Token;
use crate::check::model::{NamedMove, Settings};
use crate::text::start_of;

/// In bytes: so much of a line is read. A longer one is a dump of something else.
const LONGEST_STATEMENT: usize = 16 << 10;
/// Stands for the largest disk's number until that is known.
pub const LARGEST: u64 = u64::MAX;
/// Later letters stand for other things: `l`, `m` and `s` for sizes, and `n` for any disk.
const DISK_LETTERS: &str = "abcdefghijk";
/// They stand where a disk's name could, and name none.
const FILLERS: [&str; 8] = ["the", "a", "top", "topmost", "it", "this", "that", "back"];

pub struct Statement<'a> {
    /// The number that it opens with, as in `3.`, `Step 3:` or `第3步`.
    pub number: Option<u64>,
    /// What follows that number.
    pub rest: &'a str,
    /// There are none if it is about the whole tower.
    pub moves: Vec<NamedMove<'a>>,
    /// Whether it names its disk only by a size, a capital or a bare value.
    pub disk_is_a_guess: bool,
    /// A word that may name its disk, and is not understood.
    pub odd_name: Option<&'a str>,
    /// Whether anything goes to a peg in it, be it one disk or many.
    pub has_a_route: bool,
}

/// A line's number and the rest of it, if it opens with one.
pub fn numbered(line: &str) -> Option<(u64, &str)> {
    let opening =
        regex!(r"^[-#*>( ]*(?:(?:[Ss]tep|[Mm]ove|第|步骤) *#?[0-9]+ *[.):,*步]|#?[0-9]+ *[.):*])")
            .find(line)?;
    let digits = opening.as_str().trim_matches(|it: char| !it.is_ascii_digit());
    Some((digits.parse().ok()?, &line[opening.end()..]))
}

/// The number of a disk that is called `3` or `c`.
pub fn disk_named(name: &str) -> Option<u64> {
    let is_the_letter =
        |it: char| name.len() == 1 && name.starts_with([it, it.to_ascii_uppercase()]);
    name.parse().ok().or_else(|| Some(DISK_LETTERS.find(is_the_letter)? as u64 + 1))
}

impl<'a> Statement<'a> {
    pub fn new(line: &'a str, settings: &Settings) -> Statement<'a> {
        let (number, rest) = numbered(line).unzip();
        let rest = start_of(rest.unwrap_or(line), LONGEST_STATEMENT);
        let mut sentence = Sentence::new(rest);
        let routes = routes(&sentence, settings);
        let first_peg =
            routes.first().map_or(0, |(from, to)| from.unwrap_or(*to).start.min(to.start));
        let end = routes.first().map_or(0, |(_, to)| end_of_the_clause(rest, to.end()));
        sentence.tokens.retain(|it| it.start < end);
        let labelled = sentence.named_disk().map(|at| sentence.tokens[at]);

        // What follows the move may speak of other disks, as in `from A to C, onto the large disks`.
        sentence.tokens.retain(|it| it.start < first_peg);
        let name = labelled.or_else(|| unlabelled_disk(&sentence)).filter(|_| routes.len() == 1);
        let disk = name.and_then(|it| size(&it).or_else(|| disk_named(it.text)));
        let is_a_move = |(from, _): &&Ends| from.is_some() || disk.is_some();
        let named =
            |(from, to): &Ends<'a>| NamedMove { disk, from: from.map(|it| it.text), to: to.text };
        let is_about_the_tower = routes.len() < 3 && sentence.is_about_the_tower(false);
        let moves = routes.iter().filter(is_a_move).filter(|_| !is_about_the_tower).map(named);
        let is_sure = labelled.is_some_and(|it| !it.text.starts_with(char::is_uppercase));
        Statement {
            number,
            rest,
            moves: moves.collect(),
            disk_is_a_guess: disk.is_some() && !is_sure,
            odd_name: name
                .or_else(|| odd_name(&sentence))
                .filter(|_| disk.is_none())
                .map(|it| it.text),
            has_a_route: !routes.is_empty(),
        }
    }
}

/// The peg that a move leaves, if that is named, and the peg that it reaches.
type Ends<'a> = (Option<Token<'a>>, Token<'a>);

/// The first clause has the move, and the rest is a remark. But a remark that spells out another move
/// with `from` or an arrow is not passed over.
fn routes<'a>(sentence: &Sentence<'a>, settings: &Settings) -> Vec<Ends<'a>> {
    let text = sentence.text;
    let is_a_name = |it: &Token| {
        let is_given = || settings.given_names().is_some_and(|names| names.find(it.text).is_some());
        // As in `Move disk 2 from A to B (disk 1 went from A to C)`.
        let is_in_parentheses = || text[..it.start].rfind('(') > text[..it.start].rfind(')');
        (it.is_any(&[Number, Letter, StartPeg, SparePeg, GoalPeg]) || is_given())
            && !is_in_parentheses()
    };
    let mut routes = sentence.moves(is_a_name);
    // In `Move a to 4` and `Move 1 to C`, the first is the disk.
    routes.retain(|[from, to]| from.is(Number) == to.is(Number));
    let Some(&[_, first_goal]) = routes.first() else {
        let goal = sentence.goal_alone(is_a_name);
        return Vec::from_iter(goal.map(|at| (None, sentence.tokens[at])));
    };
    let end = end_of_the_clause(text, first_goal.end());
    let is_spelt_out = |from: &Token| {
        let at = sentence.tokens.partition_point(|it| it.start < from.start);
        sentence.is_labelled(at, &[From]) || sentence.is_at(at + 1, &[Arrow])
    };
    routes.retain(|[from, _]| from.start < end || is_spelt_out(from));
    routes.into_iter().map(|[from, to]| (Some(from), to)).collect()
}

fn end_of_the_clause(text: &str, from: usize) -> usize {
    text[from..].find(['.', ':', ';', '—', '–']).map_or(text.len(), |at| from + at)
}

fn size(word: &Token) -> Option<u64> {
    let sizes = [(Small, 1), (Medium, 2), (Large, LARGEST)];
    sizes.into_iter().find(|(size, _)| word.is(*size)).map(|(_, disk)| disk)
}

/// As in `Move the smallest disk from`, `Move 2 from` and `Move b to`.
fn unlabelled_disk<'a>(sentence: &Sentence<'a>) -> Option<Token<'a>> {
    let words = sentence.tokens.iter().enumerate().take_while(|(_, it)| !it.is(From));
    let mut names = words.filter(|&(at, word)| {
        let is_a_number = word.is(Number) && sentence.role(at) != Some(NumberRole::Amount);
        let is_a_letter = word.is(Letter) && sentence.is_at(at + 1, &[From, To, Mark]);
        size(word).is_some() || (is_a_number || is_a_letter) && !sentence.is_labelled(at, &[Peg])
    });
    names.next().map(|(_, word)| *word)
}

/// As `red` in `Move the red disk from`.
fn odd_name<'a>(sentence: &Sentence<'a>) -> Option<Token<'a>> {
    let is_beside_the_disk = |at: usize| {
        sentence.is_at(at + 1, &[Disk]) || at > 0 && sentence.is_at(at - 1, &[Disk, Move])
    };
    let is_unknown = |it: &Token| !it.is_known() && !FILLERS.contains(&it.text);
    let mut words = sentence.tokens.iter().enumerate();
    words.find(|&(at, word)| is_beside_the_disk(at) && is_unknown(word)).map(|(_, word)| *word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Checker;
    use crate::puzzle;

    #[test]
    fn a_sentence_tells_of_its_disk_and_its_pegs() {
        let settings = &Checker::tower(puzzle::Peg::A, puzzle::Peg::C).settings;
        for (text, expected) in [
            ("1. Move disk 2 from A to C.", "2 A C"),
            ("**Step 4:** the small disk goes from left to right", "1 left right"),
            ("第3步:B -> C", "- B C"),
            ("5) Move it from B to A (it came from C to B)", "- B A"),
            ("Move disk 2 to C", "2 - C"),
            ("Move disk 'b' from column 1 to column 4", "2 1 4"),
            ("Move c to column 4.", "3 - 4"),
            ("1. **Move disk 1 from A to C**: A has it on top, so it goes to C.", "1 A C"),
            ("Move disk 1 from A to C. Then go from A to B.", "- A C, - A B"),
            ("Move disk 1 to 3", ""),
            ("1. Move two disks from A to B.", ""),
        ] {
            let shown = |it: &NamedMove| {
                let disk = it.disk.map_or("-".into(), |it| it.to_string());
                format!("{disk} {} {}", it.from.unwrap_or("-"), it.to)
            };
            let moves = Statement::new(text, settings).moves;
            assert_eq!(Vec::from_iter(moves.iter().map(shown)).join(", "), expected, "{text}");
        }
    }
}
