use crate::support::terminal::Terminal;
use crate::support::*;

#[test]
fn a_listing_that_cannot_fit_is_refused_before_anything_is_lost() {
    for (sink, left) in
        [("> f", ""), (">> f", "kept\n"), ("-o f", "kept\n"), ("--trace --show -o f", "kept\n")]
    {
        // Should the guard fail, the limit stops the test from filling the disk.
        let mut terminal = Terminal::run(&format!("ulimit -f 99; echo kept > f; hanoi 55 {sink}"));
        terminal.expect("[exit 2]");
        assert!(terminal.ever_received("the output needs") && terminal.ever_received("--step"));
        assert!(terminal.ever_received("36028797018963967 moves, which take 1142465658 years"));
        assert_eq!(terminal.file("f"), left);
    }
}

#[test]
fn the_size_needed_is_exact() {
    let mut terminal = Terminal::run("ulimit -f 99; hanoi 55 --format arrow -o new");
    terminal.expect("[exit 2]");
    assert!(terminal.ever_received(&format!("({} bytes)", "A --> C\n".len() * ((1 << 55) - 1))));
    assert!(!terminal.folder.path().join("new").exists());
}

#[test]
fn force_skips_the_check_for_space() {
    let mut terminal = Terminal::run("ulimit -f 99; trap '' XFSZ; hanoi 55 --force -o f");
    terminal.expect("the file is too large").expect("[exit 2]");
}

#[test]
fn an_output_file_is_replaced_only_after_every_check() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.txt");
    let (path, long) = (file.to_str().unwrap(), "kept\n".repeat(99));
    std::fs::write(&file, &long).unwrap();
    refused(&["4", "--step", "99", "-o", path], &["15"]);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), long);
    assert_eq!(output(&["1", "--format", "arrow", "-o", path]), "");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "A --> C\n");
    refused(&["4", "-o", &format!("{path}/deeper")], &["cannot write to", "deeper"]);
    refused(&["4", "-o", &format!("{path}-new/")], &["cannot write to"]);
}

#[test]
fn a_flood_of_the_terminal_is_asked_about() {
    let mut declined = Terminal::run("hanoi 17");
    declined.expect("131071 lines").press("\n").expect("[exit 0]");
    assert!(!declined.ever_received("第1步"));

    let mut accepted = Terminal::run("hanoi 17 --step ..100001 --format {disk}");
    accepted.expect("100001 lines").press("y\n").expect("100001 of 131071 moves.");

    Terminal::run("hanoi 15 --show").expect("Moves: 32767").expect("lines to the terminal?");
    Terminal::run("hanoi 17 --step ..100000 --format {disk}").expect("100000 of 131071 moves.");
    Terminal::run("hanoi 17 --force --format {disk}").expect("131071 moves in all.");
}

#[test]
fn a_flood_is_refused_if_nobody_can_be_asked() {
    Terminal::run("echo 17 | hanoi").expect("131071 lines").expect("[exit 2]");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut terminal = Terminal::run("{ hanoi 1000; echo \"code $?\" >&2; } | head -n 1");
    let text = terminal.expect("[exit 0]").text();
    let mut lines: Vec<_> = text.lines().collect();
    lines.sort();
    assert_eq!(lines, ["[exit 0]", "code 0", "第1步:将1号盘子从A -> B"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_says_that_the_output_is_incomplete() {
    for job in ["4", "1000", "--count 64", "completions bash", "1 | hanoi check"] {
        let mut terminal = Terminal::run(&format!("hanoi {job} > /dev/full"));
        terminal.expect("the output is incomplete").expect("[exit 2]");
    }
}

#[test]
fn a_long_write_and_a_long_check_show_progress() {
    let list = "hanoi 18 --format \"{from} {to}$(printf '%600s')\" -o f";
    for script in [list.into(), format!("{list} 2> /dev/null; hanoi check f")] {
        let mut terminal = Terminal::run(&script);
        assert!(terminal.expect("[exit 0]").ever_received("ETA"));
        assert!(!terminal.text().contains("ETA"));
    }
}

#[test]
fn an_interrupted_or_failed_write_leaves_the_folder_as_it_was() {
    let interrupted =
        Terminal::run("echo old > f; trap : INT; hanoi 26 --trace --depth 23 --force -o f");
    let failed = Terminal::run("echo old > f; ulimit -f 99; trap '' XFSZ; hanoi 20 -o f");
    for (mut terminal, code) in [(interrupted, 130), (failed, 2)] {
        let folder = terminal.folder.path().to_owned();
        if code == 130 {
            terminal.expect("ETA").press("\x03");
        }
        assert_eq!(terminal.expect(&format!("[exit {code}]")).file("f"), "old\n");
        assert_eq!(folder.read_dir().unwrap().count(), 1);
    }
}

#[test]
fn an_output_keeps_its_links_and_permissions_and_may_be_a_fifo() {
    let script = "umask 022; echo old > f; chmod 640 f; ln -s f link; ln -s new dangling; mkfifo pipe; \
        cat pipe > piped & for o in link dangling pipe /dev/null; do hanoi 1 -o $o; done; wait; \
        test -L link -a -L dangling -a -p pipe && ls -l f new";
    let mut terminal = Terminal::run(script);
    terminal.expect("-rw-r-----").expect("-rw-r--r--").expect("[exit 0]");
    for name in ["f", "new", "piped"] {
        assert_eq!(terminal.file(name), written(ZH, ABC, &classic(1)));
    }
}

#[test]
fn a_path_that_names_an_open_descriptor_is_written_through() {
    let script = "echo kept > log; ln -s /dev/stdout link; m='1 --format {to}'; \
        hanoi $m -o /dev/stdout >> log; hanoi $m -o link >> log; hanoi $m -o /dev/fd/3 3>> log; \
        { echo before; hanoi $m -o /dev/stderr 2>&1; echo after; } > shared";
    let mut terminal = Terminal::run(script);
    assert_eq!(terminal.expect("[exit 0]").file("log"), "kept\nC\nC\nC\n");
    assert_eq!(terminal.file("shared"), "before\nC\nafter\n");
}

/// A slow listing into `f`, whose process has its id in `pid`.
const SLOW: &str = "sh -c 'echo $$ > pid; exec hanoi 26 --trace --depth 23 --force -o d/f'";

#[test]
fn no_signal_leaves_a_draft_behind() {
    for (signal, code) in [("HUP", 129), ("QUIT", 131), ("TERM", 143), ("ALRM", 142)] {
        let mut terminal = Terminal::run(&format!("ulimit -c 0; mkdir d; echo old > d/f; {SLOW}"));
        terminal.expect("ETA").kill(signal);
        assert_eq!(terminal.expect(&format!("[exit {code}]")).file("d/f"), "old\n");
        assert_eq!(terminal.folder.path().join("d").read_dir().unwrap().count(), 1, "{signal}");
    }
    let mut limited = Terminal::run("ulimit -f 99; hanoi 20 -o f");
    limited.expect("the file is too large").expect("[exit 2]");
    assert_eq!(limited.folder.path().read_dir().unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let mut terminal = Terminal::run(&format!("mkdir d; trap '' HUP INT; {SLOW}"));
    terminal.expect("ETA");
    ["HUP", "INT", "TERM"].iter().for_each(|signal| terminal.kill(signal));
    terminal.expect("[exit 143]");
}

#[test]
fn the_draft_of_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let mut terminal =
        Terminal::run(&format!("umask 0; mkdir d; echo old > d/f; chmod 600 d/f; {SLOW}"));
    let files = terminal.expect("ETA").folder.path().join("d").read_dir().unwrap();
    let modes = files.map(|file| file.unwrap().metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(Vec::from_iter(modes), [0o600, 0o600]);
    terminal.kill("TERM");
    terminal.expect("[exit 143]");
}

/// Root may replace any file, so there the program runs as nobody, from a copy that it can reach.
#[test]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_be_replaced_is_overwritten_only_by_force() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::{fs, process};

    let is_root = rustix::process::geteuid().is_root();
    // In the last kind of folder a new file could be made, but would have another owner.
    let (read_only, sticky, open_to_all) = (0o555, 0o1777, 0o777);
    let modes: &[u32] = if is_root { &[read_only, sticky, open_to_all] } else { &[read_only] };
    for &mode in modes {
        let folder = tempfile::tempdir().unwrap();
        let [program, file] = ["hanoi", "f"].map(|name| folder.path().join(name));
        assert!(process::Command::new("cp").arg(HANOI).arg(&program).status().unwrap().success());
        fs::write(&file, "old and long\n").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o666)).unwrap();
        fs::set_permissions(&folder, fs::Permissions::from_mode(mode)).unwrap();
        let inode = fs::metadata(&file).unwrap().ino();
        for (args, code, said, left) in [
            ("1", 2, "--force", "old and long\n"),
            ("check missing --csv --force", 2, "nothing was judged", "old and long\n"),
            ("1 --format {to} --force", 0, "", "C\n"),
        ] {
            let mut command = process::Command::new(&program);
            if is_root {
                command.uid(65534).gid(65534);
            }
            command.current_dir(&folder).env("HANOI_LANG", "en").env_remove("TMPDIR");
            let done = command.args(args.split(' ')).args(["-o", "f"]).output().unwrap();
            assert!(String::from_utf8_lossy(&done.stderr).contains(said), "{done:?}");
            assert_eq!(
                (done.status.code(), &*fs::read_to_string(&file).unwrap()),
                (Some(code), left)
            );
        }
        assert_eq!(fs::metadata(&file).unwrap().ino(), inode);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o700)).unwrap();
    }
}

#[test]
fn a_check_that_is_told_to_stop_as_its_input_ends_keeps_the_old_report() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::with(&[("report", "optimal: 9 disks\n")]);
    for _ in 0..10 {
        let mut check = Command::new(HANOI);
        check
            .args(["check", "--force", "-o", "report"])
            .current_dir(folder.path())
            .stdin(Stdio::piped());
        let mut check = check.spawn().unwrap();
        check.stdin.as_mut().unwrap().write_all(b"A -> B\n").unwrap();
        while folder.names().len() < 2 {
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&check), Signal::TERM).unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(15));
        assert_eq!(folder.read("report"), "optimal: 9 disks\n");
        assert_eq!(folder.names(), ["report"]);
    }
}

#[test]
fn the_progress_bar_speaks_chinese_too() {
    let mut terminal =
        Terminal::run("trap : INT; hanoi 26 --trace --depth 23 --force --lang zh -o f");
    assert!(!terminal.expect("还需").press("\x03").expect("[exit 130]").ever_received("ETA"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_replaced_file_keeps_its_list_of_who_may_read_it() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};

    const NAME: &str = "system.posix_acl_access";
    // The kernel's version 2, and a tag, rights and an id for each entry. Only user 1000 may read it too.
    let entries: [(u16, u16, u32); 5] =
        [(1, 6, !0), (2, 4, 1000), (4, 0, !0), (16, 4, !0), (32, 0, !0)];
    let mut list = 2u32.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.txt");
    std::fs::write(&file, "old").unwrap();
    if setxattr(&file, NAME, &list, XattrFlags::empty()).is_err() {
        return eprintln!("skipped: this file system has no access lists");
    }
    output(&["2", "-o", file.to_str().unwrap()]);
    assert_eq!(std::fs::read_to_string(&file).unwrap().lines().count(), 3);
    let mut kept = [0; 100];
    let length = getxattr(&file, NAME, &mut kept[..]).unwrap();
    assert_eq!(kept[..length], list);
}

#[test]
fn a_report_is_not_appended_to_its_own_input() {
    let record = r#"{"text": "A -> C", "disks": 1}"#;
    for job in ["--batch r >> r", "--batch < r >> r", "r -o /dev/stdout >> r"] {
        let mut terminal =
            Terminal::run(&format!("ulimit -f 99; echo '{record}' > r; hanoi check {job}"));
        assert!(terminal.expect("[exit 2]").ever_received("is one of the inputs"));
        assert_eq!(terminal.file("r").trim(), record);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_of_an_estimated_size_keeps_no_unused_space() {
    use std::os::unix::fs::MetadataExt;
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("21 --trace -o f").code, 0);
    let file = folder.path().join("f").metadata().unwrap();
    assert!(file.blocks() * 512 < file.len() + (1 << 20), "{file:?}");
}
