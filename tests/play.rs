//! Real games on a pseudo-terminal.

use vt100::MouseProtocolMode;

use crate::terminal::Terminal;

const RIGHT: &str = "\x1b[C";

fn started(script: &str) -> Terminal {
    let mut terminal = Terminal::run(script);
    terminal.wait_until(|screen| screen.contains("+ -"));
    terminal
}

/// The row and column at which `phrase` starts.
fn find(screen: &str, phrase: &str) -> Option<(usize, usize)> {
    screen.lines().enumerate().find_map(|(row, line)| Some((row, line.find(phrase)?)))
}

#[test]
fn a_game_is_won_with_digits_and_letters() {
    let mut game = started("hanoi play 3");
    game.expect("Goal: move every disk to peg C").expect("Moves: 0    Fewest left: 7");
    game.press("13123213baBC").expect("Step 6: move disk 2 from B to C");
    game.press("13").expect("Solved in 7 moves, the best possible!");
    game.press("3223").expect("Solved in 9 moves, 2 more than the best possible 7");
    game.press("q").expect("[exit 0]");
}

#[test]
fn arrows_and_the_mouse_move_disks_too() {
    let mut game = started("hanoi play 1");
    game.press(&format!(" {RIGHT}\r")).expect("Step 1: move disk 1 from A to B");
    for key in ["(2)", "(3)"] {
        let (row, column) = find(&game.text(), key).unwrap();
        game.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 2, row - 2));
    }
    game.expect("Solved in 2 moves");
}

#[test]
fn an_illegal_move_is_explained_and_not_counted() {
    let mut game = started("hanoi play");
    game.press("3").expect("Not allowed: peg C is empty");
    game.press("1212").expect("disk 2 cannot go on the smaller disk 1").expect("Moves: 1 ");
    game.press("1").expect("put disk 2 on").press("\x1b").expect("Pick a peg to lift");
    game.press("13").expect("Step 2: move disk 2 from A to C");
}

#[test]
fn undo_redo_hint_and_restart_keep_the_count() {
    let mut game = started("hanoi --lang zh play --from 4,1/3,2/ --names 左,中,右");
    game.expect("目标：把所有盘子移到右柱").press("h").expect("提示：把1号盘子从左移到中");
    game.press("..").expect("已走：2步    最少还需：7步").expect("第2步:将4号盘子从左 -> 右");
    game.press("u").expect("已走：1步").press("r").expect("已走：2步");
    game.press("n").expect("已走：0步    最少还需：9步").press("u").expect("没有可以撤销的步骤");
}

#[test]
fn the_solver_takes_over_from_the_present_position() {
    let mut game = started("hanoi play 3");
    game.press("12p").expect("playing 2 moves a second").press("p").expect("Pick a peg");
    game.press("++++++p").expect("Solved in 8 moves, 1 more");
}

#[test]
fn a_watched_disk_rises_crosses_and_drops() {
    let mut game = started("hanoi play 1 --watch");
    game.press("--");
    let (base, first) = find(&game.text(), "(1)").unwrap();
    let last = find(&game.text(), "(3)").unwrap().1;
    let disk = |screen: &str| find(screen, "*1*");
    game.wait_until(|screen| {
        disk(screen).is_some_and(|(row, at)| row == base - 5 && first < at && at < last)
    });
    game.wait_until(|screen| disk(screen) == Some((base - 3, last)));
}

#[test]
fn ten_disks_fit_in_80_by_24_and_a_resize_is_followed() {
    let mut game = started("NO_COLOR=1 hanoi play 10");
    game.expect("[=========10==========]").expect("Goal:");
    assert!(!game.ever_received("\x1b[48;"));
    game.resize(60, 20).expect("Needs 77x24");
    game.resize(120, 40)
        .wait_until(|screen| find(screen, "[=========10").is_some_and(|(_, at)| at > 20));
}

#[test]
fn the_terminal_is_left_as_it_was_found() {
    let script = "stty -g > before; sh -c 'echo $$ > pid; exec hanoi play'; code=$?; stty -g > after; (exit $code)";
    for (keys, code) in [("q", 0), ("\x03", 0), ("", 143)] {
        let mut game = started(script);
        assert!(game.screen().alternate_screen());
        if keys.is_empty() {
            let kill = format!("kill -TERM {}", game.file("pid"));
            std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        }
        game.press(keys).expect(&format!("[exit {code}]"));
        assert!(!game.screen().alternate_screen() && !game.screen().hide_cursor());
        assert_eq!(game.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(game.file("before"), game.file("after"));
    }
}
