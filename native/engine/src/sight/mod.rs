//! Who sees whom.

mod checks;
mod field;
mod graded;
mod huddle;
mod job;
mod occlusion;
mod outlines;
mod report;
mod scan;
mod selection;

pub(crate) use checks::{Looker, Scene, Tally};
pub use field::view_vector;
pub(crate) use field::{Bearing, Field};
use huddle::Huddles;
pub(crate) use job::Sighting;
pub use report::{BodyPoint, Check, Crossing, Ineligible, SightReport, Step};
pub(crate) use scan::Scan;
