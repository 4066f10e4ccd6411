//! The controls that the player can press, with a pointer, a key or a screen reader, and the things to shoot
//! at.

use super::Sprite;
use crate::engine::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// To find a visible point of an actor, we try a grid with this many steps on each side of its middle.
const GRID: i32 = 6;
/// A press that misses an actor by up to this many pixels still chooses that actor.
const NEAR_MISS: f32 = 12.0;

/// The keys of Back and Next buttons. Page Up, Page Down and the arrows press them, so a presentation remote works.
pub const BACK_KEY: char = '<';
pub const NEXT_KEY: char = '>';

/// Names a control. It stays the same from frame to frame, and is unique on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId {
    pub name: &'static str,
    /// Separates controls that have the same name.
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Button,
    /// The button that Enter presses when nothing has the focus.
    MainButton,
    /// A button that is on or off.
    Switch(bool),
    /// A character or an object in the scene. The text names the place where it is.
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
    /// The sprites that draw an actor. A press on one of them chooses this actor, not an actor behind it.
    pub shape: Vec<Sprite>,
    /// Dragging the control into this area is the same as pressing it.
    pub drop_area: Option<Rect>,
    /// Pressing this actor by mistake does harm, as sailing the boat does. So a near miss on another actor wins over it.
    pub is_risky: bool,
}

/// Something to shoot at: an ellipse on the screen.
#[derive(Clone, Copy)]
pub struct Hitbox {
    pub at: Vec2,
    pub radii: Vec2,
    pub depth: f32,
    /// The object's slot in the pool.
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
    /// Things that are drawn but cannot be hit yet. A shot still names one, so that the game can say why it missed.
    pub cloaked_hitboxes: Vec<Hitbox>,
    /// Panels over the stage. A press on a panel does not shoot.
    pub panels: Vec<Rect>,
    /// A drag in this area is sent to the scene as a gesture.
    pub drag_area: Option<Rect>,
    pub pan_limits: Option<PanLimits>,
    /// A press or a drag in this area tells the scene its position along the slider.
    pub slider: Option<Rect>,
    /// Whether a card or a panel covers the whole stage.
    pub is_covered: bool,
}

impl Control {
    /// Makes a control that is enabled and has no key.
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
            is_risky: false,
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

    /// Whether the keyboard and screen readers can focus this control. A disabled button can be focused, so
    /// that it does not lose the focus when it becomes disabled.
    pub fn is_offered(&self) -> bool {
        self.enabled || !self.is_actor()
    }
}

impl Targets {
    pub fn clear(&mut self) {
        self.controls.clear();
        self.hitboxes.clear();
        self.cloaked_hitboxes.clear();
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

    /// The control that a press at `point` chooses. Buttons come before actors.
    pub fn control_at(&self, point: Vec2) -> Option<&Control> {
        let button =
            self.controls.iter().rfind(|control| !control.is_actor() && control.area.contains(point));
        if button.is_some() || self.is_on_a_panel(point) {
            return button;
        }
        let drawn = self.actor_drawn_at(point);
        if drawn.is_some_and(|actor| !actor.is_risky) {
            return drawn;
        }
        let around = |is_risky: bool| {
            let actors =
                self.actors().filter(|actor| actor.is_risky == is_risky && actor.area.contains(point));
            least(actors.map(|actor| (actor, actor.area.center().distance(point))))
        };
        match drawn {
            Some(risky) => self.actor_just_missed(point).or(Some(risky)),
            None => around(false).or_else(|| self.actor_just_missed(point)).or_else(|| around(true)),
        }
    }

    fn actors(&self) -> impl Iterator<Item = &Control> {
        self.enabled().filter(|control| control.is_actor())
    }

    /// The actor that the player sees at `point`.
    fn actor_drawn_at(&self, point: Vec2) -> Option<&Control> {
        least(self.actors().filter_map(|actor| Some((actor, actor.depth_at(point)?))))
    }

    /// Looks in growing circles around `point` for an actor that is not risky.
    fn actor_just_missed(&self, point: Vec2) -> Option<&Control> {
        const CIRCLES: u8 = 3;
        const DIRECTIONS: u8 = 12;
        for circle in 1..=CIRCLES {
            let radius = NEAR_MISS * f32::from(circle) / f32::from(CIRCLES);
            for direction in 0..DIRECTIONS {
                let offset = radius * Vec2::from_angle(TAU * f32::from(direction) / f32::from(DIRECTIONS));
                if let Some(actor) = self.actor_drawn_at(point + offset).filter(|actor| !actor.is_risky) {
                    return Some(actor);
                }
            }
        }
        None
    }

    /// A point where a press chooses `control`. It is the middle, unless another actor is in front of that.
    pub fn point_on(&self, control: &Control) -> Vec2 {
        let middle = control.area.center();
        // The four neighbouring pixels must work too, because clicks are rounded.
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
        let mut grid: Vec<Vec2> = (-GRID..=GRID)
            .flat_map(|x| (-GRID..=GRID).map(move |y| middle + cell * vec2(x as f32, y as f32)))
            .collect();
        radsort::sort_by_key(&mut grid, |point| point.distance(middle));
        grid.into_iter().find(|&point| takes_it(point)).unwrap_or(middle)
    }

    pub fn is_on_a_panel(&self, point: Vec2) -> bool {
        self.panels.iter().any(|panel| panel.contains(point))
    }

    /// The actors stay in the list, because the `state` message reports where they are.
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
        self.cloaked_hitboxes.clear();
        self.drag_area.take_if(|drag_area| area.overlaps(drag_area));
        self.slider.take_if(|slider| area.overlaps(slider));
        self.is_covered = true;
    }
}

/// The item that is paired with the smallest number.
fn least<T>(items: impl Iterator<Item = (T, f32)>) -> Option<T> {
    items.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(item, _)| item)
}
