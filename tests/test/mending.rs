//! The change that a report asks for makes the program pass, whatever its order of parameters.

use super::sources::*;
use super::*;

/// Each line's pegs are the letters of the report, in its order: from, via, to.
#[derive(Clone)]
struct Lines {
    first_call: String,
    second_call: String,
}

/// In the `order` of its parameters, as places in the report's order.
fn source(order: [usize; 3], lines: &Lines) -> String {
    let in_order = |pegs: &str| order.map(|at| &pegs[at..=at]).join(", ");
    let [own, first, second] = ["ABC", &lines.first_call, &lines.second_call].map(in_order);
    format!(
        "def hanoi(n, {own}):
    if n == 0: return
    hanoi(n - 1, {first})
    print(A, '->', C)
    hanoi(n - 1, {second})
A, B, C = 'XYZ'
hanoi(int(input()), {own})"
    )
}

/// The pegs of the call that follows a `label`.
fn pegs_after(label: &str, report: &str) -> String {
    let line = report.lines().find(|line| line.trim_start().starts_with(label)).unwrap();
    line.split('=').skip(1).map(|value| &value[..1]).collect()
}

#[test]
fn the_mend_of_a_call_fits_each_common_order_of_parameters() {
    let flags = ["--disks", "1..4", "--to", "Z"];
    for (order, first_call, second_call) in [
        ([0, 1, 2], "ACB", "BCA"),
        ([0, 1, 2], "ABC", "BAC"),
        ([0, 2, 1], "ACB", "CAB"),
        ([0, 2, 1], "BCA", "BAC"),
        ([1, 0, 2], "ACB", "ABC"),
    ] {
        let mut lines = Lines { first_call: first_call.into(), second_call: second_call.into() };
        let Some(Run { out, .. }) = tested(&[("a.py", &source(order, &lines))], &flags) else {
            return;
        };
        assert!(out.lines().count() <= 12, "{out}");
        let is_the_first = out.lines().next().unwrap().ends_with("first recursive call");
        let blamed = if is_the_first { &mut lines.first_call } else { &mut lines.second_call };
        assert_eq!(*blamed, pegs_after("now:", &out));
        *blamed = pegs_after("should be:", &out);
        assert_concludes("a.py", &source(order, &lines), &flags, "optimal 4");
    }
}
