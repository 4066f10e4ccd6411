//! The live state graph. It follows the current state, and can be panned or shown whole.

mod edges;
mod layout;
mod node;

use crate::engine::colour::{GOLD, INK, SAND};
use crate::engine::frame::{Control, ControlId, Frame, Graphic, Role};
use crate::engine::layout::{Area, BAR, GAP, TOUCH};
use crate::engine::picture::Art;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::Ui;
use crate::engine::ui::{Button, Look, Pan, panels};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::command::{Command, Exit, GraphCommand, LabCommand};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::rules::Side;
use layout::{GraphLayout, SPACE};
use node::{GOAL, HERE, SHORTEST, WALKED};

pub struct GraphPanel {
    layout: GraphLayout,
    pan: Pan,
    followed: Option<usize>,
    overview: bool,
}

impl GraphPanel {
    pub fn new(game: &Controller) -> Self {
        let layout = GraphLayout::new(&game.graph, game.settings.puzzle.oars_matter());
        Self { layout, pan: Pan::default(), followed: None, overview: false }
    }

    pub fn execute(&mut self, command: GraphCommand) {
        match command {
            GraphCommand::Toggle => {}
            GraphCommand::Overview => self.overview = !self.overview,
            GraphCommand::Pan(by) => self.pan.drag(by),
            GraphCommand::LookAt(node) => self.pan.look_at(self.layout.places[node]),
        }
    }

    pub fn draw(&mut self, game: &Controller, area: Rect, ui: &mut Ui<Command>) {
        let (puzzle, path) = (game.settings.puzzle, path_walked(game));
        let last_safe = path[path.len() - 1];
        if self.followed.replace(last_safe) != Some(last_safe) {
            self.pan.look_at(self.layout.places[last_safe]);
        }
        if area == ui.frame.stage {
            ui.frame.cover(area);
        }
        panels::sheet(ui.frame, area);
        let mut window = area.inset(GAP);
        self.header(game, window.cut_top(TOUCH), ui);
        // A fatal state is no part of the graph, so it is shown above it.
        let here = game.graph.find(game.state).map(|_| last_safe);
        if here.is_none() {
            node::off_the_graph(puzzle, game.state, self.layout.node, window.cut_top(BAR), ui.frame);
        }
        if window.h > 220.0 {
            node::key(puzzle, &game.graph.nodes[last_safe].fatal, &mut window, ui.frame);
        }
        window.cut_top(2.0);
        ui.frame.targets.drag_area = Some(window);

        let (centre, scale) = self.view(window, ui.frame);
        let place = |node: usize| window.center() + (self.layout.places[node] - centre) * scale;
        ui.frame.canvas.graphics.push(Graphic::Clip(Some(window)));
        let node_height = if self.overview { 0.0 } else { self.layout.node.y };
        edges::draw(&game.graph, &path, &place, node_height, window, ui.frame);
        let is_near = |node: &usize| window.inset(-self.layout.node.x).contains(place(*node));
        for index in (0..game.graph.nodes.len()).filter(is_near) {
            let badge = match () {
                _ if Some(index) == here => Some(HERE),
                _ if Some(index) == game.graph.goal => Some(GOAL),
                _ if path.contains(&index) => Some(WALKED),
                _ => game.graph.is_on_a_shortest_path(index).then_some(SHORTEST),
            };
            if !self.overview {
                node(game, index, here, Rect::around(place(index), self.layout.node), window, badge, ui);
            } else if let Some(badge) = badge {
                badge.draw(place(index), if badge == SHORTEST { 11.0 } else { 18.0 }, ui.frame);
            } else {
                ui.frame.canvas.icon(Art::Disc, place(index), 7.0, SAND.mix(INK, 0.5));
            }
        }
        ui.frame.canvas.graphics.push(Graphic::Clip(None));
    }

    /// The point in the middle of the window, and the scale.
    fn view(&mut self, window: Rect, frame: &mut Frame) -> (Vec2, Vec2) {
        let (extent, middle) = (self.layout.extent, vec2(0.0, self.layout.extent.y / 2.0));
        if self.overview {
            return (middle, ((window.size() - 24.0) / extent.max(Vec2::ONE)).min(Vec2::splat(0.8)));
        }
        let picture = Rect::around(middle, extent + self.layout.pitch);
        (self.pan.settle(picture, window.size(), frame).round(), Vec2::ONE)
    }

    fn header(&self, game: &Controller, mut area: Rect, ui: &mut Ui<Command>) {
        let mut buttons = vec![
            Button::new("close-graph", Text::Close, Command::Graph(GraphCommand::Toggle))
                .icon(Art::IconClose),
            Button::new("overview", Text::GraphOverview, Command::Graph(GraphCommand::Overview))
                .icon(Art::IconFullscreen)
                .switched(self.overview),
        ];
        let lab = Button::new("lab", Text::Lab, Command::Lab(LabCommand::Leave(Exit::Lab)));
        buttons.extend(ui.frame.info.free_choice.then(|| lab.icon(Art::IconSearch)));
        for button in buttons {
            button.look(Look::Flat).show(ui, area.cut_right(TOUCH));
            area.cut_right(4.0);
        }
        let frame = &mut *ui.frame;
        let summary = if game.graph.goal.is_some() { Text::GraphSummary } else { Text::GraphImpossible };
        frame.canvas.write(&frame.say(Text::TitleGraph), area.cut_top(24.0), Style::title(19.0));
        frame.canvas.write(
            &frame.say(summary.with([game.graph.nodes.len() as u32])),
            area,
            Style::body(13.0),
        );
    }
}

/// A neighbour of the current state makes that crossing when pressed; any other comes to the middle.
fn node(
    game: &Controller,
    index: usize,
    here: Option<usize>,
    area: Rect,
    window: Rect,
    badge: Option<node::Badge>,
    ui: &mut Ui<Command>,
) {
    let (puzzle, node) = (game.settings.puzzle, &game.graph.nodes[index]);
    let way_there =
        here.and_then(|here| game.graph.nodes[here].moves.iter().find(|&&(_, next)| next == index));
    let crossing = way_there.filter(|_| game.outcome.is_none()).map(|&(load, _)| Command::Ferry(load));
    if Some(index) == here || crossing.is_some() {
        let (width, colour) = if Some(index) == here { (4.0, HERE.colour()) } else { (1.5, INK) };
        ui.frame.canvas.panel(area.inset(-width), 12.0 + width, colour);
    }
    let [left, right] = [Side::Goal, Side::Start].map(|side| puzzle.crowd_on(side, node.state));
    let counts = [left.priests, left.devils, right.priests, right.devils];
    let (name, text, command) = match crossing {
        Some(command) => ("neighbour", Text::GraphGoTo, command),
        None => ("state", Text::GraphState, Command::Graph(GraphCommand::LookAt(index))),
    };
    let (id, frame) = (ControlId { name, index: index as u32 }, &mut *ui.frame);
    let mut label = frame.say(text.with(counts));
    if puzzle.oars_matter() {
        label +=
            &format!(" ({})", frame.say(Text::GraphRowers.with([right.priest_rowers, right.devil_rowers])));
    }
    if frame.info.focused == Some(id) {
        frame.canvas.focus_ring(area, 12.0);
    }
    frame.canvas.panel(area, 12.0, if frame.info.hovered == Some(id) { SAND.mix(GOLD, 0.45) } else { SAND });
    if let Some(reach) = pressable_part(area, window) {
        ui.add(Control::new(id, Role::Button, reach, label), command);
    }
    node::state(puzzle, node.state, area, ui.frame);
    if let Some(badge) = badge {
        badge.draw(area.point() + vec2(1.0, -1.0), 16.0, ui.frame);
    }
    node::fatal_count(node.fatal.len(), area.point() + area.size(), ui.frame);
}

/// What shows of a state at the window's edge, made up to a finger's size from the space beside it.
fn pressable_part(node: Rect, window: Rect) -> Option<Rect> {
    let shown = node.intersect(window).filter(|shown| (shown.size() + SPACE).min_element() >= TOUCH)?;
    let size = shown.size().max(Vec2::splat(TOUCH));
    let corner = shown.point().min(window.point() + window.size() - size);
    Some(Rect::new(corner.x, corner.y, size.x, size.y))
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
