//! What the engine has found, in the forms that people read: sentences, drawings and scenario
//! files. Both `/aperioculos` and `aperi` use it. No perception rule lives here.

pub mod capture;
pub mod command;
pub mod drawing;
pub mod messages;
pub mod scenario;
