//! The settings of `aperioculos-common.toml`.
//!
//! A file that is not TOML is an error, so that the caller keeps its last good values. Anything
//! wrong inside valid TOML is a warning, and the rest of the file applies. The keys are in `schema.rs`.

mod armor;
mod consistency;
mod diagnostic;
mod escape;
mod known;
pub mod limits;
mod lists;
mod modifier_rules;
mod modifier_tables;
mod names;
mod reader;
mod scalars;
mod schema;
mod selector;
mod subtables;
mod table;
mod text;
mod typing_mistakes;

use toml::de::DeTable;

pub use armor::ArmorIdentity;
pub use diagnostic::Diagnostic;
pub use escape::{escape, escape_lines, quote};
pub use known::{KnownNames, Registry};
pub use modifier_rules::{Condition, ModifierRules, Purpose};
pub(crate) use modifier_rules::{ModifierRule, SightFactors, SoundFactors, product};
pub use names::{is_misspelt_minecraft, nearest_name, normalize_id, suggestion};
pub use schema::*;
pub use selector::*;
pub use subtables::{Cone, ProfileCone};
pub use table::{Feature, Key, ValueShape};
pub use text::{decode_file, parse_toml};
pub use typing_mistakes::{BACKSLASH_ADVICE, thousands_ambiguity};

use reader::Reader;
use table::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct Parsed {
    pub config: Config,
    /// In the order of their lines.
    pub warnings: Vec<Diagnostic>,
}

impl Config {
    /// The top-level keys, each with the keys of its table.
    pub fn schema() -> &'static [Key] {
        Self::keys()
    }

    /// Reads a whole file. Keys that it leaves out take their defaults.
    pub fn parse(bytes: &[u8], known: &KnownNames) -> Result<Parsed, Diagnostic> {
        let text = &*decode_file(bytes, limits::MAX_FILE_BYTES)?;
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

    /// Reads overrides, which may be empty. Their profiles and modifiers follow those of `base`.
    pub fn parse_over(base: &Self, bytes: &[u8], known: &KnownNames) -> Result<Parsed, Diagnostic> {
        let text = &*decode_file(bytes, limits::MAX_FILE_BYTES)?;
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
        let mut root = reader.open_document("", table);
        config.update(&mut root);
        root.warn_of_unknown_keys::<Self>("ignored the unknown key");
        reader.run_final_checks(&config);
        config.modifier_rules = ModifierRules::of(&config);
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
        let text = &*decode_file(text.as_bytes(), limits::MAX_FILE_BYTES)?;
        let known = KnownNames::default();
        let mut reader = Reader::new(text, &known);
        let document = parse_toml(text)?;
        let mut table = reader.open_document("profile", document.get_ref());
        let mut profile = Self::default();
        profile.update(&mut table);
        table.warn_of_unknown_keys::<Self>("unknown key");
        for key in ["observer", "world"] {
            table.warn(key, "only a profile of the config file can have conditions");
        }
        reader
            .into_warnings()
            .into_iter()
            .next()
            .map_or(Ok(profile), Err)
    }
}
