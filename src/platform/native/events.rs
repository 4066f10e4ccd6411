//! Turns the window's events into the game's input, in the order in which they came.
//!
//! Functions such as macroquad's `is_mouse_button_pressed` would merge two clicks in one frame.

use super::keys::{latin_key, translate};
use crate::shell::input::{Input, Key};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

pub struct Events {
    subscriber: usize,
    /// The window's size and density, as last reported.
    screen: ([f32; 2], f32),
    /// The character that came with the key that is going down.
    character: Option<char>,
    /// Whether any event came in the last `take`. Events that are not an [`Input`] count too, because a scene may use macroquad to read them.
    pub has_any: bool,
    /// A text field is open, so keys type text instead of being shortcuts.
    pub is_typing: bool,
    /// The inputs since the last `take`.
    pub inputs: Vec<Input>,
}

impl Events {
    pub fn subscribe() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            screen: Default::default(),
            character: None,
            has_any: false,
            is_typing: false,
            inputs: Vec::new(),
        }
    }

    pub fn take(&mut self) -> Vec<Input> {
        let (size, density) = ([screen_width(), screen_height()], screen_dpi_scale());
        if self.screen != (size, density) {
            self.screen = (size, density);
            self.inputs.push(Input::Resize { size, density });
        }
        self.has_any = false;
        repeat_all_miniquad_input(self, self.subscriber);
        self.has_any |= !self.inputs.is_empty();
        std::mem::take(&mut self.inputs)
    }
}

fn in_css_pixels(x: f32, y: f32) -> [f32; 2] {
    [x / screen_dpi_scale(), y / screen_dpi_scale()]
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Move(in_css_pixels(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.has_any = true;
        if button == MouseButton::Left {
            self.inputs.push(Input::Down { at: in_css_pixels(x, y), finger: false });
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.has_any = true;
        if button == MouseButton::Left {
            self.inputs.push(Input::Up(in_css_pixels(x, y)));
        }
    }

    /// Each system reports a different amount for one click of the wheel, so limit the amount.
    fn mouse_wheel_event(&mut self, _: f32, turned: f32) {
        self.inputs.push(Input::Wheel(turned.clamp(-1.0, 1.0)));
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.character = Some(character);
        if self.is_typing && !character.is_control() {
            self.inputs.push(Input::Text(Some(character)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.has_any = true;
        let is_shortcut = modifiers.ctrl || modifiers.alt || modifiers.logo;
        let key = translate(code, modifiers.shift).or(self.character.take().and_then(latin_key));
        let is_text = self.is_typing && (code == KeyCode::Space || matches!(key, Some(Key::Char(_))));
        if self.is_typing && code == KeyCode::Backspace {
            self.inputs.push(Input::Text(None));
        } else if !is_shortcut && !is_text {
            self.inputs.extend(key.map(if is_repeat { Input::KeyHeld } else { Input::KeyDown }));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        self.has_any = true;
        self.inputs.extend(translate(code, modifiers.shift).map(Input::KeyUp));
    }

    /// X11 also reports this when the window only loses the focus.
    fn window_minimized_event(&mut self) {
        self.inputs.extend([Input::Leave, Input::Background]);
    }
}
