//! How one list is written, learned from its first lines, and what each line is in that light.

use std::collections::{BTreeMap, HashSet};

use super::brackets::DEEPEST;
use super::judge::{Claim, Judge};
use super::scan::{Cue, Kind, Scan};
use super::sentence::{Columns, Sentence, Statement};
use super::vocabulary::Vocabulary;
use super::{Checker, Line, Unreadable, exact};
use crate::puzzle::Disk;
use crate::text::fold;

/// The moves that are tried to tell one dialect from another.
const MOVES_TRIED: usize = 500;

/// What a line is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    /// `usual` if it is worded as many others are.
    Moves {
        usual: bool,
    },
    /// A title, a total, or anything else that is plainly not a move.
    Other,
    /// It names two pegs, but speaks of more than one move.
    Remark,
    /// Before or after the moves it is a remark; among them nobody can tell.
    Doubtful,
    /// It is meant as a move, and is not one.
    Garbled,
    /// `...`
    Ellipsis,
    TooDeep,
}

/// A line's wording and, where nothing else marks the pegs, its number of values.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Shape {
    wording: u64,
    directed: bool,
    width: usize,
}

/// The commonest shape of move.
#[derive(Clone, Copy, Default)]
struct Main {
    shape: Shape,
    first_word: Option<u64>,
    labelled: bool,
    summary: bool,
    width: usize,
    lines: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Step,
    Disk,
    Nothing,
}

#[derive(Clone)]
pub(super) struct Dialect<'a> {
    checker: &'a Checker,
    pub vocabulary: Vocabulary,
    columns: Columns,
    main: Option<Main>,
    /// Shapes that recur, and so are moves whatever their words.
    usual: HashSet<Shape>,
    /// What an unlabelled number means, by how many the move has and which one it is.
    roles: BTreeMap<(usize, usize), Role>,
}

impl<'a> Dialect<'a> {
    /// Picks the names that most of `sample` uses. If those are numbers, it then picks the way of
    /// counting them, and of ordering them, under which the list stays legal the longest.
    pub fn learn(
        checker: &'a Checker,
        vocabularies: Vec<Vocabulary>,
        sample: &[Line],
    ) -> Result<Dialect<'a>, Unreadable> {
        let lines: Vec<_> = sample.iter().map(|line| fold(&line.text)).collect();
        let lines: Vec<&str> = lines.iter().map(|line| &**line).collect();
        let fit = |vocabulary, columns| Dialect::fit(checker, vocabulary, columns, &lines);
        let all: Vec<_> = vocabularies.into_iter().map(|v| fit(v, Columns::DiskFromTo)).collect();
        let commonest = all.iter().rev().max_by_key(|dialect| dialect.weight());
        let mut best = commonest.expect("there is always a vocabulary").clone();
        if best.vocabulary.numeric {
            let numeric = all.into_iter().filter(|dialect| dialect.vocabulary.numeric);
            let mut ranked: Vec<_> =
                numeric.map(|dialect| (dialect.score(&lines), dialect)).collect();
            for columns in [Columns::FromToDisk, Columns::FromDiskTo] {
                for index in
                    0..ranked.iter().filter(|(_, d)| d.columns == Columns::DiskFromTo).count()
                {
                    let other = fit(ranked[index].1.vocabulary.clone(), columns);
                    // An unusual order must earn its place with three legal moves.
                    ranked.extend(
                        Some((other.score(&lines), other)).filter(|(score, _)| *score >= 6),
                    );
                }
            }
            ranked.sort_by_key(|(score, _)| -score);
            let rival = |(score, other): &(i64, Dialect)| {
                *score == ranked[0].0 && other.vocabulary.names != ranked[0].1.vocabulary.names
            };
            best = ranked[0].1.clone();
            best.knows_the_names(sample, &lines)?;
            if ranked.iter().any(rival) {
                return Err(Unreadable::AmbiguousNames);
            }
        }
        best.knows_the_names(sample, &lines)?;
        Ok(best)
    }

    fn fit(checker: &'a Checker, vocabulary: Vocabulary, columns: Columns, lines: &[&str]) -> Self {
        let (usual, roles) = Default::default();
        let mut dialect = Dialect { checker, vocabulary, columns, main: None, usual, roles };
        let mut shapes: Vec<Main> = Vec::new();
        for found in lines.iter().filter_map(|text| dialect.shape_of(text)) {
            match shapes.iter_mut().find(|known| known.shape == found.shape) {
                Some(known) => known.lines += 1,
                None => shapes.push(found),
            }
        }
        // Lines that sound like totals, or have no direction, count only for want of better ones.
        shapes.retain(|found| found.lines >= 3 || !found.summary);
        let rank = |found: &Main| (found.lines > 1, !found.summary, found.shape.directed);
        dialect.main = shapes
            .iter()
            .rev()
            .max_by_key(|m| (rank(m), m.labelled && m.lines == 1, m.lines))
            .copied();
        let like_main = |found: &&Main| {
            found.lines > 1
                && dialect.main.is_some_and(|main| {
                    rank(found) == rank(&main) && found.shape.width == main.shape.width
                })
        };
        dialect.usual = shapes.iter().filter(like_main).map(|found| found.shape).collect();
        dialect.roles = dialect.roles_in(lines);
        dialect
    }

    /// The shape of a line that could be a move from a known peg.
    fn shape_of(&self, text: &str) -> Option<Main> {
        let known = |first: Statement| self.vocabulary.find(first.from.of(text));
        if let Some(template) = &self.checker.template {
            known(exact::read(template, text, &self.vocabulary)?)?;
            return Some(Main { lines: 1, ..Main::default() });
        }
        let scan = Scan::new(text, &self.vocabulary);
        let sentence = self.sentence(text, &scan)?;
        known(sentence.statements().next()?)?;
        let (first_word, labelled, width) = (scan.first_word, scan.is_labelled(), sentence.width());
        let summary = scan.summary && !scan.has(Cue::Disk);
        Some(Main {
            shape: self.shape(&scan, &sentence),
            first_word,
            labelled,
            summary,
            width,
            lines: 1,
        })
    }

    fn shape(&self, scan: &Scan, sentence: &Sentence) -> Shape {
        let width = if scan.directed { 0 } else { sentence.width() };
        Shape { wording: scan.wording, directed: scan.directed, width }
    }

    fn sentence<'t>(&self, text: &'t str, scan: &'t Scan) -> Option<Sentence<'t>> {
        Sentence::new(text, scan, self.vocabulary.numeric.then_some(self.columns))
    }

    /// Bare numbers also turn up in tables and drawings, so they are weaker evidence.
    fn weight(&self) -> usize {
        self.main.map_or(0, |main| {
            let clear = main.shape.directed || !self.vocabulary.numeric;
            (main.lines - 1) * if clear { 8 } else { 1 } + 1 + usize::from(main.labelled)
        })
    }

    /// Steps keep rising or falling; disks go up and down by turns.
    fn roles_in(&self, lines: &[&str]) -> BTreeMap<(usize, usize), Role> {
        let mut columns: BTreeMap<_, Vec<(u64, Cue)>> = BTreeMap::new();
        for (index, statement) in self.statements_in(lines) {
            for (place, value) in statement.loose.iter().enumerate() {
                let number = (parse(value.span.of(lines[index])), value.cue);
                columns.entry((statement.loose.len(), place)).or_default().push(number);
            }
        }
        let role = |column: &[(u64, Cue)]| {
            let count =
                |order| column.windows(2).filter(|two| two[0].0.cmp(&two[1].0) == order).count();
            let steady = count(std::cmp::Ordering::Less).max(count(std::cmp::Ordering::Greater));
            match column {
                _ if column.iter().all(|&number| number == (1, Cue::Amount)) => Some(Role::Nothing),
                // One or two numbers show no trend.
                [_] | [_, _] => None,
                _ if steady * 4 >= (column.len() - 1) * 3 => Some(Role::Step),
                _ => Some(Role::Disk),
            }
        };
        columns.into_iter().filter_map(|(key, column)| Some((key, role(&column)?))).collect()
    }

    /// The first moves of `lines`, each with the index of its line.
    fn statements_in(&self, lines: &[&str]) -> Vec<(usize, Statement)> {
        let mut found = Vec::new();
        for (index, text) in lines.iter().enumerate() {
            if found.len() < MOVES_TRIED {
                self.read(text, !found.is_empty(), |_, statement| {
                    found.extend((found.len() < MOVES_TRIED).then_some((index, statement)));
                });
            }
        }
        found
    }

    /// Two points for each legal move before the first fault, less one for each unknown peg.
    fn score(&self, lines: &[&str]) -> i64 {
        let (mut judge, mut unknown) = (Judge::new(self.checker), 0);
        for (index, mut statement) in self.statements_in(lines) {
            self.label(&mut statement, lines[index], judge.moves + 1);
            let claim = self.claim(&statement, lines[index]);
            unknown += i64::from(claim.is_err());
            judge.play(claim, || Line::new(0, ""));
        }
        2 * judge.moves as i64 - unknown
    }

    /// One unknown peg is a fault in the list. Unknown pegs throughout are names of its own.
    fn knows_the_names(&self, sample: &[Line], lines: &[&str]) -> Result<(), Unreadable> {
        let statements = self.statements_in(lines);
        let is_strange =
            |(index, found): &&(usize, Statement)| self.claim(found, lines[*index]).is_err();
        let strange: Vec<_> = statements.iter().filter(is_strange).collect();
        match strange.first() {
            Some((index, _))
                if self.main.is_none() || strange.len() * 2 > statements.len().max(2) =>
            {
                Err(Unreadable::UnknownNames(sample[*index].clone()))
            }
            _ => Ok(()),
        }
    }

    /// Says what a folded line is, and gives its moves to `take`.
    /// `begun` tells whether any move has come before it.
    pub fn read(&self, text: &str, begun: bool, mut take: impl FnMut(bool, Statement)) -> Reading {
        let template = self.checker.template.as_ref();
        if let Some(statement) = template.and_then(|t| exact::read(t, text, &self.vocabulary))
            && [statement.from, statement.to]
                .iter()
                .any(|peg| self.vocabulary.find(peg.of(text)).is_some())
        {
            take(true, statement);
            return Reading::Moves { usual: true };
        }
        if matches!(text.trim().trim_end_matches(','), "..." | "…" | "……" | "......") {
            return Reading::Ellipsis;
        }
        let scan = Scan::new(text, &self.vocabulary);
        let sentence = self.sentence(text, &scan);
        let reading = match &sentence {
            _ if scan.depth > DEEPEST => Reading::TooDeep,
            Some(sentence) => self.judge_sentence(text, &scan, sentence, begun),
            None => self.judge_fragment(text, &scan),
        };
        match (reading, sentence) {
            (Reading::Moves { .. } | Reading::Garbled, _) if template.is_some() => {
                Reading::Doubtful
            }
            (Reading::Moves { usual }, Some(sentence)) => {
                let alone = sentence.width() == scan.values.len();
                sentence.statements().for_each(|statement| take(alone, statement));
                Reading::Moves { usual }
            }
            _ => reading,
        }
    }

    /// A line that reads as moves may still be a title, as `Moving the tower from A to C:` is.
    fn judge_sentence(&self, text: &str, scan: &Scan, sentence: &Sentence, begun: bool) -> Reading {
        if self.usual.contains(&self.shape(scan, sentence)) {
            return Reading::Moves { usual: true };
        }
        let (main, moves) = (self.main.unwrap_or_default(), Reading::Moves { usual: false });
        let first = sentence.statements().next().expect("a sentence has a move");
        let pegs = self.claim(&first, text).map(|claim| (claim.from, claim.to));
        if scan.has(Cue::Disk) && (scan.directed || pegs.is_ok() && !self.vocabulary.numeric) {
            return moves;
        }
        if scan.summary {
            return if scan.directed { Reading::Remark } else { Reading::Other };
        }
        if !scan.directed {
            let fits = match self.vocabulary.numeric {
                true => sentence.width() == main.width && !main.shape.directed,
                false => sentence.width() <= main.width.max(2) && self.main.is_some(),
            };
            return match (scan.foreign, fits) {
                (false, true) => moves,
                (false, false) => self.judge_fragment(text, scan),
                (true, _) => Reading::Other,
            };
        }
        // A title names the start and the goal, in words of its own.
        let ends = self.checker.start.tower_peg().zip(self.checker.goal.tower_peg());
        let could_be_a_title = pegs.map_or(true, |pegs| Some(pegs) == ends);
        let stands_out = scan.foreign || text.trim_end().ends_with(':') || main.labelled && !begun;
        let like_main = scan.first_word.is_some()
            && scan.first_word == main.first_word
            && main.lines > 1
            && begun;
        if could_be_a_title && stands_out && !like_main && !scan.is_labelled() {
            Reading::Doubtful
        } else {
            moves
        }
    }

    /// A line that does not read as moves may still have been meant as one.
    fn judge_fragment(&self, text: &str, scan: &Scan) -> Reading {
        let main = self.main.unwrap_or_default();
        let count = |kind| scan.values.iter().filter(|value| value.kind == kind).count();
        if scan.summary || scan.no_move || count(Kind::Word) == scan.values.len() {
            return Reading::Other;
        }
        if scan.directed && (!scan.foreign || scan.is_labelled()) {
            return Reading::Garbled;
        }
        let cut_short = scan.has(Cue::Disk) && scan.first_word == main.first_word;
        let misshapen = self.main.is_some()
            && !main.shape.directed
            && scan.first_word == main.first_word
            && !text.contains(':')
            && if self.vocabulary.numeric { scan.values.len() > 1 } else { count(Kind::Name) == 1 };
        if cut_short || misshapen { Reading::Doubtful } else { Reading::Other }
    }

    /// Makes the loose numbers of the list's move number `step` into its disk and its step, and
    /// says whether the list as a whole settled what they are.
    pub fn label(&self, statement: &mut Statement, text: &str, step: u64) -> bool {
        let mut settled = true;
        for (place, value) in statement.loose.iter().enumerate() {
            let learned = self.roles.get(&(statement.loose.len(), place)).copied();
            settled &= learned.is_some();
            let counts = parse(value.span.of(text)) == step && statement.step.is_none();
            match learned.unwrap_or(if counts { Role::Step } else { Role::Disk }) {
                Role::Disk if statement.disk.is_none() => statement.disk = Some(value.span),
                Role::Step if statement.step.is_none() => statement.step = Some(value.span),
                _ => {}
            }
        }
        settled
    }

    /// The move that a statement makes, or the name in it that is no peg's.
    pub fn claim(&self, statement: &Statement, text: &str) -> Result<Claim, String> {
        let peg = |name: &str| self.vocabulary.find(name).ok_or_else(|| name.to_owned());
        Ok(Claim {
            from: peg(statement.from.of(text))?,
            to: peg(statement.to.of(text))?,
            disk: statement
                .disk
                .map(|disk| Disk::try_from(parse(disk.of(text))).unwrap_or(Disk::MAX)),
            step: statement.step.map(|step| parse(step.of(text))),
        })
    }
}

/// No disk or step is 0 or the largest integer, so those stand for negative and huge numbers.
fn parse(number: &str) -> u64 {
    number.parse().unwrap_or(if number.starts_with('-') { 0 } else { u64::MAX })
}
