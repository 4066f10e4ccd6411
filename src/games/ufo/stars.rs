//! What a game is worth in stars. `tests/balance.rs` shows who earns how many.

/// What earns each star.
pub struct Targets {
    /// The rounds mode: percent of the possible points.
    pub shares: [u32; 3],
    /// The timed mode: rounds cleared.
    pub rounds: [u32; 3],
}

const WITH_LIMITED_SHOTS: Targets = Targets { shares: [35, 62, 88], rounds: [3, 7, 10] };
/// Stored bests were earned under these.
const WITH_ENDLESS_SHOTS: Targets = Targets { shares: [20, 45, 70], rounds: [2, 5, 10] };

pub fn targets(limits_shots: bool) -> Targets {
    if limits_shots { WITH_LIMITED_SHOTS } else { WITH_ENDLESS_SHOTS }
}

pub fn earned(reached: u32, targets: [u32; 3]) -> u8 {
    targets.iter().filter(|&&needed| reached >= needed).count() as u8
}

/// From 0 to 100, which is what earns all three stars.
pub fn mark(reached: u32, [_, _, three_stars]: [u32; 3]) -> u32 {
    (100 * reached / three_stars).min(100)
}
