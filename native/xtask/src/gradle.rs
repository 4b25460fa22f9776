//! Finding Gradle: on PATH, else from conda-forge, else through the wrapper.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use which::which;

use crate::shell;

/// The version in `gradle/wrapper/gradle-wrapper.properties`.
const VERSION: &str = "8.11.1";

/// A Gradle command for `tasks`.
pub fn command(tasks: &[&str]) -> Result<Command> {
    ensure!(
        env::var_os("JAVA_HOME").is_some() || which("javac").is_ok(),
        "no JDK found: install JDK 17, and put it on PATH or set JAVA_HOME"
    );
    let mut gradle = shell::command(locate());
    gradle.args(tasks);
    Ok(gradle)
}

fn locate() -> PathBuf {
    let wrapper = if cfg!(windows) {
        "gradlew.bat"
    } else {
        "gradlew"
    };
    on_path()
        .or_else(from_conda_forge)
        .unwrap_or_else(|| shell::root().join(wrapper))
}

/// Distributions still ship Gradle 4, which cannot read this build.
fn on_path() -> Option<PathBuf> {
    let gradle = which("gradle").ok()?;
    let report = shell::output(shell::command(&gradle).arg("--version")).ok()?;
    (major_version(&report)? >= 8).then_some(gradle)
}

fn major_version(report: &str) -> Option<u32> {
    let version = report
        .lines()
        .find_map(|line| line.strip_prefix("Gradle "))?;
    version.split('.').next()?.parse().ok()
}

fn from_conda_forge() -> Option<PathBuf> {
    let prefix = shell::root().join(format!("target/tools/gradle-{VERSION}"));
    let folders = ["bin", "Scripts", "Library/bin"].map(|folder| prefix.join(folder));
    let installed = || which::which_in("gradle", env::join_paths(&folders).ok(), &prefix).ok();
    installed().or_else(|| {
        let mut install = shell::command(which("micromamba").ok()?);
        eprintln!("Installing Gradle {VERSION} from conda-forge");
        // Without its dependencies, Gradle runs on the machine's own JDK.
        install
            .args(["create", "--yes", "--quiet", "--no-deps"])
            .args(["--channel", "conda-forge", "--prefix"])
            .arg(&prefix)
            .arg(format!("gradle={VERSION}"));
        shell::output(&mut install).ok()?;
        installed()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_major_version() {
        assert_eq!(major_version("\r\n---\r\nGradle 8.11.1\r\n---"), Some(8));
        assert_eq!(major_version("command not found"), None);
    }

    #[test]
    fn the_wrapper_has_the_same_version() {
        let wrapper = include_str!("../../../gradle/wrapper/gradle-wrapper.properties");
        assert!(wrapper.contains(&format!("gradle-{VERSION}-bin.zip")));
    }
}
