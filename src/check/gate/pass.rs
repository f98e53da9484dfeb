//! A pass needs there to be nothing in the text that resembles a move and was not judged.

use super::Gate;
use crate::check::layout::Slot;
use crate::check::model::{QuestionKind, Unreadable};
use crate::check::runs::Evidence;

impl Gate<'_> {
    pub(super) fn allow_a_pass(&self, evidence: &Evidence) -> Result<(), Unreadable> {
        let layout = &self.list.layout;
        if let Some(line) = &evidence.leftover {
            return Err(self.is_it_a_move(line));
        } else if let Some(line) = &evidence.gap {
            return Err(Unreadable::BreaksOff(line.clone()));
        } else if self.request.settings.may_count_pegs_from_one() && layout.names.has("0") {
            // Whoever was asked for pegs from 1 may have made up a peg 0.
            return Err(Unreadable::AmbiguousNames);
        }
        // A value that is the same on every move may be a wrong number for the disk.
        if let Some(first) = &evidence.first_move
            && layout.reservations.has_an_odd_value
        {
            let as_the_disk = layout.with_slots(&[(Slot::Number, Slot::Disk)]);
            let mut patterns = as_the_disk.patterns.iter();
            let has_one_disk =
                patterns.all(|it| it.slots().filter(|&it| it == Slot::Disk).count() == 1);
            let if_so = has_one_disk.then_some(&as_the_disk);
            return Err(self.ask(QuestionKind::Disk, first, if_so, Some(layout)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::check::gate::tests::outcome;

    #[test]
    fn text_that_resembles_a_move_withholds_a_pass() {
        for (lines, expected) in [
            ("Size? 2;A -> B;A -> C;B -> C;Done in 3 moves", "optimal"),
            ("Moving 2 disks from A to C;A -> B;A -> C;B -> C", "optimal"),
            ("A -> B;A -> C;then B goes to A;B -> C", "move_in_doubt"),
            ("A -> B;A -> C;B -> C;...", "breaks_off"),
            ("7: A -> B;7: A -> C;7: B -> C", "disk_in_doubt"),
            ("moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]];Then disk 2 from 2 to 0.", "later_answer"),
        ] {
            assert_eq!(outcome(lines), expected, "{lines}");
        }
    }
}
