//! The settings of `aperioculos-common.toml`.

mod model;
mod selector;

pub use model::*;
pub use selector::*;
