use crate::graphics::frame::{BACK_KEY, NEXT_KEY};
use crate::shell::input::Key;
use macroquad::miniquad::KeyCode;

pub fn translate(code: KeyCode, shift: bool) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Key::Enter,
        KeyCode::PageUp => Key::Char(BACK_KEY),
        KeyCode::PageDown => Key::Char(NEXT_KEY),
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab if shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Slash if shift => Key::Char('?'),
        // In miniquad, the code of a key that types a character is the code of that character.
        _ => Key::Char(char::from_u32(code as u32).filter(char::is_ascii_graphic)?.to_ascii_lowercase()),
    })
}

/// X11 names a key by the character that it types. For a Cyrillic letter, this gives the Latin letter on the same key.
pub fn latin_key(character: char) -> Option<Key> {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьюі";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm.s";
    let lower = character.to_lowercase().next()?;
    CYRILLIC
        .chars()
        .zip(LATIN.chars())
        .find(|&(cyrillic, _)| cyrillic == lower)
        .map(|(_, latin)| Key::Char(latin))
}
