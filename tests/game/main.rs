//! The quick tests. They are one program, because each test program must be linked by itself.

#[path = "../common/mod.rs"]
mod common;

mod actions;
mod aiming;
mod ammo;
mod assets;
mod codes;
mod command_line;
mod controls;
mod crossing;
mod deals;
mod grading;
mod help;
mod journey;
mod keeping;
mod lab;
mod layers;
mod links;
mod marking;
mod pacing;
mod patrol;
mod physics;
mod pictures;
mod playback;
mod pu2;
mod quiz;
mod record_codes;
mod records;
mod rewards;
mod rowers;
mod ruler;
mod saves;
mod screens;
mod search;
mod solver;
mod sound;
mod starting;
mod students;
mod texts;
mod ufo;
mod verify;
mod world;
