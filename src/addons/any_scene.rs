//! The one place where a game's types are erased, so that the shell can hold any game.

use super::inspect::Inspect;
use super::menu::{Game, MenuCommand, StoredCommand};
use crate::engine::scene::{Ending, Gesture, Refused, Stats, Status};
use crate::graphics::frame::{ControlId, Frame};
use crate::graphics::ui::Commands;
use crate::xray::log::MessageLog;

/// A [`Scene`](crate::engine::scene::Scene) whose type of command is hidden.
pub trait AnyScene {
    /// Executes the command of one of its controls. Returns what a replay must hold of that, if anything.
    fn press(&mut self, control: ControlId, log: &mut MessageLog) -> Option<StoredCommand>;
    /// The same, for the command that a gesture gives.
    fn gesture(&mut self, gesture: Gesture, frame: &mut Frame, log: &mut MessageLog)
    -> Option<StoredCommand>;
    fn replay(&mut self, command: StoredCommand, log: &mut MessageLog) -> Result<(), Refused>;
    /// Some if the control leads out of this scene. It is then not to be pressed.
    fn menu_command(&self, control: ControlId) -> Option<MenuCommand>;
    fn note_pause(&mut self);
    fn forget_notices(&mut self);
    fn set_reuse(&mut self, reuses: bool);
    fn advance(&mut self, steps: u32, log: &mut MessageLog);
    fn draw(&mut self, frame: &mut Frame);
    fn status(&self) -> Status;
    fn ending(&self) -> Option<Ending>;
    fn stats(&self) -> Stats;
    fn inspect(&self) -> &dyn Inspect;
}

/// A scene, with the commands of the controls that it last drew.
struct SceneWithCommands<G: Game> {
    scene: G,
    commands: Commands<G::Command>,
}

pub fn erase<G: Game>(scene: G) -> Box<dyn AnyScene> {
    Box::new(SceneWithCommands { scene, commands: Commands::default() })
}

impl<G: Game> SceneWithCommands<G> {
    fn execute(&mut self, command: G::Command, log: &mut MessageLog) -> Option<StoredCommand> {
        // The scene itself shows why it refuses.
        self.scene.execute(command, log).ok()?;
        G::store(command)
    }
}

impl<G: Game> AnyScene for SceneWithCommands<G> {
    fn press(&mut self, control: ControlId, log: &mut MessageLog) -> Option<StoredCommand> {
        // The scene's view gave each control its command when it last drew.
        let command = *self.commands.get(control)?;
        self.execute(command, log)
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        frame: &mut Frame,
        log: &mut MessageLog,
    ) -> Option<StoredCommand> {
        let command = self.scene.read_gesture(gesture, frame)?;
        self.execute(command, log)
    }

    fn replay(&mut self, command: StoredCommand, log: &mut MessageLog) -> Result<(), Refused> {
        self.scene.execute(G::load(command).ok_or(Refused)?, log)
    }

    fn menu_command(&self, control: ControlId) -> Option<MenuCommand> {
        self.scene.menu_command(*self.commands.get(control)?)
    }

    fn note_pause(&mut self) {
        self.scene.note_pause();
    }

    fn forget_notices(&mut self) {
        self.scene.forget_notices();
    }

    fn set_reuse(&mut self, reuses: bool) {
        self.scene.set_reuse(reuses);
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        self.scene.advance(steps, log);
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.scene.draw(&mut self.commands.begin(frame));
    }

    fn status(&self) -> Status {
        self.scene.status()
    }

    fn ending(&self) -> Option<Ending> {
        self.scene.ending()
    }

    fn stats(&self) -> Stats {
        self.scene.stats()
    }

    fn inspect(&self) -> &dyn Inspect {
        self.scene.inspect()
    }
}
