//! The offline side of Aperi Oculos: saves, scenarios and pictures. No perception rule lives here.

pub mod game;
pub mod save;
