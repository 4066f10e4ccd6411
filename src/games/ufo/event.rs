//! What the controller reports. The view, the sound and the X-ray all read these events.

use super::command::Command;
use super::controller::Phase;
use super::judge::Verdict;
use super::motion::Impact;
use super::ruler::Disk;
use crate::engine::Vec3;
use crate::engine::actions::ActionEvent;
use crate::engine::pool::Handle;

/// A `Vec3` in an event is the world position where the event happened.
#[derive(Clone, Copy)]
pub enum Event {
    /// The player has given a command.
    Commanded(Command),
    Refused,
    RoundDue(u32),
    RoundBegan,
    /// It is time for a trial, which is one group of disks thrown together. Rounds count from 1, and trials
    /// from 0.
    TrialDue {
        round: u32,
        trial: u32,
    },
    /// The ruler has decided to throw this disk.
    Chosen(Disk),
    /// The factory has given out a disk, and the disk's flight is about to start.
    Launched(Handle),
    Flight(ActionEvent),
    FlightEnded(Handle),
    /// The factory has taken a disk back.
    Freed(Handle),
    Judged(Verdict),
    Hit {
        disk: Disk,
        at: Vec3,
        total: u32,
    },
    /// The verdict says why the shot missed.
    Missed(Vec3, Verdict),
    /// The player has fired with no shot left.
    DryFired(Vec3),
    /// The number of hits in a row has reached a multiple of five.
    Streak(u32, Vec3),
    /// Every disk of a trial has been hit.
    CleanTrial(Vec3),
    Struck(Impact),
    Landed(Vec3),
    /// A disk has flown out of the field without landing.
    Escaped(Vec3),
    /// The game was paused, so all flying disks are now cloaked.
    Cloaked,
    /// A round or the game has ended.
    Stopped(Phase),
    /// A large swarm reports these totals, instead of one event for each disk.
    SwarmChanged {
        freed: u32,
        launched: u32,
        created: u32,
    },
    /// The flight manager was replaced, and the new manager now moves this many disks.
    ManagerChanged(u32),
}
