//! The verdicts that a report can give.

use hanoi::check::Verdict;

/// What a report calls a list or a program, in the order of the totals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
    Miscounted,
    IgnoresInput,
    Endless,
    Crashed,
    NotBuilt,
    /// No verdict: nothing shows that its author is at fault.
    Unreadable,
}

impl Grade {
    /// As JSON and CSV have it.
    pub fn code(self) -> &'static str {
        match self {
            Grade::Optimal => "optimal",
            Grade::Solved => "solved",
            Grade::Unfinished => "unfinished",
            Grade::Illegal => "illegal",
            Grade::Miscounted => "miscounted",
            Grade::IgnoresInput => "ignores_input",
            Grade::Endless => "endless",
            Grade::Crashed => "crashed",
            Grade::NotBuilt => "not_built",
            Grade::Unreadable => "unreadable",
        }
    }

    pub fn of(verdict: &Verdict) -> Grade {
        match verdict {
            Verdict::Optimal => Grade::Optimal,
            Verdict::Solved => Grade::Solved,
            Verdict::Unfinished => Grade::Unfinished,
            Verdict::Illegal(_) => Grade::Illegal,
        }
    }
}
