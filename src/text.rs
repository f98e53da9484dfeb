//! Text as people type it, and as it is safe to show back to them.

use std::borrow::Cow;

/// Turns what a Chinese keyboard types (`４`, `，`, `／`) into ASCII, and a BOM into a space.
///
/// This is narrower than NFKC on purpose: that would turn `2³` into `23`.
pub fn fold(text: &str) -> Cow<'_, str> {
    // Each such character begins with one of these bytes, which are far quicker to look for.
    let first = memchr::memchr3(0xC2, 0xE3, 0xEF, text.as_bytes()).unwrap_or(text.len());
    if text[first..].chars().all(|c| fold_char(c) == c) {
        return Cow::Borrowed(text);
    }
    text.chars().map(fold_char).collect()
}

pub(crate) fn fold_char(c: char) -> char {
    match c {
        '\u{3000}' | '\u{A0}' | '\u{FEFF}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => narrow(c).map_or(c, char::from),
    }
}

/// The ASCII character of which this is the full-width form.
pub(crate) fn narrow(c: char) -> Option<u8> {
    ('！'..='～').contains(&c).then(|| b'!' + (u32::from(c) - u32::from('！')) as u8)
}

/// No more than so many bytes of a text.
pub(crate) fn start_of(text: &str, most: usize) -> &str {
    if text.len() <= most {
        return text;
    }
    let end = (0..=most).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Whether a terminal would obey it: a control, or a change in the direction of writing.
pub fn is_obeyed(c: char) -> bool {
    c.is_control() || changes_direction(c)
}

/// Spells out the characters that [are obeyed](is_obeyed). Any other stays, so that a name still
/// matches its file.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if is_obeyed(c) {
            escaped.extend(c.escape_debug());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Unicode's `Bidi_Control` property.
fn changes_direction(c: char) -> bool {
    matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Someone's input for use in a message: shortened, [escaped](escape) and in quotes.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 72;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("'{}...'", escape(&text[..cut])),
        None => format!("'{}'", escape(text)),
    }
}
