//! Reads the quiz's cards from the screen, and presses them.

use super::Player;
use priests_and_ufos::graphics::frame::Control;
use priests_and_ufos::graphics::layout::Area;
use priests_and_ufos::shell::input::{Input, Key};
use serde_json::Value;

/// One choice, as a student sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub added: u32,
    pub g: u32,
    pub h: u32,
    /// Who is where. The screen shows this as a picture, so it is read from the button's label.
    pub state: String,
    pub at: [f32; 2],
}

pub fn cards(player: &Player) -> Vec<Card> {
    let frame = player.frame();
    let read = |button: &Control| {
        let lines = frame.canvas.captions.iter().filter(|line| button.area.holds(line.area));
        let words = lines.flat_map(|line| line.words.split([' ', '=']));
        let numbers: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
        let [added, g, h] = numbers[..] else { panic!("a card with {numbers:?}") };
        let state = button.label.split_once('.').unwrap().1.into();
        Card { added, g, h, state, at: button.area.center().into() }
    };
    frame.targets.controls.iter().filter(|control| control.id.name == "frontier").map(read).collect()
}

/// The choice of a student who knows the algorithm.
pub fn right_card(search: &str, cards: &[Card]) -> usize {
    let cost = |card: &Card| match search {
        "bfs" => card.added,
        "dfs" => u32::MAX - card.added,
        "greedy" => card.h,
        _ => card.g + card.h,
    };
    (0..cards.len()).min_by_key(|&index| cost(&cards[index])).unwrap()
}

/// Presses a card, and then Next if there is another question.
pub fn answer(player: &mut Player, card: &Card) {
    player.click(card.at);
    player.draw_after(0.5);
    if player.recorder().scene.ending().is_none() {
        player.key(Key::Enter);
    }
}

/// Plays the rest of a try. `choose` is given the question's number and its cards.
pub fn play(player: &mut Player, mut choose: impl FnMut(usize, &[Card]) -> usize) -> Value {
    for question in 0.. {
        let cards = cards(player);
        if cards.is_empty() {
            break;
        }
        answer(player, &cards[choose(question, &cards)]);
    }
    player.recorder().result().unwrap().to_json()
}

pub fn restart(player: &mut Player) {
    player.input(Input::Restart);
    player.draw_after(0.5);
}
