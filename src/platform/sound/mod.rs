//! Synthesises every sound of the game, and plays it on the desktop.
//!
//! A `recipe` plays notes of the `instruments` on a `track`, `reverb` puts the result in a cave,
//! and the `bank` keeps it for the next time. The browser plays the same samples through WebAudio.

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

/// Samples a second. Every sound is mono, with samples between -1 and 1.
pub const SAMPLE_RATE: u32 = 24_000;

/// The time from one sample to the next, in seconds.
const SAMPLE_PERIOD: f32 = 1.0 / SAMPLE_RATE as f32;

fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}
