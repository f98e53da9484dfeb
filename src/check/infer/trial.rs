//! How a sample fares when it is read in one style.

use std::cmp::Ordering;
use std::ops::Range;

use super::Sample;
use crate::check::numbering::Seen;
use crate::check::pattern::{Match, NONE, Pattern, Wording};
use crate::check::style::{Source, Style, has_words};
use crate::check::vocabulary::Vocabulary;
use crate::puzzle::{Disk, Peg};

pub(super) struct Trial {
    pub style: Style,
    pub wordings: Vec<Wording>,
    /// Each match with its line.
    pub found: Vec<(Match, Range<usize>)>,
    /// The disk that each move lifts, for as long as the moves are legal.
    pub replay: Vec<Disk>,
}

impl Trial {
    /// Reads the sample. Unless the user gave them, the wordings may stand anywhere in a line.
    pub fn new(
        sample: &Sample,
        wordings: Vec<Wording>,
        names: &Vocabulary,
        source: Source,
    ) -> Trial {
        let pattern = |wording: &Wording| {
            let mut pattern = Pattern::new(wording, names, source == Source::Triples);
            pattern.free_start |= matches!(source, Source::Sample | Source::Triples);
            pattern.free_end |= source != Source::Given;
            let (link, is_free) = (wording.link(), source == Source::Sample);
            let is_a_joint =
                is_free && !link.is_empty() && !link.iter().any(u8::is_ascii_alphabetic);
            pattern.joint = is_a_joint.then(|| link.into());
            pattern
        };
        let patterns = wordings.iter().map(pattern).collect();
        let mut style = Style { patterns, names: names.clone(), source, ..Style::default() };
        let mut found = style.all(sample.text);
        if found.len() < 2
            && let Some(joint) = style.patterns[0].joint.take()
        {
            // All the moves may be one long row.
            match style.all(sample.text) {
                row if row.len() > 2 && row[0].1 == row[row.len() - 1].1 => found = row,
                _ => style.patterns[0].joint = Some(joint),
            }
        }
        if let Some((first, _)) =
            found.first().filter(|(first, _)| !names.is_ordered && first.claim.from != Peg::A)
        {
            let mut names = names.spellings.clone();
            names.swap(0, first.claim.from.index());
            return Trial::new(sample, wordings, &Vocabulary::new(names, false), style.source);
        }
        let mut trial = Trial { style, wordings, found, replay: Vec::new() };
        if let Ok(mut task) = sample.checker.task_for(names) {
            let play = |ends: Option<(Peg, Peg)>| {
                task.start.play(ends?.0, ends?.1, None).ok().map(|made| made.disk)
            };
            trial.replay = trial.ends().map_while(play).collect();
        }
        trial
    }

    /// The ends of each move, unless one is unknown.
    pub fn ends(&self) -> impl Iterator<Item = Option<(Peg, Peg)>> + Clone {
        self.found.iter().map(|(one, _)| {
            (one.pegs[0].1 && one.pegs[1].1).then_some((one.claim.from, one.claim.to))
        })
    }

    /// How many moves are the same as the one before, which no legal list has.
    pub fn repeats(&self) -> usize {
        self.ends()
            .zip(self.ends().skip(1))
            .filter(|(one, next)| one.is_some() && one == next)
            .count()
    }

    /// How many moves could be legal in no position.
    pub fn misfits(&self) -> usize {
        self.ends().filter(|ends| ends.is_none_or(|(from, to)| from == to)).count() + self.repeats()
    }

    pub fn sound(&self) -> usize {
        self.found.len().saturating_sub(self.misfits())
    }

    /// How many different moves there are, up to the three that two disks need.
    pub fn variety(&self) -> usize {
        let mut kinds = Vec::new();
        for ends in self.ends().flatten().filter(|(from, to)| from != to) {
            kinds.extend((kinds.len() < 3 && !kinds.contains(&ends)).then_some(ends));
        }
        kinds.len()
    }

    /// The numbers that were read as disks.
    pub fn disks(&self) -> Vec<Seen> {
        let seen = |(index, (one, _)): (usize, &(Match, _))| Seen {
            value: one.claim.disk,
            index: index as u64,
            moved: self.replay.get(index).copied(),
        };
        self.found.iter().enumerate().map(seen).filter(|seen| seen.value != NONE).collect()
    }

    /// Positions and drawings also line up names and numbers. So where nothing gives a direction,
    /// the moves must be legal, or go both ways, or be all that there is.
    pub fn looks_like_a_list<'t>(&self, text: &'t [u8]) -> bool {
        let (count, names) = (self.found.len(), &self.style.names);
        let numbers = |line: &[u8]| {
            line.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
                .filter(|run| run[0].is_ascii_digit())
                .count()
        };
        let values =
            |line| if names.is_numeric() { numbers(line) } else { names.mentions(line).count() };
        let (mut unread, mut start, mut rows) = (Vec::new(), 0, 0);
        for line in text.split(|&byte| byte == b'\n') {
            let is_read = self.found.binary_search_by_key(&start, |(_, line)| line.start).is_ok();
            unread.extend((!is_read && values(line) > 1).then_some(line));
            let is_among = (self.found[0].1.start..self.found[count - 1].1.start).contains(&start);
            rows += usize::from(
                !is_read
                    && is_among
                    && names.is_numeric()
                    && numbers(line) > 0
                    && line.iter().all(|byte| b" |0123456789".contains(byte)),
            );
            start += line.len() + 1;
        }
        let opening = |line: &'t [u8]| {
            line.split(|byte| !byte.is_ascii_alphabetic()).find(|word| !word.is_empty())
        };
        let own = opening(&text[self.found[count - 1].1.clone()]).filter(|_| names.is_numeric());
        let near_misses =
            unread.iter().filter(|line| own.is_some() && opening(line) == own).count();
        let is_crowded = |(one, line): &(Match, Range<usize>)| {
            text.get(one.span.end..line.end)
                .is_some_and(|rest| names.mentions(rest).next().is_some())
        };
        let is_one_line = self.found[0].1 == self.found[count - 1].1 && count > 2;
        let is_tidy =
            unread.len() < count.min(3) && (is_one_line || !self.found.iter().any(is_crowded));
        let goes =
            |way| self.ends().flatten().any(|(from, to)| from.index().cmp(&to.index()) == way);
        let is_varied = self.variety() == 3
            && (self.replay.len() == count || goes(Ordering::Less) && goes(Ordering::Greater));
        let is_lone = self.variety() < 2
            && (count > 1
                || has_words(&text[self.found[0].1.start..self.found[0].0.span.start])
                || names.is_numeric() && own.is_some());
        (self.misfits() + near_misses + rows) * 4 <= count + 2 && (is_varied || is_tidy && !is_lone)
    }
}
