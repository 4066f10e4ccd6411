//! The X-ray's own settings, and what its buttons do to them and to time.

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

/// The course's `setFPS`.
const CAPS: [Option<u32>; 3] = [None, Some(30), Some(10)];
/// One press waits no longer than this for a message, in steps.
const LONGEST_WAIT: u32 = 600 * STEPS_PER_SECOND;

#[derive(Default)]
pub struct Xray {
    pub is_open: bool,
    pub log: MessageLog,
    frozen: bool,
    pub(super) quarter: bool,
    cap: usize,
    pub(super) is_large: bool,
    /// The panel covers the whole game, so time stands still.
    pub(super) hides_game: bool,
    pub(super) section: Section,
    pub(super) selected: Option<&'static Part>,
    /// The first row that a long list shows.
    pub(super) first_row: usize,
    pub(super) cursor: Cursor,
    pub(super) chips: Chips,
    /// The experiment in which a pool makes every object anew.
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
            XrayCommand::Tick => {
                self.frozen = true;
                self.step(recorder);
                self.cursor.catch_up(&self.log);
            }
            XrayCommand::NextMessage => self.next_message(recorder),
            XrayCommand::Back(count) => {
                self.frozen = true;
                self.cursor.go_to(self.cursor.read.saturating_sub(count), &self.log);
            }
            XrayCommand::Quarter => self.quarter = !self.quarter,
            XrayCommand::NextCap => self.cap = (self.cap + 1) % CAPS.len(),
            XrayCommand::Enlarge => {
                self.is_large = !self.is_large;
                self.first_row = 0;
            }
            XrayCommand::Show(section) => self.show(section, None),
            XrayCommand::Select(part) => {
                self.show(Section::Diagram, Some(part).filter(|&part| self.selected != Some(part)))
            }
            XrayCommand::TurnTo(row) => self.first_row = row,
            XrayCommand::ToggleReuse => self.stops_reuse = !self.stops_reuse,
        }
        recorder.scene.set_reuse(!self.stops_reuse);
        recorder.now - before
    }

    /// Moves the X-ray's own animations on by `seconds` of real time.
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

    /// A new scene starts at full speed with no experiment on, so that it does not seem to hang.
    pub fn on_new_scene(&mut self) {
        *self =
            Self { is_open: self.is_open, is_large: self.is_large, section: self.section, ..Self::default() };
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen || self.hides_game
    }

    /// Whether an end card would now cover what is being read, or give away messages that are not read yet.
    pub fn holds_ending(&self) -> bool {
        self.is_open && (self.hides_game || self.cursor.has_unread(&self.log))
    }

    /// Game seconds to a real second.
    pub fn rate(&self) -> f64 {
        match (self.is_frozen(), self.quarter) {
            (true, _) => 0.0,
            (_, true) => 0.25,
            _ => 1.0,
        }
    }

    /// The most frames in a second.
    pub(super) fn cap(&self) -> Option<u32> {
        CAPS[self.cap]
    }

    /// The least time between frames, in seconds.
    pub fn frame_gap(&self) -> Option<f64> {
        self.cap().map(|rate| 1.0 / f64::from(rate))
    }
}
