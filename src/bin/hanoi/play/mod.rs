//! `hanoi play`: the loop that joins the keyboard, the game and the screen.

mod input;
mod session;
mod terminal;
mod view;

use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use crossterm::event;
use hanoi::game::Game;
use hanoi::puzzle::Names;

use crate::words;
use input::Input;
use session::{Action, Session};
use terminal::Screen;
use view::View;

pub struct Play {
    pub game: Game,
    pub names: Names,
    pub watch: bool,
}

impl Play {
    pub fn new(args: crate::args::PlayArgs, earlier: crate::args::PuzzleArgs) -> Result<Play> {
        let ends = crate::ends::Ends::new(&args.puzzle.or(earlier))?;
        let disks = args.disks.as_deref().map(crate::number::disks).transpose()?.or(ends.disks());
        let (start, goal) = ends.positions(disks.unwrap_or(4))?;
        Ok(Play { game: Game::new(start, goal)?, names: ends.names, watch: args.watch })
    }

    pub fn run(self) -> Result<()> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "play needs a terminal; to draw the moves without one, use 'hanoi 4 --show'"
        );
        self.play().context("the terminal failed")
    }

    fn play(self) -> io::Result<()> {
        let mut screen = Screen::open()?;
        let mut view = View::new(&self.game, &self.names, screen.measure()?);
        let mut session = Session::new(self.game);
        if self.watch {
            session.act(Action::ToggleSolver, Instant::now());
        }
        loop {
            // The game stands still while it cannot be seen.
            let now = Instant::now();
            let wake = view.fits().then(|| session.advance(now)).flatten();
            screen.show(view.rows(&session, now))?;
            if let Some(wake) = wake
                && !event::poll(wake.saturating_duration_since(Instant::now()))?
            {
                continue;
            }
            match input::interpret(event::read()?, &view) {
                Some(Input::Quit) => return Ok(()),
                Some(Input::Act(action)) if view.fits() => session.act(action, Instant::now()),
                Some(Input::Resize) => view.resize(screen.measure()?),
                _ => {}
            }
        }
    }
}
