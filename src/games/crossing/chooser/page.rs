//! Which page of the chooser is open. It travels with the chosen options, but no link can set it.

use crate::engine::game::MenuCommand;
use crate::engine::options::{OptionSpec, Options};
use crate::games::crossing::journey;
use crate::games::crossing::settings::Settings;

static PAGE: OptionSpec = OptionSpec::words("page", &["journey", "deals", "numbers"]);

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Journey,
    Deals,
    Numbers,
}

impl Page {
    /// The page that the player has turned to, or else the one that the `chosen` puzzle is on.
    pub fn read(options: &Options, chosen: Settings) -> Self {
        match options.given(&PAGE) {
            Some(page) => [Self::Journey, Self::Deals, Self::Numbers][page as usize],
            None if chosen.deal.is_some() => Self::Deals,
            None if journey::place_of(chosen).is_some() => Self::Journey,
            None => Self::Numbers,
        }
    }

    /// The command that shows this page with `settings` chosen.
    pub fn choose(self, settings: Settings) -> MenuCommand {
        MenuCommand::Choose(settings.options_with_seed().with(&PAGE, self as u32))
    }
}
