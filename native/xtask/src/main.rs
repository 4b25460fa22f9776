//! Build tasks, one to a file. Run as `cargo xtask TASK`.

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
#[command(bin_name = "cargo xtask", about = "Build tasks of Aperi Oculos")]
enum Task {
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
    let outcome = match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Demo(args) => demo::run(&args),
        Task::Format => format::run(),
        Task::Generate => generate::run(),
        Task::Jar(args) => jar::run(&args),
        Task::Lint => lint::run(),
        Task::Soak(args) => soak::run(&args),
        Task::Test => test::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
