//! The real window, under real clicks and keys. It needs xdotool, xclip and Mesa:
//! `xvfb-run cargo test --test window -- --ignored`.
//!
//! Nothing shows how far a slow machine has got, so each test repeats its moves until they tell.
#![cfg(target_os = "linux")]

mod common;

use common::{Player, recomputed};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// There is one pointer, so one window at a time.
static SCREEN: Mutex<()> = Mutex::new(());

struct Window {
    game: Child,
    id: String,
    results: Receiver<Value>,
    home: tempfile::TempDir,
    _screen: MutexGuard<'static, ()>,
}

/// What a program prints, or nothing if it fails.
fn output_of(program: &str, arguments: &str) -> String {
    let output = Command::new(program).args(arguments.split(' ')).output();
    String::from_utf8_lossy(&output.unwrap_or_else(|_| panic!("install {program}")).stdout).trim().into()
}

/// Tries again and again, telling `attempt` how many seconds it may wait: longer each time.
fn persist<T>(what: &str, mut attempt: impl FnMut(f32) -> Option<T>) -> T {
    let begun = Instant::now();
    loop {
        if let Some(done) = attempt(0.2 + begun.elapsed().as_secs_f32() / 2.0) {
            return done;
        }
        assert!(begun.elapsed().as_secs() < 600, "gave up waiting for {what}");
    }
}

fn sleep(seconds: f32) {
    std::thread::sleep(Duration::from_secs_f32(seconds));
}

impl Window {
    fn open(link: &str) -> Self {
        let (_screen, home) =
            (SCREEN.lock().unwrap_or_else(PoisonError::into_inner), tempfile::tempdir().unwrap());
        let mut game = Command::new(env!("CARGO_BIN_EXE_priests-and-ufos"))
            .args(link.split('&').map(|option| format!("--{option}")))
            .env("XDG_CONFIG_HOME", home.path())
            // Mesa then writes a line for each frame.
            .envs([("GALLIUM_HUD", "fps"), ("GALLIUM_HUD_PERIOD", "0"), ("GALLIUM_HUD_VISIBLE", "false")])
            .env("GALLIUM_HUD_DUMP_DIR", home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let ((sender, results), printed) = (channel(), BufReader::new(game.stdout.take().unwrap()));
        let lines = printed.lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines.flat_map(|line| line.parse()).try_for_each(|result| sender.send(result))
        });
        let mut window = Self { game, id: String::new(), results, home, _screen };
        window.id = persist("the window", |patience| {
            sleep(patience);
            assert_eq!(window.game.try_wait().unwrap(), None, "the game has closed");
            output_of("xdotool", "search --onlyvisible --name UFOs").lines().next().map(String::from)
        });
        window
    }

    fn click(&self, [x, y]: [f32; 2]) {
        output_of("xdotool", &format!("mousemove --window {} {x:.0} {y:.0} click 1", self.id));
    }

    /// With no window manager, keys go to the window under the pointer.
    fn key(&self, key: &str) {
        output_of("xdotool", &format!("mousemove --window {} 2 270 key {key}", self.id));
    }

    fn result_within(&self, seconds: f32) -> Option<Value> {
        let result = self.results.recv_timeout(Duration::from_secs_f32(seconds));
        assert_ne!(result, Err(RecvTimeoutError::Disconnected), "the game has closed");
        result.ok().inspect(|result| assert_eq!(&recomputed(result), result))
    }

    fn frames_in(&self, seconds: f32) -> usize {
        let drawn =
            || std::fs::read_to_string(self.home.path().join("fps")).unwrap_or_default().lines().count();
        let before = drawn();
        sleep(seconds);
        drawn() - before
    }

    /// Restarts the crossing and clicks the first of each of these, until that ends the game.
    fn play(&self, link: &str, targets: &[&str]) -> Value {
        let mut twin = Player::open(link);
        persist("an ending", |patience| {
            self.key("r");
            sleep(patience);
            targets.iter().for_each(|what| self.click(twin.targets(what, None)[0]));
            self.result_within(3.0 + 3.0 * patience)
        })
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.game.kill().and_then(|()| self.game.wait()).ok();
    }
}

#[test]
#[ignore = "needs a display"]
fn clicks_win_a_crossing_and_the_best_is_saved() {
    let link = "game=crossing&priests=1&lang=en&sound=off";
    let window = Window::open(link);
    let result = window.play(link, &["priest", "devil", "go"]);
    assert_eq!((&result["outcome"], &result["crossings"]), (&"won".into(), &1.into()));
    let save = std::fs::read_to_string(window.home.path().join("priests-and-ufos/save.json")).unwrap();
    assert!(save.contains(r#""stars":3"#), "{save}");
}

#[test]
#[ignore = "needs a display"]
fn clicks_lose_the_classic() {
    let link = "game=crossing&lang=en&sound=off";
    assert_eq!(Window::open(link).play(link, &["priest", "go"])["outcome"], "lost");
}

#[test]
#[ignore = "needs a display"]
fn a_key_starts_hit_ufo_clicks_shoot_and_the_code_is_copied() {
    let window = Window::open("game=ufo&rounds=1&lang=en&sound=off");
    let result = persist("a game, and its code on the clipboard", |patience| {
        let tries = 0..60 + 20 * patience as u32;
        window.key("r");
        let result = tries.clone().find_map(|number| {
            // Enter starts the game, and then shoots. On the end card it would start another.
            if number < tries.end / 6 {
                window.key("Return");
            }
            window.click([480.0, 530.0]);
            window.result_within(0.5)
        })?;
        let is_copied = |_| {
            window.key("c");
            sleep(0.5);
            output_of("timeout", "20 xclip -out -selection clipboard") == result["replay"]
        };
        tries.into_iter().any(is_copied).then_some(result)
    });
    assert!(result["outcome"] == "finished" && result["shots"] != 0, "{result}");
}

#[test]
#[ignore = "needs a display"]
fn a_countdown_draws_ten_times_a_second_at_most_and_a_pause_draws_nothing() {
    let link = "game=crossing&time=3600&lang=en&sound=off";
    let window = Window::open(link);
    let priest = Player::open(link).targets("priest", None)[0];
    persist("a countdown's few frames", |patience| {
        window.click(priest);
        sleep(10.0 + patience);
        (3..=45).contains(&window.frames_in(4.0)).then_some(())
    });
    persist("no frames", |patience| {
        window.key("p");
        sleep(patience);
        (window.frames_in(2.0) == 0).then_some(())
    });
}

#[test]
#[ignore = "needs a display"]
fn a_quick_click_on_a_window_at_rest_is_played_and_kept() {
    let link = "game=crossing&lang=en&sound=off";
    let window = Window::open(link);
    let [x, y] = Player::open(link).targets("priest", None)[0];
    output_of("xdotool", &format!("mousemove --window {} {x:.0} {y:.0}", window.id));
    persist("rest", |patience| {
        sleep(patience);
        (window.frames_in(2.0) == 0).then_some(())
    });
    // Once only: a second click would hide that the first was lost.
    output_of("xdotool", "mousedown 1 sleep 0.02 mouseup 1");
    persist("the move to be kept", |patience| {
        sleep(patience);
        window.home.path().join("priests-and-ufos/unfinished.json").exists().then_some(())
    });
}
