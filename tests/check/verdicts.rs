//! The verdicts.

use serde_json::json;

use crate::support::*;

#[track_caller]
fn assert_says(flags: &[&str], list: &str, code: i32, report: &str) {
    let run = run(&[&["check"], flags].concat(), list);
    assert_eq!((run.code, &*run.out, &*run.err), (code, report, ""));
}

#[test]
fn a_shortest_solution_is_optimal() {
    let list = written(ZH, ABC, &classic(4));
    assert_says(&[], &list, 0, "optimal: 4 disks (inferred) in 15 moves\n");
    assert_says(&["--disks", "4", "--optimal"], &list, 0, "optimal: 4 disks in 15 moves\n");
    assert_says(
        &["--lang", "zh"],
        &list,
        0,
        "最优解：4个盘子（根据步骤推断），共15步，已是最少步数\n",
    );
    let json =
        r#"{"file":"-","verdict":"optimal","disks":4,"moves":15,"shortest":"15","remaining":"0"}"#;
    assert_says(&["--json"], &list, 0, &format!("{json}\n"));
}

#[test]
fn a_longer_solution_is_solved_unless_it_must_be_optimal() {
    let report = "solved: 1 disk in 2 moves, 1 more than the 1 needed\n  \
        first detour: step 1 (line 1); better was disk 1 from A to C\n";
    assert_says(&["--disks", "1"], "A->B\nB->C\n", 0, report);
    assert_says(&["--disks", "1", "--optimal"], "A->B\nB->C\n", 1, report);
}

#[test]
fn an_unfinished_list_is_told_how_to_go_on() {
    let report = r#"unfinished: 4 disks after 6 moves, with at least 9 to go
  position: 4,1/3,2/
  best next move: disk 1 from A to B
  6 moves, where 4 disks need 15
  read as: --format "第{step}步:将{disk}号盘子从{from} -> {to}" --names "A,B,C"
"#;
    assert_says(&["--disks", "4"], &written(ZH, ABC, &classic(4)[..6]), 1, report);
}

#[test]
fn a_tower_on_the_wrong_peg_gets_a_hint() {
    let run = run(&["check"], "1 3\n1 2\n3 2\n");
    assert!(
        run.code == 1 && run.out.contains("on peg 2; if that is the goal, pass --to 2"),
        "{run:?}"
    );
    for goal in ["2", "B"] {
        assert_eq!(judged(&["--to", goal], "1 3\n1 2\n3 2\n")["verdict"], "optimal");
    }
    assert!(!crate::support::run(&["check"], "A->B\nB->A\n").out.contains("--to"));
    assert!(judged(&["--to", "7"], "1 3")["message"].as_str().unwrap().contains("are 1,2,3;"));
}

#[test]
fn an_illegal_move_is_shown_in_its_place() {
    let report = "\
illegal: 2 disks (inferred), step 2: disk 2 cannot go on the smaller disk 1 (from A to B)
  line 3: 'A -> B\\t\\u{7}'
  position before it:
      |         |         |
      |         |         |
   [==2==]    [=1=]       |
  -----------------------------
      A         B         C
  passed over 1 line without a move
  read as: --format \"{from} -> {to}\" --names \"A,B,C\"
";
    assert_says(&[], "Moves:\nA -> B\nA -> B\t\x07\nC -> B\n", 1, report);
}

#[test]
fn each_reason_has_its_name() {
    for (second, reason) in [
        ("disk 1 from C to A", "empty_peg"),
        ("disk 2 from A to B", "larger_on_smaller"),
        ("disk 2 from A to A", "same_peg"),
        ("disk 2 from A to D", "unknown_peg"),
        ("disk 1 from A to C", "wrong_disk"),
    ] {
        let list = format!("disk 1 from A to B\n{second}\ndisk 1 from B to C\n");
        let fault = json!({"line": 2, "step": 2, "reason": reason});
        assert_eq!(
            judged(&["--disks", "2"], list),
            json!({"file": "-", "verdict": "illegal", "disks": 2, "moves": 1, "shortest": "3", "remaining": "2", "fault": fault})
        );
    }
}

#[test]
fn moves_after_the_goal_are_never_dropped() {
    let solved = written(ZH, ABC, &classic(3));
    for (more, verdict) in [
        ("第8步:将1号盘子从C -> A", "unfinished"),
        // Without these lines the list passes, and with them it does not.
        ("C -> A", "unreadable"),
        ("and back again from C to B", "unreadable"),
        ("C B\nB C", "unreadable"),
        ("A -> C", "unreadable"),
        ("第8步:将1号盘子从C ->", "unreadable"),
    ] {
        assert_eq!(judged(&[], format!("{solved}{more}"))["verdict"], verdict, "{more}");
    }
}

#[test]
fn the_disks_named_after_a_fault_count_towards_the_tower() {
    let mut moves = classic(10);
    moves[1].2 = 1;
    let report = judged(&[], written(ZH, ABC, &moves));
    assert_eq!((&report["disks"], &report["moves"]), (&json!(10), &json!(1)));
}

#[test]
fn every_file_gets_its_verdict_and_the_worst_status_wins() {
    let folder = tempfile::tempdir().unwrap();
    let [good, missing] =
        ["good", "missing"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&good, "A->C\n").unwrap();
    assert_eq!(run(&["check", "-", &good], "A->B\n").code, 1);

    let all = run(&["check", "--json", &missing, "-", &good], "A->B\n");
    let verdict = |line: &str| line.parse::<serde_json::Value>().unwrap()["verdict"].clone();
    assert_eq!(
        all.out.lines().map(verdict).collect::<Vec<_>>(),
        ["unreadable", "unfinished", "optimal"]
    );
    assert_eq!(all.code, 2);

    let text = run(&["check", &missing, &good], "");
    assert!(text.err.starts_with(&format!("{missing}: unreadable: ")), "{text:?}");
    assert_eq!(text.out, format!("{good}: optimal: 1 disk (inferred) in 1 move\n"));
}

#[test]
fn input_without_moves_is_unreadable_unless_none_are_needed() {
    refused(&["check"], &["no moves"]);
    for list in [
        "\n\n",
        "hello\n",
        "Moving 4 disks from A to C:\n",
        "The tower goes from A to C.",
        "1. Move n-1 disks from A to B\n2. Move the largest disk from A to C\n3. Move n-1 disks from B to C",
        "Move n-1 disks from A to B\nMove disk n from A to C",
    ] {
        assert_eq!(judged(&[], list)["verdict"], "unreadable", "{list}");
    }
    assert_eq!(judged(&["--from", "2/1/", "--to", "2/1/"], "")["verdict"], "optimal");
}

#[test]
fn odd_step_numbers_are_only_a_note() {
    let from = |first| -> String {
        (first..)
            .zip(classic(3))
            .map(|(k, made)| fill("{step} {from} {to}", ABC, k, made))
            .collect()
    };
    let optimal = "optimal: 3 disks (inferred) in 7 moves\n";
    assert_says(&[], &from(0), 0, optimal);
    assert_says(
        &[],
        &from(2),
        0,
        &format!("{optimal}  note: line 1 is numbered 2, where 1 was due\n"),
    );
}

#[test]
fn a_wrong_total_is_only_a_note_and_a_batch_ignores_it() {
    let list = "A -> B\nA -> C\nB -> C\nTotal moves: 4\n";
    let note = "  note: line 4 gives 4 as the total, and there are 3 moves\n";
    assert_says(&[], list, 0, &format!("optimal: 2 disks (inferred) in 3 moves\n{note}"));
    let record = serde_json::json!({ "text": list, "disks": 2 }).to_string();
    let batch = run(&["check", "--batch"], record);
    assert_eq!((batch.code, &*batch.err), (0, ""));
}

#[test]
fn puzzle_options_may_come_before_the_command() {
    assert_eq!(run(&["--to", "B", "check"], "A->B").code, 0);
}

#[test]
fn a_list_that_goes_on_past_the_goal_is_told_so() {
    let run = run(&["check"], "A->B\nA->C\nB->C\nC->A\nA->C");
    assert!(run.code == 0 && run.out.contains("solved at step 3, and the list goes on"), "{run:?}");
}

#[test]
fn what_was_assumed_is_said() {
    for (list, note) in [
        ("oak to elm\noak to ash\nelm to ash", "the start (oak) and the goal (ash) were inferred"),
        ("disk 0: A->B\ndisk 1: A->C", "numbers its disks from 0"),
    ] {
        let run = run(&["check"], list);
        assert!(
            run.out.contains(note) && run.out.contains("read as: ") == (run.code == 1),
            "{run:?}"
        );
    }
}

#[test]
fn the_log_shows_each_format_with_its_score() {
    let list = "From A to C\n1: A -> B\n2: A -> C\n1: B -> C\n";
    let mut command = assert_cmd::Command::new(HANOI);
    let output = command.arg("check").env("HANOI_LOG", "debug").write_stdin(list).unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    for entry in [
        "'From {from} to {to}' with pegs A,B,C: Score { has_full_variety: false,",
        "chose '{disk}: {from} -> {to}' with pegs A,B,C",
    ] {
        assert!(log.contains(entry), "{entry:?} is not in {log}");
    }
}
