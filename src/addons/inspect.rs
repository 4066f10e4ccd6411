//! What the X-ray shows of a scene besides its world: the boxes of the class diagram, and the messages between them.

use crate::engine::Rect;
use crate::engine::actions::{ActionEvent, EventKind};
use crate::engine::events::EventReader;
use crate::engine::pool::Handle;
use crate::engine::world::WorldView;
use crate::graphics::frame::Frame;
use crate::graphics::language::{Language, Phrase};
use crate::graphics::text;

/// Every method has a default, which is what the X-ray shows for a scene without this trait.
pub trait Inspect {
    /// The boxes of the diagram, each with its Rust file. The director is added to them.
    fn parts(&self) -> Vec<(&'static Part, &'static str)> {
        vec![
            (&GUI, ""),
            (&CONTROLLER, ""),
            (&POOL, "src/engine/pool.rs"),
            (&ACTIONS, "src/engine/actions/manager.rs"),
        ]
    }

    /// Turns the scene's unread events into messages.
    fn messages(&self, world: WorldView, reader: &mut EventReader) -> Vec<Message> {
        let message = |event: ActionEvent| {
            Message::of_action(event, &CONTROLLER, &ACTIONS, self.name(world, event.target))
        };
        reader.read(world.actions.events()).map(message).collect()
    }

    fn name(&self, world: WorldView, object: Handle) -> Phrase {
        world.objects.info(object).map_or(text::NAME_REMOVED.with([object.slot]), |object| object.name.into())
    }

    /// The state of one box, as lines of text. The X-ray counts the queue and the pool by itself.
    fn state(&self, _part: &Part, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// The box that stands for the world's action manager.
    fn manager(&self) -> &'static Part {
        &ACTIONS
    }

    /// The box that stands for the world's pool.
    fn pool(&self) -> &'static Part {
        &POOL
    }

    /// How the points for this object are worked out, if it gives points.
    fn score_formula(&self, _object: Handle) -> Option<String> {
        None
    }

    /// Whether the pool reuses objects. `None` hides the button that switches reuse off.
    fn reuses(&self) -> Option<bool> {
        None
    }

    fn set_reuse(&mut self, _reuses: bool) {}

    /// The name and the label of a tab that the game draws itself.
    fn own_tab(&self) -> Option<(&'static str, Phrase)> {
        None
    }

    fn draw_own_tab(&self, _area: Rect, _text_size: f32, _frame: &mut Frame) {}
}

/// A box in the course's class diagram.
#[derive(Debug)]
pub struct Part {
    pub name: Phrase,
    /// The name of the class in the Unity course.
    pub course_name: &'static str,
    pub job: Phrase,
    /// The column and the row. The controller is in the middle, at (1, 1).
    pub cell: (usize, usize),
    /// An arrow points from each of these boxes to this box.
    pub callers: &'static [&'static Part],
    /// The Rules tab lists its state.
    pub is_a_rule: bool,
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.course_name == other.course_name
    }
}

impl Part {
    /// A box that the controller calls.
    pub const fn new(name: Phrase, course_name: &'static str, job: Phrase, cell: (usize, usize)) -> Self {
        Self { name, course_name, job, cell, callers: &[&CONTROLLER], is_a_rule: false }
    }
}

pub const GUI: Part = Part {
    name: text::PART_GUI,
    course_name: "UserGUI",
    job: text::JOB_GUI,
    cell: (1, 0),
    callers: &[],
    is_a_rule: false,
};
pub const DIRECTOR: Part = Part {
    name: text::PART_DIRECTOR,
    course_name: "SSDirector",
    job: text::JOB_DIRECTOR,
    cell: (0, 0),
    callers: &[&GUI],
    ..GUI
};
pub const CONTROLLER: Part = Part {
    name: text::PART_CONTROLLER,
    course_name: "FirstController",
    job: text::JOB_CONTROLLER,
    cell: (1, 1),
    callers: &[&GUI, &DIRECTOR],
    ..GUI
};
pub const JUDGE: Part =
    Part { is_a_rule: true, ..Part::new(text::PART_JUDGE, "Judge", text::JOB_JUDGE, (0, 1)) };
pub const POOL: Part = Part::new(text::PART_POOL, "GameObject[]", text::JOB_POOL, (2, 1));
pub const ACTIONS: Part = Part::new(text::PART_ACTIONS, "SSActionManager", text::JOB_ACTIONS, (1, 2));

/// What one box tells another.
#[derive(Clone, Copy)]
pub struct Message {
    pub from: &'static Part,
    pub to: &'static Part,
    words: Phrase,
    /// These replace the `$` signs in `words`, in order.
    names: [Option<Phrase>; 2],
}

impl Message {
    pub fn new(from: &'static Part, to: &'static Part, words: Phrase) -> Self {
        Self { from, to, words, names: [None; 2] }
    }

    /// `name` replaces the `$` in the message's words.
    pub fn about(self, name: Phrase) -> Self {
        Self { names: [Some(name), None], ..self }
    }

    /// The message for a command that the player has given.
    pub fn of_command(name: Phrase) -> Self {
        Self::new(&GUI, &CONTROLLER, text::LOG_COMMAND).about(name)
    }

    /// The message between an action `manager` and its `caller`. `target` names the object that the action moves.
    pub fn of_action(
        event: ActionEvent,
        caller: &'static Part,
        manager: &'static Part,
        target: Phrase,
    ) -> Self {
        let (from, to, words) = match event.kind {
            EventKind::Queued => (caller, manager, text::LOG_QUEUED),
            EventKind::Cancelled => (caller, manager, text::LOG_CANCELLED),
            EventKind::Started => (manager, caller, text::LOG_STARTED),
            EventKind::Completed => (manager, caller, text::LOG_COMPLETED),
        };
        Self { from, to, words: words.with([event.id.0]), names: [Some(event.action.into()), Some(target)] }
    }

    pub fn say(&self, language: Language) -> String {
        let [first, second] = self.names.map(|name| name.map(|name| language.say(name)).unwrap_or_default());
        language.fill(self.words, &[&first, &second])
    }
}
