//! `cargo xtask test`: every test, Rust and Java.

use anyhow::Result;

use crate::{jar, shell};

pub fn run() -> Result<()> {
    shell::run(&mut shell::cargo(&["test", "--workspace"]))?;
    shell::run(&mut jar::gradle_with_own_library(&[
        "--continue",
        "dist",
        "test",
    ])?)
}
