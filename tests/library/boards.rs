//! Every board, the classic one included, held against a search and against published values.

use std::collections::{HashMap, VecDeque};

use hanoi::check::{Checker, Verdict};
use hanoi::puzzle::{Board, Position, Rule};
use hanoi::solve::Solution;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

/// The peg of each disk, from the smallest up. The search shares no code with the solver.
type State = Vec<usize>;

const RULES: [Rule; 3] = [Rule::Free, Rule::Adjacent, Rule::Cyclic];

fn moves_from(state: &State, pegs: usize, rule: Rule) -> Vec<(Triple, State)> {
    let all = (0..state.len()).flat_map(|disk| (0..pegs).map(move |to| (disk, state[disk], to)));
    let legal = all.filter(|&(disk, from, to)| {
        let allowed = match rule {
            Rule::Adjacent => from + 1 == to || to + 1 == from,
            Rule::Cyclic => to == (from + 1) % pegs,
            _ => from != to,
        };
        allowed && state[..disk].iter().all(|&peg| peg != from && peg != to)
    });
    let moved = |disk: usize, to| [&state[..disk], &[to], &state[disk + 1..]].concat();
    legal.map(|(disk, from, to)| ((disk as u32 + 1, from, to), moved(disk, to))).collect()
}

fn distances_from(start: &State, pegs: usize, rule: Rule) -> HashMap<State, u32> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(state) = queue.pop_front() {
        for (_, next) in moves_from(&state, pegs, rule) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&state] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

#[test]
fn every_pair_of_small_positions_is_as_near_as_a_search_finds() {
    for (pegs, most) in [(3, 5), (4, 3), (5, 2)] {
        for (rule, disks) in
            RULES.into_iter().flat_map(|rule| (1..=most).map(move |disks| (rule, disks)))
        {
            let board = Board::new(pegs, rule).unwrap();
            let parse =
                |state: State| (state.clone(), board.position(&notation_on(pegs, &state)).unwrap());
            let all: HashMap<State, Position> =
                distances_from(&vec![0; disks], pegs, rule).into_keys().map(parse).collect();
            assert_eq!(all.len(), pegs.pow(disks as u32));
            for (state, start) in &all {
                for (goal, distance) in distances_from(state, pegs, rule) {
                    let solution = Solution::between(start, &all[&goal]).unwrap();
                    let (mut position, mut moves) = (start.clone(), 0);
                    let replay = solution.try_for_each(|made| {
                        moves += 1;
                        position.play(made.from, made.to, Some(made.disk)).map(drop)
                    });
                    assert_eq!(
                        (replay, &position, moves),
                        (Ok(()), &all[&goal], distance),
                        "{start} {rule:?}"
                    );
                    assert_eq!(solution.length(), distance.into());
                }
            }
        }
    }
}

fn counts(args: &str) -> Vec<Value> {
    let args = Vec::from_iter(["--count", "--json"].into_iter().chain(args.split(' ')));
    output(&args).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn towers_take_the_published_numbers_of_moves() {
    for (args, published) in [
        ("1..12 --pegs 4", "1 3 5 9 13 17 25 33 41 49 65 81"),
        ("64 --pegs 4", "18433"),
        ("1..12 --pegs 5", "1 3 5 7 11 15 19 23 27 31 39 47"),
        ("1..6 --rule adjacent", "2 8 26 80 242 728"),
        ("1..6 --rule cyclic --to B", "1 5 15 43 119 327"),
        ("1..6 --rule cyclic", "2 7 21 59 163 447"),
    ] {
        let rows = counts(args);
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row["moves"].as_str().unwrap())).join(" "),
            published
        );
        for row in rows {
            let is_a_conjecture = args.ends_with("5") && row["disks"].as_u64() > Some(10);
            assert_eq!(row.get("proved"), is_a_conjecture.then_some(&json!(false)));
        }
    }
    let power = num_bigint::BigUint::from(3u8).pow(10_000) - 1u8;
    assert_eq!(counts("10000 --rule adjacent")[0]["moves"], power.to_string());
    assert!(output(&["--count", "11", "--pegs", "5"]).contains("conjecture"));
}

#[test]
fn every_kind_of_listing_replays_under_its_rule() {
    for (disks, board) in [
        ("9", "--rule adjacent"),
        ("10", "--rule cyclic"),
        ("8", "--rule cyclic --from 8,5,1/7,4/6,3,2 --to B"),
        ("70", "--pegs 4"),
        ("1000", "--pegs 26 --from M --to B"),
        ("6", "--pegs 4 --rule adjacent"),
        ("7", "--pegs 4 --from 7,1/6,2/5,3/4"),
    ] {
        let board = Vec::from_iter(board.split(' '));
        let count = counts(&format!("{disks} {}", board.join(" "))).remove(0);
        let views = [
            &[][..],
            &["--format", "csv"],
            &["--trace"],
            &["--format", "{from}->{to} {position}"],
            &["--show"],
        ];
        for view in views.into_iter().take(if disks == "1000" { 2 } else { 5 }) {
            let report = judged(
                &[&["--disks", disks], &board[..]].concat(),
                output(&[&[disks], &board[..], view].concat()),
            );
            assert_eq!(
                (&report["verdict"], &report["shortest"]),
                (&json!("optimal"), &count["moves"]),
                "{board:?} {view:?} {report}"
            );
        }
    }
}

#[test]
fn a_step_of_a_thousand_disks_is_found_under_a_rule() {
    // Disk 1000 first moves after the others have gone from end to end, in 3^999 - 1 moves.
    let args = ["1000", "--rule", "adjacent", "--step", "3^999", "--format", "{disk}{from}{to}"];
    assert_eq!(output(&args), "1000AB\n");
}

#[test]
fn a_trace_names_every_peg_and_which_disks_a_call_carries() {
    assert_eq!(
        output(&["6", "--pegs", "4", "--trace", "--depth", "2", "--lang", "en"]),
        "\
hanoi(6, A, B, C, D)  move 6 disks from A to D via B, C
  hanoi(3, A, C, D, B)  move 3 disks from A to B via C, D (steps 1..5)
  hanoi(3, A, C, D)  move 3 disks from A to D via C (disks 4..6) (steps 6..12)
  hanoi(3, B, A, C, D)  move 3 disks from B to D via A, C (steps 13..17)
"
    );
}

#[test]
fn what_does_not_fit_the_board_is_refused() {
    refused(&["3", "--names", "a,b,c,d"], &["--pegs 4"]);
    refused(&["--from", "2/1//"], &["--pegs 4"]);
    refused(&["3", "--pegs", "27"], &["3 to 26"]);
}

#[test]
fn check_knows_the_rule_and_leaves_out_what_is_beyond_the_search() {
    assert_eq!(judged(&["--rule", "adjacent"], "A->B\nA->C")["fault"]["reason"], "not_allowed");
    let listing = output(&["20", "--pegs", "4"]);
    let longer = judged(
        &["--pegs", "4"],
        listing
            + &written(ZH, &["A", "B", "C", "D"], &[(1, 3, 0), (1, 0, 3)])
                .replace("第1步", "第290步")
                .replace("第2步", "第291步"),
    );
    assert_eq!(
        longer,
        json!({"file": "-", "verdict": "solved", "disks": 20, "moves": 291, "shortest": "289", "remaining": "0"})
    );
    let cut =
        judged(&["--pegs", "4", "--disks", "20"], output(&["20", "--pegs", "4", "--step", "..9"]));
    assert_eq!(
        cut,
        json!({"file": "-", "verdict": "unfinished", "disks": 20, "moves": 9, "shortest": "289"})
    );
}

#[test]
fn a_detour_is_found_however_late_it_comes() {
    for (flags, disks, at) in
        [(&[][..], 17, 100_000), (&["--disks", "17"], 17, 1 << 15), (&[], 16, 65_534)]
    {
        let mut moves = classic(disks);
        let (disk, from, to) = moves[at - 1];
        moves.splice(at..at, [(disk, to, from), (disk, from, to)]);
        let report = judged(flags, written(ZH, ABC, &moves));
        assert_eq!((&report["verdict"], &report["detour"]), (&json!("solved"), &json!(at + 1)));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_detour_is_the_first_move_that_a_search_finds_no_nearer(
        pegs in 3..5usize,
        rule in prop::sample::select(&RULES[..]),
        ends in prop::collection::vec((0..12usize, 0..12usize), 1..4),
        choices in prop::collection::vec((prop::bool::weighted(0.85), any::<prop::sample::Index>()), 3..12),
    ) {
        let (start, goal): (State, State) = ends.iter().map(|(from, to)| (from % pegs, to % pegs)).unzip();
        let distance = |state: &State| distances_from(state, pegs, rule)[&goal];
        let (mut state, mut moves, mut detour) = (start.clone(), Vec::new(), None);
        for (step, (is_wise, choice)) in (1..).zip(choices) {
            let (mut options, left) = (moves_from(&state, pegs, rule), distance(&state));
            options.retain(|(_, next)| !is_wise || left == 0 || distance(next) < left);
            let (made, next) = choice.get(&options).clone();
            detour = detour.or((distance(&next) >= left).then_some(step));
            moves.push(made);
            state = next;
        }
        let board = Board::new(pegs, rule).unwrap();
        let [start, goal] = [&start, &goal].map(|state| board.position(&notation_on(pegs, state)).unwrap());
        let report = Checker::between(start, goal)?.check(written(ZH, &["A", "B", "C", "D"], &moves).as_bytes())?;
        prop_assert!(!matches!(report.verdict, Verdict::Illegal(_)));
        prop_assert_eq!(report.detour.map(|found| (found.step, found.line)), detour.map(|step| (step, step)));
    }
}
