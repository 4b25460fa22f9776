//! `aperi map`: a picture of what one entity can see and hear.

mod canvas;
mod floors;
mod legend;
mod picture;
mod plan;
mod senses;
mod style;

use anyhow::{Result, anyhow, ensure};
use aperi_engine::config::normalize_id;
use aperi_engine::config::{Config, last_match};
use aperi_engine::{SoundOutcome, cell_of};
use glam::{IVec2, Vec3Swizzles};

use crate::game::entity_types::{EntityType, PLAYER};
use crate::game::events::GameEvent;
use crate::game::names;
use crate::scenario::{EntityState, Sound};
use crate::simulation::Simulation;
use picture::Picture;
use senses::Prober;

const SMALLEST_RADIUS: u8 = 4;
const LARGEST_RADIUS: u8 = 128;
/// A ghast's range would leave the things nearby too small to make out.
const LARGEST_RADIUS_UNASKED: f64 = 64.0;

#[derive(clap::Args)]
pub struct Options {
    /// Draw where this entity, as it is now, would be perceived [default: a plain player]
    #[arg(long, value_name = "NAME")]
    target: Option<String>,
    /// Blocks from the observer to the edge [default: as far as its senses reach, up to 64]
    #[arg(long, value_parser = clap::value_parser!(u8).range(i64::from(SMALLEST_RADIUS)..=LARGEST_RADIUS.into()))]
    radius: Option<u8>,
    /// Outline where this game event, or this sound of `soundRanges`, would be heard from; up to three times
    #[arg(long, value_name = "ID", default_values = ["step", "container_open"], value_parser = normalize_id)]
    sound: Vec<String>,
}

/// A game event, unless the id is no vanilla one and `soundRanges` lists it.
fn sound_named(id: &str, config: &Config) -> Result<Sound> {
    let event = GameEvent::named(id);
    let is_listed = last_match(&config.sound.sound_ranges, &event.identity).is_some();
    if is_listed && GameEvent::vanilla(id).is_none() {
        return Ok(Sound::Played { id: id.to_owned() });
    }
    names::check_game_event(id).map_err(|cause| anyhow!("--sound: {cause}"))?;
    Ok(Sound::Event { event, block: None })
}

/// A square of columns, numbered row by row from the north-west.
#[derive(Clone, Copy)]
struct Area {
    corner: IVec2,
    side: usize,
}

impl Area {
    fn len(self) -> usize {
        self.side * self.side
    }

    fn index(self, column: IVec2) -> Option<usize> {
        let [x, z] = (column - self.corner)
            .to_array()
            .map(|axis| usize::try_from(axis).ok().filter(|&axis| axis < self.side));
        Some(z? * self.side + x?)
    }

    fn column(self, index: usize) -> IVec2 {
        self.corner + IVec2::new((index % self.side) as i32, (index / self.side) as i32)
    }
}

/// Plays the scenario to `tick` and gives the bytes of a PNG file.
pub fn draw(
    simulation: &mut Simulation,
    observer: &str,
    tick: u32,
    options: &Options,
) -> Result<Vec<u8>> {
    ensure!(
        options.sound.len() <= style::EARSHOTS.len(),
        "a map shows at most {} sounds",
        style::EARSHOTS.len()
    );
    for name in std::iter::once(observer).chain(options.target.as_deref()) {
        simulation.scenario.entity(name)?;
    }
    let asked = options
        .sound
        .iter()
        .map(|id| sound_named(id, &simulation.scenario.config));
    let asked: Vec<_> = asked.collect::<Result<_>>()?;
    simulation.play(tick, |_| Ok(()))?;
    let (observer, entity) = simulation
        .living(observer)
        .map(|(slot, entity)| (slot, entity.clone()))?;
    let stand_in = match &options.target {
        Some(name) => simulation.living(name)?.1.clone(),
        None => EntityState::new(EntityType::named(PLAYER), entity.pos),
    };
    let cones = simulation.cones(observer)?;
    let mut prober = Prober {
        simulation,
        observer,
        stand_in,
    };

    let mut reach = cones.iter().map(|cone| cone.far).fold(8.0, f64::max);
    let mut sounds = Vec::new();
    for sound in asked {
        let probe = prober.move_probe(entity.eyes())?;
        let nearby = prober.simulation.try_sound(observer, &sound, probe)?;
        if let SoundOutcome::Heard(heard) = nearby.result {
            reach = reach.max(heard.range);
        }
        sounds.push((sound, nearby));
    }
    let radius = options
        .radius
        .unwrap_or((reach + 2.0).min(LARGEST_RADIUS_UNASKED).ceil() as u8);
    let area = Area {
        corner: cell_of(entity.pos).xz() - i32::from(radius),
        side: usize::from(radius) * 2 + 1,
    };
    let columns = floors::find_floors(&mut prober.simulation.game.world, area, entity.pos)?;

    let mut picture = Picture::new(area, prober.simulation, observer, &entity)?;
    let views = prober.views(area, &columns)?;
    picture.sight(
        &mut prober.simulation.game.world,
        &columns,
        &views,
        options.target.as_deref(),
    )?;
    picture.cones(prober.simulation, &cones);
    picture.begin_hearing();
    for ((sound, nearby), pen) in sounds.iter().zip(style::EARSHOTS) {
        let earshot = prober.earshot(area, &columns, sound)?;
        picture.earshot(prober.simulation, &earshot, nearby, pen)?;
    }
    picture.latest_sound(simulation)?;
    picture.entities(simulation)?;
    picture.png()
}
