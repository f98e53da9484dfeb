//! The Tower of Hanoi, exact at any size. This is the library behind the `hanoi` command.
//!
//! At its heart is the textbook recursion, [`hanoi`]:
//!
//! ```
//! use hanoi::puzzle::Peg;
//!
//! let mut disks = Vec::new();
//! hanoi::hanoi(3, Peg::A, Peg::B, Peg::C, &mut |made| {
//!     disks.push(made.disk);
//!     Ok::<(), ()>(())
//! })?;
//! assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
//! # Ok::<(), ()>(())
//! ```
//!
//! # A solution is a few legs
//!
//! A [`Solution`](solve::Solution) between any two positions is a short list of legs, each one move
//! or one recursive call. A leg knows its length and its parts, so counting adds up lengths,
//! seeking passes over whole calls, and a trace reports the calls on the way. The fast writer stops
//! descending at a small call, and reuses its lines. Another [`Board`](puzzle::Board), with more
//! pegs or a rule, changes only what a call's parts are.
//!
//! ```
//! use hanoi::puzzle::Names;
//! use hanoi::solve::Solution;
//! use hanoi::write::Listing;
//!
//! let solution = Solution::between(&"64..1//".parse()?, &"//64..1".parse()?)?;
//! assert_eq!(solution.length(), u64::MAX.into());
//!
//! let (template, names, mut text) = ("en".parse()?, Names::default(), Vec::new());
//! let middle = 1u64 << 63;
//! let listing = Listing::new(&solution, &template, &names).steps(middle.into()..=middle.into())?;
//! listing.write(&mut text)?;
//! assert_eq!(text, b"Step 9223372036854775808: move disk 64 from A to C\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The map
//!
//! Each module uses only those above it.
//!
//! | Module | What it holds |
//! |---|---|
//! | [`text`] | full-width input, and safe quoting |
//! | [`puzzle`] | boards, pegs, moves, positions, and [the one rule](puzzle::Position::play) |
//! | [`solve`] | the recursion, and shortest solutions |
//! | [`write`](mod@write) | templates, listings, pictures, SVG sheets and traces |
//! | [`check`] | reading and judging lists of moves |
//! | [`game`] | a position with its history |
//!
//! The library takes readers and writers and returns typed errors. Arguments, wording in both
//! languages, output guards and the game's screen belong to the command, in `src/bin/hanoi`.

#![warn(missing_docs)]

pub mod check;
pub mod game;
pub mod puzzle;
pub mod solve;
pub mod text;
pub mod write;

pub use solve::hanoi;
