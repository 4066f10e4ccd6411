//! How many stars a result earns. The balance tests show what players of different skill earn.

/// What the player must reach for one, two and three stars.
pub struct Targets {
    /// In the rounds mode: the percentage of the possible points.
    pub percents: [u32; 3],
    /// In the timed mode: the number of rounds passed.
    pub rounds: [u32; 3],
}

const WITH_LIMITED_SHOTS: Targets = Targets { percents: [35, 62, 88], rounds: [3, 7, 10] };
/// Do not change these numbers. The stars of stored best results were calculated with them.
const WITH_UNLIMITED_SHOTS: Targets = Targets { percents: [20, 45, 70], rounds: [2, 5, 10] };

pub fn targets(limits_shots: bool) -> Targets {
    if limits_shots { WITH_LIMITED_SHOTS } else { WITH_UNLIMITED_SHOTS }
}

pub fn earned(reached: u32, targets: [u32; 3]) -> u8 {
    targets.iter().filter(|&&needed| reached >= needed).count() as u8
}

/// The mark, from 0 to 100. A game that earns three stars gets 100.
pub fn mark(reached: u32, [_, _, three_stars]: [u32; 3]) -> u32 {
    (100 * reached / three_stars).min(100)
}
