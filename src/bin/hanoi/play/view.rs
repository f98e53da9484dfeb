//! What the screen shows, as rows of text.

use std::time::Instant;

use hanoi::game::Game;
use hanoi::puzzle::{Disk, Names, Peg};
use hanoi::write::{Airborne, Picture, Template};
use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::session::{Flight, Notice, Session, Spot};
use crate::style;
use crate::words;

/// The goal and the score.
const ROWS_ABOVE: usize = 2;
/// The pegs' keys, the last move and the message, with a blank row after the first and the last.
const ROWS_BELOW: usize = 5;
/// A row is about twice as tall as a column is wide, and the crossing should not be a crawl.
const COLUMNS_TO_A_LEVEL: usize = 3;

pub struct View<'a> {
    picture: Picture<'a>,
    names: &'a Names,
    template: Template,
    goal: String,
    keys: Vec<String>,
    best: BigUint,
    /// Columns and rows.
    size: (usize, usize),
}

impl<'a> View<'a> {
    pub fn new(game: &Game, names: &'a Names, size: (usize, usize)) -> View<'a> {
        let goal = match game.goal().tower_peg() {
            Some(peg) => words::goal_peg(&names[peg]),
            None => words::goal_position(&format!("{:#}", game.goal())),
        };
        View {
            picture: Picture::new(game.goal().disks(), names, size.0, style::paint(true)),
            names,
            template: words::lang().template(),
            goal,
            keys: words::keys().lines().map(String::from).collect(),
            best: game.best().length(),
            size,
        }
    }

    pub fn resize(&mut self, size: (usize, usize)) {
        self.size = size;
    }

    /// The columns and rows that the game takes.
    fn needs(&self) -> (usize, usize) {
        let text = self.keys.iter().chain([&self.goal]).map(|row| row.width()).max().unwrap_or(0);
        let rows = ROWS_ABOVE + self.picture.height() + ROWS_BELOW + self.keys.len();
        (self.picture.width().max(text), rows)
    }

    pub fn fits(&self) -> bool {
        let (columns, rows) = self.needs();
        columns <= self.size.0 && rows <= self.size.1
    }

    fn top_margin(&self) -> usize {
        self.size.1.saturating_sub(self.needs().1) / 2
    }

    fn margin(&self, width: usize) -> usize {
        self.size.0.saturating_sub(width) / 2
    }

    /// The peg nearest to a click on the picture, or on the keys under it.
    pub fn peg_at(&self, column: u16, row: u16) -> Option<Peg> {
        let top = self.top_margin() + ROWS_ABOVE;
        let margin = self.margin(self.picture.width());
        let distance = |&peg: &Peg| (margin + self.picture.column(peg)).abs_diff(column.into());
        let on_picture = (top..=top + self.picture.height()).contains(&row.into());
        Peg::all().min_by_key(distance).filter(|_| on_picture)
    }

    pub fn rows(&self, session: &Session, now: Instant) -> Vec<String> {
        if !self.fits() {
            let ((columns, rows), has) = (self.needs(), format!("{}x{}", self.size.0, self.size.1));
            let message = words::too_small(columns, rows, &has);
            return message.lines().take(self.size.1).map(String::from).collect();
        }
        let game = &session.game;
        let indented = |width, row: &str| " ".repeat(self.margin(width)) + row;
        let centred = |row: &str| indented(row.width(), row);
        let score = words::score(game.moves(), &game.rest().length());
        let last = game
            .last_move()
            .map(|made| self.template.line(game.moves(), made, self.names, game.position()));
        let airborne = self.airborne(session, now);
        let marked = airborne.map(|away| away.disk).or(game.last_move().map(|made| made.disk));
        let mut drawing = self.picture.draw(game.position(), marked, airborne);
        drawing.push(self.peg_keys(session));

        let mut rows = vec![String::new(); self.top_margin()];
        rows.extend([&*self.goal, &score].map(centred));
        rows.extend(drawing.iter().map(|row| indented(self.picture.width(), row)));
        rows.extend(["", &last.unwrap_or_default(), &self.message(session), ""].map(centred));
        rows.extend(self.keys.iter().map(|row| centred(row)));
        rows
    }

    /// Each peg's key, with the cursor around one.
    fn peg_keys(&self, session: &Session) -> String {
        Peg::all().fold(String::new(), |row, peg| {
            let (gap, key) = (self.picture.column(peg) - 2 - row.len(), peg.index() + 1);
            let (left, right) = if peg == session.cursor { ('>', '<') } else { (' ', ' ') };
            format!("{row}{:gap$}{left}({key}){right}", "")
        })
    }

    fn message(&self, session: &Session) -> String {
        let (names, moves) = (self.names, session.game.moves());
        match (session.notice, session.lifted_disk()) {
            (Some(Notice::Refused(why)), _) => words::not_allowed(&words::broken_rule(why, names)),
            (Some(Notice::Hint(next)), _) => {
                words::hint(next.disk, &names[next.from], &names[next.to])
            }
            (Some(Notice::NothingToUndo), _) => words::nothing_to_undo(),
            (Some(Notice::NothingToRedo), _) => words::nothing_to_redo(),
            (Some(Notice::Speed), _) => words::solver_speed(session.speed()),
            (None, Some(disk)) => words::holding(disk),
            _ if session.game.is_solved() && self.best == moves.into() => words::won_at_best(moves),
            _ if session.game.is_solved() => words::won(moves, &(moves - &self.best), &self.best),
            _ if session.solver_is_playing() => words::solver_playing(session.speed()),
            _ => words::pick_a_disk(),
        }
    }

    fn airborne(&self, session: &Session, now: Instant) -> Option<Airborne> {
        let held = session.lifted_disk().map(|disk| self.place(disk, session.hand()));
        session.flight.map(|flight| self.in_flight(&flight, now)).or(held)
    }

    fn place(&self, disk: Disk, spot: Spot) -> Airborne {
        let level = spot.level.unwrap_or(self.picture.peg_height());
        Airborne { disk, column: self.picture.column(spot.peg), level }
    }

    /// Up, across and down, at an even pace.
    fn in_flight(&self, flight: &Flight, now: Instant) -> Airborne {
        let (from, to) = (self.place(flight.disk, flight.from), self.place(flight.disk, flight.to));
        let sky = self.picture.peg_height();
        let mut columns: Vec<_> =
            (from.column.min(to.column)..=from.column.max(to.column)).collect();
        if from.column > to.column {
            columns.reverse();
        }
        let slowed = |at| std::iter::repeat_n(at, COLUMNS_TO_A_LEVEL);
        let rise = (from.level..sky).map(|level| Airborne { level, ..from }).flat_map(slowed);
        let cross = columns.into_iter().map(|column| Airborne { column, level: sky, ..from });
        let drop = (to.level..sky).rev().map(|level| Airborne { level, ..to }).flat_map(slowed);
        let path: Vec<_> = rise.chain(cross).chain(drop).collect();
        path[((path.len() - 1) as f64 * flight.progress(now)) as usize]
    }
}
