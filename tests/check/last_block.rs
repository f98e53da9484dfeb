//! A reply with working in one form and its answer in another.

use hanoi::check::Verdict;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

/// What stands before the moves, the template of each, the pegs' names, and what stands after them.
const FORMS: &[(&str, &str, &str, &str)] = &[
    ("", "Move disk {disk} from {from} to {to}", "A B C", ""),
    ("", "{from} -> {to}", "A B C", ""),
    ("", "({from}, {to})", "1 2 3", ""),
    ("", "[{disk}, {from}, {to}]", "0 1 2", ""),
    ("", "{step}. Take disk {disk} from peg {from} to peg {to}.", "0 1 2", ""),
    ("| Disk | From | To |\n|---|---|---|\n", "| {disk} | {from} | {to} |", "A B C", ""),
    ("moves = [\n", "[{disk}, {from}, {to}],", "0 1 2", "]"),
    ("[", "('{from}', '{to}'),", "A B C", "]"),
    ("[", "({disk}, '{to}'),", "A B C", "]"),
    ("", "- Move disk {disk} to {to}", "A B C", ""),
    ("[", "{\"disk\": {disk},\n \"from\": \"{from}\", \"to\": \"{to}\"},", "A B C", "]"),
];

fn in_form((before, template, names, after): (&str, &str, &str, &str), moves: &[Triple]) -> String {
    format!("{before}{}{after}", written(template, &Vec::from_iter(names.split(' ')), moves))
}

#[test]
fn the_last_block_decides_whatever_the_two_forms_are() {
    let right = classic(3);
    let mut astray = right.clone();
    astray[3].2 = 1;
    let one_too_many = [&right[..], &[(2, 2, 0)]].concat();
    for wrong in [&astray[..], &right[..6], &one_too_many] {
        for (&first, &last) in
            FORMS.iter().flat_map(|first| FORMS.iter().map(move |last| (first, last)))
        {
            let judged = |working: &[Triple], answer: &[Triple]| {
                let (working, answer) = (in_form(first, working), in_form(last, answer));
                let reply = format!("Working:\n{working}\nFinal answer:\n{answer}");
                (checker_for(3).check_reply(reply.as_bytes()).ok(), reply)
            };
            let (report, reply) = judged(&right, wrong);
            assert!(report.is_none_or(|it| !it.is_solved()), "{reply}");
            let (report, reply) = judged(wrong, &right);
            assert!(report.is_some_and(|it| it.verdict == Verdict::Optimal), "{reply}");
        }
    }
}

/// A way to write moves that nobody has taught the checker: its template, its pegs' names, what
/// parts two moves, and what stands around them all.
fn made_up_notation()
-> impl Strategy<Value = (String, &'static str, &'static str, [&'static str; 2])> {
    let values: &[&[&str]] = &[
        &["{from}", "{to}"],
        &["{disk}", "{to}"],
        &["{disk}", "{from}", "{to}"],
        &["{step}", "{disk}", "{from}", "{to}"],
    ];
    let link = prop_oneof!["[@#%&~/|+_:=;!?^$-]{1,2}", " [g-z]{3,6} ", Just(" ".to_owned())];
    let template = (select(values), proptest::collection::vec(link, 3), "([g-z]{3,6} |[@~<(])?")
        .prop_map(|(values, links, lead)| {
            let later = values[1..].iter().zip(links).map(|(value, link)| link + value);
            lead + values[0] + &String::from_iter(later)
        });
    let around: &[[&str; 2]] = &[["", ""], ["[", "]"], ["{", "}"], ["```\n", "\n```"]];
    (
        template,
        select(&["A B C", "a b c", "1 2 3"][..]),
        select(&["\n", ", ", " ; ", "\n\n"][..]),
        select(around),
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn working_never_stands_in_for_an_answer_in_a_made_up_notation(
        (template, names, between, [opening, closing]) in made_up_notation(),
        form in select(FORMS),
        lead in select(&["Final answer:\n", "No, like this:\n", "So: ", "\n"][..]),
        astray in 0..7usize,
    ) {
        let right = classic(3);
        let mut wrong = right.clone();
        wrong[astray].2 = 3 - wrong[astray].1 - wrong[astray].2;
        let judged = |working: &[Triple], answer: &[Triple]| {
            let moves = in_form(("", &template, names, ""), answer).trim_end().replace('\n', between);
            let reply = format!("{}\n\n{lead}{opening}{moves}{closing}", in_form(form, working));
            (checker_for(3).check_reply(reply.as_bytes()).ok(), reply)
        };
        let (report, reply) = judged(&right, &wrong);
        prop_assert!(report.is_none_or(|it| !it.is_solved()), "{reply}");
        let (report, reply) = judged(&wrong, &right);
        prop_assert!(report.is_none_or(|it| it.is_solved()), "{reply}");
    }
}

#[test]
fn an_array_of_moves_is_too_long_where_a_text_would_be() {
    let moves = "[1,0,2],".repeat(hanoi::check::LONGEST_REPLY / 8);
    let record = format!(r#"{{"disks": 3, "text": [{moves}[1,0,2]]}}"#);
    assert_eq!(judged(&["--batch"], record)["reason"], "too_long");
}

#[test]
fn a_pointers_index_has_no_sign_and_no_leading_zero() {
    let record = r#"{"disks": 1, "replies": ["A -> B", "A -> C"]}"#;
    for (index, expected) in [("1", "optimal"), ("01", "unreadable"), ("+1", "unreadable")] {
        let field = format!("/replies/{index}");
        assert_eq!(judged(&["--batch", "--field", &field], record)["verdict"], expected);
    }
}
