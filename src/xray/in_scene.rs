//! The X-ray's drawings in the scene: paths, velocities and hit shapes.

use crate::addons::inspect::Inspect;
use crate::engine::pool::Handle;
use crate::engine::{Vec2, vec2};
use crate::graphics::art;
use crate::graphics::colour::{GOLD, INK, WHITE};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::layout::Area;
use crate::graphics::style::Style;

/// More paths than this would be a tangle.
const MOST_PATHS: usize = 16;

pub fn draw_in_scene(scene: &dyn Inspect, lit: Option<Handle>, frame: &mut Frame) {
    let camera = frame.camera;
    for job in scene.actions().jobs().take(MOST_PATHS) {
        let Some(body) = scene.body_info(job.target) else { continue };
        let parent = body.in_world - body.position;
        let path: Vec<Vec2> = job
            .action
            .future_path(body.position)
            .into_iter()
            .map(|at| camera.project(at + parent).at)
            .collect();
        for &at in &path {
            frame
                .canvas
                .sprites
                .extend([Sprite::flat(art::DISC, at, 6.0).tinted(INK), Sprite::flat(art::DISC, at, 4.0)]);
        }
        frame.canvas.sprites.push(Sprite::flat(art::ICON_CROSSHAIR, path[path.len() - 1], 20.0).tinted(GOLD));
        if let Some(velocity) = job.action.velocity() {
            let tip = camera.project(body.in_world + velocity * 0.2).at;
            let (shaft, heading) = (tip - path[0], (tip - path[0]).normalize_or_zero());
            frame.canvas.sprites.push(Sprite {
                across: shaft,
                down: heading.perp() * 22.0,
                ..Sprite::flat(art::TRAIL, tip, 1.0).tinted(GOLD)
            });
            frame.canvas.sprites.push(Sprite::flat(art::ICON_PLAY, tip, 14.0).turned(heading).tinted(GOLD));
        }
        // The very ellipse that picking uses. Hitboxes are listed in order of slot.
        if let Ok(index) = frame.targets.hitboxes.binary_search_by_key(&job.target.slot, |hitbox| hitbox.slot)
        {
            let hitbox = frame.targets.hitboxes[index];
            frame
                .canvas
                .sprites
                .push(Sprite::flat(art::RING, hitbox.at, 2.0).stretched(hitbox.radii.x, hitbox.radii.y));
            let label = hitbox.at - vec2(0.0, hitbox.radii.y + 9.0);
            if frame.stage.inset(8.0).contains(label) {
                frame.canvas.letter(
                    &hitbox.slot.to_string(),
                    label,
                    Style::body(13.0).coloured(WHITE).centred(),
                );
            }
        }
    }
    if let Some(body) = lit.and_then(|handle| scene.body_info(handle)) {
        let spot = camera.project(body.in_world);
        let size = (3.5 * spot.scale).max(60.0);
        frame.canvas.sprites.push(Sprite::flat(art::BLUR, spot.at, size).tinted(GOLD.faded(0.6)));
        frame.canvas.sprites.push(Sprite::flat(art::RING, spot.at, size));
    }
}
