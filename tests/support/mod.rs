//! Running the program, and an independent source of right answers.

mod folder;
pub mod programs;
pub mod styles;
#[cfg(unix)]
pub mod terminal;
mod tools;

use std::time::Duration;

use hanoi::check::Checker;
use hanoi::puzzle::{Peg, Position};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub use self::folder::Folder;
pub use self::tools::has_tools_for;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn hanoi(locale: &str, args: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(HANOI);
    command.args(args).env("HANOI_LANG", locale).timeout(PATIENCE);
    command
}

pub fn run_in(locale: &str, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(hanoi(locale, args).write_stdin(input.as_ref()))
}

pub fn finish(command: &mut assert_cmd::Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_in("en_US", args, input)
}

/// The output of a run that succeeds and has nothing else to say.
#[track_caller]
pub fn output(args: &[&str]) -> String {
    let run = run(args, "");
    assert_eq!((run.code, &*run.err), (0, ""), "{args:?}");
    run.out
}

/// The same for a listing. Saved ones may have calls and drawings among rows of CSV or JSON, which
/// the presets refuse, so those rows are spelt out as a template.
#[track_caller]
pub fn saved_listing(args: &[&str]) -> String {
    const MARKED_JSON: &str = r#"{{"step":"{step}","disk":{disk},"from":"{from}","to":"{to}"}}~"#;
    let spelt_out = args.iter().map(|&arg| match arg {
        "csv" => "{step},{disk},{from},{to}",
        "jsonl" => MARKED_JSON,
        other => other,
    });
    let header = if args.contains(&"csv") { "step,disk,from,to\n" } else { "" };
    header.to_owned() + &output(&Vec::from_iter(spelt_out)).replace("~\n", "\n")
}

/// Expects exit code 2, nothing on stdout, and all of `phrases` on stderr.
#[track_caller]
pub fn refused(args: &[&str], phrases: &[&str]) {
    let run = run(args, "");
    assert_eq!((run.code, &*run.out), (2, ""), "{args:?}");
    for phrase in phrases {
        assert!(run.err.contains(phrase), "{phrase:?} is not in {:?}", run.err);
    }
    assert!(run.err.len() < 700, "{}", run.err);
}

/// What `check --json` makes of a list.
pub fn judged(flags: &[&str], list: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&run(&[&["check", "--json"], flags].concat(), list).out).unwrap()
}

/// For the classic puzzle, as `--disks` sets it.
pub fn checker_for(disks: u32) -> Checker {
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(disks, peg).unwrap());
    Checker::between(start, goal).unwrap()
}

/// Disk, from, to, with pegs counted from 0.
pub type Triple = (u32, usize, usize);

/// Step `k` of the classic solution, by the closed form on the bits of `k`: no recursion.
pub fn closed_form(disks: u32, k: u128) -> Triple {
    let peg = |p: u128| if disks % 2 == 1 { (p % 3) as usize } else { [0, 2, 1][(p % 3) as usize] };
    (k.trailing_zeros() + 1, peg(k & (k - 1)), peg((k | (k - 1)) + 1))
}

pub fn classic(disks: u32) -> Vec<Triple> {
    (1..1 << disks).map(|k| closed_form(disks, k)).collect()
}

/// Fills a template's placeholders, by plain replacement.
pub fn fill(template: &str, names: &[&str], step: u128, (disk, from, to): Triple) -> String {
    let line = template.replace("{step}", &step.to_string()).replace("{disk}", &disk.to_string());
    line.replace("{from}", names[from]).replace("{to}", names[to]) + "\n"
}

pub fn written(template: &str, names: &[&str], moves: &[Triple]) -> String {
    (1..).zip(moves).map(|(step, &made)| fill(template, names, step, made)).collect()
}

pub const ABC: &[&str] = &["A", "B", "C"];
pub const ZH: &str = "第{step}步:将{disk}号盘子从{from} -> {to}";

pub fn seeded(cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::with_cases(cases)
    }
}

/// The notation for a position, given the peg of each disk from the smallest up.
pub fn notation(pegs: &[usize]) -> String {
    notation_on(3, pegs)
}

pub fn notation_on(count: usize, pegs: &[usize]) -> String {
    let stack = |peg| {
        let disks = (0..pegs.len()).rev().filter(|&disk| pegs[disk] == peg);
        disks.map(|disk| (disk + 1).to_string()).collect::<Vec<_>>().join(",")
    };
    (0..count).map(stack).collect::<Vec<_>>().join("/")
}

/// The first fault by the tests' own replay, as its step and its reason.
pub fn first_fault(disks: u32, moves: &[Triple], has_disks: bool) -> Option<(u64, &'static str)> {
    let mut stacks = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
    (1..).zip(moves).find_map(|(step, &(disk, from, to))| {
        let reason =
            match (stacks[from].last().copied(), stacks.get(to).map(|stack| stack.last().copied()))
            {
                (_, None) => "unknown_peg",
                _ if from == to => "same_peg",
                (None, _) => "empty_peg",
                (Some(top), _) if has_disks && top != disk => "wrong_disk",
                (Some(top), Some(Some(below))) if below < top => "larger_on_smaller",
                (Some(top), _) => {
                    stacks[from].pop();
                    stacks[to].push(top);
                    return None;
                }
            };
        Some((step, reason))
    })
}
