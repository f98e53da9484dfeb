//! Many lists in one run.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn csv_has_a_row_for_every_file_and_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("张三.txt", "A->C"),
        ("=1+1.txt", "A->B\nA->B;=1+1"),
        ("a,b.txt", "A->C\nC->B\nA->C\nB->C"),
        ("empty.txt", ""),
    ];
    files.iter().for_each(|(name, list)| std::fs::write(folder.path().join(name), list).unwrap());
    let mut command = assert_cmd::Command::new(HANOI);
    command
        .current_dir(&folder)
        .args(["check", "--csv", "--lang", "en"])
        .args(files.map(|file| file.0));
    let output = command.arg("@missing").assert().code(2).get_output().clone();
    let text = String::from_utf8(output.stdout).unwrap();
    let mut table = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    assert_eq!(
        table.headers().unwrap().iter().collect::<Vec<_>>().join(","),
        "file,verdict,disks,moves,shortest,remaining,detour,line,step,reason,message,passed,mistakes"
    );
    let rows = Vec::from_iter(table.records().map(Result::unwrap));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().take(10)).join("|"))),
        [
            "张三.txt|optimal|1|1|1|0||||",
            "'=1+1.txt|illegal|2|1|3|2||2|2|larger_on_smaller",
            "a,b.txt|solved|2|4|3|0|1|||",
            "empty.txt|unreadable||||||||no_moves",
            "'@missing|unreadable||||||||cannot_read",
        ]
    );
    assert!(!rows[1][10].contains([';', '\'']) && rows[4][10].contains("no such file"), "{rows:?}");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[11])), ["1", "0", "1", "", ""]);
    let totals = "5 lists: 1 optimal, 1 solved, 1 illegal, 2 unreadable\n";
    assert_eq!(String::from_utf8(output.stderr).unwrap(), totals);
}

#[test]
fn a_batch_gives_each_record_its_verdict_and_its_other_fields() {
    let batch = r#"{"id": 123456789012345678901234567890, "text": "A->B\nA->C\nB->C", "meta": {"t": 1.50}}

{"text": "1 -> 2", "disks": 1.0, "to": 2, "verdict": "theirs"}
not json
{"id": 5, "disks": 7}
{"text": "p->s", "disks": "1", "pegs": 4, "names": ["p", "q", "r", "s"], "rule": null}
{"text": "A->C", "rule": "cyclic"}
{"text": "A->C", "disks": 0}
{"text": "nothing"}
"#;
    let run = run(&["check", "--batch", "--disks", "2"], batch);
    let first = r#"{"id":123456789012345678901234567890,"meta":{"t": 1.50},"verdict":"optimal","disks":2,"moves":3,"shortest":"3","remaining":"0"}"#;
    assert_eq!((run.code, run.out.lines().next()), (2, Some(first)));
    let rows = Vec::from_iter(run.out.lines().skip(1).map(|line| line.parse::<Value>().unwrap()));
    let column = |name| Value::from_iter(rows.iter().map(|row| row[name].clone()));
    assert_eq!(
        column("verdict"),
        json!([
            "optimal",
            "unreadable",
            "unreadable",
            "optimal",
            "illegal",
            "unreadable",
            "unreadable"
        ])
    );
    assert_eq!(column("line"), json!([null, 4, 5, null, null, 8, null]));
    assert_eq!(column("disks"), json!([1, 2, 7, 1, 2, 0, 2]));
    assert_eq!((&rows[0]["input_verdict"], &rows[2]["id"]), (&json!("theirs"), &json!(5)));
    assert!(!run.out.contains("\"text\"") && run.err.starts_with("8 lists: 3 optimal"), "{run:?}");
    assert_eq!(
        crate::support::run(&["check", "--batch"], r#"{"text": "A->B", "disks": 1}"#).code,
        1
    );
}

#[test]
fn an_unreadable_list_has_the_disks_that_were_given() {
    assert_eq!(judged(&["--disks", "9"], "nothing")["disks"], 9);
    assert_eq!(judged(&[], "nothing").get("disks"), None);
}

#[test]
fn a_record_that_was_graded_before_keeps_nothing_stale() {
    let wrong = r#"{"id": 1, "disks": 3, "text": "A->C\nA->B\nC->A\nA->C\nB->C\nB->A\nC->B"}"#;
    let mut graded: Value = run(&["check", "--batch"], wrong).out.parse().unwrap();
    assert_eq!(graded["mistakes"], json!([{"part": "second_call"}]));
    graded["text"] = written(ZH, ABC, &classic(3)).into();

    let line = run(&["check", "--batch"], graded.to_string()).out;
    let again: Value = line.parse().unwrap();
    assert_eq!(again["verdict"], "optimal");
    for key in ["fault", "detour", "mistakes"] {
        assert!(again.get(key).is_none() && again.get(format!("input_{key}")).is_some(), "{line}");
    }
    // Parsing would have dropped a key that came twice.
    assert_eq!(again.to_string().len(), line.trim_end().len());
}

#[test]
fn an_array_is_told_how_to_become_lines() {
    for array in ["[{\"text\": \"A->C\"}]", "[\n  {\n    \"text\": \"A->C\"\n  }\n]\n"] {
        let run = run(&["check", "--batch"], array);
        assert!(
            run.code == 2 && run.out.lines().count() == 1 && run.out.contains("jq -c"),
            "{run:?}"
        );
    }
}

#[test]
fn the_reply_may_be_in_any_field_and_the_ends_may_be_arrays() {
    let record = r#"{"text": "a prompt", "reply": "moves = [[1, 1, 3]]",
        "from": [[2], [1], [], []], "to": [[2], [], [], [1]]}"#;
    let run = run(&["check", "--batch", "--field", "reply"], record.replace('\n', ""));
    let graded: Value = run.out.parse().unwrap();
    assert_eq!((&graded["verdict"], &graded["text"]), (&json!("optimal"), &json!("a prompt")));
    assert_eq!((graded.get("reply"), &graded["from"]), (None, &json!([[2], [1], [], []])));
    refused(&["check", "--field", "reply"], &["--batch"]);
}

#[test]
fn a_broken_record_is_told_its_cause_and_its_line() {
    for (record, cause) in [
        (&br#"{"text": "A->C", "score": NaN}"#[..], "NaN"),
        (br#"{"text": "A->C", "score": [-Infinity]}"#, "Infinity"),
        (br#"{"text": "A->C \ud83d"}"#, "surrogate"),
        (b"{\"text\": \"\xB4\xD3A\xB5\xBDC\"}", "--encoding gbk"),
        (br#"{"text": "A->C""#, "does not end"),
        (br#"{"text": 'A->C'}"#, "byte 10"),
        (br#"{"text": "A->C", "from": [[1, 2], [], []]}"#, "bottom to top"),
    ] {
        let graded: Value =
            run(&["check", "--batch"], [b"\n", record, b"\n"].concat()).out.parse().unwrap();
        let message = graded["message"].as_str().unwrap();
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{graded}");
    }
}

#[test]
fn a_caller_that_waits_gets_an_answer_to_every_record() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut command = Command::new(HANOI);
    command.args(["check", "--batch", "--disks", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let (output, (sender, answers)) = (child.stdout.take().unwrap(), std::sync::mpsc::channel());
    std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|it| sender.send(it)));
    for (line, verdict) in
        [(r#"{"text": "A->C"}"#, "optimal"), (" \n{\"text\": \"A->C\"}", "optimal")]
    {
        child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        let answer: Value = answers.recv_timeout(PATIENCE).unwrap().unwrap().parse().unwrap();
        assert_eq!(answer["verdict"], verdict);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn json_escapes_all_that_a_terminal_would_obey() {
    let id = "a\u{9B}b\u{202E}c\u{7F}盘";
    let line = run(&["check", "--batch"], json!({"id": id, id: 1, "text": "A->C"}).to_string()).out;
    assert_eq!(line.matches(r"a\u009bb\u202ec\u007f盘").count(), 2, "{line}");
    assert_eq!(line.parse::<Value>().unwrap()["id"], id);
}

#[test]
fn a_record_of_no_known_size_gets_no_verdict() {
    let run = run(&["check", "--batch"], r#"{"num_disks": 3, "text": "A -> C"}"#);
    let graded: Value = run.out.parse().unwrap();
    assert_eq!((run.code, &graded["verdict"]), (2, &json!("unreadable")));
    assert!(run.out.contains("a disks field") && run.out.contains("--disks"), "{run:?}");
}

/// So tall a tower on so many pegs leaves the search little room, so it soon meets its limit.
const TOO_FAR: [&str; 4] = ["--pegs", "26", "--rule", "adjacent"];

#[test]
fn a_record_gets_the_same_verdict_whatever_came_before_it() {
    let near = ["11", "--pegs", "4", "--rule", "adjacent", "--format", "arrow"];
    let near = json!({"disks": 11, "pegs": 4, "text": output(&near)}).to_string();
    let far = (993..1000).map(|disks| format!("{}\n", json!({"disks": disks, "text": "A -> B"})));
    let graded = |batch: String| run(&[&["check", "--batch"][..], &TOO_FAR].concat(), batch).out;
    let alone = graded(near.clone());
    assert!(alone.contains("optimal") && graded(String::from_iter(far) + &near).ends_with(&alone));
}

#[test]
fn a_solution_is_not_failed_against_a_shortest_length_that_is_unknown() {
    // Twelve disks each go one peg on, among more pegs than the search has room for.
    let (start, goal) =
        ("60..13/12/11/10/9/8/7/6/5/4/3/2/1/", "60..13//12/11/10/9/8/7/6/5/4/3/2/1");
    let [start, goal] = [start, goal].map(|it| format!("{it}{}", "/".repeat(12)));
    let letters = Vec::from_iter('A'..='Z');
    let list = (1..=12).rev().map(|peg| format!("{} -> {}\n", letters[peg], letters[peg + 1]));
    let flags = ["check", "--csv", "--optimal", "--pegs", "26", "--from", &start, "--to", &goal];
    let run = run(&flags, String::from_iter(list));
    assert!(run.code == 2 && run.out.contains(",solved,") && run.out.ends_with(",,\n"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_keep_their_rows_apart() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::with(&[]);
    let names = [b"\xC0\xEE.txt", b"\xD5\xC5.txt"].map(|name| std::ffi::OsStr::from_bytes(name));
    names.iter().for_each(|name| std::fs::write(folder.path().join(name), "A -> C").unwrap());
    let sheet = finish(hanoi("en", &["check", "--csv"]).args(names).current_dir(folder.path())).out;
    assert!(sheet.contains(r"\xc0\xee.txt,") && sheet.contains(r"\xd5\xc5.txt,"), "{sheet}");
}

#[test]
fn a_record_may_hold_its_moves_as_an_array() {
    let arrays = [
        (json!([[1, 0, 1], [2, 0, 2], [1, 1, 2]]), "optimal"),
        (json!([[1, 0, 1], [2, 0, 1], [1, 1, 2]]), "illegal"),
        (json!([["A", "B"], ["A", "C"]]), "unfinished"),
        (json!(["从A移到B", "从A移到C", "从B移到C"]), "optimal"),
        (json!(["A to B", "A to C", "B to C", "B to A"]), "illegal"),
        (json!([{"from": 1, "to": 2}, {"from": 1, "to": 3}, {"from": 2, "to": 3}]), "optimal"),
        (json!([]), "unreadable"),
    ];
    for (moves, verdict) in arrays {
        let record = json!({ "disks": 2, "moves": moves }).to_string();
        let graded = run(&["check", "--batch", "--field", "moves"], record).out;
        assert_eq!(graded.parse::<Value>().unwrap()["verdict"], verdict, "{moves}: {graded}");
    }
}

#[test]
fn a_json_pointer_leads_to_a_reply_inside_a_record() {
    let record = r#"{"doc": {"a/b": "A->C"}, "resps": [["A->B\nA->C\nB->C", "A->C\nA->C"]]}"#;
    let graded = |field| -> Value {
        run(&["check", "--batch", "--disks", "2", "--field", field], record).out.parse().unwrap()
    };
    assert_eq!(graded("/resps/0/0")["verdict"], "optimal");
    assert_eq!(graded("/resps/0/1")["verdict"], "illegal");
    let by_a_key = graded("/doc/a~1b");
    assert!(by_a_key["verdict"] == "unfinished" && by_a_key["doc"].is_object(), "{by_a_key}");
    for (field, cause) in [("/resps/0/2", "no string or array"), ("resps", "whole replies")] {
        let refusal = graded(field);
        assert_eq!(refusal["reason"], "bad_record");
        assert!(refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
    }
}
