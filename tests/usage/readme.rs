//! Every `console` block of the README and its pages is run, and must print what it shows.

use std::process::Command;

use crate::support::has_tools_for;
use crate::support::terminal::{Terminal, path};

const README: &str = include_str!("../../README.md");
const LISTING: &str = include_str!("../../src/docs/listing.md");
const GRADING: &str = include_str!("../../src/docs/grading.md");

fn blocks(kind: &str) -> impl Iterator<Item = &'static str> {
    blocks_in(README, kind)
}

fn blocks_in(text: &'static str, kind: &str) -> impl Iterator<Item = &'static str> {
    text.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind))
}

/// A line of `...` stands for any lines.
fn shows(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("\n...") else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    rest.is_empty() || printed.match_indices('\n').any(|(at, _)| shows(rest, &printed[at..]))
}

#[test]
fn the_examples_print_what_they_show() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests"),
        folder.path().join("tests"),
    )
    .unwrap();
    std::fs::write(folder.path().join("towers.py"), blocks("python\n").next().unwrap()).unwrap();
    let (english_part, chinese_part) = README.split_once("## 中文").unwrap();

    let examples_in =
        |text| blocks_in(text, "console").flat_map(|block| block.split("\n$ ").skip(1));
    let in_english = [english_part, LISTING, GRADING]
        .into_iter()
        .flat_map(examples_in)
        .map(|example| ("en", example));
    let examples = Vec::from_iter(in_english.chain(examples_in(chinese_part).map(|it| ("zh", it))));
    assert!(examples.len() >= 19);
    for (lang, example) in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        if !has_tools_for(command) {
            continue;
        }
        let output = Command::new("sh")
            .args(["-c", command])
            .current_dir(&folder)
            .env("PATH", path())
            .env("HANOI_LANG", lang)
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(shows(shown.trim_end(), printed.trim_end()), "{command}\n{printed}");
    }
}

#[test]
fn the_code_that_it_shows_is_the_source() {
    let excerpt = blocks("rust,ignore").next().unwrap();
    assert!(
        excerpt.contains("fn hanoi") && include_str!("../../src/recursion.rs").ends_with(excerpt)
    );
    assert_eq!(blocks("python\n").next(), Some(include_str!("../samples/towers.py")));
}

#[test]
fn the_examples_can_be_typed_in_any_shell() {
    let help = crate::support::output(&["--help"]);
    let commands = [README, LISTING, GRADING, &help]
        .into_iter()
        .flat_map(str::lines)
        .map(|line| line.trim_start_matches(['$', ' ']));
    for command in commands.filter(|line| line.starts_with("hanoi ")) {
        let command = command.split("  ").next().unwrap();
        let unquoted = command.split('"').step_by(2).collect::<String>();
        assert!(!unquoted.contains(['^', '\'', '{', ',', '$', ';', '(']), "{command}");
    }
}

#[test]
fn the_game_looks_like_its_capture() {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let capture =
        squeezed(blocks_in(LISTING, "text").find(|block| block.contains("Call stack")).unwrap());
    let mut game = Terminal::run("hanoi play 3 --trace");
    game.expect("Goal:").press("....").wait_until(|screen| squeezed(screen).contains(&capture));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root.join("src/docs").read_dir().unwrap().map(|it| it.unwrap().path());
    for page in pages.chain([root.join("README.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|it| it.split_once(')').unwrap().0);
        for link in links.filter(|it| !it.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target =
                std::fs::read_to_string(target).unwrap_or_else(|_| panic!("{page:?}: {link}"));
            let mut headings = target.lines().filter(|it| it.starts_with('#'));
            let is_it = |it: &str| {
                it.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor
            };
            assert!(anchor.is_empty() || headings.any(is_it), "{page:?}: {link}");
        }
    }
}

#[test]
fn the_division_in_the_chinese_part_holds() {
    let (moves, seconds_a_year) = (u64::MAX, 365 * 24 * 60 * 60);
    let division = format!("{moves} ÷ {seconds_a_year} ≈ {}", moves / seconds_a_year);
    assert!(README.contains(&division));
}
