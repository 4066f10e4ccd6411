//! Models of players who do not look. They know the best places, which a survey of other games finds.

use super::seat::{Device, Seat, Tally};
use priests_and_ufos::engine::{Vec2, vec2};
use priests_and_ufos::graphics::frame::Hitbox;
use rand::RngExt;

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    /// So many of the busiest places, in turn.
    Spots(usize),
    /// So many of the places where disks can first be hit, in turn.
    Ambush(usize),
    /// To and fro, at the height of the busiest place.
    Sweep,
    Random,
}

pub const PATTERNS: [Pattern; 8] = [
    Pattern::Spots(1),
    Pattern::Spots(2),
    Pattern::Spots(4),
    Pattern::Ambush(1),
    Pattern::Ambush(2),
    Pattern::Ambush(4),
    Pattern::Sweep,
    Pattern::Random,
];

/// Presses a second. The first three keep time with the trials, so some games fall on the best beat.
pub const RATES: [f32; 7] = [0.5, 1.0, 2.0, 3.3, 5.0, 8.0, 15.0];

/// The best places on one device, best first.
pub struct Survey {
    busiest: Vec<Vec2>,
    entrances: Vec<Vec2>,
}

impl Survey {
    pub fn of(link: &str, device: Device) -> Self {
        const SEED: u32 = 1_000_000;
        let (mut everywhere, mut first_seen) = (Vec::new(), Vec::new());
        let (mut seat, mut before) = (Seat::take(link, SEED, device), Vec::<Hitbox>::new());
        let mut look = 0;
        while seat.plays_on() {
            look += 1;
            seat.wait(0.05);
            let now = seat.player.frame().targets.hitboxes.clone();
            first_seen.extend(now.iter().filter(|disk| before.iter().all(|old| old.slot != disk.slot)));
            everywhere.extend(now.iter().filter(|_| look % 5 == 0));
            before = now;
        }
        Self { busiest: best_places(everywhere), entrances: best_places(first_seen) }
    }

    pub fn play(&self, pattern: Pattern, rate: f32, mut seat: Seat) -> Tally {
        let beat = seat.dice.random_range(0.0..1.0 / rate);
        seat.wait(beat);
        let (mut press, stage) = (0, seat.player.frame().stage);
        while seat.plays_on() {
            let at = match pattern {
                Pattern::Spots(count) => self.busiest[press % count],
                Pattern::Ambush(count) => self.entrances[press % count],
                Pattern::Sweep => {
                    vec2(stage.w * (0.1 + 0.1 * (press % 16).abs_diff(8) as f32), self.busiest[0].y)
                }
                Pattern::Random => stage.size() * vec2(seat.dice.random(), seat.dice.random_range(0.15..0.8)),
            };
            seat.fire(at);
            seat.wait(1.0 / rate);
            press += 1;
        }
        seat.tally()
    }
}

/// The place that most of these disks cover, then the same for those that it leaves, four times.
fn best_places(mut disks: Vec<Hitbox>) -> Vec<Vec2> {
    let covers = |disk: &Hitbox, at: Vec2| ((at - disk.at) / disk.radii).length_squared() <= 1.0;
    let mut places = Vec::new();
    for _ in 0..4 {
        let count = |at: &Vec2| disks.iter().filter(|disk| covers(disk, *at)).count();
        let best = disks.iter().map(|disk| disk.at).max_by_key(count).unwrap();
        disks.retain(|disk| !covers(disk, best));
        places.push(best);
    }
    places
}
