//! Brings the files that the first release saved up to date, so that a player loses nothing.

use super::saved_game::SavedGames;
use super::{Saves, StoredFile, rank_of};
use crate::replay::record::Replay;
use crate::replay::recorder::Recorder;
use crate::replay::student;
use crate::shell::app::Launch;
use rand::RngExt;

impl Saves {
    /// The first release named a student's files after the ID as it was typed, not after its normal spelling.
    pub(super) fn move_games_of_typed_id(&mut self, launch: &Launch) {
        for (list, file) in [("unfinished", &mut self.unfinished), ("results", &mut self.results)] {
            let old_name = student::file_name(list, launch.link.typed_student.as_deref());
            let new_name = student::file_name(list, launch.link.options.student.as_deref());
            if old_name != new_name {
                move_games(StoredFile::open(launch.storage.clone(), &old_name), file);
            }
        }
    }

    /// The first release saved no IDs, moves or ranks. They are worked out from the replay codes.
    pub(super) fn fill_missing_fields(&mut self) {
        let mut results = Vec::new();
        for (file, is_finished) in [(&mut self.unfinished, false), (&mut self.results, true)] {
            if file.current.games.iter().all(|saved| saved.id != 0) {
                continue;
            }
            file.change(|list| {
                for saved in list.games.iter_mut().filter(|saved| saved.id == 0) {
                    saved.id = self.ids.random_range(1..=u32::MAX);
                    let Ok(replay) = Replay::decode(&saved.code, self.games) else { continue };
                    saved.moves = replay.moves();
                    if is_finished
                        && let Some(result) = Recorder::play_out(&replay).ok().and_then(|done| done.result())
                    {
                        saved.rank = rank_of(&result);
                        results.push(result);
                    }
                }
            });
        }
        // The first release kept the bests of all students in one file, so each student gets theirs from their results.
        for result in results.iter().filter(|result| result.options.student.is_some()) {
            self.record_best(result);
        }
    }
}

fn move_games(mut from: StoredFile<SavedGames>, to: &mut StoredFile<SavedGames>) {
    if !from.current.games.is_empty() {
        to.change(|list| list.games.extend(from.current.games.clone()));
        if !to.is_unwritten {
            from.change(|list| list.games.clear());
        }
    }
}
