//! Writes the checked-in files whose one definition is in Rust. `cargo xtask generate` runs it
//! in the root of the checkout; with `--check` it only says which file is stale.

mod config_reference;
mod default_file;
mod enums_java;
mod java;
mod key_text;
mod native_java;
mod values_java;
mod wire_java;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

const REFERENCE: &str = "docs/config.md";

fn main() -> Result<()> {
    let only_checks = std::env::args().any(|argument| argument == "--check");
    let reference =
        fs::read_to_string(REFERENCE).with_context(|| format!("cannot read {REFERENCE}"))?;
    let files: [(PathBuf, String); _] = [
        (
            "config/aperioculos-common.toml".into(),
            default_file::text(),
        ),
        (
            REFERENCE.into(),
            config_reference::with_fresh_tables(&reference)?,
        ),
        java::VALUES.file(&values_java::body()),
        java::NATIVE.file(&native_java::body()),
        java::SENSE.file(&enums_java::sense()),
        java::ALERT_LEVEL.file(&enums_java::alert_level()),
        java::WIRE.file(&wire_java::body()),
    ];
    for (path, text) in files {
        if fs::read_to_string(&path).is_ok_and(|current| current == text) {
            continue;
        }
        let name = path.display();
        ensure!(
            !only_checks,
            "{name} is out of date: run `cargo xtask generate`"
        );
        fs::write(&path, text).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}
