//! Values that are tables: the sections of the file, profiles and cones.

use serde::Serialize;

use super::consistency;
use super::limits::MAX_PROFILES;
use super::lists::List;
use super::reader::{Reader, TableReader, Value, ValueType};
use super::schema::{ConeKeys, Profile};
use super::table::{Key, Table, ValueShape};

/// A table whose keys replace the values in force one by one.
pub(super) struct Section<T> {
    check: fn(&mut T, &mut TableReader<'_, '_>),
}

impl<T> Section<T> {
    pub fn plain() -> Self {
        Self::checked_by(|_, _| ())
    }

    /// `check` holds the keys against one another, once they are read.
    pub fn checked_by(check: fn(&mut T, &mut TableReader<'_, '_>)) -> Self {
        Self { check }
    }
}

impl<T: Table> ValueType<T> for Section<T> {
    fn shape(&self) -> ValueShape {
        ValueShape::Table(T::keys())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<T> {
        let mut section = T::default();
        self.update(reader, key, value, &mut section)
            .map(|()| section)
    }

    fn update(
        &self,
        reader: &mut Reader<'_>,
        key: &str,
        value: &Value<'_>,
        section: &mut T,
    ) -> Option<()> {
        let mut table = reader.open(key, value, &format!("the table [{key}]"))?;
        section.update(&mut table);
        (self.check)(section, &mut table);
        table.warn_of_unknown_keys::<T>("ignored the unknown key");
        Some(())
    }
}

/// The `[[profile]]` tables, which follow those in force.
pub(super) struct Profiles;

impl ValueType<Vec<Profile>> for Profiles {
    fn shape(&self) -> ValueShape {
        ValueShape::List(Box::new(ValueShape::Table(Profile::keys())))
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Vec<Profile>> {
        let mut profiles = Vec::new();
        self.update(reader, key, value, &mut profiles)
            .map(|()| profiles)
    }

    fn update(
        &self,
        reader: &mut Reader<'_>,
        key: &str,
        value: &Value<'_>,
        profiles: &mut Vec<Profile>,
    ) -> Option<()> {
        let list = List {
            of: ProfileTable,
            limit: MAX_PROFILES.saturating_sub(profiles.len()),
        };
        let added: Vec<Profile> = list.read(reader, key, value)?;
        profiles.extend(added);
        Some(())
    }
}

struct ProfileTable;

impl ValueType<Profile> for ProfileTable {
    fn shape(&self) -> ValueShape {
        ValueShape::Table(Profile::keys())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Profile> {
        let mut table = reader.open(key, value, "a table with entities")?;
        // The key may be a condition, without which the profile would reach mobs that it is not for.
        if table.warn_of_unknown_keys::<Profile>("ignored the whole profile for its unknown key") {
            return None;
        }
        let mut profile = Profile::default();
        profile.update(&mut table);
        if table.has_refused(&["observer", "world"]) {
            return None;
        }
        table.require(&["entities"])?;
        consistency::check_profile_thresholds(&profile, &mut table);
        Some(profile)
    }
}

/// A cone as one body has it. Distances are in blocks and angles in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cone {
    pub near: f64,
    pub far: f64,
    pub half_angle: f64,
    /// With it, `half_angle` counts only sideways.
    pub vertical_half_angle: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum ProfileCone {
    /// The cone of `viewFieldAngle` and the follow range.
    #[serde(rename = "@defaults")]
    Default,
    #[serde(untagged)]
    Given(ConeKeys),
}

pub(super) struct ConeTable;

impl ValueType<ProfileCone> for ConeTable {
    fn shape(&self) -> ValueShape {
        ValueShape::Table(ConeKeys::keys())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<ProfileCone> {
        let mut table = reader.open(key, value, "a table with halfAngle")?;
        let mut keys = ConeKeys::default();
        keys.update(&mut table);
        table.warn_of_unknown_keys::<ConeKeys>("ignored the unknown key");
        table.require(&["halfAngle"])?;
        if let Some(far) = keys.far {
            let near = keys.near.unwrap_or(far / 3.0);
            if near > far {
                table.warn("near", &format!("{near:?} is beyond far; using {far}"));
            }
            keys.near = Some(near.min(far));
        } else if table.has_warned() {
            // The mistake may be in `far`, without which the cone would be far too long.
            return None;
        }
        Some(ProfileCone::Given(keys))
    }

    fn default_entries(&self, _: &Key) -> Option<Vec<ProfileCone>> {
        Some(vec![ProfileCone::Default])
    }
}
