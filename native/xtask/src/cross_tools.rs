//! Getting the cross compilers. All but rustup's components go under `target/tools/`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use which::which;

use crate::cross::{self, TARGETS, Target};
use crate::shell;

const ZIG_PACKAGES: [&str; 2] = ["cargo-zigbuild==0.24.1", "ziglang==0.17.1"];
/// The newest Rust for which conda-forge has both the macOS and the Arm standard libraries.
const CONDA_RUST: &str = "1.94.0";
const VENV_PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

pub struct Toolchain {
    /// The folder of cargo-zigbuild and of the Python that has Zig.
    zig: PathBuf,
    /// The folder of conda-forge's cargo and rustc, when rustup's are not used.
    conda_rust: Option<PathBuf>,
}

impl Toolchain {
    pub fn install() -> Result<Self> {
        let conda_rust = match add_rustup_targets() {
            Ok(()) => None,
            Err(error) => {
                eprintln!("Taking Rust from conda-forge, as rustup cannot add targets: {error:#}");
                Some(install_conda_rust()?)
            }
        };
        Ok(Self {
            zig: install_zig()?,
            conda_rust,
        })
    }

    /// A cargo command that builds for `target`.
    pub fn build(&self, target: &Target) -> Command {
        let mut cargo = shell::command(self.zig.join("cargo-zigbuild"));
        cargo
            .args(["zigbuild", "--locked", "--target", &target.zig_triple()])
            .env("CARGO_TARGET_DIR", build_folder())
            .env("CARGO_ZIGBUILD_PYTHON_PATH", self.zig.join("python"))
            // This outranks a builder's own flags: `target-cpu=native` must never be shipped.
            .env("CARGO_ENCODED_RUSTFLAGS", rust_flags(target));
        if let Some(version) = target.oldest_macos() {
            cargo.env("MACOSX_DEPLOYMENT_TARGET", version);
        }
        if let Some(programs) = &self.conda_rust {
            let path = env::var_os("PATH").unwrap_or_default();
            let path = [programs.clone()]
                .into_iter()
                .chain(env::split_paths(&path));
            cargo
                .env("PATH", env::join_paths(path).unwrap_or_default())
                .env("CARGO", programs.join("cargo"))
                .env("RUSTC", programs.join("rustc"));
        }
        if !has_packaged_std(target, self.conda_rust.is_some()) {
            cargo
                .env("RUSTC_BOOTSTRAP", "1")
                .arg("-Zbuild-std=std,panic_unwind");
        }
        cargo
    }

    pub fn release_folder(&self, target: &Target) -> PathBuf {
        build_folder().join(target.triple).join("release")
    }
}

fn build_folder() -> PathBuf {
    shell::root().join("target/cross")
}

fn rust_flags(target: &Target) -> &'static str {
    if target.triple == cross::LINUX_MUSL.triple {
        // Static linking is the default there, and rules out a shared library.
        "-Ctarget-feature=-crt-static"
    } else {
        ""
    }
}

fn has_packaged_std(target: &Target, on_conda: bool) -> bool {
    target.triple != cross::WINDOWS.triple
        && !(on_conda && target.triple == cross::LINUX_MUSL.triple)
}

fn packaged_triples(on_conda: bool) -> impl Iterator<Item = &'static str> {
    TARGETS
        .into_iter()
        .filter(move |target| has_packaged_std(target, on_conda))
        .map(|target| target.triple)
}

fn add_rustup_targets() -> Result<()> {
    let rustup = |kind| {
        let mut rustup = shell::command("rustup");
        rustup.args(["--quiet", kind, "add"]);
        rustup
    };
    shell::run(rustup("target").args(packaged_triples(false)))?;
    shell::run(rustup("component").arg("rust-src"))
}

fn install_conda_rust() -> Result<PathBuf> {
    let packages: Vec<_> = ["rust".to_owned(), "rust-src".to_owned()]
        .into_iter()
        .chain(packaged_triples(true).map(|triple| format!("rust-std-{triple}")))
        .map(|package| format!("{package}={CONDA_RUST}"))
        .collect();
    let prefix = from_conda_forge(&format!("rust-{CONDA_RUST}"), &packages)?;
    Ok(prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" }))
}

fn install_zig() -> Result<PathBuf> {
    let name = ZIG_PACKAGES.join("-").replace("==", "-");
    let venv = install_once(&name, |venv| {
        let python = which("python3").or_else(|_| which("python"));
        let python = python.context("Python 3 is needed, to install Zig from PyPI")?;
        shell::run(shell::command(python).args(["-m", "venv"]).arg(venv))?;
        let mut pip = shell::command(venv.join(VENV_PROGRAMS).join("pip"));
        pip.args(["install", "--quiet", "--disable-pip-version-check"]);
        shell::run(pip.args(ZIG_PACKAGES))
    })?;
    Ok(venv.join(VENV_PROGRAMS))
}

/// The environment `name`, made by `micromamba create` with `arguments`.
fn from_conda_forge(name: &str, arguments: &[String]) -> Result<PathBuf> {
    install_once(name, |prefix| {
        let micromamba = which("micromamba").context("micromamba is not on PATH")?;
        let mut create = shell::command(micromamba);
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge"]);
        shell::output(create.arg("--prefix").arg(prefix).args(arguments)).map(drop)
    })
}

/// Runs `install` on the tool's folder until it has once succeeded.
fn install_once(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = shell::root().join("target/tools").join(name);
    let complete = folder.join(".complete");
    if !complete.exists() {
        eprintln!("Installing {name}");
        install(&folder).with_context(|| format!("cannot install {name}"))?;
        std::fs::write(complete, "")?;
    }
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_are_built_with_the_oldest_rust_that_is_allowed() {
        let workflow = include_str!("../../../.github/workflows/release.yml");
        assert!(workflow.contains(&format!("RUSTUP_TOOLCHAIN: {CONDA_RUST}")));
        assert!(CONDA_RUST.starts_with(env!("CARGO_PKG_RUST_VERSION")));
    }
}
