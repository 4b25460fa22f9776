//! `cargo xtask format`: applies the formatters that `lint` checks.

use anyhow::Result;

use crate::{gradle, shell};

pub fn run() -> Result<()> {
    shell::run(&mut shell::cargo(&["fmt", "--all"]))?;
    shell::run(&mut gradle::command(&["--quiet", "format"])?)
}
