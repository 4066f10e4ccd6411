//! The chooser's page for today's puzzle and for fresh deals.

use super::page::{Page, players_options};
use crate::addons::menu::{MenuCommand, MenuInfo};
use crate::engine::{Rect, vec2};
use crate::games::crossing::deal::{Band, Deal};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::settings::{Settings, student};
use crate::games::crossing::view::costume;
use crate::games::crossing::view::costume::Pose;
use crate::games::crossing::{describe, text};
use crate::graphics::colour::{Colour, FADED_INK};
use crate::graphics::date::Date;
use crate::graphics::frame::{Frame, Graphic, Sprite};
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};

const MEADOW: Colour = Colour::hex(0xb9d497);

pub fn todays(menu: &MenuInfo) -> Settings {
    Settings::dealt(Deal { band: Band::Medium, seed: menu.todays_seed }, student(menu.options))
}

pub fn draw(chosen: Settings, menu: &MenuInfo, mut area: Rect, ui: &mut Ui<MenuCommand>) {
    let today = todays(menu);
    let button = Button::new("today", text::DEAL_TODAY, Page::Deals.choose(today, menu))
        .subtitle(Date::from_days(menu.todays_seed).month_and_day());
    let mut row = area.cut_top(TOUCH);
    button.switched(chosen == today).look(Look::Flat).show(ui, row);
    if let Some(best) = (menu.record)(&players_options(today, menu)).best {
        ui.frame.canvas.stars(best.stars, row.cut_right(70.0).center(), 16.0);
    }

    let heading = ui.frame.say(text::DEAL_ME_ONE);
    ui.frame.canvas.write(&heading, area.cut_top(24.0), Style::body(14.0).coloured(FADED_INK).centred());
    let row = area.cut_top(TOUCH);
    for (index, band) in Band::ALL.into_iter().enumerate() {
        // Pressing the selected difficulty again deals another puzzle.
        let shown = chosen.deal.filter(|deal| deal.band == band && chosen != today);
        let deal = Deal::short(band, shown.map_or(menu.fresh_seed, |deal| deal.seed.wrapping_add(1)));
        let command = Page::Deals.choose(Settings::dealt(deal, student(menu.options)), menu);
        let button = Button::new("deal", describe::band_name(band), command);
        let button = button.numbered(index as u32).about(text::DEAL_ME_ONE).switched(shown.is_some());
        button.look(Look::Flat).show(ui, row.column(index, Band::ALL.len(), GAP));
    }
    area.cut_top(GAP);
    draw_figures(chosen.puzzle, area, ui.frame);
}

/// Draws everyone in the puzzle. They stand in two rows if there is enough height, and otherwise in one.
fn draw_figures(puzzle: Puzzle, area: Rect, frame: &mut Frame) {
    const LARGEST: f32 = 52.0;
    frame.canvas.panel(area, 12.0, MEADOW);
    let members: Vec<_> = puzzle.everyone.members().collect();
    let (priests, devils) = members.split_at(puzzle.everyone.priests as usize);
    let rows = if area.h > 0.3 * area.w { vec![priests, devils] } else { vec![&members[..]] };
    // The size of a figure with its oar, in the picture's units.
    let cell = vec2(1.6, 2.3);
    let grid = vec2(rows[0].len() as f32, rows.len() as f32);
    let size = (area.inset(2.0).size() / (cell * grid)).min_element().min(LARGEST);
    for (row, groups) in rows.iter().enumerate() {
        for (column, group) in groups.iter().enumerate() {
            let place =
                vec2(column as f32 + 0.5 - groups.len() as f32 / 2.0, row as f32 + 0.93 - grid.y / 2.0);
            let body =
                Sprite::flat(costume::art(group.kind, Pose::Idle), area.center() + place * cell * size, size);
            frame.canvas.graphics.push(Graphic::Sprite(body));
            if group.can_row && puzzle.limits_rowers() {
                frame.canvas.graphics.push(Graphic::Sprite(costume::held_oar(body)));
            }
        }
    }
}
