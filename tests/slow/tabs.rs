//! Several tabs share one storage, and older progress never replaces newer progress.

use crate::common::{CLASSIC, GAMES, Memory, Player, seeded};
use priests_and_ufos::shell::input::{Input, Key};
use proptest::prelude::*;

struct Tab {
    player: Player,
    shared_storage: Memory,
    own_storage: Memory,
}

impl Tab {
    fn open(shared_storage: Memory, own_storage: Memory) -> Self {
        let (shared, own) = (shared_storage.clone(), own_storage.clone());
        let player = Player::open_in_tab(GAMES, "game=crossing", [960.0, 540.0], shared, own);
        Self { player, shared_storage, own_storage }
    }

    fn crossings(&mut self) -> usize {
        self.player.state()["crossings"].as_u64().unwrap() as usize
    }

    fn look_at(&mut self) {
        self.player.input(Input::Visible(true));
        self.player.input(Input::Resume);
        self.player.wait(0.5);
        self.player.settle();
    }

    fn cross(&mut self) {
        self.look_at();
        let made = self.crossings();
        self.player.load(CLASSIC[made], ["start", "goal"][made % 2]);
        self.player.press("go");
        self.player.settle();
    }

    fn hide(&mut self) {
        self.player.input(Input::Visible(false));
    }

    /// A browser hides a page before it reloads it.
    fn reload(&mut self) {
        self.hide();
        *self = Self::open(self.shared_storage.clone(), self.own_storage.clone());
        self.look_at();
    }
}

fn two_tabs() -> [Tab; 2] {
    let storage = Memory::default();
    [(); 2].map(|()| Tab::open(storage.clone(), Memory::default()))
}

#[test]
fn looking_at_an_older_tab_changes_no_game() {
    let [mut a, mut b] = two_tabs();
    a.cross();
    (0..5).for_each(|_| b.cross());
    a.hide();
    a.look_at();
    a.hide();
    let mut new_tab = Tab::open(a.shared_storage.clone(), Memory::default());
    new_tab.look_at();
    b.reload();
    a.reload();
    assert_eq!([a.crossings(), b.crossings(), new_tab.crossings()], [1, 5, 5]);
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Cross,
    Restart,
    Hide,
    LookAt,
    Reload,
}

/// A game in the model: a name, and how many crossings it has.
#[derive(Clone, Copy, Default, PartialEq)]
struct Game {
    name: usize,
    crossings: usize,
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn two_tabs_agree_with_the_model_in_any_order(
        steps in prop::collection::vec(
            (0..2usize, prop_oneof![
                4 => Just(Step::Cross),
                1 => Just(Step::Restart),
                1 => Just(Step::Hide),
                2 => Just(Step::LookAt),
                3 => Just(Step::Reload),
            ]),
            1..20,
        )
    ) {
        let mut tabs = two_tabs();
        let mut shown = [Game::default(); 2];
        // The game with the latest move is last.
        let mut saved: Vec<Game> = Vec::new();
        for (new_name, (number, step)) in (1..).zip(steps) {
            let (tab, game) = (&mut tabs[number], &mut shown[number]);
            match step {
                Step::Cross if game.crossings == CLASSIC.len() - 1 => {}
                Step::Cross => {
                    tab.cross();
                    // If the other tab has played on in this game, there are now two games.
                    let name = if saved.contains(game) { game.name } else { new_name };
                    saved.retain(|other| other != game);
                    *game = Game { name, crossings: game.crossings + 1 };
                    saved.push(*game);
                }
                Step::Restart => {
                    tab.look_at();
                    tab.player.key(Key::Char('r'));
                    saved.retain(|other| other != game);
                    *game = Game::default();
                }
                Step::Hide => tab.hide(),
                Step::LookAt => tab.look_at(),
                Step::Reload => {
                    tab.reload();
                    let own = saved.iter().find(|other| other.name == game.name);
                    *game = own.or(saved.last()).copied().unwrap_or_default();
                }
            }
            prop_assert_eq!(tab.crossings(), game.crossings);
        }
    }
}
