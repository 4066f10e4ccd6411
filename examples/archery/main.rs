//! Shoot at the target with the mouse, a finger, or the arrow keys and Space. Press X for the X-ray.

mod flight;
mod replay;
mod view;

use flight::Flight;
use priests_and_ufos::prelude::*;

/// In the world, x points right, y points up, and z points away from the player.
const BOW: Vec3 = vec3(0.0, -0.7, -14.0);
const RING_WIDTH: f32 = 0.3;
const ARROWS: u32 = 10;

/// What the player can ask for: the course's `IUserAction`.
#[derive(Clone, Copy)]
enum Command {
    Draw,
    Shoot(Vec3),
}

/// The judge looks at the game and gives a verdict. It changes nothing.
fn judge(arrow: Vec3, target: Vec3) -> u32 {
    let ring = (arrow.distance(target) / RING_WIDTH) as u32;
    if ring < 5 { 10 - 2 * ring } else { 0 }
}

/// The data of each object in the pool.
#[derive(Default)]
struct Data {
    has_landed: bool,
}

/// The controller owns the game's state. It moves nothing itself: it queues actions.
struct Controller {
    world: World<Data>,
    target: Handle,
    score: u32,
    random: Random,
    wind: f32,
    /// How far the bow is drawn, from 0 to 1. It is `None` while the player does not hold the bow.
    power: Option<f32>,
    arrows_left: u32,
    arrows_landed: u32,
    /// The place and the points of each hit that has not been shown yet.
    new_hits: Vec<(Vec3, u32)>,
    effects: Effects,
}

impl Controller {
    fn new(seed: u64) -> Self {
        let mut world = World::default();
        let target = world.spawn("target", Vec3::ZERO);
        let slide = |x| MoveTo::new(vec3(x, 0.0, 0.0), 4.0).eased(Easing::InOut).into();
        world.run(target, Sequence::new(vec![slide(2.0), slide(-2.0)]).repeated(Repeat::Forever));
        Self {
            world,
            target,
            score: 0,
            random: Random::seed_from_u64(seed),
            wind: 0.0,
            power: None,
            arrows_left: ARROWS,
            arrows_landed: 0,
            new_hits: Vec::new(),
            effects: Effects::default(),
        }
    }

    fn land(&mut self, arrow: Handle) {
        let points = judge(self.world.position(arrow), self.world.position(self.target));
        self.score += points;
        self.world.objects[arrow].data.has_landed = true;
        self.arrows_landed += 1;
        if points > 0 {
            self.new_hits.push((self.world.position(arrow), points));
            self.world.objects.set_parent(arrow, Some(self.target));
            self.world.run(arrow, Delay::new(6.0));
        } else {
            self.world.run(arrow, ScaleTo::new(0.0, 0.3));
        }
    }
}

impl UserAction for Controller {
    type Command = Command;

    fn read_gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<Command> {
        match gesture {
            Gesture::Shoot { .. } => Some(Command::Draw),
            Gesture::LetGo { at } => Some(Command::Shoot(replay::on_grid(frame.point_under(at)))),
            _ => None,
        }
    }

    fn execute(&mut self, command: Command) -> Result<(), Refused> {
        match command {
            Command::Draw if self.arrows_left == 0 => return Err(Refused),
            Command::Draw => self.power = Some(0.0),
            Command::Shoot(aim) => {
                let power = self.power.take().ok_or(Refused)?;
                self.arrows_left -= 1;
                let arrow = self.world.spawn("arrow", BOW);
                self.world.run(arrow, Flight::new(BOW, aim, power, self.wind));
                self.wind = self.random.random_range(-6.0..6.0);
            }
        }
        Ok(())
    }
}

impl Scene for Controller {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {
        self.world.step();
        self.power = self.power.map(|power| (power + STEP).min(1.0));
        for arrow in self.world.actions.completed() {
            if self.world.objects[arrow].data.has_landed {
                self.world.destroy(arrow);
            } else {
                self.land(arrow);
            }
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
        self.effects.draw(frame);
    }

    fn update(&mut self, frame: &mut Frame) {
        for (at, points) in self.new_hits.drain(..) {
            let rise = MoveTo::new(at + Vec3::Y * 2.0, 1.2);
            self.effects.add(Effect::Points { points, tint: colour::GOLD }, at, rise);
            self.effects.burst(at - Vec3::Z, 2 * points, 3.0, 0.15, &[colour::GOLD, colour::PAPER]);
            frame.play(if points == 10 { sound::WIN } else { sound::CLICK });
        }
        self.effects.update(frame);
    }
}

impl Report for Controller {
    fn ending(&self) -> Option<Ending> {
        let words = Phrase::new(&["You scored {0} of {1}.", "满分 {1} 分，你得了 {0} 分。"]);
        let ending = Ending::new(Outcome::Finished, words.with([self.score, 10 * ARROWS]));
        let stars = (self.score / (3 * ARROWS)) as u8;
        (self.arrows_landed == ARROWS).then(|| ending.rated(stars, self.score))
    }
}

fn main() -> ExitCode {
    let game = SmallGame { title: "Archery 射箭", author: "Your name" };
    game.play(|seed| {
        SceneBuilder::with_commands(Controller::new(seed)).with_aiming().with_report().with_replays()
    })
}

#[test]
fn an_arrow_in_the_middle_scores() {
    let mut game = Controller::new(1);
    game.execute(Command::Draw).unwrap();
    game.advance(60);
    // The target moves while the arrow flies, so aim ahead of it.
    game.execute(Command::Shoot(vec3(0.6, 0.0, 0.0))).unwrap();
    // A step is 1/60 of a second. No window is needed.
    game.advance(60);
    assert_eq!(game.score, 10);
}
