//! What the screen shows, as rows of text.

use std::io;
use std::time::Instant;

use hanoi::game::Game;
use hanoi::puzzle::{Board, Disk, Names, Peg};
use hanoi::write::{Airborne, Call, Picture, Trace};
use unicode_width::UnicodeWidthStr;

use super::lesson::{Lesson, RECURSION_ROWS};
use super::session::{Flight, Notice, Session, Spot};
use crate::output::style;
use crate::words;

/// The pegs' keys, the last move and the message, with a blank row after the first and the last.
const ROWS_BELOW: usize = 5;
/// Of a deep call stack, at least so many of the innermost calls are shown.
const FEWEST_CALLS: usize = 4;
/// About the width of the stack's heading. The stack keeps its place as its lines change.
const STACK_COLUMNS: usize = 72;
/// About the width of the score, with a gap before it.
const SCORE_COLUMNS: usize = 38;
/// A row is about twice as tall as a column is wide, and the crossing should not be a crawl.
const COLUMNS_TO_A_LEVEL: usize = 3;

pub struct View<'a> {
    pub board: Board,
    picture: Picture<'a>,
    names: &'a Names,
    disks: Disk,
    goal: String,
    keys: Vec<String>,
    /// Columns and rows.
    size: (usize, usize),
    /// The rows for the call stack, with its heading, or 0 if it is hidden.
    stack_rows: usize,
    /// The rows for the recursion's lines, or 0 if they are hidden.
    recursion_rows: usize,
    /// Whether the text around the picture is cut down to make room for calls: the goal and the score
    /// share a row, the keys have one, and no blank row follows the picture.
    is_compact: bool,
}

impl<'a> View<'a> {
    pub fn new(game: &Game, names: &'a Names, size: (usize, usize), trace: bool) -> View<'a> {
        let goal = match game.goal().tower_peg() {
            Some(peg) => words::goal_peg(&names[peg]),
            None => words::goal_position(&format!("{:#}", game.goal())),
        };
        let (board, disks) = (game.goal().board(), game.goal().disks());
        let picture = Picture::new(disks, names, size.0, style::paint(&io::stdout()));
        let keys = words::keys(board.pegs().len()).lines().map(String::from).collect();
        let mut view = View {
            board,
            picture,
            names,
            disks,
            goal,
            keys,
            size,
            stack_rows: 0,
            recursion_rows: 0,
            is_compact: false,
        };
        if trace {
            view.make_room_for_the_lesson();
        }
        view.picture = view.picture.clone().enlarged(size.1.saturating_sub(view.text_rows()));
        view
    }

    /// The calls come first, then the recursion's lines, and then a blank row above the keys.
    fn make_room_for_the_lesson(&mut self) {
        let deepest_stack = 1 + self.disks as usize;
        // Other puzzles have other lines, and not always three.
        let recursion_rows = if self.board == Board::default() { RECURSION_ROWS } else { 0 };
        let few_keys = words::few_keys(self.board.pegs().len());
        let is_wide_enough = self.size.0 >= few_keys.width().max(self.goal.width() + SCORE_COLUMNS);
        if self.free_rows() < deepest_stack + recursion_rows && is_wide_enough {
            (self.is_compact, self.keys) = (true, vec![few_keys]);
        }
        if self.free_rows() >= deepest_stack + recursion_rows {
            self.recursion_rows = recursion_rows;
        }
        self.stack_rows = self.free_rows().clamp(1, deepest_stack + 1);
    }

    fn free_rows(&self) -> usize {
        self.size.1.saturating_sub(self.picture.height() + self.text_rows())
    }

    /// For the goal and the score.
    fn rows_above(&self) -> usize {
        if self.is_compact { 1 } else { 2 }
    }

    fn text_rows(&self) -> usize {
        let below = ROWS_BELOW - usize::from(self.is_compact);
        self.rows_above() + below + self.keys.len() + self.recursion_rows + self.stack_rows
    }

    /// The fewest columns and rows that a game of so many disks takes.
    fn needs(&self, disks: Disk) -> (usize, usize) {
        let smallest = Picture::new(disks, self.names, 0, style::PLAIN);
        let text = self.keys.iter().chain([&self.goal]).map(|row| row.width()).max().unwrap_or(0);
        let stack = if self.stack_rows > 0 { 1 + FEWEST_CALLS.min(disks as usize) } else { 0 };
        let lesson = self.recursion_rows + self.stack_rows;
        (smallest.width().max(text), smallest.height() + self.text_rows() - lesson + stack)
    }

    fn has_room_for(&self, disks: Disk) -> bool {
        let (columns, rows) = self.needs(disks);
        columns <= self.size.0 && rows <= self.size.1
    }

    pub fn fits(&self) -> bool {
        self.has_room_for(self.disks)
    }

    fn top_margin(&self) -> usize {
        self.free_rows() / 2
    }

    fn margin(&self, width: usize) -> usize {
        self.size.0.saturating_sub(width) / 2
    }

    /// The peg nearest to a click on the picture, or on the keys under it.
    pub fn peg_at(&self, column: u16, row: u16) -> Option<Peg> {
        let top = self.top_margin() + self.rows_above();
        let margin = self.margin(self.picture.width());
        let distance = |&peg: &Peg| (margin + self.picture.column(peg)).abs_diff(column.into());
        let on_picture = (top..=top + self.picture.height()).contains(&row.into());
        self.board.pegs().min_by_key(distance).filter(|_| on_picture)
    }

    pub fn rows(&self, session: &Session, can_grow: bool, now: Instant) -> Vec<String> {
        if !self.fits() {
            let ((columns, rows), has) =
                (self.needs(self.disks), format!("{}x{}", self.size.0, self.size.1));
            let fitting = (1..self.disks).take_while(|&disks| self.has_room_for(disks)).count();
            let message = words::too_small(columns, rows, &has, fitting);
            return message.lines().take(self.size.1).map(String::from).collect();
        }
        let (game, (way, behind)) = (&session.game, session.game.way());
        let indented = |width, row: &str| " ".repeat(self.margin(width)) + row;
        let centred = |row: &str| indented(row.width(), row);
        let score = words::score(game.moves(), &(way.length() - behind));
        let last = match game.last_move() {
            Some(made) => {
                words::lang().template().line(game.moves(), made, self.names, game.position())
            }
            None => words::rules(self.board.rule()),
        };
        let airborne = self.airborne(session, now);
        let marked = airborne.map(|away| away.disk).or(game.last_move().map(|made| made.disk));
        // The calls stay with the move in the caption, unless the player has left the solver's way.
        let is_made = behind > 0;
        let step = behind.max(1);
        let describe = |call: &Call| words::lang().call(call);
        let calls = (self.stack_rows > 0)
            .then(|| Trace::new(None, &describe).stack(way, &step.into(), self.names));
        let carried = calls.iter().flatten().last().map_or(0..=0, |call| call.disks.clone());
        let marked = marked.filter(|_| calls.is_none() || airborne.is_some());
        let mut drawing =
            self.picture.clone().carrying(carried).draw(game.position(), marked, airborne);
        drawing.push(self.peg_keys(session));

        let mut rows = vec![String::new(); self.top_margin()];
        match self.is_compact {
            true => rows.push(centred(&format!("{}    {score}", self.goal))),
            false => rows.extend([&*self.goal, &score].map(centred)),
        }
        rows.extend(drawing.iter().map(|row| indented(self.picture.width(), row)));
        let choice = if game.is_solved() { words::what_next(can_grow) } else { String::new() };
        rows.extend((!self.is_compact).then(String::new));
        rows.extend([&*last, &self.message(session), &choice].map(centred));
        if let Some(calls) = calls {
            let the_move = if is_made { game.last_move() } else { game.next_move() };
            let lesson = Lesson { calls, names: self.names, the_move, is_made };
            let mut lines = lesson.stack(self.stack_rows);
            if self.recursion_rows > 0 {
                lines.splice(..0, lesson.recursion());
            }
            rows.extend(lines.iter().map(|row| indented(STACK_COLUMNS, row)));
        }
        rows.extend(self.keys.iter().map(|row| centred(row)));
        rows
    }

    /// Each peg's key, with the cursor around one.
    fn peg_keys(&self, session: &Session) -> String {
        self.board.pegs().fold(String::new(), |row, peg| {
            let (gap, key) = (self.picture.column(peg) - 2 - row.len(), peg.index() + 1);
            let (left, right) = if peg == session.cursor { ('>', '<') } else { (' ', ' ') };
            format!("{row}{:gap$}{left}({key}){right}", "")
        })
    }

    fn message(&self, session: &Session) -> String {
        match (session.notice, session.lifted_disk()) {
            _ if session.game.is_solved() => result(&session.game),
            (Some(Notice::Refused(why)), _) => {
                words::not_allowed(&words::broken_rule(why, self.names))
            }
            (Some(Notice::Hint(next)), _) => words::hint(&words::a_move(next, self.names)),
            (Some(Notice::NothingToUndo), _) => words::nothing_to_undo(),
            (Some(Notice::NothingToRedo), _) => words::nothing_to_redo(),
            (Some(Notice::Speed), _) => words::solver_speed(session.speed),
            (None, Some(disk)) => words::holding(disk),
            _ if session.solver_is_playing() => words::solver_playing(session.speed),
            _ if session.is_paused => words::paused(),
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

/// How the game stands, in one line.
pub fn result(game: &Game) -> String {
    let (disks, moves, best) = (game.goal().disks(), game.moves(), game.best().length());
    match game.way() {
        (way, behind) if !game.is_solved() => {
            words::left_off(disks, moves, &(way.length() - behind))
        }
        _ if best >= moves.into() => words::won_at_best(moves),
        _ => words::won(moves, &(moves - &best), &best),
    }
}
