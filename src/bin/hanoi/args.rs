//! The command line as clap sees it, which is also `--help`.
//!
//! Values stay text here and get their types in [`job`](crate::job): some depend on others, and
//! clap would quote a bad one in full, however long.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::words::Lang;

const EXAMPLES: &str = "\
Examples:
  hanoi 4                        the 15 moves for 4 disks
  hanoi 20 > moves.txt           a million moves, in a file
  hanoi --count 64               how many moves, and how many years
  hanoi 64 --step 2^63           one move from the middle
  hanoi --from 4,1/3,2/ --show   finish a puzzle, with pictures
  hanoi 3 --trace                the recursion, call by call
  python3 mine.py | hanoi check  judge a program's moves
  hanoi play                     play it yourself";

const CHECK_EXIT_CODES: &str = "\
Exit codes:
  0  every list solves the puzzle
  1  a list is unfinished or illegal
  2  a list cannot be read, or holds no moves";

/// The Tower of Hanoi: list, count, explain, check and play, exactly and at any size
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES, disable_help_subcommand = true)]
#[command(override_usage = "hanoi [DISKS] [OPTIONS]\n       hanoi <COMMAND> [OPTIONS]")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Judge lists of moves, however they are written
    #[command(after_help = CHECK_EXIT_CODES)]
    Check(CheckArgs),
    /// Play the puzzle in the terminal, or watch it solved
    Play(PlayArgs),
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// The lists to judge; standard input if there is none, or for -
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How many disks; worked out from each list if missing
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub disks: Option<String>,
    /// Fail a solution that is longer than needed
    #[arg(long)]
    pub optimal: bool,
    /// Give each verdict as a JSON object on a line
    #[arg(long)]
    pub json: bool,
    /// Read only lines of this shape, such as '{disk}: {from}-{to}'
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub format: Option<String>,
    /// The files' encoding, such as gbk, if it is not UTF-8 and they have no BOM
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    /// How many disks (4 by default)
    #[arg(allow_negative_numbers = true)]
    pub disks: Option<String>,
    /// Start with the solver playing
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// How many disks, from 1 to 1000; asked for if missing
    #[arg(allow_negative_numbers = true)]
    pub disks: Option<String>,

    /// Count the moves and their time, for up to 10000000 DISKS or a range such as 5..12
    #[arg(long, help_heading = "Counting")]
    #[arg(conflicts_with_all = ["step", "format", "show", "trace", "depth"])]
    pub count: bool,
    /// Give the count as JSON, one object a line
    #[arg(long, help_heading = "Counting")]
    pub json: bool,

    /// Only these steps: K, K..M, K.. or ..M, written as 1000000, 1_000_000 or 2^63
    #[arg(long, value_name = "STEPS", allow_negative_numbers = true, help_heading = "Listing")]
    pub step: Option<String>,
    /// zh (the default), en (the default with --lang en), arrow, csv, jsonl, or a template with
    /// {step}, {disk}, {from}, {to} and {position}
    #[arg(long, allow_hyphen_values = true, help_heading = "Listing")]
    pub format: Option<String>,
    /// Draw the pegs after each move
    #[arg(long, help_heading = "Listing")]
    pub show: bool,
    /// Show the recursive calls that make the moves
    #[arg(long, help_heading = "Listing")]
    pub trace: bool,
    /// Keep this many levels of calls in the trace
    #[arg(long, value_name = "D", requires = "trace", allow_negative_numbers = true)]
    #[arg(help_heading = "Listing")]
    pub depth: Option<String>,

    /// Write to FILE
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// Write even what cannot fit on the disk, or would flood the terminal
    #[arg(long, help_heading = "Output")]
    pub force: bool,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// The start: a peg (the first by default), or a position such as 4,1/3,2/ that lists each
    /// peg from bottom to top
    #[arg(long, value_name = "PEG|POSITION")]
    pub from: Option<String>,
    /// The goal: a peg (the last by default) or a position
    #[arg(long, value_name = "PEG|POSITION")]
    pub to: Option<String>,
    /// The pegs' names, each of 1 to 16 letters or digits
    #[arg(long, value_name = "A,B,C")]
    pub names: Option<String>,
    /// The language of prompts and reports (the system's by default)
    #[arg(long, ignore_case = true)]
    pub lang: Option<Lang>,
}

impl PuzzleArgs {
    /// These options may stand on either side of a command.
    pub fn or(self, earlier: PuzzleArgs) -> PuzzleArgs {
        PuzzleArgs {
            from: self.from.or(earlier.from),
            to: self.to.or(earlier.to),
            names: self.names.or(earlier.names),
            lang: self.lang.or(earlier.lang),
        }
    }
}
