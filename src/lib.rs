//! The Tower of Hanoi, with exact counts. This is the library behind the `hanoi` command.
//!
//! List moves. They are made only as they are asked for:
//!
//! ```
//! use hanoi::puzzle::{Peg, Position};
//! use hanoi::solve::Solution;
//!
//! let solution = Solution::between(&Position::tower(64, Peg::A)?, &Position::tower(64, Peg::C)?)?;
//! let first: Vec<String> = solution.moves().take(2).map(|it| it.to_string()).collect();
//! assert_eq!(first, ["disk 1 from A to B", "disk 2 from A to C"]);
//! # Ok::<(), hanoi::puzzle::PositionError>(())
//! ```
//!
//! Count them:
//!
//! ```
//! assert_eq!(hanoi::solve::tower_moves(64).to_string(), "18446744073709551615");
//! ```
//!
//! Grade a text, however its moves are written:
//!
//! ```
//! use hanoi::check::{Checker, RecursionPart};
//! use hanoi::puzzle::Peg;
//!
//! let text = "My moves:\nA->C\nA->B\nC->A\nA->C\nB->C\nB->A\nC->B\n";
//! let report = Checker::tower(Peg::A, Peg::C).check(text.as_bytes())?;
//! assert_eq!(report.verdict.to_string(), "illegal");
//! assert_eq!((report.first_wrong_step(), report.first_wrong_line()), (Some(3), Some(4)));
//! assert_eq!(report.mistakes(), [RecursionPart::SecondCall]);
//! # Ok::<(), hanoi::check::Unreadable>(())
//! ```
//!
//! The default feature `cli` is only the command. With `default-features = false`, its crates are
//! left out and the library is the same.
//!
//! # A solution is a few legs
//!
//! At the heart of it is the textbook recursion, [`hanoi`]. A [`Solution`](solve::Solution) between
//! any two positions is a short list of legs, each one move or one recursive call. A leg knows its
//! length and its parts, so counting adds up lengths, seeking passes over whole calls, and a trace
//! reports the calls on the way. The fast writer stops descending at a small call, and reuses its
//! lines, which the checker also compares a long list with. Another [`Board`](puzzle::Board), with more pegs or a rule, changes only what a call's
//! parts are.
//!
//! # The map
//!
//! Each module uses only those above it.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`text`] | full-width input, and safe quoting |
//! | [`puzzle`] | boards, pegs, moves, positions, and [the one rule](puzzle::Position::play) |
//! | `recursion` | [`hanoi`], and nothing else |
//! | [`solve`] | shortest solutions, and their lengths |
//! | [`write`](mod@write) | templates, listings, pictures, SVG sheets and traces |
//! | [`check`] | reading and judging lists of moves, and naming a recursion's mistake |
//! | [`game`] | a position with its history |
//!
//! The library takes readers and writers and returns typed errors. Arguments, wording in both
//! languages, output guards and the game's screen belong to the command, in `src/bin/hanoi`.
//!
//! The steps for upgrading from an earlier version are in `src/docs/upgrading.md`.

#![warn(missing_docs)]

pub mod check;
pub mod game;
pub mod puzzle;
mod recursion;
pub mod solve;
pub mod text;
pub mod write;

pub use recursion::hanoi;
