//! Which buttons on the screen the player is holding.

/// What the player is doing to one button, as `is_key_down` and its two partners tell for a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonState {
    pub is_down: bool,
    /// The button has gone down since the last `update`.
    pub is_pressed: bool,
    /// The button has come up since the last `update`.
    pub is_released: bool,
}

/// Buttons, by name. A quick tap between two frames is both a press and a release.
#[derive(Default)]
pub struct Buttons {
    down: Vec<&'static str>,
    pressed: Vec<&'static str>,
    released: Vec<&'static str>,
}

impl Buttons {
    /// From now on, exactly these buttons are down. The shell calls this after each input, and so may a test.
    pub fn hold(&mut self, names: &[&'static str]) {
        self.pressed.extend(names.iter().filter(|name| !self.down.contains(name)));
        self.released.extend(self.down.iter().filter(|name| !names.contains(name)));
        self.down = names.to_vec();
    }

    /// Forgets the presses and releases, which the scene has now seen.
    pub fn end_frame(&mut self) {
        self.pressed.clear();
        self.released.clear();
    }

    pub(super) fn state(&self, name: &str) -> ButtonState {
        ButtonState {
            is_down: self.down.contains(&name),
            is_pressed: self.pressed.contains(&name),
            is_released: self.released.contains(&name),
        }
    }
}
