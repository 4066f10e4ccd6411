//! Priests and Devils: ferry everyone over a river, and never let devils outnumber priests.

mod cast;
pub mod command;
pub mod controller;
pub mod judge;
pub mod ladder;
pub mod layout;
mod report;
pub mod roster;
pub mod rules;
pub mod solver;
pub mod view;

use crate::engine::Vec2;
use crate::engine::frame::Frame;
use crate::engine::machinery::Machinery;
use crate::engine::scene::{Ending, Order, Refused, Scene, Stats, Status};
use crate::engine::trail::Trail;
use controller::{Controller, Settings};
use std::any::Any;
use view::View;

pub struct Crossing {
    controller: Controller,
    view: View,
}

impl Crossing {
    pub fn new(settings: Settings) -> Self {
        Self { controller: Controller::new(settings), view: View::default() }
    }
}

impl Scene for Crossing {
    fn obey(&mut self, order: Order, trail: &mut Trail) -> Result<(), Refused> {
        self.controller.obey(order.try_into()?, trail).map_err(|_| Refused)
    }

    fn advance(&mut self, steps: u32, trail: &mut Trail) {
        self.controller.advance(steps, trail);
    }

    fn status(&self) -> Status {
        let status = self.controller.status();
        Status { helped: status.helped || self.view.is_graph_open(), ..status }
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

    fn adjust(&mut self, command: &dyn Any) {
        if let Some(&command) = command.downcast_ref() {
            self.view.adjust_graph(command, &self.controller);
        }
    }

    fn drag(&mut self, from: Vec2, by: Vec2) -> bool {
        self.view.drag_graph(from, by)
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}
