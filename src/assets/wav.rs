//! Turns a WAV file into the samples that the platform plays.

use crate::platform::sound::SAMPLE_RATE;
use hound::{SampleFormat, WavReader, WavSpec};

pub fn decode(bytes: &[u8]) -> Result<Vec<f32>, String> {
    let (spec, samples) =
        read(bytes).map_err(|error| format!("it is not a whole, uncompressed WAV file ({error})"))?;
    let mono: Vec<f32> = samples.chunks(spec.channels.into()).map(average).collect();
    if mono.is_empty() || spec.sample_rate == 0 {
        return Err("it holds no sound".to_owned());
    }
    Ok(resample(&mono, spec.sample_rate))
}

/// The samples are from -1 to 1, and the channels take turns.
fn read(bytes: &[u8]) -> hound::Result<(WavSpec, Vec<f32>)> {
    let reader = WavReader::new(bytes)?;
    let spec = reader.spec();
    let loudest = (f32::from(spec.bits_per_sample) - 1.0).exp2();
    let samples: hound::Result<Vec<f32>> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => {
            reader.into_samples::<i32>().map(|sample| Ok(sample? as f32 / loudest)).collect()
        }
    };
    Ok((spec, samples?))
}

/// Each new sample is the average of the old samples during its time.
fn resample(samples: &[f32], rate: u32) -> Vec<f32> {
    let step = f64::from(rate) / f64::from(SAMPLE_RATE);
    let last = samples.len() - 1;
    // The wave between two old samples is a straight line.
    let wave_at = |position: f64| {
        let [before, after] = [0, 1].map(|next| samples[(position as usize + next).min(last)]);
        before + (after - before) * position.fract() as f32
    };
    let count = (samples.len() as f64 / step).ceil() as usize;
    let new_sample =
        |index| average(&[0.0, 0.25, 0.5, 0.75].map(|part| wave_at((index as f64 + part) * step)));
    (0..count).map(new_sample).collect()
}

fn average(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use hound::WavWriter;
    use std::f32::consts::TAU;
    use std::io::Cursor;

    fn tone(seconds: f32) -> f32 {
        0.5 * (TAU * 200.0 * seconds).sin()
    }

    /// A tenth of a second of the tone.
    fn file(spec: WavSpec) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
        for index in 0..spec.sample_rate / 10 * u32::from(spec.channels) {
            let value = tone((index / u32::from(spec.channels)) as f32 / spec.sample_rate as f32);
            match spec.sample_format {
                SampleFormat::Float => writer.write_sample(value).unwrap(),
                SampleFormat::Int => writer
                    .write_sample((value * (1_u32 << (spec.bits_per_sample - 1)) as f32) as i32)
                    .unwrap(),
            }
        }
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    #[test]
    fn every_common_format_keeps_its_pitch_length_and_volume() {
        let formats = [8, 16, 24, 32].map(|bits| (bits, SampleFormat::Int));
        for (bits_per_sample, sample_format) in formats.into_iter().chain([(32, SampleFormat::Float)]) {
            for (channels, sample_rate) in [(1, 8000), (2, 44_100), (1, 24_000), (2, 96_000)] {
                let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format };
                let samples = decode(&file(spec)).unwrap();
                assert!(samples.len().abs_diff(2400) <= 1, "{spec:?}");
                for (index, sample) in samples[..2390].iter().enumerate() {
                    assert!((sample - tone(index as f32 / SAMPLE_RATE as f32)).abs() < 0.025, "{spec:?}");
                }
            }
        }
    }

    #[test]
    fn a_file_that_is_cut_short_is_refused() {
        let bytes = include_bytes!("../../examples/macroquad/assets/beep.wav");
        assert!(decode(bytes).is_ok());
        assert!((0..100).chain([bytes.len() - 1]).all(|length| decode(&bytes[..length]).is_err()));
    }
}
