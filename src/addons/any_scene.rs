//! Joins a scene and its add-ons into one type, so that the director can hold any game.

use super::inspect::Inspect;
use super::menu::MenuCommand;
use super::replayable::{Replayable, StoredCommand};
use super::report::{Ending, InputMode, Report, Stats, Status};
use super::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::graphics::frame::{ControlId, Frame};
use crate::graphics::ui::{Commands, Ui};

/// Any scene, with every add-on. An add-on that the scene lacks does nothing.
pub trait AnyScene: Scene + Report {
    /// Draws the scene's controls, and remembers the command of each.
    fn on_gui(&mut self, frame: &mut Frame);
    /// Executes the command of a control. Returns what a replay must hold of it.
    fn press(&mut self, control: ControlId) -> Option<StoredCommand>;
    /// Executes the command that a gesture means. Returns what a replay must hold of it.
    fn gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<StoredCommand>;
    fn menu_command(&self, control: ControlId) -> Option<MenuCommand>;
    fn is_replayable(&self) -> bool;
    fn replay(&mut self, command: StoredCommand) -> Result<(), Refused>;
    fn on_pause(&mut self);
    fn skip_events(&mut self);
    fn inspect(&self) -> &dyn Inspect;
    fn set_reuse(&mut self, reuses: bool);
}

/// Switches on the add-ons that a scene implements:
/// `SceneBuilder::with_commands(scene).with_report().with_replays().build()`.
///
/// `C` is the scene's type of command. Each add-on is kept as pointers to the methods of its trait.
pub struct SceneBuilder<S, C> {
    scene: S,
    commands: Commands<C>,
    user_action: Option<UserActionMethods<S, C>>,
    replayable: Option<ReplayableMethods<S, C>>,
    report: fn(&S) -> &dyn Report,
    inspect: fn(&S) -> &dyn Inspect,
    set_reuse: fn(&mut S, bool),
    is_aimed: bool,
}

struct UserActionMethods<S, C> {
    execute: fn(&mut S, C) -> Result<(), Refused>,
    on_gui: fn(&S, &mut Ui<C>),
    read_gesture: fn(&mut S, Gesture, &mut Frame) -> Option<C>,
    menu_command: fn(&S, C) -> Option<MenuCommand>,
}

struct ReplayableMethods<S, C> {
    store: fn(C) -> Option<StoredCommand>,
    load: fn(StoredCommand) -> Option<C>,
    on_pause: fn(&mut S),
    skip_events: fn(&mut S),
}

/// Stands in for an add-on that a scene lacks.
struct Missing;

impl Inspect for Missing {}

impl Report for Missing {
    fn ending(&self) -> Option<Ending> {
        None
    }
}

impl<S: Scene + 'static> SceneBuilder<S, ()> {
    /// Starts with a scene that has no commands.
    pub fn new(scene: S) -> Self {
        Self::start(scene, None)
    }
}

impl<S: Scene + 'static, C: Copy + 'static> SceneBuilder<S, C> {
    /// Starts with a scene that implements [`UserAction`].
    pub fn with_commands(scene: S) -> Self
    where
        S: UserAction<Command = C>,
    {
        let methods = UserActionMethods {
            execute: S::execute,
            on_gui: S::on_gui,
            read_gesture: S::read_gesture,
            menu_command: S::menu_command,
        };
        Self::start(scene, Some(methods))
    }

    fn start(scene: S, user_action: Option<UserActionMethods<S, C>>) -> Self {
        Self {
            scene,
            commands: Commands::default(),
            user_action,
            replayable: None,
            report: |_| &Missing,
            inspect: |_| &Missing,
            set_reuse: |_, _| {},
            is_aimed: false,
        }
    }

    /// The player aims with the mouse, a finger or the arrow keys. The scene then gets the gestures
    /// `Shoot` and `LetGo`, instead of `Steer`.
    pub fn with_aiming(self) -> Self {
        Self { is_aimed: true, ..self }
    }

    pub fn with_report(self) -> Self
    where
        S: Report,
    {
        Self { report: |scene| scene, ..self }
    }

    pub fn with_replays(self) -> Self
    where
        S: Replayable<Command = C>,
    {
        let methods = ReplayableMethods {
            store: S::store,
            load: S::load,
            on_pause: S::on_pause,
            skip_events: S::skip_events,
        };
        Self { replayable: Some(methods), ..self }
    }

    pub fn with_inspect(self) -> Self
    where
        S: Inspect,
    {
        Self { inspect: |scene| scene, set_reuse: S::set_reuse, ..self }
    }

    pub fn build(self) -> Box<dyn AnyScene> {
        Box::new(self)
    }

    fn execute(&mut self, command: C) -> Result<(), Refused> {
        (self.user_action.as_ref().ok_or(Refused)?.execute)(&mut self.scene, command)
    }

    fn execute_and_store(&mut self, command: C) -> Option<StoredCommand> {
        // The scene itself shows why it refuses a command.
        self.execute(command).ok()?;
        (self.replayable.as_ref()?.store)(command)
    }
}

impl<S: Scene, C> Scene for SceneBuilder<S, C> {
    fn world(&self) -> WorldView<'_> {
        self.scene.world()
    }

    fn fixed_update(&mut self) {
        self.scene.fixed_update();
    }

    fn draw(&self, frame: &mut Frame) {
        self.scene.draw(frame);
    }

    fn update(&mut self, frame: &mut Frame) {
        self.scene.update(frame);
    }

    fn advance(&mut self, steps: u32) {
        self.scene.advance(steps);
    }
}

impl<S, C> Report for SceneBuilder<S, C> {
    fn ending(&self) -> Option<Ending> {
        (self.report)(&self.scene).ending()
    }

    fn status(&self) -> Status {
        let mut status = (self.report)(&self.scene).status();
        if self.is_aimed && status.input == InputMode::Steering {
            status.input = InputMode::Aiming;
        }
        status
    }

    fn stats(&self) -> Stats {
        (self.report)(&self.scene).stats()
    }
}

impl<S: Scene + 'static, C: Copy + 'static> AnyScene for SceneBuilder<S, C> {
    fn on_gui(&mut self, frame: &mut Frame) {
        if let Some(methods) = &self.user_action {
            (methods.on_gui)(&self.scene, &mut self.commands.begin(frame));
        }
    }

    fn press(&mut self, control: ControlId) -> Option<StoredCommand> {
        self.execute_and_store(*self.commands.get(control)?)
    }

    fn gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<StoredCommand> {
        let command = (self.user_action.as_ref()?.read_gesture)(&mut self.scene, gesture, frame)?;
        self.execute_and_store(command)
    }

    fn menu_command(&self, control: ControlId) -> Option<MenuCommand> {
        (self.user_action.as_ref()?.menu_command)(&self.scene, *self.commands.get(control)?)
    }

    fn is_replayable(&self) -> bool {
        self.replayable.is_some()
    }

    fn replay(&mut self, stored: StoredCommand) -> Result<(), Refused> {
        let load = self.replayable.as_ref().ok_or(Refused)?.load;
        self.execute(load(stored).ok_or(Refused)?)
    }

    fn on_pause(&mut self) {
        if let Some(methods) = &self.replayable {
            (methods.on_pause)(&mut self.scene);
        }
    }

    fn skip_events(&mut self) {
        if let Some(methods) = &self.replayable {
            (methods.skip_events)(&mut self.scene);
        }
    }

    fn inspect(&self) -> &dyn Inspect {
        (self.inspect)(&self.scene)
    }

    fn set_reuse(&mut self, reuses: bool) {
        (self.set_reuse)(&mut self.scene, reuses);
    }
}
