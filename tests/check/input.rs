//! Files as people save them, and input past the limits.

use std::io::{self, Read};

use hanoi::check::{Checker, Verdict};
use hanoi::puzzle::Peg;

use crate::support::*;

fn list() -> String {
    format!("移动步骤如下：\n{}", written(ZH, ABC, &classic(4)))
}

#[track_caller]
fn assert_refused_for(flags: &[&str], input: impl AsRef<[u8]>, cause: &str) {
    let run = run(&[&["check"], flags].concat(), input);
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
}

#[test]
fn a_file_saved_any_usual_way_gives_the_same_report() {
    let list = list();
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{list}").encode_utf16().flat_map(order).collect()
    };
    let widen =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    let variants: [Vec<u8>; 8] = [
        list.replace('\n', "\r\n").into(),
        list.replace('\n', "\r").into(),
        format!("\u{feff}{list}").into(),
        list.trim_end().into(),
        list.to_lowercase().into(),
        list.chars().map(widen).collect::<String>().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let expected = "optimal: 4 disks (inferred) in 15 moves\n";
    for variant in variants {
        assert_eq!(run(&["check"], variant).out, expected);
    }
}

#[test]
fn another_encoding_is_found_out_unless_it_is_given() {
    let named = written(ZH, &["左", "中", "右"], &classic(4));
    let gbk = encoding_rs::GBK.encode(&named).0;
    for flags in [&[][..], &["--encoding", "gbk"], &["--encoding", "CP936"]] {
        assert_eq!(judged(flags, &gbk)["verdict"], "optimal");
    }
    assert_eq!(judged(&["--encoding", "utf-16le"], &gbk)["verdict"], "unreadable");
    assert_eq!(judged(&["--encoding", "gbk"], format!("\u{feff}{named}"))["verdict"], "optimal");
    refused(&["check", "--encoding", "klingon"], &["'klingon'", "gbk"]);
}

#[test]
fn the_library_takes_bytes_that_are_not_utf8_for_wording() {
    let gbk = encoding_rs::GBK.encode(&list()).0.into_owned();
    assert_eq!(checker_for(4).check(&gbk[..]).unwrap().verdict, Verdict::Optimal);
}

#[test]
fn it_does_not_matter_where_reads_end() {
    struct ByteByByte<'a>(&'a [u8]);
    impl Read for ByteByByte<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let text = written(ZH, ABC, &classic(10)).replace('\n', "\r\n");
    let report = Checker::tower(Peg::A, Peg::C).check(ByteByByte(text.as_bytes())).unwrap();
    assert_eq!((report.verdict, report.moves, report.passed_over), (Verdict::Optimal, 1023, 0));
}

#[test]
fn a_long_preamble_does_not_hide_the_list() {
    let text = "warning: unused variable\n".repeat(1200)
        + &written("{from} {to}", &["0", "1", "2"], &classic(5));
    assert_eq!(judged(&[], text)["verdict"], "optimal");
}

#[test]
fn a_long_list_can_be_one_line() {
    let items =
        written("[{disk}, {from}, {to}],", &["0", "1", "2"], &classic(12)).replace('\n', " ");
    for before in ["", "moves = ", "The answer:\n"] {
        let report = judged(&[], format!("{before}[{items}]"));
        assert!(report["verdict"] == "optimal" && report["disks"] == 12, "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_wrong_list_on_an_endless_pipe_gets_its_verdict() {
    let mut terminal = crate::support::terminal::Terminal::run(
        "yes 'Move the top disk from A to B' | hanoi check",
    );
    terminal.expect("step 2: disk 2 cannot go on the smaller disk 1").expect("[exit 1]");
}

#[test]
#[cfg(unix)]
fn a_typed_list_ends_at_the_first_ctrl_d() {
    let mut terminal = crate::support::terminal::Terminal::run("hanoi check");
    terminal.expect("Ctrl-D").press("A->B\nA->C\nB->C\n\x04").expect("optimal: 2 disks");
}

#[test]
fn input_past_a_limit_is_refused() {
    let endless_line = Checker::tower(Peg::A, Peg::C).check(io::repeat(b'x'));
    assert_eq!(endless_line.unwrap_err().to_string(), "line 1 is longer than 16 MiB");
    assert_refused_for(&[], "[".repeat(100_000), "no moves");
    assert_refused_for(&[], format!("moves = {}", "[\n".repeat(100_000)), "no moves");
    let huge_disk = format!("Move disk {} from A to C", "9".repeat(50));
    assert_eq!(judged(&["--disks", "1"], huge_disk)["fault"]["step"], 1);
    refused(&["check", "--disks", "1001"], &["1000"]);
}

#[test]
#[cfg(unix)]
fn a_program_that_waits_for_input_is_pointed_out_once() {
    let script = "{ printf 'How many disks? '; read n; hanoi $n; } | hanoi check";
    let mut terminal = crate::support::terminal::Terminal::run(script);
    terminal.expect("may be waiting for input").press("3\n").expect("optimal: 3 disks");
    assert_eq!(terminal.text().matches("may be waiting").count(), 1);
}

#[test]
fn a_reply_that_is_cut_anywhere_before_its_last_peg_never_passes() {
    let moves =
        written("Move disk {disk} from Peg {from} to Peg {to}", &["1", "2", "3"], &classic(3));
    let reply = format!("<answer>\n{}", moves.trim_end());
    let checker = checker_for(3);
    for cut in reply.find("disk 3").unwrap()..reply.len() {
        let verdict = checker.check(&reply.as_bytes()[..cut]).map(|report| report.verdict);
        assert_eq!(verdict.ok(), Some(Verdict::Unfinished), "{}", &reply[..cut]);
    }
}

#[test]
fn a_text_that_is_too_long_to_search_names_the_limit() {
    let right = written("{from} -> {to}", ABC, &classic(3));
    let musing = "Let me think about that again.\n";
    let reply = format!("<think>\n{right}{}</think>\nA -> B\n", musing.repeat(150_000));
    let as_a_record = serde_json::json!({ "disks": 3, "text": reply }).to_string();
    let in_a_batch = run(&["check", "--batch"], as_a_record).out.parse().unwrap();
    let late = judged(&[], musing.repeat(20_000) + &right);
    for (report, limit) in [(judged(&[], reply), "4 MiB"), (in_a_batch, "4 MiB"), (late, "512 KiB")]
    {
        assert_eq!(report["reason"], "too_long");
        assert!(report["message"].as_str().unwrap().contains(limit), "{report}");
    }
}
