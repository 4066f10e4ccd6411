//! Turns a press on the screen into a point in the field, and finds the disk that was pressed.

use super::sizes::hit_radii;
use crate::engine::pool::Slots;
use crate::engine::{Vec2, Vec3};
use crate::games::ufo::controller::Controller;
use crate::graphics::frame::{Frame, Hitbox};

/// Moves the hitboxes to where their disks are now.
pub fn catch_up(game: &Controller, frame: &mut Frame) {
    let disks = game.factory.disks();
    for hitbox in frame.targets.hitboxes.iter_mut().chain(&mut frame.targets.cloaked_hitboxes) {
        if let Some(disk) = disks.occupant(hitbox.slot) {
            let spot = frame.camera.project(disks[disk].transform.position);
            (hitbox.at, hitbox.depth) = (spot.at, spot.depth);
        }
    }
}

/// Returns where a press at `at` shoots, and the pool slot of the disk that it picks.
///
/// It picks the nearest disk that is drawn there, or else a disk within `reach`. A cloaked disk is picked last.
pub fn pick(game: &Controller, frame: &mut Frame, at: Vec2, reach: f32) -> (Vec3, Option<u32>) {
    let (camera, disks) = (frame.camera, game.factory.disks());
    let disk_of = |hitbox: &Hitbox| disks.occupant(hitbox.slot).map(|handle| disks[handle].data);
    let within_reach = |hitbox: &Hitbox| match disk_of(hitbox) {
        Some(disk) if !game.ruler.mode.is_swarm() => {
            hit_radii(disk, camera, reach) * camera.focal / hitbox.depth
        }
        _ => hitbox.radii + reach,
    };
    let find = |hitboxes: &[Hitbox]| {
        let best = |radii: &dyn Fn(&Hitbox) -> Vec2, rank: &dyn Fn(&Hitbox) -> f32| {
            let is_reached = |disk: &&Hitbox| ((at - disk.at) / radii(disk)).length_squared() <= 1.0;
            hitboxes.iter().filter(is_reached).min_by(|a, b| rank(a).total_cmp(&rank(b))).copied()
        };
        best(&|disk| disk.radii, &|disk| disk.depth)
            .or_else(|| best(&within_reach, &|disk| disk.at.distance(at)))
    };
    let Some(hitbox) = find(&frame.targets.hitboxes).or_else(|| find(&frame.targets.cloaked_hitboxes)) else {
        return (camera.unproject(at, camera.depth(Vec3::ZERO)), None);
    };

    // A second shot in the same frame must go to the disk behind this one.
    frame.targets.hitboxes.retain(|other| other.slot != hitbox.slot);
    let radius = disk_of(&hitbox).map_or(0.0, |disk| disk.width / 2.0);
    // The rules know nothing about fingers. So the point is moved onto the disk before the rules get it.
    let [middle, point] = [hitbox.at, at].map(|at| camera.unproject(at, hitbox.depth));
    (middle + (point - middle).clamp_length_max(radius), Some(hitbox.slot))
}
