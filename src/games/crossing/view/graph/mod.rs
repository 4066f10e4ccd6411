//! The live state graph. It follows the current state, and can be panned or shown whole.

mod badge;
mod edges;
mod key;
mod layout;
mod node;

use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::command::{Command, GraphCommand};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::judge::is_fatal;
use crate::games::crossing::rules::{Side, State};
use crate::games::crossing::solver::Graph;
use crate::games::crossing::{art, text};
use crate::graphics::colour::{GOLD, INK, SAND};
use crate::graphics::frame::{Control, ControlId, Frame, Graphic, PanLimits, Role};
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Pan, Ui, pan, panels};
use badge::{Badge, GOAL, HERE, SHORTEST, WALKED};
use edges::Edges;
use layout::{GraphLayout, SPACE};

pub struct GraphPanel {
    layout: GraphLayout,
    edges: Edges,
    pan: Pan,
    followed: Option<usize>,
    shows_all: bool,
}

impl GraphPanel {
    pub fn new(game: &Controller) -> Self {
        let layout = GraphLayout::new(game.settings.puzzle, &game.graph);
        Self { layout, edges: Edges::new(&game.graph), pan: Pan::default(), followed: None, shows_all: false }
    }

    pub fn execute(&mut self, command: GraphCommand) {
        match command {
            GraphCommand::Toggle => {}
            GraphCommand::ShowAll => self.shows_all = !self.shows_all,
            GraphCommand::Drag(by) => self.pan.drag(by),
            GraphCommand::LookAt(place) => self.pan.look_at(self.layout.spots[place]),
        }
    }

    /// Follows the last safe state, unless the player has dragged the graph since the last crossing.
    pub fn update(&mut self, game: &Controller, frame: &Frame) {
        let path = path_walked(game);
        let last_safe = path[path.len() - 1];
        if self.followed.replace(last_safe) != Some(last_safe) {
            self.pan.look_at(self.layout.spots[last_safe]);
        }
        self.pan.update(frame);
    }

    pub fn draw(&self, game: &Controller, area: Rect, ui: &mut Ui<Command>) {
        let (puzzle, path) = (game.settings.puzzle, path_walked(game));
        let last_safe = path[path.len() - 1];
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
            key::draw(puzzle, &game.graph.fatal_loads(last_safe), &mut window, ui.frame);
        }
        window.cut_top(2.0);
        ui.frame.targets.drag_area = Some(window);

        let (centre, scale) = self.view(window, ui.frame);
        let spot = |place: usize| window.center() + (self.layout.spots[place] - centre) * scale;
        ui.frame.canvas.graphics.push(Graphic::Clip(Some(window)));
        let node_height = if self.shows_all { 0.0 } else { self.layout.node.y };
        self.edges.draw(&game.graph, &path, &spot, node_height, window, ui.frame);
        let near = window.inset(-self.layout.node.x);
        for place in (0..game.graph.nodes.len()).filter(|&place| near.contains(spot(place))) {
            let badge = badge(&game.graph, place, here, &path);
            if !self.shows_all {
                let area = Rect::around(spot(place), self.layout.node);
                node(game, place, area, window, badge, ui);
            } else if let Some(badge) = badge {
                badge.draw(spot(place), if badge == SHORTEST { 11.0 } else { 18.0 }, ui.frame);
            } else {
                ui.frame.canvas.icon(art::DISC, spot(place), 7.0, SAND.mix(INK, 0.5));
            }
        }
        ui.frame.canvas.graphics.push(Graphic::Clip(None));
    }

    /// The point in the middle of the window, and the scale.
    fn view(&self, window: Rect, frame: &mut Frame) -> (Vec2, Vec2) {
        let (extent, middle) = (self.layout.extent, vec2(0.0, self.layout.extent.y / 2.0));
        if self.shows_all {
            return (middle, ((window.size() - 24.0) / extent.max(Vec2::ONE)).min(Vec2::splat(0.8)));
        }
        let picture = Rect::around(middle, extent + self.layout.pitch);
        let limits =
            PanLimits { centres: pan::centres(picture, window.size()), scale: 1.0, fitting_scale: 1.0 };
        (self.pan.centre(limits, frame).round(), Vec2::ONE)
    }

    fn header(&self, game: &Controller, mut area: Rect, ui: &mut Ui<Command>) {
        let mut buttons = vec![
            Button::new("close-graph", text::CLOSE, Command::Graph(GraphCommand::Toggle))
                .icon(art::ICON_CLOSE),
            Button::new("overview", text::GRAPH_OVERVIEW, Command::Graph(GraphCommand::ShowAll))
                .icon(art::ICON_FULLSCREEN)
                .switched(self.shows_all),
        ];
        if ui.frame.info.free_choice {
            let lab = Button::new("lab", text::LAB, Command::OpenLab);
            buttons.push(lab.icon(art::ICON_SEARCH));
        }
        for button in buttons {
            button.look(Look::Flat).show(ui, area.cut_right(TOUCH));
            area.cut_right(4.0);
        }
        let frame = &mut *ui.frame;
        let summary = if game.graph.goal.is_some() { text::GRAPH_SUMMARY } else { text::GRAPH_IMPOSSIBLE };
        frame.canvas.write(&frame.say(text::TITLE_GRAPH), area.cut_top(24.0), Style::title(19.0));
        frame.canvas.write(
            &frame.say(summary.with([game.graph.nodes.len() as u32])),
            area,
            Style::body(13.0),
        );
    }
}

fn badge(graph: &Graph, place: usize, here: Option<usize>, path: &[usize]) -> Option<Badge> {
    if Some(place) == here {
        Some(HERE)
    } else if Some(place) == graph.goal {
        Some(GOAL)
    } else if path.contains(&place) {
        Some(WALKED)
    } else {
        graph.is_on_a_shortest_path(place).then_some(SHORTEST)
    }
}

/// A neighbour of the current state makes that crossing when pressed; any other comes to the middle.
fn node(
    game: &Controller,
    place: usize,
    area: Rect,
    window: Rect,
    badge: Option<Badge>,
    ui: &mut Ui<Command>,
) {
    let (puzzle, node) = (game.settings.puzzle, &game.graph.nodes[place]);
    let crossing = load_to(game, node.state).map(Command::Ferry);
    let is_here = node.state == game.state;
    if is_here || crossing.is_some() {
        let (width, colour) = if is_here { (4.0, HERE.colour) } else { (1.5, INK) };
        ui.frame.canvas.panel(area.inset(-width), 12.0 + width, colour);
    }
    let [left, right] = [Side::Goal, Side::Start].map(|side| puzzle.crowd_on(side, node.state));
    let counts = [left.priests, left.devils, right.priests, right.devils];
    let (name, text, command) = match crossing {
        Some(command) => ("neighbour", text::GRAPH_GO_TO, command),
        None => ("state", text::GRAPH_STATE, Command::Graph(GraphCommand::LookAt(place))),
    };
    let (id, frame) = (ControlId { name, index: place as u32 }, &mut *ui.frame);
    let mut label = frame.say(text.with(counts));
    if puzzle.oars_matter() {
        label +=
            &format!(" ({})", frame.say(text::GRAPH_ROWERS.with([right.priest_rowers, right.devil_rowers])));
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
    node::fatal_count(game.graph.fatal_loads(place).len(), area.point() + area.size(), ui.frame);
}

/// The load that would take the player to `state` in one crossing, if the game can go on.
fn load_to(game: &Controller, state: State) -> Option<Crowd> {
    let (puzzle, now) = (game.settings.puzzle, game.state);
    let load = puzzle.crowd_on(now.boat, now).beyond(puzzle.crowd_on(now.boat, state));
    let can_go_on = game.outcome.is_none() && !is_fatal(puzzle, now);
    (can_go_on && puzzle.cross(now, load) == Ok(state)).then_some(load)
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
    let puzzle = game.settings.puzzle;
    let (mut state, mut path) = (puzzle.first_state(), vec![0]);
    for &load in &game.history {
        state = puzzle.cross(state, load).unwrap_or(state);
        path.extend(game.graph.find(state));
    }
    path
}
