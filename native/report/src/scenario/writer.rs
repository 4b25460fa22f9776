//! Lays a scenario's values out as TOML, with a line for each table of a list.

use std::collections::BTreeMap;

use serde::Serialize;
use toml::ser::ValueSerializer;

const ALL_TOML: &str = "TOML can express every type of the scenario format";

pub(crate) struct Writer(String);

impl Writer {
    pub fn new(heading: &str) -> Self {
        let mut writer = Self(String::new());
        writer.comment("", heading);
        writer
    }

    pub fn key(&mut self, key: &str, value: impl Serialize) {
        self.0 += "\n";
        self.0 += &toml::to_string(&BTreeMap::from([(key, value)])).expect(ALL_TOML);
    }

    pub fn list(&mut self, key: &str, rows: impl IntoIterator<Item = impl Serialize>) {
        self.commented_list(key, rows.into_iter().map(|row| (String::new(), row)));
    }

    pub fn commented_list(
        &mut self,
        key: &str,
        rows: impl IntoIterator<Item = (String, impl Serialize)>,
    ) {
        self.0 += &format!("\n{key} = [\n");
        for (comment, row) in rows {
            self.comment("    ", &comment);
            self.0 += "    ";
            row.serialize(ValueSerializer::new(&mut self.0))
                .expect(ALL_TOML);
            self.0 += ",\n";
        }
        self.0 += "]\n";
    }

    /// A comment has no escapes, and what followed a line break in it would be read as keys.
    fn comment(&mut self, indent: &str, text: &str) {
        if !text.is_empty() {
            self.0 += &format!("{indent}# {}\n", text.replace(char::is_control, " "));
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}
