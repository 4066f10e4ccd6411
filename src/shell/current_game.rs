//! The game that is on the screen: its scene, and what the shell remembers about it.

use crate::addons::game::Game;
use crate::addons::options::{Options, SEED, TRY};
use crate::addons::report::{Ending, InputMode, Status};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::graphics::frame::Frame;
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::recorder::Recorder;
use crate::replay::rival::Rival;

const SLOW_PLAY_RATE: f64 = 0.5;

pub struct CurrentGame {
    pub recorder: Recorder,
    pub rival: Option<Rival>,
    /// The game's name and options, from [`key_of`].
    pub key: String,
    /// The name that its best result is saved under.
    pub best_key: String,
    /// The ID of its saved copy. It is 0 until the game is first saved.
    pub id: u32,
    /// How far the game had come when it was last saved.
    pub saved: Checkpoint,
    /// The game comes from a saved copy, and no time has passed since then.
    pub is_restored: bool,
    pub is_endless: bool,
    pub slow_play: bool,
    /// The host page has been told that the game has started.
    pub has_started: bool,
    pub was_paused: bool,
    pub end: Option<End>,
}

/// How far a game has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Checkpoint {
    /// The commands and the uses of help. Only the player can add to these.
    pub moves: u32,
    pub pauses: u32,
    pub step: u32,
}

/// How a game ended, and how much of that the player has seen.
pub struct End {
    pub ending: Ending,
    pub is_new_best: bool,
    /// For how many real seconds the ending has been on the screen. `None` before its first frame.
    pub shown_for: Option<f32>,
    pub shows_card: bool,
}

/// A game's name and all the options that decide how it is played. It has the seed only if the seed was chosen.
pub fn key_of(game: &Game, options: &Options) -> String {
    let mut recorded = game.recorded(options).unwrap_or_default().without(&TRY);
    // Each student has separate files, so the key needs no ID.
    recorded.student = None;
    if options.given(&SEED).is_none() {
        recorded = recorded.without(&SEED);
    }
    format!("{} {}", game.name, recorded.describe())
}

impl CurrentGame {
    /// Starts a new game. It uses `seed` if the options have none.
    pub fn start(game: &'static Game, options: &Options, seed: u32) -> Result<Self, Problem> {
        let seeded = options.clone().with(&SEED, options.given(&SEED).unwrap_or(seed));
        Ok(Self::new(Recorder::open(game, &seeded)?, key_of(game, options)))
    }

    pub fn watch(replay: Replay) -> Result<Self, Problem> {
        Ok(Self::new(Recorder::watch(replay)?, String::new()))
    }

    pub fn new(recorder: Recorder, key: String) -> Self {
        let Replay { game, options, .. } = &recorder.record;
        Self {
            rival: None,
            key,
            best_key: game.best_key(options),
            id: 0,
            saved: Checkpoint::default(),
            is_restored: false,
            is_endless: game.options.is_endless(options),
            slow_play: false,
            has_started: false,
            was_paused: false,
            end: None,
            recorder,
        }
    }

    pub fn game(&self) -> &'static Game {
        self.recorder.record.game
    }

    /// The options that the game was started with. A random seed is not among them.
    pub fn chosen_options(&self) -> Options {
        let options = self.recorder.record.options.clone();
        if key_of(self.game(), &options) == self.key { options } else { options.without(&SEED) }
    }

    pub fn status(&self) -> Status {
        self.recorder.status()
    }

    pub fn is_playback(&self) -> bool {
        self.recorder.playback.is_some()
    }

    pub fn shows_end_card(&self) -> bool {
        self.end.as_ref().is_some_and(|end| end.shows_card)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let record = &self.recorder.record;
        Checkpoint { moves: record.moves(), pauses: record.pauses(), step: self.recorder.now }
    }

    /// Whether the player would lose something if this game were thrown away.
    pub fn can_go_on(&self) -> bool {
        let has_begun = !self.status().waiting || self.recorder.is_assisted();
        let is_over = self.end.as_ref().is_some_and(|end| !end.ending.can_undo);
        has_begun && !is_over && !self.is_endless && !self.is_playback()
    }

    /// Slow play works only while the player aims or steers.
    pub fn is_slowed(&self) -> bool {
        self.slow_play && self.status().input != InputMode::Choosing
    }

    /// Game seconds per real second.
    pub fn rate(&self) -> f64 {
        if self.is_slowed() { SLOW_PLAY_RATE } else { 1.0 }
    }
}

impl Scene for CurrentGame {
    fn world(&self) -> WorldView<'_> {
        self.recorder.scene.world()
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    fn advance(&mut self, steps: u32) {
        if steps > 0 {
            self.is_restored = false;
        }
        self.recorder.run(steps);
    }

    fn update(&mut self, frame: &mut Frame) {
        self.recorder.scene.update(frame);
    }

    fn draw(&self, frame: &mut Frame) {
        self.recorder.scene.draw(frame);
    }
}
