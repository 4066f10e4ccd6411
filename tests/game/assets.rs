//! A game's own files, text and buttons, with no window. Here the assets folder is this project's own.

use crate::common::{Memory, Player};
use priests_and_ufos::addons::any_scene::SceneBuilder;
use priests_and_ufos::addons::game::{Catalogue, Game};
use priests_and_ufos::addons::user_action::{Refused, UserAction};
use priests_and_ufos::engine::Rect;
use priests_and_ufos::graphics::frame::Graphic;
use priests_and_ufos::graphics::language::Language;
use priests_and_ufos::graphics::picture::{Cut, Font};
use priests_and_ufos::graphics::ui::{Button, Ui};
use priests_and_ufos::prelude::*;
use priests_and_ufos::shell::input::{Input, Key};
use priests_and_ufos::shell::messages::Output;
use priests_and_ufos::sound::Cue;
use proptest::prelude::*;
use std::panic::{UnwindSafe, catch_unwind};

const FONT: &str = "assets/fonts/title.otf";

fn failure<T>(load: impl FnOnce() -> T + UnwindSafe) -> String {
    *catch_unwind(load).err().expect("it must fail").downcast().unwrap()
}

#[test]
fn a_path_may_be_typed_in_several_ways() {
    for path in [FONT, "./assets/fonts/title.otf", r"assets\fonts\title.otf"] {
        assert!(assets::bytes(path).starts_with(b"OTTO"), "{path}");
    }
    assert_eq!(assets::font(FONT), assets::font(FONT), "it is loaded once");
}

#[test]
fn a_missing_file_is_named_with_the_nearest_name() {
    for path in ["assets/fonts/Title.OTF", "fonts/title.otf", "assets/fonts/title"] {
        let cause = format!("there is no such file in the assets folder. The nearest name is \"{FONT}\"");
        assert_eq!(failure(|| assets::bytes(path)), format!("cannot load \"{path}\": {cause}"));
    }
}

#[test]
fn a_file_of_the_wrong_kind_is_named_with_the_cause() {
    const TEXT: &str = "assets/fonts/OFL.txt";
    let messages = [
        (failure(|| assets::picture(TEXT)), "PNG or JPEG"),
        (failure(|| assets::sound(TEXT)), "WAV"),
        (failure(|| assets::font(TEXT)), "TTF"),
    ];
    for (message, kind) in messages {
        assert!(message.starts_with(&format!("cannot load \"{TEXT}\": it is not")), "{message}");
        assert!(message.contains(kind), "{message}");
    }
}

#[test]
fn a_font_file_gives_the_glyphs_that_baking_it_gives() {
    let ink = |font: Font, character| {
        let bitmap = font.glyph_or_fallback(character).picture.rasterise(Vec2::splat(64.0), Cut::Rectangle);
        bitmap.pixels.iter().map(|pixel| f32::from(pixel[3])).sum::<f32>()
    };
    let loaded = assets::font(FONT);
    for character in ('a'..='z').chain('A'..='Z').chain("-.8".chars()) {
        let baked = Font::Title.glyph(character).expect("the title font has every Latin letter");
        assert!((loaded.glyph_or_fallback(character).advance - baked.advance).abs() < 0.01);
        assert!((ink(loaded, character) / ink(Font::Title, character) - 1.0).abs() < 0.05, "{character}");
    }
    assert_eq!(Some(loaded.glyph_or_fallback('←')), Font::Body.glyph('←'));
}

#[test]
fn a_character_that_no_font_has_is_a_hollow_box() {
    let picture = Font::Body.glyph_or_fallback('\u{378}').picture;
    assert!(picture.covers(vec2(0.135, -0.4)) && !picture.covers(vec2(0.4, -0.4)));
}

proptest! {
    #![proptest_config(crate::common::seeded(100))]

    #[test]
    fn every_character_is_drawn_and_takes_room(text in "\\PC{1,12}", is_title: bool) {
        let mut frame = Frame::default();
        frame.canvas.density = 1.0;
        frame.draw_text(&text, Vec2::ZERO, if is_title { Style::title(20.0) } else { Style::body(20.0) });
        let left_edge = |graphic: &Graphic| if let Graphic::Glyph { at, .. } = graphic { Some(at.x) } else { None };
        let edges: Vec<f32> = frame.canvas.graphics.iter().filter_map(left_edge).collect();
        prop_assert_eq!(edges.len(), text.chars().count());
        prop_assert!(edges.is_sorted_by(|first, second| first < second));
    }

    #[test]
    fn a_whole_number_is_shown_exactly(signed: i32, unsigned: u32) {
        prop_assert_eq!(Language::En.say(Phrase::from("{0}").with([signed])), signed.to_string());
        prop_assert_eq!(Language::En.say(Phrase::from("{0}").with([unsigned])), unsigned.to_string());
    }
}

#[test]
fn a_phrase_shows_decimals_and_keeps_other_braces() {
    let cases = [
        ("{0} m", 0.1_f32, "0.1 m"),
        ("{0}", -1.0 / 3.0, "-0.33"),
        ("{0}", -100.0, "-100"),
        ("{0}", -0.001, "0"),
        ("{0:.1}", -2.0, "-2.0"),
        ("{0:.1}", -0.01, "0.0"),
        ("{0:.0}", 19.7, "20"),
        ("{0} {0|point|points}", -1.0, "-1 point"),
        ("{0} {0|point|points}", 1.5, "1.5 points"),
        ("{} {name} {7} {风} { {0}}", 2.0, "{} {name} {7} {风} { 2}"),
    ];
    for (text, number, shown) in cases {
        assert_eq!(Language::En.say(Phrase::from(text).with([number])), shown);
    }
}

/// Shows what `update` last saw of two buttons: D for down, P for pressed and R for released.
#[derive(Default)]
struct TwoButtons {
    world: World,
    seen: String,
}

const LEFT: [f32; 2] = [50.0, 450.0];
const RIGHT: [f32; 2] = [850.0, 450.0];

impl Scene for TwoButtons {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {}

    fn update(&mut self, frame: &mut Frame) {
        let letters = ["left", "right"].map(|name| frame.button(name)).map(|state| {
            let flags = [(state.is_down, "D"), (state.is_pressed, "P"), (state.is_released, "R")];
            flags.map(|(is_set, letter)| if is_set { letter } else { "" }).concat()
        });
        self.seen = format!("[{}]", letters.join(","));
    }

    fn draw(&self, frame: &mut Frame) {
        frame.draw_text(&self.seen, vec2(100.0, 100.0), Style::body(20.0));
        frame.draw_button("left", "←", Rect::new(0.0, 400.0, 100.0, 100.0));
        if self.seen == "[DP,]" {
            frame.play(sound::WIN);
        }
    }
}

impl UserAction for TwoButtons {
    type Command = ();

    fn execute(&mut self, (): ()) -> Result<(), Refused> {
        Ok(())
    }

    fn on_gui(&self, ui: &mut Ui<()>) {
        Button::new("right", "→", ()).key('d').show(ui, Rect::new(800.0, 400.0, 100.0, 100.0));
    }
}

fn open_two_buttons() -> Player {
    let game =
        Game::new("two", "two".into(), &|_| SceneBuilder::with_commands(TwoButtons::default()).build());
    Player::open_among(Catalogue(vec![game].leak()), "", [960.0, 540.0], Memory::default())
}

#[test]
fn slow_loading_in_the_first_frame_does_not_pause_the_game() {
    let mut player = open_two_buttons();
    player.draw_after(5.0);
    assert!(!player.app.director.is_paused());
    assert_eq!(player.frame().info.elapsed, 0.0);
    player.wait(0.1);
    player.draw_after(5.0);
    assert!(player.app.director.is_paused());
}

#[test]
fn a_sound_from_draw_is_played_once() {
    let mut player = open_two_buttons();
    player.input(Input::Down { at: LEFT, finger: true });
    player.wait(0.1);
    let is_win =
        |output: &&Output| matches!(output, Output::Play(cue) if cue.sound == Cue::from(sound::WIN).sound);
    assert_eq!(player.outputs.iter().filter(is_win).count(), 1);
}

#[test]
fn fingers_and_keys_hold_buttons_and_a_quick_tap_is_not_lost() {
    let mut player = open_two_buttons();
    let finger = |at| Input::Down { at, finger: true };
    let frames = [
        (vec![finger(LEFT)], "[DP,]"),
        (vec![finger(RIGHT)], "[D,DP]"),
        (vec![], "[D,D]"),
        (vec![Input::Up(LEFT)], "[R,D]"),
        (vec![Input::Leave], "[,R]"),
        (vec![finger(LEFT), Input::Up(LEFT)], "[PR,]"),
        (vec![Input::KeyDown(Key::Char('d'))], "[,DP]"),
        (vec![Input::KeyHeld(Key::Char('d'))], "[,D]"),
        (vec![Input::KeyUp(Key::Char('d'))], "[,R]"),
        (vec![], "[,]"),
    ];
    for (inputs, seen) in frames {
        inputs.into_iter().for_each(|input| player.input(input));
        player.draw_after(0.02);
        assert!(player.shows(seen), "{seen}");
    }
}
