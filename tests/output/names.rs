//! A file's name and its format.

use crate::support::*;

#[test]
fn a_name_that_promises_another_format_is_refused_with_the_right_flag() {
    for (args, advice) in [
        ("3 -o a.SVG", "use --svg and"),
        ("3 --svg -o a.png", "end it in .svg"),
        ("3 -o towers.py", "end it in .txt"),
        ("check list -o Towers.java", "end it in .txt"),
        ("3 -o a.csv", "--format csv"),
        ("3 --format csv -o a.jsonl", "--format jsonl"),
        ("--count 3 -o a.json", "--json"),
        ("--count 3 -o a.csv", "end it in .txt"),
        ("check list -o marks.csv", "use --csv and"),
        ("check list --csv -o marks.json", "--json"),
        ("check list --csv -o marks.xlsx", "end it in .csv"),
    ] {
        let folder = Folder::with(&[("list", "A -> C")]);
        let run = folder.run(args);
        assert!(run.code == 2 && run.err.contains(advice), "{args}: {run:?}");
        assert_eq!(folder.names(), ["list"]);
        assert_eq!((folder.run(&format!("{args} --force")).code, folder.names().len()), (0, 2));
    }
}

#[test]
fn a_name_that_fits_or_promises_nothing_is_taken() {
    for args in [
        "3 -o moves.txt",
        "3 -o moves.out",
        "3 --svg -o picture",
        "3 --format csv -o a.csv",
        "3 --format {from};{to} -o a.csv",
        "3 --format jsonl -o a.json",
        "--count 3 --json -o a.jsonl",
        "check list --csv -o marks.txt",
    ] {
        let folder = Folder::with(&[("list", "A -> C")]);
        assert_eq!((folder.run(args).code, folder.names().len()), (0, 2), "{args}");
    }
}
