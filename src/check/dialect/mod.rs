//! How one list is written: [`learn`] finds that out from its first lines, and [`read`] says what
//! each line is in that light.

mod header;
mod learn;
mod read;

use std::collections::{BTreeMap, HashSet};

use super::Checker;
use super::judge::Claim;
use super::scan::Scan;
use super::sentence::{Columns, Sentence, Statement};
use super::vocabulary::Vocabulary;
use crate::puzzle::Disk;
use crate::write::Template;
use header::Header;
pub(super) use read::Reading;

#[derive(Clone)]
pub(super) struct Dialect<'a> {
    checker: &'a Checker,
    pub vocabulary: Vocabulary,
    columns: Columns,
    header: Option<Header>,
    /// The commonest kind of move, and one of them as a template.
    main: Option<Family>,
    model: Option<Template>,
    /// Shapes that recur, and so are moves whatever their words.
    usual: HashSet<Shape>,
    /// What an unlabelled number means, by how many the move has and which one it is.
    roles: BTreeMap<(usize, usize), Role>,
}

/// A line's wording and, where no direction marks the pegs, its number of values.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Shape {
    wording: u64,
    directed: bool,
    width: usize,
}

/// The lines of one shape.
#[derive(Clone, Copy, Default)]
struct Family {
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

impl Shape {
    fn new(scan: &Scan, sentence: &Sentence) -> Shape {
        let width = if scan.directed { 0 } else { sentence.width() };
        Shape { wording: scan.wording, directed: scan.directed, width }
    }
}

impl Dialect<'_> {
    fn scan(&self, text: &str) -> Scan {
        let mut scan = Scan::new(text, &self.vocabulary);
        self.header.iter().for_each(|header| header.label(text, &mut scan));
        scan
    }

    fn sentence<'t>(&self, text: &'t str, scan: &'t Scan) -> Option<Sentence<'t>> {
        Sentence::new(text, scan, self.vocabulary.numeric.then_some(self.columns))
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
        let disk = statement.disk.map(|disk| parse(disk.of(text)));
        Ok(Claim {
            from: peg(statement.from.of(text))?,
            to: peg(statement.to.of(text))?,
            disk: disk.map(|disk| Disk::try_from(disk).unwrap_or(Disk::MAX)),
            step: statement.step.map(|step| parse(step.of(text))),
        })
    }
}

/// No disk or step is 0 or the largest integer, so those stand for negative and huge numbers.
fn parse(number: &str) -> u64 {
    number.parse().unwrap_or(if number.starts_with('-') { 0 } else { u64::MAX })
}
