//! The API's enums. Records carry their ordinals, so they follow the engine's.

use std::fmt::Debug;

use aperi_engine::{AlertLevel, Sense};
use heck::ToShoutySnakeCase;

pub fn sense() -> String {
    let doc = "The way in which a target was last perceived.";
    body(doc, "Sense", &Sense::ALL)
}

pub fn alert_level() -> String {
    let doc = "How far a mob's awareness of a target has risen, in rising order.";
    body(doc, "AlertLevel", &AlertLevel::ALL)
}

fn body(doc: &str, name: &str, members: &[impl Debug]) -> String {
    let constant = |member| format!("{member:?}").to_shouty_snake_case();
    let constants: Vec<String> = members.iter().map(constant).collect();
    format!(
        "/** {doc} */\npublic enum {name} {{\n  {}\n}}\n",
        constants.join(",\n  ")
    )
}
