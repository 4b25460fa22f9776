//! Values that check themselves as they are read, so that a complaint has their line.

use std::ops::Deref;

use aperi_engine::config::normalize_id;
use aperi_engine::{DVec3, IVec3};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use toml::Spanned;

use super::limits::{MAX_BOX_LENGTH, MAX_HORIZONTAL, MAX_VERTICAL};

/// Any finite number, with or without a decimal point.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Finite(pub f64);

impl<'de> Deserialize<'de> for Finite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_f64(FiniteVisitor)
    }
}

struct FiniteVisitor;

impl Visitor<'_> for FiniteVisitor {
    type Value = Finite;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a number, without quotes")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Finite, E> {
        Ok(Finite(value as f64))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Finite, E> {
        if value.is_finite() {
            Ok(Finite(value))
        } else {
            Err(E::custom(format!("{value} is not a finite number")))
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "Finite")]
pub struct Number<const MIN: i32, const MAX: i32>(pub f64);

impl<const MIN: i32, const MAX: i32> TryFrom<Finite> for Number<MIN, MAX> {
    type Error = String;

    fn try_from(Finite(value): Finite) -> Result<Self, String> {
        let fits = (f64::from(MIN)..=f64::from(MAX)).contains(&value);
        fits.then_some(Self(value))
            .ok_or_else(|| format!("{value} is outside the limits of {MIN} to {MAX}"))
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "Number<MIN, MAX>")]
pub struct Integer<const MIN: i32, const MAX: i32>(pub i32);

impl<const MIN: i32, const MAX: i32> Integer<MIN, MAX> {
    pub fn saturating(value: impl Into<i64>) -> Self {
        Self(value.into().clamp(MIN.into(), MAX.into()) as i32)
    }
}

impl<const MIN: i32, const MAX: i32> Default for Integer<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<Number<MIN, MAX>> for Integer<MIN, MAX> {
    type Error = String;

    fn try_from(Number(value): Number<MIN, MAX>) -> Result<Self, String> {
        (value.fract() == 0.0)
            .then_some(Self(value as i32))
            .ok_or_else(|| format!("{value} is not a whole number"))
    }
}

/// A list of exactly `N` values. A plain array would let further ones pass unread.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<T>", bound = "T: Deserialize<'de>")]
pub struct FixedList<T, const N: usize>(pub [T; N]);

impl<T: Serialize, const N: usize> Serialize for FixedList<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

impl<T, const N: usize> TryFrom<Vec<T>> for FixedList<T, N> {
    type Error = String;

    fn try_from(values: Vec<T>) -> Result<Self, String> {
        let found = values.len();
        values
            .try_into()
            .map(Self)
            .map_err(|_| format!("expected {N} numbers, found {found}"))
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "FixedList<Finite, 3>")]
pub struct Position(pub DVec3);

impl TryFrom<FixedList<Finite, 3>> for Position {
    type Error = String;

    fn try_from(FixedList(axes): FixedList<Finite, 3>) -> Result<Self, String> {
        let position = DVec3::from(axes.map(|axis| axis.0));
        let inside = position
            .abs()
            .cmple(DVec3::new(MAX_HORIZONTAL, MAX_VERTICAL, MAX_HORIZONTAL))
            .all();
        inside.then_some(Self(position)).ok_or_else(|| {
            format!("{position} is outside the limits of ±{MAX_HORIZONTAL} for x and z and ±{MAX_VERTICAL} for y")
        })
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "Position")]
pub struct BlockPosition(pub IVec3);

impl TryFrom<Position> for BlockPosition {
    type Error = String;

    fn try_from(Position(position): Position) -> Result<Self, String> {
        let whole = position == position.floor();
        whole
            .then(|| Self(position.as_ivec3()))
            .ok_or_else(|| format!("a block's position is three whole numbers, not {position}"))
    }
}

/// `[minX, minY, minZ, maxX, maxY, maxZ]`
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "FixedList<Finite, 6>")]
pub struct Corners(pub [f64; 6]);

impl TryFrom<FixedList<Finite, 6>> for Corners {
    type Error = &'static str;

    fn try_from(FixedList(sides): FixedList<Finite, 6>) -> Result<Self, &'static str> {
        let sides = sides.map(|side| side.0);
        let sound =
            (0..3).all(|axis| (0.0..=MAX_BOX_LENGTH).contains(&(sides[axis + 3] - sides[axis])));
        sound
            .then_some(Self(sides))
            .ok_or("a box is [minX, minY, minZ, maxX, maxY, maxZ], at most 256 blocks long")
    }
}

/// An id or a tag, in lower case and with its namespace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Id(pub String);

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        normalize_id(typed.trim().trim_start_matches('#')).map(Self)
    }
}

/// A value with its place in the file that it was read from. One made by a program has none.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Located<T>(Spanned<T>);

impl<T> Deref for Located<T> {
    type Target = Spanned<T>;

    fn deref(&self) -> &Spanned<T> {
        &self.0
    }
}

impl<T> From<T> for Located<T> {
    fn from(value: T) -> Self {
        Self(Spanned::new(0..0, value))
    }
}

impl From<&str> for Located<String> {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Default> Default for Located<T> {
    fn default() -> Self {
        T::default().into()
    }
}
