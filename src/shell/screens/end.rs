//! The end card: the result, the best so far, the replay code, and one press to go on.

use super::tools::{Tool, Tools, copy_button, offered};
use crate::engine::scene::{Ending, Outcome};
use crate::graphics::art;
use crate::graphics::colour::{FADED_INK, VERMILION};
use crate::graphics::language::Phrase;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Look, Ui};
use crate::shell::command::{DirectorCommand, ShellCommand, ToCopy};
use crate::shell::play::Play;
use crate::shell::text;

pub fn title(ending: &Ending) -> Phrase {
    match ending.outcome {
        Outcome::Won => text::TITLE_WON,
        Outcome::Lost => text::TITLE_LOST,
        Outcome::TimeUp => text::TITLE_TIME_UP,
        Outcome::Finished => text::TITLE_FINISHED,
    }
}

/// `copied` is what is on the clipboard.
pub fn end(play: &Play, next: Tool, tools: &Tools, copied: Option<&ToCopy>, ui: &mut Ui<ShellCommand>) {
    let Some(ending) = &play.ending else { return };
    let language = ui.frame.info.language;
    let mut card = Card::new(ui.frame, title(ending));
    if let Some(rating) = ending.rating {
        card.row(38.0, move |ui, area| ui.frame.canvas.stars(rating.stars, area.center(), 38.0));
    }
    for &line in &ending.lines {
        card.text(language.say(line), Style::body(15.0));
    }
    // The player sees whose code it is before handing it in.
    if let Some(result) = play.session.result()
        && let Some(id) = &result.options.student
    {
        card.text(language.fill(text::STUDENT_MARK.with([result.mark()]), &[id]), Style::body(15.0));
    }
    let notes = notes(play, ui.frame.info.best);
    if !notes.is_empty() {
        let colour = if play.is_new_best { VERMILION } else { FADED_INK };
        card.text(language.say_all(&notes), Style::body(13.0).coloured(colour));
    }

    let again = |label: Phrase| {
        Some(Button::new("restart", label, DirectorCommand::Restart.into()).icon(art::ICON_RESTART))
    };
    if play.is_playback() {
        card.buttons(leading_with_first([tools.challenge(play), again(text::WATCH_AGAIN), None]));
        card.buttons(offered([tools.menu()]));
    } else {
        let next = next.filter(|_| matches!(ending.outcome, Outcome::Won | Outcome::Finished));
        let undo = Button::new("undo", text::UNDO, ShellCommand::Undo).icon(art::ICON_UNDO).key('u');
        card.buttons(leading_with_first([next, again(text::PLAY_AGAIN), ending.can_undo.then_some(undo)]));
        let code = play.session.record.encode();
        let as_code =
            copy_button("copy-code", ToCopy { code: code.clone(), as_link: false }, copied).key('c');
        let as_link = copy_button("copy-link", ToCopy { code, as_link: true }, copied);
        card.buttons(offered([Some(as_code), Some(as_link), tools.menu().or(tools.results())]));
    }
    card.show_modal(ui);
}

fn notes(play: &Play, best: Option<Phrase>) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if let Some(rival) = &play.rival {
        let has_won = play.status().score > rival.final_score();
        notes.push(
            if has_won { text::RIVAL_BEATEN } else { text::RIVAL_UNBEATEN }.with([rival.final_score()]),
        );
    }
    notes.extend(if play.is_new_best { Some(text::NEW_BEST) } else { best });
    if play.session.is_assisted() {
        notes.push(text::ASSISTED);
    }
    if play.is_playback() {
        notes.push(text::WAS_REPLAY);
    }
    notes
}

/// Those that apply, with the first as the main button.
fn leading_with_first(tools: [Tool; 3]) -> Vec<Button<ShellCommand>> {
    let mut buttons = offered(tools);
    let first = buttons.remove(0).look(Look::Main);
    buttons.insert(0, first);
    buttons
}
