//! One test program, so that the block tables are linked once.

mod commands;
mod mistakes;
mod rays;
mod release;
mod saves;
mod scenarios;
mod support;
mod tables;
