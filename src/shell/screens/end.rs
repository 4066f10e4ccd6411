//! The end card: the result, the best result so far, the replay code, and buttons to play again.

use super::tools::{Tool, Tools, copy_button, offered};
use crate::addons::game::Game;
use crate::addons::report::{Ending, Outcome};
use crate::engine::Rect;
use crate::graphics::art;
use crate::graphics::colour::{FADED_INK, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::BAR;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Look, Ui, panels};
use crate::shell::command::{DirectorCommand, ShellCommand, ToCopy};
use crate::shell::current_game::{CurrentGame, End};
use crate::shell::text;

/// The ending is shown for this long before its card appears.
const ENDING_SECONDS: f32 = 1.3;

/// Decides when the card appears. It waits until the player stops firing, so that no shot presses a button.
pub fn update(current: &mut CurrentGame, is_held_by_xray: bool, seconds: f32, frame: &mut Frame) {
    let game = current.game();
    let Some(end) = &mut current.end else { return };
    if is_held_by_xray {
        end.shows_card = false;
        return;
    }
    if end.shown_for.is_none() {
        frame.announcements.push(title(game, &end.ending));
        frame.announcements.extend(&end.ending.lines);
        frame.announcements.extend(end.is_new_best.then_some(text::NEW_BEST));
    }
    let shown_for = end.shown_for.map_or(0.0, |before| before + seconds);
    end.shown_for = Some(shown_for);
    if shown_for >= ENDING_SECONDS && !frame.info.is_mashing {
        end.shows_card = true;
    }
    frame.animating |= !end.shows_card;
}

/// While the card waits for the tapping to stop, this says so. Otherwise the game would seem to hang.
pub fn ask_to_stop_tapping(end: &End, frame: &mut Frame) {
    if frame.info.is_mashing && end.shown_for.is_some_and(|seconds| seconds >= ENDING_SECONDS) {
        let words = frame.info.language.say_all(&[text::GAME_OVER, text::STOP_TAPPING]);
        panels::notice(frame, &words, Rect { y: frame.stage.y + BAR, ..frame.stage }, Style::body(17.0));
    }
}

pub fn title(game: &Game, ending: &Ending) -> Phrase {
    match ending.outcome {
        Outcome::Won => text::TITLE_WON,
        Outcome::Lost => game.loss_title,
        Outcome::TimeUp => text::TITLE_TIME_UP,
        Outcome::Finished => text::TITLE_FINISHED,
    }
}

/// `copied` is what is on the clipboard.
pub fn end(
    current: &CurrentGame,
    next: Tool,
    tools: &Tools,
    copied: Option<&ToCopy>,
    ui: &mut Ui<ShellCommand>,
) {
    let Some(End { ending, is_new_best, .. }) = &current.end else { return };
    let language = ui.frame.info.language;
    let mut card = Card::new(ui.frame, title(current.game(), ending));
    if let Some(rating) = ending.rating {
        card.row(38.0, move |ui, area| ui.frame.canvas.stars(rating.stars, area.center(), 38.0));
    }
    for &line in &ending.lines {
        card.text(language.say(line), Style::body(15.0));
    }
    // The player sees whose code it is before handing it in.
    if let Some(result) = current.recorder.result()
        && let Some(id) = &result.options.student
    {
        let id = tools.student().unwrap_or(id);
        card.text(language.fill(text::STUDENT_MARK.with([result.mark()]), &[id]), Style::body(15.0));
    }
    let notes = notes(current, if *is_new_best { Some(text::NEW_BEST) } else { ui.frame.info.best });
    if !notes.is_empty() {
        let colour = if *is_new_best { VERMILION } else { FADED_INK };
        card.text(language.say_all(&notes), Style::body(13.0).coloured(colour));
    }
    if let Some(warning) = tools.save_warning(text::RESULT_NOT_SAVED) {
        card.text(language.say(warning), Style::body(13.0).coloured(VERMILION));
    }

    let again = |label: Phrase| {
        Some(Button::new("restart", label, DirectorCommand::Restart.into()).icon(art::ICON_RESTART))
    };
    if current.is_playback() {
        card.buttons(with_first_as_main([tools.challenge(current), again(text::WATCH_AGAIN), None]));
        card.buttons(offered([tools.menu()]));
    } else {
        let next = next.filter(|_| matches!(ending.outcome, Outcome::Won | Outcome::Finished));
        let undo = Button::new("undo", text::UNDO, ShellCommand::Undo).icon(art::ICON_UNDO).key('u');
        card.buttons(with_first_as_main([next, again(text::PLAY_AGAIN), ending.can_undo.then_some(undo)]));
        let code = current.recorder.record.encode();
        let as_code =
            copy_button("copy-code", ToCopy { code: code.clone(), as_link: false }, copied).key('c');
        let as_link = copy_button("copy-link", ToCopy { code, as_link: true }, copied);
        let has_code = current.recorder.scene.is_replayable();
        card.buttons(offered([
            has_code.then_some(as_code),
            has_code.then_some(as_link),
            tools.menu().or(tools.results()),
        ]));
    }
    card.show_modal(ui);
}

fn notes(current: &CurrentGame, best: Option<Phrase>) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if let Some(rival) = &current.rival {
        let has_won = current.status().score > rival.final_score();
        notes.push(
            if has_won { text::RIVAL_BEATEN } else { text::RIVAL_UNBEATEN }.with([rival.final_score()]),
        );
    }
    notes.extend(best);
    if current.recorder.is_assisted() {
        notes.push(text::ASSISTED);
    }
    if current.is_playback() {
        notes.push(text::WAS_REPLAY);
    }
    notes
}

/// The buttons that are not hidden. The first becomes the main button.
fn with_first_as_main(tools: [Tool; 3]) -> Vec<Button<ShellCommand>> {
    let mut buttons = offered(tools);
    let first = buttons.remove(0).look(Look::Main);
    buttons.insert(0, first);
    buttons
}
