//! `aperi explain`: why one entity did or did not perceive another.

pub mod words;

use std::io::Write;

use anyhow::Result;
use aperi_engine::Slot;

use crate::simulation::Simulation;
use words::{counted, name_of, number, point};

const SOUNDS_SHOWN: usize = 8;
const HISTORY_SHOWN: usize = 12;

/// Things that happened between the two, with repeats of a kind folded into one entry.
struct Episode {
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
    sight(simulation, observer, target, out)?;
    memory(simulation, observer, target, out)?;
    sounds(simulation, observer, out)?;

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
    for Episode {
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
) -> Result<Vec<Episode>> {
    let mut history: Vec<Episode> = Vec::new();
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
                None => history.push(Episode {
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

fn setting(key: &str) -> String {
    if key.is_empty() {
        String::new()
    } else {
        format!("  [{key}]")
    }
}

fn sight(
    simulation: &mut Simulation,
    observer: Slot,
    target: Slot,
    out: &mut impl Write,
) -> Result<()> {
    let report = simulation.sight(observer, target)?;
    let is_mob = simulation
        .game
        .entity(observer)
        .is_some_and(|entity| entity.kind.mob && !entity.dead);
    let why_unscanned = if !is_mob {
        "only living mobs get them"
    } else if simulation.traits(observer)?.bypass {
        "the observer is bypassed  [profile.bypass]"
    } else {
        "the observer does not watch this kind of target  [profile.watches]"
    };
    let (observer, target) = (simulation.name(observer), simulation.name(target));
    let verdict = words::verdict(simulation, &report)?;
    writeln!(
        out,
        "To {observer} at tick {}, {target} is {verdict}\n\nSight",
        simulation.tick
    )?;
    if !report.profiles.is_empty() {
        writeln!(
            out,
            "  profiles: {}",
            report.profiles.join(", ").escape_debug()
        )?;
    }
    for step in &report.steps {
        let (name, finding) = words::step(simulation, step)?;
        writeln!(
            out,
            "  {}  {name:<12}  {finding}{}",
            if step.passed { "ok  " } else { "FAIL" },
            setting(step.key)
        )?;
    }
    if !report.scanned {
        writeln!(out, "  no sight events: {why_unscanned}")?;
    } else if report.visible && simulation.scenario.config.awareness.enabled {
        writeln!(
            out,
            "  awareness rises by {} a second",
            number(report.awareness_per_second)
        )?;
    }
    Ok(())
}

fn memory(
    simulation: &Simulation,
    observer: Slot,
    target: Slot,
    out: &mut impl Write,
) -> Result<()> {
    writeln!(out, "\nMemory")?;
    let Some(memory) = simulation
        .memories(observer)
        .into_iter()
        .find(|memory| memory.slot_hint == target)
    else {
        return Ok(writeln!(
            out,
            "  {} knows nothing of {}",
            simulation.name(observer),
            simulation.name(target)
        )?);
    };
    let in_sight = if memory.in_sight {
        "in sight"
    } else {
        "out of sight"
    };
    writeln!(
        out,
        "  {}, awareness {}, {in_sight} at the last scan",
        name_of(memory.level),
        number(memory.awareness)
    )?;
    let age = counted(memory.age.into(), "tick");
    writeln!(
        out,
        "  last known at {}, by {}, {age} ago",
        point(memory.position),
        name_of(memory.sense)
    )?;
    if memory.attacker_ticks_left > 0 {
        writeln!(
            out,
            "  an attacker for {} more",
            counted(memory.attacker_ticks_left.into(), "tick")
        )?;
    }
    Ok(())
}

fn sounds(simulation: &mut Simulation, observer: Slot, out: &mut impl Write) -> Result<()> {
    writeln!(
        out,
        "\nLatest sounds, judged for where {} is now",
        simulation.name(observer)
    )?;
    let reports = simulation.recent_sounds(observer, SOUNDS_SHOWN)?;
    if reports.is_empty() {
        writeln!(out, "  none nearby")?;
    }
    for report in reports.iter().rev() {
        let tick = u64::from(simulation.tick) - report.ticks_ago;
        writeln!(
            out,
            "  tick {tick}: {} at {}",
            report.sound,
            point(report.position)
        )?;
        writeln!(
            out,
            "    {}{}",
            words::sound_outcome(simulation, report)?,
            setting(report.key)
        )?;
    }
    Ok(())
}
