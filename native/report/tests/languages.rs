//! The compiler sees to it that each message has both languages. This sees that they say the same.

use aperi_engine::config::Cone;
use aperi_engine::{
    AlertLevel, BodyPoint, Check, Crossing, DVec3, Heard, IVec3, Memory, Obstacle, Origin, Sense,
    Slot, SoundOutcome, SoundReport, Stance, Step,
};
use aperi_report::messages::{Messages, Names, Style, Unscanned};

struct Numbered;

impl Names for Numbered {
    fn entity(&mut self, slot: Slot) -> String {
        format!("mob{slot}")
    }

    fn position(&self, _: Slot) -> DVec3 {
        DVec3::new(71.0, 72.0, 73.0)
    }

    fn block(&mut self, _: IVec3) -> Option<String> {
        Some("pack:block99".to_owned())
    }
}

/// Both must hold the same numbers, names (which are numbered) and settings.
fn assert_same_facts(message: impl Fn(&mut Messages) -> String) {
    let [english, chinese] = [Style::EnglishChat, Style::ChineseChat].map(|style| {
        message(&mut Messages {
            style,
            names: &mut Numbered,
        })
    });
    let facts = |text: &str| {
        let numbers = text.split(|c: char| !c.is_ascii_digit());
        let mut facts: Vec<_> = numbers
            .chain(text.split('[').skip(1))
            .map(str::to_owned)
            .collect();
        facts.retain(|fact| !fact.is_empty());
        facts.sort();
        facts
    };
    assert_ne!(english, chinese);
    assert!(!facts(&english).is_empty(), "{english}");
    assert_eq!(facts(&english), facts(&chinese), "{english}\n{chinese}");
}

#[test]
fn each_step_has_the_same_facts_in_both_languages() {
    let (distance, range, factor, light) = (11.0, 22.0, 0.33, 4);
    let cell = IVec3::new(41, 42, 43);
    let mut checks = vec![
        Check::ArmsReach {
            distance,
            reach: range,
        },
        Check::Range { distance, range },
        Check::Cone {
            angle: 55.0,
            half_angle: 66.0,
        },
        Check::Visibility {
            stance: Stance::Prone,
            factor,
            distance,
            range,
        },
        Check::Cover {
            factor,
            distance,
            range,
        },
    ];
    for night_vision in [false, true] {
        checks.push(Check::Light {
            light,
            hides_from: 1,
            hides_to: 7,
            night_vision,
        });
        checks.push(Check::GradedLight {
            light,
            held_light: 9,
            night_vision,
            factor,
            distance,
            range,
        });
    }
    for obstacle in [
        Obstacle::Block { cell },
        Obstacle::Unloaded { cell },
        Obstacle::Entity { slot: 8 },
    ] {
        checks.push(Check::Line {
            from: DVec3::ZERO,
            to: DVec3::ONE,
            point: BodyPoint::Chest,
            obstacle: Some(obstacle),
            crossings: vec![
                Crossing {
                    cell: cell + 10,
                    cover: 0.0
                };
                2
            ],
        });
    }
    for check in checks {
        let step = Step {
            check,
            passed: false,
            key: "some.key",
        };
        assert_same_facts(|messages| messages.step(&step));
    }
}

#[test]
fn each_sound_has_the_same_facts_in_both_languages() {
    let (distance, range) = (11.0, 22.0);
    for result in [
        SoundOutcome::Heard(Heard {
            range,
            distance,
            path_length: 13.0,
            muffling: 3.0,
            direction: DVec3::X,
        }),
        SoundOutcome::TooFar { range },
        SoundOutcome::Occluded {
            range,
            obstacle: Obstacle::Block { cell: IVec3::ONE },
        },
        SoundOutcome::Muffled { range },
    ] {
        let report = SoundReport {
            sound: "pack:sound77".to_owned(),
            origin: Origin::Noise,
            position: DVec3::new(31.0, 32.0, 33.0),
            cause: Some(8),
            ticks_ago: 5,
            distance,
            loudness: range,
            multiplier: 1.0,
            modifiers: Vec::new(),
            result,
            key: "some.key",
            path: Vec::new(),
        };
        assert_same_facts(|messages| messages.sound(&report));
    }
}

#[test]
fn the_other_lines_have_the_same_facts_in_both_languages() {
    let memory = Memory {
        target: [0, 0],
        slot_hint: 8,
        awareness: 0.25,
        level: AlertLevel::Suspicious,
        in_sight: false,
        position: DVec3::new(31.0, 32.0, 33.0),
        sense: Sense::Hearing,
        age: 5,
        attacker_ticks_left: 0,
    };
    assert_same_facts(|messages| messages.memory("mob8", &memory));
    assert_same_facts(|messages| messages.observer_heading(8, &[]));
    assert_same_facts(|messages| messages.observer_heading(8, &["profile6".to_owned()]));
    assert_same_facts(|messages| {
        messages.cone(&Cone {
            near: 4.0,
            far: 12.0,
            half_angle: 30.0,
            vertical_half_angle: Some(45.0),
        })
    });
    assert_same_facts(|messages| messages.awareness_gain(0.75));
    assert_same_facts(|messages| messages.hearing_multiplier(1.5));
    assert_same_facts(|messages| messages.no_sight_events(Unscanned::NotWatched));
    assert_same_facts(|messages| messages.no_sight_events(Unscanned::Bypassed));
}
