//! How Patrol looks.

use super::devil::SIGHT;
use super::{CORNER, FLAG, Patrol};
use priests_and_ufos::addons::report::Outcome;
use priests_and_ufos::engine::camera::{Camera, Viewpoint};
use priests_and_ufos::engine::{Vec2, Vec3, vec2, vec3};
use priests_and_ufos::games::crossing::art;
use priests_and_ufos::graphics::colour::{Colour, INK, VERMILION};
use priests_and_ufos::graphics::frame::{Frame, Sprite};
use priests_and_ufos::graphics::language::Phrase;
use priests_and_ufos::graphics::layout::{Area, BAR};
use priests_and_ufos::graphics::picture::Picture;
use priests_and_ufos::graphics::skybox::MORNING;
use priests_and_ufos::graphics::style::Style;
use priests_and_ufos::graphics::ui::panels;

const ADVICE: Phrase = Phrase::new(&["Hold ← ↑ → ↓ to walk to the flag.", "按 ← ↑ → ↓ 走到目标。"]);
const VIEWPOINT: Viewpoint = Viewpoint { yaw: 0.0, distance: 45.0, height: 30.0 };
const GRASS: Colour = Colour::hex(0x9cc47c);

pub fn draw(game: &Patrol, frame: &mut Frame) {
    draw_field(frame);
    let (camera, blend) = (frame.camera, frame.info.blend);
    let place = |handle| game.world.transform(handle, blend).position;
    let priest = match game.outcome {
        None => art::PRIEST_IDLE,
        Some(Outcome::Won) => art::PRIEST_CHEER,
        Some(_) => art::PRIEST_TREMBLE,
    };
    stand(art::FLAG, FLAG, frame);
    stand(priest, place(game.priest), frame);
    for devil in &game.devils {
        stand(if devil.is_chasing { art::DEVIL_POUNCE } else { art::DEVIL_IDLE }, place(devil.object), frame);
        let sight = Sprite::new(art::DISC, camera.project(place(devil.object)), 2.0 * SIGHT);
        let on_the_ground = sight.stretched(1.0, VIEWPOINT.height / sight.depth).at_depth(100.0);
        frame.canvas.sprites.push(on_the_ground.tinted(VERMILION.faded(0.15)));
    }
    panels::scoreboard(frame, &[(Phrase::new(&["Score", "得分"]), game.score.to_string())]);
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

fn stand(art: Picture, feet: Vec3, frame: &mut Frame) {
    let spot = frame.camera.project(feet);
    let shadow = Sprite::new(art::SHADOW, spot, 1.6).tinted(INK.faded(0.4)).at_depth(spot.depth + 1.0);
    frame.canvas.sprites.extend([shadow, Sprite::new(art, spot, 1.0)]);
}
