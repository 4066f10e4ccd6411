//! The quiz's screen: the search so far, and one card for each choice.
//!
//! A state's place in the tree would show when the search takes it. So the tree hides the frontier's states until
//! the student has answered, and every card gives the same three numbers, whichever search is being tested.

use super::tree::Tree;
use super::{controls, cut_top_bar, draw_sentences, river, tree, words};
use crate::engine::{Rect, vec2};
use crate::games::crossing::art;
use crate::games::crossing::problem::Search;
use crate::games::crossing::view::graph::badge::Badge;
use crate::games::crossing::view::graph::tile::{TileLook, Tiles};
use crate::graphics::colour::{FADED_INK, INK, JADE, SAND, VERMILION, WHITE};
use crate::graphics::frame::{Control, ControlId, Frame, NEXT_KEY, Role};
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Pan, Ui};
use crate::lab::command::QuizCommand;
use crate::lab::ferry::Ferry;
use crate::lab::quiz::exam::{Exam, Feedback, QUESTIONS, Question};
use crate::lab::text;

const RIGHT: Badge = Badge { icon: art::ICON_CHECK, colour: JADE, meaning: text::QUIZ_RIGHT_ANSWER };
const WRONG: Badge = Badge { icon: art::ICON_CLOSE, colour: VERMILION, meaning: text::QUIZ_YOUR_ANSWER };

#[derive(Default)]
pub struct QuizView {
    pub pan: Pan,
    /// The current question or feedback has been announced, and the tree has moved to it.
    pub is_up_to_date: bool,
}

impl QuizView {
    pub fn update(&mut self, exam: &Exam, feedback: Option<&Feedback>, frame: &mut Frame) {
        if !self.is_up_to_date {
            self.is_up_to_date = true;
            let search = &question_on_screen(exam, feedback).search;
            if let Some(node) = feedback.map(|feedback| search.frontier[feedback.right]).or(search.current())
            {
                tree::look_at(search, node.state, &mut self.pan);
            }
            frame.announcements.push(feedback.map_or(text::QUIZ_ASK, words::verdict));
        }
        self.pan.update(frame);
    }

    pub fn on_gui(&self, exam: &Exam, feedback: Option<&Feedback>, ferry: &Ferry, ui: &mut Ui<QuizCommand>) {
        let question = question_on_screen(exam, feedback);
        let mut area = ui.frame.stage.inset(GAP);
        if ui.frame.info.playback {
            area.cut_bottom(BAR);
        }
        // The shell shows Pause, and may also show Menu or the sign that help was used.
        let bar = cut_top_bar(&mut area, 2.0, ui.frame);
        draw_heading(exam, feedback.is_some(), bar, ui.frame);

        let is_sideways = area.w > area.h && area.w > 450.0;
        let mut pane = if is_sideways {
            let pane = area.cut_right((0.4 * area.w).max(290.0));
            area.cut_right(GAP);
            pane
        } else {
            area.cut_bottom((0.5 * area.h).clamp(240.0, 330.0).min(area.h))
        };
        if pane.h > 400.0 {
            river::draw(question.search.problem, ferry, pane.cut_top(84.0), ui.frame);
        }
        // The explanation lies between the cards and Next, so a double tap on one cannot reach the other.
        let mut buttons = pane.cut_bottom(TOUCH);
        let prompt = pane.cut_top(if pane.h > 250.0 { 40.0 } else { 30.0 });
        ui.frame.canvas.write(&ui.frame.say(text::QUIZ_ASK), prompt, Style::body(18.0));
        let badges = feedback.map(badges).unwrap_or_default();
        draw_cards(question, &badges, pane.cut_top((0.62 * pane.h).clamp(2.0 * TOUCH + GAP, 190.0)), ui);
        pane.cut_top(GAP);
        draw_explanation(exam, feedback, pane, ui.frame);
        controls::draw_zoom_buttons(buttons.cut_left(controls::ZOOM_WIDTH), QuizCommand::Pan, ui);
        if feedback.is_some() && !exam.is_over() && !ui.frame.info.playback {
            buttons.cut_left(GAP);
            let next = Button::new("next", text::QUIZ_NEXT, QuizCommand::Next);
            next.key(NEXT_KEY).look(Look::Main).show(ui, buttons);
        }

        if area.h > 60.0 {
            let search = &question.search;
            let current = search.current().map_or(ferry.state, |node| node.state);
            let tree = Tree { search, current, hides_frontier: feedback.is_none(), badges: &badges };
            tree.draw(&self.pan, 0.9, area, ui.frame);
        }
    }
}

fn question_on_screen<'a>(exam: &'a Exam, feedback: Option<&'a Feedback>) -> &'a Question {
    feedback.map_or(&exam.question, |feedback| &feedback.question)
}

/// The marks on the right state and on a wrong choice, each with that state's index in the frontier.
fn badges(feedback: &Feedback) -> Vec<(usize, Badge)> {
    let mut badges = vec![(feedback.right, RIGHT)];
    if feedback.chosen != feedback.right {
        badges.push((feedback.chosen, WRONG));
    }
    badges
}

fn draw_heading(exam: &Exam, is_answered: bool, mut area: Rect, frame: &mut Frame) {
    let name = frame.say(words::name(exam.question.search.strategy));
    let title = frame.info.language.fill(text::QUIZ_TITLE, &[&name]);
    frame.canvas.write(&title, area.cut_top(25.0), Style::body(19.0));
    let score = exam.score;
    let progress = if exam.has_ten_questions() {
        let number = if is_answered { score.marked } else { score.marked + 1 };
        text::QUIZ_PROGRESS.with([number, QUESTIONS, score.right])
    } else {
        text::QUIZ_SCORE.with([score.right, score.marked])
    };
    frame.canvas.write(&frame.say(progress), area, Style::body(15.0).coloured(FADED_INK));
}

fn draw_explanation(exam: &Exam, feedback: Option<&Feedback>, area: Rect, frame: &mut Frame) {
    let (sentences, colour) = match feedback {
        None => {
            let mut key = words::tile_key(exam.question.search.problem);
            key.extend(exam.has_random_estimates().then_some(text::QUIZ_RANDOM_H));
            (key, FADED_INK)
        }
        Some(feedback) => {
            (vec![words::verdict(feedback)], if feedback.chosen == feedback.right { INK } else { VERMILION })
        }
    };
    if area.h >= 26.0 {
        draw_sentences(&sentences, area, Style::body(16.0).coloured(colour), frame);
    }
}

/// The cards are in two rows. They are buttons until the question is answered, and then some have `badges`.
fn draw_cards(question: &Question, badges: &[(usize, Badge)], area: Rect, ui: &mut Ui<QuizCommand>) {
    let columns = question.choices.len().div_ceil(2).max(2);
    let height = (area.h - GAP) / 2.0;
    for (number, &index) in question.choices.iter().enumerate() {
        let row = Rect { y: area.y + (number / columns) as f32 * (height + GAP), h: height, ..area };
        let card = row.column(number % columns, columns, GAP);
        if badges.is_empty() {
            let id = ControlId { name: "frontier", index: number as u32 };
            if ui.frame.info.focused == Some(id) || ui.frame.info.hovered == Some(id) {
                ui.frame.canvas.focus_ring(card, 12.0);
            }
            let label = ui.frame.info.language.say_all(&words::describe_choice(&question.search, index));
            ui.add(Control::new(id, Role::Button, card, label), QuizCommand::Answer(index));
        }
        let badge = badges.iter().find(|(marked, _)| *marked == index).map(|&(_, badge)| badge);
        draw_card(&question.search, index, badge, card, ui.frame);
    }
}

fn draw_card(search: &Search, index: usize, badge: Option<Badge>, card: Rect, frame: &mut Frame) {
    let node = search.frontier[index];
    if let Some(badge) = badge {
        frame.canvas.panel(card.inset(-3.0), 15.0, badge.colour);
    }
    frame.canvas.panel(card, 12.0, if badge.is_some() { WHITE } else { SAND });

    let mut rest = card.inset(5.0);
    let unit = Tiles::new(search.problem);
    let tiles = Tiles { scale: (rest.size() * vec2(0.38, 0.9) / unit.size()).min_element().min(1.2), ..unit };
    let centre = rest.cut_left(tiles.size().x + GAP).center();
    tiles.draw_state(node.state, TileLook::Reachable, centre, &mut frame.canvas);

    let mut lines = vec![(frame.say(text::QUIZ_ADDED.with([node.number])), INK)];
    lines.push((format!("g={}  h={}", node.g, node.h), INK));
    if let Some(badge) = badge {
        badge.draw(card.point() + 3.0, 20.0, frame);
        lines.push((frame.say(badge.meaning), badge.colour.mix(INK, 0.25)));
    }
    rest.cut_left(2.0);
    let line_height = (rest.h / lines.len() as f32).min(22.0);
    rest.cut_top((rest.h - line_height * lines.len() as f32) / 2.0);
    for (words, colour) in lines {
        let style = Style::body((0.85 * line_height).min(16.0)).coloured(colour);
        frame.canvas.write(&words, rest.cut_top(line_height), style);
    }
}
