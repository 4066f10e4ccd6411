use crate::engine::pool::Handle;
use crate::games::ufo::disk::Worth::{self, Nothing, Rounds, Timed};
use crate::games::ufo::score::ScoreRecorder;
use crate::report::case;
use anyhow::{Result, ensure};

/// A disk, its points, and how they are calculated.
const DISKS: &[(Worth, u32, &str)] = &[
    (Rounds { base: 2, across: 16, up: 4 }, 20, "the base 2 is multiplied by (16 + 4) / 2"),
    (Rounds { base: 3, across: 17, up: 6 }, 33, "23 / 2 is rounded down to 11 before it is multiplied by 3"),
    (Rounds { base: 1, across: 15, up: 5 }, 10, "15 and 5 are added before they are divided by 2"),
    (Timed { factor: 3.0, size: 2 }, 7, "5 * 3 / 2 is 7.5, which is rounded down"),
    (Timed { factor: 4.5, size: 3 }, 7, "5 * 4.5 / 3 is 7.5, and only that result is rounded down"),
    (Timed { factor: 1.5, size: 4 }, 1, "5 * 1.5 / 4 is 1.875, which is rounded down"),
    (Nothing, 0, "the swarm keeps no score"),
];

/// Each shot's points, or `None` for a miss. Then `total`, `hits`, `shots`, `streak` and `longest_streak` after it.
const SHOTS: &[(Option<u32>, [u32; 5])] = &[
    (Some(10), [10, 1, 1, 1, 1]),
    (Some(33), [43, 2, 2, 2, 2]),
    (None, [43, 2, 3, 0, 2]),
    (Some(7), [50, 3, 4, 1, 2]),
    (Some(0), [50, 4, 5, 2, 2]),
    (Some(5), [55, 5, 6, 3, 3]),
];

pub fn check() -> Result<()> {
    for &(worth, wanted, reason) in DISKS {
        case(format!("For {worth:?}"));
        let found = worth.points();
        ensure!(found == wanted, "the points are {found}, but they should be {wanted}: {reason}");
    }

    let mut score = ScoreRecorder::default();
    let mut history = Vec::new();
    for &(shot, wanted) in SHOTS {
        history.push(shot.map_or("miss".into(), |points| format!("hit for {points}")));
        case(format!("After the shots [{}]", history.join(", ")));
        if let Some(points) = shot {
            score.hit(Handle { slot: 0, generation: 0 }, points);
        } else {
            score.miss();
        }
        let fields = [
            ("total", score.total),
            ("hits", score.hits),
            ("shots", score.shots),
            ("streak", score.streak),
            ("longest_streak", score.longest_streak),
        ];
        for ((name, found), wanted) in fields.into_iter().zip(wanted) {
            ensure!(found == wanted, "`{name}` is {found} instead of {wanted}");
        }
    }
    Ok(())
}
