//! Help and errors in Chinese.

use crate::support::*;

/// The English words in a text, less flags, placeholders and what is quoted.
fn english(text: &str) -> Vec<&str> {
    let unquoted = text.split(['\'', '"']).step_by(2);
    let words =
        unquoted.flat_map(|part| part.split(|c: char| !c.is_ascii_graphic() || ",:".contains(c)));
    let names = "hanoi test docker none timeout Python Java check play completions adjacent cyclic arrow jsonl text bash elvish fish powershell echo python";
    let is_english = |word: &&str| {
        word.len() > 3
            && word[1..].bytes().all(|byte| byte.is_ascii_lowercase())
            && word.starts_with(char::is_alphabetic)
    };
    words.filter(is_english).filter(|word| !names.contains(word) && *word != "Lines").collect()
}

#[test]
fn help_and_errors_have_no_english_left() {
    for args in [
        "--help",
        "check -h",
        "test --help",
        "test",
        "test no-such-file.py",
        "help play",
        "completions --help",
        "0",
        "--count x",
        "3 --bogus",
        "3 --shwo",
        "3 --step",
        "3 --step 9",
        "3 --show=1",
        "3 --show --show",
        "3 --count --show",
        "3 --depth 1 --format csv",
        "2000",
        "3 --rule x",
        "3 --json",
        "3 --format {x}",
        "3 --names a,b",
        "3 --names a,a,b",
        "--from 1,2//",
        "3 --to D",
        "1000 --pegs 26 --rule cyclic",
        "9 --svg",
        "3 -o no/such/folder",
        "check no-such-file",
        "check --format {disk}",
        "completions",
        "count 64",
        "play",
        "--show play",
    ] {
        let run = run_in("zh", &Vec::from_iter(args.split(' ')), "");
        let said = run.out + &run.err;
        assert!(
            !said.is_ascii() && english(&said).is_empty(),
            "{args}: {:?} in {said}",
            english(&said)
        );
        assert!(
            !english(&run_in("en", &Vec::from_iter(args.split(' ')), "").err).is_empty()
                || run.code == 0
        );
    }
}

#[test]
fn the_flag_sets_the_language_of_usage_errors_too() {
    refused(&["--bogus", "--lang", "zh"], &["错误：无法识别参数 '--bogus'"]);
    assert!(run_in("zh", &["--lang=en", "--help"], "").out.contains("Usage:"));
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    for args in [
        &["3", "--x\x1b[2J"][..],
        &["3", "\x1b[2J"],
        &["--lang", "\x1b[2J"],
        &["completions", "\x1b[2J"],
    ] {
        refused(args, &[r"\u{1b}[2J"]);
    }
}

#[test]
fn a_peg_that_is_a_number_is_called_a_peg() {
    let run = run_in("zh", &["check", "--disks", "2"], "标题\n\n1 -> 2\n");
    assert!(
        run.out.contains("把2号盘子从1柱移到3柱") && run.out.contains("已跳过1行无关内容"),
        "{run:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_setting_the_language_is_the_systems() {
    let mut command = assert_cmd::Command::new(HANOI);
    command.env_remove("HANOI_LANG").env("LANGUAGE", "zh_CN").args(["--count", "3"]);
    assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().contains("7秒"));
}

#[test]
#[cfg(windows)]
fn a_wildcard_is_expanded_where_the_shell_does_not() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.txt", "b.txt"] {
        std::fs::write(folder.path().join(name), "A->C").unwrap();
    }
    let output = assert_cmd::Command::new(HANOI)
        .current_dir(&folder)
        .args(["check", "*.txt"])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 2);
}

#[test]
fn help_is_a_command_wherever_the_language_is_given() {
    let help = output(&["--help", "--lang", "zh"]);
    assert_eq!(output(&["--lang", "zh", "help"]), help);
    assert_eq!(output(&["--lang", "zh", "help", "check"]), output(&["check", "-h", "--lang=zh"]));
}

#[test]
fn chinese_help_fits_its_window_and_keeps_flags_and_commands_whole() {
    let help = |columns, topic| help_in("zh", columns, &["help", topic]);
    for topic in ["4", "check", "play"] {
        let unbroken = help(1000, topic);
        let runs =
            unbroken.split(|c: char| !c.is_ascii() || c == '\n').flat_map(|run| run.split("  "));
        for columns in [56, 64, 80] {
            let wrapped = help(columns, topic);
            assert!(
                wrapped.lines().all(|line| textwrap::core::display_width(line) <= columns),
                "{wrapped}"
            );
            assert!(runs.clone().all(|run| wrapped.contains(run.trim())), "{wrapped}");
        }
        assert!(!unbroken.contains(":\n"), "{unbroken}");
    }
}

#[test]
#[cfg(unix)]
fn an_argument_that_is_not_utf8_is_named() {
    use std::os::unix::ffi::OsStrExt;
    let mut command = assert_cmd::Command::new(HANOI);
    command.args(["--lang=en", "3", "--names"]).arg(std::ffi::OsStr::from_bytes(b"\xD7\xF3,b,c"));
    let said = String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap();
    assert!(said.contains(",b,c' is not valid UTF-8") && !said.contains("did you mean"), "{said}");
}

#[test]
fn only_controls_and_changes_of_direction_are_escaped() {
    let name = "张\u{3000}三 Jose\u{301} कि";
    assert!(run(&["check", "--csv", name], "").out.contains(name));
    assert!(run(&["check", "a\u{202E}b\u{9B}"], "").err.starts_with(r"a\u{202e}b\u{9b}: "));
}

#[test]
fn a_language_may_have_a_region() {
    for (tag, word) in [("zh-CN", "7秒"), ("zh_CN", "7秒"), ("en-US", "7 seconds")] {
        assert!(run_in("fr", &["--count", "3", "--lang", tag], "").out.contains(word), "{tag}");
    }
    refused(&["3", "--lang", "zhuang"], &["zh or en"]);
}

#[test]
fn chinese_completions_for_powershell_have_a_bom() {
    let chinese = output(&["completions", "powershell", "--lang", "zh"]);
    assert!(chinese.starts_with('\u{FEFF}') && chinese.contains("盘子"));
    assert_eq!(output(&["--lang", "zh", "completions", "powershell"]), chinese);
    assert!(output(&["completions", "powershell"]).is_ascii());
    assert!(!output(&["completions", "bash", "--lang", "zh"]).starts_with('\u{FEFF}'));
}

fn help_in(lang: &str, columns: usize, args: &[&str]) -> String {
    finish(hanoi(lang, args).env("COLUMNS", columns.to_string())).out
}

#[test]
fn the_short_help_fits_one_screen_and_opens_with_the_three_commands() {
    for lang in ["zh", "en"] {
        let help = help_in(lang, 80, &["-h"]);
        assert!(help.lines().count() < 24, "{help}");
        assert_eq!(help, help_in(lang, 1000, &["4", "-h"]), "it is not wrapped");
        let commands = help.lines().filter_map(|line| line.trim().split("  ").next());
        let first = Vec::from_iter(commands.filter(|it| it.starts_with("hanoi")).take(3));
        assert_eq!(first, ["hanoi 4", "hanoi 20 > moves.txt", "hanoi --count 64"]);
    }
}

#[test]
fn help_breaks_no_example_and_no_chinese_word() {
    let is_chinese = |it: char| ('一'..='鿿').contains(&it);
    for (lang, topic) in
        ["zh", "en"].map(|it| ["4", "test", "check"].map(|topic| (it, topic))).concat()
    {
        let unbroken = help_in(lang, 1000, &["help", topic]);
        let examples =
            unbroken.lines().filter_map(|it| it.strip_prefix("  hanoi ")?.split("  ").next());
        let whole = Vec::from_iter(examples.chain(unbroken.split(|it| !is_chinese(it))));
        for columns in [40, 60, 80] {
            let wrapped = help_in(lang, columns, &["help", topic]);
            assert_eq!(whole.iter().find(|it| !wrapped.contains(**it)), None);
        }
    }
}

#[test]
fn a_trace_is_in_one_language() {
    let in_english = output(&["2", "--trace", "--lang", "en"]);
    assert_eq!(output(&["2", "--trace"]), in_english);
    assert_eq!(run_in("zh", &["2", "--trace", "--format", "en"], "").out, in_english);
    assert_eq!(output(&["2", "--trace", "--format", "zh"]), output(&["2", "--trace", "--lang=zh"]));
    assert!(in_english.is_ascii() && output(&["2", "--trace", "--svg"]).is_ascii());
}

#[test]
fn one_disk_is_no_range_of_disks() {
    let trace = output(&["4", "--pegs", "4", "--trace", "--lang", "zh"]);
    assert!(trace.contains("（3号）") && !trace.contains("3至3"), "{trace}");
}

#[test]
fn chinese_totals_are_a_sentence() {
    let folder = Folder::with(&[("a", "A->C"), ("b", "A->C"), ("c", "B->C")]);
    assert!(
        folder
            .run("check a b c --disks 1 --lang zh")
            .err
            .contains("共检查了3份步骤，其中2份是最优解，1份违规")
    );
}
