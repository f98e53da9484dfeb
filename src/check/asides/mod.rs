//! What a program says of itself before and after its moves: its total, and its goal.

mod goal;
mod total;

pub use goal::stated_goal;
pub use total::note_odd_totals;
