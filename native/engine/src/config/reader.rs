//! Walks TOML tables key by key, collecting warnings instead of stopping at the first.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::diagnostic::{Diagnostic, quote};
use super::known::{KnownNames, Registry};
use super::limits::MAX_WARNINGS;
use super::names::nearest_name;
use super::{Config, Selector};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

/// A way to read a value as a `T`. `None` means that it was refused, with a warning.
pub(super) trait ValueType<T> {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<T>;
}

pub(super) struct Reader<'a> {
    text: &'a str,
    known: &'a KnownNames,
    warnings: Vec<Diagnostic>,
    /// Those past [`MAX_WARNINGS`] too.
    warning_count: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, known: &'a KnownNames) -> Self {
        Self {
            text,
            known,
            warnings: Vec::new(),
            warning_count: 0,
        }
    }

    pub fn warn<T>(&mut self, at: &Spanned<T>, key: &str, message: &str) {
        self.warn_with(at, || format!("{key}: {message}"));
    }

    /// Finding a line or a nearest name costs a search, which a hidden warning is spared.
    fn warn_with<T>(&mut self, at: &Spanned<T>, message: impl FnOnce() -> String) {
        self.warning_count += 1;
        if self.warning_count <= MAX_WARNINGS {
            self.warnings
                .push(Diagnostic::at(self.text, at.span().start, message()));
        }
    }

    /// Warns that `value` is not what `key` takes.
    pub fn refuse<T>(&mut self, key: &str, value: &Value<'_>, expected: &str) -> Option<T> {
        let found = match value.get_ref() {
            DeValue::String(text) => format!("the quoted text {}", quote(text)),
            DeValue::Array(_) => "a list".to_owned(),
            DeValue::Table(_) => "a table".to_owned(),
            _ => quote(self.text.get(value.span()).unwrap_or_default()),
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
        registry: Registry,
        selector: &Selector,
    ) {
        if self.warning_count <= MAX_WARNINGS
            && let Some(complaint) = self.known.check(registry, selector)
        {
            self.warn(at, key, &complaint);
        }
    }

    /// Lets `read` take the keys that it knows, and warns of the others.
    pub fn table<T>(
        &mut self,
        path: &str,
        table: &DeTable<'_>,
        read: impl FnOnce(&mut TableReader<'_, 'a>) -> T,
    ) -> T {
        let mut fields = TableReader {
            reader: self,
            path,
            table,
            valid_keys: Vec::new(),
        };
        let result = read(&mut fields);
        let valid_keys = fields.valid_keys;
        for key in table
            .keys()
            .filter(|key| !valid_keys.contains(&key.get_ref().as_ref()))
        {
            self.warn_with(key, || unknown_key(path, key.get_ref(), &valid_keys));
        }
        result
    }

    /// Reads a table that is useless without its `required` keys.
    pub fn record<T>(
        &mut self,
        path: &str,
        value: &Value<'_>,
        required: &str,
        read: impl FnOnce(&mut TableReader<'_, 'a>) -> Option<T>,
    ) -> Option<T> {
        let Some(table) = value.get_ref().as_table() else {
            return self.refuse(path, value, &format!("a table with {required}"));
        };
        let warned_before = self.warning_count;
        let record = self.table(path, table, read);
        // A required key that is misspelt or mistyped has had its warning.
        if record.is_none() && self.warning_count == warned_before {
            self.warn(
                value,
                path,
                &format!("ignored a table that needs {required}"),
            );
        }
        record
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

/// One table being read. Asking for a key is what makes it valid.
pub(super) struct TableReader<'t, 'a> {
    reader: &'t mut Reader<'a>,
    path: &'t str,
    table: &'t DeTable<'t>,
    valid_keys: Vec<&'static str>,
}

impl<'t, 'a> TableReader<'t, 'a> {
    pub fn get<T>(&mut self, key: &'static str, kind: impl ValueType<T>) -> Option<T> {
        let value = self.take(key)?;
        kind.read(self.reader, &join(self.path, key), value)
    }

    pub fn set<T>(&mut self, key: &'static str, setting: &mut T, kind: impl ValueType<T>) {
        if let Some(value) = self.get(key, kind) {
            *setting = value;
        }
    }

    pub fn section(&mut self, key: &'static str, read: impl FnOnce(&mut TableReader<'_, 'a>)) {
        let Some(value) = self.take(key) else { return };
        match value.get_ref().as_table() {
            Some(table) => self.reader.table(key, table, read),
            None => {
                _ = self
                    .reader
                    .refuse::<()>(key, value, &format!("the table [{key}]"))
            }
        }
    }

    /// Warns at `key`, if this table has it.
    pub fn warn(&mut self, key: &str, message: &str) {
        if let Some(value) = self.table.get(key) {
            self.reader.warn(value, &join(self.path, key), message);
        }
    }

    fn take(&mut self, key: &'static str) -> Option<&'t Value<'t>> {
        self.valid_keys.push(key);
        self.table.get(key)
    }
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() {
        key.to_owned()
    } else {
        format!("{path}.{key}")
    }
}

fn unknown_key(path: &str, key: &str, valid_keys: &[&str]) -> String {
    let advice = match table_with_key(key).filter(|home| home != path) {
        Some(home) => format!("it belongs under [{home}]"),
        None => {
            let nearest = nearest_name(key, valid_keys.iter().copied());
            format!("the nearest is {}", quote(nearest.unwrap_or_default()))
        }
    };
    let place = if path.is_empty() {
        String::new()
    } else {
        format!("{path}: ")
    };
    format!("{place}ignored the unknown key {}; {advice}", quote(key))
}

/// The one table that has this key: a line added at the end of a file lands in the wrong one.
fn table_with_key(key: &str) -> Option<String> {
    let tables = toml::Table::try_from(Config::default()).ok()?;
    let mut homes = tables
        .into_iter()
        .filter(|(_, table)| table.get(key).is_some());
    let (home, _) = homes.next()?;
    homes.next().is_none().then_some(home)
}
