//! A user's TOML file, and messages that point into it.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail};
use aperi_engine::config::{self, Config, Diagnostic, limits};
use toml::Spanned;
use toml::de::DeTable;

use crate::game::names;

pub struct Source {
    name: String,
    pub text: String,
}

impl Source {
    /// Reads one byte past `limit` at most, which is enough for the parser to refuse the file.
    pub fn read(path: &Path, limit: usize) -> Result<Self> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.display().to_string();
        let text =
            config::decode_file(&bytes, limit).map_err(|error| anyhow!(error.render(&name)))?;
        Ok(Self::embedded(&name, &text))
    }

    /// A file whose text stands in another.
    pub fn embedded(name: &str, text: &str) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }

    pub fn document(&self) -> Result<Spanned<DeTable<'_>>> {
        config::parse_toml(&self.text).map_err(|error| self.refuse(error))
    }

    /// The settings that the file holds, and its warnings.
    pub fn config(&self) -> Result<(Config, Vec<String>)> {
        let config::Parsed { config, warnings } =
            Config::parse(self.text.as_bytes(), &names::known())
                .map_err(|error| self.refuse(error))?;
        // Every key of it would be a mere warning, and the check would seem to have passed.
        if toml::from_str::<toml::Table>(&self.text).is_ok_and(|file| file.contains_key("ticks")) {
            bail!("{} is a scenario, not a config; use aperi run", self.name);
        }
        let warnings = warnings.iter().map(|warning| self.render(warning));
        Ok((config, warnings.collect()))
    }

    pub fn render(&self, diagnostic: &Diagnostic) -> String {
        diagnostic.render(&self.name)
    }

    fn refuse(&self, diagnostic: Diagnostic) -> Error {
        anyhow!(self.render(&diagnostic))
    }

    /// `file:line: message`, for the line that holds the byte at `offset`.
    pub fn message(&self, offset: usize, message: impl Display) -> String {
        self.render(&Diagnostic::at(&self.text, offset, message.to_string()))
    }

    pub fn error<T>(&self, at: &Spanned<T>, message: impl Display) -> Error {
        anyhow!(self.message(at.span().start, message))
    }
}

/// A config file's settings and warnings.
pub fn read_config(path: &Path) -> Result<(Config, Vec<String>)> {
    Source::read(path, limits::MAX_FILE_BYTES)?.config()
}
