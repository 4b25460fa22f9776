//! Scenario files: a scene, what happens in it, and what should be perceived.

mod blocks;
mod entity_names;
mod entity_state;
mod expectation;
mod format_errors;
mod memory_actions;
mod timeline;
mod typos;
mod walks;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use anyhow::{Result, anyhow};
use aperi_engine::Uuid;
use aperi_engine::config::{BACKSLASH_ADVICE, Config};
use aperi_report::scenario::{format, values};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

pub use aperi_report::scenario::limits;
pub use entity_state::EntityState;
pub use expectation::Expectation;
pub use timeline::{Action, Sound};

use crate::game::blocks::Blocks;
use crate::game::{daylight, names};
use crate::save::Save;
use crate::source::{Source, read_config};
use limits::{MAX_EXPECTATIONS, MAX_FILE_BYTES};
use timeline::Timeline;

const OVERWORLD: &str = "minecraft:overworld";

pub struct Scenario {
    pub source: Source,
    pub ticks: u32,
    pub day_time: u32,
    pub moon_phase: u8,
    pub dimension: String,
    pub config: Config,
    pub save: Option<Save>,
    pub blocks: Blocks,
    /// Of every entity that ever appears.
    pub names: Vec<String>,
    /// With their ticks, in order. The scene is set at tick 0.
    pub actions: Vec<(u32, Action)>,
    pub expectations: Vec<Expectation>,
    pub warnings: Vec<String>,
}

impl Scenario {
    pub fn load(path: &Path) -> Result<Self> {
        let source = Source::read(path, MAX_FILE_BYTES)?;
        let mut document = source.document()?;
        let overrides = document.get_mut().remove("config");
        typos::refuse_grouped_thousands(document.get_ref(), &source)?;
        let file: format::File = decode(document, &source)?;
        typos::check_game_ids(&file, &source)?;
        // Forward slashes work everywhere; a scenario typed on Windows should too.
        let beside = |name: &Spanned<String>| {
            // In double quotes, the \t of saves\test is a tab.
            if name.get_ref().contains(char::is_control) {
                return Err(source.error(name, BACKSLASH_ADVICE));
            }
            Ok(path
                .with_file_name("")
                .join(name.get_ref().replace('\\', "/")))
        };

        let (mut config, mut warnings) = match (&file.config_file, &file.config_text) {
            (Some(name), None) => read_config(&beside(name)?)
                .map_err(|error| source.error(name, format!("{error:#}")))?,
            (None, Some(text)) => Source::embedded("configText", text.get_ref())
                .config()
                .map_err(|error| source.error(text, error))?,
            (Some(name), Some(_)) => {
                return Err(source.error(name, "give configFile or configText, not both"));
            }
            (None, None) => Default::default(),
        };
        if let Some(value) = overrides {
            let table = value.get_ref().as_table();
            let table = table.ok_or_else(|| {
                source.error(
                    &value,
                    "config holds tables; to name a file, use configFile",
                )
            })?;
            let parsed = Config::parse_table_over(&config, table, &source.text, &names::known());
            config = parsed.config;
            warnings.extend(parsed.warnings.iter().map(|warning| source.render(warning)));
        }

        let open = |name| {
            Save::open(&beside(name)?).map_err(|error| source.error(name, format!("{error:#}")))
        };
        let save = file.world.as_deref().map(open).transpose()?;
        if let (None, Some(time)) = (&save, &file.day_time) {
            let advice = "dayTime darkens only a world's sky; without one, give entities a light";
            warnings.push(source.message(time.span().start, advice));
        }

        let mut blocks = match &file.blocks_file {
            Some(name) => blocks::read_file(&beside(name)?)
                .map_err(|error| source.error(name, format!("{error:#}")))?,
            None => Blocks::default(),
        };
        blocks::define(&mut blocks, &file.block, &source, blocks::Origin::Scenario)?;
        let ticks = file.ticks.0 as u32;
        let Timeline {
            entity_names,
            actions,
            ..
        } = Timeline::read(&file, &source, &blocks)?;
        if let Some(extra) = file.expect.get(MAX_EXPECTATIONS) {
            return Err(source.error(
                extra,
                format!("a scenario is limited to {MAX_EXPECTATIONS} expectations"),
            ));
        }
        warnings.extend(typos::check_sound_ids(&file, &source)?);
        let expectations = file
            .expect
            .iter()
            .map(|table| Expectation::read(table, ticks, &entity_names, &source));
        let day_time = (file.day_time).map_or(daylight::NOON, |time| time.get_ref().0 as u32);
        Ok(Self {
            expectations: expectations.collect::<Result<_>>()?,
            names: entity_names.names,
            day_time,
            moon_phase: (file.moon_phase)
                .map_or(daylight::moon_phase(day_time), |phase| phase.0 as u8),
            dimension: (file.dimension).map_or(OVERWORLD.to_owned(), |id| id.get_ref().0.clone()),
            source,
            ticks,
            config,
            save,
            blocks,
            actions,
            warnings,
        })
    }

    /// The index of the entity that a command line names.
    pub fn entity(&self, name: &str) -> Result<usize> {
        let known = self.names.iter().map(String::as_str);
        known
            .clone()
            .position(|known| known == name)
            .ok_or_else(|| anyhow!(names::unknown("entity", name, known)))
    }
}

/// By name, as the engine breaks ties by UUID and the order of listing must not matter.
pub fn uuid_of(name: &str) -> Uuid {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    [0_u8, 1].map(|half| hasher.hash_one((half, name)))
}

fn decode<T: DeserializeOwned>(document: Spanned<DeTable<'_>>, source: &Source) -> Result<T> {
    T::deserialize(Deserializer::from(document)).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        anyhow!(source.message(offset, format_errors::reword(error.message())))
    })
}
