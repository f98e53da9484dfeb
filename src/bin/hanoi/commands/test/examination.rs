//! Which runs a program gets: a few sizes, other ways to give them, and one for a size of its own.

use hanoi::puzzle::Disk;

use super::Test;
use super::conclusion::{Examiner, SizedRun, Standing, standing};
use super::program::{Invocation, Program};
use super::run::{Ending, Limits, Ran, excuse, is_stray};
use crate::args::number::MOST_TESTED;
use crate::report::outcome::{Choices, Outcome, Problem};

/// In bytes: a run may print so much for its prompts and menus, and more for each move.
const OUTPUT_FOR_PROMPTS: u64 = 64 << 10;
const MOST_OUTPUT: u64 = 1 << 30;
/// In bytes: several times what 20 disks' moves take in a list, and little for any laptop.
const MOST_MEMORY: u64 = 1 << 30;
/// Up to so many disks, printing each move at once costs no time to speak of.
const MOST_UNBUFFERED: Disk = 10;

/// How the size reaches a program.
#[derive(Clone, Copy)]
struct WayIn<'a> {
    input: &'a str,
    is_an_argument: bool,
}

const USUAL_WAY: WayIn = WayIn { input: "{n}", is_an_argument: false };
const OTHER_WAYS: [WayIn; 3] = [
    WayIn { input: "{n}", is_an_argument: true },
    WayIn { input: "{n} A B C", is_an_argument: false },
    WayIn { input: "{n}\nA\nB\nC", is_an_argument: false },
];
/// The callers take the size as their argument. A file's top level that asks gets no work to do.
const WAY_OF_A_CALL: WayIn = WayIn { input: "0", is_an_argument: true };

pub struct Examination<'a> {
    pub test: &'a Test,
    pub program: &'a Program,
}

impl Examination<'_> {
    pub fn outcome(&self) -> Result<Outcome, Problem> {
        let stated = match (&self.test.call, &self.test.input) {
            (Some(_), _) => Some(WAY_OF_A_CALL),
            (None, input) => input.as_deref().map(|input| WayIn { input, is_an_argument: false }),
        };
        let runs = self.run_the_sizes(stated.unwrap_or(USUAL_WAY))?;
        let mut best = self.conclude(&runs, stated.unwrap_or(USUAL_WAY))?;
        // No other input would have let it finish, and each try would take as long again.
        let is_hopeless = runs.iter().any(|it| is_costly(&it.ran));
        let largest = runs.last().expect("there is at least one size");
        for way in OTHER_WAYS.into_iter().filter(|_| stated.is_none() && !is_hopeless) {
            // What a recursion prints exactly has had the input that it wanted.
            if standing(&best) >= Standing::WrongMainCall {
                break;
            } else if way.is_an_argument && self.program.is_a_command()
                || !self.makes_a_difference(way, largest)?
            {
                continue;
            }
            let other = self.conclude(&self.run_the_sizes(way)?, way)?;
            if standing(&other) > standing(&best) {
                let input = Some(way.input.replace("{n}", "n").replace('\n', ", "))
                    .filter(|_| !way.is_an_argument);
                best = other.with_choices(|it| Choices {
                    input,
                    is_an_argument: way.is_an_argument,
                    ..it
                });
            }
        }
        Ok(best)
    }

    fn makes_a_difference(&self, way: WayIn, before: &SizedRun) -> Result<bool, Problem> {
        let ran = self.program.run(&self.invocation(way, before.disks))?;
        let is_the_same = ran.ending == before.ran.ending
            && ran.start_of_the_output()? == before.ran.start_of_the_output()?;
        Ok(!is_the_same && !is_costly(&ran))
    }

    fn run_the_sizes(&self, way: WayIn) -> Result<Vec<SizedRun>, Problem> {
        let mut runs = Vec::<SizedRun>::new();
        for disks in self.test.sizes.clone() {
            if runs.last().is_some_and(|it| is_costly(&it.ran)) {
                break;
            }
            let ran = self.program.run(&self.invocation(way, disks))?;
            if let Some(problem) = excuse::for_a_run(&ran) {
                return Err(problem);
            }
            runs.push(SizedRun { disks, ran });
        }
        Ok(runs)
    }

    fn conclude(&self, runs: &[SizedRun], way: WayIn) -> Result<Outcome, Problem> {
        let has_stray_codes = runs
            .iter()
            .any(|it| matches!(it.ran.ending, Ending::Exited(status) if is_stray(status)));
        let examiner = Examiner { test: self.test, program: self.program, has_stray_codes };
        let outcome = examiner.conclude(runs)?;
        let passes = outcome.deciding().passes(self.test.plan.demand) == Some(true);
        // A call has been given its size, whatever it does with it.
        if passes || self.test.call.is_some() || !examiner.prints_the_same(runs)? {
            return Ok(outcome);
        }
        Ok(self.for_its_own_size(&examiner, runs, way)?.unwrap_or(outcome))
    }

    /// For a program that prints the same in all its `runs`. One that was stopped in the middle of
    /// its moves is run once more, with room for the most disks.
    fn for_its_own_size(
        &self,
        examiner: &Examiner,
        runs: &[SizedRun],
        way: WayIn,
    ) -> Result<Option<Outcome>, Problem> {
        let SizedRun { disks, ran } = runs.last().expect("there is at least one size");
        if ran.ending == Ending::TooMuchOutput {
            let Some(moves) = examiner.moves_on_the_way(ran)? else { return Ok(None) };
            // If more room has brought no more moves, it was only asking again.
            if examiner.moves_on_the_way(&runs[0].ran)? != Some(moves) {
                let bytes_a_move = ran.limits.output / moves + 1;
                // Twice as much, since the numbers in its lines grow.
                let output = (2 * bytes_a_move * 2u64.pow(MOST_TESTED)).min(MOST_OUTPUT);
                let limits = Limits { output, ..ran.limits };
                let again =
                    Invocation { limits, is_unbuffered: false, ..self.invocation(way, *disks) };
                return Ok(examiner.conclude_for_its_own_size(&self.program.run(&again)?)?);
            }
        }
        Ok(examiner.conclude_for_its_own_size(ran)?)
    }

    fn invocation(&self, way: WayIn, disks: Disk) -> Invocation {
        Invocation {
            disks,
            is_an_argument: way.is_an_argument,
            input: way.input.replace("{n}", &disks.to_string()) + "\n",
            limits: Limits {
                time: self.test.timeout,
                output: self.output_limit(disks),
                memory: MOST_MEMORY,
            },
            is_unbuffered: disks <= MOST_UNBUFFERED,
        }
    }

    /// In bytes: room for a long line and a drawing with each move. A rule can take 3ⁿ of them.
    fn output_limit(&self, disks: Disk) -> u64 {
        let has_a_rule = self.test.terms.puzzle.rule.is_some();
        let moves = if has_a_rule { 3u64 } else { 2 }.saturating_pow(disks);
        let (line, drawing) = (512, 32 * u64::from(disks).pow(2));
        moves.saturating_mul(line + drawing).saturating_add(OUTPUT_FOR_PROMPTS).min(MOST_OUTPUT)
    }
}

fn is_costly(ran: &Ran) -> bool {
    matches!(ran.ending, Ending::OutOfTime | Ending::OutOfMemory)
}
