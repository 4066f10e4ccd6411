//! The puzzle chooser. It has three pages: the journey, deals, and the player's own numbers.

mod deals;
mod map;
mod numbers;
mod page;

use super::problem::fewest_crossings;
use super::settings::Settings;
use super::{art, describe, text};
use crate::addons::menu::{MenuCommand, MenuInfo};
use crate::addons::options::SEED;
use crate::engine::{Rect, Vec2};
use crate::graphics::colour::{FADED_INK, INK, JADE, PAPER, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};
use page::Page;

const LARGEST_WIDE: Vec2 = Vec2::new(760.0, 520.0);
const LARGEST_UPRIGHT: Vec2 = Vec2::new(440.0, 700.0);
const SPACE: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 74.0;
const PLAY_WIDTH: f32 = 120.0;

pub fn draw(menu: &MenuInfo, ui: &mut Ui<MenuCommand>) {
    let Ok(chosen) = Settings::read(menu.options) else { return };
    let page = Page::read(menu.options, chosen);
    let mut area = sheet(ui.frame);
    let is_wide = area.w > area.h;
    tabs(page, chosen, menu, area.cut_top(TOUCH), ui);
    area.cut_top(SPACE);

    let mut footer = area.cut_bottom(if is_wide { CAPTION_HEIGHT } else { CAPTION_HEIGHT + TOUCH });
    area.cut_bottom(SPACE);
    match page {
        Page::Journey => map::draw(chosen, menu, area, ui),
        Page::Deals => deals::draw(chosen, menu, area, ui),
        Page::Numbers => numbers::draw(chosen, menu, area, ui),
    }
    let buttons = play_buttons(chosen, menu);
    let count = buttons.len();
    let row = if is_wide {
        footer.cut_right(count as f32 * PLAY_WIDTH).inset(GAP)
    } else {
        footer.cut_bottom(TOUCH)
    };
    caption(chosen, footer, ui.frame);
    for (index, button) in buttons.into_iter().enumerate() {
        button.flattened().show(ui, row.column(index, count, SPACE));
    }
}

/// Play always starts a new game, so a puzzle that was left unfinished also has Continue.
fn play_buttons(chosen: Settings, menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
    let options = chosen.options_with_seed();
    let play = |label| Button::new("play", label, MenuCommand::Play(options.clone()));
    if (menu.record)(&options).is_unfinished {
        let continue_button = Button::new("continue", text::CONTINUE, MenuCommand::Continue(options.clone()));
        vec![play(text::RESTART), continue_button.look(Look::Main)]
    } else {
        vec![play(text::PLAY).look(Look::Main)]
    }
}

/// Draws the chooser's background over everything else, and returns the area inside it.
fn sheet(frame: &mut Frame) -> Rect {
    let window = frame.window();
    let largest = if window.w > window.h { LARGEST_WIDE } else { LARGEST_UPRIGHT };
    let sheet = Rect::around(window.center(), window.inset(SPACE).size().min(largest));
    frame.cover(window);
    frame.canvas.panel(window, 0.0, INK.faded(0.3));
    frame.canvas.raised(sheet, 20.0, PAPER);
    sheet.inset(GAP)
}

fn tabs(open: Page, chosen: Settings, menu: &MenuInfo, mut area: Rect, ui: &mut Ui<MenuCommand>) {
    let close = area.cut_right(TOUCH);
    area.cut_right(SPACE);
    let tabs = [
        (Page::Journey, "journey", text::TAB_JOURNEY, map::first_unwon(menu)),
        (Page::Deals, "deals", text::TAB_DEALS, deals::todays(menu)),
        (Page::Numbers, "numbers", text::TAB_NUMBERS, chosen.by_numbers()),
    ];
    for (index, (page, name, label, first_choice)) in tabs.into_iter().enumerate() {
        let command = page.choose(if page == open { chosen } else { first_choice }, menu);
        let tab = Button::new(name, label, command).switched(page == open).look(Look::Flat);
        tab.show(ui, area.column(index, tabs.len(), SPACE));
    }
    Button::new("close", text::CLOSE, MenuCommand::Close)
        .icon(art::ICON_CLOSE)
        .look(Look::Flat)
        .show(ui, close);
}

/// The chosen puzzle's name, its idea, and whether it can be done.
fn caption(chosen: Settings, mut area: Rect, frame: &mut Frame) {
    const ROOMY: f32 = 350.0;
    let name = describe::name(chosen, frame.info.language);
    frame.canvas.write(&name, area.cut_top(22.0), Style::body(17.0));
    let style = Style::body(if area.w < ROOMY { 12.0 } else { 13.0 });
    let (words, colour) = match describe::check_winnable(chosen, fewest_crossings(chosen.puzzle)) {
        Ok(fewest) => {
            let fewest = frame.say(text::PUZZLE_FEWEST.with([fewest]));
            frame.canvas.write(&fewest, area.cut_top(style.line_height()), style.coloured(JADE));
            (describe::idea(chosen).map(|idea| frame.say(idea)), FADED_INK)
        }
        Err(reason) => (Some(frame.say(reason)), VERMILION),
    };
    if let Some(words) = words {
        frame.canvas.paragraph(&words, area, style.coloured(colour));
    }
}

/// The command that opens the chooser from the title screen. It selects the link's puzzle, or else the
/// journey's next stop.
pub fn open_from_title(menu: &MenuInfo) -> MenuCommand {
    match Settings::read(menu.options) {
        Ok(linked) if linked != Settings::CLASSIC => {
            let seed = menu.options.given(&SEED).unwrap_or(menu.fresh_seed);
            MenuCommand::Choose(menu.options.clone().with(&SEED, seed))
        }
        _ => Page::Journey.choose(map::first_unwon(menu), menu),
    }
}
