use std::time::Duration;

use super::{
    Cue, Mixer, Studio,
    backdrop::MOST_INCIDENTS,
    book::Book,
    clip::{Clip, peak},
    filter::Filter,
    frames, is_known,
    synthesiser::{synthesise, synthesise_loop},
};
use crate::rules::Rules;

fn samples(clip: &Clip) -> Vec<f32> {
    Vec::from_fn(clip.frames(), |frame| clip.at(frame))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn steps(samples: &[f32]) -> Vec<f32> {
    samples.array_windows().map(|[before, after]| after - before).collect()
}

fn brightness(samples: &[f32]) -> f32 {
    rms(&steps(samples)) / rms(samples)
}

/// The left ear and the right.
fn listen(mixer: &mut Mixer, seconds: f32) -> [Vec<f32>; 2] {
    let mut output = vec![0.0; 2 * frames(seconds)];
    mixer.fill(&mut output);
    [0, 1].map(|ear| output.iter().skip(ear).step_by(2).copied().collect())
}

fn hear(cue: Cue) -> [Vec<f32>; 2] {
    let (mut studio, mut mixer) = Studio::new(1.0);
    studio.play(&cue);
    listen(&mut mixer, 1.0)
}

fn skeleton(right: i32, ahead: i32) -> Cue {
    Cue { right, ahead, ..Cue::here("skeleton/call") }
}

fn is_silent(ears: &[Vec<f32>; 2]) -> bool {
    ears.iter().all(|ear| peak(ear) < 1e-6)
}

#[test]
fn every_sound_is_audible_unclipped_and_free_of_clicks() {
    let book = Book::standard();
    let incidents = book.ambiences.iter().flat_map(|(name, ambience)| {
        assert!(ambience.incidents.len() <= MOST_INCIDENTS, "{name}");
        ambience.incidents.iter().map(move |recipe| (name, recipe))
    });
    for (name, recipe) in book.sounds.iter().chain(incidents) {
        for layer in &recipe.layers {
            assert!(layer.attack < layer.lasts, "{name} swells for longer than it lasts");
        }
        let samples = samples(&synthesise(recipe));
        let (loudest, last) = (peak(&samples), &samples[samples.len() - 3..]);
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(samples.iter().all(|sample| sample.is_finite()), "{name}");
        assert!((0.02..0.81).contains(&loudest), "{name} peaks at {loudest}");
        assert!(offset.abs() < 1e-4, "{name} is offset by {offset}");
        assert!(samples[0] == 0.0 && peak(last) < 0.02 * loudest, "{name} clicks");
    }
}

#[test]
fn every_ambience_is_quiet_and_loops_without_a_seam_or_a_gap() {
    for (name, ambience) in &Book::standard().ambiences {
        let bed = samples(&synthesise_loop(&ambience.bed));
        assert!((bed[0] - bed[bed.len() - 1]).abs() < 4.0 * rms(&steps(&bed)), "{name}");
        for part in bed.chunks(frames(0.5)) {
            assert!((0.002..0.01).contains(&rms(part)), "{name} reaches {}", rms(part));
        }
    }
}

#[test]
fn every_monster_and_region_has_its_sounds() {
    let rules = Rules::standard();
    for monster in rules.monsters.keys() {
        for deed in ["call", "attack", "hurt", "death", "step"] {
            assert!(is_known(&format!("{monster}/{deed}")), "{monster}/{deed}");
        }
    }
    for region in ["crypt", "cistern", "caves", "forge", "Title"] {
        assert!(is_known(&format!("ambience/{region}")), "{region}");
    }
}

#[test]
fn no_two_calls_are_alike_in_both_spectrum_and_length() {
    let calls = Book::standard().sounds.iter().filter(|(name, _)| name.ends_with("/call"));
    let prints: Vec<_> = calls
        .map(|(name, recipe)| {
            let samples = samples(&synthesise(recipe));
            let octaves = [100.0, 200.0, 400.0, 800.0, 1600.0, 3200.0].map(|hz| {
                let mut filter = Filter::new(hz, 4.0);
                let band: Vec<_> = samples.iter().map(|&each| filter.split(each).band).collect();
                rms(&band) / rms(&samples)
            });
            (name, [&octaves[..], &[recipe.seconds()]].concat())
        })
        .collect();
    for (index, (name, print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let differs = |(a, b): (&f32, &f32)| a.max(*b) / a.min(*b) > 1.4;
            assert!(print.iter().zip(other_print).any(differs), "{name} is like {other}");
        }
    }
}

#[test]
fn a_sound_is_louder_on_its_own_side() {
    let balance = |right, ahead| {
        let [left, right] = hear(skeleton(right, ahead));
        rms(&right) / rms(&left)
    };
    assert!(balance(3, 0) > 2.0 && balance(-3, 0) < 0.5 && balance(10, 0) > 2.0);
    assert!((1.2..balance(3, 0)).contains(&balance(1, 3)));
    assert!((0.85..1.15).contains(&balance(0, 3)));
}

#[test]
fn a_sound_fades_with_distance_and_carries_for_twelve_cells() {
    let levels = [0, 1, 3, 6, 9, 12].map(|ahead| rms(&hear(skeleton(0, ahead))[0]));
    assert!(levels.is_sorted_by(|near, far| near > far) && levels[5] > 0.002, "{levels:?}");
    assert!(is_silent(&hear(skeleton(0, 13))) && is_silent(&hear(skeleton(i32::MIN, i32::MAX))));
}

#[test]
fn a_sound_is_duller_from_behind_and_through_a_wall() {
    let [open, _] = hear(skeleton(0, 3));
    let [behind, _] = hear(skeleton(0, -3));
    let [muffled, _] = hear(Cue { is_muffled: true, ..skeleton(0, 3) });
    assert!(brightness(&muffled) < brightness(&behind) && brightness(&behind) < brightness(&open));
    assert!((0.2..0.6).contains(&(rms(&muffled) / rms(&open))));
}

#[test]
fn a_delayed_sound_waits() {
    let [left, _] = hear(Cue { delay: Duration::from_millis(500), ..Cue::here("hit") });
    assert_eq!(left.iter().position(|sample| sample.abs() > 1e-3).unwrap() / 24, 500);
    assert!(is_silent(&hear(Cue { delay: Duration::MAX, ..Cue::here("hit") })));
}

#[test]
fn an_unknown_name_is_silent() {
    assert!(!is_known("kazoo") && !is_known("rat") && is_silent(&hear(Cue::here("kazoo"))));
}

#[test]
fn repeats_vary_unless_they_are_tuned() {
    let variation = |name: &str| {
        let (mut studio, mut mixer) = Studio::new(1.0);
        let [first, second] = [(); 2].map(|()| {
            studio.play(&Cue::here(name));
            listen(&mut mixer, 1.0)
        });
        peak(&first[0].iter().zip(&second[0]).map(|(a, b)| a - b).collect::<Vec<_>>())
    };
    assert!(variation("page") > 0.01 && variation("refuse") < 1e-6);
}

#[test]
fn an_ambience_fades_in_and_out() {
    let (mut studio, mut mixer) = Studio::new(1.0);
    studio.set_ambience(Some(&"ambience/crypt".into()));
    let [start, _, full] = [0.1, 2.0, 1.0].map(|seconds| rms(&listen(&mut mixer, seconds)[0]));
    studio.set_ambience(None);
    let [leaving, _, gone] = [0.5, 2.0, 1.0].map(|seconds| rms(&listen(&mut mixer, seconds)[0]));
    assert!(start < full / 3.0 && leaving > full / 2.0 && gone < 1e-6);
}

#[test]
fn the_volume_scales_everything_and_nonsense_mutes() {
    let level = |volume| {
        let (mut studio, mut mixer) = Studio::new(1.0);
        studio.set_volume(volume);
        listen(&mut mixer, 0.1);
        studio.play(&Cue::here("hit"));
        rms(&listen(&mut mixer, 0.2)[0])
    };
    assert!((level(0.5) / level(1.0) - 0.25).abs() < 0.001);
    assert_eq!([0.0, -1.0, f32::NAN, 9.0].map(level), [0.0, 0.0, 0.0, level(1.0)]);
}

#[test]
fn a_din_neither_clips_nor_makes_the_mixer_allocate_or_free() {
    let (mut studio, mut mixer) = Studio::new(1.0);
    Book::standard().ambiences.keys().for_each(|name| studio.set_ambience(Some(name)));
    (0..200).for_each(|_| studio.play(&Cue::here("burst/blast")));
    let mut output = vec![0.0; 2 * frames(8.0)];
    let memory = allocation_counter::measure(|| mixer.fill(&mut output));
    assert_eq!((memory.count_total, memory.count_current), (0, 0));
    assert!((0.8..0.91).contains(&peak(&output)));
}
