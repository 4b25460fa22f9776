//! `aperi run`: prints every event, and holds them against the expectations.

use std::io::Write;

use anyhow::Result;
use serde_json::Value;

use crate::scenario::Expectation;
use crate::simulation::Simulation;

struct MatchCount<'a> {
    expectation: &'a Expectation,
    matches: u64,
    /// The first match, or until then the first line that comes close.
    example: Option<Value>,
}

impl MatchCount<'_> {
    fn count_line(&mut self, line: &Value) {
        let matches = self.expectation.matches(line);
        if self.matches == 0
            && (matches || self.example.is_none() && self.expectation.resembles(line))
        {
            self.example = Some(line.clone());
        }
        self.matches += u64::from(matches);
    }

    fn failure(&self) -> Option<String> {
        let Self {
            expectation,
            matches,
            example,
        } = self;
        let which = if *matches == 0 {
            "a similar event"
        } else {
            "the first"
        };
        let example = example
            .as_ref()
            .map(|line| format!("\n  {which}: {line}"))
            .unwrap_or_default();
        (!expectation.count.contains(matches))
            .then(|| format!("expected {expectation}, found {matches}{example}"))
    }
}

/// Gives a message for each expectation that failed. An empty `only` prints every event.
pub fn run(
    simulation: &mut Simulation,
    only: &[String],
    out: &mut impl Write,
) -> Result<Vec<String>> {
    let scenario = simulation.scenario;
    let fresh = |expectation| MatchCount {
        expectation,
        matches: 0,
        example: None,
    };
    let mut counts: Vec<_> = scenario.expectations.iter().map(fresh).collect();
    simulation.play(scenario.ticks, |simulation| {
        for line in simulation.lines() {
            if only.is_empty() || only.iter().any(|event| line["event"] == *event) {
                writeln!(out, "{line}")?;
            }
            counts.iter_mut().for_each(|count| count.count_line(&line));
        }
        Ok(out.flush()?)
    })?;
    let located = |count: &MatchCount| {
        Some(
            scenario
                .source
                .message(count.expectation.offset, count.failure()?),
        )
    };
    Ok(counts.iter().filter_map(located).collect())
}
