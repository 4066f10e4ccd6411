//! The X-ray's own settings, and what its buttons do to them and to time.

use super::command::{Section, XrayCommand};
use super::cursor::Cursor;
use super::log::{MessageLog, Part};
use super::pool::Chips;
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::scene::Pace;
use crate::shell::play::Play;

/// The course's `setFPS`.
const CAPS: [Option<u32>; 3] = [None, Some(30), Some(10)];
/// One press waits no longer than this for a message, in steps.
const LONGEST_WAIT: u32 = 600 * STEPS_PER_SECOND;

#[derive(Default)]
pub struct Xray {
    frozen: bool,
    pub(super) quarter: bool,
    cap: usize,
    pub(super) is_large: bool,
    /// It lies over the whole game, so time must not pass unseen.
    pub(super) hides_game: bool,
    pub(super) section: Section,
    pub(super) selected: Option<Part>,
    /// The first row that a long list shows.
    pub(super) first_row: usize,
    pub(super) cursor: Cursor,
    pub(super) chips: Chips,
    /// The experiment in which a pool makes every object anew.
    stops_reuse: bool,
}

impl Xray {
    /// Returns how many steps the game was taken on.
    pub fn execute(&mut self, command: XrayCommand, play: &mut Play) -> u32 {
        let before = play.session.now;
        self.cursor.follow(&play.session.log, self.is_frozen());
        match command {
            XrayCommand::Toggle => {}
            XrayCommand::Freeze => self.frozen = !self.frozen,
            XrayCommand::Tick => {
                self.frozen = true;
                play.take_one_step();
                self.cursor.catch_up(&play.session.log);
            }
            XrayCommand::NextMessage => self.next_message(play),
            XrayCommand::Back(count) => {
                self.frozen = true;
                self.cursor.go_to(self.cursor.read.saturating_sub(count), &play.session.log);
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
        play.session.now - before
    }

    fn next_message(&mut self, play: &mut Play) {
        let wanted = self.cursor.read + 1;
        for _ in 0..LONGEST_WAIT {
            if play.session.log.newest() >= wanted || play.status().pace != Pace::Moving {
                break;
            }
            play.take_one_step();
        }
        self.cursor.go_to(wanted, &play.session.log);
        self.selected = None;
    }

    fn show(&mut self, section: Section, selected: Option<Part>) {
        self.section = section;
        self.selected = selected;
        self.first_row = 0;
        self.chips = Chips::default();
    }

    /// A new scene starts at full speed with no experiment on, so that it does not seem hung.
    pub fn meet_new_scene(&mut self) {
        *self = Self { is_large: self.is_large, section: self.section, ..Self::default() };
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen || self.hides_game
    }

    /// Whether an end card would now cover what is being read, or give away messages that are not read yet.
    pub fn holds_ending(&self, log: &MessageLog) -> bool {
        self.hides_game || self.cursor.has_unread(log)
    }

    pub fn allows_reuse(&self) -> bool {
        !self.stops_reuse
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
