//! The messages that the game sends to the host page, which is the web page that embeds the game.

use super::Output;
use crate::addons::game::{Catalogue, MENU_NAME};
use crate::addons::report::InputMode;
use crate::engine::Vec2;
use crate::graphics::frame::{Control, Role};
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::result::GameResult;
use crate::replay::verify::{Row, Source, Verifier, flag_repeats, table};
use crate::shell::app::App;
use serde_json::{Value, json};

fn post(kind: &str, mut fields: Value) -> Output {
    fields["app"] = env!("CARGO_PKG_NAME").into();
    fields["type"] = kind.into();
    Output::Post(fields)
}

pub fn ready(games: Catalogue) -> Output {
    let mut limits = json!({});
    for option in games.options().filter(|option| option.word(0).is_none()) {
        let (min, max) = option.limits();
        limits[option.name] = json!({ "min": min, "max": max });
    }
    post("ready", json!({ "version": env!("CARGO_PKG_VERSION"), "limits": limits }))
}

pub fn started(game: &str) -> Output {
    post("started", json!({ "game": game }))
}

pub fn finished(result: &GameResult) -> Output {
    let words = |language| table::result_cells(result, language);
    post(
        "finished",
        json!({ "result": result.to_json(), "words": { "en": words(Language::En), "zh": words(Language::Zh) } }),
    )
}

pub fn verified(text: &str, expect: &str, games: Catalogue, language: Language) -> Output {
    let check = || {
        let link = if expect.trim().is_empty() { None } else { Some(Link::parse(expect, games)?) };
        Verifier::new(games, link.as_ref(), language)?.rows(text, Source::Pasted)
    };
    let mut rows = check().unwrap_or_else(|problem| vec![Row::failed(None, problem.describe(language))]);
    flag_repeats(&mut rows);
    let results: Value = rows.iter().map(Row::to_json).collect();
    let cells: Value = rows.iter().map(|row| json!(table::cells(row, language))).collect();
    let table = json!({ "headings": table::headings(language), "rows": cells, "totals": table::totals(&rows, language) });
    post("verified", json!({ "results": results, "table": table }))
}

pub fn state(app: &App) -> Output {
    let (director, frame, zoom) = (&app.director, &app.frame, app.viewport.zoom());
    let (current, status) = (app.current(), app.status());
    let phase = match current {
        None => "menu",
        Some(current) if current.end.is_some() => "over",
        Some(_) if director.is_paused() => "paused",
        Some(_) if status.waiting => "ready",
        Some(_) => "playing",
    };
    let controls = frame.targets.controls.iter().filter(|control| control.enabled || control.is_actor());
    let mut targets: Vec<Value> =
        controls.map(|control| control_target(control, frame.targets.point_on(control) * zoom)).collect();
    if status.input == InputMode::Aiming && !director.is_paused() {
        let in_view = frame.targets.hitboxes.iter().filter(|hitbox| frame.stage.contains(hitbox.at));
        targets.extend(in_view.map(|hitbox| target("disk", hitbox.at * zoom)));
    }
    let mut state = json!({
        "game": current.map_or(MENU_NAME, |current| current.game().name),
        "phase": phase,
        "busy": status.busy,
        "score": status.score,
        "playback": current.is_some_and(|current| current.is_playback()),
    });
    state["targets"] = targets.into();
    for (name, number) in current.map(|current| current.recorder.scene.stats()).unwrap_or_default() {
        state[name] = number.into();
    }
    post("state", state)
}

fn control_target(control: &Control, at: Vec2) -> Value {
    let kind = if control.is_actor() { control.id.name } else { "button" };
    let mut listed = target(kind, at);
    match control.role {
        Role::Actor(Some(place)) => listed["place"] = place.into(),
        Role::Actor(None) => {}
        _ => listed["name"] = control.id.name.into(),
    }
    listed
}

fn target(kind: &str, at: Vec2) -> Value {
    let to_tenths = |value: f32| (f64::from(value) * 10.0).round() / 10.0;
    json!({ "kind": kind, "x": to_tenths(at.x), "y": to_tenths(at.y) })
}
