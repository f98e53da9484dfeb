//! A verdict for other programs: a line of JSON, or a row for a spreadsheet.

use std::io::Result;

use hanoi::check::{Note, Reason, RecursionPart, Report};
use hanoi::puzzle::Illegal;
use hanoi::text::{escape, is_obeyed};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::outcome::{Demand, Judged, Outcome};
use super::{explanation, headline};
use crate::output::name_of;
use crate::words;

/// Without the BOM, Excel reads the file in the system's legacy encoding.
pub const CSV_HEADER: &str = "\u{FEFF}file,verdict,disks,moves,shortest,remaining,detour,line,step,reason,message,passed,mistakes\n";

/// The fields of two objects in one.
#[derive(Serialize)]
struct Joined<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

/// The fields of the run that decides, and those that are about all the runs.
fn of_an_outcome(outcome: &Outcome) -> Value {
    let mut record = of_a_run(outcome.deciding());
    record["mistakes"] = mistakes(outcome.mistakes());
    let findings = &outcome.findings;
    record["entry"] = json!(findings.entry.as_deref().map(name_of));
    record["call"] = json!(findings.call);
    record["disks_fixed"] = json!(findings.has_a_fixed_size().then_some(true));
    record["fix"] = json!(findings.fix.as_ref().map(|it| &it.lines));
    if let Some(goal) = &findings.goal {
        record["inferred_goal"] = json!(goal);
    }
    if outcome.lists_its_runs {
        record["line"] = Value::Null;
        record["runs"] = outcome.runs.iter().map(of_a_run).collect();
    }
    without_what_is_absent(record)
}

fn of_a_run(run: &Judged) -> Value {
    let mut record = match &run.result {
        Ok(report) => of_a_report(run, report),
        Err(problem) => {
            let sentences = [vec![problem.cause.sentence()], explanation::details(problem)];
            json!({
                "verdict": run.grade().code(),
                "disks": run.disks,
                "reason": problem.cause.reason(),
                "message": sentences.concat().join(words::semicolon()),
            })
        }
    };
    record["line"] = json!(run.line);
    without_what_is_absent(record)
}

fn of_a_report(run: &Judged, report: &Report) -> Value {
    json!({
        "verdict": run.grade().code(),
        "disks": report.disks,
        "disks_guessed": report.notes.contains(&Note::DisksGuessed).then_some(true),
        "moves": report.moves,
        "shortest": report.shortest.as_ref().map(ToString::to_string),
        "remaining": report.remaining.as_ref().map(ToString::to_string),
        "proved": (!report.proved).then_some(false),
        "detour": report.detour.as_ref().map(|detour| detour.step),
        "inferred_goal": report.inferred_goal().map(|peg| &report.names[peg]),
        "fault": report.fault().map(|fault| {
            json!({"line": fault.line.number, "step": fault.step, "reason": code(&fault.reason)})
        }),
        "mistakes": mistakes(report.mistakes()),
    })
}

fn without_what_is_absent(mut record: Value) -> Value {
    let fields = record.as_object_mut().expect("a record is an object");
    fields.retain(|_, value| !value.is_null() && *value != json!([]));
    record
}

/// The verdict's fields after `others`. One of those that could be taken for one of its own stays as
/// `input_NAME`, unless it says the same.
pub fn json_line(others: &IndexMap<String, impl Serialize>, outcome: &Outcome) -> Result<Vec<u8>> {
    let (own, mut kept) = (of_an_outcome(outcome), IndexMap::new());
    let earlier_verdict = others.get("verdict").map(serde_json::to_value).transpose()?;
    for (name, value) in others {
        let needs_a_prefix = match own.get(name) {
            Some(same) if serde_json::to_value(value).is_ok_and(|it| it == *same) => continue,
            Some(_) => true,
            None => is_stale(name, earlier_verdict.as_ref()),
        };
        let mut key = name.clone();
        while needs_a_prefix && others.contains_key(&key) {
            key.insert_str(0, "input_");
        }
        kept.insert(key, value);
    }
    let line = serde_json::to_string(&Joined { first: kept, second: own })?;
    Ok((harmless(&line) + "\n").into())
}

pub fn csv_row(file: &str, outcome: &Outcome, demand: Demand) -> Result<Vec<u8>> {
    let record = of_a_run(outcome.deciding());
    let fault = &record["fault"];
    let mut row = csv::Writer::from_writer(Vec::new());
    row.serialize((
        as_text(&escape(file)),
        ["verdict", "disks", "moves", "shortest", "remaining", "detour"].map(|name| &record[name]),
        [&fault["line"], &fault["step"], fault.get("reason").unwrap_or(&record["reason"])],
        as_text(&headline::with_feedback(outcome, demand)),
        outcome.passes(demand).map(u8::from),
        Vec::from_iter(outcome.mistakes().iter().map(|part| part.code())).join(" "),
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

fn mistakes(parts: &[RecursionPart]) -> Value {
    parts.iter().map(|part| json!({"part": part.code()})).collect()
}
