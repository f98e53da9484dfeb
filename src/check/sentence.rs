//! The general rule: two pegs make a move, and any other number is a claim about it.

use super::scan::{Cue, Kind, Scan, Span, Value};
use crate::write::{Field, Piece, Template};

/// A move has a step and a disk, so more unlabelled numbers than this are something else.
const MOST_LOOSE: usize = 2;

/// Where a line says what about one move.
#[derive(Clone)]
pub(super) struct Statement {
    pub span: Span,
    pub from: Span,
    pub to: Span,
    pub disk: Option<Span>,
    pub step: Option<Span>,
    /// Numbers with no label, which the list as a whole gives a meaning.
    pub loose: Vec<Value>,
}

impl Statement {
    /// The line with placeholders where this move's pegs and numbers are.
    pub fn template(&self, text: &str) -> Template {
        let spans = [Some(self.from), Some(self.to), self.disk, self.step].into_iter();
        let fields = spans.zip([Field::From, Field::To, Field::Disk, Field::Step]);
        let mut fields: Vec<_> = fields.filter_map(|(span, field)| Some((span?, field))).collect();
        fields.sort_by_key(|(span, _)| span.start());
        let (mut pieces, mut at) = (Vec::new(), 0);
        for (span, field) in fields {
            pieces.extend([Piece::Text(text[at..span.start()].into()), Piece::Field(field)]);
            at = span.end();
        }
        pieces.push(Piece::Text(text[at..].into()));
        Template { header: None, pieces }
    }
}

/// Which of a row of bare numbers are the pegs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Columns {
    DiskFromTo,
    FromToDisk,
    FromDiskTo,
}

/// The moves of a line.
pub(super) struct Sentence<'a> {
    text: &'a str,
    values: &'a [Value],
    /// `None` if the pegs are not numbers.
    columns: Option<Columns>,
    /// Where each move's values begin, and then where the last one's end.
    cuts: Vec<u32>,
    /// Whether a stray letter can be a peg even without a direction.
    terse: bool,
}

impl<'a> Sentence<'a> {
    pub fn new(text: &'a str, scan: &'a Scan, columns: Option<Columns>) -> Option<Sentence<'a>> {
        let terse = !scan.directed && !scan.foreign;
        let mut sentence =
            Sentence { text, values: &scan.values, columns, cuts: Vec::new(), terse };
        let starts = match columns {
            Some(_) => (0..scan.values.len()).step_by(sentence.period()).collect(),
            None => sentence.starts_of_pairs(),
        };
        sentence.cuts = starts.into_iter().chain([scan.values.len()]).map(|at| at as u32).collect();
        let readable = sentence.cuts.len() > 1 && sentence.parts().all(|part| part.is_some());
        (readable && !scan.no_move && !scan.damaged).then_some(sentence)
    }

    pub fn statements(&self) -> impl Iterator<Item = Statement> {
        self.parts().flatten()
    }

    /// The number of values in the first move.
    pub fn width(&self) -> usize {
        self.cuts[1] as usize
    }

    pub fn is_one_move(&self) -> bool {
        self.width() == self.values.len()
    }

    fn parts(&self) -> impl Iterator<Item = Option<Statement>> {
        self.cuts
            .windows(2)
            .map(|cut| self.statement(&self.values[cut[0] as usize..cut[1] as usize]))
    }

    /// Named pegs: every two make a move, and its numbers are on the side where the first's are.
    fn starts_of_pairs(&self) -> Vec<usize> {
        let pegs = self.named_pegs(self.values);
        let count = |cue| pegs.iter().filter(|&&at| self.values[at].cue == cue).count();
        if pegs.len() % 2 == 1 || count(Cue::From) == 1 && count(Cue::To) == 1 || pegs.is_empty() {
            return vec![0];
        }
        let numbers_lead = pegs[0] > 0;
        let later = (2..pegs.len()).step_by(2);
        let later = later.map(|i| if numbers_lead { pegs[i - 1] + 1 } else { pegs[i] });
        std::iter::once(0).chain(later).collect()
    }

    /// Numbered pegs: the line holds several moves if its punctuation repeats, as in `1 3; 1 2`.
    fn period(&self) -> usize {
        let values = self.values;
        let gap = |after: usize| {
            let gap = &self.text[values[after].span.end()..values[after + 1].span.start()];
            gap.chars().filter(|c| !c.is_whitespace())
        };
        let repeats = |period: usize| {
            let first: Vec<String> = (0..period).map(|i| gap(i).collect()).collect();
            let mut inner = (0..values.len() - 1).filter(|i| (i + 1) % period != 0);
            inner.all(|i| gap(i).eq(first[i % period].chars()))
                && !first[..period - 1].contains(&first[period - 1])
        };
        let mut periods =
            (2..=2 + MOST_LOOSE).filter(|&p| values.len() > p && values.len().is_multiple_of(p));
        periods.find(|&period| repeats(period)).unwrap_or(values.len().max(1))
    }

    fn statement(&self, values: &[Value]) -> Option<Statement> {
        let (from, to) = match self.columns {
            Some(columns) => numbered_pair(values, columns, self.terse)?,
            None => self.named_pair(values)?,
        };
        let span = Span::new(values[0].span.start(), values[values.len() - 1].span.end());
        let (mut disk, mut step, mut loose) = (None, None, Vec::new());
        for (at, value) in values.iter().enumerate() {
            match value.cue {
                _ if at == from || at == to || value.kind != Kind::Number => {}
                Cue::Disk if disk.is_none() => disk = Some(value.span),
                Cue::Step if step.is_none() => step = Some(value.span),
                _ => loose.push(*value),
            }
        }
        let in_brackets = self.text[..span.start()].trim_end().ends_with('[');
        if in_brackets && values.len() == 3 && loose.len() == 1 && span.of(self.text).contains(',')
        {
            disk = loose.pop().map(|value| value.span);
        }
        if disk.is_some() {
            // What else such a line says, such as the state of the pegs, cannot change the move.
            loose.retain(|value| step.is_none() && value.span == values[0].span);
        }
        let (from, to) = (values[from].span, values[to].span);
        (loose.len() <= MOST_LOOSE).then_some(Statement { span, from, to, disk, step, loose })
    }

    /// The pegs' names, and any letter that stands as one does.
    fn named_pegs(&self, values: &[Value]) -> Vec<usize> {
        let is_peg = |&at: &usize| match values[at].kind {
            Kind::Name => true,
            Kind::Letter => self.terse || stands_as_a_peg(values, at),
            Kind::Number => false,
        };
        (0..values.len()).filter(is_peg).collect()
    }

    fn named_pair(&self, values: &[Value]) -> Option<(usize, usize)> {
        let mut pegs = self.named_pegs(values);
        if pegs.len() < 2 {
            let is_peg = |at: &usize| pegs.contains(at) || stands_as_a_peg(values, *at);
            pegs = (0..values.len()).filter(is_peg).collect();
        } else if let [_, between, _] = pegs[..]
            && values[between].span.of(self.text) == "a"
            && !self.terse
            && values[between].cue == Cue::None
        {
            // A word, as in the Spanish `de A a C`.
            pegs.remove(1);
        } else if pegs.len() == 3 || pegs.len() > 3 && values.iter().any(|v| v.cue == Cue::Disk) {
            // Spare names are harmless beside a clear "from" and "to".
            pegs.retain(|&at| values[at].cue.is_direction());
            pegs.iter().find(|&&at| values[at].cue == Cue::From)?;
        }
        match pegs[..] {
            [to, from] if values[from].cue == Cue::From && values[to].cue != Cue::From => {
                Some((from, to))
            }
            [from, to] => Some((from, to)),
            _ => None,
        }
    }
}

fn stands_as_a_peg(values: &[Value], at: usize) -> bool {
    let points_on = values.get(at + 1).is_some_and(|next| next.cue == Cue::To);
    values[at].cue.is_direction() || values[at].cue == Cue::None && points_on
}

fn numbered_pair(values: &[Value], columns: Columns, terse: bool) -> Option<(usize, usize)> {
    let cued = |cue| (0..values.len()).filter(move |&at| values[at].cue == cue);
    let could_be_a_peg =
        |&at: &usize| terse || values[at].kind != Kind::Letter || stands_as_a_peg(values, at);
    let bare: Vec<usize> = cued(Cue::None).filter(could_be_a_peg).collect();
    let before = |at: usize| bare.iter().copied().rfind(|&bare| bare < at);
    if cued(Cue::From).count() > 1 || cued(Cue::To).count() > 2 {
        return None;
    }
    let (from, to) = match (cued(Cue::From).next(), cued(Cue::To).next_back()) {
        (Some(from), Some(to)) => (from, to),
        (Some(from), None) => (from, bare.iter().copied().find(|&at| at > from).or(before(from))?),
        (None, Some(to)) => {
            let first = cued(Cue::To).next()?;
            // In `move disk: 1 -> 3` the word has no number of its own.
            let mislabelled = cued(Cue::Disk).find(|&at| at + 1 == to);
            (before(first).or(mislabelled).unwrap_or(first), to)
        }
        (None, None) => match (columns, &bare[..]) {
            (Columns::FromToDisk, &[.., from, to, _]) => (from, to),
            (Columns::FromDiskTo, &[.., from, _, to]) => (from, to),
            (_, &[.., from, to]) => (from, to),
            _ => return None,
        },
    };
    (from != to).then_some((from, to))
}
