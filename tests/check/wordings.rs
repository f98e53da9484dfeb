//! The shapes of list that `check` reads.

use hanoi::check::{Checker, Note, Verdict};
use hanoi::puzzle::Peg;
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

/// A template; the pegs' names and then one that is no peg's; the lines before; the lines after.
const SHAPES: &[(&str, &str, &str, &str)] = &[
    (ZH, "A B C D", "请输入盘子的个数：4\n移动步骤如下：\n", "一共移动15步。"),
    (
        "第{step}次: 把{disk}号圆盘从{from}->移到->{to}",
        "A B C D",
        "把A上的圆盘借助B移到C\n",
        ">>用了15次，A上的圆盘都到了C上",
    ),
    ("将{disk}号盘从{from}号柱移到{to}号柱", "1 2 3 4", "把4个盘子从1号柱移到3号柱\n", "共15步"),
    ("第{disk}个盘 {from}→{to}", "a b c d", "汉诺塔 a→c\n\n", ""),
    (
        "Move disk {disk} from {from} to {to}.",
        "A B C D",
        "Moving 4 disks from A to C:\n",
        "All the disks went from A to C!",
    ),
    (
        "Move a disk from rod {from} to rod {to}",
        "a b c d",
        "Source: a, Target: c\n",
        "Total moves: 15",
    ),
    ("move {disk} disk from {from} to {to}", "x y z w", "", "exit code 0 (0x0) after 0.012 s"),
    ("move 1 disk from {from} to {to}", "1 2 3 4", "Enter n (1 to 10): 4\n", ""),
    ("**Move {step}:** disk {disk}, Peg {from} to Peg {to}", "0 1 2 3", "# Answer\n", ""),
    ("{step}. Move {disk} from {from} to {to}", "left mid right up", "", ""),
    ("Step {step}/15: {from} => {to}", "Left Middle Right Top", "", ""),
    ("from {from} move {disk} to {to}", "1 2 3 4", "", "count = 15"),
    ("move to {to} from {from}", "A B C D", "", ""),
    ("{to} <- {from}", "1 2 3 4", "", ""),
    ("{from}->{disk}->{to}", "1 2 3 4", "", ""),
    ("{disk}:{from}->{to}", "a b c d", "", ""),
    ("{from} {to}", "1 2 3 4", "15\n", ""),
    ("{from}{to}", "A B C D", "Case 1\n", "OK"),
    ("{disk} {from} {to}", "1 2 3 4", "", ""),
    ("{step} {from} {to}", "0 1 2 3", "", ""),
    ("{step};{disk};{from};{to}", "1 2 3 4", "step;disk;from;to\n", ";;;"),
    (
        "| {step} | {disk} | {from} | {to} |",
        "A B C D",
        "| Step | Disk | From | To |\n|---|---|\n",
        "",
    ),
    ("{to},{from},0.5,{disk}", "0 1 2 3", "to_peg,from_peg,seconds,disk_id\n", ""),
    ("{to}\t{from}", "A B C D", "To\tFrom\n", ""),
    ("[{disk}, {from}, {to}],", "0 1 2 3", "", ""),
    ("('{from}', '{to}')", "A B C D", "", ""),
    ("\x1b[32m{from}\x1b[0m --> \x1b[31m{to}\x1b[0m", "A B C D", "", ""),
    ("disk #{disk}: T{from} -> T{to}", "1 2 3 4", "", ""),
    ("Move disk {disk} from peg{from} to peg{to}   A:[3,2] B:[] C:[1]", "A B C D", "", ""),
];

fn dressed(shape: (&str, &str, &str, &str), moves: &[Triple]) -> String {
    let (template, names, before, after) = shape;
    format!("{before}{}{after}", written(template, &Vec::from_iter(names.split(' ')), moves))
}

#[test]
fn every_shape_is_read_with_the_lines_around_it() {
    for &shape in SHAPES {
        for disks in [1, 2, 4, 10] {
            // One line of bare values is a move only if the pegs' names are given.
            let names = Vec::from_iter(shape.1.split(' ').take(3)).join(",");
            let flags: &[&str] = if disks == 1 { &["--names", &names] } else { &[] };
            let report = judged(flags, dressed(shape, &classic(disks)));
            assert_eq!(
                [&report["verdict"], &report["disks"]],
                [&json!("optimal"), &json!(disks)],
                "{shape:?} {report}"
            );
        }
    }
}

#[test]
fn lines_of_other_wording_among_the_moves_are_told_apart() {
    for list in [
        "Move top disk from A to B\nMove disk 2 from A to C\nMove top disk from B to C",
        "Step 1:\nA -> B\nA: [2] B: [1] C: []\nStep 2:\nA -> C\nA: 0\nStep 3:\nB -> C",
        "1 -> 2\n[[2], [1], []]\n1 -> 3\n[[], [1], [2]]\n2 -> 3\n[[], [], [2, 1]]",
        "12\n13\n23",
        "n = 2\n1 2\n1 3\n2 3\n0.003",
        "C:\\code> a.exe\nA->B\nA->C\nB->C\nC:\\code>",
        "1 2 1\n1 3 2\n2 3 1",
    ] {
        assert_eq!(judged(&["--disks", "2"], list)["verdict"], "optimal", "{list}");
    }
}

#[test]
fn a_prompt_may_share_its_line_with_the_first_move() {
    for prompt in ["Enter number of disks: ", "请输入汉诺塔的层数：", "n? "] {
        for &(template, names, ..) in SHAPES.iter().filter(|shape| !shape.2.contains("o")) {
            for disks in [2, 3] {
                let report = judged(&[], dressed((template, names, prompt, ""), &classic(disks)));
                assert_eq!(report["verdict"], "optimal", "{prompt}{template} {report}");
            }
        }
    }
}

#[test]
fn a_line_can_hold_several_moves() {
    for list in [
        "A->B ; A->C\nB->C",
        "AB AC BC",
        "1. a to b 2. a to c 3. b to c",
        "A-B(1) A-C(2) B-C(1)",
        "1 2, 1 3, 2 3",
        "[(1,2),(1,3), (2, 3)]",
        "[[1, 0, 1], [2, 0, 2],\n [1, 1, 2]]",
        "Move disk 1 from 1 to 2.Move disk 2 from 1 to 3.Move disk 1 from 2 to 3.",
        "moves = [\n [\n  1,\n  0,\n  1\n ],\n [2, 0, 2], [1, 1, 2]\n]",
        r#"{"disks": 2, "moves": [{"from": 1, "to": 2}, {"from": 1, "to": 3}, {"from": 2, "to": 3}]}"#,
    ] {
        assert_eq!(judged(&["--disks", "2"], list)["verdict"], "optimal", "{list}");
    }
    assert_eq!(
        judged(&[], "moves = [[1, 0, 1], [2, 0, 2], [3, 1, 2]]")["fault"]["reason"],
        "wrong_disk"
    );
}

#[test]
fn a_line_that_looks_like_a_move_is_never_passed_over_silently() {
    let among = |template, line: &str| {
        let (first, rest) =
            (written(template, ABC, &classic(3)[..3]), written(template, ABC, &classic(3)[3..]));
        run(&["check"], format!("{first}{line}\n{rest}"))
    };
    for (template, line) in [
        ("{from} -> {to}", "A -> ?"),
        ("{from} -> {to}", "all the rest go from B to C"),
        ("{from} -> {to}", "hop over from A to C"),
        ("{from} {to}", "A"),
        ("Move disk {disk} from {from} to {to}", "Move disk 3 fr"),
        ("Move disk {disk} from {from} to {to}", "Move disk 3 to C"),
    ] {
        let run = among(template, line);
        assert!(run.code == 2 && run.err.contains(&format!("line 4 ('{line}')")), "{run:?}");
    }
    for row in ["1,0,", "NaN,0,2", "1.0,0,2"] {
        let run = run(&["check"], format!("disk,from,to\n{row}\n2,0,1\n1,2,1"));
        assert!(run.code == 2 && run.err.contains("line 2"), "{run:?}");
    }
    // Without the line this list is illegal, and with it optimal.
    let needed = run(&["check"], "A->C\nA->B\nC->B\nA->C\nhop over from B to A\nB->C\nA->C");
    assert!(needed.code == 2 && needed.err.contains("line 5"), "{needed:?}");
}

#[test]
fn pegs_that_cannot_be_told_name_the_flag_that_settles_it() {
    for (flags, list) in [
        (&["--from", "3/2/1"][..], "2 1"),
        (&["--from", "2/1/"], "oak -> elm\noak -> ash\nelm -> ash"),
        (&[], "moves = [[1, 1, 2], [2, 1, 3], [1, 2, 3]]"),
    ] {
        let report = judged(flags, list);
        assert!(
            report["message"].as_str().is_some_and(|text| text.contains("--names")),
            "{report}"
        );
    }
    assert_eq!(judged(&["--from", "3/2/1", "--names", "0,1,2"], "2 1")["moves"], 1);
    assert_eq!(judged(&["--names", "S,A,D"], "S -> A\nS -> D\nA -> D")["verdict"], "optimal");
}

#[test]
fn the_last_list_of_a_reply_is_its_answer() {
    let reply = "\
Move disk 1 from peg 2 to peg 2, say. In Python: moves = []
A first try is `moves = [[1, 0, 2], [2, 0, 2]]`, which fails.
```
moves = [
    [1, 0, 1],  # not [2, 0, 1], and not moves = [
    [2, 0, 2], [1, 1, 2]
]
```
So the first move takes disk 1 from peg 0 to peg 1[3][4].
";
    let run = run(&["check"], reply);
    assert!(run.out.starts_with("optimal: 2 disks (inferred) in 3 moves\n"), "{run:?}");
    let report = judged(&[], format!("{reply}moves = []"));
    assert!(report["message"].as_str().unwrap().contains("line 10"), "{report}");
}

#[test]
fn an_abridged_list_is_never_solved() {
    for list in
        ["moves = [[1, 0, 1], [2, 0, 2], ..., [1, 0, 2]]", "moves = [[1, 0, 1], [2, 0, 2], [1, 1"]
    {
        let run = run(&["check"], list);
        assert!(run.out.starts_with("unfinished") && run.out.contains("breaks off"), "{run:?}");
    }
    assert_eq!(judged(&[], "A->B\nA->C\n...\nA->C")["verdict"], "unreadable");
    assert_eq!(judged(&[], "moves = [[1, 0, 2], ...]")["verdict"], "unreadable");
    assert_eq!(judged(&[], "moves = [[1, 0, 1], [2, 0], [1, 1, 2]]")["verdict"], "unreadable");
}

#[test]
fn a_template_reads_exactly_its_line() {
    for template in [
        "{to} {from}",
        "{step}:{disk}{to}{from}",
        ". {to}{from}",
        "{step}{step}0{from}x{to}",
        "{from}{to} {from} {position}",
    ] {
        let list = output(&["11", "--format", template, "--names", "1,2,3"]);
        assert_eq!(judged(&["--format", template], list)["verdict"], "optimal", "{template}");
    }
    let run = run(&["check", "--format", "go {from} {to}"], "GO a b\ntry B -> A\ngo A C \ngo B C");
    assert!(run.code == 0 && run.out.contains("count in 1 line, such as line 2"), "{run:?}");
    refused(&["check", "--format", "{step}{disk}{from}{to}"], &["told apart"]);
    refused(&["check", "--format", "{disk}"], &["{from}", "{to}"]);
}

#[test]
fn traces_and_pictures_are_read_as_well() {
    for view in [
        &["--trace"][..],
        &["--show"],
        &["--show", "--trace", "--names", "1,2,3"],
        &["--show", "--trace", "--format", "csv"],
        &["--trace", "--format", "csv", "--names", "左,中,右"],
    ] {
        for (disks, lang) in [("1", "zh"), ("4", "en"), ("6", "zh"), ("11", "en")] {
            let report = judged(&[], saved_listing(&[&[disks, "--lang", lang], view].concat()));
            assert_eq!(report["verdict"], "optimal", "{view:?} {disks} {report}");
        }
    }
}

#[test]
fn a_listing_in_a_bare_template_is_told_from_its_calls_and_pictures() {
    for (template, names, view) in [
        ("{from} {to}", "A,B,C", "--show"),
        ("{disk}{from}{to}", "x,y,z", "--trace"),
        ("{disk} {from} {to}", "p1,p2,p3", "--show"),
        ("{step},{disk},{from},{to}", "0,1,2", "--trace"),
        ("[{disk}, {from}, {to}],", "p1,p2,p3", "--trace"),
        ("to {to} from {from}", "1,2,3", "--trace"),
        ("x{from}y{to}z", "1,2,3", "--trace"),
        ("csv", "p1,p2,p3", "--trace"),
    ] {
        for disks in [1, 3] {
            let list =
                saved_listing(&[&disks.to_string(), "--format", template, "--names", names, view]);
            let report = judged(&["--format", template], &list);
            assert!(report["verdict"] == "optimal" && report["disks"] == disks, "{list}{report}");
        }
    }
}

#[test]
fn a_slip_in_a_long_list_is_found_wherever_its_step_gains_a_digit() {
    let names = ["左", "中", "右", "外"];
    let list = written(ZH, &names, &classic(14));
    let slipped = |step: usize, line: String| {
        let mut lines = Vec::from_iter(list.split_inclusive('\n'));
        lines[step - 1] = &line;
        Checker::tower(Peg::A, Peg::C).check(lines.concat().as_bytes()).unwrap()
    };
    for step in [999, 1000, 1001, 9999, 10_000, 10_001, 16_383] {
        let made @ (disk, from, _) = closed_form(14, step as u128);
        let misnumbered = slipped(step, fill(ZH, &names, step as u128 + 10, made));
        let due = step as u64;
        assert_eq!(misnumbered.notes, [Note::OddStep { line: due, step: due, written: due + 10 }]);
        let astray = slipped(step, fill(ZH, &names, step as u128, (disk, from, 3)));
        assert!(matches!(astray.verdict, Verdict::Illegal(at) if at.line.number == step as u64));
    }
}

#[test]
fn a_slip_is_found_late_in_a_list_of_long_or_coloured_lines() {
    for template in [
        "第{step}步：请把编号为{disk}的那个圆盘从{from}柱子上面移动到{to}柱子上面",
        "\t\x1b[1mdisk {disk}\x1b[0m: \x1b[31m{from}\x1b[0m -> \x1b[32m{to}\x1b[0m",
    ] {
        assert_eq!(judged(&[], written(template, ABC, &classic(9)))["verdict"], "optimal");
        let (disk, from, to) = classic(9)[400];
        for slip in [(disk + 1, from, to), (disk, from, from), (disk, from, 3)] {
            let mut moves = classic(9);
            moves[400] = slip;
            let list = written(template, &["A", "B", "C", "D"], &moves);
            assert_eq!(judged(&[], list)["fault"]["step"], 401, "{template} {slip:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_hanoi_writes_is_optimal(
        ends in prop::collection::vec((0..3usize, 0..3usize), 1..11),
        format in "zh|en|arrow|csv|jsonl",
        names in "A,B,C|1,2,3|3,0,10|to,from,disk|1号,2号,3号|[a-h]{1,3},[i-z0-9]{1,2},[甲步é从]{1,2}",
    ) {
        let (start, goal): (Vec<_>, Vec<_>) = ends.into_iter().unzip();
        let puzzle = ["--from", &notation(&start), "--to", &notation(&goal), "--names", &names];
        let list = output(&[&puzzle[..], &["--format", &format]].concat());
        let report = judged(&puzzle, list);
        prop_assert_eq!(&report["verdict"], "optimal", "{}", report);
    }

    #[test]
    fn a_planted_illegal_move_is_found_at_its_line(
        shape in prop::sample::select(SHAPES),
        disks in 4..11u32,
        place: prop::sample::Index,
        reason in "same_peg|unknown_peg|wrong_disk",
    ) {
        let mut moves = classic(disks);
        let at = place.index(moves.len());
        match &*reason {
            "same_peg" => moves[at].2 = moves[at].1,
            "unknown_peg" => moves[at].2 = 3,
            _ if shape.0.contains("{disk}") => moves[at].0 += 1,
            _ => return Ok(()),
        }
        let (line, report) = (shape.2.lines().count() + at + 1, judged(&[], dressed(shape, &moves)));
        match report["message"].as_str().filter(|_| report["verdict"] == "unreadable") {
            // A number that no word calls a disk need not be one.
            Some(question) => prop_assert!(
                reason == "wrong_disk" && question.contains(&format!("in line {line} ")),
                "{question}"
            ),
            None => prop_assert_eq!(&report["fault"], &json!({"line": line, "step": at + 1, "reason": reason})),
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_cause_a_panic_or_moves_out_of_nothing(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            r"([A-Dax0-3 ,;:.#\[\]()<>\n\r\x1b号步第个盘İ４-]|->|moves = \[|disk |to |from |left|999){0,50}".prop_map(String::into_bytes),
        ],
        template in prop::option::of(r"\{from\}[ -]?\{to\}(\{disk\}|\{step\}| )?"),
    ) {
        let mut checker = Checker::tower(Peg::A, Peg::C);
        if let Some(template) = template {
            checker = checker.template(template.parse().unwrap()).unwrap();
        }
        if let Ok(report) = checker.check(&bytes[..]) {
            prop_assert!(report.moves * 2 <= bytes.len() as u64);
        }
    }
}

/// Whole calls of a long list are compared at once, unless a blank line parts its moves.
#[test]
fn a_slip_inside_a_long_right_list_gets_the_report_that_it_gets_move_by_move() {
    let checker = Checker::tower(Peg::A, Peg::C);
    for template in [ZH, "{from} -> {to}\r"] {
        for step in [128, 129, 200, 256, 257, 1000, 32_768, 32_769, 40_000, 65_535] {
            let (disk, from, to) = classic(16)[step - 1];
            let detour = [(disk, from, to), (disk, to, from), (disk, from, to)];
            for slip in [&detour[..], &[], &[(disk, from, from)], &[(disk, from, to)]] {
                let mut moves = classic(16);
                moves.splice(step - 1..step, slip.iter().copied());
                let text = written(template, ABC, &moves);
                let [at_once, apart] = [text.clone(), text.replace('\n', "\n\n")].map(|it| {
                    let report = checker.check(it.as_bytes()).unwrap();
                    let found = (
                        report.verdict.to_string(),
                        report.moves,
                        report.length,
                        report.first_wrong_step(),
                    );
                    (found, report.first_wrong_line())
                });
                assert_eq!(at_once.0, apart.0, "{template} {step} {slip:?}");
                assert_eq!(at_once.1, at_once.0.3, "each move has a line");
                assert_eq!(at_once.0.0 == "optimal", slip == [(disk, from, to)]);
            }
        }
    }
}
