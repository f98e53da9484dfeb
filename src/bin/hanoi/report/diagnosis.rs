//! A mistake in a recursion whose source is not at hand, for its author.
//!
//! Learners order their parameters in every way, and copy the letters of any sketch into their own
//! call. So the advice names roles, which hold for every order. Only a fix shows a line of code.

use hanoi::check::{Argument, Diagnosis, Recursion, RecursionPart, Report, Wording};
use hanoi::puzzle::Peg;

use super::outcome::Outcome;
use crate::words::{self, counted, either, say, the_peg};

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
            [] => say!("递归函数"; "recursion"),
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
            return vec![solves_another_size(extra)];
        }
        let Some(likeliest) = recursion else { return Vec::new() };
        let mut paragraphs = in_words(likeliest, |_| true);
        paragraphs.extend(self.if_it_was_meant(likeliest));
        if let Some(rival) = rival {
            let parts = Vec::from_iter(rival.mistakes().into_iter().map(|(part, _)| part));
            let parts = words::parts(&parts);
            paragraphs.push(say!("也可能错在{parts}，光看输出分不出来。"; "A mistake in the {parts} would print the same."));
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
        let (leaves_the_start, from_name, to_name) = (from == start, &names[from], &names[to]);
        let options = match leaves_the_start {
            true if to == goal || self.outcome.is_of_a_program => return None,
            true => format!("--to {to_name}"),
            false => format!("--from {from_name} --to {to_name}"),
        };
        Some(say!(
            "如果本来就是要从{}移到{}，请加上 {options}。", the_peg(from_name), the_peg(to_name);
            "Or else that was meant, and {options} says so."
        ))
    }
}

fn solves_another_size(extra_disks: i32) -> String {
    let number = extra_disks.unsigned_abs();
    match extra_disks > 0 {
        true => say!(
            "步骤本身完全正确，但多移了{number}个盘子。可能是递归停得太晚，也可能是主程序传入的个数太大。";
            "The moves are a perfect solution, but for {} too many. \
             Either the recursion stops too late, or the main call passes too large a number.", counted(number, "disk")
        ),
        false => say!(
            "步骤本身完全正确，但少移了{number}个盘子。可能是递归停得太早，也可能是主程序传入的个数太小。";
            "The moves are a perfect solution, but for {} too few. \
             Either the recursion stops too soon, or the main call passes too small a number.", counted(number, "disk")
        ),
    }
}

/// A paragraph for each mistake in a part that `is_wanted`.
fn in_words(recursion: &Recursion, is_wanted: impl Fn(RecursionPart) -> bool) -> Vec<String> {
    let paragraph = |(part, advice): (_, Wording)| {
        let name = words::part(part);
        let opening = say!("{name}：{}", advice.zh; "The {name}: {}", advice.en);
        let sentences = [opening].into_iter().chain(what_to_change(recursion, part));
        Vec::from_iter(sentences).join(either("", " "))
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
    let changes = wrong.into_iter().map(|(&now, &right)| role(now).zip(role(right)));
    let changes: Vec<_> = changes.collect::<Option<_>>()?;
    // Where one role stands twice, naming it does not say which is meant.
    let has_one_twice = (1..now.len()).any(|at| now[..at].contains(&now[at]));
    let replace = |(now, right): &(_, _)| say!("把原来的{now}换成{right}"; "put the {right} where the {now} is");
    let change = match changes[..] {
        _ if changes.is_empty() || has_one_twice => return None,
        [(one, other), reverse] if reverse == (other, one) => {
            say!("把{one}和{other}对调"; "exchange the {one} and the {other}")
        }
        _ => Vec::from_iter(changes.iter().map(replace)).join(words::comma()),
    };
    Some(say!("请在这一行里{change}。"; "In that line, {change}."))
}

/// What a parameter stands for. A name in quotes has no role.
fn role(argument: Argument) -> Option<&'static str> {
    match argument {
        Argument::Start => Some(either("起点", "start")),
        Argument::Spare => Some(either("中转柱", "spare peg")),
        Argument::Goal => Some(either("目标", "goal")),
        Argument::Fixed(_) => None,
    }
}
