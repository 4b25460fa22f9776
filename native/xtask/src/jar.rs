//! `cargo xtask jar`: the production jar, with the native library inside.

use std::process::Command;

use anyhow::Result;

use crate::cross_tools::Toolchain;
use crate::{cross, gradle, natives, shell};

/// Where the jar is written, from the root of the checkout.
pub const PATH: &str = concat!("dist/aperioculos-", env!("CARGO_PKG_VERSION"), ".jar");

#[derive(clap::Args)]
pub struct Args {
    /// Carry the library for all six platforms, not just this machine's
    #[arg(long)]
    all_platforms: bool,
    /// Also publish it, with sources and Javadoc, to the Maven repository dist/maven
    #[arg(long)]
    maven: bool,
}

pub fn run(args: &Args) -> Result<()> {
    if args.all_platforms {
        build_for_all_platforms(&Toolchain::install()?)?;
    } else {
        shell::run(&mut gradle_with_own_library(&["--quiet", "dist"])?)?;
    }
    if args.maven {
        let publish = ["--quiet", "publishModPublicationToDistRepository"];
        shell::run(&mut if args.all_platforms {
            gradle_with_all_libraries(&publish)?
        } else {
            gradle_with_own_library(&publish)?
        })?;
    }
    println!("{PATH}");
    Ok(())
}

pub fn build_for_all_platforms(toolchain: &Toolchain) -> Result<()> {
    cross::build_all(toolchain)?;
    shell::run(&mut gradle_with_all_libraries(&["--quiet", "dist"])?)?;
    cross::check_size(&shell::root().join(PATH))
}

/// A Gradle command whose jar carries the six libraries, which must have been built.
pub fn gradle_with_all_libraries(tasks: &[&str]) -> Result<Command> {
    let platforms = cross::TARGETS.map(|target| target.platform);
    let mut gradle = gradle::command(tasks)?;
    gradle.arg(format!("-Pplatforms={}", platforms.join(",")));
    Ok(gradle)
}

/// Builds this machine's library, and returns a Gradle command whose jar carries only that one.
pub fn gradle_with_own_library(tasks: &[&str]) -> Result<Command> {
    natives::build_own()?;
    let mut gradle = gradle::command(tasks)?;
    gradle.arg(format!("-Pplatforms={}", natives::own_platform()));
    Ok(gradle)
}
