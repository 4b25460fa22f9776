//! `cargo xtask generate`: source files whose single definition is elsewhere.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::shell;

/// A checked-in file that is the output of a Cargo example.
struct Generated {
    path: &'static str,
    package: &'static str,
    example: &'static str,
}

const FILES: &[Generated] = &[Generated {
    path: "forge-bridge/src/main/java/io/github/Sorcery_Dynasties/aperioculos/engine/Wire.java",
    package: "aperi-jni",
    example: "wire_java",
}];

impl Generated {
    fn text(&self) -> Result<String> {
        let mut run = shell::cargo(&["run", "--quiet", "--package", self.package]);
        shell::output(run.args(["--example", self.example]))
    }
}

pub fn run() -> Result<()> {
    FILES.iter().try_for_each(|file| {
        fs::write(shell::root().join(file.path), file.text()?)
            .with_context(|| format!("cannot write {}", file.path))
    })
}

/// Fails if [`run`] would change a file.
pub fn check() -> Result<()> {
    for file in FILES {
        let current = fs::read_to_string(shell::root().join(file.path)).ok();
        ensure!(
            current == Some(file.text()?),
            "{} is out of date: run `cargo xtask generate`",
            file.path
        );
    }
    Ok(())
}
