use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::judge::HeadCount;
use crate::games::crossing::judge::Verdict::{self, Lost, Safe, Won};
use crate::games::crossing::rules::Side::{self, Goal, Start};
use crate::report::case;
use anyhow::{Result, ensure};

/// Priests, then devils.
type Heads = (u32, u32);

const EQUAL: &str = "equal numbers are safe";
const NO_PRIEST: &str = "a bank with no priest is safe";
const OUTNUMBERED: &str = "devils outnumber priests on that bank";
const PASSENGERS: &str = "passengers count with the bank where the boat is";
const ONE_BANK: &str = "passengers do not count with the other bank";
const ACROSS: &str = "everyone counts with the goal bank";
const NOT_ACROSS: &str = "someone still counts with the start bank";

/// The start bank, the goal bank, the passengers, the boat's side, the right verdict, and the reason for it.
const CASES: &[(Heads, Heads, Heads, Side, Verdict, &str)] = &[
    ((2, 2), (1, 1), (0, 0), Start, Safe, EQUAL),
    ((3, 1), (0, 2), (0, 0), Goal, Safe, NO_PRIEST),
    ((0, 2), (3, 1), (0, 0), Goal, Safe, "a bank with no priest is safe, and the devils must cross too"),
    ((1, 3), (2, 0), (0, 0), Goal, Lost(Start), OUTNUMBERED),
    ((2, 3), (1, 0), (0, 0), Start, Lost(Start), OUTNUMBERED),
    ((2, 1), (1, 2), (0, 0), Goal, Lost(Goal), OUTNUMBERED),
    ((1, 0), (2, 3), (0, 0), Start, Lost(Goal), OUTNUMBERED),
    ((0, 0), (3, 3), (0, 0), Goal, Won, ACROSS),
    ((2, 1), (1, 1), (0, 1), Goal, Lost(Goal), PASSENGERS),
    ((1, 1), (2, 1), (0, 1), Start, Lost(Start), PASSENGERS),
    ((2, 1), (0, 2), (1, 0), Goal, Lost(Goal), PASSENGERS),
    ((1, 1), (1, 2), (1, 0), Goal, Safe, PASSENGERS),
    ((1, 2), (1, 1), (1, 0), Start, Safe, PASSENGERS),
    ((1, 1), (2, 0), (0, 2), Goal, Safe, ONE_BANK),
    ((2, 0), (1, 1), (0, 2), Start, Safe, ONE_BANK),
    ((1, 0), (2, 0), (1, 2), Goal, Safe, "the boat is not judged by itself"),
    ((0, 0), (3, 1), (0, 2), Goal, Won, ACROSS),
    ((0, 0), (2, 2), (1, 1), Start, Safe, NOT_ACROSS),
    ((1, 1), (3, 3), (0, 0), Goal, Safe, NOT_ACROSS),
    ((1, 0), (3, 2), (0, 0), Goal, Safe, NOT_ACROSS),
    ((0, 0), (1, 0), (1, 1), Goal, Won, ACROSS),
];

pub fn check() -> Result<()> {
    for &(start, goal, aboard, boat, wanted, reason) in CASES {
        let bank = if boat == Start { "start" } else { "goal" };
        let [on_start, on_goal, in_boat] = [start, goal, aboard].map(describe);
        case(format!(
            "With {on_start} on the start bank, {on_goal} on the goal bank, \
             and {in_boat} in the boat at the {bank} bank"
        ));
        let [start_bank, goal_bank, passengers] =
            [start, goal, aboard].map(|(priests, devils)| Crowd::new(priests, devils));
        let found = HeadCount { start_bank, goal_bank, passengers, boat }.verdict();
        ensure!(found == wanted, "the verdict is {found:?}, but it should be {wanted:?} because {reason}");
    }
    Ok(())
}

fn describe(heads: Heads) -> String {
    let count = |number: u32, kind: &str| format!("{number} {kind}{}", if number == 1 { "" } else { "s" });
    match heads {
        (0, 0) => "nobody".into(),
        (priests, 0) => count(priests, "priest"),
        (0, devils) => count(devils, "devil"),
        (priests, devils) => format!("{} and {}", count(priests, "priest"), count(devils, "devil")),
    }
}
