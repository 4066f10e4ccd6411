//! The course's `SSDirector`. It owns the scene that is running, and it switches, pauses and restarts scenes.

use super::clock::Clock;
use super::scene::Scene;
use crate::graphics::frame::Frame;
use std::mem::discriminant;

/// A `Card` is something that lies over the scene and pauses it, such as the pause menu.
pub struct Director<S, Card> {
    /// `None` at the title screen.
    pub scene: Option<S>,
    /// The scene from before the last restart, so that the player can undo the restart.
    pub before_restart: Option<S>,
    /// The game is also paused while nobody can see it.
    pub is_hidden: bool,
    /// A stack: the last card is on top.
    cards: Vec<Card>,
    clock: Clock,
}

impl<S, Card> Default for Director<S, Card> {
    fn default() -> Self {
        Self {
            scene: None,
            before_restart: None,
            is_hidden: false,
            cards: Vec::new(),
            clock: Clock::default(),
        }
    }
}

impl<S: Scene, Card> Director<S, Card> {
    /// Switches to another scene, or to none. Returns the scene that was running.
    pub fn load(&mut self, scene: Option<S>) -> Option<S> {
        self.before_restart = None;
        self.cards.clear();
        self.clock = Clock::default();
        std::mem::replace(&mut self.scene, scene)
    }

    /// Turns `seconds` of game time into fixed steps of the scene. Returns the number of steps.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let steps = self.clock.steps(seconds);
        if let Some(scene) = &mut self.scene {
            scene.advance(steps);
        }
        steps
    }

    pub fn update(&mut self, frame: &mut Frame) {
        if let Some(scene) = &mut self.scene
            && self.cards.is_empty()
        {
            scene.update(frame);
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        if let Some(scene) = &self.scene {
            scene.draw(frame);
        }
    }

    /// Puts a card on top. If the stack already has a card of the same kind, the new card replaces that one.
    pub fn push(&mut self, card: Card) {
        match self.cards.iter_mut().find(|other| discriminant(*other) == discriminant(&card)) {
            Some(other) => *other = card,
            None => self.cards.push(card),
        }
    }

    pub fn pop(&mut self) {
        self.cards.pop();
    }

    /// Closes every card.
    pub fn resume(&mut self) {
        self.cards.clear();
    }

    pub fn top_card(&self) -> Option<&Card> {
        self.cards.last()
    }

    pub fn is_paused(&self) -> bool {
        self.scene.is_some() && (self.is_hidden || !self.cards.is_empty())
    }

    /// See [`Clock::blend`].
    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }
}
