//! A press takes what is drawn under it, once.

use crate::common::{Memory, Player};
use priests_and_ufos::engine::{Vec2, vec2};
use priests_and_ufos::graphics::art::POINTER;
use priests_and_ufos::graphics::frame::{ControlId, Graphic, Role, Sprite};
use priests_and_ufos::graphics::picture::Cut;
use priests_and_ufos::shell::input::{Input, Key};
use std::collections::BTreeMap;

const PHONE: [f32; 2] = [390.0, 720.0];

/// Paints the actors far to near, each in its own id, as the painter would. It shares no code with picking.
fn painted(player: &Player) -> BTreeMap<(i32, i32), ControlId> {
    let actors = player.frame().targets.controls.iter();
    let mut sprites: Vec<(ControlId, &Sprite)> =
        actors.flat_map(|actor| actor.shape.iter().map(|sprite| (actor.id, sprite))).collect();
    sprites.sort_by(|(_, a), (_, b)| b.depth.total_cmp(&a.depth));
    let mut screen = BTreeMap::new();
    for (id, sprite) in sprites {
        let is_drawn = |drawn: &Sprite| {
            (drawn.picture, drawn.at, drawn.depth) == (sprite.picture, sprite.at, sprite.depth)
        };
        assert!(player.frame().canvas.sprites.iter().any(is_drawn), "{id:?} is not picked as it is drawn");
        let density = 2.0 * sprite.across.length().max(sprite.down.length());
        let bitmap = sprite.picture.rasterise(Vec2::splat(density), Cut::Rectangle);
        // For each pixel of the screen, the least and the most opacity in it.
        let mut opacities = BTreeMap::new();
        for (index, &[.., opacity]) in bitmap.pixels.iter().enumerate() {
            let point =
                (bitmap.corner + vec2((index % bitmap.width) as f32, (index / bitmap.width) as f32) + 0.5)
                    / density;
            let at = sprite.at + sprite.across * point.x + sprite.down * point.y;
            let (least, most) = opacities.entry((at.x as i32, at.y as i32)).or_insert((opacity, opacity));
            (*least, *most) = (opacity.min(*least), opacity.max(*most));
        }
        // A pixel that is partly covered, as by a thin tail, may go either way.
        for (pixel, (least, most)) in opacities {
            if least > 200 {
                screen.insert(pixel, id);
            } else if most > 30 {
                screen.remove(&pixel);
            }
        }
    }
    screen
}

#[test]
fn every_drawn_part_of_every_figure_and_the_boat_takes_its_own_press() {
    for (link, load) in
        [("", (1, 1)), ("priests=12&devils=12&seats=4", (2, 2)), ("priests=8&devils=6&seats=6", (3, 3))]
    {
        for size in [PHONE, [960.0, 540.0]] {
            let mut player = Player::open_with(&format!("game=crossing&{link}"), size, Memory::default());
            player.ferry(&[load]);
            player.wait(0.1);
            let (screen, targets) = (painted(&player), &player.frame().targets);
            let mut checked = BTreeMap::new();
            for (&(x, y), &id) in &screen {
                // An edge may go either way.
                let is_inside =
                    (-2..=2).all(|dx| (-2..=2).all(|dy| screen.get(&(x + dx, y + dy)) == Some(&id)));
                let taken = targets.control_at(vec2(x as f32, y as f32) + 0.5);
                // The hull beside a passenger counts as a near miss of that passenger.
                let is_beside_a_figure = || {
                    let mut near = (-14..=14).flat_map(|dx| (-14..=14).map(move |dy| (x + dx, y + dy)));
                    near.any(|pixel| screen.get(&pixel).is_some_and(|other| other.name != "boat"))
                };
                let is_inside = is_inside && (id.name != "boat" || !is_beside_a_figure());
                if is_inside && taken.is_none_or(|control| control.is_actor()) {
                    assert_eq!(taken.map(|control| control.id), Some(id), "{link} {size:?} at {x}, {y}");
                    *checked.entry((id.name, id.index)).or_insert(0) += 1;
                }
            }
            assert!(
                checked.len() > 6 && checked.values().sum::<u32>() > 2000,
                "{link} {size:?}: {checked:?}"
            );
        }
    }
}

#[test]
fn a_near_miss_of_a_passenger_never_sails_the_boat_but_the_boat_can_still_be_pressed() {
    for (link, load) in
        [("", (1, 1)), ("priests=12&devils=12&seats=4", (2, 2)), ("priests=8&devils=6&seats=6", (3, 3))]
    {
        for size in [[390.0, 664.0], [320.0, 480.0], [664.0, 390.0], [960.0, 540.0]] {
            let mut player = Player::open_with(&format!("game=crossing&{link}"), size, Memory::default());
            player.load(load, "start");
            let targets = &player.frame().targets;
            let is_aboard = |id: ControlId| targets.control(id).unwrap().role == Role::Actor(Some("boat"));
            let pixels: Vec<_> =
                painted(&player).into_iter().filter(|&(_, id)| is_aboard(id)).step_by(7).collect();
            assert!(pixels.len() > 30);
            for ((x, y), _) in pixels {
                for miss in [vec2(8.0, 0.0), vec2(-8.0, 0.0), vec2(0.0, 8.0), vec2(0.0, -8.0)] {
                    let taken =
                        targets.control_at(vec2(x as f32, y as f32) + miss).map(|control| control.id.name);
                    assert_ne!(taken, Some("boat"), "{link} {size:?} at {x}, {y} + {miss}");
                }
            }
            player.wait(0.5);
            player.press("boat");
            player.settle();
            assert_eq!(player.state()["crossings"], 1, "{link} {size:?}");
        }
    }
}

#[test]
fn a_figure_who_hops_past_does_not_take_the_next_ones_press() {
    for size in [PHONE, [960.0, 540.0]] {
        for frames in 1..25 {
            let mut player = Player::open_with("game=crossing&priests=1", size, Memory::default());
            for at in ["priest", "devil"].map(|kind| player.targets(kind, None)[0]) {
                player.click(at);
                player.wait(f64::from(frames) / 60.0);
            }
            assert_eq!(
                [player.count("priest", "boat"), player.count("devil", "boat")],
                [1, 1],
                "{size:?} {frames}"
            );
        }
    }
}

fn double_click(player: &mut Player, at: [f32; 2], gap: f64) {
    for _ in 0..2 {
        player.click(at);
        player.wait(gap);
    }
}

#[test]
fn a_double_click_on_any_figure_moves_it_and_nobody_else() {
    for (figure, gap) in (0..24).zip([0.03, 0.15, 0.35].into_iter().cycle()) {
        let mut player =
            Player::open_with("game=crossing&priests=12&devils=12&seats=4", PHONE, Memory::default());
        let at = [player.targets("priest", None), player.targets("devil", None)].concat()[figure];
        double_click(&mut player, at, gap);
        assert_eq!(player.recorder().record.entries.len(), 1, "{figure}");
        assert_eq!(player.count(if figure < 12 { "priest" } else { "devil" }, "boat"), 1);
    }
}

#[test]
fn neither_a_double_click_on_start_nor_a_click_on_the_scoreboard_is_a_shot() {
    let mut player = Player::open("game=ufo&ammo=off");
    let start = player.targets("start", None)[0];
    double_click(&mut player, start, 0.2);
    player.click([60.0, 30.0]);
    assert_eq!(player.state()["shots"], 0);
    player.wait(0.1);
    player.click(start);
    assert_eq!(player.state()["shots"], 1);
}

fn drag(player: &mut Player, from: [f32; 2], to: [f32; 2], finger: bool) {
    player.input(Input::Down { at: from, finger });
    player.input(Input::Move(to));
    player.wait(0.1);
    player.input(Input::Up(to));
    player.settle();
    player.wait(0.5);
}

#[test]
fn a_figure_can_be_dragged_to_the_boat_and_back_but_not_to_the_sky() {
    for (size, finger) in [(PHONE, true), ([960.0, 540.0], false)] {
        let mut player = Player::open_with("game=crossing", size, Memory::default());
        let (home, boat) = (player.targets("devil", None)[2], player.targets("boat", None)[0]);
        drag(&mut player, home, [size[0] / 2.0, 70.0], finger);
        assert_eq!(player.count("devil", "boat"), 0);
        drag(&mut player, home, boat, finger);
        assert_eq!((player.count("devil", "boat"), player.state()["crossings"].as_u64()), (1, Some(0)));
        let seat = player.targets("devil", Some("boat"))[0];
        drag(&mut player, seat, home, finger);
        assert_eq!(player.count("devil", "boat"), 0);
    }
}

#[test]
fn the_focus_comes_back_to_its_figure_after_any_cards() {
    for cards in [&[Key::Char('p'), Key::Enter][..], &[Key::Escape, Key::Char('k'), Key::Enter, Key::Escape]]
    {
        let mut player = Player::open("game=crossing");
        player.load((1, 0), "start");
        player.input(Input::Focus(Some("devil-3".into())));
        cards.iter().for_each(|&key| player.key(key));
        player.key(Key::Enter);
        assert_eq!((player.count("devil", "boat"), player.state()["crossings"].as_u64()), (1, Some(0)));
    }
}

#[test]
fn in_play_only_pause_stands_over_the_game_and_every_tool_behind_it_has_its_word() {
    let mut player = Player::open_with("game=ufo", [320.0, 480.0], Memory::default());
    player.press("start");
    assert_eq!(
        player.frame().targets.controls.iter().map(|control| control.id.name).collect::<Vec<_>>(),
        ["pause"]
    );
    player.press("pause");
    let phone = Player::open_with("game=crossing", [320.0, 480.0], Memory::default());
    for player in [player, phone] {
        for control in player.frame().targets.controls.iter().filter(|control| !control.is_actor()) {
            assert!(control.id.name == "pause" || player.shows(&control.label), "{:?}", control.id);
        }
    }
}

#[test]
fn a_press_on_a_hints_arrow_moves_the_figure_under_the_arrow() {
    for (puzzle, window) in [("", [390.0, 844.0]), ("priests=5&devils=5&seats=3", [568.0, 320.0])] {
        let mut player = Player::open_with(&format!("game=crossing&{puzzle}"), window, Memory::default());
        player.press("hint");
        for aboard in 1..=2 {
            player.wait(1.0);
            let arrow = player.frame().canvas.graphics.iter().find_map(|graphic| match graphic {
                Graphic::Sprite(sprite) if sprite.picture == POINTER => Some(sprite.at - 0.45 * sprite.down),
                _ => None,
            });
            player.click(arrow.unwrap().into());
            player.wait(1.0);
            assert_eq!((player.count("devil", "boat"), player.count("priest", "boat")), (aboard, 0));
            assert_eq!(player.state()["crossings"], 0);
        }
    }
}
