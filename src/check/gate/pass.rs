//! A pass needs every line accounted for.

use super::Gate;
use crate::check::model::{QuestionKind, Unreadable};
use crate::check::reader::Request;
use crate::check::reader::reply::afterwards::OtherMoves;
use crate::check::runs::{Evidence, WhichRuns};
use crate::check::scan::Origin;

impl Gate<'_> {
    pub(super) fn allow_a_pass(
        &self,
        evidence: &Evidence,
        later: Option<OtherMoves>,
    ) -> Result<(), Unreadable> {
        let layout = &self.list.layout;
        let with_an_odd_value =
            evidence.first_move.as_ref().filter(|_| layout.reservations.has_an_odd_value);
        Err(if let Some(line) = &evidence.leftover {
            self.is_it_a_move(line)
        } else if let Some(line) = &evidence.gap {
            Unreadable::BreaksOff(line.clone())
        } else if let Some(later) = later {
            self.ask(QuestionKind::LaterAnswer, &later.line, None, None)
        } else if self.may_have_invented_peg_zero() {
            Unreadable::AmbiguousNames
        } else if let Some(line) = with_an_odd_value {
            let as_the_disk = layout.with_a_disk_for_the_odd_number();
            self.ask(QuestionKind::Disk, line, as_the_disk.as_ref(), Some(layout))
        } else {
            return Ok(());
        })
    }

    /// A model that is asked for pegs from 1 may well use a peg 0.
    fn may_have_invented_peg_zero(&self) -> bool {
        let (Request { settings, which_runs, .. }, layout) = (self.request, &self.list.layout);
        let is_above_zero =
            |end: &Option<String>| end.as_ref().and_then(|it| it.parse::<u8>().ok()) > Some(0);
        let may_count_from_one = settings.names.is_none()
            && is_above_zero(&settings.start_name)
            && is_above_zero(&settings.goal_name);
        let is_a_reply_in_lines = which_runs == WhichRuns::Last && layout.origin == Origin::Lines;
        is_a_reply_in_lines && may_count_from_one && layout.names.find("0").is_some()
    }
}
