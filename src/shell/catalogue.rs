//! The games on offer. A new game needs one entry here, and no other change in the shell.

use super::options::{Name, Options};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::frame::Sprite;
use crate::engine::scene::Scene;
use crate::engine::texts::Text;
use crate::games::crossing::{self, Crossing, controller::Settings, rules::Puzzle};
use crate::games::ufo::{self, Ufo, ruler::Mode, ruler::Ruler};

pub struct Game {
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub poster: fn(breeze: f32) -> Vec<Sprite>,
    /// The values of `mode` that the title screen offers, if it has modes.
    pub modes: &'static [(&'static str, Text)],
    /// Whether it has the puzzle chooser, and the slow-play setting.
    pub has_puzzles: bool,
    pub has_slow_play: bool,
    /// The options that decide how it plays. Replay codes store them in this order.
    pub rules: fn(&Options) -> &'static [Name],
    pub open: fn(&Options) -> Box<dyn Scene>,
}

/// Replay codes store a game's place in this list, so a new one goes at the end.
pub const GAMES: [Game; 2] = [
    Game {
        name: "crossing",
        title: Text::TitleCrossing,
        blurb: Text::BlurbCrossing,
        poster: crossing::view::poster::sprites,
        modes: &[],
        has_puzzles: true,
        has_slow_play: false,
        rules: |_| &[Name::Priests, Name::Devils, Name::Seats, Name::Time],
        open: |options| {
            let time_limit = Some(options.get(Name::Time) * STEPS_PER_SECOND).filter(|&steps| steps > 0);
            Box::new(Crossing::new(Settings {
                puzzle: puzzle(options),
                time_limit,
                help: options.is(Name::Help, "on"),
            }))
        },
    },
    Game {
        name: "ufo",
        title: Text::TitleUfo,
        blurb: Text::BlurbUfo,
        poster: ufo::view::poster::sprites,
        modes: &[("rounds", Text::ModeRounds), ("timed", Text::ModeTimed), ("swarm", Text::ModeSwarm)],
        has_puzzles: false,
        has_slow_play: true,
        rules: |options| match mode(options) {
            Mode::Rounds(_) => &[Name::Mode, Name::Rounds],
            Mode::Timed => &[Name::Mode],
            Mode::Swarm(_) => &[Name::Mode, Name::Disks],
        },
        open: |options| Box::new(Ufo::new(Ruler { mode: mode(options), seed: options.get(Name::Seed) })),
    },
];

/// The values of the `game` option.
pub const GAME_NAMES: [&str; GAMES.len() + 1] = {
    let mut names = ["menu"; GAMES.len() + 1];
    let mut index = 0;
    while index < GAMES.len() {
        names[index + 1] = GAMES[index].name;
        index += 1;
    }
    names
};

pub fn puzzle(options: &Options) -> Puzzle {
    Puzzle::new(options.get(Name::Priests), options.get(Name::Devils), options.get(Name::Seats))
}

fn mode(options: &Options) -> Mode {
    match Name::Mode.word(options.get(Name::Mode)) {
        Some("timed") => Mode::Timed,
        Some("swarm") => Mode::Swarm(options.get(Name::Disks)),
        _ => Mode::Rounds(options.get(Name::Rounds)),
    }
}

impl Options {
    /// None for the menu.
    pub fn game(&self) -> Option<&'static Game> {
        (const { &GAMES }).iter().find(|game| self.is(Name::Game, game.name))
    }

    pub fn rules(&self) -> &'static [Name] {
        self.game().map_or(&[], |game| (game.rules)(self))
    }

    /// What a replay code and a result hold.
    pub fn recorded(&self) -> Vec<Name> {
        [&[Name::Game, Name::Help, Name::Seed], self.rules()].concat()
    }

    /// What a best score is kept under.
    pub fn record_key(&self) -> String {
        self.describe(&[&[Name::Game], self.rules()].concat())
    }
}
