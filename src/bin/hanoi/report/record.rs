//! A verdict for other programs: a line of JSON, or a row for a spreadsheet.

use std::io::Result;

use hanoi::check::{Note, Reason, RecursionPart, Report};
use hanoi::puzzle::{Disk, Illegal};
use hanoi::text::{escape, is_obeyed};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::outcome::{ChangedLine, Demand, Findings, Judged, Outcome};
use super::{explanation, headline};
use crate::output::name_of;
use crate::words;

/// Without the BOM, Excel reads the file in the system's legacy encoding.
pub const CSV_HEADER: &str = "\u{FEFF}file,verdict,disks,moves,shortest,remaining,detour,line,step,reason,message,passed,mistakes\n";

/// What is absent is left out.
#[derive(Default, Serialize)]
pub struct Record<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    disks: Option<Disk>,
    #[serde(skip_serializing_if = "Option::is_none")]
    disks_guessed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    disks_fixed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detour: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inferred_goal: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<&'a [ChangedLine]>,
    /// Where a broken record stands in its batch, or where a run begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<Vec<Record<'a>>>,
}

/// The fields of two objects in one.
#[derive(Serialize)]
struct Joined<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

#[derive(Serialize)]
struct FaultRecord {
    line: u64,
    step: u64,
    reason: &'static str,
}

#[derive(Serialize)]
struct Mistake {
    part: &'static str,
}

impl<'a> Record<'a> {
    pub fn new(outcome: &'a Outcome) -> Record<'a> {
        let own = Record::of_a_run(outcome.deciding());
        let runs = Vec::from_iter(outcome.listed_runs().iter().map(Record::of_a_run));
        let findings = outcome.findings.as_ref();
        Record {
            entry: findings.and_then(|it| it.entry.as_deref()).map(name_of),
            call: findings.and_then(|it| it.call.as_deref()),
            disks_fixed: findings.is_some_and(Findings::has_a_fixed_size).then_some(true),
            inferred_goal: findings.and_then(|it| it.goal.as_deref()).or(own.inferred_goal),
            fix: outcome.fix().map(|it| &it.lines[..]),
            line: own.line.filter(|_| runs.is_empty()),
            runs: Some(runs).filter(|runs| !runs.is_empty()),
            mistakes: mistakes(outcome.mistakes()),
            ..own
        }
    }

    fn of_a_run(run: &'a Judged) -> Record<'a> {
        let record = match &run.result {
            Ok(report) => Record::of(report),
            Err(problem) => Record {
                disks: run.disks,
                reason: problem.cause.reason(),
                message: Some(
                    [vec![explanation::in_full(problem)], explanation::details(problem)]
                        .concat()
                        .join(words::semicolon()),
                ),
                ..Record::default()
            },
        };
        Record { verdict: run.grade().code(), line: run.line, ..record }
    }

    fn of(report: &'a Report) -> Record<'a> {
        let fault = report.fault().map(|fault| FaultRecord {
            line: fault.line.number,
            step: fault.step,
            reason: code(&fault.reason),
        });
        Record {
            disks: Some(report.disks),
            disks_guessed: report.notes.contains(&Note::DisksGuessed).then_some(true),
            moves: Some(report.moves),
            shortest: report.shortest.as_ref().map(ToString::to_string),
            remaining: report.remaining.as_ref().map(ToString::to_string),
            proved: (!report.proved).then_some(false),
            detour: report.detour.as_ref().map(|detour| detour.step),
            inferred_goal: report.inferred_goal().map(|peg| &report.names[peg]),
            fault,
            mistakes: mistakes(report.mistakes()),
            ..Record::default()
        }
    }

    /// The verdict's fields after `others`. One of those that could be taken for one of its own
    /// stays as `input_NAME`, unless it says the same.
    pub fn json_line<V: Serialize>(&self, others: &IndexMap<String, V>) -> Result<Vec<u8>> {
        let (own, mut kept) = (serde_json::to_value(self)?, IndexMap::new());
        let earlier_verdict = others.get("verdict").map(serde_json::to_value).transpose()?;
        for (name, value) in others {
            let needs_a_prefix = match own.get(name) {
                Some(same) if serde_json::to_value(value).is_ok_and(|value| value == *same) => {
                    continue;
                }
                Some(_) => true,
                None => is_stale(name, earlier_verdict.as_ref()),
            };
            let mut key = name.clone();
            while needs_a_prefix && others.contains_key(&key) {
                key.insert_str(0, "input_");
            }
            kept.insert(key, value);
        }
        let line = serde_json::to_string(&Joined { first: kept, second: self })?;
        Ok((harmless(&line) + "\n").into())
    }
}

pub fn csv_row(file: &str, outcome: &Outcome, demand: Demand) -> Result<Vec<u8>> {
    let Record {
        verdict, disks, moves, shortest, remaining, detour, fault, mistakes, reason, ..
    } = Record::new(outcome);
    let fault = fault.as_ref();
    let mut row = csv::Writer::from_writer(Vec::new());
    row.serialize((
        as_text(&escape(file)),
        verdict,
        disks,
        moves,
        shortest,
        remaining,
        detour,
        fault.map(|at| at.line),
        fault.map(|at| at.step),
        fault.map(|at| at.reason).or(reason),
        as_text(&headline::in_brief(outcome, demand)),
        outcome.deciding().passes(demand).map(u8::from),
        Vec::from_iter(mistakes.iter().map(|mistake| mistake.part)).join(" "),
    ))?;
    row.into_inner().map_err(|failed| failed.into_error())
}

/// Whether a record's field is left from an earlier verdict, though the new one has no such field.
fn is_stale(name: &str, earlier_verdict: Option<&Value>) -> bool {
    match name {
        "fault" | "detour" => true,
        "moves" | "shortest" | "remaining" | "proved" | "disks_guessed" | "inferred_goal"
        | "mistakes" | "runs" => earlier_verdict.is_some(),
        "message" | "line" | "reason" => {
            earlier_verdict.is_some_and(|verdict| verdict == "unreadable")
        }
        _ => false,
    }
}

/// JSON escapes only the first 32 of the characters that a terminal obeys. The others can stand only
/// in its strings, where an escape means the same.
fn harmless(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for character in json.chars() {
        match character > '~' && is_obeyed(character) {
            true => text += &format!("\\u{:04x}", u32::from(character)),
            false => text.push(character),
        }
    }
    text
}

/// Keeps a spreadsheet from taking a cell for a formula, even where it also splits cells at `;`.
fn as_text(cell: &str) -> String {
    let is_formula = |part: &str| {
        hanoi::text::fold(part).trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
    };
    let guarded = |part: &str| format!("{}{part}", if is_formula(part) { "'" } else { "" });
    if cell == "-" { cell.into() } else { cell.split_inclusive(';').map(guarded).collect() }
}

fn code(reason: &Reason) -> &'static str {
    match reason {
        Reason::Rule(Illegal::EmptyPeg(_)) => "empty_peg",
        Reason::Rule(Illegal::LargerOnSmaller { .. }) => "larger_on_smaller",
        Reason::Rule(Illegal::SamePeg(_)) => "same_peg",
        Reason::Rule(Illegal::WrongDisk { .. }) => "wrong_disk",
        Reason::Rule(Illegal::NotAllowed(..)) => "not_allowed",
        Reason::UnknownPeg(_) => "unknown_peg",
        _ => "other",
    }
}

fn mistakes(parts: &[RecursionPart]) -> Vec<Mistake> {
    parts.iter().map(|part| Mistake { part: part.code() }).collect()
}
