//! Decides which game the director runs next: a new game, a saved game, a replay, or none.

use super::app::App;
use super::command::{DirectorCommand, Overlay};
use super::current_game::CurrentGame;
use super::messages::Output;
use crate::addons::game::Game;
use crate::addons::menu::MenuCommand;
use crate::addons::options::{MENU, Options, SEED, TRY};
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::replay::record::Replay;
use crate::replay::rival::Rival;

use rand::RngExt;

impl App {
    /// Continues the game that was last played with this link. If there is none, it opens what the link asks for.
    pub(super) fn open_link(&mut self, link: &Link) -> Result<(), Problem> {
        // A program with only one game has no title screen.
        let game = link.game(self.games).or(self.games.only_game()).filter(|_| link.replay.is_none());
        if let Some(saved) = self.saves.game_to_reopen(game, &link.options) {
            self.continue_game(saved);
        } else if let Some(code) = &link.replay {
            self.change_scene(Some(CurrentGame::watch(Replay::decode(code, self.games)?)?));
        } else if let Some(game) = game {
            self.start(game, &link.options);
        }
        Ok(())
    }

    /// Returns `None` if the command does not apply now.
    pub(super) fn navigate(&mut self, command: DirectorCommand) -> Option<()> {
        match command {
            DirectorCommand::OfGame(game, command) => self.obey_menu(game, command)?,
            DirectorCommand::Continue(id) => {
                let saved = self.saves.restore(id)?;
                self.continue_game(saved);
            }
            DirectorCommand::Watch(code) => {
                self.change_scene(Some(CurrentGame::watch(Replay::decode(&code, self.games).ok()?).ok()?));
            }
            DirectorCommand::Challenge => {
                let replay = self.current()?.recorder.playback.as_ref()?.replay.clone();
                self.start(replay.game, &replay.options)?;
                self.director.scene.as_mut()?.rival = Rival::new(&replay);
            }
            DirectorCommand::Menu => self.change_scene(None),
            DirectorCommand::Restart => self.restart()?,
            DirectorCommand::UndoRestart => self.undo_restart()?,
            DirectorCommand::ShowResults => {
                // A player who must stay in one game sees only its results, and so cannot hand in a wrong code.
                let key = self.current().filter(|_| !self.allows_choice()).map(|current| current.key.clone());
                self.director.push(Overlay::Results(self.saves.results(key.as_deref()).into(), 0));
            }
            DirectorCommand::Push(overlay) => self.director.push(overlay),
            DirectorCommand::Escape if self.director.top_card().is_none() => {
                self.current()?;
                self.director.push(Overlay::Pause);
            }
            DirectorCommand::Escape | DirectorCommand::Pop => self.director.pop(),
            DirectorCommand::Resume => self.director.resume(),
        }
        Some(())
    }

    /// A try exists only once, or a student could see an answer in one tab and then give it in another.
    /// So if another tab has played on in this try, this tab jumps ahead. If the try is over, a new one starts.
    pub(super) fn catch_up_with_other_tabs(&mut self) -> Option<()> {
        let is_a_try = |game: &mut CurrentGame| game.recorder.record.options.given(&TRY).is_some();
        let old = self.director.scene.take_if(|game| is_a_try(game) && self.saves.is_out_of_date(game))?;
        match self.saves.restore(old.id) {
            Some(newer) => self.continue_game(newer),
            None => self.start(old.game(), &old.chosen_options())?,
        }
        self.pacing.request_frame();
        Some(())
    }

    /// Whether the player may leave this game and these options.
    pub(super) fn allows_choice(&self) -> bool {
        self.options.is(&MENU, "on") || self.current().is_none()
    }

    /// The link's options, with the game's own options and the seed replaced by the `chosen` ones.
    pub(super) fn options_for(&self, game: &Game, chosen: &Options) -> Options {
        let mut options = self.options.clone();
        for &option in game.options.list() {
            options = options.without(option);
        }
        for (option, value) in chosen.iter() {
            if game.options.list().contains(&option) || *option == SEED {
                options.set(option, value);
            }
        }
        options
    }

    fn obey_menu(&mut self, game: &'static Game, command: MenuCommand) -> Option<()> {
        match command {
            MenuCommand::Play(chosen) => self.start(game, &chosen)?,
            MenuCommand::Change(changed) => {
                self.start(game, &self.current()?.chosen_options().with_all(&changed))?
            }
            MenuCommand::Continue(chosen) => {
                // The game on the screen may be the one to continue, so it is saved first.
                self.leave();
                let id = self.saves.unfinished_with(game, &self.options_for(game, &chosen));
                match id.and_then(|id| self.saves.restore(id)) {
                    Some(saved) => self.continue_game(saved),
                    None => self.start(game, &chosen)?,
                }
            }
            MenuCommand::Choose(chosen) => self.director.push(Overlay::Chooser(game, chosen)),
            MenuCommand::Close => self.director.pop(),
        }
        Some(())
    }

    fn start(&mut self, game: &'static Game, chosen: &Options) -> Option<()> {
        let options = self.options_for(game, chosen).with(&TRY, self.fresh_seed);
        let new = CurrentGame::start(game, &options, self.fresh_seed).ok()?;
        self.change_scene(Some(new));
        Some(())
    }

    /// A game that comes back is paused, so that the player has time to look.
    fn continue_game(&mut self, game: CurrentGame) {
        self.change_scene(Some(game));
        self.director.push(Overlay::Pause);
        if let Some(current) = &mut self.director.scene {
            self.saves.save(current, true);
        }
    }

    fn restart(&mut self) -> Option<()> {
        let old = self.current()?;
        let seed = if old.game().restarts_with_new_seed {
            self.fresh_seed
        } else {
            old.recorder.record.options.get(&SEED)
        };
        let mut new = match &old.recorder.playback {
            Some(playback) => CurrentGame::watch(playback.replay.clone()).ok()?,
            None => CurrentGame::start(old.game(), &old.chosen_options().with(&TRY, self.fresh_seed), seed)
                .ok()?,
        };
        new.rival = old.rival.clone();
        let old = self.throw_away()?;
        // Pressing Restart twice must not lose the game that the first press put aside.
        let earlier = self.director.before_restart.take().filter(|_| old.end.is_none());
        self.change_scene(Some(new));
        self.director.before_restart = if old.can_go_on() { Some(old) } else { earlier };
        Some(())
    }

    /// The two games change places, so this too can be undone.
    fn undo_restart(&mut self) -> Option<()> {
        let old = self.director.before_restart.take()?;
        let new = self.throw_away().filter(CurrentGame::can_go_on);
        if old.end.is_some() {
            self.change_scene(Some(old));
        } else {
            self.continue_game(old);
        }
        self.director.before_restart = new;
        Some(())
    }

    /// Takes the game off the screen, and deletes its saved copy.
    fn throw_away(&mut self) -> Option<CurrentGame> {
        let mut game = self.director.scene.take()?;
        self.saves.delete(&mut game);
        Some(game)
    }

    fn leave(&mut self) {
        if let Some(current) = &mut self.director.scene {
            self.saves.save(current, false);
        }
    }

    fn change_scene(&mut self, game: Option<CurrentGame>) {
        self.leave();
        self.director.load(game);
        self.saves.read_again();
        self.fresh_seed = self.seeds.random();
        self.xray.on_new_scene();
        self.screens.fade_in(self.viewport.reduced_motion || !self.pacing.has_drawn());
        // What was drawn belongs to the old scene, and can no longer be pressed.
        self.input.keyboard.hide_focus();
        self.frame.targets.clear();
        self.outputs.push(Output::Silence);
    }
}
