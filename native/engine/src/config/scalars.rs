//! Single values: flags, text, and numbers, whose kind is the range that they must lie in.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::diagnostic::quote;
use super::limits::MAX_NAME_CHARS;
use super::reader::{Reader, Value, ValueType};

pub(super) struct Flag;

impl ValueType<bool> for Flag {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<bool> {
        value
            .get_ref()
            .as_bool()
            .or_else(|| reader.refuse(key, value, "true or false"))
    }
}

/// Free text that may be shown in logs and chat.
pub(super) struct DisplayName;

impl DisplayName {
    pub fn check(reader: &mut Reader<'_>, key: &str, at: &Value<'_>, text: &str) -> Option<String> {
        let text = text.trim();
        let is_plain = !text.contains(|c: char| c.is_control() || c == '§');
        if is_plain && (1..=MAX_NAME_CHARS).contains(&text.chars().count()) {
            return Some(text.to_owned());
        }
        let expected = format!("1 to {MAX_NAME_CHARS} characters without control or format codes");
        reader.warn(
            at,
            key,
            &format!("ignored {}: expected {expected}", quote(text)),
        );
        None
    }
}

impl ValueType<String> for DisplayName {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<String> {
        match value.get_ref().as_str() {
            Some(text) => Self::check(reader, key, value, text),
            None => reader.refuse(key, value, "text in quotes"),
        }
    }
}

impl ValueType<f64> for RangeInclusive<f64> {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<f64> {
        match number(value) {
            Some(number) => Some(clamp(reader, key, value, number, self)),
            None => reader.refuse(
                key,
                value,
                &format!("a number from {} to {}", self.start(), self.end()),
            ),
        }
    }
}

impl ValueType<u32> for RangeInclusive<u32> {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<u32> {
        let range = f64::from(*self.start())..=f64::from(*self.end());
        let number: f64 = range.read(reader, key, value)?;
        let whole = number as u32;
        if f64::from(whole) != number {
            reader.warn(
                value,
                key,
                &format!("{number:?} is not a whole number; using {whole}"),
            );
        }
        Some(whole)
    }
}

impl ValueType<u8> for RangeInclusive<u8> {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<u8> {
        let range = u32::from(*self.start())..=u32::from(*self.end());
        range.read(reader, key, value).map(|whole: u32| whole as u8)
    }
}

/// Never NaN, which would pass every clamp.
fn number(value: &Value<'_>) -> Option<f64> {
    match value.get_ref() {
        DeValue::Float(float) => parse_number(float.as_str()),
        DeValue::Integer(integer) if integer.radix() == 10 => parse_number(integer.as_str()),
        DeValue::Integer(integer) => u64::from_str_radix(integer.as_str(), integer.radix())
            .ok()
            .map(|n| n as f64),
        _ => None,
    }
}

pub(super) fn parse_number(text: &str) -> Option<f64> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| !number.is_nan())
}

pub(super) fn clamp(
    reader: &mut Reader<'_>,
    key: &str,
    at: &Value<'_>,
    number: f64,
    range: &RangeInclusive<f64>,
) -> f64 {
    let (min, max) = (*range.start(), *range.end());
    let clamped = number.clamp(min, max);
    if clamped != number {
        reader.warn(
            at,
            key,
            &format!("{number:?} is outside {min} to {max}; using {clamped}"),
        );
    }
    // Turns -0.0 into 0.0, so that dividing by a setting cannot flip a sign.
    clamped + 0.0
}
