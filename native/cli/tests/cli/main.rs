//! One test program, so that the block tables are linked once.

mod commands;
mod mistakes;
mod rays;
mod recipes;
mod release;
mod save_light;
mod saves;
mod scenarios;
mod support;
mod tables;
mod typing;
