//! A program is held to what it says of itself: its size, its counts and its goal.

use super::sources::*;

#[test]
fn it_has_to_move_as_many_disks_as_it_calls_with() {
    let one_more = with_main("hanoi(3, 'A', 'B', 'C')")
        .replace("第{n}号 ", "")
        .replace("0: return", "0: return print(a, '-->', c)");
    assert_concludes("a.py", &one_more, &[], "illegal 3 base_case");
    let by_a_macro = format!(
        "#define N 5\n{}",
        C.replace(r#"scanf("%d", &n); hanoi(n,"#, "hanoi(N,").replace("n == 1", "n == 2")
    );
    assert_concludes("b.c", &by_a_macro, &[], "unfinished 5 base_case");
    let first_three = "moves = []\n".to_owned()
        + &with_main("hanoi(5, 'A', 'B', 'C')\nprint(*moves[:3], sep='\\n')")
            .replace("print(f'第{n}号", "moves.append(f'");
    assert_explains("c.py", &first_three, &[], 1, &["5 disks", "stops after 3 moves"]);
}

#[test]
fn a_size_that_cannot_be_judged_is_replaced_in_a_copy() {
    for disks in ["2", "64"] {
        let fixed = with_main(&format!("size = {disks}\nhanoi(size, 'A', 'B', 'C')"));
        assert_explains(
            "a.py",
            &fixed,
            &[],
            0,
            &[&format!("3 and 4 disks (in a copy, in place of the {disks} ")],
        );
        assert_concludes("a.py", &fixed, &["--disks", "1..6"], "ignores_input");
    }
    let wrong =
        C.replace(r#"scanf("%d", &n);"#, "n = 64;").replace("via, to, from", "via, from, to");
    assert_explains(
        "b.c",
        &wrong,
        &[],
        1,
        &["second recursive call", "hanoi(n - 1, via, to, from);"],
    );
}

#[test]
fn a_number_that_it_asks_for_has_to_be_used() {
    assert_explains(
        "a.c",
        &C.replace("hanoi(n, 'A'", "hanoi(3, 'A'"),
        &[],
        1,
        &["asks for a number"],
    );
    assert_concludes(
        "b.py",
        &with_main("input('Ready?'); hanoi(4, 'A', 'B', 'C'); input()"),
        &[],
        "optimal 4",
    );
}

#[test]
fn a_row_that_ignores_its_input_says_whether_its_own_moves_are_right() {
    let (fixed, flags) = (with_main("hanoi(4, 'A', 'B', 'C')"), ["--disks", "1..6", "--csv"]);
    assert_explains(
        "a.py",
        &fixed,
        &flags,
        1,
        &["ignores_input", "its own moves are right\",0,\n"],
    );
    let wrong = fixed.replace("b, a, c)", "b, c, a)");
    assert_explains("b.py", &wrong, &flags, 1, &["its own moves are wrong", ",0,second_call\n"]);
}

#[test]
fn a_wrong_total_or_step_number_is_miscounted() {
    let with = |before: &str, after: &str| {
        with_main(&format!("n = int(input())\n{before}\nhanoi(n, *'ABC')\n{after}"))
    };
    for (source, message) in [
        (
            with("", "print('Total moves:', 2 * n - 1)"),
            "with 3 disks, it gives 5 as its total, but makes 7 moves",
        ),
        (with("print(2 ** n)", ""), "it gives 2 as its total, but makes 1 move"),
        (with("", "print('一共移动了0次')"), "it gives 0 as its total"),
        (
            with_main("hanoi(4, *'ABC'); print('That took 16 steps')"),
            "16 as its total, but makes 15",
        ),
        (PYTHON.replace("第{n}号", "第1步:"), "is numbered 1, where 2 was due"),
    ] {
        assert_explains("a.py", &source, &[], 1, &["miscounted: ", message]);
    }
}

#[test]
fn other_numbers_are_no_total() {
    let main = "n = int(input())
print(n); print(f'Steps for {n}'); print(f'2^{n} - 1 steps'); print('1 move a second, since 1883')
hanoi(n, *'ABC')
print(f'{2 ** n - 1} moves in {n * 7} ms'); print(f'{2 ** (n + 1) - 1} calls'); print(n * n * 11)
print('64 disks would take a total of 18446744073709551615 moves')";
    let from_zero = format!(
        "steps = iter(range(99))\n{}",
        with_main(main).replace("第{n}号", "step {next(steps)}:")
    );
    assert_concludes("a.py", &from_zero, &[], "optimal 6");
}

#[test]
fn a_goal_that_it_names_is_not_open() {
    let titled = |goal| {
        with_main(&format!(
            "n = int(input()); print('Moving', n, 'disks from A to {goal}'); hanoi(n, 'A', 'C', 'B')"
        ))
    };
    assert_concludes("a.py", &titled("C"), &[], "unfinished 1 main_call");
    assert_concludes("b.py", &titled("B"), &[], "optimal 6");
    let named = |names| with_main(&format!("hanoi(int(input()), {names})"));
    assert_concludes("c.py", &named("'source', 'target', 'spare'"), &[], "unfinished 1 main_call");
    assert_concludes("d.py", &named("'left', 'right', 'middle'"), &[], "optimal 6");
}

#[test]
fn a_single_move_gets_no_diagnosis() {
    assert_concludes("a.py", "print('disk', input(), 'from A to C')", &[], "illegal 2");
}
