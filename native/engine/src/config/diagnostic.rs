//! Messages about a user's file.

use std::fmt;

use serde::Serialize;

const MAX_QUOTED_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// Counted from 1.
    pub line: Option<usize>,
    /// One line, in which the user's text appears only through [`quote`].
    pub message: String,
}

impl Diagnostic {
    /// A message about the line of `source` that holds the byte at `offset`.
    pub fn at(source: impl AsRef<[u8]>, offset: usize, message: impl Into<String>) -> Self {
        let before = source.as_ref().iter().take(offset);
        let line = 1 + before.filter(|&&byte| byte == b'\n').count();
        Self {
            line: Some(line),
            message: message.into(),
        }
    }

    /// `file:line: message`, the form that editors and terminals link.
    pub fn render(&self, file: &str) -> String {
        let file = escape(file);
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.message),
            None => format!("{file}: {}", self.message),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Diagnostic {}

/// A user's text in quotes, cut short, and harmless in a log, a terminal or chat.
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

/// Spells out whatever is invisible or acts on the display. In chat, `§` starts a format code.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\\' | '"' | '\'' => escaped.push(c),
            '§' => escaped.extend(c.escape_unicode()),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}
