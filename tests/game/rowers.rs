//! Puzzles in which only some can row.

use crate::common::binary::run;
use crate::common::{Player, recomputed};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const TWO_OARS: &str = "game=crossing&priest-rowers=1&devil-rowers=1";

/// A search that shares no code with the game, and follows each figure by name: a set of figures is
/// the bits of a number.
struct Cast {
    priests: u32,
    devils: u32,
    rowers: u32,
    seats: u32,
}

impl Cast {
    fn new([priests, devils, seats, priest_rowers, devil_rowers]: [u32; 5]) -> Self {
        let bits = |count: u32, first: u32| ((1 << count) - 1) << first;
        let rowers = bits(priest_rowers, 0) | bits(devil_rowers, priests);
        Self { priests: bits(priests, 0), devils: bits(devils, priests), rowers, seats }
    }

    fn everyone(&self) -> u32 {
        self.priests | self.devils
    }

    /// Who is on the start bank after `load` crosses, if that is allowed and safe.
    fn cross(&self, on_start: u32, is_outward: bool, load: u32) -> Option<u32> {
        let here = if is_outward { on_start } else { self.everyone() ^ on_start };
        let is_safe = |bank: u32| {
            bank & self.priests == 0
                || (bank & self.priests).count_ones() >= (bank & self.devils).count_ones()
        };
        let after = on_start ^ load;
        let can_sail = load & !here == 0 && load & self.rowers != 0 && load.count_ones() <= self.seats;
        (can_sail && is_safe(after) && is_safe(self.everyone() ^ after)).then_some(after)
    }

    /// The fewest crossings to each state.
    fn distances(&self) -> BTreeMap<(u32, bool), u32> {
        let loads: Vec<u32> = (1..=self.everyone()).filter(|load| load.count_ones() <= self.seats).collect();
        let mut distances = BTreeMap::new();
        let mut queue = VecDeque::from([(self.everyone(), true)]);
        distances.insert(queue[0], 0);
        while let Some(state @ (on_start, is_outward)) = queue.pop_front() {
            let distance = distances[&state] + 1;
            for after in loads.iter().filter_map(|&load| self.cross(on_start, is_outward, load)) {
                distances.entry((after, !is_outward)).or_insert_with(|| {
                    queue.push_back((after, !is_outward));
                    distance
                });
            }
        }
        distances
    }

    /// The four sets of figures that are interchangeable.
    fn groups(&self) -> [u32; 4] {
        let (priests, devils, rowers) = (self.priests, self.devils, self.rowers);
        [priests & rowers, priests & !rowers, devils & rowers, devils & !rowers]
    }

    /// Chooses figures among those `here` for a move that `solve` has printed.
    fn load(&self, here: u32, printed: &Value) -> u32 {
        let count = |name: &str, or: &str| printed[name].as_u64().or(printed[or].as_u64()).unwrap() as usize;
        let rowers = [count("priest_rowers", "priests"), count("devil_rowers", "devils")];
        let wanted =
            [rowers[0], count("priests", "") - rowers[0], rowers[1], count("devils", "") - rowers[1]];
        let some_of = |(group, wanted): (u32, usize)| {
            let chosen: Vec<u32> =
                (0..12).map(|bit| 1 << bit).filter(|bit| here & group & bit != 0).collect();
            chosen[..wanted].iter().sum::<u32>()
        };
        self.groups().into_iter().zip(wanted).map(some_of).sum()
    }
}

fn any_puzzle() -> impl Strategy<Value = [u32; 5]> {
    let crowd = (1..=6_u32).prop_flat_map(|priests| (Just(priests), 0..=priests));
    let numbers = crowd.prop_flat_map(|(p, d)| (Just(p), Just(d), 1..=4_u32, 0..=p, 0..=d));
    numbers.prop_map(<[u32; 5]>::from)
}

fn solve([priests, devils, seats, priest_rowers, devil_rowers]: [u32; 5]) -> Value {
    let line = format!(
        "solve --json --priests {priests} --devils {devils} --seats {seats} \
         --priest-rowers {priest_rowers} --devil-rowers {devil_rowers}"
    );
    run(&line.split(' ').collect::<Vec<_>>(), b"").rows().remove(0)
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn solve_agrees_with_an_independent_search(numbers in any_puzzle()) {
        let (cast, answer) = (Cast::new(numbers), solve(numbers));
        let distances = cast.distances();
        prop_assert_eq!(&answer["crossings"], &json!(distances.get(&(0, false))));

        let head_count = |&(bank, side): &(u32, bool)| (cast.groups().map(|group| (bank & group).count_ones()), side);
        let states: BTreeSet<_> = distances.keys().map(head_count).collect();
        prop_assert_eq!(&answer["states"], states.len());

        let mut on_start = cast.everyone();
        for (printed, is_outward) in answer["moves"].as_array().unwrap().iter().zip([true, false].into_iter().cycle()) {
            let here = if is_outward { on_start } else { cast.everyone() ^ on_start };
            on_start = cast.cross(on_start, is_outward, cast.load(here, printed)).expect("a safe crossing");
        }
        prop_assert_eq!(on_start == 0, !answer["crossings"].is_null());
    }
}

#[test]
fn the_classic_with_two_oars_takes_13_crossings_and_has_28_states() {
    let answer = solve([3, 3, 2, 1, 1]);
    assert_eq!([&answer["crossings"], &answer["states"]], [13, 28]);
    assert_eq!(
        answer["puzzle"],
        json!({"priests": 3, "devils": 3, "seats": 2, "priest_rowers": 1, "devil_rowers": 1})
    );
}

#[test]
fn a_rower_holds_an_oar_and_is_named_as_one() {
    let player = Player::open(TWO_OARS);
    let actors = player.frame().targets.controls.iter();
    let with_oars = actors.filter(|actor| {
        actor.shape.iter().any(|sprite| sprite.picture == priests_and_ufos::games::crossing::art::OAR)
    });
    let labels: Vec<&str> = with_oars.map(|actor| actor.label.as_str()).collect();
    assert_eq!(labels, ["Priest with an oar on the right bank", "Devil with an oar on the right bank"]);
}

#[test]
fn a_boat_with_no_rower_says_why_it_stays_and_the_hint_says_whom_to_take() {
    let mut player = Player::open(TWO_OARS);
    for devil in [1, 2].map(|number| player.targets("devil", None)[number]) {
        player.click(devil);
    }
    player.settle();
    player.press("go");
    assert!(player.shows("Nobody in the boat can row") && player.state()["busy"] == false);
    player.press("hint");
    assert!(player.shows("Put 1 devil with no oar ashore. Take 1 devil with an oar. 13 crossings left."));
    assert_eq!(player.state()["hint_devil_rowers"], 1);
}

#[test]
fn crossings_made_in_the_graph_replay_with_their_rowers() {
    for neighbour in 0..2 {
        let mut player = Player::open(TWO_OARS);
        player.press("graph");
        player.wait(1.0);
        let neighbours = player.targets("neighbour", None);
        player.click(neighbours[neighbour]);
        player.settle();
        player.press("solve");
        let result = player.finish();
        assert_eq!((&recomputed(&result), &result["options"]["devil-rowers"]), (&result, &1.into()));
    }
}

#[test]
fn the_state_counts_the_rowers_who_are_the_first_targets_of_their_kind() {
    let mut player = Player::open("game=crossing&priests=4&priest-rowers=2&devil-rowers=0");
    assert_eq!((&player.state()["priest_rowers"], &player.state()["devil_rowers"]), (&2.into(), &0.into()));
    for (priest, is_refused) in [(2, true), (1, false)] {
        let at = player.targets("priest", None)[priest];
        player.click(at);
        player.settle();
        player.press("go");
        assert_eq!(player.shows("Nobody in the boat can row"), is_refused);
    }
}
