//! The ways in which a target can be perceived.

use std::sync::{Mutex, PoisonError};

use crate::base::Error;
use crate::base::limits::MAX_OTHER_SENSES;

/// A memory holds a place in this list, so that it stays small and can be copied.
static OTHER_IDS: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherSense(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Sight,
    Hearing,
    Damage,
    Touch,
    /// Another mob has told of it.
    Shared,
    /// One that a mod has named.
    Other(OtherSense),
}

impl Sense {
    /// The constants of the Java API's enum. One more would break the programs that switch on it.
    pub const ALL: [Self; 4] = [Self::Sight, Self::Hearing, Self::Damage, Self::Touch];

    /// The engine's own senses may be named with the namespace `aperioculos` or without.
    pub fn named(id: &str) -> Result<Self, Error> {
        let path = id.strip_prefix("aperioculos:").unwrap_or(id);
        let mut own = Self::ALL.into_iter().chain([Self::Shared]);
        if let Some(sense) = own.find(|sense| sense.id() == path) {
            return Ok(sense);
        }
        let mut ids = OTHER_IDS.lock().unwrap_or_else(PoisonError::into_inner);
        let index = ids.iter().position(|&known| known == id);
        let index = index.unwrap_or(ids.len());
        if index == ids.len() {
            Error::check_below("sense id", index as u64, MAX_OTHER_SENSES as u64)?;
            ids.push(id.to_owned().leak());
        }
        Ok(Self::Other(OtherSense(index as u16)))
    }

    /// The engine's own have no namespace.
    pub fn id(self) -> &'static str {
        match self {
            Self::Sight => "sight",
            Self::Hearing => "hearing",
            Self::Damage => "damage",
            Self::Touch => "touch",
            Self::Shared => "shared",
            Self::Other(OtherSense(index)) => {
                OTHER_IDS.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(index)]
            }
        }
    }
}
