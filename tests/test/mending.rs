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

/// Expects these parts to be blamed, and the program to pass once the fix is applied as JSON gives it.
#[track_caller]
fn assert_mends(name: &str, wrong: &str, parts: &[&str], sentence: &str) {
    let Some(run) = tested(&[(name, wrong)], &["--json"]) else { return };
    let row: Value = run.out.parse().unwrap();
    assert_eq!(
        row["mistakes"],
        Value::from_iter(parts.iter().map(|it| json!({ "part": it }))),
        "{wrong}{run:?}"
    );
    let mut lines = Vec::from_iter(wrong.lines().map(String::from));
    for change in row["fix"].as_array().unwrap() {
        let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
        *line = line.replace(change["old"].as_str().unwrap(), change["new"].as_str().unwrap());
    }
    assert_concludes(name, &lines.join("\n"), &[], "optimal 6");
    let page = tested(&[(name, wrong)], &[]).unwrap().out;
    assert!(page.split_whitespace().collect::<Vec<_>>().join(" ").contains(sentence), "{page}");
}

const STOPPING_AT_ONE: &str = "\
def hanoi(n, a, b, c):
    if n == 1:
        print('Move disk 1 from', a, 'to', c)
        return
    hanoi(n - 1, a, c, b)
    print('Move disk', n, 'from', a, 'to', c)
    hanoi(n - 1, b, a, c)
hanoi(int(input()), 'A', 'B', 'C')
";
const MIDDLE_MOVE: &str = "    print('Move disk', n, 'from', a, 'to', c)\n";

#[test]
fn a_base_case_that_does_not_stop_is_mended() {
    let never_stops = "calls itself with 0, then -1, and never stops";
    assert_mends(
        "a.py",
        &STOPPING_AT_ONE.replace("        return\n", ""),
        &["base_case"],
        never_stops,
    );
    assert_mends("b.c", &C.replace(" return; }", " }"), &["base_case"], never_stops);
    let without_braces = C.replace("{ printf", "printf").replace(" return; }", " else");
    assert_mends("c.c", &without_braces, &["base_case"], never_stops);
    assert_mends(
        "d.java",
        &JAVA.replace("if (n == 0) return;", ""),
        &["base_case"],
        "needs a base case",
    );
    assert_mends(
        "e.py",
        &STOPPING_AT_ONE.replace("n == 1", "n >= 1"),
        &["base_case"],
        "just when n is 1",
    );
}

#[test]
fn calls_that_do_not_shrink_or_end_early_are_mended() {
    assert_mends(
        "a.c",
        &C.replace("n - 1", "n--"),
        &["first_call", "second_call"],
        "changes n itself",
    );
    let returning = PYTHON.replace("    hanoi(n - 1, a", "    return hanoi(n - 1, a");
    assert_mends("b.py", &returning, &["first_call"], "ends the call at once");
    let generator = with_main("for it in hanoi(int(input()), 'A', 'B', 'C'): print(it)")
        .replace("    print(", "    yield (")
        .replace("    hanoi(n - 1, a", "    yield from hanoi(n - 1, a");
    assert_mends("c.py", &generator, &["second_call"], "Only yield from");
}

#[test]
fn a_move_is_added_removed_put_in_its_place_or_given_its_disk() {
    let without_it = STOPPING_AT_ONE.replace(MIDDLE_MOVE, "");
    let after_the_calls =
        |source: &str| source.replace("b, a, c)\n", &format!("b, a, c)\n{MIDDLE_MOVE}"));
    assert_mends("a.py", &without_it, &["move"], "is missing between the two calls");
    assert_mends("b.py", &after_the_calls(STOPPING_AT_ONE), &["move"], "should be deleted");
    assert_mends(
        "c.py",
        &after_the_calls(&without_it),
        &["order"],
        "belongs between the two calls",
    );
    assert_restores("d.py", STOPPING_AT_ONE, ("', n, '", "', n - 1, '"));
    let with_a_helper = format!(
        "def show(x, y):\n    print(x, '->', y)\n{}",
        PYTHON.replace("print(f'第{n}号 {a} --> {c}')", "show(a, c)")
    );
    assert_restores("e.py", &with_a_helper, ("x, '->', y", "y, '->', x"));
}

#[test]
fn an_added_line_is_shown_with_its_indent() {
    let shown = "  line 3:    print('Move disk 1 from', a, 'to', c)
  should be: print('Move disk 1 from', a, 'to', c)
             return
  Indent the new line exactly as line 3 is.
";
    assert_explains("a.py", &STOPPING_AT_ONE.replace("        return\n", ""), &[], 1, &[shown]);
}

#[test]
fn no_fix_makes_up_for_a_mistake_on_another_line() {
    // Rewriting the second call would bring the tower to B.
    assert_restores("a.py", PYTHON, ("--> {c}", "--> {b}"));
    let for_two = "    if n == 2:\n        print('Move disk 2 from', a, 'to', c)\n        return\n    hanoi(n - 1, a";
    let typed = PYTHON.replace("f'第{n}号 {a} --> {c}'", "'A -> C'");
    for wrong in [STOPPING_AT_ONE.replace("    hanoi(n - 1, a", for_two), typed] {
        let Some(run) = tested(&[("b.py", &wrong)], &[]) else { continue };
        assert_eq!(run.code, 1, "{run:?}");
        assert!(
            ["should be:", "as its goal", "in quotes", "look at"]
                .iter()
                .all(|it| !run.out.contains(it)),
            "{run:?}"
        );
    }
}

#[test]
fn a_sheet_has_the_new_line_or_the_hint_or_the_compilers_error() {
    for (name, wrong, feedback) in [
        ("a.py", PYTHON.replace("b, a, c)", "b, c, a)"), "line 5 should be hanoi(n - 1, b, a, c)"),
        ("b.py", STOPPING_AT_ONE.replace("        return\n", ""), "after line 3, add return"),
        ("c.py", with_main("hanoi(input(), 'A', 'B', 'C')"), "Write int(input())"),
        ("d.c", C.replace("int n;", "int n"), "error: expected"),
    ] {
        assert_explains(name, &wrong, &["--csv"], 1, &[feedback]);
    }
}

#[test]
fn a_format_for_printf_gets_no_advice_about_scanf() {
    if let Some(run) = tested(&[("a.c", &C.replace("%c to %c", "%s to %s"))], &[]) {
        assert!(run.code == 1 && !run.out.contains("&n"), "{run:?}");
    }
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
        assert_says(&run, &["unfinished: 2 disks", "first detour: step 3"]);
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
fn a_pass_takes_one_build_and_a_failure_at_most_nine() {
    use std::os::unix::fs::PermissionsExt;

    let never_passing = C.replace(" return; }", " }").replace("return 0;", "return *(int *) 0;");
    for (source, builds) in
        [(C, 1..=1), (&never_passing, 2..=9)].into_iter().filter(|_| has_tools_for("a.c"))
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
