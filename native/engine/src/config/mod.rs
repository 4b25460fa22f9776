//! The settings of `aperioculos-common.toml`.
//!
//! A file that is not TOML is an error, so that the caller keeps its last good values. Anything
//! wrong inside valid TOML is a warning, and the rest of the file applies.

mod defaults;
mod diagnostic;
mod keys;
mod known;
pub mod limits;
mod lists;
mod model;
mod names;
mod reader;
mod scalars;
mod selector;
mod text;

use toml::de::DeTable;

pub use diagnostic::{Diagnostic, quote};
pub use known::KnownNames;
pub use model::*;
pub use names::{nearest_name, normalize_id};
pub use selector::*;
pub use text::{parse_toml, toml_text};

use reader::Reader;

/// The commented file that a new installation starts with.
pub const DEFAULT_FILE: &str = include_str!("../../../../config/aperioculos-common.toml");

#[derive(Clone, Debug, PartialEq)]
pub struct Parsed {
    pub config: Config,
    /// In the order of their lines.
    pub warnings: Vec<Diagnostic>,
}

impl Config {
    /// Reads a whole file. Keys that it leaves out take their defaults.
    pub fn parse(bytes: &[u8], known: &KnownNames) -> Result<Parsed, Diagnostic> {
        let text = toml_text(bytes, limits::MAX_FILE_BYTES)?;
        let table = parse_toml(text)?;
        // An editor that is halfway through saving must not reset a running server to the defaults.
        if table.get_ref().is_empty() {
            let cause = "the file holds no settings: it is empty or cut off";
            return Err(Diagnostic::at(text, text.trim_end().len(), cause));
        }
        Ok(Self::parse_table_over(
            &Self::default(),
            table.get_ref(),
            text,
            known,
        ))
    }

    /// Reads overrides, which may be empty. Their profiles follow those of `base`.
    pub fn parse_over(base: &Self, bytes: &[u8], known: &KnownNames) -> Result<Parsed, Diagnostic> {
        let text = toml_text(bytes, limits::MAX_FILE_BYTES)?;
        Ok(Self::parse_table_over(
            base,
            parse_toml(text)?.get_ref(),
            text,
            known,
        ))
    }

    /// As [`Config::parse_over`], for a table within the document that [`parse_toml`] made of `text`.
    pub fn parse_table_over(
        base: &Self,
        table: &DeTable<'_>,
        text: &str,
        known: &KnownNames,
    ) -> Parsed {
        let mut config = base.clone();
        let mut reader = Reader::new(text, known);
        reader.table("", table, |fields| keys::read_config(fields, &mut config));
        Parsed {
            config,
            warnings: reader.into_warnings(),
        }
    }

    /// Every effective value, as a file that parses back to `self`.
    pub fn to_toml(&self) -> String {
        toml::to_string_pretty(self).expect("TOML can express every type in the model")
    }
}

impl Profile {
    /// Reads the body of one `[[profile]]`, in which `entities` is optional. The text comes from a
    /// mod's code and not from a player's file, so the first warning is an error.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let text = toml_text(text.as_bytes(), limits::MAX_FILE_BYTES)?;
        let known = KnownNames::default();
        let mut reader = Reader::new(text, &known);
        let profile = reader.table("profile", parse_toml(text)?.get_ref(), |fields| {
            let entities = fields.get("entities", keys::ENTITIES).unwrap_or_default();
            keys::read_profile(fields, entities)
        });
        reader
            .into_warnings()
            .into_iter()
            .next()
            .map_or(Ok(profile), Err)
    }
}
