//! Everything that the program writes, it reads back.

use crate::support::*;

#[track_caller]
fn assert_reads_back(writing: &str, reading: &str) {
    let [writing, reading] =
        [writing, reading].map(|flags| Vec::from_iter(flags.split_whitespace()));
    let report = judged(&reading, saved_listing(&writing));
    assert_eq!(report["verdict"], "optimal", "{writing:?}: {report}");
}

#[test]
fn every_preset_with_any_names_and_drawings() {
    for names in ["10,20,30", "p1,p2,p3", "左,中,右", "oak,elm,ash", "from,via,to"] {
        for format in ["zh", "en", "arrow", "csv", "jsonl"] {
            for extra in ["", "--show --trace"] {
                assert_reads_back(&format!("3 --names {names} --format {format} {extra}"), "");
            }
        }
    }
}

#[test]
fn names_that_are_glued_to_other_text() {
    for names in ["left,middle,right", "left,mid,right", "left,centre,right"] {
        for format in ["{from}{to}", "{from}to{to}", "move{disk}{from}{to}"] {
            assert_reads_back(
                &format!("3 --names {names} --format {format}"),
                &format!("--format {format}"),
            );
        }
    }
    assert_reads_back(
        "3 --names x,y,z --format move{disk}{from}{to} --trace",
        "--format move{disk}{from}{to}",
    );
}

#[test]
fn listings_of_one_move_or_none() {
    assert_reads_back("1 --names p1,p2,p3 --format csv --trace", "");
    assert_reads_back("1 --names 左,中,右", "");
    assert_reads_back("1 --names oak,elm,ash --show", "");
    assert_reads_back("1 --names oak,elm,ash,yew --pegs 4 --show", "--pegs 4");
    let ends = "--from 2/1/ --to 2/1/";
    assert_reads_back(&format!("{ends} --names x,y,z --format csv --show"), ends);
}

#[test]
fn moves_that_stand_far_apart_in_a_deep_trace() {
    for disks in ["220", "1000"] {
        let report = judged(&["--disks", disks], output(&[disks, "--step", "..500", "--trace"]));
        assert!(report["verdict"] == "unfinished" && report["moves"] == 500, "{report}");
    }
}

#[test]
fn a_listing_for_more_pegs_is_given_its_flag() {
    assert!(run(&["check"], output(&["8", "--pegs", "4"])).out.contains("--pegs 4"));
}

#[test]
fn listings_under_a_rule_with_names_that_show_no_order() {
    for rule in ["--rule adjacent", "--rule cyclic"] {
        assert_reads_back(&format!("3 --names oak,elm,ash {rule}"), rule);
    }
}

#[test]
fn towers_that_are_too_wide_to_draw() {
    for (names, format) in [("from,via,to", "en"), ("1,2,3", "csv"), ("oak,elm,ash", "{from}{to}")]
    {
        let reading =
            if format.contains('{') { format!("--format {format}") } else { String::new() };
        assert_reads_back(&format!("11 --show --names {names} --format {format}"), &reading);
    }
}

#[test]
fn listings_between_positions_with_names_that_count() {
    let ends = "--from 3,1/2/ --to /3/2,1";
    for names in ["1st,2nd,3rd", "a,aa,aaa", "5,10,100"] {
        assert_reads_back(&format!("{ends} --names {names} --format csv"), ends);
    }
}
