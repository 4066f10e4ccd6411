//! What follows from a game getting further: a mark of help, a message, a best, and the keeping of it.

use super::director::Director;
use super::help::Help;
use super::messages::{Output, host};
use super::storage::{Save, StoredFile};
use crate::xray::Xray;

/// Called after anything that may have changed the game.
pub fn follow(director: &mut Director, help: &Help, save: &mut StoredFile<Save>, outputs: &mut Vec<Output>) {
    let is_paused = director.is_paused();
    let Some(play) = &mut director.play else { return };
    play.notice_pause(is_paused);
    play.session.scene.set_reuse(help.xray.as_ref().is_none_or(Xray::allows_reuse));
    if play.is_playback() {
        play.notice_ending();
        return;
    }
    if !is_paused && play.ending.is_none() && help.is_in_force(play.status()) {
        play.session.assist();
    }
    let game = play.session.record.game;
    if play.notice_start() {
        outputs.push(host::started(game.name));
    }
    if play.notice_ending()
        && let Some(result) = play.session.result()
    {
        if let Some(rating) = result.ending.rating.filter(|_| !result.assisted) {
            let key = game.best_key(&result.options);
            // A first result is a best too, unless it scored nothing.
            play.is_new_best =
                save.current.best(&key).map_or(rating.rank != 0, |best| rating.rank > best.rank);
            save.change(&|save| save.record(&key, rating));
        }
        director.history.finish(play);
        outputs.push(host::finished(&result));
    }
    director.history.keep_up(play, is_paused);
}
