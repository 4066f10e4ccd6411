//! What the X-ray's own buttons ask for. These commands are not shown in the history of messages.

use crate::addons::inspect::Part;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Diagram,
    History,
    Queue,
    Pool,
    Rules,
    /// The tab that a game draws itself.
    Own,
}

#[derive(Clone, Copy, PartialEq)]
pub enum XrayCommand {
    /// Opens or closes it.
    Toggle,
    Freeze,
    /// Takes one fixed step.
    Tick,
    /// Shows the next message, and first runs the game until there is one.
    NextMessage,
    /// Looks back by so many messages.
    Back(u32),
    Quarter,
    NextCap,
    Enlarge,
    Show(Section),
    /// Opens or closes the details of a box of the diagram.
    Select(&'static Part),
    /// Shows a long list from this row on.
    TurnTo(usize),
    ToggleReuse,
}
