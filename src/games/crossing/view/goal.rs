//! The card at the start of a puzzle: its name, the rules, and the player's best result.

use super::free_space;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::journey::LESSON_IN_ROWING;
use crate::games::crossing::{art, describe, journey, text};
use crate::graphics::colour::{Colour, FADED_INK, INK, JADE, PAPER, VERMILION, WHITE};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP};
use crate::graphics::style::Style;

const WIDEST: f32 = 660.0;
const PADDING: Vec2 = Vec2::new(12.0, 7.0);
const HEADING: f32 = 22.0;
const PICTURE: f32 = 80.0;
const ROOMY: f32 = 500.0;
/// Hiding less than this percentage of a figure is not worth shortening the text.
const SLIGHTLY_COVERED: u32 = 30;

/// A sentence or several, and their colour.
type Paragraph = (String, Colour);

/// Draws the card in `area`, away from the figures and the flag. Returns whether there was room for it.
pub fn draw(game: &Controller, area: Rect, frame: &mut Frame) -> bool {
    let mut keep_clear = free_space::figures(game, frame);
    keep_clear.push(free_space::flag(game, frame));
    let with_place = |paragraphs: Vec<Paragraph>| {
        let card = free_space::find(area, WIDEST, |width| measure(&paragraphs, width), &keep_clear)?;
        Some((card, paragraphs))
    };
    // On a small screen the short text may hide less. The pause card always has all the rules.
    let choices =
        [paragraphs(game, false, frame), paragraphs(game, true, frame)].into_iter().filter_map(with_place);
    let best =
        choices.min_by_key(|(card, _)| free_space::percent_covered(*card, &keep_clear) / SLIGHTLY_COVERED);
    let Some((card, paragraphs)) = best else { return false };
    frame.canvas.raised(card, 12.0, PAPER);

    let (picture, size) = picture_and_text_size(card.w);
    let mut rest = Rect::around(card.center(), card.size() - 2.0 * PADDING);
    if picture > 0.0 {
        danger(rest.cut_left(picture).center(), frame);
    }
    heading(game, rest.cut_top(HEADING), size, frame);
    for (words, colour) in paragraphs {
        let style = Style::body(size).coloured(colour);
        frame.canvas.paragraph(&words, rest.cut_top(style.measure(&words, rest.w).y), style);
    }
    true
}

fn measure(paragraphs: &[Paragraph], width: f32) -> Vec2 {
    let (picture, size) = picture_and_text_size(width);
    let text_width = width - picture - 2.0 * PADDING.x;
    let text_height: f32 =
        paragraphs.iter().map(|(words, _)| Style::body(size).measure(words, text_width).y).sum();
    vec2(width, HEADING + text_height + 2.0 * PADDING.y)
}

/// A narrow card has no picture, and smaller text.
fn picture_and_text_size(width: f32) -> (f32, f32) {
    if width < ROOMY { (0.0, 13.0) } else { (PICTURE, 15.0) }
}

fn paragraphs(game: &Controller, is_short: bool, frame: &Frame) -> Vec<Paragraph> {
    // The first stop cannot be lost, so the rule about devils is not shown until the second stop.
    let rules: &[Phrase] = if journey::place_of(game.settings) == Some(LESSON_IN_ROWING) {
        &[text::RULE_GOAL, text::RULE_CONTROLS]
    } else if is_short {
        &[text::RULE_GOAL, text::RULE_DANGER]
    } else {
        &[text::RULE_GOAL, text::RULE_DANGER, text::RULE_COUNTING, text::RULE_CONTROLS]
    };
    let mut paragraphs = vec![(frame.info.language.say_all(rules), INK)];
    if let Err(reason) = describe::check_winnable(game.settings, game.graph.fewest_crossings()) {
        paragraphs.push((frame.say(reason), VERMILION));
    } else if let Some(idea) = describe::idea(game.settings).filter(|_| !is_short) {
        paragraphs.push((frame.say(idea), JADE));
    }
    paragraphs
}

fn heading(game: &Controller, mut area: Rect, size: f32, frame: &mut Frame) {
    if let Some(best) = frame.info.best {
        let (words, style) = (frame.say(best), Style::body(size - 2.0).coloured(FADED_INK).flush_right());
        // On a narrow card the name needs all the room.
        if style.width(&words) < area.w / 2.0 {
            frame.canvas.write(&words, area.cut_right(style.width(&words) + GAP), style);
        }
    }
    frame.canvas.write(&describe::name(game.settings, frame.info.language), area, Style::body(size + 3.0));
}

/// A small picture of the losing situation: two devils beside one priest.
fn danger(centre: Vec2, frame: &mut Frame) {
    let feet = centre + vec2(-6.0, 19.0);
    for (art, x) in [(art::DEVIL_IDLE, 24.0), (art::DEVIL_POUNCE, 4.0), (art::PRIEST_TREMBLE, -22.0)] {
        frame.canvas.icon(art, feet + vec2(x, 0.0), 20.0, WHITE);
    }
    frame.canvas.icon(art::DISC, feet - vec2(10.0, 3.0), 17.0, VERMILION);
    frame.canvas.icon(art::ICON_CLOSE, feet - vec2(10.0, 3.0), 11.0, WHITE);
}
