//! This is not a module of the proof. The proof copies it into the exercises' project, and runs it there.

mod common;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod program;

use common::{CLASSIC, Memory, Player};
use priests_and_ufos::graphics::picture::Font;

fn open(link: &str) -> Player {
    open_with(link, Memory::default())
}

fn open_with(link: &str, storage: Memory) -> Player {
    let mut player = Player::open_among(program::games(), link, [960.0, 540.0], storage);
    player.frame_rate = 5.0;
    player.wait(0.4);
    player
}

/// Uses the other right answer for the first `done` exercises, and leaves the rest blank.
fn pretend(done: usize) {
    let name = |number| format!("{}-{number} ", if number <= done { "other" } else { "blank" });
    // SAFETY: this is the only test in its program, so no other thread reads the environment.
    unsafe {
        std::env::set_var("DONE", done.to_string());
        std::env::set_var("ANSWERS", (1..=8).map(name).collect::<String>());
    }
}

fn expect_locked(link: &str, number: usize) {
    assert!(open(link).shows(&format!("Exercise {number} is not done.")), "{link}");
    let chinese = open(&format!("{link}&lang=zh"));
    assert!(chinese.shows(&format!("第 {number} 题")), "{link}");
    for caption in &chinese.frame().canvas.captions {
        assert!(caption.words.chars().all(|each| Font::Body.glyph(each).is_some()), "{}", caption.words);
    }
}

fn play_the_crossing() {
    let storage = Memory::default();
    let mut player = open_with("game=crossing&xray=on", storage.clone());
    player.ferry(&CLASSIC);
    assert_eq!(player.finish()["outcome"], "won");
    player.wait(3.0);
    let files: Vec<String> = storage.0.borrow().keys().cloned().collect();
    assert!(!files.is_empty() && files.iter().all(|file| file.starts_with("homework-")), "{files:?}");

    let mut player = open("game=crossing");
    player.ferry(&[(1, 0)]);
    assert_eq!(player.finish()["outcome"], "lost");
    player.wait(3.0);
}

#[test]
fn each_game_plays_as_soon_as_its_exercises_are_done() {
    // The checks that ran during the build found 4 exercises done.
    expect_locked("game=ufo", 5);
    assert!(open("game=ufo").shows("There is still a todo! at src/engine/pool.rs"));
    play_the_crossing();
    for lab in ["search=bfs", "search=astar&quiz=on&deal=easy"] {
        assert!(!open(&format!("game=crossing&{lab}")).shows("is not done"));
    }

    for done in 0..8 {
        pretend(done);
        expect_locked("game=menu", done + 1);
        expect_locked("game=ufo&mode=swarm&xray=on", done + 1);
        if done < 4 {
            expect_locked("game=crossing&priests=4&xray=on", done + 1);
        }
    }
    pretend(6);
    play_the_crossing();

    // A student leaves a game unfinished, and then breaks the first answer.
    let storage = Memory::default();
    let mut player = open_with("game=crossing", storage.clone());
    player.ferry(&CLASSIC[..1]);
    player.press("pause");
    pretend(0);
    for link in ["game=menu", "game=crossing"] {
        assert!(open_with(link, storage.clone()).shows("Exercise 1 is not done."), "{link}");
    }

    pretend(8);
    for motion in ["kinematic", "physics"] {
        let result = open(&format!("game=ufo&rounds=1&seed=1&motion={motion}")).hunt();
        assert!(result["score"].as_u64().unwrap() > 0, "{result}");
    }
}
