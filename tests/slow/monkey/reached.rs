//! Notes where the monkey has been. A test that never gets to a screen proves nothing about it.

use crate::common::Player;
use priests_and_ufos::engine::Vec2;
use priests_and_ufos::graphics::frame::Targets;
use priests_and_ufos::shell::input::Input;
use priests_and_ufos::shell::messages::mirror;
use serde_json::Value;
use std::collections::BTreeSet;

/// Each quarter comes to each of these many times, so a small change to a game does not lose one.
const WANTED: [&str; 8] = [
    // Buttons: of the shell, the chooser, the river, the lab and quiz, the X-ray, and Hit UFO.
    "restart undo-restart results copy-result menu change-id",
    "puzzles journey puzzle deals deal numbers",
    "go undo redo hint solve graph neighbour",
    "lab strategy example back compare frontier",
    "trail previous-message next-message queue pool flight cap two-motions",
    "start kinematic physics",
    // The outcomes and options of finished games. A bare `=` stands for any value.
    "won lost time-up finished student= deal= priest-rowers= quiz=on ammo=on motion=physics",
    "dragged-figure dragged-graph dragged-slider restored-game",
];

#[derive(Default)]
pub struct Reached {
    places: BTreeSet<String>,
    /// Where the pointer went down, in the frame's pixels.
    pressed_at: Option<Vec2>,
}

impl Reached {
    fn note(&mut self, place: &str) {
        self.places.insert(place.into());
    }

    /// Call it before the game gets `input`.
    pub fn note_input(&mut self, input: &Input, player: &Player) {
        let targets = &player.frame().targets;
        let in_frame = |at: &[f32; 2]| Vec2::from(*at) / player.app.mirror().zoom;
        match input {
            Input::Activate(id) if !player.app.director.is_hidden => {
                if let Some(control) = mirror::find(id, targets) {
                    self.note(control.name);
                }
            }
            Input::Down { at, .. } => self.pressed_at = Some(in_frame(at)),
            Input::Move(at) => self.note_drag(in_frame(at), targets),
            _ => self.pressed_at = None,
        }
    }

    fn note_drag(&mut self, to: Vec2, targets: &Targets) {
        let Some(from) = self.pressed_at else { return };
        let drop_area = targets.control_at(from).and_then(|figure| figure.drop_area);
        for (place, area, point) in [
            ("dragged-figure", drop_area, to),
            ("dragged-graph", targets.drag_area, from),
            ("dragged-slider", targets.slider, from),
        ] {
            if area.is_some_and(|area| area.contains(point)) {
                self.note(place);
            }
        }
    }

    pub fn note_reload(&mut self, player: &Player) {
        if player.app.current().is_some_and(|play| play.is_restored) {
            self.note("restored-game");
        }
    }

    pub fn note_result(&mut self, result: &Value) {
        self.note(result["outcome"].as_str().unwrap());
        for (name, value) in result["options"].as_object().unwrap() {
            self.note(&format!("{name}="));
            self.note(&format!("{name}={}", value.as_str().unwrap_or_default()));
        }
    }

    pub fn missing(&self) -> Vec<&'static str> {
        WANTED.iter().flat_map(|line| line.split(' ')).filter(|&place| !self.places.contains(place)).collect()
    }
}
