//! The priests and devils.

use super::acting::{Acting, bank_of};
use super::costume::Pose;
use super::{boat, costume, offers};
use crate::addons::report::Outcome;
use crate::engine::Vec3;
use crate::games::crossing::art;
use crate::games::crossing::command::Command;
use crate::games::crossing::controller::Controller;
use crate::games::crossing::crowd::Kind;
use crate::games::crossing::judge::Verdict;
use crate::games::crossing::roster::Place;
use crate::graphics::colour::{INK, VERMILION, WHITE};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::style::Style;
use crate::graphics::ui::Ui;

/// One figure as it looks in this frame.
struct Look {
    feet: Vec3,
    place: Place,
    /// Its body, then its oar if it has one.
    sprites: Vec<Sprite>,
}

pub fn draw(game: &Controller, acting: &Acting, frame: &mut Frame) {
    for figure in game.roster.figures() {
        let Look { feet, place, sprites } = look(game, acting, figure, frame);
        frame.canvas.sprites.extend(&sprites);
        if let Place::Bank(side) = place {
            let spot = frame.camera.project(feet.with_y(game.actors.layout.shore(side).y));
            let shadow = Sprite::new(art::SHADOW, spot, 1.6).tinted(INK.faded(0.4));
            frame.canvas.sprites.push(shadow.at_depth(spot.depth + 1.0));
        }
        if is_in_the_fight(game, figure) {
            draw_number(game, figure, sprites[0], frame);
        }
    }
}

/// Makes each figure a control.
pub fn on_gui(game: &Controller, acting: &Acting, ui: &mut Ui<Command>) {
    for figure in game.roster.figures() {
        let Look { feet, sprites, .. } = look(game, acting, figure, ui.frame);
        offers::offer(game, figure, feet, sprites, ui);
    }
}

fn look(game: &Controller, acting: &Acting, figure: usize, frame: &Frame) -> Look {
    let offset = acting.offset(figure);
    let feet = game.actors.figure_at(figure, frame.info.blend) + offset;
    // A passenger who has jumped into a fight is drawn as standing on the bank.
    let place =
        if offset == Vec3::ZERO { game.roster.place(figure) } else { Place::Bank(bank_of(game, figure)) };
    let body = body(game, figure, feet, place, frame);
    let mut sprites = vec![body];
    sprites.extend(oar(game, figure, body, place, frame));
    Look { feet, place, sprites }
}

/// A figure's body, with the small movement of breathing or trembling.
fn body(game: &Controller, figure: usize, feet: Vec3, place: Place, frame: &Frame) -> Sprite {
    let (kind, pose) = (game.roster.kind(figure), pose(game, figure, frame.info.idle_time));
    let beat = 2.2 * frame.info.idle_time + figure as f32 * 1.7;
    let mut sprite = boat::stand(game, costume::art(kind, pose), feet, place, frame);
    if (kind, pose) == (Kind::Priest, Pose::Fight) && !frame.info.reduced_motion {
        sprite.at.x += 1.3 * (18.0 * beat).sin();
    }
    sprite.stretched(1.0, 1.0 + 0.015 * beat.sin())
}

/// If everyone can row, only the figure who is rowing shows an oar.
fn oar(game: &Controller, figure: usize, body: Sprite, place: Place, frame: &Frame) -> Option<Sprite> {
    let is_seated = matches!(place, Place::Seat(_)) && !game.actors.is_under_way(figure);
    if is_seated && game.roster.rower() == Some(figure) {
        return Some(boat::oar(game, body, frame));
    }
    let body = if is_seated { boat::clear_of_neighbours(body, frame) } else { body };
    (game.roster.can_row(figure) && game.settings.puzzle.limits_rowers()).then(|| costume::held_oar(body))
}

fn is_in_the_fight(game: &Controller, figure: usize) -> bool {
    game.outcome == Some(Outcome::Lost) && game.verdict == Verdict::Lost(bank_of(game, figure))
}

/// Numbers the priests and the devils of the bank that lost, so that the judge's count can be checked.
fn draw_number(game: &Controller, figure: usize, body: Sprite, frame: &mut Frame) {
    let kind = game.roster.kind(figure);
    let number =
        (0..=figure).filter(|&other| game.roster.kind(other) == kind && is_in_the_fight(game, other)).count();
    let size = (0.5 * body.down.y).clamp(15.0, 26.0);
    frame.canvas.icon(art::DISC, body.at, size + 3.0, WHITE);
    frame.canvas.icon(art::DISC, body.at, size, if kind == Kind::Devil { VERMILION } else { INK });
    frame.canvas.draw_text(&number.to_string(), body.at, Style::body(0.7 * size).coloured(WHITE).centred());
}

fn pose(game: &Controller, figure: usize, idle_time: f32) -> Pose {
    match game.outcome {
        _ if game.actors.is_under_way(figure) => Pose::Hop,
        Some(Outcome::Won) => Pose::Cheer,
        _ if is_in_the_fight(game, figure) => Pose::Fight,
        _ if is_blinking(figure, idle_time) => Pose::Blink,
        _ => Pose::Idle,
    }
}

fn is_blinking(figure: usize, idle_time: f32) -> bool {
    const SECONDS_BETWEEN_BLINKS: f32 = 4.3;
    const BLINK_SECONDS: f32 = 0.13;
    // Each figure has its own delay, so that they do not all blink together.
    let delay = 0.5 + 1.37 * figure as f32;
    (idle_time + delay) % SECONDS_BETWEEN_BLINKS < BLINK_SECONDS
}
