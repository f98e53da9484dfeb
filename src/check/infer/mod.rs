//! Working out a list's [`Style`]: wordings and names are proposed, and each is tried on a sample.

mod propose;
mod sample;
mod table;
mod trial;

use std::cmp::Reverse;

use super::list::Setting;
use super::numbering::{Numbering, role};
use super::pattern::Wording;
use super::stray::has_dots;
use super::style::{Source, Style, has_words};
use super::vocabulary::Vocabulary;
use super::{Checker, Unreadable};
use crate::puzzle::{Peg, Rule};
use crate::write::{Field, Template};
use propose::{Proposal, proposals, varying};
use sample::Sample;
use trial::Trial;

/// In tokens. A sample grows until it holds enough moves to be certain of their style.
const SAMPLE_SIZES: [usize; 3] = [2 << 10, 8 << 10, 32 << 10];
const ENOUGH_MOVES: usize = 32;

pub(super) enum Inference {
    Found(Box<Style>),
    Refused(Unreadable),
    /// The list may begin late in the first so many bytes, or after them. If there is none, this
    /// may be why.
    NotYet(usize, Option<Unreadable>),
}

/// `text` begins in the numbered `line`, and ends the list if `is_last`.
pub(super) fn infer(
    checker: &Checker,
    setting: Setting,
    text: &[u8],
    line: u64,
    is_last: bool,
) -> Inference {
    let mut inference = Inference::NotYet(0, None);
    for size in SAMPLE_SIZES {
        let sample = Sample::new(checker, text, line, size);
        let (seen, is_all) = (sample.text.len(), sample.text.len() == text.len());
        let is_final = is_all || size == SAMPLE_SIZES[SAMPLE_SIZES.len() - 1];
        let is_enough = |trial: &Trial| {
            trial.found.len() >= ENOUGH_MOVES
                || is_all && is_last
                || is_final && trial.found[0].0.span.start < seen / 2
        };
        match sample.best(setting).and_then(|best| {
            best.filter(is_enough).map(|trial| sample.complete(trial, setting)).transpose()
        }) {
            Ok(Some(style)) => return Inference::Found(style.into()),
            Err(why) => inference = Inference::Refused(why),
            Ok(None) => inference = Inference::NotYet(seen, sample.obstacle()),
        }
        if is_all {
            break;
        }
    }
    inference
}

impl Sample<'_> {
    /// What the user gave comes first, then what convention fixes, then what the sample shows.
    fn best(&self, setting: Setting) -> Result<Option<Trial>, Unreadable> {
        let (Checker { templates, .. }, board) = (self.checker, self.checker.board());
        if setting == Setting::Answer && templates.is_empty() {
            let names = self.given.clone().unwrap_or_else(|| Vocabulary::numbers(board, 0));
            let triple = match self.text.trim_ascii_start() {
                [b'(', ..] => "({disk}, {from}, {to})",
                _ => "[{disk}, {from}, {to}]",
            };
            let triple = Wording::of(&triple.parse().expect("it is a template"));
            let trial = Trial::new(self, vec![triple], &names, Source::Triples);
            if trial.found.first().is_some_and(|(one, _)| {
                self.text[..one.span.start].iter().all(|byte| b"[ \t\n".contains(byte))
            }) {
                return Ok(Some(trial));
            }
        }
        let all_names = match &self.given {
            Some(names) => vec![names.clone()],
            None => Vocabulary::candidates(&self.tokens, &varying(&self.tokens), board),
        };
        let with_each = |wordings: Vec<Wording>, source: Source| {
            let trials = all_names
                .iter()
                .map(|names| Trial::new(self, wordings.clone(), names, source.clone()));
            let is_likely = |trial: &Trial| {
                trial.sound() > 0 || self.given.is_some() && !trial.found.is_empty()
            };
            choose(trials.filter(is_likely).map(|trial| (trial.sound(), trial)).collect())
        };
        if !templates.is_empty() {
            return with_each(templates.iter().map(Wording::of).collect(), Source::Given);
        }
        // A preset is tried whole if its header is there, or if given names could be its own words.
        let known = Template::presets().filter_map(|preset| {
            let source = match preset.header {
                Some(header) => self
                    .text
                    .starts_with(format!("{header}\n").as_bytes())
                    .then(|| Source::Table(header.into())),
                None => (self.given.is_some() && preset.count(Field::Step) > 0)
                    .then_some(Source::Sample),
            };
            Some((Wording::of(&preset), source?))
        });
        for (wording, source) in
            known.chain(table::wording(self.text, &self.given.clone().unwrap_or_default()))
        {
            if let Some(trial) = with_each(vec![wording], source)? {
                return Ok(Some(trial));
            }
        }

        let all =
            Vec::from_iter(all_names.iter().map(|names| proposals(self.text, &self.tokens, names)));
        let mut ranked = Vec::new();
        for (names, proposals) in all_names.iter().zip(&all) {
            for proposal in proposals {
                let trial = Trial::new(self, vec![proposal.wording.clone()], names, Source::Sample);
                // A position can have three lines for each move, but no word or arrow for a link.
                let is_spoken = proposal.is_directed || has_words(proposal.wording.link());
                let weight = trial.sound().min(proposal.support + 1)
                    << (u8::from(is_spoken) + u8::from(proposal.is_directed));
                let rank = (trial.variety(), !proposal.is_summary, weight);
                ranked.extend(self.is_a_list(&trial, proposal).then_some((rank, trial)));
            }
        }
        let Some(main) = choose(ranked)? else { return Ok(None) };
        let is_among =
            |set: &&Vec<Proposal>| set.iter().any(|proposal| proposal.wording == main.wordings[0]);
        Ok(Some(self.with_partner(&main, &Vec::from_iter(all.iter().filter(is_among).flatten()))))
    }

    /// The less that words and names vouch for a wording, the more its moves must.
    fn is_a_list(&self, trial: &Trial, proposal: &Proposal) -> bool {
        let (count, names) = (trial.found.len(), &trial.style.names);
        let names_a_disk = proposal.is_directed && proposal.labels.contains(&Some(Field::Disk));
        let is_a_remark = count < 3
            && (proposal.is_summary || trial.variety() < 2 && proposal.is_foreign && !names_a_disk);
        let known = trial.ends().flatten().count();
        match proposal.is_directed {
            _ if known * 2 < count.max(1) || is_a_remark => false,
            _ if !names.is_ordered && (trial.variety() < 3 || known * 6 < count * 5) => false,
            // `2 -> 3` can also be a disk and its peg, and then fits badly.
            true if names.is_numeric() && trial.style.patterns[0].words < 2 && !names_a_disk => {
                trial.misfits() * 4 <= count + 2 || trial.repeats() + 1 == count
            }
            true => true,
            false => trial.looks_like_a_list(self.text),
        }
    }

    /// A recursion often prints its base case in other words, and the two wordings then take turns.
    fn with_partner(&self, main: &Trial, proposals: &[&Proposal]) -> Trial {
        let own = *proposals.iter().find(|it| it.wording == main.wordings[0]).expect("it is there");
        let (mut chosen, mut echoes) = (vec![own], false);
        for &other in proposals.iter().filter(|other| {
            own.is_directed && other.is_directed || other.wording.link() == own.wording.link()
        }) {
            let both = Trial::new(
                self,
                vec![own.wording.clone(), other.wording.clone()],
                &main.style.names,
                Source::Sample,
            );
            let (found, added) = (&both.found, both.found.len().saturating_sub(main.found.len()));
            let turns = found
                .windows(2)
                .filter(|two| two[0].0.pattern != two[1].0.pattern && two[0].1 != two[1].1)
                .count();
            let is_echo = both.repeats().saturating_sub(main.repeats()) * 4 > added.max(4);
            let is_spoken =
                both.style.patterns[1].words > 0 && (own.is_summary || !other.is_summary);
            echoes |= is_echo;
            if added > 0
                && turns > 1
                && turns * 3 >= (found.len() - 1) * 2
                && is_spoken
                && !is_echo
                && chosen.len() == 1
            {
                chosen.push(other);
            }
        }
        let mut trial = self.with_roles(&chosen, &main.style.names);
        trial.style.echoes = echoes;
        trial
    }

    /// Tries each number of each wording as the disk, to see what it is.
    fn with_roles(&self, chosen: &[&Proposal], names: &Vocabulary) -> Trial {
        let plain = Vec::from_iter(chosen.iter().map(|proposal| proposal.wording.clone()));
        let mut wordings = plain.clone();
        for (which, wording) in wordings.iter_mut().enumerate() {
            for slot in
                (0..wording.slots.len()).filter(|&slot| plain[which].slots[slot].1 == Field::Step)
            {
                let mut probe = plain.clone();
                probe[which].slots[slot].1 = Field::Disk;
                let field = role(
                    &Trial::new(self, probe, names, Source::Sample).disks(),
                    chosen[which].labels[slot],
                );
                let is_taken = wording.slots[..slot].iter().any(|(_, earlier)| *earlier == field);
                wording.slots[slot].1 = if is_taken { Field::Number } else { field };
            }
            // In a bare row of numbers, even those that mean nothing hold the columns' places.
            if !names.is_numeric() || chosen[which].is_directed || chosen[which].is_foreign {
                wording.trim();
            }
        }
        Trial::new(self, wordings, names, Source::Sample)
    }

    /// Learns the rest of the style from the moves of the best trial.
    fn complete(&self, trial: Trial, setting: Setting) -> Result<Style, Unreadable> {
        let (task, names, found) = (&self.checker.task, &trial.style.names, &trial.found);
        let is_classic = task.start.board().rule() == Rule::Free
            && task.start.tower_peg().and(task.goal.tower_peg()).is_some();
        let skips_peg_zero = trial.style.source == Source::Triples
            && trial.ends().filter(Option::is_none).count() > 1
            && trial.ends().flatten().all(|(from, to)| from != Peg::A && to != Peg::A);
        let holds_several = |line: &&[(_, std::ops::Range<usize>)]| {
            line.len() > 1 && self.text[line[0].1.start] == b'{'
        };
        if self.given.is_none()
            && !names.spellings.concat().is_ascii()
            && let Some(why) = self.bad_encoding()
        {
            return Err(why);
        } else if !is_classic && !names.is_ordered || skips_peg_zero && self.given.is_none() {
            return Err(Unreadable::UnknownNames(self.line_at(found[0].0.span.start)));
        } else if found.chunk_by(|a, b| a.1 == b.1).filter(holds_several).count() > 1 {
            return Err(Unreadable::SeveralReplies);
        }
        let framed = |(which, wording): (usize, &Wording)| {
            let around = found.iter().filter(|(one, _)| one.pattern == which).map(|(one, line)| {
                [
                    &self.text[line.start..one.span.start],
                    self.text.get(one.span.end..line.end).unwrap_or(b"..."),
                ]
            });
            let constant = |side: usize| {
                around.clone().map(|sides| Some(sides[side])).reduce(|a, b| a.filter(|_| a == b))
            };
            Some(wording.template(constant(0)?, constant(1)?))
        };
        let dots =
            self.text.split(|byte| b"\n,;".contains(byte)).filter(|part| has_dots(part)).count();
        Ok(Style {
            formats: trial.wordings.iter().enumerate().filter_map(framed).collect(),
            numbering: if setting == Setting::Answer {
                Numbering::FromOne
            } else {
                Numbering::of(&trial.disks())
            },
            has_dots: dots >= 3 && dots * 2 >= found.len(),
            ..trial.style
        })
    }
}

/// The trial of the highest rank. Between equals the rules decide, and then the usual order of a
/// row's columns, which ends with the pegs.
fn choose<R: Ord + Copy>(ranked: Vec<(R, Trial)>) -> Result<Option<Trial>, Unreadable> {
    let key = |(rank, trial): &(R, Trial)| {
        let [from, to] = trial.found[0].0.pegs.clone().map(|(span, _)| span.start);
        Reverse((
            *rank,
            trial.replay.len(),
            trial.style.names.is_ordered,
            Reverse(from.abs_diff(to)),
            from,
        ))
    };
    let mut ranked = ranked;
    ranked.sort_by_key(key);
    let mut best = ranked.chunk_by(|a, b| key(a) == key(b)).next().into_iter().flatten();
    let names = |(_, trial): &(R, Trial)| trial.style.names.spellings.clone();
    if best.any(|tied| tied.1.style.names.is_numeric() && names(tied) != names(&ranked[0])) {
        return Err(Unreadable::AmbiguousNames);
    }
    Ok(ranked.into_iter().next().map(|(_, trial)| trial))
}
