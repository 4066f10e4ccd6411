//! Draws the game. Drawing changes nothing.

use crate::{BOW, Controller, RING_WIDTH};
use priests_and_ufos::prelude::*;

const SCORE: Phrase = Phrase::new(&["Score {0}", "得分 {0}"]);
const WIND: Phrase = Phrase::new(&["Wind {0:.1}", "风速 {0:.1}"]);
const ARROWS_LEFT: Phrase = Phrase::new(&["Arrows {0}", "箭 {0}"]);
/// From the middle to the edge.
const RING_COLOURS: [Colour; 5] =
    [colour::GOLD, colour::VERMILION, Colour::hex(0x3b8fb0), colour::INK, colour::PAPER];

pub fn draw(game: &Controller, frame: &mut Frame) {
    frame.show_area(7.5, 9.0);
    frame.draw_lake();
    draw_bow(game.power, frame);
    for (object, _) in game.world.objects.iter() {
        let transform = game.world.transform(object, frame.info.blend);
        if object == game.target {
            draw_target(transform, game.wind, frame);
        } else {
            frame.draw_sprite(assets::picture("assets/arrow.svg"), transform);
        }
    }
    frame.draw_label(&frame.say(SCORE.with([game.score])));
    frame.draw_label(&frame.say(WIND.with([game.wind])));
    frame.draw_label(&frame.say(ARROWS_LEFT.with([game.arrows_left])));
}

fn draw_bow(power: Option<f32>, frame: &mut Frame) {
    frame.draw_sprite(assets::picture("assets/bow.svg"), Transform { scale: 1.8, ..Transform::at(BOW) });
    let arrow_tip = BOW - Vec3::Y * 0.15 * power.unwrap_or(0.0);
    if power.is_some() {
        frame.draw_sprite(assets::picture("assets/arrow.svg"), Transform::at(arrow_tip));
    }
    // The string turns gold when the bow is fully drawn.
    let tint = if power == Some(1.0) { colour::GOLD } else { colour::PAPER };
    for side in [-0.8, 0.8] {
        frame.draw_line(BOW + vec3(side, -0.5, 0.0), arrow_tip - Vec3::Y * 0.5, 0.012, tint);
    }
}

fn draw_target(mut transform: Transform, wind: f32, frame: &mut Frame) {
    // Near things cover far things, so the target is drawn a little behind the arrows that hit it.
    transform.position.z += 0.1;
    frame.draw_sprite(assets::picture("assets/raft.svg"), Transform { scale: 6.0, ..transform });
    let top = transform.position + Vec3::Y * 2.7;
    let windsock = Transform { position: top, rotation: 15.0 * wind, scale: 2.0 };
    frame.draw_sprite(assets::picture("assets/windsock.svg"), windsock);
    for (ring, tint) in RING_COLOURS.into_iter().enumerate().rev() {
        frame.draw_shape(art::DISC, transform, 2.0 * RING_WIDTH * (ring + 1) as f32, tint);
    }
}
