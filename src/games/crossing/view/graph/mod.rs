//! The live state graph. It follows the current state, and can be panned or shown whole.

mod edges;
mod layout;
mod node;

use crate::engine::colour::{INK, SAND};
use crate::engine::frame::{Frame, Graphic};
use crate::engine::layout::{Area, GAP, TOUCH};
use crate::engine::picture::Art;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::Ui;
use crate::engine::ui::{Button, Look, panels};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::command::{Command, GraphCommand};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::rules::Side;
use layout::GraphLayout;
use node::{FRONTIER, GOAL, HERE, SHORTEST, WALKED};

const SECONDS_A_LAYER: f32 = 0.7;

pub struct GraphPanel {
    layout: GraphLayout,
    /// The point of the layout that is in the middle of the window, and the one that it glides to.
    centre: Option<Vec2>,
    aim: Vec2,
    followed: Option<usize>,
    overview: bool,
    /// How long the search has been playing.
    search: Option<f32>,
    window: Rect,
}

impl GraphPanel {
    pub fn new(game: &Controller) -> Self {
        let (layout, window) =
            (GraphLayout::new(&game.graph, game.settings.puzzle.oars_matter()), Rect::default());
        Self { layout, centre: None, aim: Vec2::ZERO, followed: None, overview: false, search: None, window }
    }

    pub fn execute(&mut self, command: GraphCommand) {
        match command {
            GraphCommand::Toggle => {}
            GraphCommand::Overview => self.overview = !self.overview,
            GraphCommand::WatchSearch => {
                self.search = if self.search.is_some() { None } else { Some(0.0) };
                self.followed = None;
            }
            GraphCommand::Pan(by) => {
                self.aim = self.centre.unwrap_or(self.aim) - by;
                self.centre = Some(self.aim);
            }
            GraphCommand::LookAt(node) => self.aim = self.layout.places[node],
        }
    }

    pub fn draw(&mut self, game: &Controller, area: Rect, ui: &mut Ui<Command>) {
        let path = path_walked(game);
        let here = path[path.len() - 1];
        let frontier = self.follow(game, here, ui.frame);
        panels::sheet(ui.frame, area);
        let mut rest = area.inset(GAP);
        self.header(game, frontier, rest.cut_top(TOUCH), ui);
        if rest.h > 220.0 {
            node::key(
                game.settings.puzzle,
                &game.graph.nodes[here].fatal,
                frontier.is_some(),
                rest.cut_bottom(62.0),
                ui.frame,
            );
        }
        rest.cut_top(2.0);
        self.window = rest;
        ui.frame.targets.drag_area = Some(rest);

        let (centre, scale) = self.view(ui.frame);
        let place = |node: usize| rest.center() + (self.layout.places[node] - centre) * scale;
        let found =
            game.graph.nodes.iter().take_while(|node| frontier.is_none_or(|layer| node.from_start <= layer));
        let found = found.count();
        ui.frame.canvas.graphics.push(Graphic::Clip(Some(rest)));
        edges::draw(
            &game.graph,
            found,
            &path,
            &place,
            if self.overview { 0.0 } else { self.layout.node.y },
            rest,
            ui.frame,
        );
        for index in (0..found).filter(|&node| rest.inset(-self.layout.node.x).contains(place(node))) {
            let badge = match () {
                _ if frontier == Some(game.graph.nodes[index].from_start) => Some(FRONTIER),
                _ if index == here => Some(HERE),
                _ if Some(index) == game.graph.goal => Some(GOAL),
                _ if path.contains(&index) => Some(WALKED),
                _ => game.graph.is_on_a_shortest_path(index).then_some(SHORTEST),
            };
            if !self.overview {
                self.node(game, index, here, Rect::around(place(index), self.layout.node), badge, ui);
            } else if let Some(badge) = badge {
                badge.draw(place(index), if badge == SHORTEST { 11.0 } else { 18.0 }, ui.frame);
            } else {
                ui.frame.canvas.icon(Art::Disc, place(index), 7.0, SAND.mix(INK, 0.5));
            }
        }
        ui.frame.canvas.graphics.push(Graphic::Clip(None));
    }

    /// Aims at the current state when that changes, or at the search's frontier, whose layer it returns.
    fn follow(&mut self, game: &Controller, here: usize, frame: &mut Frame) -> Option<u32> {
        let last_layer = game.graph.nodes.last().map_or(0, |node| node.from_start);
        let layer = |seconds: f32| (seconds / SECONDS_A_LAYER) as u32;
        let search = self.search.map(|seconds| seconds + frame.info.elapsed);
        self.search = search.filter(|&seconds| layer(seconds) <= last_layer);
        let frontier = self.search.map(layer);
        if let Some(frontier) = frontier {
            self.aim = vec2(0.0, frontier as f32 * self.layout.pitch.y);
            frame.animating |= frame.info.running;
        } else if self.followed.replace(here) != Some(here) {
            self.aim = self.layout.places[here];
        }
        frontier
    }

    /// The point in the middle of the window, and the scale.
    fn view(&mut self, frame: &mut Frame) -> (Vec2, Vec2) {
        let (extent, middle) = (self.layout.extent, vec2(0.0, self.layout.extent.y / 2.0));
        if self.overview {
            return (middle, ((self.window.size() - 24.0) / extent.max(Vec2::ONE)).min(Vec2::splat(0.8)));
        }
        let slack = ((extent + self.layout.pitch - self.window.size()) / 2.0).max(Vec2::ZERO);
        let aim = self.aim.clamp(middle - slack, middle + slack);
        let share =
            if frame.info.reduced_motion || !frame.info.running { 1.0 } else { 9.0 * frame.info.elapsed };
        let centre = self.centre.unwrap_or(aim).lerp(aim, share.min(1.0));
        self.centre = Some(centre);
        frame.animating |= centre.distance(aim) > 0.5;
        (centre.round(), Vec2::ONE)
    }

    fn header(&self, game: &Controller, frontier: Option<u32>, mut area: Rect, ui: &mut Ui<Command>) {
        let buttons = [
            Button::new("close-graph", Text::Close, GraphCommand::Toggle).icon(Art::IconClose),
            Button::new("overview", Text::GraphOverview, GraphCommand::Overview)
                .icon(Art::IconFullscreen)
                .switched(self.overview),
            Button::new("search", Text::GraphSearch, GraphCommand::WatchSearch)
                .icon(Art::IconPlay)
                .switched(frontier.is_some()),
        ];
        for button in buttons {
            button.map(Command::Graph).look(Look::Flat).show(ui, area.cut_right(TOUCH));
            area.cut_right(4.0);
        }
        let (nodes, frame) = (&game.graph.nodes, &mut *ui.frame);
        let summary = match frontier {
            Some(layer) => Text::GraphLayer
                .with([layer, nodes.iter().filter(|node| node.from_start == layer).count() as u32]),
            None => Text::GraphSummary.with([nodes.len() as u32]),
        };
        frame.canvas.write(&frame.say(Text::TitleGraph), area.cut_top(24.0), Style::title(19.0));
        frame.canvas.write(&frame.say(summary), area, Style::body(13.0));
    }

    /// A neighbour of the current state makes that crossing when pressed; any other comes to the middle.
    fn node(
        &self,
        game: &Controller,
        index: usize,
        here: usize,
        area: Rect,
        badge: Option<node::Badge>,
        ui: &mut Ui<Command>,
    ) {
        let (puzzle, node) = (game.settings.puzzle, &game.graph.nodes[index]);
        let way_there = game.graph.nodes[here].moves.iter().find(|&&(_, next)| next == index);
        let crossing = way_there.filter(|_| game.outcome.is_none()).map(|&(load, _)| Command::Ferry(load));
        if index == here || crossing.is_some() {
            let (width, colour) = if index == here { (4.0, HERE.colour()) } else { (1.5, INK) };
            ui.frame.canvas.panel(area.inset(-width), 12.0 + width, colour);
        }
        let [left, right] = [Side::Goal, Side::Start].map(|side| puzzle.crowd_on(side, node.state));
        let counts = [left.priests, left.devils, right.priests, right.devils];
        let mut button = match crossing {
            Some(command) => Button::new("neighbour", Text::GraphGoTo.with(counts), command),
            None => Button::new(
                "state",
                Text::GraphState.with(counts),
                Command::Graph(GraphCommand::LookAt(index)),
            ),
        };
        if puzzle.oars_matter() {
            button = button.about(Text::GraphRowers.with([right.priest_rowers, right.devil_rowers]));
        }
        ui.frame.canvas.panel(area, 12.0, SAND);
        // A node at the window's edge can be pressed if enough of it shows.
        if let Some(shown) =
            self.window.intersect(area).filter(|shown| shown.size().min_element() > TOUCH - 0.01)
        {
            button.numbered(index as u32).look(Look::Flat).show_blank(ui, shown);
        }
        node::state(puzzle, node.state, area, ui.frame);
        if let Some(badge) = badge {
            badge.draw(area.point() + vec2(1.0, -1.0), 16.0, ui.frame);
        }
        node::fatal_count(node.fatal.len(), area.point() + area.size(), ui.frame);
    }
}

/// The safe states that the player has been through, ending at the last.
fn path_walked(game: &Controller) -> Vec<usize> {
    let mut path = vec![0];
    for load in &game.history {
        let moves = &game.graph.nodes[path[path.len() - 1]].moves;
        path.extend(moves.iter().find(|(safe, _)| safe == load).map(|&(_, next)| next));
    }
    path
}
