//! Nothing of a program is left once it has been tested, however that ended.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::*;

/// It starts a child that holds the pipe `alive` open for as long as it lives.
const SCRIPT: &str = "#!/bin/sh\nsleep 600 > \"${0%/*}/alive\" &\nsleep 600\n";

struct Test {
    folder: Folder,
    hanoi: Child,
    alive: fs::File,
}

impl Test {
    /// Returns once the script's child is running.
    fn started(timeout: &str) -> Test {
        let folder = Folder::with(&[("script", SCRIPT)]);
        let path = |name| folder.path().join(name);
        fs::set_permissions(path("script"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir(path("scratch")).unwrap();
        assert!(Command::new("mkfifo").arg(path("alive")).status().unwrap().success());
        let mut command = Command::new(HANOI);
        command.args(["test", "--timeout", timeout]).arg(path("script")).stdout(Stdio::null());
        let hanoi = command.env("TMPDIR", path("scratch")).spawn();
        let alive = fs::File::open(path("alive")).unwrap();
        Test { hanoi: hanoi.unwrap(), alive, folder }
    }

    fn assert_nothing_is_left(self) {
        let Test { folder, mut hanoi, alive } = self;
        assert!(!hanoi.wait().unwrap().success());
        let (reader, began) =
            (std::thread::spawn(|| std::io::read_to_string(alive)), Instant::now());
        while !reader.is_finished() {
            assert!(began.elapsed() < PATIENCE, "the program's child still runs");
            sleep(Duration::from_millis(10));
        }
        assert_eq!(folder.path().join("scratch").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn at_the_time_limit() {
    Test::started("2").assert_nothing_is_left();
}

#[test]
fn after_a_signal() {
    let test = Test::started("500");
    kill_process(Pid::from_child(&test.hanoi), Signal::TERM).unwrap();
    test.assert_nothing_is_left();
}

#[test]
fn what_a_program_prints_stays_text() {
    let script = r"printf 'error: \033[2J=1+1\n' >&2; exit 1";
    let run = run(&["test", "--disks", "1", "--", "sh", "-c", script], "");
    assert!(run.out.contains("[2J=1+1") && !run.out.contains('\x1b'), "{run:?}");
}

#[test]
fn a_program_may_open_its_output_again() {
    let script = "for move in A-B A-C B-C; do echo $move > /dev/stdout; done";
    let run = run(&["test", "--json", "--disks", "2", "--", "sh", "-c", script], "");
    assert_eq!(conclusion(&run), ("optimal 2".into(), 0));
}
