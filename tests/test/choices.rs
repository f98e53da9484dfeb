//! What the options leave open, a program may choose, and the report says what it chose.

use super::sources::*;
use super::*;

#[test]
fn a_fixed_size_is_judged_and_diagnosed_as_it_is() {
    let fixed = |disks: u32| with_main(&format!("hanoi({disks}, 'A', 'B', 'C')"));
    assert_explains("a.py", &fixed(4), &[], 0, &["4 disks (fixed in the program)"]);
    assert_explains(
        "b.py",
        &fixed(15),
        &["--json"],
        0,
        &[r#""disks":15,"#, r#""disks_fixed":true"#],
    );
    assert_concludes(
        "c.py",
        &fixed(4).replace("b, a, c)", "b, c, a)"),
        &[],
        "illegal 4 second_call",
    );
    assert_concludes(
        "menu.py",
        &(fixed(3) + "while not __import__('sys').stdin.read(): print('Again?')"),
        &[],
        "optimal 3",
    );
    assert_explains("d.py", &with_main("hanoi(1 + 1, 'A', 'B', 'C')"), &[], 2, &["too few"]);
    assert_concludes("e.py", &fixed(4), &["--input", "{n}"], "ignores_input");
}

#[test]
fn the_goal_may_be_any_peg_that_is_the_same_at_every_size() {
    let to_the_middle = with_main("hanoi(int(input()), 'A', 'C', 'B')");
    assert_explains("a.py", &to_the_middle, &[], 0, &["with B as its goal"]);
    assert_explains("a.py", &to_the_middle, &["--json"], 0, &[r#""inferred_goal":"B""#]);
    let also_wrong = to_the_middle.replace("b, a, c)", "b, c, a)");
    assert_concludes("b.py", &also_wrong, &[], "unfinished 1 second_call");

    let slow = to_the_middle.replace("    print(", "    __import__('time').sleep(0.2); print(");
    assert_explains("slow.py", &slow, &["--timeout", "2"], 2, &["right so far"]);

    let odd_or_even = with_main("n = int(input()); hanoi(n, 'A', *('BC' if n % 2 else 'CB'))");
    if let Some(run) = tested(&[("c.py", &odd_or_even)], &[]) {
        assert!(run.code == 1 && !run.out.contains("--to"), "{run:?}");
    }
}

#[test]
fn the_size_reaches_a_program_that_takes_it_another_way() {
    for (main, said) in [
        ("import sys; hanoi(int(sys.argv[1]), 'A', 'B', 'C')", "given as an argument"),
        ("n, a, b, c = input().split(); hanoi(int(n), a, b, c)", "read as n A B C"),
        ("hanoi(int(input()), input(), input(), input())", "read as n, A, B, C"),
    ] {
        assert_explains("a.py", &with_main(main), &[], 0, &[said]);
        let wrong = with_main(main).replace("b, a, c)", "b, c, a)");
        assert_concludes("b.py", &wrong, &[], "unfinished 2 second_call");
    }
}

#[test]
fn a_class_is_told_what_was_chosen_in_one_short_sentence_each() {
    let folder = Folder::with(&[
        ("a.py", &with_main("hanoi(3, 'A', 'C', 'B')")),
        ("b.py", &with_main("hanoi(4, 'A', 'B', 'C')")),
        ("c.py", &with_main("print(-steps)")),
        ("d.py", &PYTHON.replace("b, a, c)", "b, c, a)")),
    ]);
    let Some(run) = tested_in(&folder, "a.py", &["b.py", "c.py", "d.py", "--csv"]) else { return };
    let mut sheet = csv::Reader::from_reader(run.out.as_bytes());
    let messages = Vec::from_iter(sheet.records().map(|row| row.unwrap()[10].to_owned()));
    let expected = [
        "optimal: 3 disks (fixed in the program, with B as its goal) in 7 moves",
        "optimal: 4 disks (fixed in the program) in 15 moves",
        "crashed: it ended with an error (NameError)",
        "wrong with 2 disks: look at the second recursive call; line 5 should be hanoi(n - 1, b, a, c)",
    ];
    assert_eq!(messages, expected);
    assert_says(
        &run,
        &[
            "2 passed with a fixed size; --disks 1..6",
            "1 passed with another goal; naming the goal with --to",
        ],
    );
}

#[test]
fn a_program_may_decline_up_to_two_disks_but_not_crash_on_them() {
    let ending = with_main(
        "n = int(input())\nif n < 3: raise SystemExit('Error: 3 or more')\nhanoi(n, *'ABC')",
    );
    assert_explains("a.py", &ending, &[], 0, &["3 to 6 disks (it takes no fewer than 3)"]);
    assert_concludes("a.py", &ending, &["--disks", "1..6"], "crashed 1");
    assert_concludes("b.py", &ending.replace("SystemExit", "ValueError"), &[], "crashed 1");
    assert_concludes("c.py", &ending.replace("n < 3", "n < 4"), &[], "crashed 1");
    assert_concludes("d.py", &ending.replace("b, a, c)", "b, c, a)"), &[], "illegal 3 second_call");
    for again in ["puts(\"Disks?\");", ""] {
        let asking = C.replace(
            r#"scanf("%d", &n);"#,
            &format!(r#"do {{ {again} scanf("%d", &n); }} while (n < 2);"#),
        );
        assert_concludes("e.c", &asking, &["--timeout", "1"], "optimal 6");
    }
}

#[test]
fn the_pegs_that_we_supply_come_in_the_order_that_it_reads() {
    let goal_second = with_main("n, a, c, b = input().split(); hanoi(int(n), a, b, c)");
    assert_explains("a.py", &goal_second, &["--to", "C"], 0, &["read as n A C B"]);
}

#[test]
fn a_line_that_is_the_same_at_every_size_is_a_legend() {
    let with_a_legend =
        format!("{PYTHON}print('A --> B means from A to B'.lower().replace('-->', 'to'))");
    assert_concludes("a.py", &with_a_legend, &[], "optimal 6");
    // In the list's own wording, it is a move all the same.
    assert_concludes("b.py", &format!("{PYTHON}print('第1号 A --> C')"), &[], "illegal 1");
}
