//! What the X-ray's own buttons ask for. None of these enters the history of messages.

use super::log::Part;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Diagram,
    History,
    Queue,
    Pool,
    Rules,
    Motion,
}

#[derive(Clone, Copy, PartialEq, Eq)]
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
    Select(Part),
    /// Shows a long list from this row on.
    TurnTo(usize),
    ToggleReuse,
}
