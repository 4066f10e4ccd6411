//! Makes each figure a control. A faint copy of the figure, called a ghost, shows where it would go.

use super::costume::{HEIGHT, Pose};
use super::{banks, boat, costume};
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::games::crossing::command::Command;
use crate::games::crossing::controller::Controller;
use crate::games::crossing::crowd::Kind;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;
use crate::games::crossing::{art, text};
use crate::graphics::colour::{GOLD, WHITE};
use crate::graphics::frame::{Control, ControlId, Frame, Graphic, Role, Sprite};
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::ui::Ui;

/// The size of the arrow that a hint draws over a figure, in pixels.
pub const HINT_ARROW: f32 = 26.0;

/// Makes a figure pressable, and shows what a press would do while it is pointed at.
pub fn offer(game: &Controller, figure: usize, feet: Vec3, shape: Vec<Sprite>, ui: &mut Ui<Command>) {
    let (frame, sprite) = (&mut *ui.frame, shape[0]);
    let name = if game.roster.kind(figure) == Kind::Priest { "priest" } else { "devil" };
    let place = match game.roster.place(figure) {
        Place::Bank(Side::Start) => "start",
        Place::Seat(_) => "boat",
        Place::Bank(Side::Goal) => "goal",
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
        frame.canvas.sprites.push(Sprite::new(art::RIPPLE, spot, 1.6).at_depth(spot.depth + 0.5));
        if let Ok(place) = game.check(command).and(game.roster.destination(figure, game.state.boat)) {
            ghost(game, figure, place, frame);
        }
    }
    if frame.info.focused == Some(id) {
        frame.canvas.graphics.push(Graphic::Sprite(Sprite::flat(
            art::POINTER,
            middle.at - Vec2::Y * middle.scale,
            30.0,
        )));
    }
    let control = Control::new(id, Role::Actor(Some(place)), area, label(game, figure, frame));
    let drop_area = Some(drop_area(game, figure, frame));
    // A hopping figure has no shape to press. Otherwise it would get a quick press that is meant for the figure
    // behind it.
    let mut shape = if game.actors.is_under_way(figure) { Vec::new() } else { shape };
    // A press on the hint's arrow chooses its figure, whatever is behind the arrow.
    shape.extend(draw_hint(game, figure, feet, frame));
    ui.add(Control { enabled: game.outcome.is_none(), shape, drop_area, ..control }, command);
}

fn label(game: &Controller, figure: usize, frame: &Frame) -> String {
    let has_oar = game.roster.can_row(figure) && game.settings.puzzle.limits_rowers();
    let who = match (game.roster.kind(figure), has_oar) {
        (Kind::Priest, false) => text::LABEL_PRIEST,
        (Kind::Priest, true) => text::LABEL_PRIEST_ROWER,
        (Kind::Devil, false) => text::LABEL_DEVIL,
        (Kind::Devil, true) => text::LABEL_DEVIL_ROWER,
    };
    frame.info.language.fill(who, &[&frame.say(banks::place(game.roster.place(figure), frame))])
}

/// Where a figure may be dragged: to the boat from a bank, and to the boat's bank from the boat.
fn drop_area(game: &Controller, figure: usize, frame: &Frame) -> Rect {
    let (layout, side) = (game.actors.layout, boat::home_side(game));
    let points: Vec<Vec3> = match game.roster.place(figure) {
        Place::Bank(_) => vec![layout.mooring(side) - layout.keel(), layout.mooring(side) + layout.keel()],
        Place::Seat(_) => layout.spots(side).collect(),
    };
    let around = |point: Vec3| {
        let spot = frame.camera.project(point + Vec3::Y * HEIGHT / 2.0);
        Rect::around(spot.at, vec2(2.0, HEIGHT + 2.0) * spot.scale)
    };
    points.into_iter().map(around).reduce(Rect::combine_with).unwrap_or_default()
}

/// If the hint says to move this figure, draws an arrow over it and returns the arrow.
fn draw_hint(game: &Controller, figure: usize, feet: Vec3, frame: &mut Frame) -> Option<Sprite> {
    let (load, _) = game.hint()?;
    let moves = game.roster.moves_to_load(load, game.state.boat);
    let (_, place) = moves.into_iter().find(|&(moved, _)| moved == figure)?;
    // Draw no ghost on a seat that is still taken, because it would look like another passenger.
    if !game.roster.passengers().any(|passenger| game.roster.place(passenger) == place) {
        ghost(game, figure, place, frame);
    }
    let bounce = 4.0 + 3.0 * (6.0 * frame.info.idle_time).sin();
    let tip = frame.camera.project(feet + Vec3::Y * HEIGHT).at - Vec2::Y * bounce;
    let arrow = Sprite::flat(art::POINTER, tip, HINT_ARROW).tinted(GOLD);
    frame.canvas.graphics.push(Graphic::Sprite(arrow));
    Some(arrow)
}

fn ghost(game: &Controller, figure: usize, place: Place, frame: &mut Frame) {
    let layout = game.actors.layout;
    let base = if let Place::Seat(_) = place { layout.mooring(game.state.boat) } else { Vec3::ZERO };
    let sprite = boat::stand(
        game,
        costume::art(game.roster.kind(figure), Pose::Idle),
        base + layout.spot(figure, place),
        place,
        frame,
    );
    frame.canvas.sprites.push(sprite.tinted(WHITE.faded(0.6)));
}
