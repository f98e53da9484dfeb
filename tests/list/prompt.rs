use crate::support::terminal::Terminal;
use crate::support::*;

#[test]
fn the_prompt_explains_a_bad_answer_and_asks_again() {
    let mut terminal = Terminal::run("hanoi --lang zh");
    terminal.expect("请输入盘子的个数（输入 q 退出）：").press("abc\n");
    terminal
        .wait_until(|screen| screen.matches("请输入盘子的个数（输入 q 退出）：").count() == 2)
        .press("２\n");
    assert_eq!(
        terminal.expect("[exit 0]").text(),
        "\
请输入盘子的个数（输入 q 退出）：abc
'abc' 不是有效的盘子个数：请输入 1 到 1000 之间的整数
请输入盘子的个数（输入 q 退出）：２
移动步骤如下：
第1步:将1号盘子从A -> B
第2步:将2号盘子从A -> C
第3步:将1号盘子从B -> C
一共移动3步。
[exit 0]"
    );
}

#[test]
fn redirected_output_still_asks_and_holds_only_moves() {
    let mut terminal = Terminal::run("hanoi > moves.txt");
    terminal
        .expect("Number of disks (q to quit):")
        .press("4\n")
        .expect("15 moves in all. For moves in English, add --lang en.")
        .expect("[exit 0]");
    assert_eq!(terminal.file("moves.txt"), written(ZH, ABC, &classic(4)));
}

#[test]
fn an_empty_answer_is_asked_again_and_q_leaves() {
    let mut terminal = Terminal::run("hanoi");
    terminal.expect("Number of disks (q to quit):").press("\n");
    terminal.wait_until(|screen| screen.matches("Number").count() == 2).press("q\n");
    assert_eq!(
        terminal.expect("[exit").text(),
        "Number of disks (q to quit): \nNumber of disks (q to quit): q\n[exit 0]"
    );
}

#[test]
fn ctrl_d_leaves_cleanly() {
    let mut terminal = Terminal::run("hanoi");
    terminal.expect("Number of disks (q to quit):").press("\x04");
    // The terminal of macOS echoes the key.
    let text = terminal.expect("[exit").text().replace("^D", "");
    assert_eq!(text, "Number of disks (q to quit): \n[exit 0]");
}

#[test]
fn count_asks_too() {
    let mut terminal = Terminal::run("hanoi --count");
    terminal.expect("Number of disks (q to quit):").press("0\n").expect("from 1 to 10000000");
    terminal.press("64\n").expect("18446744073709551615").expect("[exit 0]");
}

#[test]
fn a_pipe_gets_no_closing_line() {
    let mut terminal = Terminal::run("hanoi 1 --format arrow | cat");
    assert_eq!(terminal.expect("[exit").text(), "A --> C\n[exit 0]");
}

#[test]
fn the_chinese_word_for_quit_leaves_too() {
    let mut terminal = Terminal::run("hanoi --lang zh");
    terminal.expect("退出").press("退出\n");
    assert_eq!(terminal.expect("[exit").text(), "请输入盘子的个数（输入 q 退出）：退出\n[exit 0]");
}

const SIXTY_FOUR: &str = "\
Disks: 64
Moves: 18446744073709551615
Time:  584942417355 years (about 585 billion years)
That is 2^64 - 1 moves at one a second, with 365-day years (31,536,000 s).
That is too many to list. To see a part, add --step 1..20
[exit 0]";

#[test]
fn sixty_four_disks_get_their_years_however_the_number_is_given() {
    let mut typed = Terminal::run("hanoi");
    typed.expect("Number of disks").press("64\n");
    assert_eq!(
        typed.expect("[exit").text(),
        format!("Number of disks (q to quit): 64\n{SIXTY_FOUR}")
    );
    for script in ["hanoi 64", "echo 64 | hanoi"] {
        assert_eq!(Terminal::run(script).expect("[exit").text(), SIXTY_FOUR);
    }
}

#[test]
fn too_many_disks_to_list_are_counted_at_a_terminal_and_refused_elsewhere() {
    let mut typed = Terminal::run("hanoi");
    typed.expect("Number of disks").press("2000\n");
    for mut terminal in [typed, Terminal::run("hanoi 2000")] {
        terminal.expect("2^2000 - 1 moves").expect("only for up to 1000 disks").expect("[exit 0]");
        assert!(terminal.ever_received(&((num_bigint::BigUint::ONE << 2000u32) - 1u8).to_string()));
    }
    refused(&["2000"], &["1000 disks", "--count 2000"]);
    for script in ["hanoi 2000 > f", "hanoi 2000 -o f", "hanoi 2000 --step 1"] {
        assert!(Terminal::run(script).expect("[exit 2]").ever_received("--count 2000"));
    }
}

#[test]
fn a_listing_that_one_could_sit_through_is_counted_and_then_offered() {
    let mut terminal = Terminal::run("hanoi 30");
    terminal.expect("Time:  34 years 17 days").expect("Print all 1073741823 lines").press("n\n");
    assert!(!terminal.expect("[exit 0]").ever_received("第1步"));
    assert!(!Terminal::run("hanoi 31").expect("[exit 0]").ever_received("Print all"));
}

#[test]
fn a_picture_is_not_poured_onto_a_terminal() {
    let mut terminal = Terminal::run("hanoi 3 --svg");
    assert!(!terminal.expect("save it with -o").expect("[exit 2]").ever_received("<svg"));
    Terminal::run("hanoi 1 --svg --force").expect("</svg>").expect("[exit 0]");
}
