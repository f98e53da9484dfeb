//! `hanoi test`.

mod blame;
mod calls;
mod choices;
mod claims;
#[cfg(unix)]
mod cleanup;
mod folders;
mod languages;
mod mending;
mod observed;
mod runner;
mod sources;
#[cfg(unix)]
mod tools;

use serde_json::Value;

use crate::support::*;

/// The JSON row for one program, as its verdict, its disks and its mistakes, and the exit code.
#[track_caller]
fn conclusion(run: &Run) -> (String, i32) {
    let row: Value = run.out.parse().unwrap_or_else(|_| panic!("{run:?}"));
    let mistakes = row["mistakes"].as_array().into_iter().flatten().map(|it| &it["part"]);
    let words = [&row["verdict"], &row["disks"]].into_iter().chain(mistakes);
    let words = words.filter(|it| !it.is_null()).map(|it| it.to_string().replace('"', ""));
    (Vec::from_iter(words).join(" "), run.code)
}

#[track_caller]
fn assert_says(run: &Run, phrases: &[&str]) {
    for phrase in phrases {
        assert!(run.out.contains(phrase) || run.err.contains(phrase), "no {phrase:?} in {run:?}");
    }
}
