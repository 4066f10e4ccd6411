//! The end card: the result, the best so far, the replay code, and one press to play again.

use super::tools::{Tool, offered};
use crate::engine::colour::{FADED_INK, JADE};
use crate::engine::picture::Art;
use crate::engine::scene::{Ending, Outcome};
use crate::engine::style::Style;
use crate::engine::texts::{Phrase, Text};
use crate::engine::ui::{Button, Card, Look, Ui};
use crate::shell::command::ShellCommand;
use crate::shell::play::Play;

pub fn title(ending: &Ending) -> Text {
    match ending.outcome {
        Outcome::Won => Text::TitleWon,
        Outcome::Lost => Text::TitleLost,
        Outcome::TimeUp => Text::TitleTimeUp,
        Outcome::Finished => Text::TitleFinished,
    }
}

pub fn end(play: &Play, best: Option<Phrase>, next: Tool, menu: Tool, ui: &mut Ui<ShellCommand>) {
    let Some(ending) = &play.ending else { return };
    let language = ui.frame.info.language;
    let mut card = Card::new(ui.frame, title(ending));
    if let Some(rating) = ending.rating {
        card.row(38.0, move |ui, area| ui.frame.canvas.stars(rating.stars, area.center(), 38.0));
    }
    for &line in &ending.lines {
        card.text(language.say(line), Style::body(15.0));
    }

    let mut notes: Vec<Phrase> = best.filter(|_| !play.is_playback()).into_iter().collect();
    if play.session.is_assisted() {
        notes.push(Text::Assisted.into());
    }
    if play.is_playback() {
        notes.push(Text::WasReplay.into());
    }
    if play.has_copied {
        card.text(language.say(Text::Copied), Style::body(13.0).coloured(JADE));
    } else if !notes.is_empty() {
        card.text(language.say_all(&notes), Style::body(13.0).coloured(FADED_INK));
    }

    let again = |label: Text| {
        Some(Button::new("restart", label, ShellCommand::Restart).icon(Art::IconRestart).look(Look::Main))
    };
    if play.is_playback() {
        card.buttons(offered([again(Text::WatchAgain)]));
        card.buttons(offered([menu]));
    } else {
        let undo = Button::new("undo", Text::Undo, ShellCommand::Undo).icon(Art::IconUndo).key('u');
        let next = next.filter(|_| ending.outcome == Outcome::Won);
        card.buttons(offered([again(Text::PlayAgain), ending.can_undo.then_some(undo), next]));
        let code = Button::new("copy-code", Text::CopyCode, ShellCommand::Copy { as_link: false });
        let link = Button::new("copy-link", Text::CopyLink, ShellCommand::Copy { as_link: true });
        card.buttons(offered([
            Some(code.icon(Art::IconCopy).key('c')),
            Some(link.icon(Art::IconLink)),
            menu,
        ]));
    }
    card.show_modal(ui);
}
