//! Building the JNI library into `target/natives/PLATFORM/`, where Gradle picks it up.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell;

/// This machine's platform, named as the mod's loader names it.
pub fn own_platform() -> String {
    let libc = if cfg!(target_env = "musl") {
        "-musl"
    } else {
        ""
    };
    format!("{OS}-{ARCH}{libc}")
}

pub fn folder(platform: &str) -> PathBuf {
    shell::root().join("target/natives").join(platform)
}

/// Builds the release library for this machine.
pub fn build_own() -> Result<()> {
    let target = shell::root().join("target");
    let mut build = shell::cargo(&["build", "--release", "--package", "aperi-jni"]);
    if cfg!(target_env = "musl") {
        // Static linking is the default there, and rules out a shared library.
        build.env("RUSTFLAGS", "-C target-feature=-crt-static");
    }
    shell::run(build.arg("--target-dir").arg(&target))?;
    let library = target.join(format!("release/{DLL_PREFIX}aperioculos{DLL_SUFFIX}"));
    install(&library, &own_platform())
}

/// Copies a built `library` to the folder of its `platform`.
pub fn install(library: &Path, platform: &str) -> Result<()> {
    let folder = folder(platform);
    fs::create_dir_all(&folder)?;
    let name = library.file_name().context("a library needs a file name")?;
    fs::copy(library, folder.join(name))
        .with_context(|| format!("cannot copy {}", library.display()))?;
    Ok(())
}
