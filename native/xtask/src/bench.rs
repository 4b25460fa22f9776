//! `cargo xtask bench`: the finished jar against a baseline in plain Java, on the headless host.

use anyhow::{Result, ensure};

use crate::{demo, jar, shell};

#[derive(clap::Args)]
pub struct Args {
    /// Print one flat JSON object instead of the table
    #[arg(long)]
    json: bool,
    /// Measure only the figure with this key, such as pile_vs_spread
    #[arg(long, value_name = "KEY")]
    only: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let world = shell::root().join("../shared/minecraft/world");
    ensure!(
        world.is_dir(),
        "the benchmark needs the reference terrain in {}",
        world.display()
    );
    let terrain = demo::export_terrain(&world)?;
    let mut gradle = jar::gradle_with_own_library(&["--quiet", ":bench:run"])?;
    gradle
        .arg(format!("-Pterrain={}", terrain.display()))
        .arg(format!("-Prays={}", world.join("rays.txt.gz").display()))
        .args(args.only.iter().map(|key| format!("-Pfigure={key}")))
        .arg(if args.json {
            "-Pformat=json"
        } else {
            "-Pformat=table"
        });
    shell::run(&mut gradle)
}
