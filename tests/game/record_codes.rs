//! `cargo record-codes` brings the results in `tests/data` up to date after a change to a game's rules.

use crate::common::{Player, data_file, recomputed, results_in, still_holds};
use serde_json::Value;

#[test]
#[ignore = "it rewrites files; run it with `cargo record-codes`"]
fn record_codes() {
    for name in ["recorded.jsonl", "released.jsonl"] {
        let mut results = results_in(name);
        let mut count = 0;
        for result in results.iter_mut().filter(|result| !still_holds(result)) {
            *result = record_again(result);
            assert!(still_holds(result));
            count += 1;
        }
        if count > 0 {
            let lines: Vec<String> = results.iter().map(Value::to_string).collect();
            std::fs::write(data_file(name), lines.join("\n") + "\n").unwrap();
        }
        println!("tests/data/{name}: recorded {count} of {} results again", results.len());
    }
}

/// Keeps the old code if it is still a whole game. Otherwise it plays a new game with the same options.
fn record_again(old: &Value) -> Value {
    let new = recomputed(old);
    if new["outcome"].is_string() {
        return new;
    }
    let options = old["options"].as_object().unwrap().iter().filter(|(name, _)| *name != "help");
    let pairs: Vec<String> =
        options.map(|(name, value)| format!("{name}={value}").replace('"', "")).collect();
    let mut player = Player::open(&pairs.join("&"));
    if old["game"] == "ufo" {
        return player.hunt();
    }
    if old["options"]["quiz"] == "on" {
        while player.recorder().scene.ending().is_none() {
            player.press("frontier");
            player.wait(1.0);
        }
    } else {
        player.press("solve");
    }
    player.finish()
}
