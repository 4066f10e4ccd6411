//! How the crossing looks and sounds. It reads the controller and changes nothing in it.

mod acting;
mod advice;
mod arch;
mod banks;
mod boat;
pub mod costume;
mod figures;
mod free_space;
mod goal;
pub mod graph;
mod ground;
mod hud;
pub mod landscape;
mod offers;
pub mod poster;
mod props;
mod wake;

use super::command::{Command, GraphCommand};
use super::controller::Controller;
use super::crowd::Kind;
use super::describe::refusal_message;
use super::event::Event;
use super::judge::Verdict;
use super::roster::Place;
use super::rules::Side;
use super::{journey, sounds, text};
use crate::engine::events::EventReader;
use crate::engine::vec3;
use crate::graphics::colour::{GOLD, PAPER, VERMILION};
use crate::graphics::effects::Effects;
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::ui::{Ui, panels};
use crate::sound;
use crate::sound::{Cue, Sound};
use acting::Acting;
use graph::GraphPanel;
use wake::Wake;

#[derive(Default)]
pub struct View {
    pub reader: EventReader,
    acting: Acting,
    effects: Effects,
    wake: Wake,
    graph: Option<GraphPanel>,
    /// Why the last move was refused, until the next move.
    refusal: Option<Phrase>,
}

impl View {
    /// Turns the controller's new events into animations and sounds, and advances the animations.
    pub fn update(&mut self, game: &Controller, frame: &mut Frame) {
        for event in self.reader.read(&game.events) {
            self.react(event, game, frame);
        }
        self.acting.update(frame);
        self.wake.follow(game, &mut self.effects, frame);
        self.effects.update(frame);
        if let Some(graph) = &mut self.graph {
            graph.update(game, frame);
        }
    }

    pub fn draw(&self, game: &Controller, frame: &mut Frame) {
        let (layout, light) = (game.actors.layout, journey::light_of(game.settings));
        if self.is_graph_open() {
            // With the X-ray open too, the graph may have to lie over the river.
            frame.side_panel = Some(panels::cut_side_panel(frame).unwrap_or(frame.stage));
        }
        landscape::draw(game.settings, frame.stage, frame);
        figures::draw(game, &self.acting, frame);
        boat::draw(game, light, frame);
        arch::draw(game, light, frame);
        let bank_to_watch = match game.verdict {
            Verdict::Safe => None,
            Verdict::Won => Some(Side::Goal),
            Verdict::Lost(side) => Some(side),
        };
        frame.spotlight = bank_to_watch.map(|side| frame.camera.project(layout.shore(side)).at);
        self.effects.draw(frame);
    }

    pub fn on_gui(&self, game: &Controller, ui: &mut Ui<Command>) {
        figures::on_gui(game, &self.acting, ui);
        boat::on_gui(game, ui);
        hud::draw(game, self.refusal, self.is_graph_open(), ui);
        if let (Some(graph), Some(area)) = (&self.graph, ui.frame.side_panel) {
            graph.draw(game, area, ui);
        }
    }

    fn react(&mut self, event: Event, game: &Controller, frame: &mut Frame) {
        let (sound, words): (Option<Sound>, Vec<Phrase>) = match event {
            Event::Commanded(_) | Event::Action(_) => return,
            Event::Moved(figure, place) => {
                let words = match (game.roster.kind(figure), place) {
                    (Kind::Priest, Place::Seat(_)) => text::SAY_PRIEST_BOARDS,
                    (Kind::Priest, Place::Bank(_)) => text::SAY_PRIEST_LEAVES,
                    (Kind::Devil, Place::Seat(_)) => text::SAY_DEVIL_BOARDS,
                    (Kind::Devil, Place::Bank(_)) => text::SAY_DEVIL_LEAVES,
                };
                (Some(sounds::STEP), vec![words])
            }
            Event::Refused(refusal) => (Some(sound::REFUSAL), vec![refusal_message(refusal)]),
            Event::Hinted => (None, advice::hint(game)),
            Event::Departed => {
                self.acting.return_to_places();
                (None, vec![text::SAY_SAILS])
            }
            Event::Docked(_, Verdict::Safe) => (Some(sounds::DOCK), banks::arrival(game, frame)),
            Event::Docked(_, Verdict::Lost(side)) => {
                self.acting.pounce(game, side);
                (Some(sound::LOSS), Vec::new())
            }
            Event::Docked(_, Verdict::Won) => {
                self.celebrate(game, frame);
                (Some(sound::WIN), Vec::new())
            }
            Event::TimeUp => (Some(sound::LOSS), Vec::new()),
        };
        self.refusal =
            if let Event::Refused(refusal) = event { Some(refusal_message(refusal)) } else { None };
        frame.sounds.extend(sound.map(|sound| Cue { echo: arch::echo(game), ..sound.into() }));
        frame.announcements.extend(words);
    }

    fn celebrate(&mut self, game: &Controller, frame: &Frame) {
        self.acting.cheer(game);
        if !frame.info.reduced_motion {
            let overhead = game.actors.layout.shore(Side::Goal) + vec3(-2.0, 3.0, -3.0);
            self.effects.burst(overhead, 70, 5.5, 0.3, &[GOLD, VERMILION, PAPER]);
        }
    }

    pub fn is_graph_open(&self) -> bool {
        self.graph.is_some()
    }

    pub fn change_graph(&mut self, command: GraphCommand, game: &Controller) {
        match (command, &mut self.graph) {
            (GraphCommand::Toggle, None) => self.graph = Some(GraphPanel::new(game)),
            (GraphCommand::Toggle, Some(_)) => self.graph = None,
            (GraphCommand::Pan(command), Some(graph)) => graph.pan.execute(command),
            (_, None) => {}
        }
    }
}
