//! One game of Hit UFO on one device, as a model meets it.

use crate::common::{Memory, Player};
use priests_and_ufos::addons::report::Outcome;
use priests_and_ufos::engine::Vec2;
use priests_and_ufos::graphics::frame::Hitbox;
use priests_and_ufos::shell::input::Input;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub name: &'static str,
    pub window: [f32; 2],
    pub is_finger: bool,
}

pub const LAPTOP: Device = Device { name: "mouse 1366×768", window: [1366.0, 768.0], is_finger: false };
pub const PHONE: Device = Device { name: "finger 390×720", window: [390.0, 720.0], is_finger: true };
pub const SHRUNK: [Device; 5] = [
    Device { name: "mouse 960×540", window: [960.0, 540.0], is_finger: false },
    Device { name: "mouse 480×320", window: [480.0, 320.0], is_finger: false },
    Device { name: "mouse 320×470", window: [320.0, 470.0], is_finger: false },
    Device { name: "mouse 200×300", window: [200.0, 300.0], is_finger: false },
    Device { name: "mouse 500×768", window: [500.0, 768.0], is_finger: false },
];
pub const SHRUNK_PHONE: Device = Device { name: "finger 320×470", window: [320.0, 470.0], is_finger: true };
pub const PHONE_ON_ITS_SIDE: Device =
    Device { name: "finger 720×390", window: [720.0, 390.0], is_finger: true };

/// What a game came to.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub score: u32,
    pub stars: u8,
    pub accuracy: f32,
    /// Of the timed mode.
    pub rounds_cleared: u32,
}

pub struct Seat {
    pub player: Player,
    pub device: Device,
    /// For the model's own slips.
    pub dice: Xoshiro256PlusPlus,
}

impl Seat {
    /// At the start of play.
    pub fn take(link: &str, seed: u32, device: Device) -> Self {
        let mut player =
            Player::open_with(&format!("game=ufo&seed={seed}&{link}"), device.window, Memory::default());
        player.press("start");
        // Past the time in which a second click would count as half of a double click.
        player.draw_after(0.46);
        Self { player, device, dice: Xoshiro256PlusPlus::seed_from_u64(seed.into()) }
    }

    /// Whether the game goes on. Presses "Next round" if it is due.
    pub fn plays_on(&mut self) -> bool {
        if self.player.is_aiming() {
            return true;
        }
        if self.player.recorder().scene.ending().is_some() {
            return false;
        }
        while self.player.targets("next", None).is_empty() {
            self.wait(0.5);
        }
        self.player.press("next");
        self.wait(0.46);
        true
    }

    /// Draws one frame after `seconds`. The frames between would change nothing, so they are left out.
    pub fn wait(&mut self, seconds: f32) {
        const NO_STALL: f32 = 0.9;
        let frames = (seconds / NO_STALL).ceil().max(1.0);
        for _ in 0..frames as u32 {
            self.player.draw_after(f64::from(seconds / frames));
        }
        self.player.outputs.clear();
    }

    pub fn stat(&self, name: &str) -> Option<u32> {
        self.player.recorder().scene.stats().into_iter().find(|&(other, _)| other == name)?.1
    }

    pub fn round(&self) -> u32 {
        self.stat("round").unwrap()
    }

    pub fn hitbox(&self, slot: u32) -> Option<Hitbox> {
        self.player.frame().targets.hitboxes.iter().find(|hitbox| hitbox.slot == slot).copied()
    }

    /// CSS pixels to a pixel of the frame.
    pub fn zoom(&self) -> f32 {
        self.player.frame().canvas.density
    }

    /// `at` is in the frame's pixels. No model presses a button by mistake.
    pub fn fire(&mut self, at: Vec2) {
        if self.player.frame().targets.control_at(at).is_none() {
            let at = (at * self.zoom()).into();
            self.player.input(Input::Down { at, finger: self.device.is_finger });
            self.player.input(Input::Up(at));
        }
    }

    /// Normally distributed, with a standard deviation of 1.
    pub fn slip(&mut self) -> f32 {
        (0..12).map(|_| self.dice.random::<f32>()).sum::<f32>() - 6.0
    }

    pub fn tally(&self) -> Tally {
        let ending = self.player.recorder().scene.ending().unwrap();
        let [hits, shots] = ["hits", "shots"].map(|name| self.stat(name).unwrap() as f32);
        Tally {
            score: self.player.recorder().scene.status().score,
            stars: ending.rating.unwrap().stars,
            accuracy: hits / shots.max(1.0),
            rounds_cleared: self.round() - u32::from(ending.outcome != Outcome::Won),
        }
    }
}
