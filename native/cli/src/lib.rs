//! The offline side of Aperi Oculos: saves, scenarios and pictures. No perception rule lives here.
//!
//! This library serves the workspace's own programs. Only the command line is a stable interface.

pub mod explain;
pub mod game;
pub mod guesses;
pub mod lighting;
pub mod map;
pub mod output;
pub mod progress;
pub mod run;
pub mod save;
pub mod scenario;
pub mod simulation;
pub mod source;
pub mod world;
