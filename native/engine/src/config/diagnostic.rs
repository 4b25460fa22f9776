//! Messages about a user's file.

use std::fmt;

use serde::Serialize;

use super::escape::escape;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// Counted from 1.
    pub line: Option<usize>,
    /// One line, in which the user's text appears only through [`super::quote`].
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
