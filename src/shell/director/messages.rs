//! What the director tells the platform, the host page and screen readers. `docs/embedding.md` is the reference.

use super::Director;
use crate::engine::Vec2;
use crate::engine::sound::Cue;
use crate::engine::ui::{Control, Role};
use crate::shell::link::Link;
use crate::shell::verify::{Source, Verifier};
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hash, Hasher};

pub enum Output {
    /// A message for the host page.
    Post(Value),
    Play(Cue),
    /// Stop every sound.
    Hush,
    /// For a screen reader's live region.
    Announce(String),
    Copy {
        code: String,
        as_link: bool,
    },
    /// Go fullscreen or, where that is not allowed, open in a new tab.
    Enlarge,
    Quit,
}

fn post(kind: &str, mut fields: Value) -> Output {
    fields["app"] = env!("CARGO_PKG_NAME").into();
    fields["type"] = kind.into();
    Output::Post(fields)
}

pub(super) fn ready() -> Output {
    post("ready", json!({ "version": env!("CARGO_PKG_VERSION") }))
}

pub(super) fn started(game: &str) -> Output {
    post("started", json!({ "game": game }))
}

pub(super) fn finished(result: Value) -> Output {
    post("finished", json!({ "result": result }))
}

fn mirror_id(control: &Control) -> String {
    format!("{}-{}", control.id.name, control.id.index)
}

impl Director {
    pub(super) fn state_message(&self) -> Output {
        let status = self.status();
        let phase = match &self.play {
            None => "menu",
            Some(play) if play.ending.is_some() => "over",
            Some(_) if self.is_paused() => "paused",
            Some(_) if status.waiting => "ready",
            Some(_) => "playing",
        };
        let target = |kind: &str, at: Vec2| {
            let [x, y] =
                (at * self.viewport.zoom()).to_array().map(|value| (f64::from(value) * 10.0).round() / 10.0);
            json!({ "kind": kind, "x": x, "y": y })
        };
        let controls = self.frame.controls.iter().filter(|control| control.enabled || control.is_actor());
        let controls = controls.map(|control| {
            let mut listed =
                target(if control.is_actor() { control.id.name } else { "button" }, control.area.center());
            match control.role {
                Role::Actor(Some(place)) => listed["place"] = place.into(),
                Role::Actor(None) => {}
                _ => listed["name"] = control.id.name.into(),
            }
            listed
        });
        let disks =
            self.frame.quarry.iter().filter(|disk| self.is_aiming() && self.frame.stage.contains(disk.at));
        let mut state = json!({
            "game": self.session().map_or("menu", |session| session.game.name),
            "phase": phase,
            "busy": status.busy,
            "score": status.score,
            "playback": self.is_playback(),
        });
        state["targets"] = controls.chain(disks.map(|disk| target("disk", disk.at))).collect();
        for (name, number) in self.session().map(|session| session.scene.stats()).unwrap_or_default() {
            state[name] = number.into();
        }
        post("state", state)
    }

    pub(super) fn verified_message(&self, text: &str, expect: &str) -> Output {
        let check = || {
            let link = (!expect.trim().is_empty()).then(|| Link::parse(expect)).transpose()?;
            Verifier::new(link.as_ref(), self.language)?.rows(text, Source::Pasted)
        };
        let results =
            check().unwrap_or_else(|problem| vec![json!({ "error": problem.describe(self.language) })]);
        post("verified", json!({ "results": results }))
    }

    /// The frame as real buttons and text, if it differs from the one whose fingerprint is `shown`.
    pub fn mirror(&self, shown: &mut u64) -> Option<Value> {
        let controls = || self.frame.controls.iter().filter(|control| control.is_offered());
        let words = || self.frame.captions.iter().map(|caption| caption.words.as_str());
        let area = |control: &Control| {
            let area = control.area;
            [area.x, area.y, area.w, area.h].map(|value| (value * self.viewport.zoom()) as i32)
        };
        let mut fingerprint = DefaultHasher::new();
        (self.hands.focused, self.muted, self.is_in_a_round(), self.hovered().is_some())
            .hash(&mut fingerprint);
        controls().for_each(|control| {
            (control.id, control.role, &control.label, control.enabled).hash(&mut fingerprint)
        });
        // Places and running numbers are brought up to date when things come to rest.
        if !self.is_moving() && !self.frame.animating {
            controls().for_each(|control| area(control).hash(&mut fingerprint));
            words().for_each(|line| line.hash(&mut fingerprint));
        }
        if std::mem::replace(shown, fingerprint.finish()) == *shown {
            return None;
        }
        let describe = |control: &Control| {
            let on = if let Role::Switch(on) = control.role { Some(on) } else { None };
            json!({ "id": mirror_id(control), "label": control.label, "enabled": control.enabled, "on": on, "area": area(control) })
        };
        let is_no_label = |line: &&str| controls().all(|control| control.label != *line);
        Some(json!({
            "language": self.language,
            "controls": controls().map(describe).collect::<Value>(),
            "text": words().filter(is_no_label).collect::<Vec<_>>().join(" "),
            "focused": self.hands.focused.and_then(|id| self.frame.control(id)).map(mirror_id),
            "muted": self.muted,
        "aiming": self.is_in_a_round(),
            "hovering": self.hovered().is_some(),
        }))
    }

    pub(super) fn mirrored(&self, id: &str) -> Option<Control> {
        self.frame.controls.iter().find(|control| mirror_id(control) == id).cloned()
    }
}
