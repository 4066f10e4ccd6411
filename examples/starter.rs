//! Shoot at the target with the mouse, a finger, or the arrow keys and Space. Press X for the X-ray.

use priests_and_ufos::prelude::*;

/// In the world, x points right, y points up, and z points away from the player.
const BOW: Vec3 = vec3(0.0, -0.7, -14.0);
const TARGET_RADIUS: f32 = 1.5;

/// What the player can ask for: the course's `IUserAction`.
#[derive(Clone, Copy)]
enum Command {
    Shoot(Vec3),
}

/// The judge looks at the game and gives a verdict. It changes nothing.
fn judge(arrow: Vec3, target: Vec3) -> u32 {
    if arrow.distance(target) <= TARGET_RADIUS { 1 } else { 0 }
}

/// The controller owns the game's state. It moves nothing itself: it queues actions.
struct Controller {
    world: World,
    target: Handle,
    score: u32,
}

impl Controller {
    fn new() -> Self {
        let mut world = World::default();
        let target = world.spawn("target", Vec3::ZERO);
        let slide = |x| MoveTo::new(vec3(x, 0.0, 0.0), 4.0).eased(Easing::InOut).into();
        world.run(target, Sequence::new(vec![slide(2.0), slide(-2.0)]).repeated(Repeat::Forever));
        Self { world, target, score: 0 }
    }
}

impl UserAction for Controller {
    type Command = Command;

    fn read_gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<Command> {
        let Gesture::Shoot { at, .. } = gesture else { return None };
        Some(Command::Shoot(frame.point_under(at)))
    }

    fn execute(&mut self, command: Command) -> Result<(), Refused> {
        let Command::Shoot(aim) = command;
        let arrow = self.world.spawn("arrow", BOW);
        self.world.run(arrow, MoveTo::new(aim, 0.5));
        Ok(())
    }
}

impl Scene for Controller {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {
        self.world.step();
        for arrow in self.world.actions.completed() {
            self.score += judge(self.world.position(arrow), self.world.position(self.target));
            self.world.destroy(arrow);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.show_area(7.5, 9.0);
        frame.draw_lake();
        for (object, _) in self.world.objects.iter() {
            let size = if object == self.target { 2.0 * TARGET_RADIUS } else { 0.2 };
            let tint = if object == self.target { colour::PAPER } else { colour::VERMILION };
            frame.draw_shape(art::DISC, self.world.transform(object, frame.info.blend), size, tint);
        }
        frame.draw_label(&format!("Score {}", self.score));
    }
}

fn main() -> ExitCode {
    let game = SmallGame { title: env!("CARGO_PKG_NAME"), author: "Your name" };
    game.play(|_seed| SceneBuilder::with_commands(Controller::new()).with_aiming())
}

#[test]
fn an_arrow_in_the_middle_scores() {
    let mut game = Controller::new();
    game.execute(Command::Shoot(Vec3::ZERO)).unwrap();
    // A step is 1/60 of a second. No window is needed.
    game.advance(60);
    assert_eq!(game.score, 1);
}
