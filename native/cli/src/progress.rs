//! A progress bar on standard error, for work that turns out to be long.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

use indicatif::{ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// A bar on a terminal, which clears itself when dropped. Elsewhere, a line now and then.
pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    /// When to show something next; `None` once the bar draws itself.
    due: Option<Instant>,
}

impl ProgressBar {
    pub fn new(work: &'static str, steps: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% ({eta} left)");
        let bar = indicatif::ProgressBar::with_draw_target(
            Some(steps as u64),
            ProgressDrawTarget::hidden(),
        )
        .with_style(style.expect("the template is well formed"))
        .with_message(work)
        .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            due: Some(
                Instant::now()
                    + if stderr().is_terminal() {
                        PATIENCE
                    } else {
                        LOG_INTERVAL
                    },
            ),
        }
    }

    pub fn step(&mut self) {
        self.bar.inc(1);
        if self.due.take_if(|due| *due <= Instant::now()).is_none() {
            return;
        }
        if stderr().is_terminal() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        } else {
            let percent = 100 * self.bar.position() / self.bar.length().unwrap_or(1);
            _ = writeln!(stderr(), "progress: {} {percent}%", self.bar.message());
            self.due = Some(Instant::now() + LOG_INTERVAL);
        }
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn pause<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}
