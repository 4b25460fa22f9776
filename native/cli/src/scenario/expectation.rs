//! An `[[expect]]` table: which output lines it means, and how many there should be.

use std::ops::RangeInclusive;

use anyhow::Result;
use serde_json::{Value, json};
use toml::Spanned;

use super::entity_names::EntityNames;
use super::format::{self, LEVELS};
use super::format_errors::one_of;
use crate::source::Source;

const DEFAULT_TOLERANCE: f64 = 0.001;

/// Each event with its fields, beside `tick` and `observer`.
const EVENTS: [(&str, &[&str]); 7] = [
    ("spotted", &["target"]),
    (
        "heard",
        &[
            "sound",
            "position",
            "range",
            "distance",
            "cause",
            "pathLength",
            "direction",
        ],
    ),
    ("gained", &["target", "position"]),
    ("lost", &["target", "position"]),
    ("forgot", &["target", "position"]),
    ("alert", &["target", "level", "awareness", "position"]),
    ("attacked", &["target", "position", "blindSide"]),
];

#[derive(Clone, Debug)]
pub struct Expectation {
    /// Where the table starts in its file, in bytes.
    pub offset: usize,
    pub count: RangeInclusive<u64>,
    /// The event's name comes first.
    fields: Vec<(&'static str, Value)>,
    ticks: Option<RangeInclusive<u64>>,
    tolerance: f64,
}

impl Expectation {
    pub fn event_names() -> [&'static str; EVENTS.len()] {
        EVENTS.map(|(name, _)| name)
    }

    pub(super) fn read(
        table: &Spanned<format::Expect>,
        last_tick: u32,
        entity_names: &EntityNames,
        source: &Source,
    ) -> Result<Self> {
        let keys = table.get_ref();
        let refuse = |message: &str| source.error(table, message);
        let (event, event_keys) =
            EVENTS[one_of("event", &keys.event, &EVENTS.map(|(name, _)| name), source)?];
        let entity = |name: &Option<format::Name>| {
            name.as_ref()
                .map(|name| entity_names.named(name).map(Value::from))
                .transpose()
        };
        let level = keys
            .level
            .as_ref()
            .map(|level| one_of("level", level, &LEVELS, source))
            .transpose()?;
        let given = [
            ("target", entity(&keys.target)?),
            ("cause", entity(&keys.cause)?),
            ("sound", keys.sound.as_ref().map(|id| json!(id.0))),
            ("level", level.map(|level| json!(LEVELS[level]))),
            ("position", keys.position.map(|position| json!(position.0))),
            (
                "direction",
                keys.direction.map(|direction| json!(direction.0)),
            ),
            ("range", keys.range.map(|number| json!(number.0))),
            ("distance", keys.distance.map(|number| json!(number.0))),
            ("pathLength", keys.path_length.map(|number| json!(number.0))),
            ("awareness", keys.awareness.map(|number| json!(number.0))),
            ("blindSide", keys.blind_side.map(Value::from)),
        ];
        let mut fields = vec![("event", json!(event))];
        fields.extend(entity(&keys.observer)?.map(|name| ("observer", name)));
        for (key, value) in given
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
        {
            if !event_keys.contains(&key) {
                return Err(refuse(&format!("{event} events have no {key}")));
            }
            fields.push((key, value));
        }

        let ticks = match (keys.tick, keys.between) {
            (Some(_), Some(_)) => return Err(refuse("give tick or between, not both")),
            (Some(tick), None) => Some([tick.0; 2]),
            (None, between) => between.map(|between| between.0.map(|tick| tick.0)),
        };
        let ticks = ticks.map(|[first, last]| first as u64..=last as u64);
        if ticks
            .as_ref()
            .is_some_and(|ticks| ticks.is_empty() || *ticks.start() > last_tick.into())
        {
            return Err(refuse(&format!(
                "no tick from 1 to {last_tick} is in this span; between is [first, last]"
            )));
        }
        let count = match (keys.never == Some(true), keys.count, keys.at_most) {
            (false, None, None) => 1..=u64::MAX,
            (true, None, None) => 0..=0,
            (false, Some(count), None) => count.0 as u64..=count.0 as u64,
            (false, None, Some(most)) => 0..=most.0 as u64,
            _ => return Err(refuse("give only one of never, count and atMost")),
        };
        let tolerance = keys
            .tolerance
            .map_or(DEFAULT_TOLERANCE, |tolerance| tolerance.0);
        Ok(Self {
            offset: table.span().start,
            count,
            fields,
            ticks,
            tolerance,
        })
    }

    pub fn matches(&self, line: &Value) -> bool {
        let in_time = |ticks: &RangeInclusive<u64>| {
            line["tick"]
                .as_u64()
                .is_some_and(|tick| ticks.contains(&tick))
        };
        self.fields
            .iter()
            .all(|(key, value)| self.is_close(value, &line[key]))
            && self.ticks.as_ref().is_none_or(in_time)
    }

    /// Whether a line is about the same event and entities, which makes it worth showing on failure.
    pub fn resembles(&self, line: &Value) -> bool {
        let mut naming = self
            .fields
            .iter()
            .filter(|(key, _)| matches!(*key, "event" | "observer" | "target"));
        naming.all(|(key, value)| *value == line[key])
    }

    fn is_close(&self, expected: &Value, found: &Value) -> bool {
        match (expected, found) {
            (Value::Array(expected), Value::Array(found)) => {
                expected.iter().zip(found).all(|(a, b)| self.is_close(a, b))
            }
            _ => expected
                .as_f64()
                .zip(found.as_f64())
                .map_or(expected == found, |(a, b)| (a - b).abs() <= self.tolerance),
        }
    }
}

impl std::fmt::Display for Expectation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (*self.count.start(), *self.count.end()) {
            (_, 0) => write!(f, "no")?,
            (least, u64::MAX) => write!(f, "at least {least}")?,
            (0, most) => write!(f, "at most {most}")?,
            (exactly, _) => write!(f, "exactly {exactly}")?,
        }
        write!(f, " {}", Value::from_iter(self.fields.iter().cloned()))?;
        self.ticks
            .iter()
            .try_for_each(|ticks| write!(f, " in ticks {} to {}", ticks.start(), ticks.end()))
    }
}
