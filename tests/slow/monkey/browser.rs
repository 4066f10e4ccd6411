//! The monkey's browser: up to two tabs with the same link, which share one storage.

use super::player::Monkey;
use crate::common::{GAMES, Memory, Player};
use priests_and_ufos::replay::link::Link;
use priests_and_ufos::shell::input::Input;
use serde_json::Value;

struct Tab {
    player: Player,
    /// The storage that survives a reload of this tab.
    own_storage: Memory,
}

pub struct Browser {
    link: String,
    pub storage: Memory,
    /// The first one is on the screen.
    tabs: Vec<Tab>,
    /// The results of the pages that have been closed.
    old_results: Vec<Value>,
}

impl Browser {
    pub fn open(link: &str, monkey: &mut Monkey) -> Self {
        let mut browser =
            Self { link: link.into(), storage: Memory::default(), tabs: Vec::new(), old_results: Vec::new() };
        browser.open_tab(Memory::default(), monkey);
        browser
    }

    pub fn player(&mut self) -> &mut Player {
        &mut self.tabs[0].player
    }

    /// The page is not hidden first, as after a crash.
    pub fn reload(&mut self, monkey: &mut Monkey) {
        let old = self.tabs.remove(0);
        self.old_results.extend(old.player.results());
        self.open_tab(old.own_storage, monkey);
    }

    pub fn switch_tabs(&mut self, monkey: &mut Monkey) {
        self.player().input(Input::Visible(false));
        if self.tabs.len() == 1 {
            self.open_tab(Memory::default(), monkey);
        } else {
            self.tabs.swap(0, 1);
            self.player().input(Input::Resize { size: monkey.new_window(), density: 1.0 });
            self.player().input(Input::Visible(true));
        }
    }

    pub fn results(&self) -> Vec<Value> {
        let of_open_tabs = self.tabs.iter().flat_map(|tab| tab.player.results());
        self.old_results.iter().cloned().chain(of_open_tabs).collect()
    }

    fn open_tab(&mut self, own_storage: Memory, monkey: &mut Monkey) {
        let mut link = Link::parse(&self.link, GAMES).unwrap();
        if self.link.contains("student=ask") {
            link = link.with_typed_student(monkey.student_id()).unwrap();
        }
        let (size, storage) = (monkey.new_window(), self.storage.clone());
        let player = Player::open_link(GAMES, link, size, storage, own_storage.clone());
        self.tabs.insert(0, Tab { player, own_storage });
    }
}
