//! `hanoi --count`.

use crate::support::*;

fn time_of(disks: &str, lang: &str) -> String {
    let report = output(&["--count", disks, "--lang", lang]);
    let line = report.lines().nth(2).unwrap();
    line.split_once([':', '：']).unwrap().1.trim().into()
}

#[test]
fn sixty_four_disks_take_585_billion_years() {
    let english = "\
Disks: 64
Moves: 18446744073709551615
Time:  584942417355 years (about 585 billion years)
That is 2^64 - 1 moves at one a second, with 365-day years (31,536,000 s).
";
    assert_eq!(output(&["--count", "64"]), english);
    assert_eq!(output(&["64", "--count"]), english);
    assert_eq!(run(&["--count"], "64\n").out, english);
    assert_eq!(
        output(&["--count", "64", "--lang", "zh"]),
        "\
盘子个数：64
移动步数：18446744073709551615
所需时间：584942417355年（约5849亿年）
步数为 2^64 - 1；时间按每秒移动一步、每年365天（31,536,000秒）计算。
"
    );
}

#[test]
fn the_report_follows_the_language_unless_overridden() {
    assert!(run_in("zh_CN.UTF-8", &["--count", "3"], "").out.contains("7秒"));
    assert!(run_in("zh_CN.UTF-8", &["--count", "3", "--lang", "en"], "").out.contains("7 seconds"));
    assert!(run_in("fr_FR.UTF-8", &["--count", "3"], "").out.contains("7 seconds"));
}

#[test]
fn short_times_are_in_small_units_and_long_ones_in_powers_of_ten() {
    assert_eq!(time_of("1", "en"), "1 second");
    assert_eq!(time_of("20", "en"), "12 days 3 hours 16 minutes 15 seconds");
    assert_eq!(time_of("20", "zh"), "12天3小时16分15秒");
    assert_eq!(time_of("40", "zh"), "34865年104天");
    assert_eq!(time_of("25", "en"), "1 year 23 days");
    assert_eq!(time_of("100", "en"), "40196936841331475186983 years (about 4.02 x 10^22 years)");
    assert_eq!(time_of("100", "zh"), "40196936841331475186983年（约4.02×10^22年）");
}

#[test]
fn a_range_is_an_aligned_table() {
    assert_eq!(
        output(&["--count", "9..10", "--lang", "zh"]),
        "\
盘子  步数  所需时间
   9   511  8分31秒
  10  1023  17分3秒
步数为 2^n - 1；时间按每秒移动一步、每年365天（31,536,000秒）计算。
"
    );
}

#[test]
fn json_agrees_with_machine_integers() {
    let line = |disks: u32| {
        let (moves, years) = ((1u128 << disks) - 1, ((1u128 << disks) - 1) / 31_536_000);
        format!("{{\"disks\":{disks},\"moves\":\"{moves}\",\"years\":\"{years}\"}}\n")
    };
    assert_eq!(output(&["--count", "1..127", "--json"]), (1..=127).map(line).collect::<String>());
}

#[test]
fn a_huge_count_is_the_published_mersenne_prime() {
    // The 31st Mersenne prime, 2^216091 - 1.
    let json: serde_json::Value = output(&["--count", "216091", "--json"]).parse().unwrap();
    let moves = json["moves"].as_str().unwrap();
    assert_eq!((moves.len(), &moves[..6], &moves[moves.len() - 6..]), (65_050, "746093", "528447"));
}

#[test]
fn fewer_disks_than_pegs_are_no_conjecture() {
    for (disks, is_proved) in [("1", true), ("4", true), ("64", false)] {
        assert_eq!(output(&["--count", disks, "--pegs", "5"]).contains("conjecture"), !is_proved);
    }
}

#[test]
fn the_years_of_a_tall_tower_are_its_moves_divided_by_a_year() {
    let row: serde_json::Value = output(&["--count", "5000", "--json"]).parse().unwrap();
    let moves = (num_bigint::BigUint::ONE << 5000u32) - 1u8;
    assert_eq!(row["years"], (moves / 31_536_000u32).to_string());
}

#[test]
fn only_the_classic_tower_has_the_formula() {
    for (puzzle, has_it) in [
        ("4 --to B", true),
        ("--from 4..1//", true),
        ("4 --to A", false),
        ("--from 4,1/3,2/", false),
        ("4 --pegs 4", false),
        ("4 --rule cyclic", false),
    ] {
        let args = Vec::from_iter(["--count"].into_iter().chain(puzzle.split(' ')));
        assert_eq!(output(&args).contains("2^4 - 1"), has_it, "{puzzle}");
    }
}

#[test]
fn a_template_gives_the_bare_figures() {
    assert_eq!(run(&["--count", "--format", "{moves}"], "64\n").out, "18446744073709551615\n");
    assert_eq!(
        output(&["--count", "25..26", "--format", "{{{disks}}}{tab}{moves},{years}"]),
        "{25}\t33554431,1\n{26}\t67108863,2\n"
    );
    refused(&["--count", "3", "--format", "{step}"], &["'{step}'", "{disks}, {moves}, {years}"]);
    refused(&["--count", "3", "--format", "csv"], &["{moves}", "--json"]);
    refused(&["--count", "3", "--format", "{moves}", "--json"], &["--json", "--format"]);
}

#[test]
fn a_range_gives_its_rows_up_to_the_one_that_cannot_be_counted() {
    // So many pegs leave the search room for only a few disks.
    let range = "--count 3..14 --pegs 26 --rule adjacent --format {disks}";
    let folder = Folder::with(&[("old.txt", "kept")]);
    for more in ["", "-o old.txt"] {
        let run = folder.run(&format!("{range} {more}"));
        assert_eq!((run.code, &*run.out), (2, "3\n4\n"));
        assert!(run.err.contains("5 disks: "), "{run:?}");
    }
    assert_eq!(folder.read("old.txt"), "kept");
}
