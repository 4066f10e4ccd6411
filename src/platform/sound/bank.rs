//! Synthesises each sound when it is first needed, and caches the sounds that were played recently.

use std::sync::Arc;

use super::{recipe, reverb};
use crate::sound::Cue;

/// The echo is rounded to this many levels. That is enough for a smooth change as the boat enters the arch.
const ECHO_STEPS: f32 = 8.0;
const MAX_CACHED_BYTES: usize = 3_000_000;

/// A cache of the samples of sounds, with a limit on its memory.
#[derive(Default)]
pub struct SoundBank {
    /// The sound that was used least recently comes first.
    cached: Vec<(Cue, Arc<[f32]>)>,
}

impl SoundBank {
    pub fn samples(&mut self, cue: Cue) -> Arc<[f32]> {
        let cue = quantise(cue);
        let samples = match self.cached.iter().position(|(known, _)| *known == cue) {
            Some(index) => self.cached.remove(index).1,
            None => synthesise(cue),
        };
        self.cached.push((cue, Arc::clone(&samples)));
        while self.cached_bytes() > MAX_CACHED_BYTES {
            self.cached.remove(0);
        }
        samples
    }

    pub fn cached_bytes(&self) -> usize {
        self.cached.iter().map(|(_, samples)| size_of_val::<[f32]>(samples)).sum()
    }
}

/// Rounds a cue's echo, so that cues which sound almost the same share one cache entry.
fn quantise(cue: Cue) -> Cue {
    let echo = if cue.echo > 0.0 { (cue.echo.min(1.0) * ECHO_STEPS).round() / ECHO_STEPS } else { 0.0 };
    Cue { echo, ..cue }
}

fn synthesise(cue: Cue) -> Arc<[f32]> {
    let mut track = recipe::perform(cue.sound, cue.raised);
    if cue.echo > 0.0 {
        track.add(0.0, cue.echo, reverb::cave(track.samples()));
    }
    track.finish()
}
