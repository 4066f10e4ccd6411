//! Plays the real app with no window, by the same input that a platform gives it.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod binary;
pub mod class;
pub mod quiz;

use priests_and_ufos::addons::game::Catalogue;
use priests_and_ufos::addons::report::InputMode;
use priests_and_ufos::games::crossing::CROSSING;
use priests_and_ufos::games::crossing::rules::Puzzle;
use priests_and_ufos::games::ufo::HIT_UFO;
use priests_and_ufos::graphics::frame::{Frame, Role};
use priests_and_ufos::graphics::language::Language;
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::replay::recorder::Recorder;
use priests_and_ufos::replay::verify::{Source, Verifier};
use priests_and_ufos::shell::app::{App, Launch};
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::messages::Output;
use priests_and_ufos::shell::saves::{Storage, Unavailable};
use priests_and_ufos::shell::viewport::Host;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

/// As `src/main.rs` lists them.
pub const GAMES: Catalogue = Catalogue(&[CROSSING, HIT_UFO]);

/// A shortest solution of the classic puzzle, as priests and devils in the boat.
pub const CLASSIC: [(usize, usize); 11] =
    [(0, 2), (0, 1), (0, 2), (0, 1), (2, 0), (1, 1), (2, 0), (0, 1), (0, 2), (0, 1), (0, 2)];

/// Property tests try the same cases on every run, and write no files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn every_puzzle() -> impl Iterator<Item = Puzzle> {
    let crowds = (1..=12).flat_map(|priests| (0..=priests).map(move |devils| (priests, devils)));
    crowds.flat_map(|(priests, devils)| (1..=6).map(move |seats| Puzzle::new(priests, devils, seats)))
}

/// What `verify` makes of a result's replay code.
pub fn recomputed(result: &Value) -> Value {
    let verifier = Verifier::new(GAMES, None, Language::En).unwrap();
    verifier.rows(result["replay"].as_str().unwrap(), Source::Argument).unwrap()[0].to_json()
}

/// The results in `tests/data/recorded.jsonl`, as the game gave them when they were played.
pub fn recorded() -> Vec<Value> {
    static RESULTS: LazyLock<Vec<Value>> = LazyLock::new(|| results_in("recorded.jsonl"));
    static STILL_HOLD: LazyLock<bool> = LazyLock::new(|| RESULTS.iter().all(still_holds));
    assert!(*STILL_HOLD, "{RULES_CHANGED}");
    RESULTS.clone()
}

pub const RULES_CHANGED: &str = "\n\nThe rules of a game have changed: a replay code in tests/data no longer gives its result.\n\
    If you meant to change them, record new codes:\n\n    cargo record-codes\n\n\
    If you did not, undo the change: it would change the marks of codes that were handed in. See docs/changing-the-games.md.\n";

pub fn data_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// Reads a file in `tests/data` that has one result on each line.
pub fn results_in(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(data_file(name)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether a stored result's code still gives every field of that result. A result may gain new fields.
pub fn still_holds(stored: &Value) -> bool {
    fn holds(now: &Value, stored: &Value) -> bool {
        match stored.as_object() {
            Some(fields) => {
                fields.iter().all(|(name, value)| now.get(name).is_some_and(|now| holds(now, value)))
            }
            None => now == stored,
        }
    }
    holds(&recomputed(stored), stored)
}

/// The code of the recorded classic win.
pub fn winning_code() -> String {
    recorded()[0]["replay"].as_str().unwrap().into()
}

/// Gives any bytes a valid checksum, by the format in `docs/commands.md`.
pub fn seal(bytes: &[u8]) -> String {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes);
    format!("pu1.{}", BASE64_URL_SAFE_NO_PAD.encode([bytes, &sum.to_le_bytes()].concat()))
}

/// Storage that copies of the game can share.
#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }
}

thread_local! {
 /// The seconds since 1970, as the game sees them.
 pub static DATE: Cell<f64> = const { Cell::new(0.0) };
 /// The random number that the next copy of the game starts with.
 pub static ENTROPY: Cell<u64> = const { Cell::new(1) };
}

pub struct Player {
    pub app: App,
    pub now: f64,
    pub frame_rate: f64,
    /// Everything that the app has put out.
    pub outputs: Vec<Output>,
}

impl Player {
    pub fn open(link: &str) -> Self {
        Self::open_with(link, [960.0, 540.0], Memory::default())
    }

    pub fn open_with(link: &str, size: [f32; 2], storage: impl Storage + 'static) -> Self {
        Self::open_among(GAMES, link, size, storage)
    }

    pub fn open_among(games: Catalogue, link: &str, size: [f32; 2], storage: impl Storage + 'static) -> Self {
        Self::open_in_tab(games, link, size, storage, Memory::default())
    }

    /// `tab` is the storage that survives a reload of this tab.
    pub fn open_in_tab(
        games: Catalogue,
        link: &str,
        size: [f32; 2],
        storage: impl Storage + 'static,
        tab: Memory,
    ) -> Self {
        Self::open_link(games, Link::parse(link, games).unwrap(), size, storage, tab)
    }

    /// Opens a link that has `student=ask`, and answers with `id`.
    pub fn open_typing(id: &str, link: &str, size: [f32; 2], storage: impl Storage + 'static) -> Self {
        let link = Link::parse(link, GAMES).unwrap().with_typed_student(id).unwrap();
        Self::open_link(GAMES, link, size, storage, Memory::default())
    }

    pub fn open_link(
        games: Catalogue,
        link: Link,
        size: [f32; 2],
        storage: impl Storage + 'static,
        tab: Memory,
    ) -> Self {
        // No two copies of the game are opened at the very same time.
        DATE.set(DATE.get() + 0.001);
        let launch = Launch {
            games,
            link,
            host: Host::Window,
            locale: "en".into(),
            storage: Rc::new(storage),
            tab_storage: Some(Rc::new(tab)),
            entropy: ENTROPY.get(),
            date: || DATE.get(),
        };
        let app = App::new(launch).unwrap();
        let mut player = Self { app, now: 0.0, frame_rate: 60.0, outputs: Vec::new() };
        player.input(Input::Resize { size, density: 1.0 });
        player.draw_after(0.0);
        player
    }

    pub fn input(&mut self, input: Input) {
        self.app.input(input, self.now);
        self.outputs.extend(self.app.take_outputs());
    }

    /// One frame, this many seconds later.
    pub fn draw_after(&mut self, seconds: f64) {
        self.now += seconds;
        self.app.update(self.now);
        self.app.draw();
        self.outputs.extend(self.app.take_outputs());
    }

    /// Frames for this many seconds, and at least one.
    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..((seconds * self.frame_rate).round() as u32).max(1) {
            self.draw_after(1.0 / self.frame_rate);
        }
    }

    pub fn settle(&mut self) {
        while self.app.current().map(|current| &current.recorder).unwrap().scene.status().busy {
            self.wait(0.0);
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.app.frame
    }

    pub fn recorder(&self) -> &Recorder {
        self.app.current().map(|current| &current.recorder).unwrap()
    }

    pub fn is_aiming(&self) -> bool {
        self.app.status().input == InputMode::Aiming && !self.app.director.is_paused()
    }

    /// Whether some text on the screen holds these words.
    pub fn shows(&self, words: &str) -> bool {
        let lines: Vec<&str> =
            self.frame().canvas.captions.iter().map(|caption| caption.words.trim()).collect();
        lines.join(" ").contains(words)
    }

    /// Draws frames until this holds, for at most 20 minutes of play.
    pub fn wait_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) {
        let deadline = self.now + 1200.0;
        while !holds(self) {
            assert!(self.now < deadline, "it never came to pass");
            self.wait(0.0);
        }
    }

    /// Draws frames until the game has ended, and gives the result.
    pub fn finish(&mut self) -> Value {
        self.wait_until(|player| player.recorder().scene.ending().is_some());
        self.recorder().result().unwrap().to_json()
    }

    /// Plays Hit UFO to its end, shooting at a disk three times a second.
    pub fn hunt(&mut self) -> Value {
        while self.recorder().scene.ending().is_none() {
            let mut targets = ["start", "next", "disk"].into_iter().flat_map(|what| self.targets(what, None));
            if let Some(at) = targets.next() {
                self.click(at);
            }
            self.wait(1.0 / 3.0);
        }
        self.finish()
    }

    pub fn messages(&self, kind: &str) -> Vec<Value> {
        let posted = self.outputs.iter().filter_map(|output| match output {
            Output::Post(message) => Some(message),
            _ => None,
        });
        posted.filter(|message| message["type"] == kind).cloned().collect()
    }

    pub fn results(&self) -> Vec<Value> {
        self.messages("finished").iter().map(|message| message["result"].clone()).collect()
    }

    pub fn state(&mut self) -> Value {
        self.input(Input::GetState);
        let Some(Output::Post(state)) = self.outputs.pop() else { panic!("no answer to get-state") };
        state
    }

    /// Where the targets are whose kind, or name, is `what`, and whose place is `place` if that is given.
    pub fn targets(&mut self, what: &str, place: Option<&str>) -> Vec<[f32; 2]> {
        let state = self.state();
        let is_wanted = |target: &&Value| {
            (target["kind"] == what || target["name"] == what)
                && place.is_none_or(|place| target["place"] == place)
        };
        let wanted = state["targets"].as_array().unwrap().iter().filter(is_wanted);
        wanted.map(|target| ["x", "y"].map(|axis| target[axis].as_f64().unwrap() as f32)).collect()
    }

    /// Draws no frame.
    pub fn click(&mut self, at: [f32; 2]) {
        self.input(Input::Down { at, finger: false });
        self.input(Input::Up(at));
    }

    /// Clicks a button or the boat, and draws a frame.
    pub fn press(&mut self, what: &str) {
        self.choose(what, None);
    }

    /// Presses a button of the pause card, and goes back to the game.
    pub fn use_tool(&mut self, name: &str) {
        self.press("pause");
        self.press(name);
        self.input(Input::Resume);
        self.wait(0.0);
    }

    pub fn choose(&mut self, what: &str, place: Option<&str>) {
        let at = *self.targets(what, place).first().unwrap_or_else(|| panic!("no {what} to press"));
        self.click(at);
        self.wait(0.0);
    }

    pub fn key(&mut self, key: Key) {
        self.input(Input::KeyDown(key));
        self.input(Input::KeyUp(key));
        self.wait(0.0);
    }

    pub fn count(&self, kind: &str, place: &'static str) -> usize {
        let controls = self.frame().targets.controls.iter();
        controls.filter(|control| control.id.name == kind && control.role == Role::Actor(Some(place))).count()
    }

    /// Leaves just these in the boat, which is at the bank called `bank`.
    pub fn load(&mut self, (priests, devils): (usize, usize), bank: &str) {
        for is_boarding in [false, true] {
            for (kind, wanted) in [("priest", priests), ("devil", devils)] {
                let aboard = self.count(kind, "boat");
                let moves =
                    if is_boarding { wanted.saturating_sub(aboard) } else { aboard.saturating_sub(wanted) };
                for _ in 0..moves {
                    self.choose(kind, Some(if is_boarding { bank } else { "boat" }));
                    self.settle();
                }
            }
        }
    }

    /// Makes these crossings, from the start bank.
    pub fn ferry(&mut self, loads: &[(usize, usize)]) {
        for (&load, bank) in loads.iter().zip(["start", "goal"].into_iter().cycle()) {
            self.load(load, bank);
            self.press("go");
            self.settle();
        }
    }
}
