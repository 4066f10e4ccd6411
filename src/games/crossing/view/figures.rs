//! The priests and devils, and the ghosts that show where they would go.

use super::acting::{Acting, bank_of};
use super::boat;
use crate::engine::colour::{GOLD, INK, WHITE};
use crate::engine::frame::{Control, ControlId, Role};
use crate::engine::frame::{Frame, Graphic, Sprite};
use crate::engine::layout::{Area, TOUCH};
use crate::engine::picture::Art;
use crate::engine::scene::Outcome;
use crate::engine::texts::Text;
use crate::engine::ui::Ui;
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::games::crossing::command::Command;
use crate::games::crossing::controller::Controller;
use crate::games::crossing::judge::Verdict;
use crate::games::crossing::layout::outward;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::{Kind, Side};

const HEIGHT: f32 = 1.9;

#[derive(Clone, Copy, PartialEq)]
enum Pose {
    Idle,
    Blink,
    Hop,
    Cheer,
    /// A priest trembles, and a devil pounces.
    Fray,
}

pub fn draw(game: &Controller, acting: &Acting, ui: &mut Ui<Command>) {
    for figure in game.roster.figures() {
        let frame = &mut *ui.frame;
        let (kind, place) = (game.roster.kind(figure), game.roster.place(figure));
        let feet = game.actors.figure_at(figure, frame.info.blend);
        let pose = pose(game, figure, frame.info.idle_time);
        let offset = acting.offset(figure);
        let mut sprite = stand(game, art(kind, pose), feet + offset, place, frame);
        let beat = 2.2 * frame.info.idle_time + figure as f32 * 1.7;
        sprite = sprite.stretched(1.0, 1.0 + 0.015 * beat.sin());
        if (kind, pose) == (Kind::Priest, Pose::Fray) && !frame.info.reduced_motion {
            sprite.at.x += 1.3 * (18.0 * beat).sin();
        }
        frame.canvas.sprites.push(sprite);
        if let Place::Bank(side) = place {
            let ground = (feet + offset).with_y(game.actors.layout.shore(side).y);
            let spot = frame.camera.project(ground);
            frame
                .canvas
                .sprites
                .push(Sprite::new(Art::Shadow, spot, 1.6).tinted(INK.faded(0.4)).at_depth(spot.depth + 1.0));
        }
        offer(game, figure, feet, sprite, ui);
    }
    draw_hint(game, ui.frame);
}

fn draw_hint(game: &Controller, frame: &mut Frame) {
    for (figure, place) in
        game.hint().map_or(Vec::new(), |(load, _)| game.roster.moves_to_load(load, game.state.boat))
    {
        // A ghost on a seat that someone has yet to leave would pass for a passenger.
        if !game.roster.passengers().any(|passenger| game.roster.place(passenger) == place) {
            ghost(game, figure, place, frame);
        }
        let head = game.actors.figure_at(figure, frame.info.blend) + Vec3::Y * HEIGHT;
        let tip = frame.camera.project(head).at - Vec2::Y * (4.0 + 3.0 * (6.0 * frame.info.idle_time).sin());
        frame.canvas.icon(Art::Pointer, tip, 26.0, GOLD);
    }
}

fn pose(game: &Controller, figure: usize, idle_time: f32) -> Pose {
    match game.outcome {
        _ if game.actors.is_under_way(figure) => Pose::Hop,
        Some(Outcome::Won) => Pose::Cheer,
        Some(Outcome::Lost) if game.verdict == Verdict::Lost(bank_of(game, figure)) => Pose::Fray,
        _ if (idle_time + 0.5 + figure as f32 * 1.37) % 4.3 < 0.13 => Pose::Blink,
        _ => Pose::Idle,
    }
}

fn art(kind: Kind, pose: Pose) -> Art {
    let poses = match kind {
        Kind::Priest => {
            [Art::PriestIdle, Art::PriestBlink, Art::PriestHop, Art::PriestCheer, Art::PriestTremble]
        }
        Kind::Devil => [Art::DevilIdle, Art::DevilBlink, Art::DevilHop, Art::DevilCheer, Art::DevilPounce],
    };
    poses[pose as usize]
}

/// On a bank a figure faces the river. In the boat it faces the way that the boat goes, and sways with it.
fn stand(game: &Controller, art: Art, feet: Vec3, place: Place, frame: &Frame) -> Sprite {
    let sprite = Sprite::new(art, frame.camera.project(feet), 1.0);
    let (sprite, from) = match place {
        Place::Bank(side) => (sprite, side),
        Place::Seat(_) => (boat::aboard(game, sprite, frame), boat::home_side(game)),
    };
    sprite.stretched(if from == Side::Start { 1.0 } else { -1.0 }, 1.0)
}

fn ghost(game: &Controller, figure: usize, place: Place, frame: &mut Frame) {
    let layout = game.actors.layout;
    let base = if let Place::Seat(_) = place { layout.mooring(game.state.boat) } else { Vec3::ZERO };
    let sprite = stand(
        game,
        art(game.roster.kind(figure), Pose::Idle),
        base + layout.spot(figure, place),
        place,
        frame,
    );
    frame.canvas.sprites.push(sprite.tinted(WHITE.faded(0.6)));
}

/// Makes a figure pressable, and shows what a press would do while it is pointed at.
fn offer(game: &Controller, figure: usize, feet: Vec3, sprite: Sprite, ui: &mut Ui<Command>) {
    let frame = &mut *ui.frame;
    let (name, labels) = match game.roster.kind(figure) {
        Kind::Priest => ("priest", [Text::PriestOnStart, Text::PriestInBoat, Text::PriestOnGoal]),
        Kind::Devil => ("devil", [Text::DevilOnStart, Text::DevilInBoat, Text::DevilOnGoal]),
    };
    let (place, label) = match game.roster.place(figure) {
        Place::Bank(Side::Start) => ("start", labels[0]),
        Place::Seat(_) => ("boat", labels[1]),
        Place::Bank(Side::Goal) => ("goal", labels[2]),
    };
    let (id, command) = (ControlId { name, index: figure as u32 }, Command::Choose(figure));
    let middle = frame.camera.project(feet + Vec3::Y * (HEIGHT * 0.55));
    let area = Rect::around(middle.at, (vec2(1.3, HEIGHT + 0.7) * middle.scale).max(Vec2::splat(TOUCH)));
    let carried_to = frame.info.dragged.filter(|&(dragged, _)| dragged == id).map(|(_, at)| at);
    if let Some(at) = carried_to {
        let carried = Sprite { at: at + (sprite.at - middle.at), ..sprite.tinted(WHITE.faded(0.85)) };
        frame.canvas.graphics.push(Graphic::Sprite(carried));
    }
    if carried_to.is_some() || [frame.info.hovered, frame.info.focused].contains(&Some(id)) {
        let spot = frame.camera.project(feet);
        frame.canvas.sprites.push(Sprite::new(Art::Ripple, spot, 1.6).at_depth(spot.depth + 0.5));
        if let Ok(place) = game.check(command).and(game.roster.destination(figure, game.state.boat)) {
            ghost(game, figure, place, frame);
        }
    }
    if frame.info.focused == Some(id) {
        frame.canvas.graphics.push(Graphic::Sprite(Sprite::flat(
            Art::Pointer,
            middle.at - Vec2::Y * middle.scale,
            30.0,
        )));
    }
    let control = Control::new(id, Role::Actor(Some(place)), area, frame.say(label));
    let drop_area = Some(drop_area(game, figure, frame));
    ui.add(Control { enabled: game.outcome.is_none(), shape: vec![sprite], drop_area, ..control }, command);
}

/// Where a figure may be dragged: to the boat from a bank, and to the boat's bank from the boat.
fn drop_area(game: &Controller, figure: usize, frame: &Frame) -> Rect {
    let (layout, side) = (game.actors.layout, boat::home_side(game));
    let (centre, size) = match game.roster.place(figure) {
        Place::Bank(_) => (layout.mooring(side), vec2(layout.boat_length() + 1.0, 4.5)),
        Place::Seat(_) => (layout.shore(side) + Vec3::X * 4.0 * outward(side), vec2(9.0, 8.0)),
    };
    let spot = frame.camera.project(centre + Vec3::Y * HEIGHT / 2.0);
    Rect::around(spot.at, size * spot.scale)
}
