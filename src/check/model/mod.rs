//! The values that the other parts hand to each other.

mod constant;
mod history;
mod line;
mod moves;
mod question;
mod recursion;
mod report;
mod settings;
mod text_kind;
mod unreadable;

pub use constant::{ConstantText, SIZES_COMPARED};
pub use history::{History, MOST_DISKS, PackedMove};
pub use line::{Aside, Line};
pub use moves::{CALL_DISKS, CALL_PERIOD, ClaimedMove, NamedMove, Route, UnknownPeg, WrittenMove};
pub use question::{Question, QuestionKind};
pub use recursion::{Argument, BaseCase, Diagnosis, DiskNumber, Recursion, RecursionPart};
pub use report::{Detour, Fault, Note, Reason, Report, Run, Verdict};
pub use settings::{Settings, Task, WhichRuns};
pub use text_kind::TextKind;
pub use unreadable::Unreadable;
