//! A report for people: which sentences it has, and in which order.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Detour, Fault, Note, Reason, Report, Verdict};
use hanoi::puzzle::{Illegal, Peg};
use hanoi::text::quote;
use hanoi::write::Picture;

use super::diagnosis::Sketch;
use super::options;
use super::outcome::{Outcome, Run};
use crate::output::style;
use crate::words;

/// In columns: with its indent, a line fits the usual terminal.
const INDENTED_COLUMNS: usize = style::PAGE_COLUMNS - 2;

/// Where a report goes.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Page,
    /// One line in a table, with no room for a drawing.
    Cell,
}

/// All that there is to say of an input, with the `label` before its verdict.
pub fn page(label: &str, outcome: &Outcome, shows_runs: bool) -> String {
    let deciding = outcome.deciding();
    let mut lines = match (&deciding.result, outcome.most_telling().and_then(Sketch::of)) {
        (Ok(report), Some(sketch)) => fix_first(report, &sketch),
        (Ok(report), None) => {
            [verdict(report, Medium::Page), hints(report), notes(report)].concat()
        }
        (Err(problem), _) => [vec![headline_of(deciding)], problem.details.clone()].concat(),
    };
    if shows_runs && !outcome.runs.is_empty() {
        lines.extend((lines.len() > 1).then(String::new));
        lines.extend((1..).zip(&outcome.runs).map(|(number, run)| in_a_line(number, run)));
    }
    let indented =
        |line: &String| if line.is_empty() { "\n".into() } else { format!("  {line}\n") };
    format!("{label}{}\n", lines[0]) + &String::from_iter(lines[1..].iter().map(indented))
}

/// The same for a spreadsheet.
pub fn cell(outcome: &Outcome) -> String {
    let sentences = match (&outcome.deciding().result, outcome.most_telling().and_then(Sketch::of))
    {
        (Ok(report), Some(sketch)) => [sketch.in_brief(), evidence(report)].concat(),
        (Ok(report), None) => {
            [verdict(report, Medium::Cell), hints(report), notes(report)].concat()
        }
        (Err(problem), _) => vec![problem.in_full()],
    };
    Vec::from_iter(sentences.iter().map(|it| it.trim_end_matches(['.', '。'])))
        .join(words::semicolon())
}

fn headline_of(run: &Run) -> String {
    let problem = match &run.result {
        Ok(report) => return headline(report),
        Err(problem) => problem,
    };
    [problem.verdict.for_people(), &problem.message].join(words::colon())
}

/// One of several runs: a block of a text, or a size of a program.
fn in_a_line(number: usize, run: &Run) -> String {
    let which = match (run.line, run.disks) {
        (None, Some(disks)) => words::size(disks),
        (line, _) => words::run(number, line.unwrap_or(1)),
    };
    let result = match &run.result {
        Ok(report) if run.line.is_some() => headline(report),
        Ok(report) => match report.fault() {
            Some(fault) => words::illegal_at(fault.step),
            None => words::in_moves(run.verdict().for_people(), report.moves),
        },
        Err(problem) => problem.verdict.for_people().into(),
    };
    which + &result
}

/// The verdict and the line to change, and then the first wrong move.
fn fix_first(report: &Report, sketch: &Sketch) -> Vec<String> {
    let verdict = words::name_of(&report.verdict).for_people();
    let mut lines = vec![words::with_a_mistake(verdict, &disks(report), &sketch.blamed())];
    lines.extend(sketch.lines());
    let sentences = [sketch.advice(), evidence(report), notes(report)].concat();
    let is_too_long_to_break = |sentence: &String| sentence.contains("--format");
    for sentence in sentences {
        match is_too_long_to_break(&sentence) {
            true => lines.push(sentence),
            false => lines.extend(style::wrapped(&sentence, INDENTED_COLUMNS)),
        }
    }
    lines
}

fn evidence(report: &Report) -> Vec<String> {
    let first_wrong = match (&report.detour, report.fault()) {
        (Some(Detour { step, line, better: Some(better), .. }), _) => words::first_wrong(
            *step,
            *line,
            &words::should_move(&words::a_move(*better, &report.names)),
        ),
        (_, Some(fault)) => {
            words::first_wrong(fault.step, fault.line.number, &reason(fault, report))
        }
        _ => return Vec::from_iter(wrong_length(report)),
    };
    vec![first_wrong]
}

/// What would show the mistake, where a recursion may have one.
fn hints(report: &Report) -> Vec<String> {
    let are_ends_inferred = report.notes.iter().any(|note| matches!(note, Note::GoalInferred(_)));
    let flags = if are_ends_inferred { "--disks N --from PEG --to PEG" } else { "--disks N" };
    Vec::from_iter(report.diagnosis.as_ref().map(|_| words::needs_more_disks(flags)))
}

/// The verdict's line, and then what went wrong, the earliest first.
fn verdict(report: &Report, medium: Medium) -> Vec<String> {
    let mut lines = opening(report);
    match &report.verdict {
        Verdict::Optimal | Verdict::Solved => {}
        Verdict::Unfinished => lines.extend(way_on(report)),
        Verdict::Illegal(fault) => {
            lines.push(words::at_line(fault.line.number, &quote(&fault.line.text)));
            lines.extend(position_before(report, medium));
        }
    }
    lines.extend(wrong_length(report));
    lines.extend((!report.proved).then(words::conjectured));
    lines
}

/// The headline and the detour. An illegal move that comes after a detour is told after it.
fn opening(report: &Report) -> Vec<String> {
    // A move made at the goal has no better one, and gets a note instead.
    let Some(Detour { step, line, better: Some(better), .. }) = report.detour else {
        return vec![headline(report)];
    };
    let detour = words::detour(step, line, &words::a_move(better, &report.names));
    match report.fault() {
        Some(fault) => vec![
            words::illegal_after_a_detour(&disks(report), step),
            detour,
            words::first_illegal(fault.step, &reason(fault, report)),
        ],
        None => vec![headline(report), detour],
    }
}

fn disks(report: &Report) -> String {
    if report.inferred {
        words::inferred_disks(report.disks)
    } else {
        words::given_disks(report.disks)
    }
}

fn headline(report: &Report) -> String {
    let (Report { moves, shortest, remaining, .. }, disks) = (report, disks(report));
    match &report.verdict {
        Verdict::Optimal => words::optimal(&disks, *moves),
        Verdict::Solved => match shortest {
            Some(shortest) => words::solved(&disks, *moves, &(*moves - shortest), shortest),
            None => words::solved_unmeasured(&disks, *moves),
        },
        Verdict::Unfinished => {
            let left =
                remaining.as_ref().map(words::to_go).or(shortest.as_ref().map(words::whole_way));
            words::unfinished(&disks, *moves) + &left.unwrap_or_default()
        }
        Verdict::Illegal(fault) => words::illegal(&disks, fault.step, &reason(fault, report)),
    }
}

fn reason(fault: &Fault, report: &Report) -> String {
    let Report { names, position, .. } = report;
    let peg_under = |disk| {
        let peg = position.board().pegs().find(|&peg| position.stack(peg).last() == Some(&disk));
        peg.map_or("", |peg| &names[peg])
    };
    match &fault.reason {
        Reason::Rule(rule @ Illegal::WrongDisk { top, .. }) => {
            words::on_peg(peg_under(*top), &words::broken_rule(*rule, names))
        }
        Reason::Rule(rule @ Illegal::LargerOnSmaller { disk, onto }) => {
            words::broken_rule(*rule, names) + &words::from_to(peg_under(*disk), peg_under(*onto))
        }
        Reason::Rule(rule) => words::broken_rule(*rule, names),
        Reason::UnknownPeg(name) => words::unknown_peg(&quote(name)),
        other => format!("{other:?}"),
    }
}

/// Its position is written as `--from` takes it, so that the rest can be listed.
fn way_on(report: &Report) -> Vec<String> {
    let Report { names, position, .. } = report;
    let mut lines = vec![words::position_now(&format!("{position:#}"))];
    lines.extend(report.next.map(|next| words::best_next(&words::a_move(next, names))));
    let tower = position.tower_peg().filter(|_| *position != report.start);
    lines.extend(tower.map(|peg| words::whole_on(&names[peg])));
    lines
}

fn position_before(report: &Report, medium: Medium) -> Vec<String> {
    let picture = Picture::new(report.disks, &report.names, INDENTED_COLUMNS, style::PLAIN);
    match medium {
        Medium::Page => {
            [vec![words::position_before()], picture.lines(&report.position, None)].concat()
        }
        Medium::Cell => vec![words::position_before_in_brief(&format!("{:#}", report.position))],
    }
}

/// The headline of a solved list has both numbers already.
fn wrong_length(report: &Report) -> Option<String> {
    let shortest =
        report.shortest.as_ref().filter(|_| !report.notes.contains(&Note::DisksGuessed))?;
    let moves = report.length.filter(|&moves| !report.is_solved() && *shortest != moves.into())?;
    Some(words::wrong_length(moves, report.disks, shortest))
}

pub fn notes(report: &Report) -> Vec<String> {
    let name = |peg: Option<_>| peg.map_or("", |peg| &report.names[peg]);
    let notes = report.notes.iter().map(|note| match note {
        Note::Lookalikes { first, count: 1 } => words::lookalike(&words::quoted(first)),
        Note::Lookalikes { first, count } => words::lookalikes(&words::quoted(first), count - 1),
        Note::OddStep { line, step, written } => words::odd_step(*line, *written, *step),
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
        Note::DisksGuessed => words::disks_guessed(),
        Note::MorePegs(pegs) => words::note_more_pegs(*pegs),
        other => format!("{other:?}"),
    });
    // A recursion that prints the very list vouches for its reading, as a solution does.
    let is_vouched_for = report.is_solved() || Sketch::of(report).is_some();
    if is_vouched_for && !report.notes.iter().any(bears_on_the_reading) {
        return notes.collect();
    }
    let passed = (report.passed_over > 0).then(|| words::passed_over(report.passed_over));
    passed.into_iter().chain(notes).chain([reading(report)]).collect()
}

fn bears_on_the_reading(note: &Note) -> bool {
    !matches!(note, Note::SolvedAt(_) | Note::OddStep { .. } | Note::DisksGuessed)
}

/// How the list was read, as options that a user can correct and give.
fn reading(report: &Report) -> String {
    let mut options = options::for_reading(&report.formats, Some(&report.names));
    for note in &report.notes {
        if let Note::GoalInferred(goal) = note {
            if let Some(start) = report.start.tower_peg().filter(|&peg| peg != Peg::A) {
                options += &format!(" --from {}", &report.names[start]);
            }
            options += &format!(" --to {}", &report.names[*goal]);
        }
    }
    words::read_as(&options)
}
