//! Small lists that each stand for a kind of input.
//!
//! In `check_cases.txt` a case opens with `=== name | flags | verdicts | encoding`. Any listed
//! verdict is right: `illegal@4` is illegal at step 4, and `noted@4` is optimal with a note on line
//! 4.

use serde_json::Value;

use crate::support::*;

#[test]
fn each_kind_of_list_gets_its_verdict() {
    let mut misses = Vec::new();
    for case in format!("\n{}", include_str!("check_cases.txt")).split("\n=== ").skip(1) {
        let (head, text) = case.split_once('\n').unwrap();
        let head = Vec::from_iter(head.split('|').map(str::trim));
        let encoding = encoding_rs::Encoding::for_label(head.get(3).unwrap_or(&"utf-8").as_bytes());
        let args =
            Vec::from_iter(["check", "--json"].into_iter().chain(head[1].split_whitespace()));
        let run = run(&args, encoding.unwrap().encode(text).0);
        let report: Value = run.out.parse().unwrap();
        let holds = |wanted: &str| match wanted.split_once('@') {
            Some(("noted", line)) => {
                report["verdict"] == "optimal" && run.err.contains(&format!("line {line} "))
            }
            Some((_, step)) => report["fault"]["step"] == step.parse::<u64>().unwrap(),
            None => report["verdict"] == wanted,
        };
        if !head[2].split(' ').any(holds) {
            misses.push(format!("{}: {report} {}", head[0], run.err));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
