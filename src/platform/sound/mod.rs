//! Synthesises every sound of the game, and plays it on the desktop.
//!
//! `recipe.rs` mixes notes from `instruments.rs` into a track (`track.rs`). `reverb.rs` adds the echo of a
//! cave, and `bank.rs` caches the result. In a browser, the same samples are played through Web Audio.

mod bank;
mod instruments;
mod recipe;
mod reverb;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
mod track;

pub use bank::SoundBank;
#[cfg(not(target_arch = "wasm32"))]
pub use speaker::{Mixer, Speaker};

/// The number of samples per second. Every sound is mono, with samples between -1 and 1.
pub const SAMPLE_RATE: u32 = 24_000;

/// The time from one sample to the next, in seconds.
const SAMPLE_PERIOD: f32 = 1.0 / SAMPLE_RATE as f32;

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}
