//! `cargo xtask lint`: formatting, lints and generated files, in both languages.

use anyhow::Result;

use crate::{generate, gradle, shell};

pub fn run() -> Result<()> {
    shell::run(&mut shell::cargo(&["fmt", "--all", "--check"]))?;
    let mut clippy = shell::cargo(&["clippy", "--workspace", "--all-targets", "--locked"]);
    shell::run(clippy.args(["--", "--deny", "warnings"]))?;
    generate::check()?;
    shell::run(&mut gradle::command(&["--continue", "lint"])?)
}
