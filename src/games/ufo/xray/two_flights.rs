//! A chart that compares the same throw with kinematic motion and with physics. It shows both paths from the
//! side, and the forces on the disk.

use crate::engine::actions::{Action, Fly, Progress};
use crate::engine::clock::STEP;
use crate::engine::transform::Transform;
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::games::ufo::controller::{Controller, Phase};
use crate::games::ufo::motion::PhysicsFly;
use crate::games::ufo::ruler::{Ruler, Throw};
use crate::games::ufo::text;
use crate::graphics::art;
use crate::graphics::colour::{Colour, FADED_INK, INK, JADE, SAND, VERMILION, WHITE};
use crate::graphics::frame::{Canvas, Frame};
use crate::graphics::language::Phrase;
use crate::graphics::layout::Area;
use crate::graphics::picture::Picture;
use crate::graphics::style::Style;

const KINEMATIC: Colour = FADED_INK;
const PHYSICS: Colour = Colour::hex(0xd9861c);
/// The name and colour of each force, in the same order as in `PhysicsFly::forces`.
const FORCES: [(Phrase, Colour); 3] =
    [(text::FORCE_WEIGHT, VERMILION), (text::FORCE_DRAG, JADE), (text::FORCE_WIND, Colour::hex(0x2f62b5))];
/// There is a dot every tenth of a second, so the gaps between dots show the speed.
const STEPS_PER_DOT: usize = 6;

/// The position of the disk, and the forces on it, at one step of a flight.
struct Sample {
    at: Vec2,
    forces: Option<[Vec3; 3]>,
}

/// Simulates the first throw of the last trial twice: with kinematic motion, and with physics.
fn flights(game: &Controller) -> [Vec<Sample>; 2] {
    // Opening the X-ray before the game starts does not count as help. So use a different seed then, to keep
    // the real first throw secret.
    let seed = if game.phase == Phase::Waiting { !game.ruler.seed } else { game.ruler.seed };
    let mut throws = Ruler { seed, ..game.ruler }.trial(game.rounds.round, game.last_trial());
    let Throw { disk, from, velocity } = throws.next().expect("every trial has a throw");
    let field = game.ruler.field();
    [
        fly(Fly::new(velocity, field.flight_time(from, velocity)), from, |_| None),
        fly(PhysicsFly::new(velocity, disk.width, game.wind, field), from, |flight| Some(flight.forces())),
    ]
}

pub fn draw(game: &Controller, mut area: Rect, size: f32, frame: &mut Frame) {
    let (paths, floor) = (flights(game), game.ruler.field().floor);
    let style = if area.h > 14.0 * size { Style::body(size) } else { Style::note(size).coloured(INK) };
    let line = style.line_height();
    if area.h > 18.0 * size {
        let words = frame.say(text::XRAY_TWO_FLIGHTS);
        frame.canvas.paragraph(&words, area.cut_top(style.measure(&words, area.w).y + 4.0), style);
    }
    // Forces are drawn at three points of the flight. The numbers below the chart are for the middle point.
    let physics = &paths[1];
    let samples = [1, 3, 5].map(|sixth| &physics[physics.len() * sixth / 6]);
    let row = area.cut_bottom(line);
    for (index, ((name, colour), force)) in
        FORCES.into_iter().zip(samples[1].forces.unwrap_or_default()).enumerate()
    {
        let words = format!("{} {:.1} N", frame.say(name), force.length());
        draw_legend_item(art::ICON_PLAY, colour, &words, row.column(index, 3, 2.0), style, frame);
    }
    let row = area.cut_bottom(line);
    for (index, (name, colour)) in
        [(text::KINEMATIC, KINEMATIC), (text::PHYSICS, PHYSICS)].into_iter().enumerate()
    {
        let words = format!("{} {:.1} s", frame.say(name), (paths[index].len() - 1) as f32 * STEP);
        draw_legend_item(art::DISC, colour, &words, row.column(index, 2, 2.0), style, frame);
    }
    area.cut_bottom(4.0);
    frame.canvas.panel(area, 8.0, WHITE);
    let longest_arrow = (0.3 * area.size().min_element()).min(6.0 * size);
    let mut chart = area.inset(0.3 * longest_arrow);
    chart.cut_bottom(0.6 * longest_arrow);
    let to_screen = fit(&paths, floor, chart);
    let water = to_screen(vec2(0.0, floor)).y;
    frame.canvas.line(vec2(area.x, water), vec2(area.right(), water), 3.0, SAND);
    for (path, colour) in paths.iter().zip([KINEMATIC, PHYSICS]) {
        let points: Vec<Vec2> = path.iter().map(|sample| to_screen(sample.at)).collect();
        draw_path(&points, colour, size, &mut frame.canvas);
    }
    let all_forces = samples.iter().flat_map(|sample| sample.forces.unwrap_or_default());
    let scale = longest_arrow / all_forces.map(Vec3::length).fold(f32::EPSILON, f32::max);
    for sample in samples {
        let at = to_screen(sample.at);
        for (force, (_, colour)) in sample.forces.unwrap_or_default().into_iter().zip(FORCES) {
            frame.canvas.arrow([at, at + vec2(force.x, -force.y) * scale], size / 6.0, colour);
        }
        frame.canvas.icon(art::DISC, at, 0.5 * size, INK);
    }
}

/// Simulates a flight to its end, with the same fixed step as the game.
fn fly<A: Action>(mut flight: A, from: Vec3, forces: fn(&A) -> Option<[Vec3; 3]>) -> Vec<Sample> {
    let mut transform = Transform::at(from);
    let mut samples = vec![Sample { at: from.truncate(), forces: forces(&flight) }];
    let mut progress = Progress::Running;
    while progress == Progress::Running {
        progress = flight.advance(&mut transform, STEP);
        samples.push(Sample { at: transform.position.truncate(), forces: forces(&flight) });
    }
    samples
}

/// Returns a function that converts world positions to positions in `chart`. Both axes use the same scale, so
/// that angles are not distorted.
fn fit(paths: &[Vec<Sample>; 2], floor: f32, chart: Rect) -> impl Fn(Vec2) -> Vec2 {
    let points = || paths.iter().flatten().map(|sample| sample.at);
    let low = points().fold(Vec2::MAX, Vec2::min).with_y(floor);
    let high = points().fold(Vec2::MIN, Vec2::max);
    let scale = (chart.size() / (high - low)).min_element();
    move |point| chart.center() + (point - low.midpoint(high)) * vec2(scale, -scale)
}

fn draw_path(points: &[Vec2], colour: Colour, size: f32, canvas: &mut Canvas) {
    for pair in points.windows(2) {
        canvas.line(pair[0], pair[1], size / 7.0, colour);
    }
    for &point in points.iter().step_by(STEPS_PER_DOT) {
        canvas.icon(art::DISC, point, 0.4 * size, colour);
    }
}

fn draw_legend_item(
    art: Picture,
    colour: Colour,
    words: &str,
    mut area: Rect,
    style: Style,
    frame: &mut Frame,
) {
    frame.canvas.icon(art, area.cut_left(1.1 * style.size).center(), 0.8 * style.size, colour);
    frame.canvas.write(words, area, style);
}
