//! Reads `[[modifier]]` tables, and the conditions that profiles share with them.
//!
//! Without a condition that was meant for it, a table would reach those that it is not for. So a
//! mistake in one drops the whole table.

use super::limits::MAX_MODIFIERS;
use super::lists::List;
use super::reader::{Reader, Value, ValueType};
use super::schema::{EntityConditions, Modifier, WorldConditions};
use super::table::{Table, ValueShape};

const LAST_MOON_PHASE: u8 = 7;

/// The `[[modifier]]` tables, which follow those in force.
pub(super) struct Modifiers;

impl ValueType<Vec<Modifier>> for Modifiers {
    fn shape(&self) -> ValueShape {
        ValueShape::List(Box::new(ModifierTable.shape()))
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Vec<Modifier>> {
        let mut modifiers = Vec::new();
        self.update(reader, key, value, &mut modifiers)
            .map(|()| modifiers)
    }

    fn update(
        &self,
        reader: &mut Reader<'_>,
        key: &str,
        value: &Value<'_>,
        modifiers: &mut Vec<Modifier>,
    ) -> Option<()> {
        let list = List {
            of: ModifierTable,
            limit: MAX_MODIFIERS.saturating_sub(modifiers.len()),
        };
        let added: Vec<Modifier> = list.read(reader, key, value)?;
        modifiers.extend(added);
        Some(())
    }
}

struct ModifierTable;

impl ValueType<Modifier> for ModifierTable {
    fn shape(&self) -> ValueShape {
        ValueShape::Table(Modifier::keys())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Modifier> {
        let mut table = reader.open(key, value, "a table with conditions and effects")?;
        if table.warn_of_unknown_keys::<Modifier>("ignored the whole modifier for its unknown key")
        {
            return None;
        }
        let mut modifier = Modifier::default();
        modifier.update(&mut table);
        if table.has_refused(&["observer", "target", "world", "sounds"]) {
            return None;
        }
        table.require_any(&["sightRange", "soundRange", "gain", "light"])?;
        if modifier.sounds.is_some() && modifier.sound_range.or(modifier.gain).is_none() {
            let message = "narrows only soundRange and gain, so the whole modifier is ignored";
            table.warn("sounds", message);
            return None;
        }
        Some(modifier)
    }
}

/// A value that is refused for any mistake in it. The text names the table that goes with it.
pub(super) struct AllOrNothing<V>(pub V, pub &'static str);

impl<T, V: ValueType<T>> ValueType<T> for AllOrNothing<V> {
    fn shape(&self) -> ValueShape {
        self.0.shape()
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<T> {
        reader.without_mistakes(self.1, |reader| self.0.read(reader, key, value))
    }
}

/// The table `observer`, `target` or `world`.
pub(super) struct ConditionTable;

fn read_conditions<T: Table>(reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<T> {
    let example = &T::keys()[0].name;
    let mut table = reader.open(
        key,
        value,
        &format!("a table, as in {{ {example} = [...] }}"),
    )?;
    let mut conditions = T::default();
    conditions.update(&mut table);
    table.warn_of_unknown_keys::<T>("unknown condition");
    table.warn_of_empty_lists("an empty list matches nothing");
    Some(conditions)
}

impl ValueType<EntityConditions> for ConditionTable {
    fn shape(&self) -> ValueShape {
        ValueShape::Table(EntityConditions::keys())
    }

    fn read(
        &self,
        reader: &mut Reader<'_>,
        key: &str,
        value: &Value<'_>,
    ) -> Option<EntityConditions> {
        read_conditions(reader, key, value)
    }
}

impl ValueType<WorldConditions> for ConditionTable {
    fn shape(&self) -> ValueShape {
        ValueShape::Table(WorldConditions::keys())
    }

    fn read(
        &self,
        reader: &mut Reader<'_>,
        key: &str,
        value: &Value<'_>,
    ) -> Option<WorldConditions> {
        read_conditions(reader, key, value)
    }
}

/// Unlike other numbers it is not clamped, as the nearest phase is just another phase.
pub(super) struct MoonPhase;

impl ValueType<u8> for MoonPhase {
    fn shape(&self) -> ValueShape {
        ValueShape::Whole(0..=LAST_MOON_PHASE.into())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<u8> {
        let number = super::scalars::number(value);
        let phase = (0..=LAST_MOON_PHASE).find(|&phase| number == Some(phase.into()));
        phase.or_else(|| reader.refuse(key, value, "a whole number from 0, the full moon, to 7"))
    }
}

/// Where a condition belongs that was written beside the effects.
pub(super) fn table_of_condition(name: &str) -> Option<&'static str> {
    let has = |keys: &[super::Key]| keys.iter().any(|key| key.name == name);
    match () {
        () if has(EntityConditions::keys()) => Some("observer = { ... } or target = { ... }"),
        () if has(WorldConditions::keys()) => Some("world = { ... }"),
        () => None,
    }
}
