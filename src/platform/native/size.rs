//! The window's size, where Windows needs help with it.

use macroquad::window::{
    request_new_screen_size, screen_dpi_scale, screen_height, screen_width, set_fullscreen,
};

pub struct Size {
    /// The size to go back to, while it is fullscreen.
    windowed: Option<(f32, f32)>,
}

impl Size {
    pub fn at_start() -> Self {
        // Windows takes the first size in physical pixels, which is small on a dense screen.
        if cfg!(windows) {
            request_new_screen_size(
                screen_width() * screen_dpi_scale(),
                screen_height() * screen_dpi_scale(),
            );
        }
        Self { windowed: None }
    }

    pub fn toggle_fullscreen(&mut self) {
        set_fullscreen(self.windowed.is_none());
        match self.windowed.take() {
            None => self.windowed = Some((screen_width(), screen_height())),
            // Windows would keep the screen's size.
            Some((width, height)) if cfg!(windows) => request_new_screen_size(width, height),
            Some(_) => {}
        }
    }
}
