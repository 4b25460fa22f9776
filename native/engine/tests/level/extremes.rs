//! Numbers and crowds far outside real use.

use aperi_engine::Sound;
use aperi_engine::limits::{MAX_RANGE, MIN_HEARD_PER_MOB};

use crate::host::*;

const WILD: [f64; 5] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -4e9];

#[test]
fn entities_at_wild_positions_perceive_nothing_and_disturb_nobody() {
    for (base, wild) in ["", STEALTH]
        .into_iter()
        .flat_map(|base| WILD.map(|wild| (base, wild)))
    {
        let mut host = Host::new(config(base, ""));
        let (guard, thief) = (
            host.spawn(PILLAGER, [0.; 3]),
            host.spawn(PLAYER, [0., 0., 3.]),
        );
        for axis in 0..3 {
            let feet = std::array::from_fn(|index| if index == axis { wild } else { 1.0 });
            let (mob, player) = (host.spawn(PILLAGER, feet), host.spawn(PLAYER, feet));
            assert!(!host.can_see(mob, thief) && !host.can_see(guard, player));
            host.step(player);
        }
        let percepts = host.ticks(10);
        assert_eq!(sightings(&percepts), [(guard, thief)], "{wild}");
        assert_eq!(host.level.recall(guard).len(), 1, "{wild}");
    }
}

#[test]
fn wild_ranges_and_multipliers_stop_at_the_limits() {
    let mut host = Host::new(config("", "hearing.customAttractionRanges = []"));
    let (guard, thief) = (host.spawn(PILLAGER, [0.; 3]), host.spawn(PLAYER, [0.; 3]));
    for (value, distance, perceived) in [
        (f64::INFINITY, MAX_RANGE, true),
        (f64::INFINITY, MAX_RANGE + 1.0, false),
        (f64::NAN, 17.0, false),
        (f64::NEG_INFINITY, 17.0, false),
    ] {
        host.change(guard, |body| {
            (body.follow_range, body.hearing) = (value, value)
        });
        host.move_to(thief, [0., 0., distance]);
        host.emit(Sound {
            radius: value,
            ..host.step_of(thief)
        });
        let percepts = host.ticks(10);
        let counts = [sightings(&percepts).len(), hearings(&percepts)];
        assert_eq!(counts, [usize::from(perceived); 2], "{value} at {distance}");
    }
}

#[test]
fn a_flood_of_sounds_in_a_packed_block_leaves_each_its_share_and_deafens_nobody_else() {
    // The preset has a herd ignore most of its own footsteps.
    for (base, share) in [("", MIN_HEARD_PER_MOB), (STEALTH, 1)] {
        let mut host = Host::new(config(base, ""));
        let cows: Vec<_> = (0..5000).map(|_| host.spawn(COW, [0.5, 0., 0.5])).collect();
        cows.iter().for_each(|&cow| host.step(cow));
        host.spawn(PILLAGER, [100., 0., 0.]);
        let stray = host.spawn(COW, [103., 0., 0.]);
        host.step(stray);
        assert_eq!(hearings(&host.ticks(1)), cows.len() * share + 1);
        let stats = host.level.stats();
        assert_eq!(stats.listeners_overloaded, 5000);
        assert_eq!(stats.sounds_dropped, 5000 - (1u64 << 24).div_ceil(5000));
        assert_eq!(host.ticks(1), []);
    }
}
