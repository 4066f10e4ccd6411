//! The Pool tab, which shows the pool's used list and free list. Each slot is drawn as a chip (a small
//! numbered label) that slides from one list to the other.

use super::command::XrayCommand;
use super::rows::title;
use super::text;
use crate::addons::any_scene::AnyScene;
use crate::engine::pool::Handle;
use crate::engine::world::WorldView;
use crate::engine::{Rect, Vec2, vec2};
use crate::graphics::colour::{GOLD, INK, JADE, VERMILION, WHITE};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};

/// How fast a chip slides. Its speed per second is this number times the distance that is left.
const SLIDING_SPEED: f32 = 7.0;

/// Only this many slots have an animation. The others jump between the lists, because a large swarm has too
/// many.
const MOST_SLIDING: usize = 512;

/// One chip for each of the first [`MOST_SLIDING`] slots.
#[derive(Default)]
pub struct Chips(Vec<Chip>);

struct Chip {
    /// `None` if the slot is free.
    object: Option<Handle>,
    /// The chip's position between the lists: 0 at the used list, and 1 at the free list.
    side: f32,
}

fn side_of(object: Option<Handle>) -> f32 {
    if object.is_some() { 0.0 } else { 1.0 }
}

/// One of the two lists.
struct List<'a> {
    heading: Phrase,
    length: usize,
    slots: &'a mut dyn Iterator<Item = u32>,
}

impl Chips {
    /// Slides each chip toward its list. `seconds` have passed since the last frame.
    pub fn update(&mut self, world: WorldView, seconds: f32, frame: &mut Frame) {
        let fraction = if frame.info.reduced_motion { 1.0 } else { (SLIDING_SPEED * seconds).min(1.0) };
        for slot in 0..world.objects.counts().created.min(MOST_SLIDING) {
            let object = world.objects.occupant(slot as u32);
            let goal = side_of(object);
            if slot == self.0.len() {
                self.0.push(Chip { object, side: goal });
            }
            let chip = &mut self.0[slot];
            // This slot was freed and used again between two frames. Show its chip coming from the free list.
            if chip.object.is_some() && object.is_some() && chip.object != object {
                chip.side = 1.0;
            }
            chip.object = object;
            chip.side = if (goal - chip.side).abs() < 0.005 {
                goal
            } else {
                chip.side + (goal - chip.side) * fraction
            };
            frame.animating |= chip.side != goal;
        }
    }

    pub fn draw(&self, scene: &dyn AnyScene, mut area: Rect, size: f32, ui: &mut Ui<XrayCommand>) {
        let (pool, inspect) = (scene.world().objects, scene.inspect());
        let (style, counts) = (Style::body(size), pool.counts());
        if let Some(reuses) = inspect.reuses() {
            let label = if reuses { text::XRAY_REUSE_ON } else { text::XRAY_REUSE_OFF };
            let button = Button::new("reuse", label, XrayCommand::ToggleReuse).switched(reuses);
            button.look(Look::Flat).show(ui, area.cut_bottom(TOUCH));
        }
        let frame = &mut *ui.frame;
        if area.h > 12.0 * size {
            frame.canvas.write(
                &title(inspect.pool(), frame.info.language),
                area.cut_top(style.line_height()),
                style,
            );
        }
        let created = frame.say(text::XRAY_CREATED.with([counts.created as u32, counts.handed_out as u32]));
        let tall = if area.h > 12.0 * size { 2.4 } else { 1.4 };
        frame.canvas.write(&created, area.cut_top(tall * size), Style::body(1.25 * size));
        let lists = [
            List {
                heading: text::XRAY_USED.with([counts.in_use as u32]),
                length: counts.in_use,
                slots: &mut (0..counts.created as u32).filter(|&slot| pool.occupant(slot).is_some()),
            },
            // If the free slots do not all fit, show the ones that were freed last.
            List {
                heading: text::XRAY_FREE.with([pool.free_slots().len() as u32]),
                length: pool.free_slots().len(),
                slots: &mut pool.free_slots().iter().rev().copied(),
            },
        ];
        let digits = counts.created.max(10).ilog10() + 1;
        let cell_size = vec2(1.0 + 0.5 * digits as f32, 1.9) * size;
        for (column, list) in lists.into_iter().enumerate() {
            for (slot, place) in list.lay_out(area.column(column, 2, 2.0 * GAP), cell_size, style, frame) {
                let object = pool.occupant(slot);
                let to_go = self.0.get(slot as usize).map_or(0.0, |chip| chip.side - side_of(object));
                let at = place + Vec2::X * to_go * (area.w / 2.0 + GAP);
                draw_chip(slot, object.is_some(), Rect::around(at, cell_size - 3.0), size, frame);
            }
        }
    }
}

impl List<'_> {
    /// Draws the list's heading, and the number of chips that do not fit. Returns the positions of the other
    /// chips.
    ///
    /// A slot has the same cell in both lists, so its chip slides straight across and no other chip has to
    /// move.
    fn lay_out(self, mut area: Rect, cell_size: Vec2, style: Style, frame: &mut Frame) -> Vec<(u32, Vec2)> {
        let line = style.line_height();
        frame.canvas.write(&frame.say(self.heading), area.cut_top(line + 2.0), style.coloured(VERMILION));
        let footer = area.cut_bottom(line);
        let [columns, rows] = (area.size() / cell_size).to_array().map(|count| count as u32);
        let mut chips: Vec<(u32, Vec2)> = Vec::new();
        for slot in self.slots.take(self.length.min((columns * rows) as usize)) {
            let cell = vec2((slot % columns) as f32, (slot / columns % rows) as f32);
            let place = area.point() + cell_size * (cell + 0.5);
            if chips.iter().all(|&(_, taken)| taken != place) {
                chips.push((slot, place));
            }
        }
        if chips.len() < self.length {
            frame.canvas.write(
                &frame.say(text::XRAY_MORE.with([(self.length - chips.len()) as u32])),
                footer,
                style,
            );
        }
        chips
    }
}

fn draw_chip(slot: u32, is_used: bool, area: Rect, size: f32, frame: &mut Frame) {
    let (fill, ink, radius) = if is_used { (JADE, WHITE, 6.0) } else { (GOLD, INK, area.h) };
    frame.canvas.panel(area, radius, fill);
    frame.canvas.draw_text(
        &slot.to_string(),
        area.center(),
        Style::body((0.9 * size).round()).coloured(ink).centred(),
    );
}
