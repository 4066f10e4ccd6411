//! The end screen: the result, the best so far, the replay code, and one press to play again.

use super::puzzles::next_rung;
use super::tools;
use crate::engine::colour::{FADED_INK, JADE};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::scene::{Ending, Outcome};
use crate::engine::texts::{Phrase, Text};
use crate::engine::ui::{Button, Card, Look, Style};
use crate::shell::director::{Director, Request};

pub fn end_title(ending: &Ending) -> Text {
    match ending.outcome {
        Outcome::Won => Text::TitleWon,
        Outcome::Lost => Text::TitleLost,
        Outcome::TimeUp => Text::TitleTimeUp,
        Outcome::Finished => Text::TitleFinished,
    }
}

pub fn end(director: &Director, frame: &mut Frame) {
    let Some((play, ending)) = director.play.as_ref().and_then(|play| Some((play, play.ending.as_ref()?)))
    else {
        return;
    };
    let (options, language) = (play.session.record.options, frame.moment.language);
    let mut card = Card::new(frame, end_title(ending));
    if let Some(merit) = ending.merit {
        card.row(38.0, move |frame, area| frame.stars(merit.stars, area.center(), 38.0));
    }
    for &line in &ending.lines {
        card.text(frame.say(line), Style::body(15.0));
    }

    let best = director.saves.current.bests.get(&options.record_key()).filter(|_| !play.is_playback());
    let mut notes: Vec<Phrase> =
        best.map(|best| ending.best.with([best.rank.unsigned_abs()])).into_iter().collect();
    if play.session.is_assisted() {
        notes.push(Text::Assisted.into());
    }
    if play.is_playback() {
        notes.push(Text::WasReplay.into());
    }
    if play.has_copied {
        card.text(frame.say(Text::Copied), Style::body(13.0).coloured(JADE));
    } else if !notes.is_empty() {
        card.text(language.say_all(&notes), Style::body(13.0).coloured(FADED_INK));
    }

    let again = if play.is_playback() { Text::WatchAgain } else { Text::PlayAgain };
    let mut onward =
        vec![Button::new("restart", again, Request::Restart).icon(Art::IconRestart).look(Look::Main)];
    let mut others = Vec::new();
    if !play.is_playback() {
        onward.extend(
            ending.undo.map(|order| Button::new("undo", Text::Undo, order).icon(Art::IconUndo).key('u')),
        );
        let next = next_rung(director.options)
            .filter(|_| ending.outcome == Outcome::Won && director.has_free_choice());
        onward.extend(
            next.map(|next| Button::new("next", Text::NextPuzzle, Request::Open(next)).icon(Art::IconRight)),
        );
        others.push(
            Button::new("copy-code", Text::CopyCode, Request::Copy { as_link: false })
                .icon(Art::IconCopy)
                .key('c'),
        );
        others.push(
            Button::new("copy-link", Text::CopyLink, Request::Copy { as_link: true }).icon(Art::IconLink),
        );
    }
    others.extend(tools::menu(director));
    card.buttons(onward);
    card.buttons(others);
    card.show_modal(frame);
}
