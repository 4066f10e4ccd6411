//! The X-ray's settings, and the commands that change them or step the game.

use super::command::{Section, XrayCommand};
use super::cursor::Cursor;
use super::log::MessageLog;
use super::place;
use super::pool::Chips;
use crate::addons::inspect::Part;
use crate::addons::report::Pace;
use crate::engine::clock::STEPS_PER_SECOND;
use crate::graphics::frame::Frame;
use crate::replay::recorder::Recorder;

/// The limits on frames per second that the player can choose. This is the course's `setFPS`.
const FPS_LIMITS: [Option<u32>; 3] = [None, Some(30), Some(10)];
/// The Next button runs the game for at most this many steps while it waits for a message.
const LONGEST_WAIT: u32 = 600 * STEPS_PER_SECOND;

#[derive(Default)]
pub struct Xray {
    pub is_open: bool,
    pub log: MessageLog,
    frozen: bool,
    pub(super) is_quarter_speed: bool,
    fps_limit_index: usize,
    pub(super) is_large: bool,
    /// The panel covers the whole game, so the game is frozen.
    pub(super) hides_game: bool,
    pub(super) section: Section,
    pub(super) selected: Option<&'static Part>,
    /// The first row that a long list shows.
    pub(super) first_row: usize,
    pub(super) cursor: Cursor,
    pub(super) chips: Chips,
    /// Whether the player has turned off the pool's reuse of objects, as an experiment.
    stops_reuse: bool,
}

impl Xray {
    /// Returns how many steps the command has advanced the game.
    pub fn execute(&mut self, command: XrayCommand, recorder: &mut Recorder) -> u32 {
        let before = recorder.now;
        self.cursor.follow(&self.log, self.is_frozen());
        match command {
            XrayCommand::Toggle => {
                *self = Self { is_open: !self.is_open, log: std::mem::take(&mut self.log), ..Self::default() }
            }
            XrayCommand::Freeze => self.frozen = !self.frozen,
            XrayCommand::Step => {
                self.frozen = true;
                self.step(recorder);
                self.cursor.catch_up(&self.log);
            }
            XrayCommand::NextMessage => self.next_message(recorder),
            XrayCommand::Back(count) => {
                self.frozen = true;
                self.cursor.go_to(self.cursor.read.saturating_sub(count), &self.log);
            }
            XrayCommand::ToggleQuarterSpeed => self.is_quarter_speed = !self.is_quarter_speed,
            XrayCommand::NextFpsLimit => self.fps_limit_index = (self.fps_limit_index + 1) % FPS_LIMITS.len(),
            XrayCommand::Enlarge => {
                self.is_large = !self.is_large;
                self.first_row = 0;
            }
            XrayCommand::Show(section) => self.show(section, None),
            XrayCommand::Select(part) => {
                self.show(Section::Diagram, Some(part).filter(|&part| self.selected != Some(part)))
            }
            XrayCommand::ScrollTo(row) => self.first_row = row,
            XrayCommand::ToggleReuse => self.stops_reuse = !self.stops_reuse,
        }
        recorder.scene.set_reuse(!self.stops_reuse);
        recorder.now - before
    }

    /// Advances the X-ray's own animations by `seconds` of real time.
    pub fn update(&mut self, recorder: &Recorder, seconds: f32, frame: &mut Frame) {
        self.hides_game = self.is_large && !place::can_share_when_large(frame.window());
        if self.section == Section::Own && recorder.scene.inspect().own_tab().is_none() {
            self.section = Section::Diagram;
        }
        self.cursor.follow(&self.log, self.is_frozen());
        if self.section == Section::Diagram && !frame.info.reduced_motion {
            frame.animating |= self.cursor.travel(seconds);
        } else {
            self.cursor.arrive();
        }
        if self.section == Section::Pool {
            self.chips.update(recorder.scene.world(), seconds, frame);
        }
    }

    fn step(&mut self, recorder: &mut Recorder) {
        recorder.run_one_step();
        self.log.follow(recorder);
    }

    fn next_message(&mut self, recorder: &mut Recorder) {
        let wanted = self.cursor.read + 1;
        for _ in 0..LONGEST_WAIT {
            if self.log.newest() >= wanted || recorder.status().pace != Pace::Moving {
                break;
            }
            self.step(recorder);
        }
        self.cursor.go_to(wanted, &self.log);
        self.selected = None;
    }

    fn show(&mut self, section: Section, selected: Option<&'static Part>) {
        self.section = section;
        self.selected = selected;
        self.first_row = 0;
        self.chips = Chips::default();
    }

    /// Resets the X-ray for a new scene. If the new scene started frozen or slow, it would look broken.
    pub fn on_new_scene(&mut self) {
        *self =
            Self { is_open: self.is_open, is_large: self.is_large, section: self.section, ..Self::default() };
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen || self.hides_game
    }

    /// Whether the end card must wait. The card would cover the panel, or show the result before the player
    /// has stepped through the messages that lead to it.
    pub fn holds_ending(&self) -> bool {
        self.is_open && (self.hides_game || self.cursor.has_unread(&self.log))
    }

    /// The speed of the game, in game seconds per real second.
    pub fn rate(&self) -> f64 {
        match (self.is_frozen(), self.is_quarter_speed) {
            (true, _) => 0.0,
            (_, true) => 0.25,
            _ => 1.0,
        }
    }

    /// The limit on frames per second, if there is one.
    pub(super) fn fps_limit(&self) -> Option<u32> {
        FPS_LIMITS[self.fps_limit_index]
    }

    /// The shortest time allowed between two frames, in seconds.
    pub fn frame_gap(&self) -> Option<f64> {
        self.fps_limit().map(|rate| 1.0 / f64::from(rate))
    }
}
