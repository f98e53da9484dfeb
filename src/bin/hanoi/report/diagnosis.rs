//! A mistake in a recursion for its author: in words, and then as the wrong line and its mend.
//!
//! Learners order their parameters in every way, and the words hold for any order. They read a line
//! from left to right, whatever its labels, so it has the textbooks' order and their letters.

use hanoi::check::{Argument, Diagnosis, DiskNumber, Recursion, RecursionPart, Report, Wording};
use hanoi::puzzle::{Names, Peg};

use crate::output::style;
use crate::words;

pub struct Sketch<'a> {
    diagnosis: &'a Diagnosis,
    names: &'a Names,
    /// The puzzle's start, spare and goal.
    pegs: [Peg; 3],
}

impl<'a> Sketch<'a> {
    pub fn of(report: &'a Report) -> Option<Sketch<'a>> {
        let diagnosis = report.diagnosis.as_ref().filter(|it| it.explains_the_list())?;
        let (start, goal) = (report.start.tower_peg()?, report.goal.tower_peg()?);
        let spare = Peg::all().find(|peg| ![start, goal].contains(peg))?;
        Some(Sketch { diagnosis, names: &report.names, pegs: [start, spare, goal] })
    }

    /// The parts to look at.
    pub fn blamed(&self) -> String {
        match &self.diagnosis.mistakes[..] {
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

    /// Sentences are broken to so many `columns`. Only a list could not show the goal that it meant.
    pub fn lines(&self, columns: usize, is_of_a_program: bool) -> Vec<String> {
        let wrapped = |sentence: String| style::wrapped(&sentence, columns);
        let recursion = match (self.diagnosis.extra_disks, &self.diagnosis.recursion) {
            (Some(extra), _) => return wrapped(words::solves_another_size(extra)),
            (None, Some(recursion)) => recursion,
            (None, None) => return Vec::new(),
        };
        let (mistakes, mut lines) = (recursion.mistakes(), Vec::new());
        let mut is_introduced = false;
        for &(part, advice) in &mistakes {
            lines.extend(wrapped(in_words(recursion, part, advice)));
            if part != RecursionPart::MainCall && !std::mem::replace(&mut is_introduced, true) {
                lines.push(words::in_the_function(&call("n", ["A", "B", "C"].map(String::from))));
            }
            lines.extend(self.mend(recursion, part));
            if part == RecursionPart::MainCall {
                lines.extend(self.if_it_was_meant(recursion, is_of_a_program));
            }
        }
        if let Some(rival) = &self.diagnosis.rival {
            let parts = Vec::from_iter(rival.mistakes().into_iter().map(|(part, _)| part));
            let is_news =
                |&&part: &&RecursionPart| self.line(rival, part) != self.line(recursion, part);
            lines.push(words::or_else(&words::parts(&parts)));
            lines.extend(parts.iter().filter(is_news).flat_map(|&part| self.mend(rival, part)));
        }
        lines
    }

    fn mend(&self, recursion: &Recursion, part: RecursionPart) -> [String; 2] {
        [
            words::now(&self.line(recursion, part)),
            words::should_be(&self.line(&recursion.corrected(), part)),
        ]
    }

    /// The options for the puzzle that the main call sets.
    fn if_it_was_meant(&self, recursion: &Recursion, is_of_a_program: bool) -> Option<String> {
        let [from, _, to] = recursion.main_call.map(|role| &self.names[self.peg(role)]);
        match recursion.main_call[0] {
            Argument::Start => (!is_of_a_program).then(|| words::if_the_goal_was_meant(to)),
            _ => Some(words::if_the_ends_were_meant(from, to)),
        }
    }

    fn peg(&self, role: Argument) -> Peg {
        match role {
            Argument::Start => self.pegs[0],
            Argument::Spare => self.pegs[1],
            Argument::Goal => self.pegs[2],
            Argument::Fixed(peg) => peg,
        }
    }

    /// One part of a recursion, in no particular language.
    fn line(&self, recursion: &Recursion, part: RecursionPart) -> String {
        let letter = |argument| match argument {
            Argument::Start => "A".into(),
            Argument::Spare => "B".into(),
            Argument::Goal => "C".into(),
            Argument::Fixed(peg) => format!("'{}'", &self.names[peg]),
        };
        let a_move = |[from, to]: [Argument; 2]| words::move_line(&letter(from), &letter(to));
        let line = match part {
            RecursionPart::BaseCase => {
                let base = recursion.base_case;
                let body = base
                    .the_move
                    .map(a_move)
                    .into_iter()
                    .chain(base.returns.then(|| "return".into()));
                Some(format!("if n == {}: {}", base.at, Vec::from_iter(body).join("; ")))
            }
            RecursionPart::FirstCall => recursion.first_call.map(|it| call("n-1", it.map(letter))),
            RecursionPart::SecondCall => {
                recursion.second_call.map(|it| call("n-1", it.map(letter)))
            }
            RecursionPart::Order => Some(recursion.order.map(words::part).join(words::comma())),
            RecursionPart::DiskNumber => Some(words::move_of_disk(match recursion.disk_number {
                DiskNumber::OneLess => "n-1",
                DiskNumber::AlwaysOne => "1",
                _ => "n",
            })),
            RecursionPart::MainCall => {
                Some(call("n", recursion.main_call.map(|it| letter(Argument::Fixed(self.peg(it))))))
            }
            _ => recursion.the_move.map(a_move),
        };
        line.unwrap_or_else(words::missing_line)
    }
}

fn call(disks: &str, [from, via, to]: [String; 3]) -> String {
    format!("hanoi({disks}, {})", words::by_role(&from, &via, &to))
}

/// Where parameters are only mixed up, it says where the disks go. Other mistakes have their `advice`.
fn in_words(recursion: &Recursion, part: RecursionPart, advice: Wording) -> String {
    let ends = |it: &Recursion| match part {
        RecursionPart::FirstCall => it.first_call.map(|[from, _, to]| [from, to]),
        RecursionPart::SecondCall => it.second_call.map(|[from, _, to]| [from, to]),
        RecursionPart::Move => it.the_move,
        RecursionPart::BaseCase => it.base_case.the_move,
        _ => None,
    };
    let roles =
        |it: &Recursion| ends(it).and_then(|[from, to]| words::role(from).zip(words::role(to)));
    match (roles(recursion), roles(&recursion.corrected())) {
        (Some(now), Some(right)) if now != right && now.0 != now.1 => {
            let is_a_call = matches!(part, RecursionPart::FirstCall | RecursionPart::SecondCall);
            let says = if is_a_call { words::call_goes_astray } else { words::move_goes_astray };
            says(words::part(part), now.0, now.1, right.0, right.1)
        }
        _ => words::either(advice.zh, advice.en).into(),
    }
}
