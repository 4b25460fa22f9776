//! `cargo xtask soak`: the fault tests and a long churn, through the finished jar.

use anyhow::Result;

use crate::{jar, shell};

#[derive(clap::Args)]
pub struct Args {
    /// How many server ticks to run
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(i32).range(20_000..))]
    ticks: i32,
    /// Chooses the churn; the same seed gives the same run
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let mut gradle = jar::gradle_with_own_library(&["--quiet", "dist", ":forge-bridge:test"])?;
    gradle.args(["--tests", "*.RealLoadTest", ":soak:test", ":soak:run"]);
    gradle.arg(format!("-Pticks={}", args.ticks));
    shell::run(gradle.arg(format!("-Pseed={}", args.seed)))
}
