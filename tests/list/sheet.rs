//! `--svg`.

use crate::support::*;

/// For each frame: its texts, and those of the disks that are marked.
fn frames(args: &[&str]) -> Vec<(Vec<String>, Vec<String>)> {
    let svg = output(&[args, &["--svg"]].concat());
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document
            .descendants()
            .filter(|node| node.is_element())
            .all(|node| ["svg", "rect", "g", "path", "text"].contains(&node.tag_name().name()))
    );
    let frame = |group: roxmltree::Node| {
        let texts = group.children().filter(|node| node.has_tag_name("text"));
        let is_marked = |node: &roxmltree::Node| {
            node.prev_sibling_element().unwrap().attribute("stroke-width") == Some("3")
        };
        let text = |node: roxmltree::Node| node.text().unwrap().to_owned();
        (texts.clone().map(text).collect(), texts.filter(is_marked).map(text).collect())
    };
    document.descendants().filter(|node| node.has_tag_name("g")).map(frame).collect()
}

fn summary(args: &[&str]) -> Vec<String> {
    frames(args)
        .iter()
        .map(|(texts, marked)| format!("{} *{}", texts.join(" "), marked.join(",")))
        .collect()
}

#[test]
fn each_frame_has_its_position_its_line_and_the_moved_disk() {
    assert_eq!(
        summary(&["2", "--format", "arrow"]),
        [
            "A 2 1 B C Start *",
            "A 2 B 1 C A --> B *1",
            "A B 1 C 2 A --> C *2",
            "A B C 2 1 B --> C *1"
        ]
    );
    assert_eq!(
        summary(&["64", "--step", "2^63"]),
        [
            "A 64 B 63..1 C 移动之前 *",
            "A B 63..1 C 64 第9223372036854775808步: 将64号盘子从A -> C *64"
        ]
    );
}

#[test]
fn the_readme_shows_what_the_program_draws() {
    let args = ["5", "--trace", "--depth", "2", "--lang", "en"];
    assert_eq!(
        Vec::from_iter(frames(&args).into_iter().map(|frame| frame.1.concat())),
        ["", "4321", "5", "4321"]
    );
    assert_eq!(
        output(&[&args[..], &["--svg"]].concat()),
        include_str!("../samples/three-stages.svg")
    );
}

#[test]
fn a_users_text_stays_text() {
    let last = frames(&["1", "--format", "<script>&\"\x07{to}"]).pop().unwrap().0.pop().unwrap();
    assert_eq!(last, "<script>&\"\\u{7}C");
}

#[test]
fn more_frames_than_a_page_holds_are_refused() {
    assert_eq!(frames(&["6"]).len(), 64);
    refused(&["7", "--svg"], &["128 frames", "--step"]);
    refused(&["1000", "--svg", "--trace", "--depth", "7"], &["--step"]);
}

#[test]
fn a_caption_keeps_each_number_on_one_line() {
    for (disks, lang) in [(64, "zh"), (64, "en"), (128, "zh"), (128, "en")] {
        let last_step = (u128::MAX >> (128 - disks)).to_string();
        let args = [&disks.to_string(), "--trace", "--depth", "2", "--lang", lang];
        let (texts, _) = frames(&args).pop().unwrap();
        assert!(texts.iter().any(|line| line.contains(&last_step)), "{texts:?}");
    }
}

#[test]
fn a_call_on_four_pegs_has_its_disks_and_steps_in_one_aside() {
    let args = ["6", "--pegs", "4", "--trace", "--depth", "2", "--lang", "en"];
    assert!(summary(&args)[2].contains("(disks 4..6, steps 6..12)"), "{:?}", summary(&args));
}

#[test]
fn captions_follow_the_language_whatever_a_template_holds() {
    let sheet = |lang, format| output(&["2", "--svg", "--lang", lang, "--format", format]);
    assert!(sheet("en", "{from}→{to}").contains(">Start<"));
    assert!(sheet("zh", "{from}>{to}").contains(">开始<"));
    assert!(sheet("en", "zh").contains(">开始<"));
}
