//! The state graph beside the river. It has a row for each distance from the start, and follows the player.

use super::badge::{Badge, FATAL, GOAL, HERE, SHORTEST, WALKED};
use super::diagram::{Diagram, Layout};
use super::edges::Edges;
use super::key;
use super::tile::{TileLook, Tiles};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::command::{Command, GraphCommand};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::judge::is_fatal;
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::solver::Graph;
use crate::games::crossing::{art, text};
use crate::graphics::colour::VERMILION;
use crate::graphics::frame::{Control, ControlId, Frame, Role};
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Pan, PanCommand, Ui, panels};

const SCALE: f32 = 0.85;
/// The space between two states, across and down.
const SPACE: Vec2 = vec2(16.0, 28.0);

pub struct GraphPanel {
    layout: Layout,
    edges: Edges,
    pub pan: Pan,
    /// The node that the view last moved to by itself.
    followed: Option<usize>,
}

impl GraphPanel {
    pub fn new(game: &Controller) -> Self {
        let layout = lay_out(game.settings.puzzle, &game.graph);
        Self { layout, edges: Edges::new(&game.graph), pan: Pan::default(), followed: None }
    }

    /// After each crossing, the view moves to the player's last safe state.
    pub fn update(&mut self, game: &Controller, frame: &Frame) {
        let path = path_walked(game);
        let last_safe = path[path.len() - 1];
        if self.followed != Some(last_safe) {
            self.followed = Some(last_safe);
            self.pan.execute(PanCommand::LookAt(self.layout.positions[last_safe]));
        }
        self.pan.update(frame);
    }

    pub fn draw(&self, game: &Controller, area: Rect, ui: &mut Ui<Command>) {
        let path = path_walked(game);
        if area == ui.frame.stage {
            ui.frame.cover(area);
        }
        panels::sheet(ui.frame, area);
        let mut window = area.inset(GAP);
        self.draw_header(game, window.cut_top(TOUCH), ui);
        if game.graph.find(game.state).is_none() {
            self.draw_fatal_state(game.state, window.cut_top(BAR), ui.frame);
        }
        if window.h > 220.0 {
            let fatal_loads = game.graph.fatal_loads(path[path.len() - 1]);
            key::draw(game.settings.puzzle, &fatal_loads, &mut window, ui.frame);
        }
        window.cut_top(2.0);

        let diagram = Diagram::begin(&self.layout, &self.pan, SCALE..=SCALE, window, ui.frame);
        self.edges.draw(&game.graph, &path, &diagram, &mut ui.frame.canvas);
        for index in diagram.visible_states() {
            let tile = Rect::around(diagram.position(index), diagram.tiles.size());
            let state = game.graph.nodes[index].state;
            let load = load_to(game, state);
            if let Some(area) = pressable_part(tile, window, diagram.tiles.scale) {
                self.add_button(game, index, load, area, ui);
            }
            let look = match load {
                _ if state == game.state => TileLook::Current,
                Some(_) => TileLook::Reachable,
                None => TileLook::Plain,
            };
            diagram.draw_state(index, state, look, &mut ui.frame.canvas);
            if let Some(badge) = badge(game, index, &path) {
                let is_small = badge == SHORTEST && diagram.tiles.scale < SCALE;
                let at = if diagram.is_readable() { tile.point() } else { tile.center() };
                badge.draw(at, if is_small { 11.0 } else { 16.0 }, ui.frame);
            }
            let fatal_moves = if diagram.is_readable() { game.graph.fatal_loads(index).len() } else { 0 };
            if fatal_moves > 0 {
                let tags = Tiles { scale: 0.75 * diagram.tiles.scale, ..diagram.tiles };
                let corner = tile.point() + tile.size() + vec2(-10.0, 7.0) * tags.scale;
                tags.draw_tag(&format!("×{fatal_moves}"), corner, FATAL.colour, &mut ui.frame.canvas);
            }
        }
        diagram.end(&mut ui.frame.canvas);
    }

    fn draw_header(&self, game: &Controller, mut area: Rect, ui: &mut Ui<Command>) {
        let close = Button::new("close-graph", text::CLOSE, Command::Graph(GraphCommand::Toggle));
        let show_all = Button::new("overview", text::GRAPH_OVERVIEW, pan_command(PanCommand::ShowAll));
        let mut buttons = vec![
            close.icon(art::ICON_CLOSE).key('v'),
            show_all.icon(art::ICON_FULLSCREEN).switched(self.pan.shows_all),
        ];
        // The lab has no time limit, so it could not lead back to a game that has one.
        if ui.frame.info.free_choice && game.settings.time_limit.is_none() {
            buttons
                .push(Button::new("lab", text::GRAPH_LAB, Command::OpenLab).icon(art::ICON_SEARCH).worded());
        }
        for button in buttons {
            button.look(Look::Flat).show(ui, area.cut_right(TOUCH));
            area.cut_right(4.0);
        }
        let frame = &mut *ui.frame;
        let summary = if game.graph.goal.is_some() { text::GRAPH_SUMMARY } else { text::GRAPH_IMPOSSIBLE };
        let summary = frame.say(summary.with([game.graph.nodes.len() as u32]));
        frame.canvas.write(&frame.say(text::TITLE_GRAPH), area.cut_top(24.0), Style::title(19.0));
        frame.canvas.write(&summary, area, Style::body(13.0));
    }

    /// A fatal state is not part of the graph, so it is drawn above the graph.
    fn draw_fatal_state(&self, state: State, mut area: Rect, frame: &mut Frame) {
        let tiles = Tiles { scale: SCALE, ..self.layout.tiles };
        let centre = area.cut_left(tiles.size().x + 2.0 * GAP).center();
        tiles.draw_state(state, TileLook::Current, centre, &mut frame.canvas);
        HERE.draw(centre - tiles.size() / 2.0, 16.0, frame);
        area.cut_top(GAP);
        frame.canvas.paragraph(&frame.say(text::GRAPH_OFF), area, Style::body(13.0).coloured(VERMILION));
    }

    /// Pressing a neighbour of the current state sends `load` across. Pressing any other state moves the view to it.
    fn add_button(
        &self,
        game: &Controller,
        index: usize,
        load: Option<Crowd>,
        area: Rect,
        ui: &mut Ui<Command>,
    ) {
        let (puzzle, frame) = (game.settings.puzzle, &mut *ui.frame);
        let (name, label, command) = match load {
            Some(load) => ("neighbour", text::GRAPH_GO_TO, Command::Ferry(load)),
            None => {
                ("state", text::GRAPH_STATE, pan_command(PanCommand::LookAt(self.layout.positions[index])))
            }
        };
        let [left, right] =
            [Side::Goal, Side::Start].map(|side| puzzle.crowd_on(side, game.graph.nodes[index].state));
        let mut label = frame.say(label.with([left.priests, left.devils, right.priests, right.devils]));
        if puzzle.limits_rowers() {
            let rowers = text::GRAPH_ROWERS.with([right.priest_rowers, right.devil_rowers]);
            label += &format!(" ({})", frame.say(rowers));
        }
        let id = ControlId { name, index: index as u32 };
        if frame.info.focused == Some(id) || frame.info.hovered == Some(id) {
            frame.canvas.focus_ring(area.inset(-2.0), 8.0);
        }
        ui.add(Control::new(id, Role::Button, area, label), command);
    }
}

fn pan_command(command: PanCommand) -> Command {
    Command::Graph(GraphCommand::Pan(command))
}

/// Each row is sorted by who is on the start bank. Similar states are then side by side, and edges are short.
fn lay_out(puzzle: Puzzle, graph: &Graph) -> Layout {
    let tiles = Tiles { has_both_banks: true, ..Tiles::new(puzzle) };
    let cell = Rect::around(Vec2::ZERO, tiles.size() + SPACE);
    let mut positions = vec![Vec2::ZERO; graph.nodes.len()];
    let mut indexes: Vec<usize> = (0..graph.nodes.len()).collect();
    indexes.sort_unstable_by_key(|&index| (graph.nodes[index].from_start, graph.nodes[index].state));
    let rows = indexes.chunk_by(|&a, &b| graph.nodes[a].from_start == graph.nodes[b].from_start);
    for (depth, row) in rows.enumerate() {
        let middle = (row.len() - 1) as f32 / 2.0;
        for (column, &index) in row.iter().enumerate() {
            positions[index] = vec2(column as f32 - middle, depth as f32) * cell.size();
        }
    }
    Layout { tiles, positions, cell, direction: Vec2::Y, label_length: 0.0 }
}

fn badge(game: &Controller, index: usize, path: &[usize]) -> Option<Badge> {
    if game.graph.nodes[index].state == game.state {
        Some(HERE)
    } else if game.graph.goal == Some(index) {
        Some(GOAL)
    } else if path.contains(&index) {
        Some(WALKED)
    } else {
        game.graph.is_on_a_shortest_path(index).then_some(SHORTEST)
    }
}

/// The load that would take the player to `state` in one crossing. `None` if there is none, or the game is over.
fn load_to(game: &Controller, state: State) -> Option<Crowd> {
    let (puzzle, now) = (game.settings.puzzle, game.state);
    let load = puzzle.crowd_on(now.boat, now).beyond(puzzle.crowd_on(now.boat, state));
    let can_go_on = game.outcome.is_none() && !is_fatal(puzzle, now);
    (can_go_on && puzzle.cross(now, load) == Ok(state)).then_some(load)
}

/// The part of a tile that is in the window, made large enough for a finger with the space beside the tile.
/// `None` if there is not enough room for that.
fn pressable_part(tile: Rect, window: Rect, scale: f32) -> Option<Rect> {
    let visible = tile.intersect(window)?;
    let size = visible.size().max(Vec2::splat(TOUCH));
    let corner =
        (visible.center() - size / 2.0).min(window.point() + window.size() - size).max(window.point());
    let has_room = (visible.size() + SPACE * scale).min_element() >= TOUCH + 2.0;
    has_room.then_some(Rect::new(corner.x, corner.y, size.x, size.y))
}

/// The nodes of the safe states that the player has been through, in order.
fn path_walked(game: &Controller) -> Vec<usize> {
    let puzzle = game.settings.puzzle;
    let (mut state, mut path) = (puzzle.first_state(), vec![0]);
    for &load in &game.history {
        state = puzzle.cross(state, load).unwrap_or(state);
        path.extend(game.graph.find(state));
    }
    path
}
