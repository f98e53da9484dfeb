//! Why a list or a program has no moves to judge, or why its moves are beside the point.

mod details;
mod table;

use std::io::{self, ErrorKind};

use hanoi::check::Unreadable;

pub use self::details::{Limit, OwnSize, Slip};
pub use self::table::Cause;
use crate::grade::Grade;

/// A cause, with the evidence for it.
pub struct Problem {
    pub cause: Cause,
    /// The telling lines of a tool's own messages.
    pub said: Vec<String>,
    pub slip: Option<Slip>,
    /// The name and the version of the tool that found the error, which may be too old for the source.
    pub tool: Option<Box<str>>,
}

/// Whether a cause is the author's fault.
enum Ruling {
    Fails(Grade),
    /// With the code that tells other programs why.
    NoVerdict(&'static str),
}

impl Cause {
    pub fn grade(&self) -> Grade {
        if let Ruling::Fails(grade) = self.ruling() { grade } else { Grade::Unreadable }
    }

    /// For other programs: why there is no verdict.
    pub fn reason(&self) -> Option<&'static str> {
        if let Ruling::NoVerdict(code) = self.ruling() { Some(code) } else { None }
    }

    /// With what a tool has `said` of it.
    pub fn quoting(self, said: impl IntoIterator<Item = impl Into<String>>) -> Problem {
        Problem { said: said.into_iter().map(Into::into).collect(), ..self.into() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem { cause, said: Vec::new(), slip: None, tool: None }
    }
}

impl From<Unreadable> for Problem {
    fn from(why: Unreadable) -> Problem {
        Cause::List(why).into()
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull.into(),
            _ => Unreadable::Io(error).into(),
        }
    }
}
