//! The options that every game has. Each game brings its own as well.

use crate::engine::options::{Opt, OptionSpec, SEED};

pub static MENU: OptionSpec = OptionSpec::switch("menu", true);
pub static LANG: OptionSpec = OptionSpec::words("lang", &["en", "zh"]);
pub static SOUND: OptionSpec = OptionSpec::words("sound", &["on", "muted", "off"]);
pub static HELP: OptionSpec = OptionSpec::switch("help", true);
pub static XRAY: OptionSpec = OptionSpec::switch("xray", false);

pub static SHARED: [Opt; 6] = [&MENU, &LANG, &SOUND, &HELP, &XRAY, &SEED];
/// Those that no result depends on.
pub static COSMETIC: [Opt; 4] = [&MENU, &LANG, &SOUND, &XRAY];
