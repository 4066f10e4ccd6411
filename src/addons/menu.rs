//! What a game tells the shell about itself. The shell knows a game in no other way.

use super::options::{Opt, Options};
use crate::engine::scene::{Rating, Scene};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::language::Phrase;
use crate::graphics::text;
use crate::graphics::ui::{Button, Ui};

/// A game's command as a replay code holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredCommand {
    /// What it means is up to the game. Small numbers make short replays.
    pub number: u32,
    /// A point in the world, on a grid of the game's choosing.
    pub point: Option<[i8; 3]>,
}

/// A line of the list of keys.
#[derive(Clone, Copy)]
pub struct KeyHint {
    pub keys: &'static str,
    pub meaning: Phrase,
    /// `help=off` removes it.
    pub is_help: bool,
}

/// What a game's own buttons on the title screen, and its chooser, can ask.
#[derive(Clone, PartialEq)]
pub enum MenuCommand {
    /// These take the place of all of the game's own options. A seed among them holds until the title screen.
    Play(Options),
    /// Shows the game's chooser, with these options chosen.
    Choose(Options),
    Close,
}

/// What those buttons and the chooser have to go on.
pub struct MenuInfo<'a> {
    /// The options as they stand.
    pub options: &'a Options,
    /// Hints and the like are allowed.
    pub help: bool,
    /// The player's best under any options of this game.
    pub best: &'a dyn Fn(&Options) -> Option<Rating>,
    /// A seed that is the same for everyone all day, by UTC.
    pub todays_seed: u32,
    /// A random seed, which changes with each scene.
    pub fresh_seed: u32,
}

/// A game: a [`Scene`], and all that is needed to offer it, open it and store it.
pub trait Game: Scene + Sized + 'static {
    /// The value of the `game` option.
    const NAME: &'static str;
    const TITLE: Phrase;
    /// One sentence for the title screen.
    const BLURB: Phrase;
    const OPTIONS: &'static [Opt] = &[];
    const KEYS: &'static [KeyHint] = &[];
    /// Whether playing at half speed would help.
    const HAS_SLOW_PLAY: bool = false;

    /// Whether it is a contest of skill for a score. Then a restart draws a new seed, and a replay can be challenged.
    const IS_A_CONTEST: bool = false;
    /// Options that `pu1.` codes and the first bests could not hold, with the values that those were played under.
    /// An option that [`Game::options`] leaves out while it has its default need not be here.
    const PU1_ASSUMED: &'static [(Opt, u32)] = &[];

    /// The rules that one play of it goes by.
    type Settings;

    /// Fails, with the reason, if the options do not go together.
    fn settings(options: &Options) -> Result<Self::Settings, Phrase>;

    /// The options that give these settings. Results and replay codes hold them.
    fn options(_settings: &Self::Settings) -> Options {
        Options::default()
    }

    /// The options that a best result is kept under.
    fn best_options(settings: &Self::Settings) -> Options {
        Self::options(settings)
    }

    /// Whether such a game never ends, and so has no result and no replay.
    fn is_endless(_settings: &Self::Settings) -> bool {
        false
    }

    /// All that is random in play must come from `seed`. `help` says whether hints and the like are allowed.
    fn open(settings: Self::Settings, seed: u32, help: bool) -> Self;

    /// None for a command that no result depends on. Released numbers never change.
    fn store(command: Self::Command) -> Option<StoredCommand>;

    /// Undoes [`Game::store`]. None for what is no command of this game.
    fn load(stored: StoredCommand) -> Option<Self::Command>;

    /// Some for a command that leaves this scene for one with other options, such as a switch on a start card.
    fn menu_command(&self, _command: Self::Command) -> Option<MenuCommand> {
        None
    }

    /// The player's best, in words.
    fn describe_best(best: Rating) -> Phrase {
        text::BEST_SCORE.with([best.rank.unsigned_abs()])
    }

    /// Its picture on the title screen: sprites round the middle of a card that is 400 by 240.
    fn poster(idle_time: f32) -> Vec<Sprite>;

    /// The scenery behind the title screen. Only the first game in the list is asked.
    fn draw_backdrop(_frame: &mut Frame) {}

    /// The buttons under its picture. The first is the main one.
    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        vec![Button::new("play", text::PLAY, MenuCommand::Play(menu.options.clone()))]
    }

    /// The button that opens its chooser from within a game, if it has one.
    fn chooser_button(_menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        None
    }

    fn draw_chooser(_menu: &MenuInfo, _ui: &mut Ui<MenuCommand>) {}

    /// The button that leads on from a win, if anything comes next.
    fn next_button(_menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        None
    }
}
