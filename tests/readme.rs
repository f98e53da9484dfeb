//! Every `console` block of the README is run, and must print what it shows.

use std::process::Command;

use crate::terminal::{Terminal, path};

const README: &str = include_str!("../README.md");

fn blocks(kind: &str) -> impl Iterator<Item = &'static str> {
    README.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind))
}

#[test]
fn the_examples_print_what_they_show() {
    let folder = tempfile::tempdir().unwrap();
    let examples: Vec<_> =
        blocks("console").flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", command])
            .current_dir(&folder)
            .env("PATH", path())
            .env("HANOI_LANG", "en");
        let output = shell.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
    }
}

#[test]
fn the_examples_can_be_typed_in_any_shell() {
    let help = crate::support::output(&["--help"]);
    let commands =
        README.lines().chain(help.lines()).map(|line| line.trim_start_matches(['$', ' ']));
    for command in commands.filter(|line| line.starts_with("hanoi ")) {
        let command = command.split("  ").next().unwrap();
        let unquoted = command.split('"').step_by(2).collect::<String>();
        assert!(!unquoted.contains(['^', '\'', '{', ',', '$', ';', '(']), "{command}");
    }
}

#[test]
fn the_game_looks_like_its_capture() {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let capture = squeezed(blocks("text").find(|block| block.contains("Call stack")).unwrap());
    let mut game = Terminal::run("hanoi play 3 --trace");
    game.expect("Goal:").press("...").wait_until(|screen| squeezed(screen).contains(&capture));
}
