//! What a batch's record says: its reply, and the puzzle that it was for.

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueEnum;
use hanoi::check::LONGEST_REPLY;
use hanoi::text::quote;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::args::terms::Terms;
use crate::args::{PuzzleArgs, RuleName};
use crate::report::Fields;
use crate::words;

pub fn parse(line: &[u8]) -> Result<Fields<'_>> {
    let text = str::from_utf8(line).ok().with_context(words::record_not_utf8)?;
    serde_json::from_str(text).map_err(|error| anyhow!(cause(text, &error)))
}

fn cause(line: &str, error: &serde_json::Error) -> String {
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    if opens_an_array(line.as_bytes()) {
        words::an_array()
    } else if !line.trim_start().starts_with('{') {
        words::not_a_record()
    } else if error.is_eof() || error.line() > 1 {
        words::unfinished_json()
    } else if rest.starts_with("NaN") || rest.starts_with("Infinity") {
        words::not_a_json_number()
    } else {
        words::broken_json(error.column())
    }
}

/// An array of records, that is. A log's `[INFO]` is only a bad line.
pub fn opens_an_array(line: &[u8]) -> bool {
    let inside = line.trim_ascii().strip_prefix(b"[").map(<[u8]>::trim_ascii);
    matches!(inside, Some([] | [b'{' | b']', ..]))
}

/// The reply in the `field` of this name, which leaves the record. Or else the one that this JSON
/// Pointer leads to, whose field stays, since it may hold other things too.
pub fn take_the_reply(fields: &mut Fields, field: &str) -> Result<String> {
    let path = Vec::from_iter(field.strip_prefix('/').into_iter().flat_map(|it| it.split('/')));
    let path = Vec::from_iter(path.iter().map(|it| it.replace("~1", "/").replace("~0", "~")));
    let value = fields.shift_remove(field).or_else(|| match &path[..] {
        [] => None,
        [name] => fields.shift_remove(name),
        [name, deeper @ ..] => deeper.iter().try_fold(*fields.get(name)?, |it, key| part(it, key)),
    });
    let json = value.map(RawValue::get).filter(|it| it.starts_with(['"', '[']));
    let json = json.with_context(|| words::no_text(&quote(field)))?;
    // The checker refuses it for its length, and as a value it would take 25 times the memory.
    if json.starts_with('[') && json.len() > LONGEST_REPLY {
        return Ok(json.into());
    }
    // Parsing the record has found every other fault that a value can have.
    match serde_json::from_str(json).ok().with_context(words::half_a_character)? {
        Value::String(text) => Ok(text),
        array if holds_a_reply(&array) => bail!(words::replies_in_an_array(&quote(field))),
        array => Ok(array.to_string()),
    }
}

/// The item of an array or the member of an object. `Value::pointer` would parse all the others too.
fn part<'a>(value: &'a RawValue, key: &str) -> Option<&'a RawValue> {
    match serde_json::from_str::<Vec<&RawValue>>(value.get()) {
        // A pointer's index has no sign and no leading zero.
        Ok(items) => {
            items.get(key.parse().ok().filter(|it: &usize| it.to_string() == key)?).copied()
        }
        Err(_) => serde_json::from_str::<Fields>(value.get()).ok()?.get(key).copied(),
    }
}

/// Whether some string in it has more than one move can: several lines, or a list of its own. Of
/// several replies, only the last would count.
fn holds_a_reply(value: &Value) -> bool {
    match value {
        Value::String(text) => text.trim().contains('\n') || text.contains("[["),
        Value::Array(items) => items.iter().any(holds_a_reply),
        Value::Object(members) => members.values().any(holds_a_reply),
        _ => false,
    }
}

/// The `flags`, with each that the record has a field for replaced.
pub fn overriding(flags: &Terms, fields: &Fields) -> Result<Terms> {
    let value = |name: &str| match fields.get(name) {
        Some(raw) => serde_json::from_str(raw.get()).with_context(|| name.to_owned()),
        None => Ok(Value::Null),
    };
    let option = |name: &str| as_option(&value(name)?).with_context(|| name.to_owned());
    let rule = |text: String| {
        let unknown = |_| anyhow!(words::not_a_choice("rule", &quote(&text), "adjacent, cyclic"));
        RuleName::from_str(&text, true).map_err(unknown)
    };
    let ends = [value("from")?, value("to")?];
    let pegs_listed = ends.iter().find_map(stacks).map(|stacks| stacks.len().to_string());
    let puzzle = PuzzleArgs {
        from: option("from")?,
        to: option("to")?,
        names: option("names")?,
        pegs: option("pegs")?.or(pegs_listed),
        rule: option("rule")?.map(rule).transpose()?,
        ..PuzzleArgs::default()
    };
    let disks = option("disks")?.or(flags.disks.clone());
    Ok(Terms { puzzle: puzzle.or(flags.puzzle.clone()), disks, ..flags.clone() })
}

/// The pegs of a position such as `[[3, 2, 1], [], []]`.
fn stacks(value: &Value) -> Option<&Vec<Value>> {
    value.as_array().filter(|items| !items.is_empty() && items.iter().all(Value::is_array))
}

/// A field's value as it would be typed after its flag.
fn as_option(value: &Value) -> Result<Option<String>> {
    let joined = |items: &[Value], separator| {
        let items = items.iter().map(|item| Ok(as_option(item)?.unwrap_or_default()));
        items.collect::<Result<Vec<_>>>().map(|items| Some(items.join(separator)))
    };
    match value {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.clone())),
        // A table library writes a whole number as `7.0` once its column has a gap.
        Value::Number(number) => Ok(Some(number.to_string().trim_end_matches(".0").into())),
        Value::Array(items) if stacks(value).is_some() => joined(items, "/"),
        Value::Array(items) if !items.iter().any(Value::is_array) => joined(items, ","),
        _ => bail!(words::bad_field()),
    }
}
