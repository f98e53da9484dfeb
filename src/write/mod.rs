//! Solutions as text: a [`Listing`] of lines in a [`Template`], with a [`Trace`] of the calls and
//! a [`Picture`] of each position if wanted, or [all on one sheet](Listing::svg).

mod blocks;
mod buffer;
mod caption;
mod counter;
mod cursor;
mod fast;
mod frames;
mod listing;
mod picture;
mod pieces;
mod plain;
mod sheet;
mod size;
mod stacks;
mod template;
mod trace;

pub(crate) use blocks::CallTexts;
pub use listing::{Listing, NoSuchSteps};
pub use picture::{Airborne, Paint, Picture};
pub use pieces::Piece;
pub use sheet::{MOST_FRAMES, TooManyFrames};
pub use size::Size;
pub(crate) use template::Field;
pub use template::{Template, TemplateError};
pub use trace::{Call, StackFrame, Trace};
