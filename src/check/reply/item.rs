//! One item of a list in brackets, as a move.

use crate::check::layout::{Slot, cells};
use crate::check::model::NamedMove;
use crate::check::text::{Sense, Spelling, disk_named, tokens};

/// A reply that is still a JSON string has a backslash before each quote.
const QUOTES: [char; 3] = ['"', '\'', '\\'];

/// The move in `[disk, from, to]`, `(from, to)` or `(disk, to)`, or in an object whose keys say which
/// is which. Two values are pegs if they are spelt alike.
pub fn as_a_move(item: &str) -> Option<NamedMove<'_>> {
    if let Some(members) = item.strip_prefix('{') {
        return in_an_object(members.strip_suffix('}')?);
    }
    let is_a_number = |name| Spelling::of(name) == Spelling::Number;
    let are_alike = |one, other| is_a_number(one) == is_a_number(other);
    let (disk, from, to) = match values(item)?[..] {
        [from, to] if are_alike(from, to) => (None, Some(from), to),
        [disk, to] => (Some(disk_named(disk)?), None, to),
        [disk, from, to] if are_alike(from, to) => (Some(disk_named(disk)?), Some(from), to),
        _ => return None,
    };
    // A word in small letters that has no quotes is a variable in some code.
    let is_a_variable = to.starts_with(char::is_lowercase) && !item.contains(QUOTES);
    (!is_a_variable).then_some(NamedMove { disk, from, to })
}

/// The values between an item's round or square brackets.
pub fn values(item: &str) -> Option<Vec<&str>> {
    item.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',').map(value).collect()
}

fn in_an_object(members: &str) -> Option<NamedMove<'_>> {
    let members = cells(members, ',').filter_map(|member| member.split_once(':'));
    let members = Vec::from_iter(members.map(|(key, text)| (Slot::titled(key), text)));
    // A key may be missing, but must not stand twice.
    let value_for = |slot| match Vec::from_iter(members.iter().filter(|it| it.0 == Some(slot)))[..]
    {
        [] => Some(None),
        [(_, text)] => value(text).map(Some),
        _ => None,
    };
    let disk = match value_for(Slot::Disk)? {
        Some(name) => Some(disk_named(name)?),
        None => None,
    };
    let (from, to) = (value_for(Slot::From)?, value_for(Slot::To)??);
    (from.is_some() || disk.is_some()).then_some(NamedMove { disk, from, to })
}

/// A number or a name, without its quotes and without a label such as that of `"Peg 2"`.
fn value(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches(QUOTES);
    let (label, name) = text.rsplit_once(' ').unwrap_or(("", text));
    let is_a_label = tokens(label).iter().all(|it| it.is_any(&[Sense::Peg, Sense::Disk]));
    let is_a_word = !name.is_empty() && name.chars().all(char::is_alphanumeric);
    (is_a_label && (is_a_word || Spelling::of(name) == Spelling::Number)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_in_order_or_by_their_keys_make_a_move() {
        let named = |disk, [from, to]: [_; 2]| Some(NamedMove { disk, from: Some(from), to });
        let without_a_source = |disk, to| Some(NamedMove { disk: Some(disk), from: None, to });
        for (item, expected) in [
            ("[1, 0, 2]", named(Some(1), ["0", "2"])),
            ("(2,\n 'A',\n 'C')", named(Some(2), ["A", "C"])),
            ("[1, -1]", named(None, ["1", "-1"])),
            (r#"{"to": "Peg 3", "step": 9, "from": "Peg 1"}"#, named(None, ["1", "3"])),
            (r#"{"disk_id": 2, "source": "A", "target": "B"}"#, named(Some(2), ["A", "B"])),
            ("[1, a, c]", None),
            ("[disk id, from peg, to peg]", None),
            ("(3, 'C')", without_a_source(3, "C")),
            ("('b', 4)", without_a_source(2, "4")),
            ("('red', 4)", None),
            ("[4, 3, 2, 1]", None),
            (r#"{"disk": "small", "from": "A", "to": "B"}"#, None),
        ] {
            assert_eq!(as_a_move(item), expected, "{item}");
        }
    }
}
