//! `--call`, for an assignment that asks for a function.

use super::sources::*;
use super::*;

const LETTERS: &str = "hanoi({n}, 'A', 'B', 'C')";

#[track_caller]
fn assert_call(name: &str, source: &str, call: &str, expected: &str) {
    assert_concludes(name, source, &["--call", call, "--disks", "1..3"], expected);
}

#[test]
fn the_moves_are_what_the_call_prints() {
    assert_call("a.py", PYTHON, LETTERS, "optimal 3");
    assert_call(
        "b.py",
        &PYTHON.replace("b, a, c)", "b, c, a)"),
        LETTERS,
        "unfinished 2 second_call",
    );
    for name in ["c.c", "c.cpp"] {
        assert_call(name, C, "hanoi({n}, 'A', 'C', 'B')", "optimal 3");
    }
    let private = JAVA
        .replace("    static void hanoi", "    private void hanoi")
        .replace("{ hanoi(new", "{ new Towers().hanoi(new");
    assert_call("d.java", &private, "hanoi({n}, 1, 3)", "optimal 3");
}

#[test]
fn or_else_the_items_that_it_returns_or_yields() {
    let yielding = "def plan(n, a, b, c):
    if n: yield from plan(n - 1, a, c, b); yield n, a, c; yield from plan(n - 1, b, a, c)";
    assert_call("a.py", yielding, "plan({n}, 1, 2, 3)", "optimal 3");
    assert_call("b.js", JAVASCRIPT, LETTERS, "optimal 3");
    let exported = "export function* plan(n, a, b, c) {
        if (n) { yield* plan(n - 1, a, c, b); yield [a, c]; yield* plan(n - 1, b, a, c); } }";
    assert_call("c.mjs", exported, "plan({n}, 1, 2, 3)", "optimal 3");
    let vectors = "#include <vector>
        std::vector<std::vector<int>> plan(int n, int a, int c) {
            if (n == 0) return {};
            auto moves = plan(n - 1, a, 6 - a - c);
            moves.push_back({a, c});
            for (auto later : plan(n - 1, 6 - a - c, c)) moves.push_back(later);
            return moves;
        }";
    assert_call("d.cpp", vectors, "plan({n}, 1, 3)", "optimal 3");
    let arrays = "import java.util.*; class Solution {
        List<int[]> plan(int n, int a, int c) {
            if (n == 0) return new ArrayList<>();
            List<int[]> moves = plan(n - 1, a, 6 - a - c);
            moves.add(new int[] {a, c});
            moves.addAll(plan(n - 1, 6 - a - c, c));
            return moves;
        } }";
    assert_call("e.java", arrays, "plan({n}, 1, 3)", "optimal 3");
}

#[test]
fn the_files_own_top_level_is_not_judged() {
    for top_level in ["hanoi(64, 'A', 'B', 'C')", "raise SystemExit", "while True: input('More?')"]
    {
        assert_call("a.py", &format!("print('A -> B')\n{PYTHON}{top_level}"), LETTERS, "optimal 3");
    }
    for top_level in ["for (;;) console.log('A -> B')", "process.exit(1)"] {
        assert_call("b.js", &format!("{JAVASCRIPT}{top_level}"), LETTERS, "optimal 3");
    }
}

#[test]
fn a_call_that_fits_no_function_gets_no_verdict() {
    for (name, source) in [("a.py", PYTHON), ("b.c", C), ("c.java", JAVA), ("d.js", JAVASCRIPT)] {
        assert_explains(name, source, &["--call", "solve({n})"], 2, &["fits no function"]);
    }
    assert_call("e.c", &C.replace("int n;", "int n"), "hanoi({n}, 'A', 'C', 'B')", "not_built");
    assert_call("f.py", &PYTHON.replace("{a}", "{here}"), LETTERS, "crashed 1");
    refused(&["test", "a.py", "--call", "hanoi(3)"], &["{n}", "--disks"]);
}

#[test]
fn a_mere_function_is_told_of_the_option() {
    for (name, source) in [("b.c", "void f() {}"), ("c.java", "class C {}")] {
        assert_explains(name, source, &[], 2, &["--call"]);
    }
}

#[test]
fn the_call_that_is_made_works_for_that_file() {
    let (python, c) = (with_main(""), C.split("int main").next().unwrap());
    let size_last = python
        .replace("(n, a, b, c)", "(a, b, c, n)")
        .replace("n - 1, a, c, b", "a, c, b, n - 1")
        .replace("n - 1, b, a, c", "b, a, c, n - 1");
    let in_a_wrapper = "function solution(n) { const moves = [];
        const go = (k, a, c, b) => { if (k) { go(k - 1, a, b, c); moves.push([a, c]); go(k - 1, b, c, a); } };
        go(n, 1, 3, 2); return moves; }";
    for (name, source, call) in [
        ("a.py", &*size_last.replace("hanoi", "carry"), "carry('A', 'B', 'C', {n})"),
        ("b.c", c, "hanoi({n}, 'A', 'C', 'B')"),
        ("c.java", &JAVA.replace("public static void main", "//"), "hanoi({n}, 1, 3)"),
        ("d.js", in_a_wrapper, "solution({n})"),
    ] {
        assert_explains(
            name,
            source,
            &[],
            0,
            &[&format!("called as {}", call.replace("{n}", "n"))],
        );
        assert_call(name, source, call, "optimal 3");
    }
}

#[test]
fn a_right_program_is_not_failed_through_the_call() {
    let filling_a_list = "moves = []\n".to_owned()
        + &with_main("hanoi(3, 'A', 'B', 'C')")
            .replace("print(f'第{n}号 {a} --> {c}')", "moves.append((a, c))")
        + "def plan(n): hanoi(n, 'A', 'B', 'C'); return moves";
    let counting = PYTHON
        .replace("    print(", "    global count; count += 1; print(")
        .replace("hanoi(int", "if __name__ == '__main__': count = 0; hanoi(int");
    let size_last = "def hanoi(a, b, c, n):\n if n > 0: hanoi(a, c, b, n - 1); print(a, c); hanoi(b, a, c, n - 1)";
    let of_strings =
        C.split("int main").next().unwrap().replace("char ", "char *").replace("%c", "%s");
    let failing_on_zero = "import fs from 'fs';\nexport function hanoi() {}\nif (!+fs.readFileSync(0)) throw new Error();";
    for (name, source, call) in [
        ("a.py", &*filling_a_list, "plan({n})"),
        ("b.py", &counting, LETTERS),
        ("c.py", size_last, LETTERS),
        ("d.c", &of_strings, LETTERS),
        ("e.mjs", failing_on_zero, LETTERS),
    ] {
        assert_explains(
            name,
            source,
            &["--call", call, "--json"],
            2,
            &[r#""reason":"unfit_call""#],
        );
    }
}

#[test]
fn output_comes_back_under_any_name_and_the_top_level_is_not_waited_for() {
    let python = "from sys import stdout\nfrom time import sleep\nsleep(50)\n".to_owned()
        + &PYTHON.replace("print(f'第{n}号 {a} --> {c}')", "stdout.write(f'{a} {c}\\n')");
    assert_call("a.py", &python, LETTERS, "optimal 3");
    let script = "const log = console.log, here = __dirname.length;
        function hanoi(n, a, b, c) { if (n) { hanoi(n - 1, a, c, b); log(a, c); hanoi(n - 1, b, a, c); } }";
    assert_call("b.js", script, LETTERS, "optimal 3");
}
