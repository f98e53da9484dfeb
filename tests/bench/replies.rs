//! The parts of the benchmark that time `check --batch` on replies.

use hanoi::puzzle::{Board, Move, Peg, Position, Rule};
use hanoi::solve::Solution;
use serde_json::{Value, json};

use super::*;

const RECORDS: usize = 16_000;
const DRAFTS: usize = 10_000;

fn solution(start: &Position, goal: Peg) -> Vec<Move> {
    let goal = start.board().tower(start.disks(), goal).unwrap();
    Solution::between(start, &goal).unwrap().moves().collect()
}

/// As KORGym's are: five lettered disks anywhere on four pegs, steps in words, and then pairs of a
/// disk and its target. Three in four lack their first move.
fn like_korgym(id: usize) -> Value {
    let board = Board::new(4, Rule::Free).unwrap();
    let mut stacks = vec![Vec::new(); 4];
    // The largest is never at home, so there is always a move to make.
    (1..=5)
        .rev()
        .for_each(|disk| stacks[(id >> (2 * disk)) % if disk == 5 { 3 } else { 4 }].push(disk));
    let notation = json!(stacks).to_string().replace("],[", "/").replace(['[', ']'], "");
    let moves = solution(&board.position(&notation).unwrap(), board.last());
    let moves = &moves[usize::from(!id.is_multiple_of(4) && moves.len() > 1)..];
    let letter = |made: &Move| char::from(b'a' + made.disk as u8 - 1);
    let step = |(number, made): (usize, &Move)| {
        let (disk, from, to) = (letter(made), made.from.index() + 1, made.to.index() + 1);
        format!(
            "{number}. Move disk {disk} from column {from} to column {to}, where it is safe for now.\n"
        )
    };
    let pairs =
        Vec::from_iter(moves.iter().map(|it| format!("('{}', {})", letter(it), it.to.index() + 1)));
    let text = format!(
        "{}\nAnswer: [{}]",
        String::from_iter((1..).zip(moves).map(step)),
        pairs.join(", ")
    );
    json!({"text": text, "disks": 5, "pegs": 4, "names": "1,2,3,4", "from": stacks, "to": "4"})
}

/// The solution as triples. If `exchanged` is a step, that one and the next change places.
fn triples(disks: u32, exchanged: Option<usize>) -> String {
    let mut moves = solution(&Position::tower(disks, Peg::A).unwrap(), Peg::C);
    exchanged.into_iter().for_each(|step| moves.swap(step, step + 1));
    let triples =
        Vec::from_iter(moves.iter().map(|it| [it.disk as usize, it.from.index(), it.to.index()]));
    format!("moves = {}\n", json!(triples))
}

impl Bench {
    pub fn replies(&self) {
        let saved = |name: &str, records: Vec<Value>| {
            let file = self.file.with_extension(name);
            fs::write(&file, String::from_iter(records.iter().map(|it| format!("{it}\n"))))
                .unwrap();
            file
        };
        let batch = |file: &Path| {
            let mut check = command(HANOI, &["check", "--batch"]);
            seconds_for(|| check.arg(file).stdout(Stdio::null()).status().unwrap())
        };

        let file = saved("korgym", (0..RECORDS).map(like_korgym).collect());
        let replay = || {
            command(
                "python3",
                &[
                    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/replay.py"),
                    file.to_str().unwrap(),
                ],
            )
        };
        let verdicts = command(HANOI, &["check", "--batch"]).arg(&file).output().unwrap().stdout;
        let passed = String::from_utf8(verdicts).unwrap().matches(r#""optimal""#).count();
        assert_eq!(
            replay().output().unwrap().stdout,
            format!("{passed}\n").as_bytes(),
            "unequal work"
        );
        let times = medians(5, [&|| batch(&file), &|| to_null(replay())]);
        report(
            "--batch of replies like KORGym's / a replay in Python",
            times[0] / times[1],
            Target::AtMost(0.5),
            &times,
        );

        let short = |is_wrong: bool| {
            let record = |id: usize| {
                let disks = 3 + id as u32 % 3;
                json!({"disks": disks, "text": triples(disks, is_wrong.then_some(id % 5))})
            };
            (0..RECORDS).map(record).collect()
        };
        let with_drafts = |exchanged| {
            let text =
                (triples(3, exchanged) + "Let me try again.\n").repeat(DRAFTS) + &triples(3, None);
            vec![json!({"disks": 3, "text": text}); 20]
        };
        for (work, wrong, right, most) in [
            ("short replies: two moves exchanged / right", short(true), short(false), 3.0),
            (
                "replies with 10,000 drafts: wrong drafts / right",
                with_drafts(Some(2)),
                with_drafts(None),
                2.0,
            ),
        ] {
            let (wrong, right) = (saved("wrong", wrong), saved("right", right));
            let times = medians(5, [&|| batch(&wrong), &|| batch(&right)]);
            report(work, times[0] / times[1], Target::AtMost(most), &times);
        }
    }
}
