//! The window's size and fullscreen state, with fixes for two problems on Windows.

use macroquad::window::{
    request_new_screen_size, screen_dpi_scale, screen_height, screen_width, set_fullscreen,
};

pub struct Size {
    /// The size to restore when fullscreen ends. `None` if the window is not fullscreen.
    windowed: Option<(f32, f32)>,
}

impl Size {
    pub fn at_start() -> Self {
        // Windows reads the first size as physical pixels, which makes the window too small on a high-DPI
        // screen.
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
            // On Windows, the window would otherwise stay as large as the screen.
            Some((width, height)) if cfg!(windows) => request_new_screen_size(width, height),
            Some(_) => {}
        }
    }
}
