//! The `aperi` command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use aperi_cli::output::{Output, report, report_lines};
use aperi_cli::scenario::{Expectation, Scenario};
use aperi_cli::simulation::Simulation;
use aperi_cli::source::read_config;
use aperi_cli::{explain, guesses, map, run};
use clap::{Args, Parser};

const FAILED_CHECK: u8 = 1;
const BAD_INPUT: u8 = 2;

const AFTER_HELP: &str = r#"A scenario is a TOML file, such as:

  ticks = 20

  [[entity]]
  name = "guard"
  type = "minecraft:pillager"
  pos = [0.5, 64, 0.5]

  [[entity]]
  name = "thief"
  type = "minecraft:player"
  pos = [0.5, 64, 8.5]
  light = 4

In the game, `/aperioculos capture <mob>` writes one.

Exit status: 0, or 1 for a failed expectation or --strict check, or 2 for bad input."#;

/// Find out what Minecraft mobs see and hear under Aperi Oculos, without starting the game
#[derive(Parser)]
#[command(name = "aperi", version, after_help = AFTER_HELP)]
enum Command {
    /// Run a scenario: print one JSON object per event, and check its expectations
    Run {
        /// Print only these events; expectations still see them all
        #[arg(long, value_name = "EVENT,...", value_delimiter = ',', value_parser = Expectation::event_names())]
        only: Vec<String>,
        /// The scenario to play
        #[arg(value_name = "SCENARIO.toml")]
        scenario: PathBuf,
    },
    /// Validate a config, with warnings on standard error
    Check {
        /// Print every effective value, defaults included
        #[arg(long)]
        print: bool,
        /// Exit with status 1 if there is a warning
        #[arg(long)]
        strict: bool,
        /// Such as config/aperioculos-common.toml
        #[arg(value_name = "CONFIG.toml")]
        config: PathBuf,
    },
    /// Say why one entity did or did not perceive another
    #[command(after_help = "Example: aperi explain scene.toml --observer guard --target thief")]
    Explain {
        #[command(flatten)]
        moment: ObserverArgs,
        /// The entity to be perceived
        #[arg(long, value_name = "NAME")]
        target: String,
    },
    /// Draw what an entity can see and hear
    #[command(after_help = "Example: aperi map scene.toml --observer guard --out guard.png")]
    Map {
        #[command(flatten)]
        moment: ObserverArgs,
        /// Where to write the picture
        #[arg(long, value_name = "FILE.png", value_parser = picture_path)]
        out: PathBuf,
        #[command(flatten)]
        options: map::Options,
    },
}

#[derive(Args)]
struct ObserverArgs {
    /// The scenario to play
    #[arg(value_name = "SCENARIO.toml")]
    scenario: PathBuf,
    /// The entity that perceives, by its name in the scenario
    #[arg(long, value_name = "NAME")]
    observer: String,
    /// Stop at the end of this tick [default: the last]
    #[arg(long)]
    tick: Option<u32>,
}

/// Checked before the work, which also keeps a slip of the keys from overwriting the scenario.
fn picture_path(typed: &str) -> Result<PathBuf> {
    let path = PathBuf::from(typed);
    ensure!(
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("png")),
        "the name must end in .png"
    );
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(".".as_ref());
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    Ok(path)
}

impl ObserverArgs {
    fn tick(&self, simulation: &Simulation) -> u32 {
        self.tick.unwrap_or(simulation.scenario.ticks)
    }
}

/// `work` writes its whole answer, and is repeated if the scenario's save has unknown blocks.
fn simulate<T>(
    path: &Path,
    out: &mut dyn Write,
    work: impl Fn(&mut Simulation, &mut dyn Write) -> Result<T>,
) -> Result<T> {
    let scenario = Scenario::load(path)?;
    report("warning", &scenario.warnings);
    let mut simulation = Simulation::new(&scenario);
    let outcome = work(&mut simulation, out);
    report("warning", &simulation.warnings());
    if outcome.is_ok() {
        out.flush()?;
        let replay =
            |simulation: &mut Simulation, out: &mut dyn Write| work(simulation, out).map(drop);
        report("warning", &guesses::warnings(&simulation, replay));
    }
    outcome
}

fn execute(command: Command) -> Result<ExitCode> {
    let mut stdout = Output::stdout();
    match command {
        Command::Run { only, scenario } => {
            let (failures, losses) = simulate(&scenario, &mut stdout, |simulation, mut out| {
                Ok((
                    run::run(simulation, &only, &mut out)?,
                    simulation.budget_warnings(),
                ))
            })?;
            report("note", &losses);
            for failure in &failures {
                report_lines(&format!("failed: {failure}\n"));
            }
            if !failures.is_empty() {
                return Ok(FAILED_CHECK.into());
            }
        }
        Command::Check {
            print,
            strict,
            config,
        } => {
            let (config, warnings) = read_config(&config)?;
            report("warning", &warnings);
            if print {
                stdout.write_all(config.to_toml().as_bytes())?;
            }
            if strict && !warnings.is_empty() {
                stdout.flush()?;
                return Ok(FAILED_CHECK.into());
            }
        }
        Command::Explain { moment, target } => {
            simulate(&moment.scenario, &mut stdout, |simulation, mut out| {
                explain::explain(
                    simulation,
                    &moment.observer,
                    &target,
                    moment.tick(simulation),
                    &mut out,
                )
            })?
        }
        Command::Map {
            moment,
            out,
            options,
        } => {
            let mut png = Vec::new();
            simulate(&moment.scenario, &mut png, |simulation, png| {
                let tick = moment.tick(simulation);
                Ok(png.write_all(&map::draw(simulation, &moment.observer, tick, &options)?)?)
            })?;
            std::fs::write(&out, png).with_context(|| format!("cannot write {}", out.display()))?;
        }
    }
    stdout.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        // Such a message repeats what was typed.
        Err(error) if error.use_stderr() => {
            report_lines(&error.to_string());
            return BAD_INPUT.into();
        }
        Err(help) => help.exit(),
    };
    execute(command).unwrap_or_else(|error| {
        report("error", &[format!("{error:#}")]);
        BAD_INPUT.into()
    })
}
