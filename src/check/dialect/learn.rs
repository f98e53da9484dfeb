//! Working out a list's dialect from a sample of its lines.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::{Dialect, Family, Header, Role, Shape, parse};
use crate::check::judge::Judge;
use crate::check::scan::Cue;
use crate::check::sentence::{Columns, Statement};
use crate::check::vocabulary::Vocabulary;
use crate::check::{Checker, Line, Unreadable, exact};
use crate::text::fold;

/// A line can hold any number of moves; this many tell one dialect from another.
const MOVES_TRIED: usize = 500;
/// In characters.
const LONGEST_MOVE: usize = 200;

/// How the sample's moves fare when read in one dialect.
#[derive(Default)]
struct Trial {
    moves: usize,
    /// Those before the first fault.
    legal: usize,
    unknown_peg: usize,
    same_peg: usize,
    /// The index of the first line with an unknown peg.
    first_unknown: Option<usize>,
}

impl<'a> Dialect<'a> {
    /// Learns from `sample`, and cuts off a prompt that shares a line with the first move.
    pub fn learn(
        checker: &'a Checker,
        vocabularies: &[Vocabulary],
        sample: &mut [Line],
    ) -> Result<Dialect<'a>, Unreadable> {
        let dialect = Dialect::choose(checker, vocabularies, sample)?;
        let Some((index, first_move)) = dialect.move_after_prompt(sample) else {
            return Ok(dialect);
        };
        sample[index].text = first_move;
        Dialect::choose(checker, vocabularies, sample)
    }

    /// With its input piped in, a program prints `Disks: A -> C` as one line. A title can end the
    /// same way, so this takes it for a move only if the list then stays legal for longer.
    fn move_after_prompt(&self, sample: &[Line]) -> Option<(usize, String)> {
        let folded: Vec<_> = sample.iter().map(|line| fold(&line.text)).collect();
        let mut lines: Vec<&str> = folded.iter().map(|line| &**line).collect();
        let index = self.statements_in(&lines).first()?.0.checked_sub(1)?;
        let (prompt, model, legal) = (lines[index], self.model.as_ref()?, self.trial(&lines).legal);
        let mut endings =
            prompt.char_indices().rev().take(LONGEST_MOVE).map(|(at, _)| &prompt[at..]);
        let ending = endings.find(|ending| {
            lines[index] = ending;
            exact::read(model, ending, &self.vocabulary).is_some()
                && self.trial(&lines).legal > legal + 1
        })?;
        Some((index, ending.into()))
    }

    /// Picks the names that most of the sample uses.
    fn choose(
        checker: &'a Checker,
        vocabularies: &[Vocabulary],
        sample: &[Line],
    ) -> Result<Dialect<'a>, Unreadable> {
        let lines: Vec<_> = sample.iter().map(|line| fold(&line.text)).collect();
        let lines: Vec<&str> = lines.iter().map(|line| &**line).collect();
        let fit =
            |vocabulary: &Vocabulary, columns| Dialect::fit(checker, vocabulary, columns, &lines);
        let all = vocabularies.iter().map(|vocabulary| fit(vocabulary, Columns::DiskFromTo));
        let mut best =
            all.min_by_key(|dialect| Reverse(dialect.weight())).expect("there are names");
        let mut ambiguous = false;
        if best.vocabulary.numeric {
            let numeric = vocabularies.iter().filter(|vocabulary| vocabulary.numeric);
            let in_order = |columns| numeric.clone().map(|names| fit(names, columns)).collect();
            let orders = [Columns::DiskFromTo, Columns::FromToDisk, Columns::FromDiskTo];
            (best, ambiguous) = likeliest(orders.map(in_order), &lines);
        }
        // One unknown peg is a fault in the list. Unknown pegs throughout are names of its own.
        let trial = best.trial(&lines);
        match trial.first_unknown {
            Some(index) if best.main.is_none() || trial.unknown_peg * 2 > trial.moves.max(2) => {
                Err(Unreadable::UnknownNames(sample[index].clone()))
            }
            _ if ambiguous && trial.moves > 0 => Err(Unreadable::AmbiguousNames),
            _ => Ok(best),
        }
    }

    fn fit(checker: &'a Checker, names: &Vocabulary, columns: Columns, lines: &[&str]) -> Self {
        let (vocabulary, (usual, roles)) = (names.clone(), Default::default());
        let header = lines.iter().find_map(|text| Header::new(text));
        let mut dialect =
            Dialect { checker, vocabulary, columns, header, main: None, model: None, usual, roles };
        let mut families: Vec<(Family, &str)> = Vec::new();
        for (found, text) in lines.iter().filter_map(|&text| Some((dialect.family_of(text)?, text)))
        {
            match families.iter_mut().find(|(known, _)| known.shape == found.shape) {
                Some((known, _)) => known.lines += 1,
                None => families.push((found, text)),
            }
        }
        // Lines that sound like totals, or have no direction, count only for want of better ones.
        families.retain(|(family, _)| family.lines >= 3 || !family.summary);
        let rank = |family: &Family| {
            let convincing = family.lines > 1 || family.labelled && family.shape.directed;
            (convincing, !family.summary, family.shape.directed)
        };
        let best = families
            .iter()
            .min_by_key(|(family, _)| Reverse((rank(family), family.lines, family.labelled)));
        let Some(&(main, example)) = best else { return dialect };
        let peers = families.iter().map(|(family, _)| family).filter(|family| {
            family.lines > 1
                && rank(family) == rank(&main)
                && family.shape.width == main.shape.width
        });
        (dialect.main, dialect.usual) = (Some(main), peers.map(|family| family.shape).collect());
        dialect.roles = dialect.roles_in(lines);
        if let [(_, statement)] = &mut dialect.statements_in(&[example])[..] {
            dialect.label(statement, example, 1);
            dialect.model = Some(statement.template(example));
        }
        dialect
    }

    /// The family of one that this line would start, if it could be a move from a known peg.
    fn family_of(&self, text: &str) -> Option<Family> {
        let known = |first: Statement| self.vocabulary.find(first.from.of(text));
        if let Some(template) = &self.checker.template {
            known(exact::read(template, text, &self.vocabulary)?)?;
            return Some(Family { lines: 1, ..Family::default() });
        }
        let scan = self.scan(text);
        let sentence = self.sentence(text, &scan)?;
        known(sentence.statements().next()?)?;
        Some(Family {
            shape: Shape::new(&scan, &sentence),
            first_word: scan.first_word,
            labelled: scan.is_labelled(),
            summary: scan.summary && !scan.has(Cue::Disk),
            width: sentence.width(),
            lines: 1,
        })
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
                |way| column.windows(2).filter(|two| two[0].0.cmp(&two[1].0) == way).count();
            let steady = count(Ordering::Less).max(count(Ordering::Greater));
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
            self.read(text, !found.is_empty(), |_, statement| {
                found.extend((found.len() < MOVES_TRIED).then_some((index, statement)));
            });
        }
        found
    }

    fn trial(&self, lines: &[&str]) -> Trial {
        let (mut judge, mut trial) = (Judge::new(self.checker), Trial::default());
        for (index, mut statement) in self.statements_in(lines) {
            trial.moves += 1;
            self.label(&mut statement, lines[index], trial.moves as u64);
            let claim = self.claim(&statement, lines[index]);
            match claim {
                Ok(claim) => trial.same_peg += usize::from(claim.from == claim.to),
                Err(_) => {
                    trial.unknown_peg += 1;
                    trial.first_unknown.get_or_insert(index);
                }
            }
            judge.play(claim, || Line::new(0, ""));
        }
        Trial { legal: judge.moves as usize, ..trial }
    }
}

/// For numbered pegs: picks an order of columns, and then among its dialects the way of counting.
/// Also says whether another way of counting is just as likely.
fn likeliest<'a>(orders: [Vec<Dialect<'a>>; 3], lines: &[&str]) -> (Dialect<'a>, bool) {
    let tried = |dialects: Vec<Dialect<'a>>| -> Vec<_> {
        dialects.into_iter().map(|dialect| (dialect.trial(lines), dialect)).collect()
    };
    // An unusual order must be legal throughout, or make clearly more sense than the usual one.
    let cost = |(trial, dialect): &(Trial, Dialect)| {
        let flawless = trial.legal == trial.moves && trial.moves >= 3;
        let handicap = if dialect.columns == Columns::DiskFromTo { 0 } else { 2 };
        (!flawless, trial.unknown_peg + trial.same_peg + handicap)
    };
    let order = orders.map(tried).into_iter().min_by_key(|order| order.iter().map(cost).min());
    let mut ways = order.expect("there are orders");
    // Only the right way lets the first move leave the start peg, unless that move is the fault.
    let doubt = |(trial, _): &(Trial, Dialect)| trial.unknown_peg as i64 - 2 * trial.legal as i64;
    ways.sort_by_key(doubt);
    let ambiguous = ways.get(1).is_some_and(|other| doubt(other) == doubt(&ways[0]));
    (ways.swap_remove(0).1, ambiguous)
}
