//! macroquad's own drawing and input functions in a scene, and a game's own files and text: `cargo run --example macroquad`.
//!
//! Each row shows one key or button: a lamp while it is down, a green mark for each press, and a red mark
//! for each release. For the wheel, green is up and red is down.
//! Hold B to put macroquad's drawing behind the sprite. Press N to ask for a file that is missing.
//! `tests/browser/macroquad.test.js` checks these pixels, in the window and in the page.

use macroquad::prelude::*;
use priests_and_ufos::addons::any_scene::SceneBuilder;
use priests_and_ufos::addons::game::{Catalogue, Game};
use priests_and_ufos::addons::report::{Ending, Pace, Report, Status};
use priests_and_ufos::graphics::art;
use priests_and_ufos::graphics::colour::Colour;
use priests_and_ufos::graphics::frame::Sprite;
use priests_and_ufos::prelude::*;
use std::cell::OnceCell;
use std::process::ExitCode;

const ROW_NAMES: [&str; 7] = ["Space", "Shift", "Left click", "Right click", "Wheel", "Touch", "Button"];

/// What has happened to one key or button.
#[derive(Clone, Copy, Default)]
struct Row {
    is_down: bool,
    presses: u16,
    releases: u16,
}

impl Row {
    fn count(&mut self, is_down: bool, is_pressed: bool, is_released: bool) {
        self.is_down = is_down;
        self.presses += u16::from(is_pressed);
        self.releases += u16::from(is_released);
    }

    fn count_key(&mut self, key: KeyCode) {
        self.count(is_key_down(key), is_key_pressed(key), is_key_released(key));
    }

    fn count_button(&mut self, button: MouseButton) {
        self.count(
            is_mouse_button_down(button),
            is_mouse_button_pressed(button),
            is_mouse_button_released(button),
        );
    }

    fn draw(&self, name: &str, y: f32) {
        draw_text(name, 20.0, y + 18.0, 32.0, WHITE);
        draw_circle(200.0, y + 10.0, 10.0, if self.is_down { YELLOW } else { BLACK });
        for mark in 0..self.presses {
            draw_rectangle(230.0 + 20.0 * f32::from(mark), y, 12.0, 8.0, GREEN);
        }
        for mark in 0..self.releases {
            draw_rectangle(230.0 + 20.0 * f32::from(mark), y + 12.0, 12.0, 8.0, RED);
        }
    }
}

#[derive(Default)]
struct Demo {
    world: World,
    rows: [Row; ROW_NAMES.len()],
    /// Made in the first frame. A scene may be opened before there is a window.
    texture: OnceCell<Texture2D>,
}

impl Scene for Demo {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {}

    fn update(&mut self, frame: &mut Frame) {
        let [space, shift, left, right, wheel, touch, bow] = &mut self.rows;
        space.count_key(KeyCode::Space);
        shift.count_key(KeyCode::LeftShift);
        left.count_button(MouseButton::Left);
        right.count_button(MouseButton::Right);
        wheel.count(false, mouse_wheel().1 > 0.0, mouse_wheel().1 < 0.0);
        let has_touch = |phase| touches().iter().any(|touch| touch.phase == phase);
        let is_touched =
            touches().iter().any(|touch| !matches!(touch.phase, TouchPhase::Ended | TouchPhase::Cancelled));
        touch.count(is_touched, has_touch(TouchPhase::Started), has_touch(TouchPhase::Ended));

        let button = frame.button("bow");
        bow.count(button.is_down, button.is_pressed, button.is_released);
        if button.is_released {
            frame.play(assets::sound("assets/beep.wav"));
        }
        if is_key_pressed(KeyCode::N) {
            assets::picture("assets/Flag.png");
        }
    }

    fn draw(&self, frame: &mut Frame) {
        clear_background(DARKBLUE);
        for (index, (row, name)) in self.rows.iter().zip(ROW_NAMES).enumerate() {
            row.draw(name, 80.0 + 30.0 * index as f32);
        }
        draw_texture_ex(
            self.texture.get_or_init(chequered_texture),
            20.0,
            300.0,
            WHITE,
            DrawTextureParams { dest_size: Some(vec2(100.0, 100.0)), ..Default::default() },
        );

        // Three layers that overlap: our sprite, macroquad's rectangle, and our panel.
        // The canvas counts in layout pixels, which grow with a large window. macroquad's pixels do not.
        let canvas = &mut frame.canvas;
        let scale = screen_width() / canvas.size.x;
        canvas.sprites.push(Sprite::flat(art::DISC, vec2(250.0, 350.0), 100.0).tinted(Colour::hex(0xffffff)));
        draw_rectangle(250.0 * scale, 330.0 * scale, 150.0 * scale, 40.0 * scale, ORANGE);
        canvas.panel(Rect::new(350.0, 300.0, 100.0, 100.0), 12.0, Colour::hex(0x000000));
        canvas.macroquad_behind_sprites = is_key_down(KeyCode::B);

        draw_files(frame);
        draw_texts(frame);
        frame.draw_button("bow", Phrase::from("{0} m").with([-2.5]), Rect::new(20.0, 440.0, 120.0, 60.0));

        let (x, y) = mouse_position();
        draw_circle(x, y, 6.0, MAGENTA);
    }
}

/// The files are in `examples/macroquad/assets`.
fn draw_files(frame: &mut Frame) {
    for (path, x) in [("assets/flag.png", 560.0), ("assets/照片.jpg", 680.0), ("assets/target.svg", 800.0)]
    {
        let position = frame.to_world((x, 130.0));
        let scale = 100.0 / frame.to_screen(position).scale;
        frame.draw_sprite(assets::picture(path), Transform { scale, ..Transform::at(position) });
    }
    draw_texture(assets::load(load_texture, "assets/flag.png"), 520.0, 200.0, WHITE);
    draw_texture(assets::load(load_texture, "assets/照片.jpg"), 600.0, 200.0, WHITE);
}

fn draw_texts(frame: &mut Frame) {
    // macroquad's own font has no Chinese, so macroquad needs a font file.
    let font = assets::load(load_ttf_font, "assets/serif.otf");
    draw_text_ex(
        "弓箭手",
        520.0,
        320.0,
        TextParams { font: Some(font), font_size: 32, ..Default::default() },
    );
    let style = Style::body(32.0).coloured(WHITE);
    frame.draw_text("弓箭手", vec2(680.0, 308.0), style.in_font(assets::font("assets/serif.otf")));

    // Some of these characters come from the device's fonts. No font has the last one.
    frame.draw_text("甲乙É\u{378}", vec2(200.0, 460.0), style);
    frame.draw_text("学生甲2024 Élève\n风速 -1.5", vec2(400.0, 460.0), style);
    frame.draw_text("Archery 射箭 É", vec2(700.0, 460.0), Style::title(32.0).coloured(WHITE));
}

fn chequered_texture() -> Texture2D {
    let pixels = [RED, GREEN, GREEN, RED].map(<[u8; 4]>::from);
    let texture = Texture2D::from_rgba8(2, 2, pixels.as_flattened());
    texture.set_filter(FilterMode::Nearest);
    texture
}

impl Report for Demo {
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// Nothing moves by itself, so frames are drawn only after input.
    fn status(&self) -> Status {
        Status { pace: Pace::Still, ..Status::RUNNING }
    }
}

fn main() -> ExitCode {
    let game = Game::new("macroquad", "macroquad".into(), &|_| {
        SceneBuilder::new(Demo::default()).with_report().build()
    });
    priests_and_ufos::run(Catalogue(vec![game].leak()))
}
