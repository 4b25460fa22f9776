//! Walks TOML tables key by key, collecting warnings instead of stopping at the first.

use std::ops::Range;

use serde::Serialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnostic::Diagnostic;
use super::escape::quote;
use super::known::KnownNames;
use super::limits::MAX_WARNINGS;
use super::modifier_tables::table_of_condition;
use super::names::suggestion;
use super::table::{Key, Table, ValueShape};
use super::{Config, consistency};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

/// A way to read a value as a `T`. `None` means that it was refused, with a warning.
pub(super) trait ValueType<T> {
    fn shape(&self) -> ValueShape;

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<T>;

    /// Reads it over the value in force, which a table keeps in part.
    fn update(
        &self,
        reader: &mut Reader<'_>,
        key: &str,
        value: &Value<'_>,
        setting: &mut T,
    ) -> Option<()> {
        self.read(reader, key, value).map(|read| *setting = read)
    }

    /// Reads it as one element of a list, which may stand for several entries.
    fn read_entries(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Vec<T> {
        self.read(reader, key, value).into_iter().collect()
    }

    /// What `"@defaults"` stands for in a list of these under `key`.
    fn default_entries(&self, _key: &Key) -> Option<Vec<T>> {
        None
    }
}

/// A value whose key may be left out.
pub(super) struct Optional<V>(pub V);

impl<T, V: ValueType<T>> ValueType<Option<T>> for Optional<V> {
    fn shape(&self) -> ValueShape {
        self.0.shape()
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Option<T>> {
        self.0.read(reader, key, value).map(Some)
    }
}

/// Gives a warning's message, or none, once the whole config is known.
type FinalCheck = Box<dyn FnOnce(&Config) -> Option<String>>;

pub(super) struct Reader<'a> {
    text: &'a str,
    known: &'a KnownNames,
    /// The one whose value is being read.
    pub key: Option<&'static Key>,
    warnings: Vec<Diagnostic>,
    /// Those past [`MAX_WARNINGS`] too.
    warning_count: usize,
    /// The warnings that are not merely of a name that the game lacks.
    mistake_count: usize,
    /// The kind of table that a mistake in the current value drops.
    dropped_by_mistake: Option<&'static str>,
    /// Each spans the value that it is about.
    final_checks: Vec<(Spanned<String>, FinalCheck)>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, known: &'a KnownNames) -> Self {
        Self {
            text,
            known,
            key: None,
            warnings: Vec::new(),
            warning_count: 0,
            mistake_count: 0,
            dropped_by_mistake: None,
            final_checks: Vec::new(),
        }
    }

    /// A value as it stands in the file.
    pub fn spelling(&self, value: &Value<'_>) -> &'a str {
        self.text.get(value.span()).unwrap_or_default()
    }

    pub fn warning_count(&self) -> usize {
        self.warning_count
    }

    pub fn warn<T>(&mut self, at: &Spanned<T>, key: &str, message: &str) {
        self.warn_with(at.span(), || format!("{key}: {message}"));
    }

    /// Refuses what `read` gives if it met any mistake, which then drops the whole `table`.
    pub fn without_mistakes<T>(
        &mut self,
        table: &'static str,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let before = self.mistake_count;
        self.dropped_by_mistake = Some(table);
        let value = read(self);
        self.dropped_by_mistake = None;
        value.filter(|_| self.mistake_count == before)
    }

    fn warn_with(&mut self, at: Range<usize>, message: impl FnOnce() -> String) {
        self.mistake_count += 1;
        match self.dropped_by_mistake {
            Some(table) => self.add_warning(at, || {
                format!("{} (the whole {table} is ignored)", message())
            }),
            None => self.add_warning(at, message),
        }
    }

    /// Finding a line or a nearest name costs a search, which a hidden warning is spared.
    fn add_warning(&mut self, at: Range<usize>, message: impl FnOnce() -> String) {
        self.warning_count += 1;
        if self.warning_count <= MAX_WARNINGS {
            self.warnings
                .push(Diagnostic::at(self.text, at.start, message()));
        }
    }

    /// Warns that `value` is not what `key` takes.
    pub fn refuse<T>(&mut self, key: &str, value: &Value<'_>, expected: &str) -> Option<T> {
        let found = match value.get_ref() {
            DeValue::String(text) => format!("the quoted text {}", quote(text)),
            DeValue::Array(_) => "a list".to_owned(),
            DeValue::Table(_) => "a table".to_owned(),
            _ => quote(self.spelling(value)),
        };
        self.warn(value, key, &format!("ignored {found}: expected {expected}"));
        None
    }

    /// An unknown name stays in its list: a data pack may yet supply it, and a list that lost its
    /// only entry could change its meaning.
    pub fn check_known(
        &mut self,
        key: &str,
        at: &Value<'_>,
        check: impl FnOnce(&KnownNames) -> Option<String>,
    ) {
        if self.warning_count <= MAX_WARNINGS
            && let Some(complaint) = check(self.known)
        {
            self.add_warning(at.span(), || format!("{key}: {complaint}"));
        }
    }

    pub fn check_at_end(
        &mut self,
        at: &Value<'_>,
        key: &str,
        check: impl FnOnce(&Config) -> Option<String> + 'static,
    ) {
        let place = Spanned::new(at.span(), key.to_owned());
        self.final_checks.push((place, Box::new(check)));
    }

    pub fn run_final_checks(&mut self, config: &Config) {
        for (key, check) in std::mem::take(&mut self.final_checks) {
            if let Some(message) = check(config) {
                self.warn(&key, key.get_ref(), &message);
            }
        }
    }

    /// Starts on a value that must be a table.
    pub fn open<'t>(
        &'t mut self,
        path: &'t str,
        value: &'t Value<'t>,
        expected: &str,
    ) -> Option<TableReader<'t, 'a>> {
        let Some(table) = value.get_ref().as_table() else {
            return self.refuse(path, value, expected);
        };
        Some(TableReader {
            span: value.span(),
            ..self.open_document(path, table)
        })
    }

    pub fn open_document<'t>(
        &'t mut self,
        path: &'t str,
        table: &'t DeTable<'t>,
    ) -> TableReader<'t, 'a> {
        TableReader {
            warned_before: self.warning_count,
            reader: self,
            path,
            table,
            span: 0..0,
            keys_read: Vec::new(),
        }
    }

    pub fn into_warnings(mut self) -> Vec<Diagnostic> {
        self.warnings.sort_by_key(|warning| warning.line);
        if self.warning_count > MAX_WARNINGS {
            let message = format!("only {MAX_WARNINGS} warnings are shown; there are more");
            self.warnings.push(Diagnostic {
                line: None,
                message,
            });
        }
        self.warnings
    }
}

/// One table being read.
pub(super) struct TableReader<'t, 'a> {
    reader: &'t mut Reader<'a>,
    path: &'t str,
    table: &'t DeTable<'t>,
    span: Range<usize>,
    /// Those that had a valid value.
    keys_read: Vec<&'static str>,
    warned_before: usize,
}

impl TableReader<'_, '_> {
    /// Replaces `setting`, if the table has a valid value for `key`.
    pub fn update<T: Clone + PartialEq + Serialize>(
        &mut self,
        key: &'static Key,
        setting: &mut T,
        value_type: impl ValueType<T>,
    ) {
        let mut by_alias = None;
        for name in key.alias.into_iter().chain([key.name.as_str()]) {
            let Some(value) = self.table.get(name) else {
                continue;
            };
            let path = self.path_of(name);
            self.reader.key = Some(key);
            if value_type
                .update(self.reader, &path, value, setting)
                .is_none()
            {
                continue;
            }
            self.keys_read.push(&key.name);
            consistency::check_effect(self.reader, &path, value, key, setting);
            if name != key.name {
                by_alias = Some((name, setting.clone()));
            }
        }
        if let Some((alias, _)) = by_alias.filter(|(_, value)| value != setting) {
            self.warn(alias, &format!("ignored: it contradicts {}", key.name));
        }
    }

    pub fn has_read(&self, key: &str) -> bool {
        self.keys_read.contains(&key)
    }

    pub fn has_warned(&self) -> bool {
        self.reader.warning_count > self.warned_before
    }

    /// Whether the table has one of `keys` with a value that was refused.
    pub fn has_refused(&self, keys: &[&str]) -> bool {
        (keys.iter()).any(|&key| self.table.contains_key(key) && !self.has_read(key))
    }

    /// `None` if each of `keys` is missing or was refused.
    pub fn require_any(&mut self, keys: &[&str]) -> Option<()> {
        if keys.iter().any(|key| self.has_read(key)) {
            return Some(());
        }
        if !self.has_refused(keys) {
            let (path, keys) = (self.path, keys.join(", "));
            self.reader.warn_with(self.span.clone(), || {
                format!("{path}: ignored a table that needs one of {keys}")
            });
        }
        None
    }

    pub fn warn_of_empty_lists(&mut self, message: &str) {
        for (key, value) in self.table {
            if value
                .get_ref()
                .as_array()
                .is_some_and(|list| list.is_empty())
            {
                self.warn(key.get_ref(), message);
            }
        }
    }

    /// `None` if one of `keys` is missing or was refused.
    pub fn require(&mut self, keys: &[&str]) -> Option<()> {
        if keys.iter().all(|key| self.has_read(key)) {
            return Some(());
        }
        // One that is misspelt or mistyped has had its warning.
        if !self.has_warned() {
            let (path, keys) = (self.path, keys.join(" and "));
            self.reader.warn_with(self.span.clone(), || {
                format!("{path}: ignored a table that needs {keys}")
            });
        }
        None
    }

    /// Warns at `key`, if this table has it.
    pub fn warn(&mut self, key: &str, message: &str) {
        if let Some(value) = self.table.get(key) {
            self.reader.warn(value, &self.path_of(key), message);
        }
    }

    /// As [`Self::warn`], once the whole config is known.
    pub fn check_at_end(
        &mut self,
        key: &str,
        check: impl FnOnce(&Config) -> Option<String> + 'static,
    ) {
        if let Some(value) = self.table.get(key) {
            self.reader.check_at_end(value, &self.path_of(key), check);
        }
    }

    /// Whether there were any. `outcome` comes before the key in each message.
    pub fn warn_of_unknown_keys<T: Table>(&mut self, outcome: &str) -> bool {
        let is_known = |name: &str| {
            T::keys()
                .iter()
                .any(|key| key.name == name || key.alias == Some(name))
        };
        let takes_conditions = is_known("target") || self.reader.dropped_by_mistake.is_some();
        let (path, warned_before) = (self.path, self.reader.warning_count);
        for key in self.table.keys().filter(|key| !is_known(key.get_ref())) {
            self.reader.warn_with(key.span(), || {
                let name = key.get_ref();
                let condition = table_of_condition(name).filter(|_| takes_conditions);
                let advice = match (section_with_key(name), condition) {
                    (Some(section), _) => format!("; it belongs under [{section}]"),
                    (_, Some(table)) => format!("; it belongs in {table}"),
                    _ => suggestion(name, T::keys().iter().map(|key| key.name.as_str())),
                };
                let separator = if path.is_empty() { "" } else { ": " };
                format!("{path}{separator}{outcome} {}{advice}", quote(name))
            });
        }
        self.reader.warning_count > warned_before
    }

    fn path_of(&self, key: &str) -> String {
        if self.path.is_empty() {
            key.to_owned()
        } else {
            format!("{}.{key}", self.path)
        }
    }
}

/// The one section that has this key: a line added at the end of a file lands in the wrong one.
fn section_with_key(name: &str) -> Option<&'static str> {
    let mut sections = Config::keys().iter().filter(|section| {
        matches!(section.shape, ValueShape::Table(keys) if keys.iter().any(|key| key.name == name))
    });
    let section = sections.next()?;
    sections.next().is_none().then_some(&section.name)
}
