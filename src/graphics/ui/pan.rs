//! Panning and zooming a picture that may be larger than its window.

use crate::engine::Vec2;
use crate::graphics::frame::{Frame, PanLimits};

/// How quickly the view glides to its target. Each second it moves this many times the distance that is left.
const GLIDE_RATE: f32 = 9.0;
/// The limits of the player's zoom. "Show all" may make the picture smaller than this.
const SMALLEST_SCALE: f32 = 0.2;
const LARGEST_SCALE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanCommand {
    /// Moves the picture by this many pixels.
    Drag(Vec2),
    /// Multiplies the picture's size by this number.
    Zoom(f32),
    /// Shows the whole picture. The second time, it goes back to the usual size.
    ShowAll,
    /// Glides to this point of the picture.
    LookAt(Vec2),
}

/// Points are in the picture's own units.
#[derive(Default)]
pub struct Pan {
    /// The point in the middle of the window. `None` before the first frame.
    centre: Option<Vec2>,
    target: Vec2,
    /// `None` until the player zooms.
    zoom: Option<f32>,
    pub shows_all: bool,
    /// Commands wait for `update`, because only the frame knows the scale that the player was looking at.
    commands: Vec<PanCommand>,
}

impl Pan {
    pub fn execute(&mut self, command: PanCommand) {
        self.commands.push(command);
    }

    /// Carries out the commands, and glides toward the target.
    pub fn update(&mut self, frame: &Frame) {
        let limits = frame.targets.pan_limits;
        for command in std::mem::take(&mut self.commands) {
            match (command, limits) {
                (PanCommand::LookAt(point), _) => self.target = point,
                (PanCommand::ShowAll, _) => {
                    self.shows_all = !self.shows_all;
                    self.zoom = None;
                }
                (PanCommand::Drag(pixels), Some(limits)) => {
                    self.target = self.centre.unwrap_or(self.target) - pixels / limits.scale;
                    self.centre = Some(self.target);
                }
                (PanCommand::Zoom(factor), Some(limits)) => {
                    let wanted = self.zoom.unwrap_or(limits.scale) * factor;
                    self.zoom = Some(wanted.clamp(SMALLEST_SCALE.min(limits.fitting_scale), LARGEST_SCALE));
                    self.shows_all = false;
                }
                (_, None) => {}
            }
        }
        if let Some(limits) = limits {
            let fraction = (GLIDE_RATE * frame.info.elapsed).min(1.0);
            self.centre = Some(self.centre_within(limits, frame).lerp(clamp(self.target, limits), fraction));
        }
    }

    /// The scale to draw at. The whole picture fits at the `fitting` scale.
    pub fn scale(&self, usual: f32, fitting: f32) -> f32 {
        if self.shows_all { fitting } else { self.zoom.unwrap_or(usual) }
    }

    /// The point of the picture to draw in the middle of the window.
    pub fn centre(&self, limits: PanLimits, frame: &mut Frame) -> Vec2 {
        let centre = self.centre_within(limits, frame);
        frame.targets.pan_limits = Some(limits);
        frame.animating |= centre.distance(clamp(self.target, limits)) > 0.5;
        centre
    }

    fn centre_within(&self, limits: PanLimits, frame: &Frame) -> Vec2 {
        let glides = frame.info.running && !frame.info.reduced_motion;
        clamp(self.centre.filter(|_| glides).unwrap_or(self.target), limits)
    }
}

fn clamp(point: Vec2, PanLimits { centres, .. }: PanLimits) -> Vec2 {
    point.clamp(centres.point(), centres.point() + centres.size())
}
