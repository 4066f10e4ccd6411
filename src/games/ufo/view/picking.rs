//! Turns a press into a point in the field and the disk picked, from the frame as it was drawn.

use crate::engine::frame::{Frame, Hitbox};
use crate::engine::{Vec2, Vec3};
use crate::games::ufo::controller::Controller;

/// The nearest disk drawn under `at`; failing that, the closest within `reach` pixels.
pub fn pick(game: &Controller, frame: &mut Frame, at: Vec2, reach: f32) -> (Vec3, Option<u32>) {
    let best = |reach: f32, rank: &dyn Fn(&Hitbox) -> f32| {
        let is_reached = |disk: &Hitbox| ((at - disk.at) / (disk.radii + reach)).length_squared() <= 1.0;
        let reached = frame.targets.hitboxes.iter().enumerate().filter(|(_, disk)| is_reached(disk));
        reached.min_by(|(_, a), (_, b)| rank(a).total_cmp(&rank(b))).map(|(index, _)| index)
    };
    let picked = best(0.0, &|disk| disk.depth).or_else(|| best(reach, &|disk| disk.at.distance(at)));
    let camera = frame.camera;
    let Some(index) = picked else { return (camera.unproject(at, camera.depth(Vec3::ZERO)), None) };

    // A second shot in the same frame goes to whatever is behind this one.
    let hitbox = frame.targets.hitboxes.swap_remove(index);
    let disks = game.factory.disks();
    let radius = disks.occupant(hitbox.slot).map_or(0.0, |disk| disks[disk].data.width / 2.0);
    // Forgiveness is the view's business: the point that the rules get lies on the disk.
    let [middle, point] = [hitbox.at, at].map(|at| camera.unproject(at, hitbox.depth));
    (middle + (point - middle).clamp_length_max(radius), Some(hitbox.slot))
}
