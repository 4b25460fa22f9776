//! `aperi explain`: why one entity did or did not perceive another.

use std::io::Write;

use anyhow::Result;
use aperi_engine::Slot;
use aperi_report::messages::Unscanned;
use aperi_report::messages::terminal::PairExplanation;

use crate::simulation::Simulation;

const SOUNDS_SHOWN: usize = 8;
const HISTORY_SHOWN: usize = 12;

/// Things that happened between the two, with repeats of a kind folded into one entry.
struct FoldedEvents {
    what: String,
    first: u32,
    last: u32,
    times: u64,
}

pub fn explain(
    simulation: &mut Simulation,
    observer: &str,
    target: &str,
    tick: u32,
    out: &mut impl Write,
) -> Result<()> {
    // A mistyped name should not have to wait for the last tick.
    for name in [observer, target] {
        simulation.scenario.entity(name)?;
    }
    let history = play(simulation, observer, target, tick)?;
    let (observer, target) = (simulation.living(observer)?.0, simulation.living(target)?.0);
    let explanation = ask(simulation, observer, target)?;
    writeln!(out, "{}", explanation.to_text(simulation))?;

    writeln!(out, "\nSo far")?;
    let skipped = history.len().saturating_sub(HISTORY_SHOWN);
    if history.is_empty() {
        writeln!(
            out,
            "  {} has had no event about {}",
            simulation.name(observer),
            simulation.name(target)
        )?;
    } else if skipped > 0 {
        writeln!(
            out,
            "  ({skipped} earlier entries; `aperi run` prints them all)"
        )?;
    }
    for FoldedEvents {
        what,
        first,
        last,
        times,
    } in &history[skipped..]
    {
        let repeats = if *times > 1 {
            format!(", {times} times up to tick {last}")
        } else {
            String::new()
        };
        writeln!(out, "  tick {first}: {what}{repeats}")?;
    }
    Ok(())
}

fn play(
    simulation: &mut Simulation,
    observer: &str,
    target: &str,
    tick: u32,
) -> Result<Vec<FoldedEvents>> {
    let mut history: Vec<FoldedEvents> = Vec::new();
    simulation.play(tick, |simulation| {
        let ours = simulation.lines().filter(|line| {
            line["observer"] == observer && (line["target"] == target || line["cause"] == target)
        });
        for line in ours {
            let text = |key: &str| line[key].as_str().unwrap_or_default();
            let what = match text("event") {
                // Gaining and losing sight tell the same, where awareness is on.
                "spotted" if simulation.scenario.config.awareness.enabled => continue,
                "heard" => format!("heard {}", text("sound")),
                "alert" => format!("became {}", text("level")),
                "attacked" if line["blindSide"] == true => {
                    "was attacked from the blind side".to_owned()
                }
                "attacked" => "was attacked".to_owned(),
                event @ ("gained" | "lost") => format!("{event} sight"),
                event => event.to_owned(),
            };
            match history.last_mut().filter(|latest| latest.what == what) {
                Some(latest) => (latest.last, latest.times) = (simulation.tick, latest.times + 1),
                None => history.push(FoldedEvents {
                    what,
                    first: simulation.tick,
                    last: simulation.tick,
                    times: 1,
                }),
            }
        }
        Ok(())
    })?;
    Ok(history)
}

fn ask(simulation: &mut Simulation, observer: Slot, target: Slot) -> Result<PairExplanation> {
    let is_living_mob = simulation
        .game
        .entity(observer)
        .is_some_and(|entity| entity.kind.mob && !entity.dead);
    Ok(PairExplanation {
        observer,
        target,
        tick: simulation.tick,
        sight: simulation.sight(observer, target)?,
        unscanned: Unscanned::of(is_living_mob, simulation.traits(observer)?.bypass),
        awareness_enabled: simulation.scenario.config.awareness.enabled,
        memory: simulation
            .memories(observer)
            .into_iter()
            .find(|memory| memory.slot_hint == target),
        sounds: simulation.recent_sounds(observer, SOUNDS_SHOWN)?,
    })
}
