//! The values that the other parts hand to each other.

mod claim;
mod constant;
mod history;
mod line;
mod numbering;
mod question;
mod recursion;
mod report;
mod settings;
mod unreadable;
mod written;

pub use claim::{Attempt, Claim, Route};
pub use constant::{ConstantText, SIZES_COMPARED};
pub use history::{History, MOST_DISKS, PackedMove};
pub use line::{Aside, Line};
pub use numbering::Numbering;
pub use question::{Question, QuestionKind};
pub use recursion::{Argument, BaseCase, Diagnosis, DiskNumber, Recursion, RecursionPart};
pub use report::{Detour, Fault, Note, Reason, Report, Run, Verdict};
pub use settings::{Settings, Task};
pub use unreadable::Unreadable;
pub use written::{TextKind, WrittenMove};
