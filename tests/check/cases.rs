//! Small lists with their verdicts, from the files in `cases`.
//!
//! A case opens with `=== name | flags | outcomes | encoding`, and its text runs to the next one.
//! Any listed outcome is right. An outcome is one or more facts, joined by `+`:
//!
//! | Fact | What holds |
//! |---|---|
//! | `optimal`, `illegal@4` | the verdict, with the step of its fault |
//! | `disks=4`, `moves=7` | the number of disks, or of legal moves |
//! | `noted`, `noted@4` | it is optimal with a note; with one that names line 4 |
//! | `unnoted` | there is no note |
//! | `asks@4` | it cannot tell, and quotes line 4 |
//! | `exit=1` | the exit code |
//! | `optimal,illegal@4` | those of several runs |
//! | `mistakes=move&order` | the parts that are named; `mistakes=` is none |
//! | `no-detour` | it claims no detour |
//! | `so:illegal@2`, `not:optimal` | the verdict with the options that a question offers for yes, or for no |
//! | `says:gbk` | the report for people, or the message, has this word |
//!
//! Under `--batch`, the text is that of one record.

use serde_json::{Value, json};

use crate::support::*;

struct Case<'a> {
    name: &'a str,
    flags: Vec<&'a str>,
    outcomes: &'a str,
    text: Vec<u8>,
}

impl<'a> Case<'a> {
    fn new(source: &'a str) -> Case<'a> {
        let (head, text) = source.split_once('\n').unwrap();
        let head = Vec::from_iter(head.split('|').map(str::trim));
        let encoding = encoding_rs::Encoding::for_label(head.get(3).unwrap_or(&"utf-8").as_bytes());
        let flags = Vec::from_iter(head[1].split_whitespace());
        let text = match flags.contains(&"--batch") {
            true => json!({ "text": text }).to_string().into(),
            false => encoding.unwrap().encode(text).0.into(),
        };
        Case { name: head[0], flags, outcomes: head[2], text }
    }

    fn check(&self, layout: &[&str]) -> Run {
        run(&[&["check"], layout, &self.flags].concat(), &self.text)
    }

    /// What was found, if that is none of the outcomes.
    fn miss(&self) -> Option<String> {
        let Run { out, err: notes, code } = self.check(&["--json"]);
        let report: Value = out.parse().unwrap();
        let mut facts = facts(&report);
        facts.push(format!("exit={code}"));
        let offered = self.offered_verdicts(&report);
        facts.extend(offered.clone());
        facts.extend((!notes.contains("note: ")).then(|| "unnoted".into()));
        let is_noted = report["verdict"] == "optimal" && notes.contains("note: ");
        let holds = |fact: &str| {
            if let Some(word) = fact.strip_prefix("says:") {
                let Run { out, err, .. } = self.check(&[]);
                out.contains(word) || err.contains(word)
            } else if let Some(line) = fact.strip_prefix("noted@") {
                is_noted && notes.contains(&format!("line {line} "))
            } else if let Some(line) = fact.strip_prefix("asks@") {
                let message = report["message"].as_str().unwrap_or_default();
                message.starts_with("cannot tell") && message.contains(&format!("line {line} "))
            } else {
                facts.iter().any(|found| found == fact) || fact == "noted" && is_noted
            }
        };
        // An outcome has to say what comes of each offer.
        let is_whole = |outcome: &&str| offered.iter().all(|it| outcome.contains(it));
        let is_right = self.outcomes.split(' ').filter(is_whole).any(|it| it.split('+').all(holds));
        (!is_right).then(|| format!("{}: {report} {notes} {offered:?}", self.name))
    }

    /// The verdict with each set of options that a question offers, as `so:optimal`.
    fn offered_verdicts(&self, report: &Value) -> Vec<String> {
        if report["reason"].is_null() || self.flags.contains(&"--names") {
            return Vec::new();
        }
        let verdict = |(answer, options): (String, Vec<String>)| {
            let options = Vec::from_iter(options.iter().map(String::as_str).chain(["--json"]));
            let again = self.check(&options);
            let report = again.out.parse().unwrap_or_else(|_| panic!("{}: {again:?}", self.name));
            format!("{answer}:{}", facts(&report)[0])
        };
        offers(self.check(&[]).err.trim_end()).into_iter().map(verdict).collect()
    }
}

fn facts(report: &Value) -> Vec<String> {
    let verdict = |report: &Value| match &report["fault"]["step"] {
        Value::Null => report["verdict"].as_str().unwrap().to_owned(),
        step => format!("illegal@{step}"),
    };
    let items = |name: &str| report[name].as_array().into_iter().flatten();
    let parts = Vec::from_iter(items("mistakes").map(|mistake| mistake["part"].as_str().unwrap()));
    let mut facts = vec![
        match report.get("runs") {
            Some(_) => Vec::from_iter(items("runs").map(verdict)).join(","),
            None => verdict(report),
        },
        format!("disks={}", report["disks"]),
        format!("moves={}", report["moves"]),
        format!("mistakes={}", parts.join("&")),
    ];
    facts.extend(report.get("detour").is_none().then(|| "no-detour".into()));
    facts
}

fn cases_in(file: &str) -> Vec<Case<'_>> {
    let (_, cases) = file.split_once("=== ").unwrap();
    cases.split("\n=== ").map(Case::new).collect()
}

/// Each answer to a question with the options for it, from lines such as `if so, pass --names "A,B,C"`.
fn offers(question: &str) -> Vec<(String, Vec<String>)> {
    let options = |clause: &str| {
        let (answer, mut rest) = clause.strip_prefix("  if ")?.split_once(", pass ")?;
        let mut words = Vec::new();
        while let Some((flag, quoted)) = rest.trim_start().split_once(' ') {
            let (value, after) = quoted[1..].split_once(&quoted[..1]).unwrap();
            words.extend([flag.to_owned(), value.to_owned()]);
            rest = after;
        }
        Some((answer.to_owned(), words))
    };
    question.lines().filter_map(options).collect()
}

#[track_caller]
fn assert_all_hold(file: &str) {
    let cases = cases_in(file);
    let misses = Vec::from_iter(cases.iter().filter_map(Case::miss));
    assert!(!cases.is_empty() && misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn each_kind_of_list_gets_its_verdict() {
    assert_all_hold(include_str!("cases/kinds.txt"));
}

#[test]
fn the_readers_rules_hold_at_their_edges() {
    assert_all_hold(include_str!("cases/rules.txt"));
}

#[test]
fn each_kind_of_wrong_list_gets_its_fault() {
    assert_all_hold(include_str!("cases/wrong.txt"));
}

#[test]
fn broken_programs_are_told_their_mistake() {
    assert_all_hold(include_str!("cases/programs.txt"));
}

#[test]
fn a_list_in_doubt_gets_no_verdict_that_it_does_not_deserve() {
    assert_all_hold(include_str!("cases/doubts.txt"));
}

#[test]
fn no_wrong_list_in_a_rare_style_passes() {
    assert_all_hold(include_str!("cases/never_pass.txt"));
}

#[test]
fn blocks_end_where_a_run_or_a_try_does() {
    assert_all_hold(include_str!("cases/blocks.txt"));
}

#[test]
fn the_last_answer_counts_and_no_move_is_lost() {
    assert_all_hold(include_str!("cases/last_answer.txt"));
}
