//! Real games on a pseudo-terminal.

use std::io::Read;
use std::time::{Duration, Instant};

use vt100::MouseProtocolMode;

use crate::support::terminal::Terminal;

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
    game.press("32um").expect("Fewest left: 15").press("12q").expect("[exit 0]");
    assert_eq!(game.text(), "Stopped after 1 move with 4 disks; at least 14 to go\n[exit 0]");
}

#[test]
fn a_win_stays_until_the_player_chooses() {
    let mut game = started("hanoi play 1");
    game.expect("never put a disk on a smaller one").press("1223").expect("m one disk more");
    game.press("31uq").expect("[exit 0]");
    assert_eq!(game.text(), "Solved in 2 moves, 1 more than the best possible 1\n[exit 0]");
    started("hanoi play 1").press("13").expect("n again").press("n").expect("Moves: 0");
}

#[test]
fn the_call_stack_grows_and_shrinks_with_the_solver() {
    let stack = |screen: &str| {
        let calls = screen.lines().filter(|line| line.contains("] ") && line.contains("hanoi("));
        Vec::from_iter(calls.map(|line| line.split(")  ").next().unwrap().trim().to_owned()))
    };
    let mut game = started("hanoi play --trace");
    let deepest = [
        "[1/3] hanoi(4, A, B, C",
        "[1/3]   hanoi(3, A, C, B",
        "[1/3]     hanoi(2, A, B, C",
        "[1/1]       hanoi(1, A, C, B",
    ];
    game.wait_until(|screen| {
        stack(screen) == deepest && screen.contains("#1#") && screen.contains("=2=")
    });
    game.press("....").wait_until(|screen| {
        stack(screen) == [deepest[0], "[2/3]   hanoi(3, A, C, B"]
            && screen.contains("#3#")
            && screen.contains("=4=")
    });
    // Off the solver's way, the calls are those from here.
    game.press("u31").wait_until(|screen| stack(screen) == ["[1/1] hanoi(1, A, B, C"]);
    assert!(game.text().contains("the next move") && !game.text().contains("hanoi(0"));
    game.press("t")
        .wait_until(|screen| screen.contains("Moves: 4") && !screen.contains("Call stack"));
}

#[test]
fn the_caption_the_code_and_the_stack_stay_with_one_move() {
    let base_case = "--> if n == 1: move(n, from, to); return";
    let mut game = started("hanoi play --trace");
    game.expect("Call stack of the next move ([2/3] is at line 2 of 3):");
    for (caption, call, line) in [
        ("disk 1 from A to B", "n=1, from=A, via=C, to=B", format!("{base_case} move(1, A, B)")),
        (
            "disk 2 from A to C",
            "n=2, from=A, via=B, to=C",
            "--> 2 move(n, from, to) move(2, A, C)".into(),
        ),
        ("disk 1 from B to C", "n=1, from=B, via=A, to=C", format!("{base_case} move(1, B, C)")),
    ] {
        // A disk has its stars only while it is in the air.
        game.press(".").expect(caption).wait_until(|screen| !screen.contains('*'));
        let screen = game.text().split_whitespace().collect::<Vec<_>>().join(" ");
        for phrase in [call, &line, "Call stack of this move"] {
            assert!(screen.contains(phrase), "{phrase} is not in {screen}");
        }
    }
    // A stack that is cut short keeps its legend.
    started("hanoi play 8 --trace --lang zh").expect("下一步的调用栈，外面还有3层（[2/3] 指");
}

#[test]
fn more_pegs_and_rules_are_played_too() {
    started("hanoi play 6 --pegs 4 --watch --speed 1000").expect("Solved in 17 moves, the best");
    started("hanoi play 2 --pegs 5").press("15").expect("from A to E").expect("Fewest left: 3");
    let mut cyclic = started("hanoi play 2 --rule cyclic");
    cyclic.press("13").expect("no move from A to C").press("12").expect("Fewest left: 6");
    cyclic.press("u").expect("Fewest left: 7");
    Terminal::run("hanoi play 11 --pegs 4").expect("10 smallest disks").expect("[exit 2]");
    Terminal::run("hanoi play --speed 0").expect("from 0.1 to 5000").expect("[exit 2]");
    Terminal::run("TERM=dumb hanoi play").expect("needs a terminal").expect("[exit 2]");
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let mut game = started("set -m; hanoi play; echo stopped; read line; fg");
    game.press("12").expect("Moves: 1").press("\x1a").expect("stopped");
    assert!(!game.screen().alternate_screen() && !game.screen().hide_cursor());
    game.press("\n").expect("Moves: 1").press("13").expect("Moves: 2");
}

#[test]
fn it_ends_when_its_terminal_goes_away_without_a_hang_up() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(crate::support::HANOI);
    command.arg("play");
    command.env("TERM", "xterm");
    // Only a controlling terminal sends the signal.
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    assert!(pair.master.try_clone_reader().unwrap().read(&mut [0]).unwrap() > 0);
    drop(pair);
    let deadline = Instant::now() + crate::support::PATIENCE;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    let ended = child.try_wait().unwrap().is_some();
    let _ = child.kill();
    assert!(ended);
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
    let mut game = started("hanoi play 1 --watch --speed 0.5");
    let (base, first) = find(&game.text(), "(1)").unwrap();
    let last = find(&game.text(), "(3)").unwrap().1;
    let disk = |screen: &str| find(screen, "*1*");
    game.wait_until(|screen| {
        disk(screen).is_some_and(|(row, at)| row < base - 7 && first < at && at < last)
    });
    game.wait_until(|screen| disk(screen) == Some((base - 5, last)));
}

#[test]
fn ten_disks_fit_in_80_by_24_and_a_resize_is_followed() {
    let mut game = started("NO_COLOR=1 hanoi play 10");
    game.expect("[=========10==========]").expect("Goal:");
    assert!(!game.ever_received("\x1b[48;"));
    game.resize(60, 20).expect("Needs 77x24").expect("6 disks would fit");
    game.resize(200, 50).expect(&format!("[{:=^61}]", 10));
    game.wait_until(|screen| screen.matches(&format!("[{:=^61}]", "")).count() == 1);
}

/// What `stty -a` wrote to a `file`. macOS sets `pendin` by itself whenever raw mode ends.
fn settings(game: &Terminal, file: &str) -> Vec<String> {
    let words = game.file(file);
    words.split_whitespace().filter(|it| !it.ends_with("pendin")).map(String::from).collect()
}

#[test]
fn the_terminal_is_left_as_it_was_found() {
    let script = "stty -a > before; sh -c 'echo $$ > pid; exec hanoi play'; code=$?; stty -a > after; (exit $code)";
    for (keys, code) in [("q", 0), ("\x03", 0), ("", 143)] {
        let mut game = started(script);
        assert!(game.screen().alternate_screen());
        if keys.is_empty() {
            game.kill("TERM");
        }
        game.press(keys).expect(&format!("[exit {code}]"));
        assert!(!game.screen().alternate_screen() && !game.screen().hide_cursor());
        assert_eq!(game.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(settings(&game, "before"), settings(&game, "after"));
    }
}

#[test]
fn a_long_paste_does_not_hold_up_the_next_key() {
    started("hanoi play").press(&format!("{}q", "x".repeat(3000))).expect("[exit 0]");
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_too() {
    let script = "set -m; stty -a > before; sh -c 'echo $$ > pid; exec hanoi play'; \
        stty -a > after; echo stopped; read line; fg";
    let mut game = started(script);
    game.kill("TSTP");
    assert!(!game.expect("stopped").screen().alternate_screen());
    assert_eq!(settings(&game, "before"), settings(&game, "after"));
    game.press("\n").expect("Moves: 0").press("12").expect("Moves: 1");
}

#[test]
fn six_disks_and_all_their_calls_fit_in_80_by_24() {
    let mut game = started("hanoi play 6 --trace");
    game.wait_until(|screen| {
        screen.matches("hanoi(").count() == 6 && screen.contains("Fewest left: 63")
    });
}

#[test]
fn an_unknown_key_does_not_stop_the_solver() {
    started("hanoi play 3 --watch --speed 8").press("\x1b[99;99~").expect("Solved in 7 moves");
}

#[test]
fn space_pauses_the_solver_and_lets_it_go_on() {
    let mut game = started("hanoi play 4 --watch");
    game.press(" ").expect("Paused").press("++++++ ").expect("Solved in 15 moves");
}
