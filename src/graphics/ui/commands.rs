use crate::graphics::frame::{Control, ControlId, Frame};

/// What each control of the last frame does when it is pressed.
pub struct Commands<C>(Vec<(ControlId, C)>);

/// Adds controls to a frame. Each control has a command of type `C`.
///
/// ```
/// # use priests_and_ufos::{engine::Rect, graphics::ui::{Button, Ui}};
/// # use priests_and_ufos::games::{crossing, ufo};
/// fn draw(ui: &mut Ui<crossing::command::Command>, area: Rect) {
///     Button::new("go", crossing::text::GO, crossing::command::Command::Go).show(ui, area);
/// }
/// ```
///
/// A button with a command of any other type does not compile:
///
/// ```compile_fail,E0308
/// # use priests_and_ufos::{engine::Rect, graphics::ui::{Button, Ui}};
/// # use priests_and_ufos::games::{crossing, ufo};
/// fn draw(ui: &mut Ui<crossing::command::Command>, area: Rect) {
///     Button::new("go", crossing::text::GO, ufo::command::Command::Start).show(ui, area);
/// }
/// ```
pub struct Ui<'a, C> {
    pub frame: &'a mut Frame,
    commands: &'a mut Commands<C>,
}

impl<C> Default for Commands<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C> Commands<C> {
    /// Removes the previous frame's commands, and returns a [`Ui`] that collects the commands of `frame`.
    pub fn begin<'a>(&'a mut self, frame: &'a mut Frame) -> Ui<'a, C> {
        self.0.clear();
        Ui { frame, commands: self }
    }

    /// The command of a control. The search starts at the end, because controls that are drawn later are on top.
    pub fn get(&self, id: ControlId) -> Option<&C> {
        self.0.iter().rfind(|(other, _)| *other == id).map(|(_, command)| command)
    }
}

impl<C> Ui<'_, C> {
    pub fn add(&mut self, control: Control, command: C) {
        self.commands.0.push((control.id, command));
        self.frame.targets.controls.push(control);
    }

    /// Lets `draw` add controls whose commands have another type. `wrap` converts each of those commands to `C`.
    pub fn nest<Inner, T>(&mut self, wrap: impl Fn(Inner) -> C, draw: impl FnOnce(&mut Ui<Inner>) -> T) -> T {
        let mut inner = Commands::default();
        let answer = draw(&mut inner.begin(self.frame));
        for (id, command) in inner.0 {
            self.commands.0.push((id, wrap(command)));
        }
        answer
    }
}
