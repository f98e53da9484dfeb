//! Why a list or a program has no moves to judge, or why its moves are beside the point. A cause says
//! whose fault that is, and `report` puts it into words.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use hanoi::check::{RecursionPart, Unreadable, Verdict};
use hanoi::puzzle::Disk;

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

/// A cause, with the evidence for it.
pub struct Problem {
    pub cause: Cause,
    /// The telling lines of a tool's own messages.
    pub said: Vec<String>,
    pub slip: Option<Slip>,
    /// A value for `--call` with which the file gives its moves.
    pub working_call: Option<String>,
}

pub enum Cause {
    List(Unreadable),
    /// A batch has this wrong with the record on this line.
    BadRecord(u64, anyhow::Error),
    /// The record on this line has no number of disks.
    NoSize(u64),
    BlankLine(u64),
    NoRecords,

    /// The file is neither a source nor an executable.
    NoProgram,
    NoSources,
    /// A folder has more than so many.
    TooManySources(usize),
    SeveralEntries(Vec<PathBuf>),
    NoMain,
    CallNeedsASource,
    UnfitCall,
    /// The program passes as a whole, so the call's failure is not held against it.
    CallFailsAlone,

    DiskFull,
    /// None of these is installed.
    MissingTool(Vec<String>),
    MissingCompiler(Vec<String>),
    CannotStart(String, io::Error),
    BuildTookTooLong,
    MissingLibrary(String),
    /// `java` is older than `javac`.
    OlderJava,
    /// The source needs a later version of its language.
    NewerSource,
    Python2,
    NeedsAScreen,
    OtherCompiler,

    /// With the line of the first error, if that is in the source that starts the program.
    NotBuilt(Option<usize>),
    Crashed(Crash),
    Stopped(Limit),
    /// Its moves were right, and it was still printing after this time.
    TooSlow(Duration),
    /// Its moves were right, and then it did nothing more.
    StoodStill,
    WantsInput,
    PrintsNothing,
    CallGivesNothing,
    /// It has no moves, and this was the last of its lines.
    PrintsNoMoves(String),

    /// It starts on more disks than these, which is all that a test can wait for.
    TooManyDisks(Disk),
    /// It always moves so few that a wrong recursion might print the same.
    TooFewDisks(Disk),
    IgnoresInput(OwnSize),
    WrongTotal {
        written: u64,
        moves: u64,
    },
    WrongStep {
        line: u64,
        written: u64,
        due: u64,
    },
}

/// What a program does in place of solving the size that it is given.
pub struct OwnSize {
    /// `None` if it had to be stopped before that showed.
    pub disks: Option<Disk>,
    /// Whether it reads a number all the same.
    pub asks: bool,
    /// Whether its moves solve that size, if that is known.
    pub is_right: Option<bool>,
    pub mistakes: Vec<RecursionPart>,
}

pub enum Crash {
    StackOverflow,
    OutOfMemory,
    BadAccess,
    /// A bad access in a program whose `scanf` or `printf` lacks an address.
    FormatWithoutAddress,
    /// An exception of this name.
    Error(String),
    Signal(i32),
    ExitCode(u32),
}

/// What a run was stopped at. Sizes are in bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Time(Duration),
    Memory(u64),
    Output(u64),
    ErrorOutput(u64),
    Files(u64),
}

/// An error that most beginners meet, and that tools explain badly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    FullWidthPunctuation,
    NoBreakSpace,
    PastedLineNumbers,
    InputWithoutInt,
    MissingGlobal,
    AssignmentInACondition,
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

impl Cause {
    /// The grade if the author is at fault, and otherwise the code for why there is no verdict.
    fn ruling(&self) -> Result<Grade, &'static str> {
        use Cause::*;
        match self {
            NotBuilt(_) => Ok(Grade::NotBuilt),
            Crashed(_) | Stopped(Limit::Memory(_)) => Ok(Grade::Crashed),
            Stopped(_) => Ok(Grade::Endless),
            IgnoresInput(_) => Ok(Grade::IgnoresInput),
            WrongTotal { .. } | WrongStep { .. } => Ok(Grade::Miscounted),

            List(why) => Err(why.code()),
            BadRecord(..) | BlankLine(_) | NoRecords => Err("bad_record"),
            NoSize(_) => Err("no_size"),
            NoSources | TooManySources(_) | SeveralEntries(_) | NoMain => Err("no_entry_point"),
            CallNeedsASource | UnfitCall | CallFailsAlone => Err("unfit_call"),
            NoProgram | DiskFull | CannotStart(..) | BuildTookTooLong => Err("cannot_run"),
            MissingTool(_) | MissingCompiler(_) | OlderJava | NewerSource | NeedsAScreen => {
                Err("missing_tool")
            }
            MissingLibrary(_) => Err("missing_library"),
            Python2 => Err("python_2"),
            OtherCompiler => Err("other_compiler"),
            TooSlow(_) | TooManyDisks(_) => Err("too_slow"),
            StoodStill | WantsInput => Err("wants_input"),
            PrintsNothing | CallGivesNothing | PrintsNoMoves(_) => Err("no_moves"),
            TooFewDisks(_) => Err("too_few_disks"),
        }
    }

    pub fn grade(&self) -> Grade {
        self.ruling().unwrap_or(Grade::Unreadable)
    }

    /// For other programs: why there is no verdict.
    pub fn reason(&self) -> Option<&'static str> {
        self.ruling().err()
    }

    /// With what a tool has `said` of it.
    pub fn quoting(self, said: impl IntoIterator<Item = impl Into<String>>) -> Problem {
        Problem { said: said.into_iter().map(Into::into).collect(), ..self.into() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem { cause, said: Vec::new(), slip: None, working_call: None }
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
