//! The line that a report shows is the learner's own, and the program passes with what it should be.

use serde_json::json;

use super::sources::*;
use super::*;

/// Spoils a right source, and expects a fix that makes it what it was.
#[track_caller]
fn assert_restores(name: &str, right: &str, (old, new): (&str, &str)) {
    let wrong = right.replacen(old, new, 1);
    let Some(run) = tested(&[(name, &wrong)], &["--json"]) else { return };
    let lines =
        (1..).zip(wrong.lines().zip(right.lines())).filter(|(_, (one, other))| one != other);
    let expected = lines.map(|(line, (old, new))| json!({ "file": name, "line": line, "old": old.trim(), "new": new.trim() }));
    assert_eq!(run.out.parse::<Value>().unwrap()["fix"], Value::from_iter(expected), "{run:?}");
}

#[test]
fn a_call_is_mended_in_any_order_of_parameters() {
    assert_restores("a.py", PYTHON, ("b, a, c)", "b, c, a)"));
    assert_restores("b.c", C, ("from, via, to)", "from, to, via)"));
    assert_restores("c.cpp", C, ("via, to, from)", "via, to, to)"));
    assert_restores("d.js", JAVASCRIPT, ("b, a, c)", "'B', 'A', 'C')"));
    assert_restores("e.java", JAVA, ("6 - from - to, to)", "to, 6 - from - to)"));
}

#[test]
fn a_move_a_base_case_and_a_main_call_are_mended_too() {
    assert_restores("a.py", PYTHON, ("{a} --> {c}", "{a} --> {b}"));
    assert_restores("b.c", C, ("from, to); return", "via, to); return"));
    assert_restores("c.c", C, ("n == 1", "n == 0"));
    assert_restores("d.c", C, ("n == 1", "n == 2"));
    assert_restores("e.py", PYTHON, ("n - 1, b", "n, b"));
    assert_restores("f.py", PYTHON, ("'A', 'B', 'C'", "'B', 'A', 'C'"));
    assert_restores("g.c", C, ("hanoi(n, 'A'", "hanoi(n + 1, 'A'"));
}

#[test]
fn a_fix_has_only_the_lines_that_are_needed() {
    // This statement names the goal first, and is right all the same.
    let with_stacks = PYTHON.replace("    print(", "    pegs[c].append(len(pegs[a]))\n    print(");
    let with_stacks = format!("pegs = dict(A=[], B=[], C=[])\n{with_stacks}");
    assert_restores("a.py", &with_stacks, ("{a} --> {c}", "{b} --> {c}"));
    assert_restores("b.py", &with_stacks, ("a, c, b)", "c, a, b)"));
}

#[test]
fn no_fix_is_shown_that_has_not_passed() {
    let also_miscounted = PYTHON.replace("b, a, c)", "b, c, a)") + "print('Total moves: 0')";
    if let Some(run) = tested(&[("a.py", &also_miscounted)], &[]) {
        assert_says(&run, &["second recursive call", "the start and the goal."]);
        assert!(!run.out.contains("should be:"), "{run:?}");
    }
}

#[test]
fn a_fix_may_lie_in_another_file_of_a_folder() {
    let wrong = with_main("").replace("b, a, c)", "b, c, a)");
    let main = "from lib.towers import hanoi\nhanoi(int(input()), 'A', 'B', 'C')";
    let folder = Folder::with(&[("s/run.py", main), ("s/lib/towers.py", &wrong)]);
    if let Some(run) = tested_in(&folder, "s", &[]) {
        assert_says(
            &run,
            &[
                "(ran run.py)",
                "towers.py:\n  line 5:    hanoi(n - 1, b, c, a)\n  should be: hanoi(n - 1, b, a, c)\n",
            ],
        );
        assert_eq!(folder.read("s/lib/towers.py"), wrong);
    }
}

#[test]
#[cfg(unix)]
fn a_pass_takes_one_build_and_a_failure_at_most_five() {
    use std::os::unix::fs::PermissionsExt;

    let never_passing = C
        .replace("n == 1", "n == 0 && n < 1 && n <= 1")
        .replace("return 0;", "puts(\"Total moves: 0\");");
    for (source, builds) in
        [(C, 1..=1), (&never_passing, 2..=5)].into_iter().filter(|_| has_tools_for("a.c"))
    {
        let folder = Folder::with(&[
            ("a.c", source),
            ("counting", "#!/bin/sh\necho >> \"$0.log\"\nexec cc \"$@\""),
        ]);
        let compiler = folder.path().join("counting");
        std::fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
        finish(hanoi("en", &["test", "a.c"]).current_dir(folder.path()).env("CC", compiler));
        assert!(builds.contains(&folder.read("counting.log").lines().count()));
    }
}
