//! Build chores, one to a file. Run as `cargo xtask CHORE`.

mod bench;
mod cross;
mod cross_tools;
mod demo;
mod format;
mod generate;
mod gradle;
mod jar;
mod lint;
mod natives;
mod shell;
mod soak;
mod test;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Build chores of Aperi Oculos")]
enum Chore {
    /// Measure the finished jar against a baseline in plain Java
    Bench(bench::Args),
    /// Run the finished jar in the headless host and print the events that it posts
    Demo(demo::Args),
    /// Format the Rust and Java sources in place
    Format,
    /// Rewrite the generated source files
    Generate,
    /// Build the mod's jar into dist/
    Jar(jar::Args),
    /// Check formatting, lints and generated files
    Lint,
    /// Run the fault tests and a million ticks of churn through the finished jar
    Soak(soak::Args),
    /// Run every test, Rust and Java
    Test,
}

fn main() -> ExitCode {
    let outcome = match Chore::parse() {
        Chore::Bench(args) => bench::run(&args),
        Chore::Demo(args) => demo::run(&args),
        Chore::Format => format::run(),
        Chore::Generate => generate::run(),
        Chore::Jar(args) => jar::run(&args),
        Chore::Lint => lint::run(),
        Chore::Soak(args) => soak::run(&args),
        Chore::Test => test::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
