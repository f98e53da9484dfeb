//! Why a text has no moves.

use super::Gate;
use crate::check::model::Unreadable;
use crate::check::reader::reply::brackets;
use crate::check::runs::WhichRuns;

/// How the lines begin that only a program's source has.
const SIGNS_OF_SOURCE: [&str; 5] = ["def ", "#include", "function ", "public class ", "import "];

impl Gate<'_> {
    pub(super) fn why_no_moves(&self) -> Unreadable {
        let bytes = self.opening.bytes;
        // Every other byte of English in UTF-16 is zero.
        let has_many_zeros = 4 * memchr::memchr_iter(0, bytes).count() > bytes.len();
        if bytes.trim_ascii().is_empty() {
            Unreadable::Empty
        } else if let Some(at) = memchr::memchr(0, bytes).filter(|_| has_many_zeros) {
            Unreadable::Encoding(self.opening.after(at).line)
        } else if let Some(line) = brackets::empty_list(self.opening) {
            Unreadable::EmptyList(line)
        } else if self.looks_like_source() {
            Unreadable::SourceCode
        } else {
            Unreadable::NoMoves
        }
    }

    pub(super) fn looks_like_source(&self) -> bool {
        let is_a_sign =
            |line: &[u8]| SIGNS_OF_SOURCE.iter().any(|it| line.starts_with(it.as_bytes()));
        let may_be_a_reply =
            self.request.which_runs == WhichRuns::Last || self.list.after.is_some();
        !may_be_a_reply && self.opening.lines().any(|(_, line)| is_a_sign(line))
    }
}
