//! The smallest game: `cargo run --example minimal`. Move the basket with ← and →, and catch the leaves.
//!
//! Press X and choose Queue to watch the actions run. P pauses, and R restarts.

use macroquad::prelude::*;
use priests_and_ufos::prelude::*;
use std::process::ExitCode;

/// In world units per second.
const BASKET_SPEED: f32 = 9.0;

/// This game's own action: fall like a leaf, swinging from side to side.
#[derive(Clone)]
struct Flutter {
    timer: Timer,
}

impl Action for Flutter {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        let swing = (3.0 * self.timer.elapsed()).cos();
        transform.position += vec3(4.0 * swing, -3.0, 0.0) * seconds;
        self.timer.advance(seconds)
    }

    fn fraction_done(&self) -> f32 {
        self.timer.fraction_done()
    }
}

struct Catch {
    world: World,
    basket: Handle,
    leaf: Handle,
    score: u32,
}

fn drop_leaf(world: &mut World) -> Handle {
    let leaf = world.spawn("leaf", vec3(rand::gen_range(-6.0, 6.0), 4.5, 0.0));
    world.run(leaf, Flutter { timer: Timer::new(3.0) });
    leaf
}

fn new_game() -> Catch {
    let mut world = World::default();
    let basket = world.spawn("basket", vec3(0.0, -3.5, 0.0));
    let leaf = drop_leaf(&mut world);
    Catch { world, basket, leaf, score: 0 }
}

impl Scene for Catch {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {
        self.world.step();
        let direction = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
        let basket = &mut self.world.objects[self.basket].transform.position;
        basket.x = (basket.x + direction * BASKET_SPEED * STEP).clamp(-7.0, 7.0);

        let is_caught = self.world.position(self.leaf).distance(self.world.position(self.basket)) < 1.0;
        if is_caught {
            self.score += 1;
        }
        if is_caught || self.world.actions.is_idle() {
            self.world.destroy(self.leaf);
            self.leaf = drop_leaf(&mut self.world);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        clear_background(SKYBLUE);
        for (object, radius, colour) in [(self.basket, 0.8, BROWN), (self.leaf, 0.3, ORANGE)] {
            let point = frame.to_screen(self.world.transform(object, frame.info.blend).position);
            draw_circle(point.at.x, point.at.y, radius * point.scale, colour);
        }
        draw_text(format!("Score: {}", self.score), 20.0, 40.0, 36.0, BLACK);
    }
}

fn main() -> ExitCode {
    priests_and_ufos::play("Catch the leaves", new_game)
}
