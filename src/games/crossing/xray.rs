//! What the X-ray shows of this game. It turns the controller's events into messages between the boxes of the diagram.

use super::actors::Piece;
use super::command::Command;
use super::controller::{BoatState, Controller};
use super::crowd::Kind;
use super::describe::refusal_message;
use super::event::Event;
use super::judge::Verdict;
use super::river::River;
use super::rules::{Side, State};
use super::text;
use crate::addons::inspect::{ACTIONS, CONTROLLER, GUI, Inspect, JUDGE, Message, POOL, Part};
use crate::addons::report::Outcome;
use crate::engine::events::EventReader;
use crate::engine::pool::Handle;
use crate::engine::world::WorldView;
use crate::graphics::language::{Language, Phrase};

impl Inspect for River {
    fn parts(&self) -> Vec<(&'static Part, &'static str)> {
        vec![
            (&GUI, "src/games/crossing/view/mod.rs"),
            (&JUDGE, "src/games/crossing/judge.rs"),
            (&CONTROLLER, "src/games/crossing/controller.rs"),
            (&POOL, "src/engine/pool.rs"),
            (&ACTIONS, "src/engine/actions/manager.rs"),
        ]
    }

    fn messages(&self, world: WorldView, reader: &mut EventReader) -> Vec<Message> {
        let game = &self.controller;
        let messages_of = |event| match event {
            Event::Commanded(command) => command_message(game, command).into_iter().collect(),
            Event::Refused(refusal) => vec![Message::new(&CONTROLLER, &GUI, refusal_message(refusal))],
            Event::Docked(state, verdict) => vec![
                Message::new(&CONTROLLER, &JUDGE, bank_counts(game, state)),
                Message::new(&JUDGE, &CONTROLLER, verdict_words(verdict)),
            ],
            Event::TimeUp => vec![Message::new(&CONTROLLER, &GUI, text::LOG_TIME_UP)],
            Event::Action(event) => {
                vec![Message::of_action(event, &CONTROLLER, &ACTIONS, self.name(world, event.target))]
            }
            Event::Moved(..) | Event::Hinted | Event::Departed => Vec::new(),
        };
        reader.read(&game.events).flat_map(messages_of).collect()
    }

    fn name(&self, _: WorldView, object: Handle) -> Phrase {
        match self.controller.actors.world.objects[object].data {
            Piece::Boat => text::NAME_BOAT,
            Piece::Figure(figure) => figure_name(&self.controller, figure),
        }
    }

    fn state(&self, part: &Part, language: Language) -> Vec<String> {
        let (game, aboard) = (&self.controller, self.controller.roster.load());
        let phrases = if *part == JUDGE {
            judge_state(game)
        } else if *part == CONTROLLER {
            vec![text::STATE_CROSSING.with([game.crossings, aboard.priests, aboard.devils])]
        } else if *part == POOL {
            vec![text::STATE_KEPT]
        } else {
            Vec::new()
        };
        phrases.into_iter().map(|phrase| language.say(phrase)).collect()
    }
}

/// The text in the judge's box. The rules' state changes before the boat arrives, so the numbers on each bank
/// are shown only after the boat has docked and the judge has seen them.
fn judge_state(game: &Controller) -> Vec<Phrase> {
    let has_sailed = game.crossings > 0 || !game.undone.is_empty();
    if game.outcome == Some(Outcome::TimeUp) {
        vec![text::STATE_TOO_LATE]
    } else if has_sailed && game.boat == BoatState::Moored {
        vec![bank_counts(game, game.state), verdict_words(game.verdict)]
    } else {
        vec![text::STATE_JUDGE_WAITS]
    }
}

fn figure_name(game: &Controller, figure: usize) -> Phrase {
    let name = if game.roster.kind(figure) == Kind::Priest { text::NAME_PRIEST } else { text::NAME_DEVIL };
    name.with([figure as u32])
}

fn command_message(game: &Controller, command: Command) -> Option<Message> {
    Some(Message::of_command(match command {
        Command::Choose(figure) => {
            return Some(Message::new(&GUI, &CONTROLLER, text::LOG_CHOOSE).about(figure_name(game, figure)));
        }
        Command::Graph(_) | Command::OpenLab => return None,
        Command::Go => text::KEY_GO,
        Command::Undo => text::UNDO,
        Command::Redo => text::REDO,
        Command::Hint => text::HINT,
        Command::Solve => text::SOLVE,
        Command::StopSolving => text::STOP,
        Command::Ferry(load) => text::LOG_FERRY.with([load.priests, load.devils]),
    }))
}

fn bank_counts(game: &Controller, state: State) -> Phrase {
    let [start, goal] = [Side::Start, Side::Goal].map(|side| game.settings.puzzle.crowd_on(side, state));
    text::LOG_HEAD_COUNT.with([start.priests, start.devils, goal.priests, goal.devils])
}

fn verdict_words(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Safe => text::VERDICT_SAFE,
        Verdict::Won => text::VERDICT_WON,
        Verdict::Lost(Side::Start) => text::VERDICT_LOST_START,
        Verdict::Lost(Side::Goal) => text::VERDICT_LOST_GOAL,
    }
}
