//! What `--trace` shows under the board: the calls that make a move, and the recursion's own lines.

use hanoi::puzzle::{Move, Names, Peg};
use hanoi::write::StackFrame;

use crate::words;

/// The call with its values, its base case, and its three other lines.
pub const RECURSION_ROWS: usize = 5;

/// The calls that are under way during one move.
pub struct Lesson<'a> {
    /// The outermost first.
    pub calls: Vec<StackFrame>,
    pub names: &'a Names,
    /// The move that they make.
    pub the_move: Option<Move>,
    /// Whether that move has been made. If not, it is the next.
    pub is_made: bool,
}

impl Lesson<'_> {
    /// So many `rows`: a heading, and the innermost calls, each after the part that it has reached.
    /// The move is named if it lies outside every call.
    pub fn stack(&self, rows: usize) -> Vec<String> {
        let hidden = self.calls.len().saturating_sub(rows - 1);
        let line = |(depth, call): (usize, &StackFrame)| {
            format!("[{}/{}] {}{}", call.part, call.parts, "  ".repeat(depth), call.line)
        };
        let mut lines = Vec::new();
        if self.the_move.is_some() {
            lines.push(words::call_stack(self.is_made, hidden));
        }
        lines.extend(self.calls[hidden..].iter().enumerate().map(line));
        if let Some(alone) = self.the_move.filter(|_| self.calls.is_empty()) {
            lines.push(words::outside_calls(&words::a_move(alone, self.names)));
        }
        lines.resize(rows, String::new());
        lines
    }

    /// The classic recursion, with the values of the innermost call on the lines that it runs, and
    /// a mark on the line that makes the move.
    pub fn recursion(&self) -> Vec<String> {
        let Some(call) = self.calls.last() else { return vec![String::new(); RECURSION_ROWS] };
        let spare = Peg::all().find(|peg| ![call.from, call.to].contains(peg));
        let [from, via, to] =
            [call.from, spare.expect("there are three pegs"), call.to].map(|peg| &self.names[peg]);
        let n = *call.disks.end();
        let the_move = format!("move({n}, {from}, {to})");
        let lines = [
            ("   if n == 1: move(n, from, to); return", the_move.clone()),
            ("1  hanoi(n-1, from, to, via)", format!("hanoi({}, {from}, {to}, {via})", n - 1)),
            ("2  move(n, from, to)", the_move),
            ("3  hanoi(n-1, via, from, to)", format!("hanoi({}, {via}, {from}, {to})", n - 1)),
        ];
        let is_the_base_case = call.parts == 1;
        let reached = if is_the_base_case { 0 } else { call.part };
        let row = |(number, (code, values)): (usize, (&str, String))| {
            let mark = if number == reached { "-->" } else { "" };
            let is_run = (number == 0) == is_the_base_case;
            format!("{mark:>3} {code:<42}{}", if is_run { &values } else { "" })
        };
        let heading = words::in_the_call(&format!("hanoi(n={n}, from={from}, via={via}, to={to})"));
        [heading].into_iter().chain((0..).zip(lines).map(row)).collect()
    }
}
