//! A reply with working in one form and its answer in another.

use hanoi::check::Verdict;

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
            // Moves that name no disk may go on where the same wording left off.
            let may_be_in_doubt = first == last && !first.1.contains("{disk}");
            let (report, reply) = judged(wrong, &right);
            assert!(report.map_or(may_be_in_doubt, |it| it.verdict == Verdict::Optimal), "{reply}");
        }
    }
}
