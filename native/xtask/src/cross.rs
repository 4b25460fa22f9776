//! Building the library for all six platforms on one machine, with Zig as the linker.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::cross_tools::Toolchain;
use crate::{natives, shell};

/// The newest glibc that the library may ask for: that of CentOS 7.
const GLIBC_FLOOR: [u32; 2] = [2, 17];
const MAX_JAR_BYTES: u64 = 8_000_000;

pub struct Target {
    /// The name that the mod's loader knows it by.
    pub platform: &'static str,
    pub triple: &'static str,
}

pub const LINUX_X86_64: Target = Target {
    platform: "linux-x86_64",
    triple: "x86_64-unknown-linux-gnu",
};
pub const LINUX_AARCH64: Target = Target {
    platform: "linux-aarch64",
    triple: "aarch64-unknown-linux-gnu",
};
pub const LINUX_MUSL: Target = Target {
    platform: "linux-x86_64-musl",
    triple: "x86_64-unknown-linux-musl",
};
/// Unlike the usual target, this one also runs on Windows 7 and 8, and under Wine 8.
pub const WINDOWS: Target = Target {
    platform: "windows-x86_64",
    triple: "x86_64-win7-windows-gnu",
};
pub const TARGETS: [Target; 6] = [
    LINUX_X86_64,
    LINUX_AARCH64,
    LINUX_MUSL,
    WINDOWS,
    Target {
        platform: "macos-x86_64",
        triple: "x86_64-apple-darwin",
    },
    Target {
        platform: "macos-aarch64",
        triple: "aarch64-apple-darwin",
    },
];

impl Target {
    pub fn uses_glibc(&self) -> bool {
        self.triple.ends_with("linux-gnu")
    }

    /// The triple as cargo-zigbuild takes it, with the glibc version to link against.
    pub fn zig_triple(&self) -> String {
        let [major, minor] = GLIBC_FLOOR;
        if self.uses_glibc() {
            format!("{}.{major}.{minor}", self.triple)
        } else {
            self.triple.to_owned()
        }
    }

    /// Unless it is told, Zig links for a macOS that many players don't have yet.
    pub fn oldest_macos(&self) -> Option<&'static str> {
        match self.platform {
            "macos-x86_64" => Some("10.14"),
            "macos-aarch64" => Some("11.0"),
            _ => None,
        }
    }

    pub fn library_name(&self) -> &'static str {
        match self.platform.split('-').next() {
            Some("windows") => "aperioculos.dll",
            Some("macos") => "libaperioculos.dylib",
            _ => "libaperioculos.so",
        }
    }
}

/// Builds every library into `target/natives/`.
pub fn build_all(toolchain: &Toolchain) -> Result<()> {
    for target in &TARGETS {
        eprintln!("Building the library for {}", target.platform);
        let mut build = toolchain.build(target);
        shell::run(build.args(["--release", "--package", "aperi-jni", "--lib"]))?;
        let library = toolchain.release_folder(target).join(target.library_name());
        if target.uses_glibc() {
            check_glibc(&fs::read(&library)?).with_context(|| library.display().to_string())?;
        }
        natives::install(&library, target.platform)?;
    }
    Ok(())
}

pub fn check_size(jar: &Path) -> Result<()> {
    let size = fs::metadata(jar)?.len();
    ensure!(
        size < MAX_JAR_BYTES,
        "{} has {size} bytes, and must stay under {MAX_JAR_BYTES}",
        jar.display()
    );
    Ok(())
}

/// Each symbol version that a library needs is a string such as `GLIBC_2.14` in its string table.
fn check_glibc(library: &[u8]) -> Result<()> {
    let newest = library
        .split(|&byte| byte == 0)
        .filter_map(|string| {
            let version = str::from_utf8(string.strip_prefix(b"GLIBC_")?).ok()?;
            let mut parts = version.split('.').map(str::parse::<u32>);
            Some([parts.next()?.ok()?, parts.next()?.ok()?])
        })
        .max()
        .context("names no glibc version")?;
    let [major, minor] = newest;
    ensure!(newest <= GLIBC_FLOOR, "needs glibc {major}.{minor}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glibc_versions_compare_as_numbers() {
        assert!(check_glibc(b"\0GLIBC_2.2.5\0GLIBC_2.9\0GLIBC_2.17\0").is_ok());
        let error = check_glibc(b"\0GLIBC_2.34\0GLIBC_2.9\0").unwrap_err();
        assert_eq!(error.to_string(), "needs glibc 2.34");
        assert!(check_glibc(b"\0libc.so\0").is_err());
    }
}
