//! Sight, hearing and memory for Minecraft mobs.

pub mod config;
