//! `cargo xtask test`: every test, Rust and Java.

use anyhow::Result;

use crate::{jar, shell};

pub fn run() -> Result<()> {
    // This also leaves `aperi` and `export_terrain` in target/debug, where the Java tests run them.
    shell::run(&mut shell::cargo(&[
        "test",
        "--workspace",
        "--target-dir=target",
    ]))?;
    shell::run(&mut jar::gradle_with_own_library(&[
        "--continue",
        "dist",
        "test",
        ":build-logic:test",
        "compileGuide",
    ])?)
}
