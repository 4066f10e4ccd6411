//! Turns a press into a point in the field and the disk picked, from the frame as it was drawn.

use crate::engine::frame::{Frame, Quarry};
use crate::engine::{Vec2, Vec3};
use crate::games::ufo::controller::Controller;

/// The nearest disk drawn under `at`; failing that, the closest within `reach` pixels.
pub fn pick(game: &Controller, frame: &mut Frame, at: Vec2, reach: f32) -> (Vec3, Option<u32>) {
    let best = |reach: f32, rank: &dyn Fn(&Quarry) -> f32| {
        let is_reached = |disk: &Quarry| ((at - disk.at) / (disk.radii + reach)).length_squared() <= 1.0;
        let reached = frame.quarry.iter().enumerate().filter(|(_, disk)| is_reached(disk));
        reached.min_by(|(_, a), (_, b)| rank(a).total_cmp(&rank(b))).map(|(index, _)| index)
    };
    let picked = best(0.0, &|disk| disk.depth).or_else(|| best(reach, &|disk| disk.at.distance(at)));
    let camera = frame.camera;
    let Some(index) = picked else { return (camera.unproject(at, camera.depth(Vec3::ZERO)), None) };

    // A second shot in the same frame goes to whatever is behind this one.
    let quarry = frame.quarry.swap_remove(index);
    let disks = game.factory.disks();
    let radius = disks.occupant(quarry.slot).map_or(0.0, |disk| disks[disk].width / 2.0);
    // Forgiveness is the view's business: the point that the rules get lies on the disk.
    let [middle, point] = [quarry.at, at].map(|at| camera.unproject(at, quarry.depth));
    (middle + (point - middle).clamp_length_max(radius), Some(quarry.slot))
}
