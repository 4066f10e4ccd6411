//! The controls that the player can press, with a pointer, a key or a screen reader, and the things to shoot
//! at.

use super::Sprite;
use crate::engine::{Rect, Vec2, vec2};

/// To find a visible point of an actor, we test a grid with this many points on each side of the centre.
const GRID: i32 = 6;

/// The keys of Back and Next controls. The arrow keys send them, and so do Page Up and Page Down, which are
/// the keys of a remote control for slides.
pub const BACK_KEY: char = '<';
pub const NEXT_KEY: char = '>';

/// Identifies a control. The ID stays the same from frame to frame, and is unique on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId {
    pub name: &'static str,
    /// A number that makes the ID unique when several controls have the same name.
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Button,
    /// The button that Enter presses when nothing has the focus.
    MainButton,
    /// A button that is on or off.
    Switch(bool),
    /// A character or an object in the scene. The text names its place, for the `state` message.
    Actor(Option<&'static str>),
}

#[derive(Clone)]
pub struct Control {
    pub id: ControlId,
    pub role: Role,
    pub area: Rect,
    pub label: String,
    pub key: Option<char>,
    /// Whether holding down the key presses the control repeatedly.
    pub repeats: bool,
    pub enabled: bool,
    /// The sprites of an actor. A press on one of them chooses this actor, and not an actor behind it.
    pub shape: Vec<Sprite>,
    /// Dragging the control into this area counts as pressing it.
    pub drop_area: Option<Rect>,
}

/// Something to shoot at: an ellipse on the screen.
#[derive(Clone, Copy)]
pub struct Hitbox {
    pub at: Vec2,
    pub radii: Vec2,
    pub depth: f32,
    /// The pool slot of the game object.
    pub slot: u32,
}

/// How far a picture that is larger than its window can be moved and zoomed.
#[derive(Clone, Copy)]
pub struct PanLimits {
    /// The points of the picture that may be moved to the centre of the window.
    pub centres: Rect,
    /// The scale at which the picture is drawn.
    pub scale: f32,
    /// The scale at which the whole picture would fit.
    pub fitting_scale: f32,
}

#[derive(Default)]
pub struct Targets {
    pub controls: Vec<Control>,
    pub hitboxes: Vec<Hitbox>,
    /// The panels that cover parts of the stage. A press on a panel does not fire a shot.
    pub panels: Vec<Rect>,
    /// A drag in this area is sent to the scene as a gesture.
    pub drag_area: Option<Rect>,
    pub pan_limits: Option<PanLimits>,
    /// A press or a drag in this area sends the scene its position along the slider.
    pub slider: Option<Rect>,
    /// Whether a card or a panel covers the whole stage.
    pub is_covered: bool,
}

impl Control {
    /// Creates a control that is enabled and has no key.
    pub fn new(id: ControlId, role: Role, area: Rect, label: String) -> Self {
        Self {
            id,
            role,
            area,
            label,
            key: None,
            repeats: false,
            enabled: true,
            shape: Vec::new(),
            drop_area: None,
        }
    }

    pub fn is_actor(&self) -> bool {
        matches!(self.role, Role::Actor(_))
    }

    /// The depth of this control's nearest sprite that covers `point`.
    fn depth_at(&self, point: Vec2) -> Option<f32> {
        let drawn = self.shape.iter().filter(|sprite| sprite.covers(point));
        drawn.map(|sprite| sprite.depth).reduce(f32::min)
    }

    /// Whether the keyboard and screen readers can focus this control. A disabled button can still have the
    /// focus, so that the focus is not lost when the button becomes disabled.
    pub fn is_offered(&self) -> bool {
        self.enabled || !self.is_actor()
    }
}

impl Targets {
    pub fn clear(&mut self) {
        self.controls.clear();
        self.hitboxes.clear();
        self.panels.clear();
        self.drag_area = None;
        self.pan_limits = None;
        self.slider = None;
        self.is_covered = false;
    }

    pub fn control(&self, id: ControlId) -> Option<&Control> {
        self.controls.iter().find(|control| control.id == id)
    }

    pub fn enabled(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().filter(|control| control.enabled)
    }

    pub fn offered(&self) -> impl Iterator<Item = &Control> {
        self.controls.iter().filter(|control| control.is_offered())
    }

    /// The control that a press at `point` chooses. A button comes first, and then the nearest actor that is
    /// drawn at `point`. If the press just misses the actors, it chooses the actor whose centre is nearest.
    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        let button =
            self.controls.iter().rfind(|control| !control.is_actor() && control.area.contains(point));
        if button.is_some() || self.is_on_a_panel(point) {
            return button;
        }
        let actors = || self.enabled().filter(|control| control.is_actor());
        let drawn = actors().filter_map(|actor| Some((actor, actor.depth_at(point)?)));
        let beside = actors()
            .filter(|actor| actor.area.contains(point))
            .map(|actor| (actor, actor.area.center().distance(point)));
        least(drawn).or_else(|| least(beside))
    }

    /// A point where a press chooses `control`. This is its centre, unless another actor covers the centre.
    pub fn point_on(&self, control: &Control) -> Vec2 {
        let middle = control.area.center();
        // Also test one pixel to each side, because click positions are rounded.
        let takes_it = |point: Vec2| {
            let around = [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
            around
                .iter()
                .all(|&aside| self.control_at(point + aside).is_some_and(|taken| taken.id == control.id))
        };
        if !control.is_actor() || !control.enabled || takes_it(middle) {
            return middle;
        }
        let cell = control.area.size() / (2 * GRID + 1) as f32;
        let grid = (-GRID..=GRID)
            .flat_map(|x| (-GRID..=GRID).map(move |y| middle + cell * vec2(x as f32, y as f32)));
        least(grid.filter(|&point| takes_it(point)).map(|point| (point, point.distance(middle))))
            .unwrap_or(middle)
    }

    pub fn is_on_a_panel(&self, point: Vec2) -> bool {
        self.panels.iter().any(|panel| panel.contains(point))
    }

    /// Disables the actors but keeps them in the list, because the `state` message reports where they are.
    pub fn disable_actors(&mut self) {
        for control in &mut self.controls {
            if control.is_actor() {
                control.enabled = false;
            }
        }
    }

    pub(super) fn cover(&mut self, area: Rect) {
        self.controls.retain(|control| control.is_actor() || !area.overlaps(&control.area));
        self.disable_actors();
        self.hitboxes.clear();
        self.drag_area.take_if(|drag_area| area.overlaps(drag_area));
        self.slider.take_if(|slider| area.overlaps(slider));
        self.is_covered = true;
    }
}

/// The item that has the smallest number.
fn least<T>(items: impl Iterator<Item = (T, f32)>) -> Option<T> {
    items.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(item, _)| item)
}
