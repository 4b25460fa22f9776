//! What must hold for a level whatever the scene. Single rules are in `tests/scenarios`.

mod awareness;
mod churn;
mod crowds;
mod extremes;
mod hearing;
mod host;
mod idle;
mod knowledge;
mod queries;
mod sight_locality;
