//! The buttons that several screens share. Each is None where it does not apply.

use crate::engine::picture::Art;
use crate::engine::texts::Text;
use crate::engine::ui::Button;
use crate::shell::catalogue::Game;
use crate::shell::director::{Director, Host, Overlay, Request};
use crate::shell::options::Name;

pub type Tool = fn(&Director) -> Option<Button>;

pub fn offered(director: &Director, tools: &[Tool]) -> Vec<Button> {
    tools.iter().filter_map(|tool| tool(director)).collect()
}

fn is_playing(director: &Director, suits: fn(&Game) -> bool) -> bool {
    !director.is_playback() && director.session().is_some_and(|session| suits(session.game))
}

pub fn pause(_: &Director) -> Option<Button> {
    Some(Button::new("pause", Text::Pause, Request::Push(Overlay::Pause)).icon(Art::IconPause))
}

pub fn restart(_: &Director) -> Option<Button> {
    Some(Button::new("restart", Text::Restart, Request::Restart).icon(Art::IconRestart))
}

pub fn menu(director: &Director) -> Option<Button> {
    director.has_free_choice().then(|| Button::new("menu", Text::Menu, Request::Menu).icon(Art::IconHome))
}

pub fn sound(director: &Director) -> Option<Button> {
    let (label, icon) =
        if director.muted { (Text::Unmute, Art::IconMuted) } else { (Text::Mute, Art::IconSound) };
    (!director.options.is(Name::Sound, "off"))
        .then(|| Button::new("sound", label, Request::ToggleSound).icon(icon))
}

pub fn language(_: &Director) -> Option<Button> {
    Some(Button::new("language", Text::OtherLanguage, Request::SwitchLanguage).icon(Art::IconLanguage))
}

pub fn keys(_: &Director) -> Option<Button> {
    Some(Button::new("keys", Text::Keys, Request::Push(Overlay::Keys)).icon(Art::IconKeys))
}

pub fn puzzles(director: &Director) -> Option<Button> {
    let request = Request::Push(Overlay::Puzzles(director.options.with_word(Name::Game, "crossing")));
    let applies = director.has_free_choice()
        && (director.play.is_none() || is_playing(director, |game| game.has_puzzles));
    applies.then(|| Button::new("puzzles", Text::Puzzles, request).icon(Art::IconPuzzle))
}

pub fn slow_play(director: &Director) -> Option<Button> {
    let button = Button::new("slow", Text::SlowPlay, Request::ToggleSlowPlay).icon(Art::IconSlow);
    (director.has_help() && is_playing(director, |game| game.has_slow_play))
        .then(|| button.switched(director.slow))
}

pub fn xray(director: &Director) -> Option<Button> {
    let button = Button::new("xray", Text::Xray, Request::ToggleXray).icon(Art::IconXray);
    director.has_help().then(|| button.switched(director.xray.is_some()))
}

pub fn enlarge(director: &Director) -> Option<Button> {
    Some(match director.host {
        Host::PlainPage => return None,
        Host::Frame => Button::new("new-tab", Text::NewTab, Request::Enlarge).icon(Art::IconNewTab),
        _ => Button::new("fullscreen", Text::Fullscreen, Request::Enlarge).icon(Art::IconFullscreen),
    })
}

pub fn quit(director: &Director) -> Option<Button> {
    (director.host == Host::Window)
        .then(|| Button::new("quit", Text::Quit, Request::Quit).icon(Art::IconQuit))
}
