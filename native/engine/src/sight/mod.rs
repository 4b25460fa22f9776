//! Who sees whom.

mod box_trees;
mod checks;
mod cone;
mod graded;
mod job;
mod occlusion;
mod outlines;
mod report;
mod scan;
mod selection;

use box_trees::BoxTrees;
pub(crate) use checks::{LevelView, ScanCounters, SightChecker};
pub use cone::view_vector;
pub(crate) use cone::{Bearing, PreparedCone};
pub(crate) use job::Sighting;
pub use report::{BodyPoint, Check, Crossing, Ineligible, SightReport, Step};
pub(crate) use scan::Scan;
