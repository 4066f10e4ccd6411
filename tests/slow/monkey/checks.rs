//! What must hold, whatever the monkey has done.

use crate::common::{Memory, Player};
use priests_and_ufos::engine::pool::{Handle, Pool};
use priests_and_ufos::games::crossing::layout::Layout;
use priests_and_ufos::games::crossing::plan::SEARCH;
use priests_and_ufos::games::crossing::roster::Place;
use priests_and_ufos::games::crossing::rules::Side;
use priests_and_ufos::games::crossing::settings::Settings;
use priests_and_ufos::graphics::frame::{Role, Sprite};
use priests_and_ufos::replay::student;
use priests_and_ufos::shell::pacing::Wake;
use serde_json::Value;
use std::collections::BTreeSet;

pub fn check_pool(player: &Player) {
    let Some(recorder) = player.app.current().map(|current| &current.recorder) else { return };
    let world = recorder.scene.world();
    let (counts, jobs) = (world.objects.counts(), || world.actions.jobs());
    assert_eq!(
        (0..counts.created as u32).filter(|&slot| world.objects.occupant(slot).is_some()).count(),
        counts.in_use
    );
    assert!(jobs().all(|job| world.objects.info(job.target).is_some()), "an action outlives its target");
    let moved: BTreeSet<u32> = jobs().map(|job| job.target.slot).collect();
    assert_eq!(moved.len(), jobs().count(), "two actions move one body");
    if recorder.record.game.name == "ufo" {
        assert_eq!(moved.len(), counts.in_use, "a disk hangs in the air");
    }
}

/// Everyone is drawn once and, at rest, stands where the game says: on that bank, or in a seat of their own.
pub fn check_figures(player: &Player) {
    let Some(recorder) = player.app.current().map(|current| &current.recorder).filter(|recorder| {
        recorder.record.game.name == "crossing" && recorder.record.options.given(&SEARCH).is_none()
    }) else {
        return;
    };
    let (layout, world) =
        (Layout(Settings::read(&recorder.record.options).unwrap().puzzle), recorder.scene.world());
    let figures = player.frame().targets.controls.iter().filter_map(|control| match control.role {
        Role::Actor(Some(place)) => Some((control.id.index as usize, place)),
        _ => None,
    });
    assert!(figures.clone().map(|(figure, _)| figure).eq(0..layout.0.everyone.size() as usize));
    if recorder.scene.status().busy {
        return;
    }
    // A fresh pool gives the same handles as the scene's: the boat's first, then each figure's.
    let mut twin = Pool::default();
    let locate = |handle: Handle| world.objects.info(handle).unwrap().world_position();
    let boat = locate(twin.insert(()));
    assert!([Side::Start, Side::Goal].iter().any(|&side| layout.mooring(side) == boat));
    let mut seats: Vec<_> =
        (0..layout.0.seats).map(|seat| boat + layout.spot(0, Place::Seat(seat))).collect();
    for (figure, place) in figures {
        let at = locate(twin.insert(()));
        if place == "boat" {
            seats.remove(seats.iter().position(|seat| seat.distance(at) < 0.001).expect("a free seat"));
        } else {
            let side = if place == "start" { Side::Start } else { Side::Goal };
            assert!(at.distance(layout.spot(figure, Place::Bank(side))) < 0.001, "{figure} is in the water");
        }
    }
}

pub fn check_frame(player: &Player) {
    let frame = player.frame();
    for Sprite { picture, at, across, .. } in &frame.canvas.sprites {
        assert!(at.is_finite() && across.is_finite(), "{picture:?} in {}", frame.canvas.size);
    }
    assert!(frame.targets.controls.iter().all(|control| control.area.center().is_finite()));
    assert!(!matches!(player.app.wake(), Wake::After(wait) if !(0.0..=4.1).contains(&wait)));
}

/// Whichever tab finished a game, the game is in the saved results of its own student.
pub fn check_saved(results: &[Value], storage: &Memory) {
    /// A longer list loses its oldest games.
    const MOST_KEPT: usize = 50;
    if results.len() > MOST_KEPT {
        return;
    }
    for result in results {
        let name = student::file_name("results", result["options"]["student"].as_str());
        let file: Value = serde_json::from_slice(&storage.0.borrow()[&format!("{name}.json")]).unwrap();
        let games = file["games"].as_array().unwrap();
        assert!(games.iter().any(|game| game["code"] == result["replay"]), "{result} is lost");
    }
}
