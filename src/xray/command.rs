//! The commands of the X-ray's own buttons. They are not shown in the history of messages.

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
    /// Opens or closes the X-ray.
    Toggle,
    Freeze,
    /// Takes one fixed step.
    Step,
    /// Shows the next message. If there is none yet, the game runs until there is one.
    NextMessage,
    /// Goes back by this many messages.
    Back(u32),
    /// Turns quarter speed on or off.
    ToggleQuarterSpeed,
    /// Changes to the next limit on frames per second.
    NextFpsLimit,
    Enlarge,
    Show(Section),
    /// Opens or closes the details of one box in the diagram.
    Select(&'static Part),
    /// Scrolls a long list, so that this row is the first one shown.
    ScrollTo(usize),
    ToggleReuse,
}
