//! A report for people: which sentences it has, and in which order.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Note, Reason, Report, Verdict};
use hanoi::text::{escape, quote};

use super::outcome::Judged;
use crate::words;

/// All that there is to say of an input, with the `label` before each verdict.
pub fn page(label: &str, judged: &Judged) -> String {
    let paragraph = |heading: String, report| {
        format!("{label}{heading}{}\n", [verdict(report), notes(report)].concat().join("\n  "))
    };
    match judged.several_runs() {
        Some(runs) => {
            let numbered = (1..).zip(runs);
            numbered
                .map(|(number, run)| paragraph(words::run(number, run.line), &run.report))
                .collect()
        }
        None => paragraph(String::new(), judged.report()),
    }
}

/// The verdict's line, and then its details.
pub fn verdict(report: &Report) -> Vec<String> {
    let Report { moves, names, shortest, remaining, .. } = report;
    let disks = if report.inferred {
        words::inferred_disks(report.disks)
    } else {
        words::given_disks(report.disks)
    };
    let position = format!("{:#}", report.position);
    let mut lines = match &report.verdict {
        Verdict::Optimal => vec![words::optimal(&disks, *moves)],
        Verdict::Solved if !report.knows_shortest => vec![words::solved_unmeasured(&disks, *moves)],
        Verdict::Solved => vec![words::solved(&disks, *moves, &(*moves - shortest), shortest)],
        Verdict::Unfinished => {
            let left = report.knows_remaining.then(|| words::to_go(remaining));
            let left = left.or(report.knows_shortest.then(|| words::whole_way(shortest)));
            let mut lines = vec![
                words::unfinished(&disks, *moves) + &left.unwrap_or_default(),
                words::position_now(&position),
            ];
            lines.extend(report.next.map(|next| words::best_next(&words::a_move(next, names))));
            let tower = report.position.tower_peg().filter(|_| report.position != report.start);
            lines.extend(tower.map(|peg| words::whole_on(&names[peg])));
            lines
        }
        Verdict::Illegal(fault) => {
            let reason = match &fault.reason {
                Reason::Rule(rule) => words::broken_rule(*rule, names),
                Reason::UnknownPeg(name) => words::unknown_peg(&quote(name)),
                other => format!("{other:?}"),
            };
            let line = words::at_line(fault.line.number, &quote(&fault.line.text));
            vec![
                words::illegal(&disks, fault.step, &reason),
                line,
                words::position_before(&position),
            ]
        }
    };
    // A move made at the goal has no better one, and gets a note instead.
    lines.extend(
        report.detour.iter().filter_map(|at| {
            Some(words::detour(at.step, at.line, &words::a_move(at.better?, names)))
        }),
    );
    lines.extend((!report.proved).then(words::conjectured));
    lines
}

pub fn notes(report: &Report) -> Vec<String> {
    let name = |peg: Option<_>| peg.map_or("", |peg| &report.names[peg]);
    let notes = report.notes.iter().map(|note| match note {
        Note::Lookalikes { first, count: 1 } => words::lookalike(&words::quoted(first)),
        Note::Lookalikes { first, count } => words::lookalikes(&words::quoted(first), count - 1),
        Note::OddStep { line, step } => words::odd_step(*line, *step),
        Note::BreaksOff(line) => words::breaks_off(&words::quoted(line)),
        Note::SolvedAt(step) => words::solved_at(*step),
        Note::GoalInferred(goal) => {
            words::ends_inferred(name(report.start.tower_peg()), name(Some(*goal)))
        }
        Note::DisksFromZero => words::disks_from_zero(),
        Note::DisksFromLargest => words::disks_from_largest(),
        Note::DisksInSteps { smallest, step } => {
            words::disks_in_steps(*smallest, smallest + step, smallest + 2 * step)
        }
        Note::OddNumber(line) => words::odd_number(&words::quoted(line)),
        Note::DisksGuessed => words::disks_guessed(),
        Note::MorePegs(pegs) => words::note_more_pegs(*pegs),
        other => format!("{other:?}"),
    });
    let passed = (report.passed_over > 0).then(|| words::passed_over(report.passed_over));
    let is_in_doubt =
        !report.notes.is_empty() || !matches!(report.verdict, Verdict::Optimal | Verdict::Solved);
    passed.into_iter().chain(notes).chain(is_in_doubt.then(|| reading(report))).collect()
}

/// The options that would have the list read as it was.
fn reading(report: &Report) -> String {
    let mut options = String::new();
    for format in &report.formats {
        let format = Vec::from_iter(format.to_string().split('\t').map(escape)).join("\t");
        options += &match format.contains(['"', '$', '`', '\\', '!']) {
            true => format!("--format '{}' ", format.replace('\'', r"'\''")),
            false => format!("--format \"{format}\" "),
        };
    }
    options += &format!("--names \"{}\"", report.names);
    for note in &report.notes {
        if let Note::GoalInferred(goal) = note {
            options += &format!(" --to {}", &report.names[*goal]);
        }
    }
    words::read_as(&options)
}
