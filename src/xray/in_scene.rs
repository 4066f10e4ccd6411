//! What the X-ray draws over the game itself: paths, velocities and hitboxes.

use crate::engine::actions::{Action, Progress};
use crate::engine::clock::STEP;
use crate::engine::pool::Handle;
use crate::engine::transform::Transform;
use crate::engine::world::WorldView;
use crate::engine::{Vec2, Vec3, vec2};
use crate::graphics::art;
use crate::graphics::colour::{GOLD, INK, WHITE};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::layout::Area;
use crate::graphics::style::Style;

/// With more paths than this, the picture would be too hard to read.
const MOST_PATHS: usize = 16;

/// The points through which an action will move its target. To find them, this runs a copy of the action with
/// the game's fixed step.
pub fn future_path(action: &dyn Action, mut transform: Transform) -> Vec<Vec3> {
    const STEPS_PER_POINT: usize = 3;
    const MOST_STEPS: usize = 480;
    let mut copy = dyn_clone::clone_box(action);
    let mut path = vec![transform.position];
    for step in 1..=MOST_STEPS {
        if copy.advance(&mut transform, STEP) != Progress::Running {
            path.push(transform.position);
            break;
        }
        if step % STEPS_PER_POINT == 0 {
            path.push(transform.position);
        }
    }
    path
}

/// `highlighted` is the object whose row in the panel is under the pointer.
pub fn draw_in_scene(world: WorldView, highlighted: Option<Handle>, frame: &mut Frame) {
    let camera = frame.camera;
    for job in world.actions.jobs().take(MOST_PATHS) {
        let Some(object) = world.objects.info(job.target) else { continue };
        let on_screen = |point| camera.project(Transform::at(point).to_world(object.parent).position).at;
        let path: Vec<Vec2> =
            future_path(job.action.as_ref(), object.transform).into_iter().map(on_screen).collect();
        for &at in &path {
            frame
                .canvas
                .sprites
                .extend([Sprite::flat(art::DISC, at, 6.0).tinted(INK), Sprite::flat(art::DISC, at, 4.0)]);
        }
        frame.canvas.sprites.push(Sprite::flat(art::ICON_CROSSHAIR, path[path.len() - 1], 20.0).tinted(GOLD));
        if let Some(velocity) = job.action.velocity() {
            let tip = camera.project(object.world_position() + velocity * 0.2).at;
            let (shaft, heading) = (tip - path[0], (tip - path[0]).normalize_or_zero());
            frame.canvas.sprites.push(Sprite {
                across: shaft,
                down: heading.perp() * 22.0,
                ..Sprite::flat(art::TRAIL, tip, 1.0).tinted(GOLD)
            });
            frame.canvas.sprites.push(Sprite::flat(art::ICON_PLAY, tip, 14.0).turned(heading).tinted(GOLD));
        }
        // Draw the same ellipse that shots are tested against. Hitboxes are sorted by slot, so binary search
        // works.
        if let Ok(index) = frame.targets.hitboxes.binary_search_by_key(&job.target.slot, |hitbox| hitbox.slot)
        {
            let hitbox = frame.targets.hitboxes[index];
            frame
                .canvas
                .sprites
                .push(Sprite::flat(art::RING, hitbox.at, 2.0).stretched(hitbox.radii.x, hitbox.radii.y));
            let label = hitbox.at - vec2(0.0, hitbox.radii.y + 9.0);
            if frame.stage.inset(8.0).contains(label) {
                frame.canvas.draw_text(
                    &hitbox.slot.to_string(),
                    label,
                    Style::body(13.0).coloured(WHITE).centred(),
                );
            }
        }
    }
    if let Some(object) = highlighted.and_then(|handle| world.objects.info(handle)) {
        let spot = camera.project(object.world_position());
        let size = (3.5 * spot.scale).max(60.0);
        frame.canvas.sprites.push(Sprite::flat(art::BLUR, spot.at, size).tinted(GOLD.faded(0.6)));
        frame.canvas.sprites.push(Sprite::flat(art::RING, spot.at, size));
    }
}
