//! What each way of playing the quiz earns. `docs/search-lab.md` gives the figures.

use crate::common::Player;
use crate::common::quiz::{play, restart, right_card};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const SEARCHES: [&str; 4] = ["bfs", "dfs", "greedy", "astar"];

/// The average mark of each way to play, over `tries` tries.
fn simulate(search: &str, puzzle: &str, tries: u64) -> Vec<(&'static str, u64)> {
    let mut player = Player::open(&format!("game=crossing&search={search}&quiz=on&seed=7&{puzzle}"));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let ways = ["knows", "first", "second", "third", "last", "random", "same button", "same state"];
    let mut totals = [0; 8];
    for _ in 0..tries {
        // The first way is the try that the last two copy: the button and the state that were right each time.
        let mut earlier: Vec<(usize, String)> = Vec::new();
        for (way, total) in ways.iter().zip(&mut totals) {
            let result = play(&mut player, |question, cards| match *way {
                "knows" => {
                    let right = right_card(search, cards);
                    earlier.push((right, cards[right].state.clone()));
                    right
                }
                "first" => 0,
                "second" => 1,
                "third" => 2,
                "last" => cards.len() - 1,
                "random" => random.random_range(0..cards.len()),
                "same button" => earlier[question].0.min(cards.len() - 1),
                _ => {
                    // The state that was right at this question, or else any state that was ever right.
                    let mut states = earlier[question..].iter().chain(&earlier);
                    states
                        .find_map(|(_, state)| cards.iter().position(|card| card.state == *state))
                        .unwrap_or(0)
                }
            });
            *total += result["mark"].as_u64().unwrap();
            restart(&mut player);
        }
    }
    ways.into_iter().zip(totals.map(|total| total / tries)).collect()
}

#[test]
fn only_knowing_the_algorithm_earns_a_good_mark() {
    for search in SEARCHES {
        for puzzle in ["deal=easy", "deal=medium", "deal=hard", "", "priests=5&devils=4&seats=3"] {
            let marks = simulate(search, puzzle, 20);
            println!("{search} {puzzle}: {marks:?}");
            assert_eq!(marks[0], ("knows", 100));
            assert!(marks[1..].iter().all(|&(_, mark)| mark < 50), "{search} {puzzle}: {marks:?}");
        }
    }
}
