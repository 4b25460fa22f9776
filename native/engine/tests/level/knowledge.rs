//! Shared memories, mods' senses, and a mob's latest sounds.

use aperi_engine::config::Identity;
use aperi_engine::limits::LATEST_SOUNDS_PER_MOB;
use aperi_engine::{AlertLevel, DVec3, Origin, ReportedStimulus, Sense, Slot, Sound, SoundFacts};

use crate::host::*;

/// Two guards that face away from a thief.
fn scene(overrides: &str) -> (Host, [Slot; 3]) {
    let mut host = Host::new(config("", overrides));
    let guards = [0., 100.].map(|x| host.spawn(PILLAGER, [x, 0., 0.]));
    let thief = host.spawn(PLAYER, [0., 0., -3.]);
    (host, [guards[0], guards[1], thief])
}

fn smell(host: &mut Host, observer: Slot, target: Slot, gain: f64, x: f64) {
    let stimulus = ReportedStimulus {
        sense: Sense::named("example:smell").unwrap(),
        gain,
        position: Some(DVec3::X * x),
    };
    host.level
        .stimulate(&host.bodies, observer, target, stimulus)
        .unwrap();
}

#[test]
fn shared_news_keeps_its_age_and_replaces_nothing_fresher() {
    let (mut host, [first, second, thief]) = scene("");
    smell(&mut host, first, thief, 1.0, 1.0);
    host.ticks(41);
    host.level
        .share(&host.bodies, first, second, thief)
        .unwrap();
    host.ticks(1);
    let told = host.level.recall(second)[0];
    assert_eq!(
        (told.sense, told.position.x, told.age, told.level),
        (Sense::Shared, 1.0, 41, AlertLevel::Suspicious)
    );

    smell(&mut host, second, thief, 1.0, 2.0);
    host.ticks(1);
    host.level
        .share(&host.bodies, first, second, thief)
        .unwrap();
    let own = host.level.recall(second)[0];
    assert_eq!(
        (own.sense.id(), own.position.x, own.level),
        ("example:smell", 2.0, AlertLevel::Alerted)
    );
}

#[test]
fn news_older_than_the_hearers_memory_still_lasts_five_seconds() {
    let (mut host, [first, second, thief]) = scene("[awareness]\nmemoryTicks = 200");
    host.level.hurt(&host.bodies, first, thief).unwrap();
    host.ticks(500);
    host.level
        .share(&host.bodies, first, second, thief)
        .unwrap();
    host.ticks(100);
    assert_eq!(host.level.recall(second).len(), 1);
    host.ticks(1);
    assert_eq!(host.level.recall(second), []);
}

#[test]
fn a_stimulus_does_not_move_a_target_that_is_in_sight() {
    let (mut host, [guard, _, thief]) = scene("");
    host.move_to(thief, [0., 0., 20.]);
    host.ticks(11);
    smell(&mut host, guard, thief, 1.0, 5.0);
    let memory = host.level.recall(guard)[0];
    assert_eq!(
        (memory.sense, memory.position.z, memory.awareness),
        (Sense::Sight, 20.0, 1.0)
    );
}

#[test]
fn a_stimulus_without_a_number_or_a_place_is_ignored() {
    let (mut host, [guard, _, thief]) = scene("");
    for (gain, x) in [(f64::NAN, 0.0), (-1.0, 0.0), (1.0, f64::INFINITY)] {
        smell(&mut host, guard, thief, gain, x);
    }
    assert_eq!(host.level.recall(guard), []);
}

#[test]
fn observers_come_most_aware_first() {
    let (mut host, [first, second, thief]) = scene("");
    smell(&mut host, first, thief, 0.25, 0.0);
    smell(&mut host, second, thief, 0.75, 0.0);
    smell(&mut host, second, first, 1.0, 0.0);
    let observers = host
        .level
        .observers(&host.bodies, host.bodies[thief as usize].uuid);
    let awareness = observers
        .iter()
        .map(|(slot, memory)| (*slot, memory.awareness));
    assert_eq!(Vec::from_iter(awareness), [(second, 0.75), (first, 0.25)]);
}

fn heard_at(host: &Host, listener: Slot) -> Vec<f64> {
    let sounds = host.level.recall_sounds(&host.bodies, listener);
    sounds.iter().map(|sound| sound.position.x).collect()
}

fn sound_at(host: &mut Host, x: f64) {
    let sound = Sound {
        position: DVec3::X * x,
        cause: None,
        ..host.step_of(0)
    };
    host.emit(sound);
}

#[test]
fn a_mob_keeps_its_own_latest_sounds_whatever_others_hear() {
    let (mut host, [near, far, _]) = scene("");
    sound_at(&mut host, 4.0);
    for x in 0..40 {
        sound_at(&mut host, 100.0 + f64::from(x) / 8.0);
        host.ticks(1);
    }
    let [sound] = host.level.recall_sounds(&host.bodies, near)[..] else {
        panic!("one sound was in earshot");
    };
    assert_eq!((sound.age, sound.range, sound.loudness), (39, 8.0, 0.5));
    let latest = (0..40).rev().map(|x| 100.0 + f64::from(x) / 8.0);
    assert_eq!(
        heard_at(&host, far),
        Vec::from_iter(latest.take(LATEST_SOUNDS_PER_MOB))
    );
}

#[test]
fn of_too_many_sounds_in_one_tick_the_loudest_are_kept() {
    let (mut host, [guard, ..]) = scene("[sound]\nmergeRepeats = false");
    (1..=24)
        .rev()
        .for_each(|x| sound_at(&mut host, f64::from(x) / 2.0));
    host.ticks(1);
    let nearest = (1..=LATEST_SOUNDS_PER_MOB).map(|x| x as f64 / 2.0);
    assert_eq!(heard_at(&host, guard), Vec::from_iter(nearest));
}

#[test]
fn latest_sounds_end_with_memory_and_with_their_number() {
    let heard_both = || {
        let (mut host, [guard, _, thief]) = scene("[awareness]\nmemoryTicks = 20");
        host.step(thief);
        sound_at(&mut host, 4.0);
        host.ticks(1);
        assert_eq!(heard_at(&host, guard), [0.0, 4.0]);
        host
    };
    let left_after = |change: fn(&mut Host)| {
        let mut host = heard_both();
        change(&mut host);
        heard_at(&host, 0)
    };
    let forget_thief = |host: &mut Host| {
        host.level
            .forget(&host.bodies, 0, Some(host.bodies[2].uuid))
            .unwrap()
    };
    assert_eq!(left_after(forget_thief), [4.0]);
    let endings: [fn(&mut Host); 4] = [
        |host| host.level.forget(&host.bodies, 0, None).unwrap(),
        |host| host.level.remove(0),
        |host| drop(host.ticks(20)),
        |host| {
            let (identity, origin) = (Identity::default(), Origin::Noise);
            host.level
                .define_sound(0, SoundFacts { identity, origin })
                .unwrap()
        },
    ];
    assert_eq!(endings.map(|ending| left_after(ending).len()), [0; 4]);
}
