//! Users' text on its way to a log, a terminal or chat, where it must stay text.

use std::borrow::Cow;
use std::fmt::Write;

const MAX_QUOTED_CHARS: usize = 80;

/// Whether it is invisible or acts on the display. In chat, `§` starts a format code.
fn needs_escape(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_control();
    }
    // After a letter, as an accent on its own would count as invisible.
    c == '§' || format!("a{c}").escape_debug().count() > 2
}

/// One line, with such characters spelt out as in `\n` and `\u{202e}`.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '§' => escaped.extend(c.escape_unicode()),
            _ if needs_escape(c) => escaped.extend(c.escape_debug()),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// As [`escape`], for whole lines of output. Inside a string of JSON the value stays the same.
pub fn escape_lines(text: &str) -> Cow<'_, str> {
    // The two joiners belong in emoji and in some scripts.
    let is_escaped = |c: char| !matches!(c, '\n' | '\u{200c}' | '\u{200d}') && needs_escape(c);
    if !text.contains(is_escaped) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_escaped(c) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                _ = write!(escaped, "\\u{unit:04x}");
            }
        } else {
            escaped.push(c);
        }
    }
    escaped.into()
}

/// A user's text in quotes, escaped and cut short.
pub fn quote(text: &str) -> String {
    let (shown, ellipsis) = match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => (&text[..end], "..."),
        None => (text, ""),
    };
    format!(
        "\"{}\"{ellipsis}",
        escape(&shown.replace('\\', "\\\\").replace('"', "\\\""))
    )
}
