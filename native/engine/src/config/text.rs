//! From a file's bytes to a TOML document, or to the reason why it is none.

use toml::Spanned;
use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::diagnostic::{Diagnostic, escape, quote};
use super::limits::MAX_NESTING;

/// The text of a file of at most `max_bytes`. A byte order mark stays: the TOML parser skips it.
pub fn toml_text(bytes: &[u8], max_bytes: usize) -> Result<&str, Diagnostic> {
    if bytes.len() > max_bytes {
        let message = format!("the file is larger than the limit of {max_bytes} bytes");
        return Err(Diagnostic {
            line: None,
            message,
        });
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let cause = match error.error_len() {
            Some(_) => "the file is not UTF-8; save it as UTF-8, not as UTF-16 or ANSI",
            None => "the file ends inside a character: it is cut off, or not UTF-8",
        };
        Diagnostic::at(bytes, error.valid_up_to(), cause)
    })?;
    match text.find('\0') {
        Some(offset) => {
            let cause = "the file holds NUL bytes: it is damaged, or saved as UTF-16 and not UTF-8";
            Err(Diagnostic::at(text, offset, cause))
        }
        None => Ok(text),
    }
}

/// Parses TOML, keeping the position of every key and value.
pub fn parse_toml(text: &str) -> Result<Spanned<DeTable<'_>>, Diagnostic> {
    check_quotes(text)?;
    check_nesting(text)?;
    DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        syntax_error(text, offset, &escape(error.message()))
    })
}

/// A wrong or missing quote swallows the rest of its line, as the `#` in `[“#tag”]` does, and the
/// parser would blame a later line for the bracket that never closed.
fn check_quotes(text: &str) -> Result<(), Diagnostic> {
    for token in Source::new(text).lex() {
        let span = token.span();
        let word = text.get(span.start()..span.end()).unwrap_or_default();
        let complaint = match token.kind() {
            TokenKind::Atom if word.chars().any(|c| punctuation_lookalike(c).is_some()) => {
                "unexpected character"
            }
            TokenKind::BasicString if word.len() < 2 || !word.ends_with('"') => {
                "missing closing quote"
            }
            TokenKind::LiteralString if word.len() < 2 || !word.ends_with('\'') => {
                "missing closing quote"
            }
            _ => continue,
        };
        return Err(syntax_error(text, span.start(), complaint));
    }
    Ok(())
}

/// The parser's own limits on brackets and on dotted keys multiply. They would allow a tree
/// thousands deep, and dropping that could overflow the server thread's stack.
fn check_nesting(text: &str) -> Result<(), Diagnostic> {
    let mut depth = 0_usize;
    let mut key_parts = 1;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => key_parts += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => key_parts = 1,
            _ => {}
        }
        if key_parts > MAX_NESTING {
            let cause = format!("a dotted key has more parts than the limit of {MAX_NESTING}");
            return Err(Diagnostic::at(text, token.span().start(), cause));
        }
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1)
            }
            _ => {}
        }
        if depth > MAX_NESTING {
            let cause =
                format!("brackets are left open or nest deeper than the limit of {MAX_NESTING}");
            return Err(Diagnostic::at(text, token.span().start(), cause));
        }
    }
    Ok(())
}

fn syntax_error(text: &str, offset: usize, complaint: &str) -> Diagnostic {
    let offset = text.floor_char_boundary(offset.min(text.trim_end().len()));
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let (line, rest) = text[start..]
        .split_once('\n')
        .unwrap_or((&text[start..], ""));
    let hint = match line.chars().find_map(punctuation_lookalike) {
        Some(hint) => format!("; the line has {hint}"),
        None if rest.trim().is_empty() => "; the file ends here, and may be cut off".to_owned(),
        None => String::new(),
    };
    Diagnostic::at(
        text,
        offset,
        format!("invalid TOML in {}: {complaint}{hint}", quote(line.trim())),
    )
}

/// What web pages, word processors and input methods put in place of TOML's punctuation.
fn punctuation_lookalike(c: char) -> Option<&'static str> {
    match c {
        '\u{2018}'..='\u{201f}' | '«' | '»' => {
            Some("curly quotes, where TOML needs straight ones (\")")
        }
        '\u{ff01}'..='\u{ff5e}' | '、' | '。' | '【' | '】' => {
            Some("full-width characters, where TOML needs ASCII ones")
        }
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => {
            Some("a special space, where TOML needs a plain one")
        }
        _ => None,
    }
}
