//! Makes each sound when it is first asked for, and keeps the ones heard lately.

use std::sync::Arc;

use super::{recipe, reverb};
use crate::sound::Cue;

/// Enough depths of echo that a boat seems to glide into the cave.
const ECHO_STEPS: f32 = 8.0;
const MAX_CACHED_BYTES: usize = 3_000_000;

/// The samples of every sound, in bounded memory.
#[derive(Default)]
pub struct SoundBank {
    /// The least recently used comes first.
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

/// Makes cues that sound alike equal, so that they share their samples.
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
