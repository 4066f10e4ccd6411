//! Checks the samples themselves, so no sound device is needed.

use std::f32::consts::TAU;
use std::sync::Arc;

use priests_and_ufos::games::crossing::sounds::{DOCK, OAR, STEP};
use priests_and_ufos::games::ufo::sounds::{CLEAN, DRY_CLICK, KNOCK, LAUNCH, ROUND, SHOT, SKIP, hit, streak};
use priests_and_ufos::platform::sound::{Mixer, SAMPLE_RATE, SoundBank};
use priests_and_ufos::sound;
use priests_and_ufos::sound::Cue;

fn effects() -> Vec<Cue> {
    let plain = [sound::CLICK, sound::REFUSAL, STEP, OAR, DOCK, LAUNCH, SHOT, DRY_CLICK, KNOCK, SKIP, CLEAN];
    plain.map(Cue::from).into_iter().chain([hit(1), hit(60), streak(5), streak(100)]).collect()
}

fn tunes() -> Vec<Cue> {
    [ROUND, sound::WIN, sound::LOSS].map(Cue::from).into()
}

fn every_sound() -> Vec<Cue> {
    [effects(), tunes()].concat()
}

fn samples(sound: impl Into<Cue>, echo: f32) -> Arc<[f32]> {
    SoundBank::default().samples(Cue { echo, ..sound.into() })
}

fn seconds(sample_count: usize) -> f32 {
    sample_count as f32 / SAMPLE_RATE as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap_or(0.0)
}

fn audible_seconds(samples: &[f32]) -> f32 {
    seconds(samples.iter().rposition(|sample| sample.abs() > 0.002).unwrap())
}

/// The strongest semitone above 220 Hz, found by comparing the sound with a sine wave of each.
fn loudest_semitone(samples: &[f32]) -> usize {
    let strength = |semitone: usize| {
        let pitch = 220.0 * 2.0_f32.powf(semitone as f32 / 12.0);
        let (x, y) = samples.iter().take(2_000).enumerate().fold((0.0, 0.0), |(x, y), (index, sample)| {
            let (sin, cos) = (TAU * pitch * seconds(index)).sin_cos();
            (x + sample * cos, y + sample * sin)
        });
        f32::hypot(x, y)
    };
    (0..60).max_by(|&a, &b| strength(a).total_cmp(&strength(b))).unwrap()
}

fn listen(mixer: &mut Mixer, sample_count: u32) -> Vec<f32> {
    (0..sample_count).map(|_| mixer.next_sample()).collect()
}

#[test]
fn effects_are_brief_and_tunes_are_longer() {
    for (sounds, lengths) in [(effects(), 0.05..1.0), (tunes(), 1.0..3.0)] {
        for sound in sounds {
            assert!(lengths.contains(&seconds(samples(sound, 0.0).len())), "{sound:?}");
        }
    }
}

#[test]
fn every_sound_is_audible_and_neither_clips_nor_clicks() {
    for sound in every_sound() {
        for echo in [0.0, 0.5, 1.0] {
            let samples = samples(sound, echo);
            assert!((0.1..0.9).contains(&peak(&samples)), "{sound:?} at echo {echo}");
            let ends = [&samples[..2], &samples[samples.len() - 100..]].concat();
            assert!(peak(&ends) < 0.01, "{sound:?} at echo {echo}");
        }
    }
}

#[test]
fn sounds_ring_longer_under_the_arch() {
    for sound in every_sound() {
        let [open_air, arch] = [0.0, 1.0].map(|echo| audible_seconds(&samples(sound, echo)));
        assert!(arch > open_air + 0.2, "{sound:?}: {open_air} s in the open, {arch} s under the arch");
    }
}

#[test]
fn the_echo_fades_in() {
    let stroke_end = samples(OAR, 0.0).len();
    let tails = [0.0, 0.25, 0.5, 0.75, 1.0].map(|echo| peak(&samples(OAR, echo)[stroke_end..]));
    assert!(tails.is_sorted_by(|a, b| a < b), "{tails:?}");
}

#[test]
fn an_echo_out_of_range_is_clamped() {
    for (echo, clamped) in [(-1.0, 0.0), (f32::NAN, 0.0), (7.0, 1.0), (f32::INFINITY, 1.0)] {
        assert!(samples(STEP, echo) == samples(STEP, clamped), "echo {echo}");
    }
}

#[test]
fn hits_rise_in_pitch_with_their_points() {
    let pitch = |points| loudest_semitone(&samples(hit(points), 0.0));
    let pitches = [1, 2, 3, 5, 10, 20, 30, 45, 60].map(pitch);
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    assert_eq!((pitch(0), pitch(u32::MAX)), (pitch(1), pitch(60)));
}

#[test]
fn cues_that_sound_alike_share_their_samples() {
    let mut bank = SoundBank::default();
    let first = bank.samples(Cue { echo: 0.5, ..hit(50) });
    let second = bank.samples(Cue { echo: 0.51, ..hit(51) });
    assert!(Arc::ptr_eq(&first, &second));
}

#[test]
fn the_cache_is_bounded_and_keeps_what_is_in_use() {
    let mut bank = SoundBank::default();
    let click = bank.samples(sound::CLICK.into());
    for sound in every_sound() {
        for tenth in 0..=10 {
            bank.samples(Cue { echo: tenth as f32 / 10.0, ..sound });
            assert!(bank.cached_bytes() < 4_000_000);
            assert!(Arc::ptr_eq(&click, &bank.samples(sound::CLICK.into())));
        }
    }
}

#[test]
fn the_mixer_adds_overlapping_sounds() {
    let mut mixer = Mixer::default();
    mixer.play([0.25; 3].into());
    assert_eq!(mixer.next_sample(), 0.25);
    mixer.play([0.5].into());
    assert_eq!(listen(&mut mixer, 3), [0.75, 0.25, 0.0]);
}

#[test]
fn a_crowd_of_sounds_does_not_clip() {
    let mut mixer = Mixer::default();
    let win = samples(sound::WIN, 1.0);
    for _ in 0..100 {
        mixer.play(Arc::clone(&win));
    }
    assert!((0.5..1.0).contains(&peak(&listen(&mut mixer, 2 * SAMPLE_RATE))));
}

#[test]
fn silence_stops_the_mixer_at_once() {
    let mut mixer = Mixer::default();
    mixer.play(samples(sound::WIN, 0.0));
    mixer.silence();
    assert_eq!(peak(&listen(&mut mixer, 1_000)), 0.0);
}

#[test]
fn the_mixer_is_idle_only_after_a_long_silence() {
    let mut mixer = Mixer::default();
    mixer.play(samples(sound::CLICK, 0.0));
    listen(&mut mixer, SAMPLE_RATE);
    assert!(!mixer.is_idle());
    listen(&mut mixer, 10 * SAMPLE_RATE);
    assert!(mixer.is_idle());
}
