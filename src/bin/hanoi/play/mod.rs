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

use crate::words::Lang;
use input::Input;
use session::{Action, Session};
use terminal::Screen;
use view::View;

pub struct Play {
    pub game: Game,
    pub names: Names,
    pub watch: bool,
    pub lang: Lang,
}

impl Play {
    pub fn run(self) -> Result<()> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "play needs a terminal; to draw the moves without one, use 'hanoi 4 --show'"
        );
        self.play().context("the terminal failed")
    }

    fn play(self) -> io::Result<()> {
        let mut screen = Screen::open()?;
        let mut view = View::new(&self.game, &self.names, self.lang, screen.measure()?);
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
