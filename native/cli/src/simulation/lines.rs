//! Percepts as the lines of `aperi run`.

use aperi_engine::{Change, Percept, Slot};
use serde_json::{Value, json};

use super::Simulation;

/// Worked-out figures are cut to six decimals, which are the same on every platform.
fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e6).round() / 1e6 + 0.0
}

impl Simulation<'_> {
    /// What was perceived in the last tick.
    pub fn lines(&self) -> impl Iterator<Item = Value> {
        self.level
            .percepts()
            .iter()
            .map(|percept| self.line(percept))
    }

    fn line(&self, percept: &Percept) -> Value {
        let start = |event: &str, observer: Slot| json!({ "tick": self.tick, "event": event, "observer": self.name(observer) });
        match *percept {
            Percept::Spotted { observer, target } => {
                let mut line = start("spotted", observer);
                line["target"] = json!(self.name(target));
                line
            }
            Percept::Heard {
                observer,
                ticket,
                cause_ticket,
                heard,
            } => {
                let (mut line, sound) = (
                    start("heard", observer),
                    &self.emitted_sounds[ticket as usize],
                );
                line["sound"] = json!(sound.id);
                line["position"] = json!(sound.pos);
                line["range"] = json!(rounded(heard.range));
                line["distance"] = json!(rounded(heard.distance));
                let cause = self.emitted_sounds[cause_ticket as usize].cause;
                line["cause"] = json!(cause.map(|slot| self.name(slot)));
                if self.scenario.config.sound.propagation {
                    line["pathLength"] = json!(rounded(heard.path_length));
                    line["direction"] = json!(heard.direction.map(rounded));
                }
                line
            }
            Percept::Changed {
                observer,
                change,
                memory,
            } => {
                let event = match change {
                    Change::SightGained => "gained",
                    Change::SightLost => "lost",
                    Change::Alert { .. } => "alert",
                    Change::Attacked { .. } => "attacked",
                    Change::Forgot => "forgot",
                };
                let mut line = start(event, observer);
                line["target"] = json!(self.name(memory.slot_hint));
                if let Change::Alert { .. } = change {
                    line["level"] = json!(memory.level);
                    line["awareness"] = json!(rounded(memory.awareness));
                }
                line["position"] = json!(memory.position);
                if let Change::Attacked { blind_side } = change {
                    line["blindSide"] = json!(blind_side);
                }
                line
            }
        }
    }
}
