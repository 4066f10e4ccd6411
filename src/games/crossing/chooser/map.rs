//! The chooser's page for the journey. It is a map of a river, with a stop for each puzzle.

use super::page::Page;
use crate::addons::menu::{MenuCommand, MenuInfo, PlayerRecord};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::journey::JOURNEY;
use crate::games::crossing::settings::Settings;
use crate::games::crossing::{art, text};
use crate::graphics::colour::{Colour, GOLD, INK, PAPER};
use crate::graphics::frame::{Canvas, Graphic};
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::picture::Picture;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Ui};

const GRASS: Colour = Colour::hex(0x9cc472);
const SHORE: Colour = Colour::hex(0xdcd096);
const WATER: Colour = Colour::hex(0x4aa5a8);
const STOP_SIZE: Vec2 = Vec2::new(50.0, TOUCH);
/// The decorations between the stops. Each size is a fraction of a row's height.
const PROPS: [(Picture, f32); 5] =
    [(art::BLOSSOM, 0.12), (art::PINE, 0.1), (art::BUSH, 0.17), (art::PAGODA, 0.09), (art::BAMBOO, 0.1)];

/// The first stop that has no best result. If every stop has one, it is the first stop.
pub fn first_unwon(menu: &MenuInfo) -> Settings {
    let unwon = JOURNEY.iter().find(|stop| (menu.record)(&stop.settings.options()).best.is_none());
    unwon.unwrap_or(&JOURNEY[0]).settings
}

pub fn draw(chosen: Settings, menu: &MenuInfo, area: Rect, ui: &mut Ui<MenuCommand>) {
    let map = Map::new(area);
    map.draw_land(&mut ui.frame.canvas);
    map.draw_river(&mut ui.frame.canvas);
    map.draw_props(&mut ui.frame.canvas);
    for (place, stop) in JOURNEY.iter().enumerate() {
        let (options, is_chosen) = (stop.settings.options(), stop.settings == chosen);
        let record = (menu.record)(&options);
        let command = if is_chosen {
            MenuCommand::Continue(options)
        } else {
            Page::Journey.choose(stop.settings, menu)
        };
        let mut button = Button::new("puzzle", stop.name, command).numbered(place as u32).switched(is_chosen);
        if let Some(best) = record.best {
            button = button.about(text::STOP_BEST.with([best.stars.into(), best.rank.unsigned_abs()]));
        } else if record.won_with_help {
            button = button.about(text::HELPED);
        }
        let (face, ink) = button.show_blank(ui, Rect::around(map.stop(place), STOP_SIZE));
        draw_face(place + 1, record, face, ink, &mut ui.frame.canvas);
    }
}

/// A stop's number and stars, and a tag at its corner. The tag shows the fewest crossings, or that the win had help.
fn draw_face(number: usize, record: PlayerRecord, face: Rect, ink: Colour, canvas: &mut Canvas) {
    canvas.draw_text(
        &number.to_string(),
        face.center() - vec2(0.0, 8.0),
        Style::title(18.0).coloured(ink).centred(),
    );
    canvas.stars(record.best.map_or(0, |best| best.stars), face.center() + vec2(0.0, 9.0), 12.0);
    let mut tag = Rect::around(vec2(face.right() - 1.0, face.y + 2.0), vec2(34.0, 16.0));
    if let Some(best) = record.best {
        canvas.panel(tag, 8.0, INK);
        canvas.icon(art::ICON_BOAT, tag.cut_left(19.0).center(), 12.0, PAPER);
        let count = best.rank.unsigned_abs().to_string();
        canvas.draw_text(&count, tag.center() - vec2(2.0, 0.0), Style::body(11.0).coloured(PAPER).centred());
    } else if record.won_with_help {
        canvas.panel(tag, 8.0, GOLD);
        canvas.icon(art::ICON_HINT, tag.cut_left(19.0).center(), 12.0, INK);
        canvas.icon(art::ICON_CHECK, tag.center() - vec2(2.0, 0.0), 12.0, INK);
    }
}

/// The stops stand in rows, which run left and right in turn.
struct Map {
    area: Rect,
    columns: usize,
    /// The room that each stop has.
    cell: Vec2,
}

impl Map {
    fn new(area: Rect) -> Self {
        let columns = if area.w > 1.3 * area.h { 5 } else { 3 };
        let rows = JOURNEY.len().div_ceil(columns);
        Self { area, columns, cell: area.size() / vec2(columns as f32, rows as f32) }
    }

    fn stop(&self, place: usize) -> Vec2 {
        let (row, along) = (place / self.columns, place % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        // Where there is room, the river wanders up and down.
        let wander = 0.12 * (self.cell.y - STOP_SIZE.y) * if column % 2 == 0 { 1.0 } else { -1.0 };
        self.area.point() + vec2(column as f32 + 0.5, row as f32 + 0.5) * self.cell + vec2(0.0, wander)
    }

    /// The colour in the daylight of a point of the journey. `share` is 0 at the first stop, and 1 at the last.
    fn lit(colour: Colour, share: f32) -> Colour {
        let place = share.clamp(0.0, 1.0) * (JOURNEY.len() - 1) as f32;
        let [before, after] =
            [place.floor(), place.ceil()].map(|place| JOURNEY[place as usize].light.on_land(colour));
        before.mix(after, place.fract())
    }

    /// Draws the land in layers. Each layer starts lower down, and has the light of a later hour.
    fn draw_land(&self, canvas: &mut Canvas) {
        const LAYERS: usize = 5;
        let mut rest = self.area;
        for layer in 0..LAYERS {
            canvas.panel(rest, 14.0, Self::lit(GRASS, layer as f32 / (LAYERS - 1) as f32));
            rest.cut_top(self.area.h / LAYERS as f32);
        }
    }

    fn draw_river(&self, canvas: &mut Canvas) {
        let course = self.course();
        let width = (0.36 * self.cell.y).clamp(20.0, 34.0);
        canvas.graphics.push(Graphic::Clip(Some(self.area)));
        for (colour, width) in [(SHORE, width + 8.0), (WATER, width)] {
            for (index, pair) in course.windows(2).enumerate() {
                let colour = Self::lit(colour, index as f32 / course.len() as f32);
                canvas.line(pair[0], pair[1], width - 1.0, colour);
                canvas.icon(art::DISC, pair[1], width, colour);
            }
        }
        canvas.graphics.push(Graphic::Clip(None));
    }

    /// The river's path through the stops. Its corners are cut three times to make it smooth.
    fn course(&self) -> Vec<Vec2> {
        let mut points = vec![self.stop(0) - vec2(self.cell.x, 0.0)];
        for place in 0..JOURNEY.len() {
            let stop = self.stop(place);
            let is_at_a_bend = [0, self.columns - 1].contains(&(place % self.columns));
            let swing = if is_at_a_bend {
                0.35 * self.cell.x * (stop.x - self.area.center().x).signum()
            } else {
                0.0
            };
            points.push(stop + vec2(swing, 0.0));
        }
        points.push(self.stop(JOURNEY.len() - 1) + vec2(self.cell.x, 0.0));
        for _ in 0..3 {
            let cut = |pair: &[Vec2]| [pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)];
            points = points.windows(2).flat_map(cut).collect();
        }
        points
    }

    /// Draws a decoration between each two stops of a row.
    fn draw_props(&self, canvas: &mut Canvas) {
        for place in (1..JOURNEY.len()).filter(|place| place % self.columns != 0) {
            let (art, size) = PROPS[place % PROPS.len()];
            let foot = self.stop(place - 1).midpoint(self.stop(place)) - vec2(0.0, 0.17 * self.cell.y);
            let headroom = (foot.y - self.area.y) / (0.5 * self.cell.y);
            canvas.icon(art, foot, size * self.cell.y * headroom.min(1.0), JOURNEY[place].light.tint());
        }
    }
}
