//! Every screen, in both languages and at sizes from a small phone to a wide monitor: nothing is
//! clipped or overlaps, controls are large enough, and text has WCAG AA contrast.

use crate::common::{CLASSIC, Memory, Player};
use priests_and_ufos::engine::{Rect, Vec2, vec2};
use priests_and_ufos::games::crossing::journey::JOURNEY;
use priests_and_ufos::graphics::colour::Colour;
use priests_and_ufos::graphics::frame::{Caption, Control, Frame, Graphic, Role, Sprite};
use priests_and_ufos::graphics::layout::Area;
use priests_and_ufos::platform::native::Folder;
use priests_and_ufos::shell::input::{Input, Key};

const SIZES: [[f32; 2]; 11] = [
    [320.0, 480.0],
    [360.0, 640.0],
    [390.0, 844.0],
    [480.0, 320.0],
    [600.0, 400.0],
    [640.0, 480.0],
    [768.0, 1024.0],
    [844.0, 390.0],
    [960.0, 540.0],
    [1366.0, 768.0],
    [2560.0, 1080.0],
];

fn luminance(colour: Colour) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(colour.0[0]) + 0.7152 * linear(colour.0[1]) + 0.0722 * linear(colour.0[2])
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.inset(0.6).overlaps(&b.inset(0.6))
}

/// The solid panel that a caption is written on.
fn ground(frame: &Frame, caption: &Caption) -> Option<(Rect, Colour)> {
    frame.canvas.graphics[..caption.layer].iter().rev().find_map(|mark| match *mark {
        Graphic::Panel { corners: priests_and_ufos::graphics::art::DISC, area, colour, .. }
            if colour.is_solid() && area.h > caption.area.h =>
        {
            area.contains(caption.area.center()).then_some((area, colour))
        }
        _ => None,
    })
}

fn text_faults(frame: &Frame) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, caption) in frame.canvas.captions.iter().enumerate() {
        let mut fault = |what: &str| faults.push(format!("\"{}\" {what}", caption.words));
        let ground = ground(frame, caption);
        if !frame.window().holds(caption.area) || ground.is_some_and(|(area, _)| !area.holds(caption.area)) {
            fault("is clipped");
        }
        if caption.words.chars().any(|character| caption.style.font.glyph(character).is_none()) {
            fault("lacks a glyph");
        }
        for other in frame.canvas.captions[..index].iter().filter(|other| overlap(other.area, caption.area)) {
            fault(&format!("overlaps \"{}\"", other.words));
        }
        let mut buttons = frame.targets.controls.iter().filter(|control| !control.is_actor());
        if buttons.any(|button| overlap(button.area, caption.area) && !button.area.holds(caption.area)) {
            fault("runs into a button");
        }
        // Only the title stands on the sky, whose darkest colour this is. Greyed text is exempt.
        let [ink, paper] =
            [caption.style.colour, ground.map_or(Colour::hex(0x8ccbd6), |(_, colour)| colour)].map(luminance);
        if caption.style.colour.is_solid() && (ink.max(paper) + 0.05) / (ink.min(paper) + 0.05) < 4.5 {
            fault("has too little contrast");
        }
    }
    faults
}

fn control_faults(frame: &Frame) -> Vec<String> {
    let mut faults = Vec::new();
    let buttons: Vec<_> = frame.targets.controls.iter().filter(|control| !control.is_actor()).collect();
    for control in frame.targets.controls.iter().filter(|control| control.is_offered()) {
        let mut fault = |what: &str| faults.push(format!("{:?} {what}", control.id));
        if control.area.size().min_element() * frame.canvas.density < 43.99 {
            fault("is too small");
        }
        if control.is_actor() {
            let reached = frame.targets.control_at(frame.targets.point_on(control)).map(|reached| reached.id);
            if !frame.stage.contains(control.area.center()) || reached != Some(control.id) {
                fault("cannot be reached");
            }
        } else if !frame.window().holds(control.area) {
            fault("is clipped");
        } else if buttons.iter().any(|other| other.id != control.id && overlap(other.area, control.area)) {
            fault("overlaps another");
        }
    }
    if buttons.is_empty() {
        faults.push("there is no button".into());
    }
    faults
}

/// Brings up a screen at the usual size, then looks at it in every size and language.
fn check(link: &str, reach: impl Fn(&mut Player)) {
    check_opened(link, Player::open, reach);
}

fn check_opened(link: &str, open: impl Fn(&str) -> Player, reach: impl Fn(&mut Player)) {
    let mut faults = Vec::new();
    for language in ["en", "zh"] {
        let mut player = open(&format!("seed=7&lang={language}&{link}"));
        reach(&mut player);
        player.input(Input::Leave);
        for size in SIZES {
            player.input(Input::Resize { size, density: 1.0 });
            player.draw_after(0.0);
            let found = text_faults(player.frame()).into_iter().chain(control_faults(player.frame()));
            faults.extend(found.map(|fault| format!("{link} {language} {size:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_menu_and_its_cards() {
    check("", |_| {});
    check("", |player| player.key(Key::Char('k')));
    check("priests=12&devils=12&time=3600", |player| player.press("puzzles"));
    check("priests=12&devils=12&seats=4&time=30", |player| player.press("puzzles"));
    check("deal=hard", |_| {});
    check("deal=hard", |player| player.press("puzzles"));
}

#[test]
fn every_page_of_keys_and_the_rules() {
    for page in 0..5 {
        check("", |player| {
            player.key(Key::Char('k'));
            player.input(Input::Activate(format!("keys-page-{page}")));
        });
    }
    for link in ["game=crossing&priest-rowers=1", "game=ufo&mode=timed"] {
        check(link, |player| ["pause", "rules"].into_iter().for_each(|button| player.press(button)));
    }
}

#[test]
fn a_student_whose_device_cannot_save() {
    let open = |link: &str| Player::open_typing("20230016", link, [960.0, 540.0], Folder(None));
    let cross = |player: &mut Player| player.ferry(&[(1, 1)]);
    check_opened("", open, |_| {});
    check_opened("game=crossing&time=600", open, cross);
    check_opened("game=crossing&search=bfs&quiz=on", open, |_| {});
    check_opened("game=crossing", open, |player| {
        cross(player);
        player.input(Input::Restart);
        player.wait(0.5);
        cross(player);
        player.press("pause");
    });
    check_opened("game=crossing", open, |player| {
        ["pause", "change-id"].into_iter().for_each(|button| player.press(button))
    });
    check_opened("game=crossing", open, |player| {
        player.ferry(&CLASSIC);
        player.wait(3.0);
    });
    check_opened("game=ufo", open, |player| {
        player.press("start");
        player.wait(3.0);
    });
    check_opened("game=ufo&rounds=1", open, |player| {
        player.hunt();
        player.wait(3.0);
    });
    // A low score adds a line about the next star, which makes this the tallest card.
    check_opened("game=ufo&rounds=1", open, |player| {
        player.press("start");
        player.wait_until(|player| !player.frame().targets.hitboxes.is_empty());
        player.press("disk");
        player.finish();
        player.wait(3.0);
    });
}

#[test]
fn the_results_and_the_chooser_after_some_games() {
    for link in ["game=crossing&priests=12&devils=12&seats=6&time=600", "game=crossing&deal=hard&seed=7"] {
        check(link, |player| {
            player.press("solve");
            player.finish();
            player.input(Input::Restart);
            player.wait(0.5);
            ["pause", "results"].into_iter().for_each(|button| player.press(button));
        });
    }
    check("game=ufo&rounds=1&motion=physics&ammo=off", |player| {
        player.hunt();
        player.input(Input::Restart);
        player.wait(2.0);
        ["pause", "results"].into_iter().for_each(|button| player.press(button));
    });
    for link in ["game=crossing", "game=crossing&priests=5&devils=5&seats=3&priest-rowers=1&devil-rowers=1"] {
        check(link, |player| {
            player.load((1, 1), "start");
            ["pause", "puzzles"].into_iter().for_each(|button| player.press(button));
        });
    }
}

#[test]
fn the_search_lab_and_its_quiz() {
    let steps = |player: &mut Player| (0..4).for_each(|_| player.key(Key::Right));
    for puzzle in ["", "priests=12&devils=11&seats=6&priest-rowers=10", "priests=4&devils=4", "xray=on"] {
        check(&format!("game=crossing&search=astar&{puzzle}"), |_| {});
        check(&format!("game=crossing&search=bfs&{puzzle}"), steps);
    }
    check("game=crossing&search=greedy", |player| player.press("compare"));
    check("game=crossing&search=astar", |player| {
        player.input(Input::Resize { size: [390.0, 844.0], density: 1.0 });
        player.wait(0.0);
        player.press("code");
    });
    for puzzle in ["deal=easy", "priests=12&devils=11&seats=6&priest-rowers=10", "xray=on"] {
        let link = format!("game=crossing&search=bfs&quiz=on&{puzzle}");
        check(&link, |_| {});
        check(&link, |player| player.press("frontier"));
    }
}

#[test]
fn the_journey() {
    for stop in &JOURNEY {
        let link = stop.settings.options().describe().replace(' ', "&");
        check(&format!("game=crossing&{link}"), |_| {});
        check(&format!("game=crossing&{link}"), |player| {
            player.press("pause");
            player.press("puzzles");
        });
    }
}

/// The share of a figure's picture that nobody and nothing is drawn over.
fn share_in_view(frame: &Frame, figure: &Control) -> f32 {
    let (body, area) = (figure.shape[0], figure.area);
    let grid =
        (0..400).map(|cell| area.point() + area.size() * vec2((cell % 20) as f32, (cell / 20) as f32) / 20.0);
    let drawn: Vec<Vec2> = grid.filter(|&point| body.covers(point)).collect();
    let is_in_front = |sprite: &&Sprite| {
        sprite.depth < body.depth && sprite.picture != priests_and_ufos::games::crossing::art::OAR
    };
    let in_front: Vec<&Sprite> = frame.canvas.sprites.iter().filter(is_in_front).collect();
    let is_seen =
        |&&point: &&Vec2| frame.stage.contains(point) && !in_front.iter().any(|sprite| sprite.covers(point));
    drawn.iter().filter(is_seen).count() as f32 / drawn.len() as f32
}

#[test]
fn figures_are_whole_on_both_banks_and_stand_apart_in_the_boat() {
    for link in ["", "priests=5&devils=5&seats=3", "priests=12&devils=12&seats=4"] {
        for size in [[390.0, 720.0], [320.0, 480.0], [568.0, 320.0], [1280.0, 720.0]] {
            let mut player = Player::open_with(&format!("game=crossing&{link}"), size, Memory::default());
            player.frame_rate = 2.0;
            player.press("solve");
            player.wait_until(|player| {
                let is_over = player.recorder().scene.ending().is_some();
                let running = player.recorder().scene.world().actions.running();
                let is_sailing = running.iter().any(|job| job.action.name() == "MoveTo");
                if is_sailing {
                    check_staging(player.frame(), &format!("{link} {size:?}"));
                }
                is_over
            });
        }
    }
}

fn check_staging(frame: &Frame, case: &str) {
    let (mut ashore, mut aboard) = (Vec::new(), Vec::new());
    for control in &frame.targets.controls {
        match control.role {
            Role::Actor(Some("boat")) => aboard.push(control),
            Role::Actor(Some(_)) => ashore.push(control),
            _ => {}
        }
    }
    for figure in ashore {
        let share = share_in_view(frame, figure);
        assert!(share > 0.9, "{case}: {:?} shows only {share}", figure.id);
    }
    for (index, one) in aboard.iter().enumerate() {
        let figure_width = one.shape[0].across.length();
        assert!(
            aboard[..index]
                .iter()
                .all(|other| other.area.center().distance(one.area.center()) > figure_width)
        );
    }
}

#[test]
fn the_loss_card_leaves_the_bank_that_lost_in_view_and_no_dead_button() {
    for (loads, bank) in [(&[(1, 0)][..], "start"), (&[(0, 2), (0, 1), (1, 1)], "goal")] {
        for size in SIZES {
            let mut player = Player::open_with("game=crossing", size, Memory::default());
            player.ferry(loads);
            player.wait(3.0);
            let frame = player.frame();
            let card = ground(
                frame,
                frame.canvas.captions.iter().find(|line| line.words.contains("attack")).unwrap(),
            );
            let mut losers =
                frame.targets.controls.iter().filter(|actor| actor.role == Role::Actor(Some(bank)));
            assert!(losers.all(|actor| !card.unwrap().0.contains(actor.area.center())), "{bank} {size:?}");
            assert!(!player.shows("Hint"));
        }
    }
}

#[test]
fn the_crossing() {
    check("game=crossing", |_| {});
    check("game=crossing&priests=4&devils=4&time=3600", |_| {});
    check("game=crossing&deal=hard&time=5", |player| player.choose("devil", None));
    check("game=crossing&help=off&menu=off", |player| player.press("go"));
    check("game=crossing", |player| player.press("pause"));
    for seats in 1..=6 {
        check(&format!("game=crossing&priests=12&devils=12&seats={seats}"), |player| {
            player.load((seats, 0), "start")
        });
    }
}

#[test]
fn the_hint_and_the_graph() {
    for link in [
        "game=crossing",
        "game=crossing&priests=12&devils=7&seats=6",
        "game=crossing&xray=on",
        "game=crossing&devil-rowers=1",
    ] {
        check(link, |player| {
            player.ferry(&[(0, 2)]);
            player.press("hint");
            player.key(Key::Char('v'));
        });
    }
}

#[test]
fn the_endings_of_the_crossing() {
    for (link, loads) in [("", &CLASSIC[..]), ("", &[(2, 0)]), ("time=3", &CLASSIC[..1])] {
        check(&format!("game=crossing&{link}"), |player| {
            player.ferry(loads);
            player.wait(3.0);
        });
    }
}

#[test]
fn hit_ufo() {
    for mode in ["rounds", "timed", "rounds&motion=physics", "timed&motion=physics"] {
        check(&format!("game=ufo&mode={mode}"), |_| {});
        for seconds in [20.0, 75.0] {
            check(&format!("game=ufo&mode={mode}"), |player| {
                player.press("start");
                player.wait(seconds);
            });
        }
    }
    check("game=ufo&mode=swarm&disks=100000", |_| {});
    // A streak, and the note that follows a pause.
    check("game=ufo&mode=timed&motion=physics", |player| {
        player.press("start");
        for _ in 0..2 {
            player.wait_until(|player| !player.frame().targets.hitboxes.is_empty());
            player.press("disk");
        }
        player.wait(2.0);
        player.input(Input::Pause);
        player.input(Input::Resume);
    });
    // The start card with a best to show, and a rival's score.
    check("game=ufo&mode=timed&motion=physics", |player| {
        player.hunt();
        player.input(Input::Restart);
    });
    check(&format!("replay={}", crate::common::recorded()[10]["replay"].as_str().unwrap()), |player| {
        player.press("challenge");
    });
    check(&format!("replay={}", crate::common::recorded()[10]["replay"].as_str().unwrap()), |player| {
        player.press("challenge");
        player.wait(0.5);
        player.press("start");
        player.wait(5.0);
    });
}

#[test]
fn the_xray() {
    let views = ["diagram", "part", "trail", "queue", "pool", "flight", "two-motions"];
    for (view, is_large) in views.into_iter().flat_map(|view| [(view, false), (view, true)]) {
        let show = |player: &mut Player| {
            player.press(view);
            if is_large {
                player.press("enlarge-xray");
            }
        };
        check("game=ufo&rounds=5&motion=physics&xray=on", |player| {
            player.press("start");
            player.frame_rate = 5.0;
            player.wait(114.0);
            show(player);
        });
        check("game=ufo&mode=swarm&disks=1000&xray=on", show);
        if view != "two-motions" {
            check("game=crossing&xray=on", |player| {
                player.ferry(&[(1, 1)]);
                player.choose("devil", Some("boat"));
                player.settle();
                show(player);
            });
        }
    }
    check("game=ufo&xray=on", |_| {});
    check("game=crossing&xray=on", |_| {});
    check("game=ufo&mode=timed&xray=on", |player| player.press("pause"));
    check("game=crossing&xray=on", |player| {
        player.ferry(&[(2, 0)]);
        player.wait(3.0);
    });
}

#[test]
fn a_playback() {
    let mut played = Player::open("game=crossing");
    played.ferry(&[(2, 0)]);
    let link = format!("replay={}", played.results()[0]["replay"].as_str().unwrap());
    check(&link, |_| {});
    check(&link, |player| player.wait(9.0));
}

#[test]
fn every_disk_is_in_view_and_at_least_24_pixels_wide() {
    for (mode, size) in ["rounds&rounds=5", "timed", "rounds&motion=physics", "timed&motion=physics"]
        .into_iter()
        .flat_map(|mode| SIZES.map(|size| (mode, size)))
    {
        let mut player = Player::open_with(&format!("game=ufo&seed=3&mode={mode}"), size, Memory::default());
        player.frame_rate = 10.0;
        player.press("start");
        let mut seen = 0;
        while player.results().is_empty() {
            player.wait(0.0);
            let frame = player.frame();
            for disk in &frame.targets.hitboxes {
                assert!(
                    frame.window().contains(disk.at) && frame.targets.control_at(disk.at).is_none(),
                    "{mode} {size:?}"
                );
                assert!(2.0 * disk.radii.x * frame.canvas.density >= 24.0);
                seen += 1;
            }
        }
        assert!(seen > 500);
    }
}
