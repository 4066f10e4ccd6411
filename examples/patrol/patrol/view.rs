//! How it looks. It reads the controller and changes nothing in it.

use super::controller::{CORNER, FLAG, Patrol};
use super::devil::SIGHT;
use priests_and_ufos::engine::camera::{Camera, Viewpoint};
use priests_and_ufos::engine::colour::{Colour, INK, VERMILION};
use priests_and_ufos::engine::frame::{Frame, Sprite};
use priests_and_ufos::engine::layout::{Area, BAR};
use priests_and_ufos::engine::picture::Art;
use priests_and_ufos::engine::scene::Outcome;
use priests_and_ufos::engine::skybox::MORNING;
use priests_and_ufos::engine::style::Style;
use priests_and_ufos::engine::texts::{Phrase, Text};
use priests_and_ufos::engine::ui::panels;
use priests_and_ufos::engine::{Vec2, Vec3, vec2, vec3};

const ADVICE: Phrase = Phrase::new(&["Hold ← ↑ → ↓ to walk to the flag.", "按 ← ↑ → ↓ 走到目标。"]);
const VIEWPOINT: Viewpoint = Viewpoint { yaw: 0.0, distance: 45.0, height: 30.0 };
const GRASS: Colour = Colour::hex(0x9cc47c);

pub fn draw(game: &Patrol, frame: &mut Frame) {
    draw_field(frame);
    let (camera, blend) = (frame.camera, frame.info.blend);
    let place = |handle| game.bodies.locate(&game.bodies[handle], blend);
    let priest = match game.outcome {
        None => Art::PriestIdle,
        Some(Outcome::Won) => Art::PriestCheer,
        Some(_) => Art::PriestTremble,
    };
    stand(Art::Flag, FLAG, frame);
    stand(priest, place(game.priest), frame);
    for devil in &game.devils {
        stand(if devil.is_chasing { Art::DevilPounce } else { Art::DevilIdle }, place(devil.body), frame);
        let sight = Sprite::new(Art::Disc, camera.project(place(devil.body)), 2.0 * SIGHT);
        let on_the_ground = sight.stretched(1.0, VIEWPOINT.height / sight.depth).at_depth(100.0);
        frame.canvas.sprites.push(on_the_ground.tinted(VERMILION.faded(0.15)));
    }
    panels::scoreboard(frame, &[(Text::Score, game.score.points.to_string())]);
    if game.heading.is_none() {
        panels::notice(frame, &frame.say(ADVICE), frame.stage.offset(Vec2::Y * BAR), Style::body(16.0));
    }
}

fn draw_field(frame: &mut Frame) {
    let mut area = frame.stage;
    area.cut_top(0.3 * area.h);
    let corners = [-CORNER, CORNER * vec3(1.0, 0.0, -1.0), CORNER + Vec3::Y * 2.0];
    let camera = Camera::framing([VIEWPOINT; 2], &corners, area.inset(24.0));
    let (size, skyline) = (frame.canvas.size, area.y);
    frame.look_at("meadow", camera, |scenery| {
        MORNING.build(scenery, size, skyline + 1.0);
        let meadow = [vec2(0.0, skyline), vec2(size.x, skyline), size, vec2(0.0, size.y)];
        scenery.fill(&meadow, Vec2::ZERO, &|_| GRASS);
    });
}

fn stand(art: Art, feet: Vec3, frame: &mut Frame) {
    let spot = frame.camera.project(feet);
    let shadow = Sprite::new(Art::Shadow, spot, 1.6).tinted(INK.faded(0.4)).at_depth(spot.depth + 1.0);
    frame.canvas.sprites.extend([shadow, Sprite::new(art, spot, 1.0)]);
}

pub fn poster() -> Vec<Sprite> {
    vec![
        Sprite::flat(Art::CardMorning, Vec2::ZERO, 100.0),
        Sprite::flat(Art::PriestHop, vec2(-150.0, 80.0), 60.0),
        Sprite::flat(Art::DevilPounce, vec2(150.0, 80.0), 60.0),
    ]
}
