//! How many stars a game earns. `tests/slow/balance.rs` measures what each kind of player gets.

/// What the player must reach for one, two and three stars.
pub struct Targets {
    /// The rounds mode: percent of the possible points.
    pub shares: [u32; 3],
    /// The timed mode: rounds cleared.
    pub rounds: [u32; 3],
}

const WITH_LIMITED_SHOTS: Targets = Targets { shares: [35, 62, 88], rounds: [3, 7, 10] };
/// Saved best results were earned with these targets, so do not change them.
const WITH_ENDLESS_SHOTS: Targets = Targets { shares: [20, 45, 70], rounds: [2, 5, 10] };

pub fn targets(limits_shots: bool) -> Targets {
    if limits_shots { WITH_LIMITED_SHOTS } else { WITH_ENDLESS_SHOTS }
}

pub fn earned(reached: u32, targets: [u32; 3]) -> u8 {
    targets.iter().filter(|&&needed| reached >= needed).count() as u8
}

/// The mark, from 0 to 100. A game that earns three stars gets 100.
pub fn mark(reached: u32, [_, _, three_stars]: [u32; 3]) -> u32 {
    (100 * reached / three_stars).min(100)
}
