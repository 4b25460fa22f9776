//! The key tables of `docs/config.md`. Each stands between `<!-- keys: PATH -->` and `<!-- end -->`.

use anyhow::{Context, Result};
use aperi_engine::config::{Config, Key};

use crate::key_text::{keys_of, live_keys_of, meaning, one_line, range};

const END: &str = "<!-- end -->";

pub fn with_fresh_tables(page: &str) -> Result<String> {
    let mut tables = vec![("retired".to_owned(), retired_keys())];
    let mut described = Vec::new();
    for table in Config::schema() {
        collect(&table.name, table, &mut tables, &mut described);
    }
    let mut page = page.to_owned();
    for (path, text) in tables {
        let marker = format!("<!-- keys: {path} -->");
        let missing = || format!("docs/config.md needs the lines {marker} and {END}");
        let start = page.find(&marker).with_context(missing)? + marker.len();
        let end = start + page[start..].find(END).with_context(missing)?;
        page.replace_range(start..end, &format!("\n{text}\n"));
    }
    Ok(page)
}

/// The text for `table`, and for each table within it. One that several keys take is described once.
fn collect(
    path: &str,
    table: &Key,
    tables: &mut Vec<(String, String)>,
    described: &mut Vec<*const Key>,
) {
    let keys = keys_of(&table.shape).as_ptr();
    if described.contains(&keys) {
        return;
    }
    described.push(keys);
    let mut text = "| Key | Default | Range | Meaning |\n| --- | --- | --- | --- |\n".to_owned();
    for key in live_keys_of(&table.shape) {
        let default = match key.left_out {
            Some(meaning) => meaning.to_owned(),
            None => format!("`{}`", one_line(&key.default)),
        };
        let range = range(&key.shape).unwrap_or_default();
        text += &format!(
            "| `{}` | {default} | {range} | {} |\n",
            key.name,
            meaning(table, key)
        );
        if !keys_of(&key.shape).is_empty() {
            collect(&format!("{path}.{}", key.name), key, tables, described);
        }
    }
    if !path.contains('.') {
        text = format!("{}\n\n{text}", table.doc);
    }
    tables.push((path.to_owned(), text));
}

fn retired_keys() -> String {
    let mut text = "| Key | Why |\n| --- | --- |\n".to_owned();
    for table in Config::schema() {
        for key in keys_of(&table.shape).iter().filter(|key| key.is_retired) {
            text += &format!("| `{}.{}` | {} |\n", table.name, key.name, key.doc);
        }
    }
    text
}
