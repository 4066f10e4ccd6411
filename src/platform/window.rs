//! macroquad's settings, which the window and the page share.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

pub fn conf(platform: miniquad::conf::Platform) -> Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Priests & UFOs".into(),
        window_width: 960,
        window_height: 540,
        high_dpi: true,
        icon: None,
        platform,
        ..Default::default()
    };
    let wakes = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        ..Default::default()
    };
    Conf {
        miniquad_conf,
        update_on: Some(wakes),
        // The painter has buffers of its own.
        draw_call_vertex_capacity: 4,
        draw_call_index_capacity: 6,
        ..Default::default()
    }
}
