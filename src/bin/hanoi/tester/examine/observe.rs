//! The first step: running the sizes, and reading each run once into a plain value.

use std::io::{self, Read};
use std::time::Duration;

use hanoi::check::Report;
use hanoi::puzzle::{Board, Disk, Position};
use hanoi::solve::Solution;

use super::Examiner;
use crate::args::number::MOST_TESTED;
use crate::cause::{Limit, Problem};
use crate::decode;
use crate::report::outcome::WayIn;
use crate::tester::build::Invocation;
use crate::tester::diagnose::excuse;
use crate::tester::diagnose::exit::{self, Exit};
use crate::tester::run::{Ending, Limits, Ran};

/// In bytes: a run may print so much for its prompts and menus, and more for each move.
const OUTPUT_FOR_PROMPTS: u64 = 64 << 10;
const MOST_OUTPUT: u64 = 1 << 30;
/// In bytes: several times what 20 disks' moves take in a list, and little for any laptop.
const MOST_MEMORY: u64 = 1 << 30;
/// In bytes: room for its data, and for a log of 20 disks' moves.
const MOST_IN_FILES: u64 = 128 << 20;
/// Up to so many disks, printing each move at once costs no time to speak of.
const MOST_UNBUFFERED: Disk = 10;
/// In bytes: a prompt that comes again and again is among so many.
const LONGEST_PROMPT: usize = 200;
/// A loop that only prints meets the limit on its output again, given so many times as long.
const TIMES_AS_LONG: u32 = 4;
/// A very short run says little about how long the next will take on a busy machine.
const LEAST_TIME: Duration = Duration::from_secs(1);
/// A program may refuse fewer disks than these, as in "at least 3 disks".
pub const LARGEST_MINIMUM: Disk = 3;

/// A run with what was seen of it. Only the judging goes back to its text.
pub struct Run {
    pub seen: Seen,
    pub ran: Ran,
    /// Whether it goes on printing after its moves, and not because it asks for more input.
    pub never_stops: bool,
}

#[derive(Clone)]
pub struct Seen {
    /// The size that it was given.
    pub disks: Disk,
    pub end: End,
    /// Whether it read any of its input.
    pub has_read: bool,
    /// The start of its output, which shows whether two runs printed the same.
    pub start: Vec<u8>,
    pub moves: Option<Moves>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Finished,
    /// It printed something like `error: at least 3 disks`, and gave an exit code.
    Complained,
    RanOutOfInput,
    Crashed,
    Stopped(Limit),
}

/// What a run's moves come to for as many disks as they show, whatever size it was given.
#[derive(Clone)]
pub struct Moves {
    pub disks: Disk,
    /// How many there are, if all of them were read.
    pub length: Option<u64>,
    pub position: Position,
    pub has_a_fault: bool,
    /// Whether there are some, all legal and none wasted, whatever their goal.
    pub are_on_their_way: bool,
}

impl Moves {
    fn of(report: Report) -> Moves {
        // On other boards that would take a search.
        let can_be_measured = report.start.board() == Board::default();
        let is_shorter = |way: Solution| way.length() < report.moves.into();
        let has_wasted_one = can_be_measured
            && Solution::between(&report.start, &report.position).is_ok_and(is_shorter);
        let has_a_fault = report.fault().is_some();
        let are_on_their_way = report.moves > 0 && !has_a_fault && !has_wasted_one;
        Moves {
            disks: report.disks,
            length: report.length,
            position: report.position,
            has_a_fault,
            are_on_their_way,
        }
    }

    pub fn make_a_tower(&self) -> bool {
        self.position.tower_peg().is_some()
    }
}

impl Seen {
    pub fn has_overflowed(&self) -> bool {
        matches!(self.end, End::Stopped(Limit::Output(_)))
    }

    /// Whether another such run would take long, or strain the machine.
    pub fn is_costly(&self) -> bool {
        matches!(self.end, End::Stopped(Limit::Time(_) | Limit::Memory(_) | Limit::Files(_)))
    }

    /// Whether it is well into the moves for more disks `than` these. One that has finished its moves
    /// and then had to be stopped is only asking again.
    pub fn has_a_taller_tower(&self, than: Disk) -> bool {
        let is_asking_again = |it: &Moves| self.has_overflowed() && it.make_a_tower();
        self.moves
            .as_ref()
            .is_some_and(|it| it.disks > than && it.are_on_their_way && !is_asking_again(it))
    }

    fn length(&self) -> Option<u64> {
        self.moves.as_ref()?.length
    }
}

impl Examiner<'_> {
    /// It stops early where further runs would only take time.
    pub(super) fn observe_the_sizes(&self, way: &WayIn) -> Result<Vec<Run>, Problem> {
        let sizes = &self.requirements.sizes;
        let may_have_its_own_size = self.requirements.call.is_none();
        let mut runs = Vec::new();
        let mut next = *sizes.start();
        while sizes.contains(&next) {
            let mut run = self.observe(&self.invocation(way, next))?;
            // What it does after its moves is the same at every size.
            run.never_stops = runs.is_empty() && self.never_stops(&run, way)?;
            if let Some(problem) = excuse::for_a_run(&run.ran) {
                return Err(problem);
            }
            let is_taller = may_have_its_own_size
                && runs.is_empty()
                && run.seen.has_a_taller_tower(*sizes.end());
            next = match run.seen.is_costly() {
                true if self.asks_again_silently(&run.seen, way)? => LARGEST_MINIMUM,
                false if !is_taller && !run.never_stops => next + 1,
                _ => Disk::MAX,
            };
            runs.push(run);
        }
        if may_have_its_own_size {
            self.give_more_room(&mut runs, way)?;
        }
        // A program whose other runs end with stray codes may end with that of `abort` by chance.
        let is_stray = |it: &Run| matches!(it.ran.ending, Ending::Exited(it) if exit::is_stray(it));
        if runs.iter().any(is_stray) {
            runs.iter_mut().for_each(|it| it.seen.end = end_of(&it.ran, true));
        }
        Ok(runs)
    }

    pub(super) fn observe(&self, invocation: &Invocation) -> Result<Run, Problem> {
        let ran = self.program.run(invocation)?;
        let seen = Seen {
            disks: invocation.disks,
            end: end_of(&ran, false),
            has_read: ran.has_read,
            start: ran.start_of_the_output()?,
            moves: self.requirements.checker.check(self.text(&ran)?).ok().map(Moves::of),
        };
        Ok(Run { seen, ran, never_stops: false })
    }

    pub(super) fn text<'a>(&self, ran: &'a Ran) -> io::Result<impl Read + use<'a>> {
        decode::text(ran.printed()?, self.requirements.encoding)
    }

    /// Whether a run that used up its time on a small size would have ended, given a larger one next.
    fn asks_again_silently(&self, seen: &Seen, way: &WayIn) -> Result<bool, Problem> {
        let may_decline = !self.requirements.states_the_sizes && self.requirements.call.is_none();
        let has_waited = matches!(seen.end, End::Stopped(Limit::Time(_)))
            && seen.has_read
            && seen.moves.is_none();
        if !(may_decline && has_waited && seen.disks < LARGEST_MINIMUM) {
            return Ok(false);
        }
        let mut twice = self.invocation(way, LARGEST_MINIMUM);
        twice.input.insert_str(0, &format!("{}\n", seen.disks));
        Ok(self.program.run(&twice)?.stopped_at().is_none())
    }

    /// One that asks again and again at the end of its input waits instead, if that input stays open.
    fn never_stops(&self, Run { seen, ran, .. }: &Run, way: &WayIn) -> Result<bool, Problem> {
        let last_words = &seen.start[seen.start.len().saturating_sub(LONGEST_PROMPT)..];
        let shows_a_prompt = seen.has_read && last_words.iter().any(|it| b":?".contains(it));
        if shows_a_prompt
            || !(seen.has_overflowed() && seen.moves.as_ref().is_some_and(Moves::make_a_tower))
        {
            return Ok(false);
        }
        let mut again = self.invocation(way, seen.disks);
        again.keeps_its_input_open = true;
        again.limits.time = LEAST_TIME + TIMES_AS_LONG * ran.time;
        Ok(matches!(self.program.run(&again)?.stopped_at(), Some(Limit::Output(_))))
    }

    /// Repeats the last run with room for the most disks, if it was stopped in the middle of moves
    /// that do not depend on its input.
    fn give_more_room(&self, runs: &mut [Run], way: &WayIn) -> Result<(), Problem> {
        let (first, Run { seen, ran, .. }) = (&runs[0].seen, &runs[runs.len() - 1]);
        let Some(moves) = seen.length().filter(|&moves| moves > 0 && seen.has_overflowed()) else {
            return Ok(());
        };
        let is_cut_off = match runs.len() {
            1 => seen.has_a_taller_tower(seen.disks),
            // If the larger sizes' room has brought no more moves, it was only asking again.
            _ => first.start == seen.start && first.length() != Some(moves),
        };
        if is_cut_off {
            let bytes_a_move = ran.limits.output / moves + 1;
            // Twice as much, since the numbers in its lines grow.
            let output = (2 * bytes_a_move * 2u64.pow(MOST_TESTED)).min(MOST_OUTPUT);
            let limits = Limits { output, ..ran.limits };
            let again =
                Invocation { limits, is_unbuffered: false, ..self.invocation(way, seen.disks) };
            runs[runs.len() - 1] = self.observe(&again)?;
        }
        Ok(())
    }

    pub(super) fn invocation(&self, way: &WayIn, disks: Disk) -> Invocation {
        let Examiner { requirements, .. } = self;
        // A program with a size of its own needs the room for that.
        let own = self.written_size().filter(|&it| it <= MOST_TESTED);
        let most_disks = own.map_or(disks, |own| own.max(disks));
        let output = self.output_limit(most_disks);
        Invocation {
            disks,
            is_an_argument: way.is_an_argument,
            input: way.input.replace("{n}", &disks.to_string()) + "\n",
            limits: Limits {
                time: requirements.timeout,
                output,
                memory: MOST_MEMORY,
                files: MOST_IN_FILES,
            },
            keeps_its_input_open: false,
            is_unbuffered: most_disks <= MOST_UNBUFFERED,
        }
    }

    /// In bytes: room for a long line and a drawing with each move. A rule can take 3ⁿ of them.
    fn output_limit(&self, disks: Disk) -> u64 {
        let has_a_rule = self.requirements.terms.puzzle.rule.is_some();
        let moves = if has_a_rule { 3u64 } else { 2 }.saturating_pow(disks);
        let (line, drawing) = (512, 32 * u64::from(disks).pow(2));
        moves.saturating_mul(line + drawing).saturating_add(OUTPUT_FOR_PROMPTS).min(MOST_OUTPUT)
    }
}

fn end_of(ran: &Ran, has_stray_codes: bool) -> End {
    let exit = match ran.ending {
        Ending::Exited(status) => Exit { status, errors: &ran.errors },
        Ending::Stopped(limit) => return End::Stopped(limit),
    };
    if exit.ran_out_of_input() {
        End::RanOutOfInput
    } else if !exit.is_a_crash(has_stray_codes) {
        End::Finished
    } else if exit.may_be_a_refusal() {
        End::Complained
    } else {
        End::Crashed
    }
}
