//! What `--trace` shows under the board: the calls that make a move, and the recursion's own lines.

use hanoi::puzzle::{Move, Names, Peg};
use hanoi::write::StackFrame;

use crate::words;

/// The call with its values, and its three lines.
pub const RECURSION_ROWS: usize = 4;

/// The calls that are under way during one move.
pub struct Lesson<'a> {
    /// The outermost first.
    pub calls: Vec<StackFrame>,
    pub names: &'a Names,
    /// Whether they are those of a disk that is still in the air, and not yet of the next move.
    pub is_in_flight: bool,
}

impl Lesson<'_> {
    /// So many `rows`: a heading, and the innermost calls, each after the part that it has reached.
    /// The `next` move is named if it lies outside every call.
    pub fn stack(&self, rows: usize, next: Option<Move>) -> Vec<String> {
        let hidden = self.calls.len().saturating_sub(rows - 1);
        let line = |(depth, call): (usize, &StackFrame)| {
            format!("[{}/{}] {}{}", call.part, call.parts, "  ".repeat(depth), call.line)
        };
        let mut lines = Vec::new();
        if next.is_some() || !self.calls.is_empty() {
            lines.push(words::call_stack(self.is_in_flight, hidden));
        }
        lines.extend(self.calls[hidden..].iter().enumerate().map(line));
        if let Some(next) = next.filter(|_| self.calls.is_empty()) {
            lines.push(words::outside_calls(&words::a_move(next, self.names)));
        }
        lines.resize(rows, String::new());
        lines
    }

    /// The classic recursion's three lines, with the values of the innermost call and a mark on the
    /// line that it has reached. A call for one disk is shown as that line of its caller.
    pub fn recursion(&self) -> Vec<String> {
        let innermost = self.calls.iter().rfind(|call| call.parts > 1).or(self.calls.last());
        let Some(call) = innermost else { return vec![String::new(); RECURSION_ROWS] };
        let spare = Peg::all().find(|peg| ![call.from, call.to].contains(peg));
        let [from, via, to] =
            [call.from, spare.expect("there are three pegs"), call.to].map(|peg| &self.names[peg]);
        let n = *call.disks.end();
        let lines = [
            ("hanoi(n-1, from, to, via)", format!("hanoi({}, {from}, {to}, {via})", n - 1)),
            ("move(n, from, to)", format!("move({n}, {from}, {to})")),
            ("hanoi(n-1, via, from, to)", format!("hanoi({}, {via}, {from}, {to})", n - 1)),
        ];
        // For one disk, the calls for none do nothing, and only the move is left.
        let reached = if call.parts == 1 { 2 } else { call.part };
        let row = |(number, (code, values)): (usize, (&str, String))| {
            let mark = if number == reached { "-->" } else { "" };
            format!("{mark:>3} {number}  {code:<28}{values}")
        };
        let heading = words::in_the_call(&format!("hanoi(n={n}, from={from}, via={via}, to={to})"));
        [heading].into_iter().chain((1..).zip(lines).map(row)).collect()
    }
}
