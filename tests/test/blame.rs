//! No false pass, no false blame, and the true cause in each message.

use super::sources::*;
use super::*;

#[test]
fn a_program_gets_none_of_the_teachers_environment() {
    let folder = Folder::with(&[("a.py", "import os\nraise Exception(os.environ.get('A_TOKEN'))")]);
    let mut command = hanoi("en", &["test", "a.py"]);
    if has_tools_for("a.py") {
        let run = finish(command.current_dir(folder.path()).env("A_TOKEN", "s3cret"));
        assert_says(&run, &["Exception: None"]);
    }
}

#[test]
fn a_program_that_hoards_memory_is_stopped() {
    let source = "import time\nkept = [b'x' * (64 << 20) for _ in range(20)]\ntime.sleep(50)";
    assert_explains("a.py", source, &["--timeout", "55"], 1, &["memory limit of 1.00 GiB"]);
}

#[test]
fn only_a_failed_read_is_the_end_of_the_input() {
    let ending_with = |statement| JAVA.replace("1, 3); }", &format!("1, 3); {statement}; }}"));
    let one_size = ["--disks", "3"];
    assert_concludes(
        "a.java",
        &ending_with("new java.util.ArrayDeque<>().pop()"),
        &one_size,
        "crashed 3",
    );
    assert_concludes(
        "b.java",
        &ending_with("new java.util.Scanner(System.in).next()"),
        &one_size,
        "optimal 3",
    );
    assert_concludes("c.py", &format!("{PYTHON}raise EOFError"), &one_size, "crashed 3");
}

#[test]
fn a_run_that_was_stopped_passes_only_if_its_moves_had_ended() {
    assert_concludes("a.py", "while True: print('A -> C')", &["--disks", "1"], "endless 1");
    let complaining =
        format!("{PYTHON}while not __import__('sys').stdin.readline(): print('That is no number')");
    assert_concludes("b.py", &complaining, &["--disks", "1..3"], "optimal 3");
}

#[test]
fn a_program_that_is_slow_but_right_gets_no_verdict() {
    let flags = ["--disks", "10", "--timeout", "3"];
    let slow = PYTHON.replace("    print(", "    __import__('time').sleep(0.05); print(");
    assert_explains("a.py", &slow, &flags, 2, &["right so far", "--timeout"]);
    let aimless = "import time\nwhile True: print('A -> B\\nB -> A'); time.sleep(0.05)";
    assert_explains("b.py", aimless, &flags, 1, &["endless"]);
}

#[test]
fn what_is_not_installed_is_not_the_learners_fault() {
    for (name, source, needed) in [
        ("a.py", "import no_such_library", "needs no_such_library"),
        ("b.py", "print 'A -> C'", "Python 2"),
        ("c.c", "#include <no_such_library.h>", "needs no_such_library.h"),
        ("d.js", "require('no-such-library')", "needs no-such-library"),
        ("e.java", "import no.such.Library;\nclass E {}", "needs no.such.Library"),
        ("f.java", "class F { void f() { StdOut.println(1); } }", "needs StdOut"),
    ] {
        assert_explains(name, source, &[], 2, &[needed]);
    }
    assert_explains("g.java", &JAVA.replace("System.out", "system.out"), &[], 1, &["g.java:6:"]);
}

#[test]
fn how_a_program_ended_is_explained() {
    let no_way_out = "def again(): again()\nagain()";
    assert_explains("a.py", no_way_out, &[], 1, &["crashed", "RecursionError"]);
    assert_explains("b.c", &C.replace("int n;", "int n"), &[], 1, &["not built", "b.c:", "error"]);
    let without_an_address = C.replace("int n;", "int n = 0;").replace("&n", "n");
    assert_explains("c.c", &without_an_address, &[], 1, &["&n"]);
    // Microsoft's `scanf` returns from a null pointer, so the recursion runs with no disks.
    let passed_over = without_an_address.replace("scanf", "if (n) scanf");
    for base_case in ["if (n == 1)", "if (n == 0) return; if (n == 1)"] {
        if let Some(run) = tested(&[("d.c", &passed_over.replace("if (n == 1)", base_case))], &[]) {
            assert_says(&run, &["&n"]);
        }
    }
    assert_explains(
        "e.py",
        &PYTHON.replace("n == 0", "n\u{a0}== 0"),
        &[],
        1,
        &["line 2", "no-break"],
    );
    assert_explains(
        "f.py",
        "import sys\nsys.stderr.write('x\\n' * 2_500_000)",
        &[],
        1,
        &["stderr"],
    );
    let aborting = C.replace("return 0;", "fflush(stdout); __builtin_abort();");
    assert_explains("g.c", &aborting, &[], 1, &["crashed"]);
}

#[test]
fn more_input_is_advised_only_for_a_read_past_its_end() {
    let reading_on = format!("for _ in range(9): input()\n{PYTHON}");
    assert_explains("a.py", &reading_on, &[], 2, &["--input"]);
    if let Some(run) = tested(&[("b.py", "print('Hello')")], &[]) {
        assert!(run.code == 2 && !run.err.contains("--input"), "{run:?}");
    }
}

#[test]
fn a_solution_for_another_size_is_reported_as_that() {
    let numbered = PYTHON.replace("第{n}号", "disk {n}:");
    let advice = "the number of disks as it is";
    for change in [" - 1", " + 1"] {
        let source = numbered.replace("？'))", &format!("？')){change}"));
        assert_explains("a.py", &source, &[], 1, &["look at the main call", advice]);
    }
    // Without a source, the output cannot tell which of the two it is.
    #[cfg(unix)]
    {
        let one_more = format!("read n; {HANOI} $((n + 1))");
        assert_says(&run(&["test", "--", "sh", "-c", &one_more], ""), &["base case and main call"]);
    }
}

#[test]
fn a_spare_peg_that_is_computed_wrongly_does_not_exist() {
    if let Some(run) = tested(&[("a.java", &JAVA.replace("6 - from - to", "from + to"))], &[]) {
        assert_says(&run, &["illegal: 2 disks, step 1: there is no peg 4"]);
        assert!(!run.out.contains("--pegs"), "{run:?}");
    }
}

#[test]
fn only_a_missing_symbol_of_another_compiler_is_excused() {
    for (change, expected) in [
        ("n = 1\n getchar(); return 0;", "not_built"),
        ("return n_s;", "not_built"),
        ("gets_s(0, 0); return 0;", if cfg!(windows) { "" } else { "unreadable" }),
    ] {
        for name in ["a.c", "a.cpp"].into_iter().filter(|_| !expected.is_empty()) {
            assert_concludes(name, &C.replace("return 0;", change), &[], expected);
        }
    }
}

#[test]
fn a_run_that_was_stopped_is_judged_on_what_it_printed() {
    let wrong_disk =
        with_main("hanoi(2 * 7, 'A', 'B', 'C')").replace("第{n}号", "disk {max(n - 1, 1)}:");
    assert_concludes("a.py", &wrong_disk, &[], "illegal 14");
    let waiting_for_enter = C.replace("return 0;", "getchar(); while (getchar() != '\\n') {}");
    assert_explains(
        "b.c",
        &waiting_for_enter,
        &["--timeout", "1", "--disks", "3"],
        2,
        &["waiting for a key"],
    );
    let standing_still = with_main("print('A -> C'); __import__('time').sleep(50)");
    assert_concludes("c.py", &standing_still, &["--timeout", "2"], "unreadable 1");
    if cfg!(unix) {
        assert_concludes("c.py", &standing_still, &["--timeout", "2", "--disks", "3"], "endless 3");
    }
}

#[test]
fn what_a_program_writes_to_files_is_bounded() {
    let source = "import time\nlog = open('log', 'ab')\nfor _ in range(40): log.write(bytes(4 << 20))\ntime.sleep(50)";
    assert_explains("a.py", source, &["--timeout", "55"], 1, &["file size limit", "128.00 MiB"]);
}

#[test]
fn a_program_is_over_although_its_child_lives_on() {
    let child = "[sys.executable, '-c', 'import time; time.sleep(50)']";
    let source =
        format!("{PYTHON}import subprocess, sys\nsubprocess.Popen({child})\nraise Exception");
    assert_concludes("a.py", &source, &["--disks", "3", "--timeout", "20"], "crashed 3");
}

#[test]
fn a_full_disk_is_not_the_learners_fault() {
    let source = "import errno, os\nraise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))";
    assert_explains("a.py", source, &[], 2, &["temporary folder", "is full"]);
}

#[test]
fn node_loses_no_output_when_it_exits() {
    let source = JAVASCRIPT
        .replace("console.log(hanoi", "(hanoi")
        .replace(".join('\\n'));", ").forEach(it => console.log(it.padEnd(99)));\nprocess.exit();");
    assert_concludes("a.js", &source, &["--disks", "13..14"], "optimal 14");
}

#[test]
fn a_beginners_slip_gets_a_sentence_above_the_tools_own() {
    let numbered = String::from_iter((1..).zip(C.lines()).map(|(at, it)| format!("{at} {it}\n")));
    let counting = format!("steps = 0\n{}", PYTHON.replace("    print(", "    steps += 1; print("));
    for (name, source, sentence) in [
        ("a.c", C.replace("int n;", "int n；"), "full-width punctuation"),
        ("b.py", PYTHON.replace("0: return", "0： return"), "full-width punctuation"),
        ("c.java", JAVA.replace("return;", "return；"), "full-width punctuation"),
        ("d.c", numbered, "copied from a web page"),
        ("e.py", with_main("hanoi(input(), 'A', 'B', 'C')"), "Write int(input())"),
        ("f.py", counting, "with global"),
        ("g.py", format!("{PYTHON}if hanoi = 0: pass"), "write =="),
    ] {
        let Some(Run { out, .. }) = tested(&[(name, &source)], &[]) else { continue };
        assert!(out.find(sentence).is_some_and(|at| Some(at) < out.find("  | ")), "{out}");
    }
    // Full-width punctuation in a string is no evidence.
    if let Some(run) = tested(&[("i.py", &PYTHON.replace("'A', 'B', 'C')", "'A', 'B', C)"))], &[]) {
        assert!(run.out.contains("NameError") && !run.out.contains("full-width"), "{run:?}");
    }
}
