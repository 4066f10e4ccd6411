//! How the crossing looks and sounds. It reads the controller and changes nothing in it.

mod acting;
mod advice;
mod arch;
mod banks;
mod boat;
pub mod costume;
mod figures;
mod goal;
mod graph;
mod ground;
mod hud;
pub mod landscape;
mod offers;
pub mod poster;
mod props;
mod wake;

use super::command::{Command, GraphCommand};
use super::controller::{Controller, Notice};
use super::crowd::Kind;
use super::judge::Verdict;
use super::messages::complaint;
use super::roster::Place;
use super::rules::Side;
use super::{journey, sounds, text};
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
    acting: Acting,
    effects: Effects,
    wake: Wake,
    graph: Option<GraphPanel>,
    /// Why the last move was refused, until another is taken.
    complaint: Option<Phrase>,
}

impl View {
    pub fn draw(&mut self, game: &Controller, ui: &mut Ui<Command>) {
        let frame = &mut *ui.frame;
        let (layout, light) = (game.actors.layout, journey::light_of(game.settings));
        // With the X-ray open too, the graph may have to lie over the river.
        let panel = self.graph.as_ref().map(|_| panels::cut_side_panel(frame).unwrap_or(frame.stage));
        landscape::draw(game.settings, frame.stage, frame);
        for &notice in &game.notices {
            self.react(notice, game, frame);
        }
        self.acting.advance(frame);
        self.wake.follow(game, &mut self.effects, frame);
        figures::draw(game, &self.acting, ui);
        boat::draw(game, light, ui);
        let frame = &mut *ui.frame;
        arch::draw(game, light, frame);
        let bank_to_watch = match game.verdict {
            Verdict::Safe => None,
            Verdict::Won => Some(Side::Goal),
            Verdict::Lost(side) => Some(side),
        };
        frame.spotlight = bank_to_watch.map(|side| frame.camera.project(layout.shore(side)).at);
        self.effects.draw(frame);
        hud::draw(game, self.complaint, panel.is_some(), ui);
        if let (Some(graph), Some(area)) = (&mut self.graph, panel) {
            graph.draw(game, area, ui);
        }
    }

    fn react(&mut self, notice: Notice, game: &Controller, frame: &mut Frame) {
        let (sound, words): (Option<Sound>, Vec<Phrase>) = match notice {
            Notice::Moved(figure, place) => {
                let words = match (game.roster.kind(figure), place) {
                    (Kind::Priest, Place::Seat(_)) => text::SAY_PRIEST_BOARDS,
                    (Kind::Priest, Place::Bank(_)) => text::SAY_PRIEST_LEAVES,
                    (Kind::Devil, Place::Seat(_)) => text::SAY_DEVIL_BOARDS,
                    (Kind::Devil, Place::Bank(_)) => text::SAY_DEVIL_LEAVES,
                };
                (Some(sounds::STEP), vec![words.into()])
            }
            Notice::Refused(refusal) => (Some(sound::REFUSAL), vec![complaint(refusal).into()]),
            Notice::Hinted => (None, advice::hint(game)),
            Notice::Departed => {
                self.acting.return_to_places();
                (None, vec![text::SAY_SAILS])
            }
            Notice::Docked(Verdict::Safe) => (Some(sounds::DOCK), banks::arrival(game, frame)),
            Notice::Docked(Verdict::Lost(side)) => {
                self.acting.pounce(game, side);
                (Some(sound::LOSS), Vec::new())
            }
            Notice::Docked(Verdict::Won) => {
                self.celebrate(game, frame);
                (Some(sound::WIN), Vec::new())
            }
            Notice::TimeUp => (Some(sound::LOSS), Vec::new()),
        };
        self.complaint = if let Notice::Refused(refusal) = notice { Some(complaint(refusal)) } else { None };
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
            (command, Some(graph)) => graph.execute(command),
            (_, None) => {}
        }
    }
}
