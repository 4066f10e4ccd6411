//! Hit UFO: shoot the disks before they land.

pub mod command;
pub mod controller;
pub mod factory;
mod report;
pub mod rounds;
pub mod ruler;
pub mod score;
pub mod view;

use crate::engine::Vec2;
use crate::engine::frame::Frame;
use crate::engine::machinery::Machinery;
use crate::engine::scene::{Ending, Order, Refused, Scene, Stats, Status};
use crate::engine::trail::Trail;
use controller::Controller;
use ruler::Ruler;
use view::View;

pub struct Ufo {
    controller: Controller,
    view: View,
}

impl Ufo {
    pub fn new(ruler: Ruler) -> Self {
        Self { controller: Controller::new(ruler), view: View::default() }
    }
}

impl Scene for Ufo {
    fn obey(&mut self, order: Order, trail: &mut Trail) -> Result<(), Refused> {
        self.controller.obey(order.try_into()?, trail)
    }

    fn advance(&mut self, steps: u32, trail: &mut Trail) {
        self.controller.advance(steps, trail);
    }

    fn status(&self) -> Status {
        self.controller.status()
    }

    fn ending(&self) -> Option<Ending> {
        self.controller.ending()
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.view.draw(&self.controller, frame);
        self.controller.notices.clear();
    }

    fn machinery(&self) -> &dyn Machinery {
        &self.controller
    }

    fn aim(&mut self, frame: &mut Frame, at: Vec2, reach: f32) -> Option<Order> {
        Some(self.view.aim(&self.controller, frame, at, reach).into())
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}
