//! Follows which buttons are held, for `Frame::button`.

use super::pointer::Pointer;
use super::{Input, Intent, Key};
use crate::graphics::frame::Buttons;

/// The keys that are down, each with the name of the button that it pressed.
#[derive(Default)]
pub struct HeldKeys(Vec<(Key, &'static str)>);

impl HeldKeys {
    /// Call this after each input, with the `intent` that the input had.
    pub fn follow(
        &mut self,
        input: &Input,
        intent: Option<&Intent>,
        pointer: &Pointer,
        buttons: &mut Buttons,
    ) {
        let mut tapped = None;
        match (input, intent) {
            (Input::KeyDown(key), Some(Intent::Press(id))) => self.0.push((*key, id.name)),
            (Input::KeyUp(key), _) => self.0.retain(|(held, _)| held != key),
            (Input::Leave, _) => self.0.clear(),
            // A screen reader presses and releases a button in one step.
            (Input::Activate(_), Some(Intent::Press(id))) => tapped = Some(id.name),
            _ => {}
        }
        let mut names: Vec<&str> = self.0.iter().map(|&(_, name)| name).collect();
        names.extend(pointer.held_controls().map(|id| id.name));
        if let Some(name) = tapped {
            buttons.hold(&[&names[..], &[name]].concat());
        }
        buttons.hold(&names);
    }
}
