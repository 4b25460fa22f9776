//! A table of things that the host numbers and describes once.

use super::Error;
use super::limits::MAX_DEFINITIONS;

pub(crate) struct Definitions<T> {
    what: &'static str,
    entries: Vec<Option<T>>,
}

impl<T> Definitions<T> {
    pub fn new(what: &'static str) -> Self {
        Self {
            what,
            entries: Vec::new(),
        }
    }

    pub fn define(&mut self, id: u32, value: T) -> Result<(), Error> {
        Error::check_below(self.what, id.into(), MAX_DEFINITIONS.into())?;
        let index = id as usize;
        if self.entries.len() <= index {
            self.entries.resize_with(index + 1, || None);
        }
        self.entries[index] = Some(value);
        Ok(())
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<&T> {
        self.entries.get(id as usize)?.as_ref()
    }

    pub fn require(&self, id: u32) -> Result<&T, Error> {
        self.get(id).ok_or(Error::Undefined {
            what: self.what,
            id,
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        (0..)
            .zip(&self.entries)
            .filter_map(|(id, entry)| Some((id, entry.as_ref()?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().flatten()
    }
}
