//! One item of a list in brackets, as a move.

use super::NamedMove;
use crate::check::layout::{Slot, cells};
use crate::check::reader::fields::meaning;
use crate::check::text::{Sense, Spelling, tokens};

/// A reply that is still a JSON string has a backslash before each quote.
const QUOTES: [char; 3] = ['"', '\'', '\\'];

/// The move in `[disk, from, to]`, in `(from, to)`, or in an object whose keys say which is which.
pub fn as_a_move(item: &str) -> Option<NamedMove<'_>> {
    let named = match item.strip_prefix('{') {
        Some(members) => in_an_object(members.strip_suffix('}')?)?,
        None => match values(item)?[..] {
            [from, to] => NamedMove { ends: [from, to], disk: None },
            [disk, from, to] => NamedMove { ends: [from, to], disk: Some(disk.parse().ok()?) },
            _ => return None,
        },
    };
    // `(3, 'C')` may say where a disk is.
    let [from, to] = named.ends.map(|it| Spelling::of(it) == Spelling::Number);
    (from == to).then_some(named)
}

/// The values between an item's round or square brackets.
pub fn values(item: &str) -> Option<Vec<&str>> {
    item.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',').map(value).collect()
}

fn in_an_object(members: &str) -> Option<NamedMove<'_>> {
    let members = cells(members, ',').filter_map(|member| member.split_once(':'));
    let members = Vec::from_iter(members.map(|(key, text)| (meaning(key), text)));
    let texts_for =
        |slot| Vec::from_iter(members.iter().filter(|it| it.0 == Some(slot)).map(|it| it.1));
    let ([from], [to]) = (&texts_for(Slot::From)[..], &texts_for(Slot::To)[..]) else {
        return None;
    };
    let disk = match texts_for(Slot::Disk)[..] {
        [] => None,
        [disk] => Some(value(disk)?.parse().ok()?),
        _ => return None,
    };
    Some(NamedMove { ends: [value(from)?, value(to)?], disk })
}

/// A number or a name, without its quotes and without a label such as that of `"Peg 2"`. A word in
/// small letters that has no quotes is a variable in some code.
fn value(text: &str) -> Option<&str> {
    let text = text.trim();
    if text.starts_with(char::is_lowercase) {
        return None;
    }
    let text = text.trim_matches(QUOTES);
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
        let named = |disk, ends| Some(NamedMove { ends, disk });
        for (item, expected) in [
            ("[1, 0, 2]", named(Some(1), ["0", "2"])),
            ("(2,\n 'A',\n 'C')", named(Some(2), ["A", "C"])),
            ("[1, -1]", named(None, ["1", "-1"])),
            (r#"{"to": "Peg 3", "step": 9, "from": "Peg 1"}"#, named(None, ["1", "3"])),
            (r#"{"disk_id": 2, "source": "A", "target": "B"}"#, named(Some(2), ["A", "B"])),
            ("[1, a, c]", None),
            ("[disk id, from peg, to peg]", None),
            ("(3, 'C')", None),
            ("[4, 3, 2, 1]", None),
            (r#"{"disk": "small", "from": "A", "to": "B"}"#, None),
        ] {
            assert_eq!(as_a_move(item), expected, "{item}");
        }
    }
}
