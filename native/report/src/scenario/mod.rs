//! The scenario file format, as `aperi` reads it and as captures write it.

pub mod format;
pub mod limits;
pub mod values;
pub(crate) mod writer;
