//! Makes up links, inputs and waits. It sees only the frame, as a player does.

use crate::common::recorded;
use priests_and_ufos::engine::Vec2;
use priests_and_ufos::graphics::frame::{Control, Frame};
use priests_and_ufos::shell::input::{Input, Key};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeMap, VecDeque};

const WINDOWS: [[f32; 2]; 5] =
    [[960.0, 540.0], [320.0, 480.0], [480.0, 320.0], [2560.0, 1080.0], [700.0, 700.0]];
const ODD_WINDOWS: [[f32; 2]; 2] = [[40.0, 900.0], [0.0, 0.0]];
const KEYS: [Key; 8] =
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Escape, Key::Tab, Key::BackTab];
/// Pressed less often, so that games get as far as their endings.
const UPSETTING: [&str; 9] =
    ["restart", "menu", "pause", "puzzles", "lab", "freeze", "quarter", "slow", "more"];

pub struct Monkey {
    random: Xoshiro256PlusPlus,
    window: [f32; 2],
    /// It looks through the menus, where the others go back to the game.
    is_curious: bool,
    /// The rest of a click or a drag.
    planned: VecDeque<Input>,
    /// How often it has chosen each control by name, as a screen reader does.
    activated: BTreeMap<&'static str, u32>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_curious = seed.is_multiple_of(3);
        Self { random, window: WINDOWS[0], is_curious, planned: VecDeque::new(), activated: BTreeMap::new() }
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.random.random_ratio(1, times)
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.random).unwrap().clone()
    }

    pub fn new_window(&mut self) -> [f32; 2] {
        self.window = self.one_of(&WINDOWS);
        self.window
    }

    /// The first two are the same student.
    pub fn student_id(&mut self) -> &'static str {
        self.one_of(&["s001", " Ｓ００１", "S002"])
    }

    /// In seconds.
    pub fn wait(&mut self) -> f64 {
        let odd = self.one_of(&[0.0, 1e-9, 1.0 / 144.0, -1.0, 20.0, 1e7]);
        if self.one_in(20) { odd } else { self.random.random_range(0.1..0.25) }
    }

    pub fn link(&mut self) -> String {
        let mut link = format!("{}&seed={}&disks=10", self.puzzle(), self.random.random::<u32>());
        for (name, values) in [
            ("game", &["menu", "crossing", "crossing", "ufo", "ufo"][..]),
            ("mode", &["rounds", "rounds", "timed", "swarm"]),
            ("rounds", &["1", "1", "1", "5"]),
            ("ammo", &["on", "on", "off"]),
            ("motion", &["kinematic", "physics"]),
            ("xray", &["on", "off", "off"]),
            ("help", &["on", "on", "off"]),
            ("menu", if self.is_curious { &["on"] } else { &["on", "off"] }),
            ("lang", &["en", "zh"]),
        ] {
            link += &format!("&{name}={}", self.one_of(values));
        }
        if self.one_in(3) {
            link += &format!("&student={}", self.one_of(&["S001", "李四", "ask", "ask"]));
        }
        if self.one_in(12) {
            link += &format!("&replay={}", self.one_of(&recorded())["replay"]);
        }
        link
    }

    fn puzzle(&mut self) -> String {
        let priests = self.random.random_range(1..=12).min(self.one_of(&[3, 12]));
        let (devils, seats) = (self.random.random_range(0..=priests), self.random.random_range(1..=6));
        let numbers = format!("priests={priests}&devils={devils}&seats={seats}");
        let (time, band) = (self.one_of(&[0, 0, 1, 10, 3600]), self.one_of(&["easy", "medium", "hard"]));
        let search = self.one_of(&["bfs", "dfs", "greedy", "astar"]);
        match self.random.random_range(0..8) {
            0 => format!("{numbers}&search={search}"),
            1 => format!("deal={band}&search={search}&quiz=on"),
            2 => format!("deal={band}&time={time}"),
            3 | 4 => format!("{numbers}&priest-rowers=1&devil-rowers=0&time={time}"),
            _ => format!("{numbers}&time={time}"),
        }
    }

    pub fn input(&mut self, frame: &Frame) -> Input {
        // Now and then the rest is never heard, as when a finger leaves the screen at its edge.
        if self.one_in(10) {
            self.planned.clear();
        }
        if let Some(input) = self.planned.pop_front() {
            return input;
        }
        match self.random.random_range(0..1000) {
            0..420 => self.click(frame),
            420..460 => self.drag(frame),
            460..530 => Input::Move(self.point(frame)),
            530..560 => Input::Up(self.point(frame)),
            560..640 => Input::KeyDown(self.one_of(&KEYS)),
            640..700 => Input::KeyUp(self.one_of(&KEYS)),
            700..810 => Input::KeyDown(self.letter("gguyhsvcz-+牧")),
            810..825 => Input::KeyDown(self.letter("pkxlm.f")),
            825..830 => Input::KeyHeld(self.letter(".<>g")),
            830..865 => self.activate(frame),
            865..875 => Input::Focus(self.one_of(&[None, Some("boat-0".into())])),
            875..885 => Input::Visible(!self.one_in(10)),
            885..893 => self.one_of(&[Input::Leave, Input::Pause, Input::Copied, Input::GetState]),
            893..895 => self.one_of(&[Input::Background, Input::NotCopied("pu2".into())]),
            895 => Input::Restart,
            896 => Input::ReducedMotion(self.one_in(2)),
            897..900 => {
                self.window = self.one_of(&[&WINDOWS[..], &ODD_WINDOWS].concat());
                Input::Resize { size: self.window, density: self.one_of(&[1.0, 3.0]) }
            }
            900..905 => Input::Wheel(self.random.random_range(-9.0..9.0)),
            _ if self.is_curious => self.activate(frame),
            _ => Input::Resume,
        }
    }

    fn letter(&mut self, letters: &str) -> Key {
        Key::Char(self.one_of(&letters.chars().collect::<Vec<_>>()))
    }

    fn click(&mut self, frame: &Frame) -> Input {
        let at = self.point(frame);
        self.planned.push_back(Input::Up(at));
        Input::Down { at, finger: self.one_in(2) }
    }

    /// From a figure, a graph or the slider, to some control.
    fn drag(&mut self, frame: &Frame) -> Input {
        let targets = &frame.targets;
        let figures = targets.enabled().filter(|control| control.drop_area.is_some());
        let areas = figures.map(|figure| figure.area).chain(targets.drag_area).chain(targets.slider);
        let Some(&area) = areas.collect::<Vec<_>>().choose(&mut self.random) else {
            return self.click(frame);
        };
        let to = self.point(frame);
        self.planned.extend([Input::Move(to), Input::Up(to)]);
        Input::Down { at: self.in_window(area.center(), frame), finger: self.one_in(2) }
    }

    /// The control that it has tried least. Clicks alone seldom get to a card behind a card.
    fn activate(&mut self, frame: &Frame) -> Input {
        let tries = |control: &Control| self.activated.get(control.id.name).copied().unwrap_or(0);
        let fewest = frame.targets.enabled().map(tries).min();
        let newest: Vec<_> =
            frame.targets.enabled().filter(|control| Some(tries(control)) == fewest).collect();
        let Some(control) = newest.choose(&mut self.random) else { return Input::Activate("nothing".into()) };
        *self.activated.entry(control.id.name).or_default() += 1;
        Input::Activate(format!("{}-{}", control.id.name, control.id.index))
    }

    /// Usually on a control or a disk, and sometimes anywhere in the window or near it.
    fn point(&mut self, frame: &Frame) -> [f32; 2] {
        let is_rash = self.one_in(60);
        let controls =
            frame.targets.controls.iter().filter(|control| is_rash || !UPSETTING.contains(&control.id.name));
        let disks = frame.targets.hitboxes.iter().take(5).map(|disk| disk.at);
        let places: Vec<_> = controls.map(|control| control.area.center()).chain(disks).collect();
        match places.choose(&mut self.random) {
            Some(&at) if !self.one_in(20) => self.in_window(at, frame),
            _ => self.window.map(|length| self.random.random_range(-20.0..length + 20.0)),
        }
    }

    fn in_window(&self, at: Vec2, frame: &Frame) -> [f32; 2] {
        (at * self.window[0] / frame.canvas.size.x).into()
    }
}
