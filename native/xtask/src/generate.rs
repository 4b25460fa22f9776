//! `cargo xtask generate`: files whose single definition is elsewhere. `native/codegen` lists them.

use std::process::Command;

use anyhow::Result;

use crate::shell;

fn codegen() -> Command {
    shell::cargo(&["run", "--quiet", "--package", "aperi-codegen", "--"])
}

pub fn run() -> Result<()> {
    shell::run(&mut codegen())
}

/// Fails if [`run`] would change a file.
pub fn check() -> Result<()> {
    shell::run(codegen().arg("--check"))
}
