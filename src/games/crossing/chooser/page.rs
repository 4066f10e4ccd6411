//! Which page of the chooser is open. It is stored among the chosen options, but a link cannot set it.

use crate::addons::menu::{MenuCommand, MenuInfo};
use crate::addons::options::{OptionSpec, Options};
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
    pub fn choose(self, settings: Settings, menu: &MenuInfo) -> MenuCommand {
        MenuCommand::Choose(players_options(settings, menu).with(&PAGE, self as u32))
    }
}

/// The options include the student's ID, because each student gets a different deal.
pub fn players_options(settings: Settings, menu: &MenuInfo) -> Options {
    let mut options = settings.options_with_seed();
    options.student.clone_from(&menu.options.student);
    options
}
