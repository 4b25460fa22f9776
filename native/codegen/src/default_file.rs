//! The commented file that a new installation starts with.

use aperi_engine::config::{Config, Key, ValueShape};
use serde_json::Value;
use textwrap::{Options, WordSplitter};

use crate::key_text::{live_keys_of, meaning, one_line, range};

const WIDTH: usize = 100;
/// A list of more entries has one on each line.
const MAX_ENTRIES_ON_A_LINE: usize = 3;

/// The predecessor's defaults have these, though the one never occurs and the other is not
/// monitored. They still apply to files that leave the key out, but a new file would mislead by them.
const UNHEARD_EVENTS: [&str; 2] = ["minecraft:unequip", "minecraft:item_interact_finish"];

const INTRODUCTION: &str = r##"# Aperi Oculos: what mobs can see, hear and remember.
#
# Edits apply while the server runs, and the mod never rewrites this file. A key that is left out
# takes its default. Mistakes are reported in the log, or by `aperi check`.
#
# Lists take ids ("minecraft:zombie"), tags ("#minecraft:raiders"), patterns ("somemod:*", "*") and,
# for entities, mob categories ("@monster"). Among "id = number" entries the last match counts.
# "@defaults" stands for a list's default entries. There are 20 ticks in a second.
"##;

/// For each table that may repeat.
const EXAMPLES: [(&str, &str); 2] = [
    (
        "profile",
        r##"
[[profile]]
name = "sentries"
entities = ["minecraft:pillager", "#minecraft:raiders"]
cones = [{ near = 6.0, far = 24.0, halfAngle = 30.0 }, { near = 2.0, far = 8.0, halfAngle = 90.0 }]
watches = ["minecraft:player", "minecraft:villager"]

[[profile]]
entities = ["minecraft:wither", "minecraft:ender_dragon"]
bypass = true"##,
    ),
    (
        "modifier",
        r##"
[[modifier]]
name = "rain"
world = { weather = ["rain", "thunder"] }
target = { outdoors = true }
sightRange = 0.8
soundRange = 0.6

[[modifier]]
target = { standingOn = ["minecraft:gravel"] }
sounds = ["minecraft:step"]
soundRange = 2.0"##,
    ),
];

pub fn text() -> String {
    let tables = Config::schema().iter().map(|table| match table.shape {
        ValueShape::Table(_) => section(table),
        _ => repeated_table(table),
    });
    let parts: Vec<String> = [INTRODUCTION.to_owned()]
        .into_iter()
        .chain(tables)
        .collect();
    parts.join("\n")
}

fn section(table: &Key) -> String {
    let mut text = format!("{}[{}]\n", comment(&table.doc), table.name);
    for key in live_keys_of(&table.shape) {
        text += &comment(&meaning(table, key));
        if let Some(range) = range(&key.shape) {
            text += &comment(&format!("Range: {range}"));
        }
        text += &match key.left_out {
            Some(meaning) => comment(&format!("Left out, {} is {meaning}.", key.name)),
            None => format!("{} = {}\n", key.name, value(&key.default)),
        };
    }
    text
}

fn repeated_table(table: &Key) -> String {
    let keys: Vec<&str> = live_keys_of(&table.shape)
        .map(|key| key.name.as_str())
        .collect();
    let mut text = comment(&format!("{} Its keys: {}.", table.doc, keys.join(", ")));
    let examples = EXAMPLES.iter().filter(|(name, _)| *name == table.name);
    for line in examples.flat_map(|(_, example)| example.lines()) {
        text += format!("# {line}").trim_end();
        text.push('\n');
    }
    text
}

fn comment(markdown: &str) -> String {
    let options = Options::new(WIDTH)
        .initial_indent("# ")
        .subsequent_indent("# ")
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&markdown.replace('`', ""), options) + "\n"
}

fn value(default: &Value) -> String {
    match default.as_array() {
        Some(entries) if entries.len() > MAX_ENTRIES_ON_A_LINE => {
            let is_unheard = |entry: &&Value| {
                let id = entry.as_str().and_then(|entry| entry.split(' ').next());
                id.is_some_and(|id| UNHEARD_EVENTS.contains(&id))
            };
            let entries = entries.iter().filter(|entry| !is_unheard(entry));
            let lines: Vec<String> = entries.map(|entry| format!("    {entry},\n")).collect();
            format!("[\n{}]", lines.concat())
        }
        _ => one_line(default),
    }
}
