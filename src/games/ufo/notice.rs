//! What has happened since the last frame, for the view to act out.

use super::motion::Impact;
use super::ruler::Disk;
use crate::engine::Vec3;

#[derive(Clone, Copy)]
pub enum Notice {
    RoundBegan,
    Launched,
    Hit(Disk, Vec3),
    Missed(Vec3),
    /// The trigger was pulled with no shot left.
    DryFired(Vec3),
    /// The hits in a row have reached a round number.
    Streak(u32, Vec3),
    /// The last disk of a trial was hit, and none of it got away.
    CleanTrial(Vec3),
    Struck(Impact),
    Landed(Vec3),
    /// A disk left the field in mid-air.
    Escaped(Vec3),
    /// A pause has cloaked the disks in the air.
    Cloaked,
    Stopped,
}
