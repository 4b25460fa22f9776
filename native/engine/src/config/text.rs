//! From a file's bytes to a TOML document, or to the reason why it is none.

use std::borrow::Cow;

use toml::Spanned;
use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::diagnostic::Diagnostic;
use super::escape::{escape, quote};
use super::limits::MAX_NESTING;
use super::typing_mistakes::{advice, punctuation_lookalike};

/// The text of a file of at most `max_bytes`: UTF-8, or what its byte order mark says.
pub fn decode_file(bytes: &[u8], max_bytes: usize) -> Result<Cow<'_, str>, Diagnostic> {
    if bytes.len() > max_bytes {
        let message = format!("the file is larger than the limit of {max_bytes} bytes");
        return Err(Diagnostic {
            line: None,
            message,
        });
    }
    let (text, _, lost_characters) = encoding_rs::UTF_8.decode(bytes);
    if let Some(offset) = text.find('\0') {
        let cause = "the file holds NUL bytes: it is damaged, or UTF-16 without a byte order mark";
        return Err(Diagnostic::at(&*text, offset, cause));
    }
    if lost_characters && let Some(offset) = lost_outside_comments(&text) {
        let cause = "a character here is not UTF-8, or is cut off; save the file as UTF-8";
        return Err(Diagnostic::at(&*text, offset, cause));
    }
    Ok(text)
}

/// A comment can lose a character, but a name must not.
fn lost_outside_comments(text: &str) -> Option<usize> {
    let tokens = Source::new(text).lex();
    let code = tokens.filter(|token| token.kind() != TokenKind::Comment);
    code.map(|token| token.span()).find_map(|span| {
        let word = text.get(span.start()..span.end())?;
        Some(span.start() + word.find(char::REPLACEMENT_CHARACTER)?)
    })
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
    let cause = match advice(line, offset - start) {
        Some(advice) => advice,
        None if rest.trim().is_empty() => {
            format!("{complaint}; the file ends here, and may be cut off")
        }
        None => complaint.to_owned(),
    };
    let message = format!("invalid TOML in {}: {cause}", quote(line.trim()));
    Diagnostic::at(text, offset, message)
}
