//! Tells each part of the shell what it needs to know of the others, so that none has to import the director.

use super::director::Director;
use super::help::Help;
use super::input::InputReader;
use super::messages::mirror::{Cursor, Mirror};
use super::pacing::{Activity, FrameTimes};
use super::play::Play;
use super::preferences::Preferences;
use super::screens::{Shown, Tools};
use super::viewport::Viewport;
use crate::addons::game::Catalogue;
use crate::engine::scene::{InputMode, Pace};
use crate::graphics::frame::{ControlId, Frame, FrameInfo};

/// A read-only look at how things stand.
pub struct Situation<'a> {
    pub director: &'a Director,
    pub help: &'a Help,
    pub preferences: &'a Preferences,
    pub viewport: &'a Viewport,
    /// As last drawn.
    pub frame: &'a Frame,
}

impl<'a> Situation<'a> {
    pub fn input_mode(&self) -> InputMode {
        if self.director.is_paused() { InputMode::Choosing } else { self.director.status().input }
    }

    /// Whether the player is aiming or steering for a result.
    pub fn is_in_a_round(&self) -> bool {
        let status = self.director.status();
        self.input_mode() != InputMode::Choosing && !status.waiting && !self.play_is(|play| play.is_endless)
    }

    /// Whether a press now is part of play: things are moving, or the ending is being acted out.
    pub fn is_in_play(&self) -> bool {
        !self.frame.targets.is_covered
            && (self.director.status().pace == Pace::Moving || self.play_is(|play| play.ending.is_some()))
    }

    pub fn activity(&self) -> Activity {
        let (director, status) = (self.director, self.director.status());
        Activity {
            pace: status.pace,
            rate: if director.is_paused() { 0.0 } else { self.help.rate(status) },
            may_lag: self.play_is(|play| play.is_endless || play.is_playback()),
            animating: self.frame.animating,
            swaying: self.frame.swaying && !self.viewport.reduced_motion && director.overlay().is_none(),
            hidden: director.is_hidden(),
            frame_gap: self
                .help
                .xray
                .as_ref()
                .filter(|_| director.play.is_some())
                .and_then(|xray| xray.frame_gap()),
        }
    }

    pub fn frame_info(&self, times: &FrameTimes, input: &InputReader) -> FrameInfo {
        let (director, play) = (self.director, self.director.play.as_ref());
        let best = |play: &Play| {
            Some((play.session.record.game.describe_best)(
                self.preferences.save.current.best(&play.best_key)?,
            ))
        };
        FrameInfo {
            language: self.preferences.language,
            blend: play
                .filter(|play| play.status().pace == Pace::Moving)
                .map_or(1.0, |play| play.clock.blend()),
            elapsed: times.game,
            running: self.activity().rate > 0.0,
            paused: play.is_some() && director.overlay().is_some(),
            idle_time: self.frame.info.idle_time + times.swayed,
            frame_time: times.average,
            reduced_motion: self.viewport.reduced_motion,
            free_choice: director.allows_choice(),
            playback: self.play_is(Play::is_playback),
            best: play.filter(|play| !play.is_playback()).and_then(best),
            rival_score: play.and_then(|play| Some(play.rival.as_ref()?.score_at(play.status().steps))),
            is_mashing: input.is_mashing(times.now),
            dragged: input.pointer.dragged(),
            pointer: input.pointer.at,
            hovered: input.pointer.hovered(&self.frame.targets),
            pressed: input.pointer.pressed(),
            focused: input.keyboard.focused,
        }
    }

    pub fn tools(&self) -> Tools {
        let allows_help = self.director.setup.allows_help();
        let has_slow_play =
            self.play_is(|play| play.session.record.game.has_slow_play && !play.is_playback());
        Tools {
            host: self.viewport.host,
            can_leave: self.director.allows_choice(),
            can_undo_restart: self.director.restarted.is_some(),
            muted: self.preferences.has_sound.then_some(self.preferences.muted),
            xray: allows_help.then_some(self.help.xray.is_some()),
            slow_play: (allows_help && has_slow_play).then_some(self.help.slow_play),
        }
    }

    pub fn mirror(&self, focused: Option<ControlId>) -> Mirror<'a> {
        let cursor = match self.frame.info.hovered {
            Some(_) => Cursor::Hand,
            None if self.input_mode() == InputMode::Aiming => Cursor::Crosshair,
            None => Cursor::Arrow,
        };
        Mirror {
            frame: self.frame,
            zoom: self.viewport.zoom(),
            focused,
            cursor,
            muted: self.preferences.muted,
            takes_touches: self.is_in_a_round(),
            is_at_rest: !self.activity().is_moving() && !self.frame.animating,
        }
    }

    fn play_is(&self, holds: impl Fn(&Play) -> bool) -> bool {
        self.director.play.as_ref().is_some_and(holds)
    }
}

/// What the screens are given. Drawing changes a scene's view, so this needs more than a look.
pub fn shown<'a>(
    games: Catalogue,
    tools: Tools,
    director: &'a mut Director,
    help: &'a mut Help,
    preferences: &'a Preferences,
) -> Shown<'a> {
    Shown {
        games,
        tools,
        overlay: director.overlay().cloned(),
        setup: &director.setup,
        history: &director.history,
        play: director.play.as_mut(),
        xray: help.xray.as_mut(),
        save: &preferences.save.current,
    }
}
