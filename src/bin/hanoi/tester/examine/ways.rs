//! The ways in which a size can reach a program. Each that is tried goes through all three steps.

use super::Examiner;
use super::kind::kind;
use super::observe::Run;
use super::standing::{Standing, standing};
use crate::cause::Problem;
use crate::report::outcome::{Outcome, WayIn};
use crate::tester::diagnose::slip;

/// A program may read its pegs in any order, and the goal before the spare peg is the likeliest.
const OTHER_ORDERS: [&str; 5] = ["A C B", "B A C", "C A B", "B C A", "C B A"];

impl Examiner<'_> {
    pub(super) fn outcome(&self) -> Result<Outcome, Problem> {
        let mut outcome = self.with_its_counts(match self.requirements.stated_way() {
            Some(way) => self.conclude(&self.observe_the_sizes(&way)?)?,
            None => self.by_the_best_way()?,
        });
        let unless_it_passes =
            self.submission.filter(|_| outcome.passes(self.requirements.demand) != Some(true));
        outcome.findings.warning =
            unless_it_passes.and_then(|it| slip::among(&self.program.warnings, it));
        Ok(outcome)
    }

    fn by_the_best_way(&self) -> Result<Outcome, Problem> {
        let usual = WayIn::reading("{n}");
        let runs = self.observe_the_sizes(&usual)?;
        let mut best = self.conclude(&runs)?;
        let largest = runs.last().expect("there is at least one size");
        // No other input would have let it finish, and each try would take as long again.
        if largest.seen.is_costly() {
            return Ok(best);
        }
        let with_pegs = ["{n} A B C", "{n}\nA\nB\nC"].into_iter().filter(|_| largest.seen.has_read);
        let as_an_argument =
            (!self.program.is_a_command()).then_some(WayIn { is_an_argument: true, ..usual });
        for way in with_pegs.map(WayIn::reading).chain(as_an_argument) {
            // Pegs that it could not read are whatever was in memory, and may look right by chance.
            let may_want_pegs = !way.is_an_argument && best.findings.way_in.is_none();
            if standing(&best) == Standing::Solved || has_had_its_input(&best) && !may_want_pegs {
                break;
            } else if self.makes_a_difference(&way, largest)? {
                best = self.better_of(best, way)?;
            }
        }
        // The pegs were ours, so we may have given them in another order than the program reads.
        for order in OTHER_ORDERS {
            let with_pegs = best.findings.way_in.as_ref().filter(|it| !it.is_an_argument);
            if let Some(way) = with_pegs.filter(|_| standing(&best) == Standing::WrongMainCall) {
                let gap = if way.input.contains('\n') { "\n" } else { " " };
                best = self
                    .better_of(best, WayIn::reading(&format!("{{n}} {order}").replace(' ', gap)))?;
            }
        }
        Ok(best)
    }

    fn better_of(&self, so_far: Outcome, way: WayIn) -> Result<Outcome, Problem> {
        let runs = self.observe_the_sizes(&way)?;
        let mut other = self.conclude(&runs)?;
        // A program that reads its input and prints at random has not shown that it takes an argument.
        let may_be_chance =
            way.is_an_argument && runs[0].seen.has_read && !has_had_its_input(&other);
        let is_the_first_with_pegs = !way.is_an_argument && so_far.findings.way_in.is_none();
        other.findings.way_in = Some(way);
        let rank = |it: &Outcome| (standing(it), has_had_its_input(it));
        let is_better =
            rank(&other) > rank(&so_far) || is_the_first_with_pegs && has_had_its_input(&other);
        Ok(if is_better && !may_be_chance { other } else { so_far })
    }

    fn makes_a_difference(&self, way: &WayIn, before: &Run) -> Result<bool, Problem> {
        let Run { seen, ran, .. } = self.observe(&self.invocation(way, before.seen.disks))?;
        let is_the_same = ran.ending == before.ran.ending && seen.start == before.seen.start;
        Ok(!is_the_same && !seen.is_costly())
    }

    fn conclude(&self, runs: &[Run]) -> Result<Outcome, Problem> {
        let seen = Vec::from_iter(runs.iter().map(|it| &it.seen));
        Ok(self.judge_as(kind(&seen, &self.facts()), runs)?)
    }
}

/// Whether the program has got the input that it wanted. Moves that some recursion prints exactly show
/// that, unless the pegs' names have no order and so may be whatever was in memory.
fn has_had_its_input(outcome: &Outcome) -> bool {
    let has_ordered_names = outcome.most_telling().is_some_and(|it| it.inferred_goal().is_none());
    match standing(outcome) {
        Standing::Solved => true,
        Standing::WrongMainCall | Standing::WrongRecursion => has_ordered_names,
        Standing::NoList | Standing::WrongMoves => false,
    }
}
