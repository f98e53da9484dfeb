//! `cargo bench`: the release binary beside its baselines, as ratios of medians from one run.
//!
//! It needs `cc`, `python3`, `wc`, `cat`, `sh` and `xargs`, and 4 GB in the target folder; memory is measured on Linux only.

mod check;
mod library;
mod programs;
mod replies;
mod search;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
const CUSTOM: &str = "第{step} 次移动 :  把 {disk} 号圆盘从 {from} ->移到->  {to}";
const FORMATS: [&str; 6] = ["zh", "en", "arrow", "csv", "jsonl", CUSTOM];
const BARE_BLOCK: usize = 256 << 10;
const MIB: f64 = (1 << 20) as f64;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [mode, bytes] = &args[..]
        && mode == "bare"
    {
        return write_bare(bytes.parse().unwrap());
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let bench = Bench { c_program: compile_c(folder.path()), file: folder.path().join("moves") };
    let parts = [
        ("printf", Bench::against_printf as fn(&Bench)),
        ("write", Bench::against_a_bare_write),
        ("small", Bench::small_jobs),
        ("range", Bench::far_ranges),
        ("puzzles", Bench::other_puzzles),
        ("views", Bench::views),
        ("library", Bench::library_listings),
        ("iterator", Bench::iterator),
        ("check", Bench::checking),
        ("styles", Bench::styles),
        ("wordings", Bench::differing_wordings),
        ("unclosed", Bench::unclosed_list),
        ("mistakes", Bench::mistakes),
        ("batch", Bench::batch),
        ("replies", Bench::replies),
        ("class", Bench::class),
        ("wrong", Bench::wrong_class),
        ("fixed", Bench::fixed_size),
        ("search", Bench::search),
    ];
    for (name, part) in parts {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            part(&bench);
        }
    }
}

struct Bench {
    c_program: PathBuf,
    file: PathBuf,
}

impl Bench {
    fn against_printf(&self) {
        for format in FORMATS {
            let small = ["12", "--format", format];
            let expected = command(&self.c_program, &["12", format]).output().unwrap().stdout;
            assert_eq!(command(HANOI, &small).output().unwrap().stdout, expected, "unequal work");
            let [ours, c] = medians(
                3,
                [&|| to_null(command(HANOI, &["26", "--format", format])), &|| {
                    to_null(command(&self.c_program, &["26", format]))
                }],
            );
            let work = format!("26 disks to null, {}: C time / ours", label(format));
            report(&work, c / ours, Target::AtLeast(50.0), &[ours, c]);
        }
    }

    fn against_a_bare_write(&self) {
        for format in FORMATS {
            let ours = || command(HANOI, &["26", "--format", format]);
            let bytes = bytes_from(ours());
            let bare = || bare(bytes);
            let piped = medians(9, [&|| to_pipe(ours()), &|| to_pipe(bare())]);
            let filed = medians(5, [&|| self.to_file(ours()), &|| self.to_file(bare())]);
            for (sink, times) in [("pipe", piped), ("file", filed)] {
                let work = format!("26 disks to a {sink}, {}: ours / bare write", label(format));
                report(&work, times[0] / times[1], Target::AtMost(1.25), &times);
            }
        }
    }

    fn small_jobs(&self) {
        let [four, c, one_step] = medians(
            301,
            [
                &|| to_null(command(HANOI, &["4"])),
                &|| to_null(command(&self.c_program, &["4", "zh"])),
                &|| to_null(command(HANOI, &["1000", "--step", "3^630"])),
            ],
        );
        report("hanoi 4: ms more than C", (four - c) * 1e3, Target::AtMost(1.0), &[four, c]);
        let work = "one step of 1,000 disks: ms more than hanoi 4";
        report(work, (one_step - four) * 1e3, Target::AtMost(5.0), &[one_step, four]);
        let [count] = medians(9, [&|| to_null(command(HANOI, &["--count", "1000000"]))]);
        report("--count 1000000: seconds", count, Target::AtMost(0.2), &[]);
        let moves = hanoi::solve::tower_moves(10_000_000);
        let convert = || seconds_for(|| moves.to_string());
        let times = medians(3, [&|| to_null(command(HANOI, &["--count", "10000000"])), &convert]);
        let work = "--count 10000000: ours / one conversion to decimal";
        report(work, times[0] / times[1], Target::AtMost(1.3), &times);

        for args in [&["30"][..], &["1000"], &["1000", "--step", "3^630.."]] {
            report_writer_memory(args, 1 << 30);
        }
    }

    fn far_ranges(&self) {
        let range = |power: &str| {
            command(HANOI, &["200", "--step", &format!("2^{power}+1..2^{power}+200000000")])
        };
        for power in ["64", "128"] {
            let [near, far] = medians(5, [&|| to_null(range("0")), &|| to_null(range(power))]);
            let rate = |power, seconds| bytes_from(range(power)) as f64 / seconds;
            let work = format!("steps beyond 2^{power}: bytes a second / those from the start");
            report(&work, rate(power, far) / rate("0", near), Target::AtLeast(0.5), &[far, near]);
        }
    }

    fn other_puzzles(&self) {
        report_piped(&["15", "--rule", "adjacent"], 2.0);
        report_piped(&["17", "--rule", "cyclic"], 2.0);
        report_piped(&["210", "--pegs", "4"], 2.0);
    }

    /// Three pegs have room for a drawing of ten disks, so only a rule makes many of those.
    fn views(&self) {
        report_piped(&["23", "--trace"], 2.0);
        report_piped(&["15", "--trace", "--rule", "adjacent"], 2.0);
        report_piped(&["170", "--trace", "--pegs", "4"], 3.0);
        report_piped(&["600", "--trace", "--pegs", "5"], 3.0);
        report_piped(&["10", "--show", "--rule", "adjacent"], 3.0);
        report_piped(&["22", "--show"], 4.0);
        report_piped(&["160", "--show", "--pegs", "4"], 4.0);
        report_piped(&["23", "--format", "{step} {position}"], 2.0);
        // The words of a call that is not opened have its steps in them, so each is formatted anew.
        report_piped(&["22", "--trace", "--depth", "19"], 20.0);
    }

    fn to_file(&self, mut command: Command) -> f64 {
        // Emptying the last run's file is no part of this one.
        let _ = fs::remove_file(&self.file);
        timed(command.stdout(File::create(&self.file).unwrap()))
    }
}

fn bare(bytes: u64) -> Command {
    command(std::env::current_exe().unwrap(), &["bare", &bytes.to_string()])
}

fn report_piped(args: &[&str], most: f64) {
    let ours = || command(HANOI, args);
    let bytes = bytes_from(ours());
    let times = medians(9, [&|| to_pipe(ours()), &|| to_pipe(bare(bytes))]);
    let work = format!("{} to a pipe: ours / bare write", args.join(" "));
    report(&work, times[0] / times[1], Target::AtMost(most), &times);
    report_writer_memory(args, bytes * 9 / 10);
}

fn report_writer_memory(args: &[&str], bytes: u64) {
    let mut child = command(HANOI, args).stdout(Stdio::piped()).spawn().unwrap();
    io::copy(&mut child.stdout.as_mut().unwrap().take(bytes), &mut io::sink()).unwrap();
    report_memory(
        &format!("hanoi {}", args.join(" ")),
        child,
        if args.contains(&"--trace") { 12.0 } else { 8.0 },
    );
}

/// The baseline that formats nothing: the same block, again and again, to a pipe as wide as ours.
fn write_bare(bytes: usize) {
    let mut out = io::stdout();
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&out, 1 << 20);
    let block = vec![b'\n'; BARE_BLOCK];
    for done in (0..bytes).step_by(BARE_BLOCK) {
        out.write_all(&block[..BARE_BLOCK.min(bytes - done)]).unwrap();
    }
}

fn compile_c(folder: &Path) -> PathBuf {
    let program = folder.join("hanoi-c");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/hanoi.c");
    timed(command("cc", &["-O2", source, "-o"]).arg(&program));
    program
}

fn command(program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    // Without a terminal there is no progress bar to draw.
    command.args(args).stderr(Stdio::null());
    command
}

fn timed(command: &mut Command) -> f64 {
    let began = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?} failed");
    began.elapsed().as_secs_f64()
}

fn seconds_for<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

fn to_null(mut command: Command) -> f64 {
    timed(command.stdout(Stdio::null()))
}

fn to_pipe(mut writer: Command) -> f64 {
    let mut child = writer.stdout(Stdio::piped()).spawn().unwrap();
    let seconds =
        timed(command("cat", &[]).stdin(child.stdout.take().unwrap()).stdout(Stdio::null()));
    assert!(child.wait().unwrap().success());
    seconds
}

fn bytes_from(mut command: Command) -> u64 {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let bytes = io::copy(child.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
    assert!(child.wait().unwrap().success());
    bytes
}

/// The jobs take turns, in an order that rotates, so that all share the machine's slow spells.
fn medians<const N: usize>(rounds: usize, jobs: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut times = jobs.map(|_| Vec::new());
    for job in (0..rounds).flat_map(|round| (round..round + N).map(|turn| turn % N)) {
        times[job].push(jobs[job]());
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

fn report(work: &str, figure: f64, target: Target, seconds: &[f64]) {
    let (met, target) = match target {
        Target::AtLeast(least) => (figure >= least, format!(">= {least}")),
        Target::AtMost(most) => (figure <= most, format!("<= {most}")),
    };
    let times: Vec<_> = seconds.iter().map(|time| format!("{:.1} ms", time * 1e3)).collect();
    let verdict = if met { "met" } else { "MISSED" };
    println!("{work:<62} {figure:>7.2}  {target:<7} {verdict:<6} {}", times.join(", "));
}

/// Reads the high-water mark of a process that is still waiting on its pipe, and ends it.
fn report_memory(work: &str, mut child: Child, most: f64) {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    child.kill().unwrap();
    child.wait().unwrap();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")) {
        Some(kib) => {
            let peak = kib.trim().parse::<f64>().unwrap() * 1024.0 / MIB;
            report(&format!("{work}: peak MiB"), peak, Target::AtMost(most), &[]);
        }
        None => println!("{work}: peak memory is not measured on this system"),
    }
}

fn label(format: &str) -> &str {
    if format == CUSTOM { "custom" } else { format }
}
