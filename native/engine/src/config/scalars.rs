//! Single values: flags, text, and numbers, whose kind is the range that they must lie in.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::limits::MAX_NAME_CHARS;
use super::reader::{Reader, Value, ValueType};
use super::table::ValueShape;
use super::typing_mistakes::thousands_ambiguity;

pub(super) struct Flag;

impl ValueType<bool> for Flag {
    fn shape(&self) -> ValueShape {
        ValueShape::Flag
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<bool> {
        value
            .get_ref()
            .as_bool()
            .or_else(|| reader.refuse(key, value, "true or false"))
    }
}

/// Free text that may be shown in logs and chat.
pub(super) struct DisplayName;

impl ValueType<String> for DisplayName {
    fn shape(&self) -> ValueShape {
        ValueShape::Text
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<String> {
        let Some(text) = value.get_ref().as_str().map(str::trim) else {
            return reader.refuse(key, value, "text in quotes");
        };
        let is_plain = !text.contains(|c: char| c.is_control() || c == '§');
        if is_plain && (1..=MAX_NAME_CHARS).contains(&text.chars().count()) {
            return Some(text.to_owned());
        }
        let expected = format!("1 to {MAX_NAME_CHARS} characters without control or format codes");
        reader.refuse(key, value, &expected)
    }
}

/// One of some words, each of which stands for the value at its place.
pub(super) struct Choice<T: 'static> {
    pub words: &'static [&'static str],
    pub values: &'static [T],
}

impl<T: Copy> Choice<T> {
    fn find(&self, typed: &str) -> Option<T> {
        let mut words = self.words.iter();
        let place = words.position(|word| word.eq_ignore_ascii_case(typed.trim()))?;
        Some(self.values[place])
    }
}

impl<T: Copy> ValueType<T> for Choice<T> {
    fn shape(&self) -> ValueShape {
        ValueShape::Choice(self.words)
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<T> {
        let found = value.get_ref().as_str().and_then(|typed| self.find(typed));
        let expected = || format!("one of \"{}\"", self.words.join("\", \""));
        found.or_else(|| reader.refuse(key, value, &expected()))
    }
}

impl ValueType<f64> for RangeInclusive<f64> {
    fn shape(&self) -> ValueShape {
        ValueShape::Number(self.clone())
    }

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
    fn shape(&self) -> ValueShape {
        ValueShape::Whole(self.clone())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<u32> {
        let range = f64::from(*self.start())..=f64::from(*self.end());
        if let Some(doubt) = thousands_ambiguity(reader.spelling(value), *range.end()) {
            reader.warn(value, key, &format!("ignored, as {doubt}"));
            return None;
        }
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
    fn shape(&self) -> ValueShape {
        ValueShape::Whole(u32::from(*self.start())..=u32::from(*self.end()))
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<u8> {
        let range = u32::from(*self.start())..=u32::from(*self.end());
        range.read(reader, key, value).map(|whole: u32| whole as u8)
    }
}

/// Never NaN, which would pass every clamp.
pub(super) fn number(value: &Value<'_>) -> Option<f64> {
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
