//! Making pictures into pixels.

use priests_and_ufos::engine::{Vec2, vec2};
use priests_and_ufos::graphics::colour::Colour;
use priests_and_ufos::graphics::picture::{Bitmap, Cut, Picture};
use proptest::prelude::*;
use proptest::sample::select;

const SAUCERS: [Picture; 4] = [
    priests_and_ufos::games::ufo::art::SAUCER_BLUE,
    priests_and_ufos::games::ufo::art::SAUCER_GREEN,
    priests_and_ufos::games::ufo::art::SAUCER_RED,
    priests_and_ufos::games::ufo::art::SAUCER_WHITE,
];
const OTHERS: [Picture; 8] = [
    priests_and_ufos::graphics::art::SHARD,
    priests_and_ufos::graphics::art::DISC,
    priests_and_ufos::graphics::art::RING,
    priests_and_ufos::games::crossing::art::GRASS,
    priests_and_ufos::games::crossing::art::LOTUS,
    priests_and_ufos::games::crossing::art::ROCK,
    priests_and_ufos::games::crossing::art::OAR,
    priests_and_ufos::games::crossing::art::FLAG,
];

fn any_of(art: &[Picture]) -> impl Strategy<Value = Picture> + use<> {
    select(art.to_vec())
}

fn bitmap(picture: Picture, density: f32, cut: Cut) -> Bitmap {
    picture.rasterise(Vec2::splat(density), cut)
}

/// Each pixel that is not clear, with its middle in pixels from the anchor.
fn painted(bitmap: &Bitmap) -> Vec<(Vec2, [u8; 4])> {
    let middle = |index: usize| {
        bitmap.corner + vec2((index % bitmap.width) as f32, (index / bitmap.width) as f32) + 0.5
    };
    let pixels = bitmap.pixels.iter().enumerate().map(|(index, &pixel)| (middle(index), pixel));
    pixels.filter(|(_, pixel)| pixel[3] > 0).collect()
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn a_cutout_holds_its_picture_and_nothing_else(picture in any_of(&[&SAUCERS[..], &OTHERS].concat()), density in 2.0..60.0_f32) {
        let (snug, plain) = (bitmap(picture, density, Cut::Snug), bitmap(picture, density, Cut::Rectangle));
        prop_assert!(plain.cutout.is_none());
        let Some([a, b, c]) = snug.cutout else { return Ok(()) };
        prop_assert_eq!(painted(&snug), painted(&plain));
        let far_corner = snug.corner + vec2(snug.width as f32, snug.height as f32);
        for corner in [a, b, c] {
            prop_assert!(corner.cmpge(snug.corner + 0.5).all() && corner.cmple(far_corner - 0.5).all());
        }
        for (middle, _) in painted(&snug) {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                // The picture touches this pixel somewhere, so its middle is at most half a diagonal outside.
                prop_assert!((to - from).normalize().perp_dot(middle - from) > -0.71);
            }
        }
    }

    #[test]
    fn a_small_saucer_is_one_triangle(picture in any_of(&SAUCERS), density in 2.0..32.0_f32) {
        prop_assert!(bitmap(picture, density, Cut::Snug).cutout.is_some());
    }

    #[test]
    fn colours_mix_evenly_between_their_ends(from: [u8; 4], to: [u8; 4], share in -0.5..1.5_f32) {
        let Colour(mixed) = Colour(from).mix(Colour(to), share);
        for channel in 0..4 {
            let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
            prop_assert!((f32::from(mixed[channel]) - (from + (to - from) * share.clamp(0.0, 1.0))).abs() <= 1.0);
        }
    }
}

#[test]
fn a_large_disc_keeps_its_rectangle_and_its_area() {
    let disc = bitmap(priests_and_ufos::graphics::art::DISC, 100.0, Cut::Snug);
    assert!(disc.cutout.is_none());
    let area: f32 = painted(&disc).iter().map(|(_, pixel)| f32::from(pixel[3]) / 255.0).sum();
    assert!((area / (std::f32::consts::PI * 2500.0) - 1.0).abs() < 0.01, "{area}");
}
