//! A mistake in a recursion whose source is not at hand, for its author.
//!
//! Learners order their parameters in every way, and copy the letters of any sketch into their own
//! call. So the advice names roles, which hold for every order. Only a fix shows a line of code.

use hanoi::check::{Argument, Diagnosis, Recursion, RecursionPart, Report, Wording};
use hanoi::puzzle::Peg;

use super::outcome::Outcome;
use crate::words;

/// What a recursion that prints just these moves has wrong.
pub struct Advice<'a> {
    outcome: &'a Outcome,
    report: &'a Report,
    diagnosis: &'a Diagnosis,
}

impl<'a> Advice<'a> {
    pub fn of(outcome: &'a Outcome) -> Option<Advice<'a>> {
        let report = outcome.most_telling()?;
        let diagnosis = report.diagnosis.as_ref().filter(|it| it.explains_the_list())?;
        Some(Advice { outcome, report, diagnosis })
    }

    /// The parts to look at.
    pub fn blamed(&self) -> String {
        match self.outcome.mistakes() {
            _ if self.diagnosis.extra_disks.is_some() => {
                words::parts(&[RecursionPart::BaseCase, RecursionPart::MainCall])
            }
            [] => words::the_recursion(),
            parts => words::parts(parts),
        }
    }

    /// Whether another line would explain the moves as well.
    pub fn is_in_doubt(&self) -> bool {
        self.diagnosis.rival.is_some() || self.diagnosis.extra_disks.is_some()
    }

    /// One for each mistake, and then any for a rival's.
    pub fn paragraphs(&self) -> Vec<String> {
        let Diagnosis { recursion, rival, extra_disks, .. } = self.diagnosis;
        if let Some(extra) = *extra_disks {
            return vec![words::solves_another_size(extra)];
        }
        let Some(likeliest) = recursion else { return Vec::new() };
        let mut paragraphs = in_words(likeliest, |_| true);
        paragraphs.extend(self.if_it_was_meant(likeliest));
        if let Some(rival) = rival {
            let parts = Vec::from_iter(rival.mistakes().into_iter().map(|(part, _)| part));
            paragraphs.push(words::or_else(&words::parts(&parts)));
            paragraphs.extend(in_words(rival, |part| {
                pegs_in(rival, part) != pegs_in(likeliest, part) || pegs_in(rival, part).is_empty()
            }));
        }
        paragraphs
    }

    /// The options for the puzzle that a wrong main call sets. Only a list could not show its goal.
    fn if_it_was_meant(&self, recursion: &Recursion) -> Option<String> {
        let Report { start, goal, names, .. } = self.report;
        let (start, goal) = (start.tower_peg()?, goal.tower_peg()?);
        let peg = |role| match role {
            Argument::Start => Some(start),
            Argument::Goal => Some(goal),
            Argument::Spare | Argument::Fixed(_) => {
                Peg::all().find(|peg| ![start, goal].contains(peg))
            }
        };
        let (from, to) = (peg(recursion.main_call[0])?, peg(recursion.main_call[2])?);
        if from != start {
            Some(words::if_the_ends_were_meant(&names[from], &names[to]))
        } else if to != goal && !self.outcome.is_of_a_program() {
            Some(words::if_the_goal_was_meant(&names[to]))
        } else {
            None
        }
    }
}

/// A paragraph for each mistake in a part that `is_wanted`.
fn in_words(recursion: &Recursion, is_wanted: impl Fn(RecursionPart) -> bool) -> Vec<String> {
    let paragraph = |(part, advice): (_, Wording)| {
        let opening = [words::part(part), words::colon(), words::either(advice.zh, advice.en)];
        let sentences = [opening.concat()].into_iter().chain(what_to_change(recursion, part));
        Vec::from_iter(sentences).join(words::either("", " "))
    };
    recursion.mistakes().into_iter().filter(|(part, _)| is_wanted(*part)).map(paragraph).collect()
}

/// A call's start, spare peg and goal, or a move's two ends. Other parts have none.
fn pegs_in(recursion: &Recursion, part: RecursionPart) -> &[Argument] {
    match part {
        RecursionPart::FirstCall => recursion.first_call.as_slice().as_flattened(),
        RecursionPart::SecondCall => recursion.second_call.as_slice().as_flattened(),
        RecursionPart::Move => recursion.the_move.as_slice().as_flattened(),
        RecursionPart::BaseCase => recursion.base_case.the_move.as_slice().as_flattened(),
        RecursionPart::MainCall => &recursion.main_call,
        _ => &[],
    }
}

/// Which roles to exchange, or to replace by others.
fn what_to_change(recursion: &Recursion, part: RecursionPart) -> Option<String> {
    let corrected = recursion.corrected();
    let (now, right) = (pegs_in(recursion, part), pegs_in(&corrected, part));
    let in_their_order = [Argument::Start, Argument::Spare, Argument::Goal];
    let mut wrong = Vec::from_iter(now.iter().zip(right).filter(|(now, right)| now != right));
    wrong.sort_by_key(|(now, _)| in_their_order.iter().position(|it| it == *now));
    let changes: Vec<_> = wrong
        .into_iter()
        .map(|(&now, &right)| words::role(now).zip(words::role(right)))
        .collect::<Option<_>>()?;
    // Where one role stands twice, naming it does not say which is meant.
    let has_one_twice = (1..now.len()).any(|at| now[..at].contains(&now[at]));
    let change = match changes[..] {
        _ if changes.is_empty() || has_one_twice => return None,
        [(one, other), reverse] if reverse == (other, one) => words::exchange(one, other),
        _ => Vec::from_iter(changes.iter().map(|(now, right)| words::replace_role(now, right)))
            .join(words::comma()),
    };
    Some(words::in_that_line(&change))
}
