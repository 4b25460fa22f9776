//! What people type that is not TOML, named better than the parser can.

use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

/// Advice on a line that has a syntax error at the byte `offset`.
pub(super) fn advice(line: &str, offset: usize) -> Option<String> {
    if line.trim_end().contains('\r') {
        return Some("lines end with CR alone; save the file with LF or CRLF line ends".to_owned());
    }
    if line.trim_start().starts_with("```") {
        return Some("this is the fence of a Markdown code block; delete it".to_owned());
    }
    let tokens: Vec<Token> = Source::new(line).lex().collect();
    let text = |token: &Token| &line[token.span().start()..token.span().end()];
    let code = || tokens.iter().filter(|t| t.kind() != TokenKind::Comment);
    let unquoted = code().filter(|token| token.kind() == TokenKind::Atom);
    let mut strings = code().filter(|token| token.kind() == TokenKind::BasicString);
    let at_error = strings.find(|t| (t.span().start()..=t.span().end()).contains(&offset));
    let mut suspects = unquoted.chain(at_error).flat_map(|t| text(t).chars());
    if let Some(found) = suspects.find_map(punctuation_lookalike) {
        return Some(format!("the line has {found}"));
    }
    if at_error.is_some_and(|t| text(t).contains('\\')) {
        return Some(BACKSLASH_ADVICE.to_owned());
    }
    let mut equals_signs = code().filter(|token| token.kind() == TokenKind::Equals);
    equals_signs.find_map(|equals| value_advice(line[equals.span().end()..].trim_start()))
}

pub const BACKSLASH_ADVICE: &str = "a backslash in double quotes starts an escape; write a Windows \
    path with forward slashes, or in 'single quotes'";

/// `rest` starts with a value, and runs to the end of its line.
fn value_advice(rest: &str) -> Option<String> {
    let (value, after) = rest.split_at(rest.find([',', '#', '}', ']']).unwrap_or(rest.len()));
    let value = value.trim_end();
    let flag = match value.to_lowercase().as_str() {
        _ if matches!(value, "true" | "false") => return None,
        "true" | "yes" | "on" => Some("true"),
        "false" | "no" | "off" => Some("false"),
        _ => None,
    };
    if let Some(flag) = flag {
        return Some(format!("a switch is true or false; write {flag}"));
    }
    let is_digit = |c: char| c.is_ascii_digit();
    if !value.trim_start_matches(['+', '-']).starts_with(is_digit) {
        return None;
    }
    let advice = if after
        .strip_prefix(',')
        .is_some_and(|a| a.starts_with(is_digit))
    {
        "a number has no comma; write decimals as in 120.5, and thousands as in 2000"
    } else if value.replace('_', "").parse::<f64>().is_ok() {
        return None;
    } else if value.ends_with('%') {
        "a number has no % sign; write a share as in 0.5"
    } else if value.chars().all(|c| is_digit(c) || " .'+-".contains(c)) {
        "write a number as in 120.5 or 2000, with nothing between its thousands"
    } else {
        "write the number alone, without a unit"
    };
    Some(advice.to_owned())
}

/// Why a whole number written as `spelling` is ambiguous, as `2.000` is where 2000 is allowed.
pub fn thousands_ambiguity(spelling: &str, max: f64) -> Option<String> {
    let (thousands, rest) = spelling.split_once('.')?;
    let grouped: u32 = format!("{thousands}{rest}").parse().ok()?;
    let is_grouped = thousands.len() <= 3 && rest.len() == 3 && grouped >= 1000;
    (is_grouped && f64::from(grouped) <= max).then(|| {
        format!("{spelling} could mean {thousands} or {grouped}; write it without the point")
    })
}

/// What web pages, word processors and input methods put in place of TOML's punctuation.
pub(super) fn punctuation_lookalike(c: char) -> Option<&'static str> {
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
