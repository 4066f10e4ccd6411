//! The two games, on your answers. Until its exercises are done, a game shows which exercise it needs.

use homework_gate::{CROSSING_NEEDS, Exercise, HIT_UFO_NEEDS, REASON, open_exercise};
use priests_and_ufos::addons::any_scene::SceneBuilder;
use priests_and_ufos::addons::game::{Catalogue, Game};
use priests_and_ufos::addons::menu::{Menu, MenuCommand, MenuInfo};
use priests_and_ufos::addons::options::{GameOptions, Opt, Options};
use priests_and_ufos::addons::report::{Ending, Report, Status};
use priests_and_ufos::games::{crossing::CROSSING, ufo::HIT_UFO};
use priests_and_ufos::graphics::frame::Sprite;
use priests_and_ufos::graphics::language::{Language, Phrase};
use priests_and_ufos::graphics::style::Style;
use priests_and_ufos::graphics::ui::{Button, Card, Commands};
use priests_and_ufos::prelude::*;
use std::process::ExitCode;

// The game's font has only the Chinese characters that the game itself uses.
const NEEDS: Phrase = Phrase::new(&[
    "Exercise {0} is not done. This game needs exercises 1 to {1}.",
    "第 {0} 题还未完成。这个游戏需要第 1 到 {1} 题。",
]);
const WHY: Phrase = Phrase::new(&["See exercise {0}", "查看第 {0} 题"]);
const NEXT: Phrase = Phrase::new(&[
    "When the check passes, build the game again.",
    "通过 cargo exercise 之后，请再运行游戏。",
]);

fn main() -> ExitCode {
    priests_and_ufos::run(games())
}

pub fn games() -> Catalogue {
    Catalogue(vec![gate(&CROSSING, CROSSING_NEEDS), gate(&HIT_UFO, HIT_UFO_NEEDS)].leak())
}

/// The real game if exercises 1 to `last` are done. Otherwise, a game that only shows a notice.
fn gate(game: &'static Game, last: usize) -> Game {
    let Some(exercise) = open_exercise(last) else { return Game { ..*game } };
    // The games are needed until the program ends, so their memory is never freed.
    let locked: &'static Locked = Box::leak(Box::new(Locked { game, exercise, last }));
    let open = move |_: &Options| {
        SceneBuilder::new(Notice { locked, world: World::default() }).with_report().build()
    };
    Game { options: locked, menu: locked, ..Game::new(game.name, game.title, Box::leak(Box::new(open))) }
}

/// Stands in for a game's menu and options, because the real ones may call an unfinished exercise.
struct Locked {
    game: &'static Game,
    exercise: &'static Exercise,
    last: usize,
}

impl Menu for Locked {
    fn blurb(&self) -> Phrase {
        NEEDS.with([self.exercise.number as u32, self.last as u32])
    }

    fn poster(&self, idle_time: f32) -> Vec<Sprite> {
        self.game.menu.poster(idle_time)
    }

    fn draw_backdrop(&self, frame: &mut Frame) {
        CROSSING.menu.draw_backdrop(frame);
    }

    fn buttons(&self, menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let label = WHY.with([self.exercise.number as u32]);
        vec![Button::new("exercise", label, MenuCommand::Play(menu.options.clone()))]
    }
}

impl GameOptions for Locked {
    fn list(&self) -> &'static [Opt] {
        self.game.options.list()
    }

    fn rules(&self, _: &Options) -> Result<Options, Phrase> {
        Ok(Options::default())
    }
}

/// The screen that names the open exercise, and says what is wrong.
struct Notice {
    locked: &'static Locked,
    /// It is empty, and it is never stepped.
    world: World,
}

impl Report for Notice {
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// Nothing moves, so no frames are drawn until the player does something.
    fn status(&self) -> Status {
        Status { waiting: true, has_card: true, ..Status::default() }
    }
}

impl Scene for Notice {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {}

    fn draw(&self, frame: &mut Frame) {
        let Exercise { number, title, page, .. } = self.locked.exercise;
        self.locked.draw_backdrop(frame);
        let mut card: Card<()> = Card::new(frame, self.locked.game.title);
        card.text(frame.say(self.locked.blurb()), Style::body(16.0));
        card.text(format!("Exercise {number}: {title}"), Style::body(20.0));
        card.text(REASON.into(), Style::body(15.0));
        let extension = if frame.info.language == Language::Zh { "zh.md" } else { "md" };
        card.text(format!("docs/homework/{page}.{extension}"), Style::note(16.0));
        card.text(frame.say(NEXT), Style::note(16.0));
        card.show_below_bar(&mut Commands::default().begin(frame));
    }
}
