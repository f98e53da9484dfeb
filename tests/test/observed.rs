//! Small changes to a right program keep its mark, and plain faults get theirs.

use super::sources::*;
use super::*;

#[test]
fn only_a_number_that_is_meant_as_the_total_is_held_against_a_program() {
    for (before, after, expected) in [
        (
            "",
            "for d in range(1, n + 1): print('Disk', d, 'moved', 2 ** (n - d), 'times')",
            "optimal 6",
        ),
        ("print('The method has 3 steps')", "", "optimal 6"),
        ("print('Stage 1: move the smaller disks from A to B')", "", "optimal 6"),
        (
            "print(n)",
            "print('Calls made:', 2 ** n * 2 - 1, 'steps'); print(2 ** n - 1)",
            "optimal 6",
        ),
        ("", "print('Total moves:', n)", "miscounted 2"),
        ("print(2 ** n)", "", "miscounted 1"),
        ("", "print(n * n)", "miscounted 2"),
        ("", "print('Used 100 steps')", "unreadable 1"),
    ] {
        let main = format!("n = int(input())\n{before}\nhanoi(n, 'A', 'B', 'C')\n{after}");
        assert_concludes("a.py", &with_main(&main), &[], expected);
    }
    let typed_for_two = with_main("hanoi(2, 'A', 'B', 'C')\nprint('Total moves: 3')");
    assert_concludes("b.py", &typed_for_two, &[], "optimal 4");
}

#[test]
fn each_run_starts_in_a_fresh_folder() {
    assert_concludes("a.py", &format!("import os\nos.mkdir('log')\n{PYTHON}"), &[], "optimal 6");
}

#[test]
fn a_file_with_only_the_function_is_judged_by_a_call() {
    let without_main = C.split("int main").next().unwrap();
    for (name, source, call) in [
        ("a.py", &*with_main(""), "hanoi({n}, 'A', 'B', 'C')"),
        ("b.py", &with_main("def solve(k): hanoi(k, 'A', 'B', 'C')"), "solve({n})"),
        ("c.c", without_main, "hanoi({n}, 'A', 'C', 'B')"),
    ] {
        let Some(run) = tested(&[(name, source)], &["--json"]) else { continue };
        assert_eq!(conclusion(&run), ("optimal 6".into(), 0));
        assert_eq!(run.out.parse::<Value>().unwrap()["call"], call);
    }
    assert_explains(
        "d.py",
        &with_main("").replace("b, a, c)", "b, c, a)"),
        &[],
        1,
        &["called as hanoi(n,", "line 5"],
    );
}

#[test]
fn a_program_that_calls_its_function_wrongly_is_not_saved_by_our_call() {
    assert_explains(
        "a.c",
        &C.replace("main", "mian"),
        &[],
        1,
        &["mian is misspelt, and should be main"],
    );
    let with_strings = C.replace("'A', 'C', 'B'", r#""A", "C", "B""#);
    // Its pegs are the last bytes of addresses, so its verdict differs between systems.
    if let Some(run) = tested(&[("b.c", &with_strings)], &["--json"]) {
        assert!(run.out.contains("verdict") && !run.out.contains("call\""), "{run:?}");
        assert!(!run.out.contains("--call") && !run.err.contains("--call"), "{run:?}");
    }
}

#[test]
fn a_misspelt_standard_name_is_the_learners_error() {
    for (name, source, right) in [
        ("a.c", C.replace("stdio", "studio"), "should be stdio.h"),
        ("b.py", format!("import mth\n{PYTHON}"), "should be math"),
        (
            "c.java",
            JAVA.replace("public class", "import java.utl.List;\npublic class"),
            "should be java.util",
        ),
    ] {
        assert_explains(name, &source, &[], 1, &[right]);
    }
}

#[test]
fn plain_faults_fail() {
    assert_explains("a.py", "print('A -> B\\nB -> C\\nC -> C')", &[], 1, &["illegal"]);
    assert_concludes("b.py", &format!("{PYTHON}while True: print('Done')"), &[], "endless 1");
}

#[test]
fn a_wrong_program_that_reads_its_pegs_is_given_them() {
    let source = C
        .replace(r#"scanf("%d", &n); hanoi(n, 'A', 'C', 'B')"#, r#"char a = 'x', b = 'y', c = 'z'; scanf("%d %c %c %c", &n, &a, &b, &c); hanoi(n, a, c, b)"#)
        .replace("via, to, from)", "to, via, from)");
    assert_explains("a.c", &source, &[], 1, &["read as n A B C", "line 6"]);
}

#[test]
fn projects_build_as_editors_make_them() {
    let eclipse =
        Folder::with(&[("p/src/module-info.java", "module Week3 {}"), ("p/src/Towers.java", JAVA)]);
    if let Some(run) = tested_in(&eclipse, "p", &["--disks", "3"]) {
        assert_eq!(run.code, 0, "{run:?}");
    }
    // GCC before 8, which Dev-C++ has, knows no later standard.
    let is_too_old = "__cplusplus <= 201703L && (__GNUC__ >= 8 || __clang__)";
    let of_cpp20 = format!("#if {is_too_old}\n#error too old\n#endif\n{C}");
    assert_concludes("a.cpp", &of_cpp20, &[], "optimal 6");

    let declared = format!("# coding: gbk\n{}", PYTHON.replace("b, a, c)", "b, c, a)"));
    let folder = Folder::with(&[]);
    std::fs::write(folder.path().join("b.py"), encoding_rs::GBK.encode(&declared).0).unwrap();
    if let Some(run) = tested_in(&folder, "b.py", &[]) {
        assert_says(&run, &["should be: hanoi(n - 1, b, a, c)"]);
    }
}

#[test]
fn a_source_past_the_limit_gets_no_verdict_and_a_long_line_is_shortened() {
    let padded = format!("{PYTHON}#{}", "x".repeat(1 << 20));
    assert_explains("a.py", &padded, &["--json"], 2, &["too_long", "1.00 MiB"]);
    let long_line = PYTHON.replace("b, a, c)", &format!("b, c, a) #{}", "x".repeat(9000)));
    if let Some(run) = tested(&[("b.py", &long_line)], &[]) {
        assert!(run.out.contains("xx...") && run.out.len() < 1000, "{run:?}");
    }
}
