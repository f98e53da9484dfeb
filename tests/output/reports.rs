//! What a report may replace.

use crate::support::*;

const FILES: &[(&str, &str)] = &[
    ("ann.txt", "A -> C\n"),
    ("bo.txt", "I could not do it.\n"),
    ("replies", "{\"text\": \"A -> C\", \"disks\": 1}\n"),
    ("empty", ""),
];

#[test]
fn a_report_replaces_no_file_unasked_and_never_an_input() {
    let folder = Folder::with(FILES);
    folder.run("check --csv -o marks ann.txt");
    for name in ["bo.txt", "empty", "marks"] {
        let old = folder.read(name);
        let run = folder.run(&format!("check --csv -o {name} ann.txt missing"));
        assert!(run.code == 2 && run.err.contains("--force"), "{run:?}");
        assert!(!run.err.contains("2 lists"), "the work was done first: {run:?}");
        assert_eq!(folder.read(name), old);
    }
    assert_eq!(folder.run("check ann.txt -o ann.txt --force").code, 2);
    assert_eq!(folder.run("check ann.txt -o bo.txt --force").code, 0);
}

#[test]
#[cfg(unix)]
fn at_a_terminal_a_yes_replaces_it() {
    for (answer, exit, is_kept) in [("n\n", "[exit 2]", true), ("y\n", "[exit 0]", false)] {
        let folder = Folder::with(FILES);
        let script = format!("cd '{}'; hanoi check ann.txt -o bo.txt", folder.path().display());
        terminal::Terminal::run(&script).expect("Replace it").press(answer).expect(exit);
        assert_eq!(folder.read("bo.txt") == FILES[1].1, is_kept);
    }
}

#[test]
fn any_report_can_be_made_again() {
    for inputs in [
        "ann.txt",
        "bo.txt ann.txt --lang zh",
        "--json ann.txt",
        "--csv ann.txt",
        "--batch replies",
    ] {
        let folder = Folder::with(FILES);
        let printed = folder.run(&format!("check {inputs}"));
        for _ in 0..2 {
            let saved = folder.run(&format!("check {inputs} -o report --force"));
            assert_eq!((saved.code, &saved.err, &*saved.out), (printed.code, &printed.err, ""));
            assert_eq!(folder.read("report"), printed.out);
        }
    }
}

#[test]
fn a_run_that_judged_nothing_leaves_the_old_report_and_says_why() {
    let folder = Folder::with(FILES);
    folder.run("check ann.txt -o report");
    let old = folder.read("report");
    for (inputs, cause) in [
        ("--batch typo.jsonl", "no such file"),
        ("--batch empty", "no records"),
        ("--batch replies --field reply", "'reply'"),
        ("--csv bo.txt", "no moves"),
        ("--json missing", "no such file"),
        ("missing", "no such file"),
    ] {
        let run = folder.run(&format!("check {inputs} -o report --force"));
        assert!(
            run.code == 2 && run.err.contains(cause) && run.err.contains("left as it was"),
            "{run:?}"
        );
        assert_eq!((folder.read("report"), folder.names().len()), (old.clone(), FILES.len() + 1));
    }
}
