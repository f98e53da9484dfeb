//! The runs for a few sizes, and the ways in which a size can reach a program.

use std::ops::RangeInclusive;

use hanoi::check::Argument;
use hanoi::puzzle::{Disk, Peg};

use super::Examiner;
use super::judge::{Standing, standing};
use crate::cause::{Limit, Problem};
use crate::report::outcome::{Outcome, SizeChoice, WayIn};
use crate::tester::build::Invocation;
use crate::tester::diagnose::{excuse, exit};
use crate::tester::run::{Ending, Limits, Ran};

/// In bytes: a run may print so much for its prompts and menus, and more for each move.
const OUTPUT_FOR_PROMPTS: u64 = 64 << 10;
pub const MOST_OUTPUT: u64 = 1 << 30;
/// In bytes: several times what 20 disks' moves take in a list, and little for any laptop.
const MOST_MEMORY: u64 = 1 << 30;
/// In bytes: room for its data, and for a log of 20 disks' moves.
const MOST_IN_FILES: u64 = 128 << 20;
/// Up to so many disks, printing each move at once costs no time to speak of.
const MOST_UNBUFFERED: Disk = 10;
/// A program may refuse fewer disks than these, as in "at least 3 disks".
const LARGEST_MINIMUM: Disk = 3;

pub struct SizedRun {
    pub disks: Disk,
    pub ran: Ran,
    /// Whether any run of the program has ended with a stray exit code.
    pub has_stray_codes: bool,
}

impl Examiner<'_> {
    pub(super) fn outcome(&self) -> Result<Outcome, Problem> {
        let stated = match (&self.requirements.call, &self.requirements.input) {
            // The callers take the size as their argument. A top level that asks gets no work to do.
            (Some(_), _) => Some(WayIn { input: "0".into(), is_an_argument: true }),
            (None, input) => input.as_deref().map(WayIn::reading),
        };
        let outcome = match stated {
            Some(way) => self.conclude(&self.run_the_sizes(&way)?, &way)?,
            None => self.by_the_best_way()?,
        };
        Ok(self.with_its_counts(outcome))
    }

    fn by_the_best_way(&self) -> Result<Outcome, Problem> {
        let usual = WayIn::reading("{n}");
        let runs = self.run_the_sizes(&usual)?;
        let mut best = self.conclude(&runs, &usual)?;
        let largest = runs.last().expect("there is at least one size");
        // No other input would have let it finish, and each try would take as long again.
        if is_costly(&largest.ran) {
            return Ok(best);
        }
        let with_pegs = ["{n} A B C", "{n}\nA\nB\nC"].into_iter().filter(|_| largest.ran.has_read);
        let as_an_argument =
            (!self.program.is_a_command()).then_some(WayIn { is_an_argument: true, ..usual });
        for way in with_pegs.map(WayIn::reading).chain(as_an_argument) {
            if has_had_its_input(&best) {
                break;
            } else if self.makes_a_difference(&way, largest)? {
                best = self.better_of(best, way)?;
            }
        }
        // The pegs were ours, so we may have given them in another order than the program reads.
        match with_the_pegs_reordered(&best) {
            Some(way) => self.better_of(best, way),
            None => Ok(best),
        }
    }

    fn better_of(&self, so_far: Outcome, way: WayIn) -> Result<Outcome, Problem> {
        let runs = self.run_the_sizes(&way)?;
        let mut other = self.conclude(&runs, &way)?;
        // A program that reads its input and prints at random has not shown that it takes an argument.
        let may_be_chance =
            way.is_an_argument && runs[0].ran.has_read && !has_had_its_input(&other);
        other.findings_mut().way_in = Some(way);
        let rank = |it: &Outcome| (standing(it), has_had_its_input(it));
        Ok(if rank(&other) > rank(&so_far) && !may_be_chance { other } else { so_far })
    }

    fn makes_a_difference(&self, way: &WayIn, before: &SizedRun) -> Result<bool, Problem> {
        let ran = self.program.run(&self.invocation(way, before.disks))?;
        let is_the_same = ran.ending == before.ran.ending
            && ran.start_of_the_output()? == before.ran.start_of_the_output()?;
        Ok(!is_the_same && !is_costly(&ran))
    }

    fn run_the_sizes(&self, way: &WayIn) -> Result<Vec<SizedRun>, Problem> {
        self.run_each(self.requirements.sizes.clone(), way)
    }

    /// It stops early where further runs would only take time.
    pub(super) fn run_each(
        &self,
        sizes: RangeInclusive<Disk>,
        way: &WayIn,
    ) -> Result<Vec<SizedRun>, Problem> {
        let mut runs = Vec::new();
        for disks in sizes.clone() {
            let ran = self.program.run(&self.invocation(way, disks))?;
            if let Some(problem) = excuse::for_a_run(&ran) {
                return Err(problem);
            }
            let is_enough = is_costly(&ran)
                || runs.is_empty() && self.has_a_taller_tower(&ran, *sizes.end())?;
            runs.push(SizedRun { disks, ran, has_stray_codes: false });
            if is_enough {
                break;
            }
        }
        let has_stray_codes = runs
            .iter()
            .any(|it| matches!(it.ran.ending, Ending::Exited(status) if exit::is_stray(status)));
        runs.iter_mut().for_each(|it| it.has_stray_codes = has_stray_codes);
        Ok(runs)
    }

    fn conclude(&self, runs: &[SizedRun], way: &WayIn) -> Result<Outcome, Problem> {
        let outcome = self.judge_the_sizes(runs)?;
        // A call has been given its size, whatever it does with it.
        let is_whole = runs.len() == self.requirements.sizes.clone().count();
        let passes = is_whole && outcome.passes(self.requirements.demand) == Some(true);
        if passes || self.requirements.call.is_some() {
            return Ok(outcome);
        }
        let otherwise = match self.has_its_own_size(runs)? {
            true => self.for_its_own_size(runs, way)?,
            false => self
                .without_the_declined_sizes(runs, way, &outcome)?
                .filter(|it| standing(it) > standing(&outcome)),
        };
        Ok(otherwise.unwrap_or(outcome))
    }

    /// Without the sizes that it declines, by ending or by asking again.
    fn without_the_declined_sizes(
        &self,
        runs: &[SizedRun],
        way: &WayIn,
        judged: &Outcome,
    ) -> Result<Option<Outcome>, Problem> {
        if self.requirements.states_the_sizes {
            return Ok(None);
        }
        let mut declined = 0;
        for run in runs.iter().take_while(|it| it.disks < LARGEST_MINIMUM) {
            if !self.declines(run, judged)? {
                break;
            }
            declined += 1;
        }
        let later_runs;
        let taken = match &runs[declined..] {
            _ if declined == 0 => return Ok(None),
            [] if self.asks_again_silently(&runs[declined - 1], way)? => {
                later_runs =
                    self.run_each(LARGEST_MINIMUM..=*self.requirements.sizes.end(), way)?;
                &later_runs[..]
            }
            [] => return Ok(None),
            taken => taken,
        };
        let mut outcome = self.judge_the_sizes(taken)?;
        outcome.findings_mut().size = SizeChoice::AtLeast(taken[0].disks);
        Ok(Some(outcome))
    }

    /// Whether a run that used up its time would have ended, given a larger number as well.
    fn asks_again_silently(&self, run: &SizedRun, way: &WayIn) -> Result<bool, Problem> {
        if !run.ran.has_read {
            return Ok(false);
        }
        let mut twice = self.invocation(way, LARGEST_MINIMUM);
        twice.input.insert_str(0, &format!("{}\n", run.disks));
        Ok(self.program.run(&twice)?.stopped_at().is_none())
    }

    pub(super) fn invocation(&self, way: &WayIn, disks: Disk) -> Invocation {
        let Examiner { requirements, .. } = self;
        // A program with a size of its own needs the room for that.
        let most_disks = self.testable_fixed_size().map_or(disks, |own| own.max(disks));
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

/// A recursion that prints exactly these moves shows that. But names in no order may be whatever was
/// in memory, where a program has found no pegs to read.
fn has_had_its_input(outcome: &Outcome) -> bool {
    let has_ordered_names = outcome.most_telling().is_some_and(|it| it.inferred_goal().is_none());
    match standing(outcome) {
        Standing::Solved => true,
        Standing::WrongMainCall | Standing::WrongRecursion => has_ordered_names,
        Standing::NoList | Standing::WrongMoves => false,
    }
}

/// For a program that was given its pegs, and then seems to have them in the wrong order.
fn with_the_pegs_reordered(outcome: &Outcome) -> Option<WayIn> {
    let way = outcome.findings.as_ref()?.way_in.as_ref().filter(|it| !it.is_an_argument)?;
    let report = outcome.most_telling().filter(|_| standing(outcome) == Standing::WrongMainCall)?;
    let (start, goal) = (report.start.tower_peg()?, report.goal.tower_peg()?);
    let spare = Peg::all().find(|it| ![start, goal].contains(it))?;
    let by_role = [(Argument::Start, start), (Argument::Spare, spare), (Argument::Goal, goal)];
    let main_call = report.diagnosis.as_ref()?.recursion?.main_call;
    // Each peg that we gave has reached some parameter, which should get its own peg instead.
    let replacement = |given: char| {
        let (role, _) = by_role.iter().find(|(_, peg)| peg.to_string().starts_with(given))?;
        let parameter = main_call.iter().position(|it| it == role)?;
        by_role[parameter].1.to_string().pop()
    };
    Some(WayIn::reading(&String::from_iter(
        way.input.chars().map(|it| replacement(it).unwrap_or(it)),
    )))
}

fn is_costly(ran: &Ran) -> bool {
    matches!(ran.stopped_at(), Some(Limit::Time(_) | Limit::Memory(_) | Limit::Files(_)))
}
