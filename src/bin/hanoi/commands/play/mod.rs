//! `hanoi play`: the loop that joins the keyboard, the game and the screen.

mod input;
mod lesson;
mod session;
mod terminal;
mod view;

use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use hanoi::game::Game;
use hanoi::puzzle::Disk;

use crate::args::ends::Ends;
use crate::args::{PlayArgs, PuzzleArgs, number};
use crate::output::{OpenOutput, platform};
use crate::words;
use input::Input;
use session::{Action, SPEEDS, Session};
use terminal::Screen;
use view::View;

const USUAL_DISKS: Disk = 4;
/// One for each key from 1 to 9.
const MOST_PEGS: usize = 9;

pub struct Play {
    ends: Ends,
    session: Session,
    watch: bool,
    trace: bool,
}

impl Play {
    pub fn new(args: PlayArgs, earlier: PuzzleArgs) -> Result<Play> {
        let ends = Ends::new(&args.puzzle.or(earlier))?;
        ensure!(ends.board.pegs().len() <= MOST_PEGS, words::too_many_pegs(MOST_PEGS));
        let disks = args.disks.as_deref().map(number::disks).transpose()?.or(ends.disks());
        let speeds = SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1];
        let speed = number::within("--speed", args.speed.as_deref().unwrap_or("2"), speeds)?;
        let session = Session::new(game(&ends, disks.unwrap_or(USUAL_DISKS))?, speed);
        Ok(Play { ends, session, watch: args.watch, trace: args.trace })
    }

    pub fn run(mut self) -> Result<()> {
        let is_a_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        ensure!(is_a_terminal && !platform::is_dumb(), words::no_terminal());
        self.play().with_context(words::terminal_failed)?;
        OpenOutput::print((view::result(&self.session.game) + "\n").as_bytes())
    }

    fn play(&mut self) -> io::Result<()> {
        let Play { ends, session, watch, trace } = self;
        let mut screen = Screen::open()?;
        let mut size = screen.measure()?;
        if *watch {
            session.act(Action::ToggleSolver, Instant::now());
        }
        loop {
            let disks = session.game.goal().disks();
            let taller = || game(ends, disks + 1).ok();
            let view = View::new(&session.game, &ends.names, size, *trace);
            // The game stands still while it cannot be seen.
            let now = Instant::now();
            let wake = view.fits().then(|| session.advance(now)).flatten();
            screen.show(view.rows(session, session.game.is_solved() && taller().is_some(), now))?;
            let Some(event) = screen.next_event(wake)? else { continue };
            match input::interpret(event, &view) {
                Some(Input::Quit) => return Ok(()),
                Some(Input::Act(action)) if view.fits() => session.act(action, Instant::now()),
                Some(Input::OneMore) if session.game.is_solved() => {
                    taller()
                        .into_iter()
                        .for_each(|game| *session = Session::new(game, session.speed));
                }
                Some(Input::ToggleStack) => *trace = !*trace,
                Some(Input::Suspend) => screen.suspend()?,
                Some(Input::Resize) => size = screen.measure()?,
                _ => {}
            }
        }
    }
}

fn game(ends: &Ends, disks: Disk) -> Result<Game> {
    let (start, goal) = ends.positions(disks)?;
    Ok(Game::new(start, goal)?)
}
