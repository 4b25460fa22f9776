//! Who sees whom.

mod box_trees;
mod checks;
mod graded;
mod job;
mod modifiers;
mod occlusion;
mod report;
mod scan;
mod selection;
mod system;

pub use report::{BodyPoint, Check, Crossing, Ineligible, SightReport, Step};
pub(crate) use system::Sight;
