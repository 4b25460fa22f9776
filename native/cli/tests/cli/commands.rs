//! The four commands, as a user runs them.

use std::fs;
use std::process::{Command, Stdio};

use tiny_skia::Pixmap;

use crate::support::{Outcome, PAIR, aperi, aperi_on, repository, shared};

const DEFAULT_FILE: &str = include_str!("../../../../config/aperioculos-common.toml");

const WALL: &str = r#"fill = [{ from = [-9, 60, 4], to = [9, 70, 4], block = "stone" }]"#;
const ABOUT_THE_PAIR: [&str; 4] = ["--observer", "guard", "--target", "thief"];

fn explain(more: &str) -> String {
    let outcome = aperi_on(format!("{PAIR}{more}"), "explain", &ABOUT_THE_PAIR);
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""), "{more}");
    outcome.stdout
}

/// The first block of TOML in a page of the docs.
fn example(page: &str) -> String {
    let text = fs::read_to_string(repository().join("docs").join(page)).unwrap();
    let (_, rest) = text.split_once("```toml").unwrap();
    rest.split("```").next().unwrap().to_owned()
}

#[test]
fn a_failed_expectation_gives_1_with_its_line_and_all_the_events() {
    let met = aperi_on(
        format!("{PAIR}expect = [{{ event = 'spotted' }}]"),
        "run",
        &[],
    );
    assert_eq!((met.code, met.stderr.as_str()), (0, ""));
    for (expectation, found) in [
        ("event = 'spotted', never = true", "found 1"),
        ("event = 'spotted', count = 2", "found 1"),
        ("event = 'spotted', atMost = 0", "found 1"),
        ("event = 'spotted', between = [1, 9]", "found 0"),
        ("event = 'spotted', observer = 'thief'", "found 0"),
        ("event = 'alert', awareness = 0.51", r#""awareness":0.5,"#),
        (
            "event = 'gained', position = [0.5, 64, 8.6]",
            "a similar event",
        ),
    ] {
        let failed = aperi_on(format!("{PAIR}expect = [{{ {expectation} }}]"), "run", &[]);
        assert_eq!(
            (failed.code, &failed.stdout),
            (1, &met.stdout),
            "{expectation}"
        );
        assert!(
            failed.stderr.starts_with("failed: s.toml:6: ") && failed.stderr.contains(found),
            "{failed:?}"
        );
    }
}

#[test]
fn a_reader_that_leaves_early_changes_no_exit_status() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.toml");
    fs::write(
        &path,
        PAIR.replace("ticks = 10", "ticks = 20000") + "expect = [{ event = 'lost' }]",
    )
    .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_aperi"));
    let command = command
        .arg("run")
        .arg(path)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_examples_of_the_help_and_the_docs_run() {
    let help = aperi(&repository(), &["--help"]).stdout;
    let sample = help
        .split("such as:")
        .nth(1)
        .unwrap()
        .split("In the game")
        .next()
        .unwrap();
    let verdict = aperi_on(sample, "explain", &ABOUT_THE_PAIR).stdout;
    assert!(verdict.contains("thief is hidden: light 4"), "{verdict}");

    let scenario = example("scenarios.md");
    let outcome = aperi_on(&scenario, "run", &[]);
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
    let explanation = aperi_on(
        &scenario,
        "explain",
        &[&ABOUT_THE_PAIR[..], &["--tick", "20"]].concat(),
    );
    let page = fs::read_to_string(repository().join("docs/cli.md")).unwrap();
    for line in outcome.stdout.lines().chain(explanation.stdout.lines()) {
        assert!(page.contains(line), "docs/cli.md lacks {line}");
    }
}

#[test]
fn check_is_silent_on_what_we_ship_and_prints_what_reads_back_the_same() {
    let silent = Outcome {
        code: 0,
        stdout: String::new(),
        stderr: String::new(),
    };
    assert_eq!(aperi_on(DEFAULT_FILE, "check", &[]), silent);
    let printed = aperi(&repository(), &["check", "--print", "config/stealth.toml"]);
    assert!(printed.stdout.contains("gateTargetAcquisition = true") && printed.stderr.is_empty());
    assert_eq!(aperi_on(&printed.stdout, "check", &["--print"]), printed);
    if let Some(path) = shared("predecessor-config.toml") {
        assert_eq!(aperi_on(fs::read(path).unwrap(), "check", &[]), silent);
    }
}

#[test]
fn check_warns_of_a_bad_entry_and_refuses_a_broken_file() {
    let warned = aperi_on(
        "[vision]\nblindEntities = ['zombi', 'husk']",
        "check",
        &["--print"],
    );
    assert_eq!((warned.code, warned.stderr.lines().count()), (0, 1));
    assert!(
        warned.stderr.starts_with("warning: s.toml:2: ")
            && warned.stderr.contains("minecraft:zombie"),
        "{warned:?}"
    );
    assert!(warned.stdout.contains("minecraft:husk"));

    let refused = aperi_on("[vision]\nblindEntities = [“husk”]", "check", &["--print"]);
    assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
    assert!(
        refused.stderr.starts_with("error: s.toml:2: ") && refused.stderr.contains("curly quotes"),
        "{refused:?}"
    );
}

#[test]
fn explain_names_the_check_that_failed_with_its_numbers_and_its_key() {
    let change = |keys: &str| format!("at = [{{ tick = 1, entity = {{ {keys} }} }}]");
    let graded = |more: &str| format!("config.gradedSight.enabled = true\n{more}");
    for (more, finding, key) in [
        (
            WALL.to_owned(),
            "blocked by minecraft:stone at 0, 65, 4",
            "",
        ),
        (
            change("name = 'thief', effects = ['invisibility']"),
            "the target is invisible",
            "",
        ),
        (
            change("name = 'thief', spectator = true"),
            "the target is a spectator",
            "",
        ),
        (
            change("name = 'thief', light = 7"),
            "light 7, and the stealth band is 0 to 7",
            "vision.maxStealthLightLevel",
        ),
        (
            change("name = 'guard', followRange = 5"),
            "8 blocks away, and the range is 5",
            "minecraft:generic.follow_range",
        ),
        (
            change("name = 'guard', yaw = 120"),
            "120° from where the head points, and the cone reaches 90°",
            "vision.viewFieldAngle",
        ),
        (
            change("name = 'ox', type = 'ravager', pos = [0.5, 64, 4]"),
            "blocked by the body of ox",
            "entityOcclusion.enabled",
        ),
        (
            "config.vision.blindEntities = ['#raiders']".to_owned(),
            "the observer is blind",
            "vision.blindEntities",
        ),
        (
            graded(&change("name = 'thief', light = 0")),
            "light 0 leaves 15% of the range: 4.8 blocks, for a distance of 8",
            "gradedSight.darkRangeFactor",
        ),
        (
            graded(WALL),
            "blocked by minecraft:stone at 0, 65, 4",
            "gradedSight.seeThroughBlocks",
        ),
    ] {
        let text = explain(&more);
        assert_eq!(
            text.lines().next().unwrap(),
            format!("To guard at tick 10, thief is hidden: {finding}")
        );
        let failed = text
            .lines()
            .rfind(|line| line.starts_with("  FAIL"))
            .unwrap();
        assert!(failed.contains(finding) && failed.contains(key), "{text}");
    }
}

#[test]
fn explain_lists_the_modifiers_that_applied_and_no_other() {
    let text = explain(
        "config.modifier = [
            { name = 'fog', sightRange = 0.9, soundRange = 2, gain = 0.5 },
            { name = 'sprint', target = { sprinting = true }, sightRange = 2, soundRange = 2 },
            { target = { sprinting = false }, light = 9 },
        ]
        at = [{ tick = 1, sound = { event = 'step', cause = 'thief' } }]",
    );
    for line in [
        "modifier      fog (range × 0.9, gain × 0.5)",
        "modifier      modifier 3 (light at least 9)",
        "it carries 16; modifiers: fog (range × 2, gain × 0.5)  [",
    ] {
        assert!(text.contains(line), "{line} in {text}");
    }
    assert!(!text.contains("sprint"), "{text}");
}

#[test]
fn explain_names_the_profile_and_says_why_a_visible_target_gives_no_events() {
    for (keys, why) in [
        ("watches = ['cow']", "[profile.watches]"),
        ("bypass = true", "is bypassed"),
    ] {
        let text = explain(&format!(
            "config.profile = [{{ name = 'herders', entities = ['pillager'], {keys} }}]"
        ));
        for part in ["thief is visible", "profiles: herders", why] {
            assert!(text.contains(part), "{text}");
        }
    }
}

#[test]
fn explain_says_why_each_sound_went_unheard() {
    let sound =
        |keys: &str| format!("at = [{{ tick = 3, sound = {{ cause = 'thief', {keys} }} }}]");
    let behind_wall = |setting: &str| {
        format!(
            "config.{setting} = true\n{WALL}\n{}",
            sound("event = 'block_place'")
        )
    };
    for (more, why) in [
        (
            sound("event = 'equip'"),
            "8 blocks away, and it carries 4  [hearing.customAttractionRanges]",
        ),
        (
            sound("event = 'eat'"),
            "mobs do not listen for it  [hearing.monitoredGameEvents]",
        ),
        (
            sound("event = 'step', block = 'red_wool'"),
            "wool or its maker dampens it",
        ),
        (
            behind_wall("hearing.enableVibrationOcclusion"),
            "behind minecraft:stone at 0, 64, 4 it carries 6",
        ),
        (
            behind_wall("sound.propagation"),
            "every way there costs more than its range of 12",
        ),
    ] {
        let text = explain(&more);
        assert!(text.contains("not heard: ") && text.contains(why), "{text}");
    }
}

#[test]
fn explain_gives_each_sound_the_verdict_of_its_tick() {
    let step = "{ tick = 3, sound = { event = 'step', cause = 'thief' } }";
    let bang = |id: &str, range: u32| {
        format!(
            "{{ tick = 3, noise = {{ id = 'test:{id}', range = {range}, pos = [0.5, 64, 40.5] }} }}"
        )
    };
    let guard_moves =
        |z: f64| format!("{{ tick = 4, entity = {{ name = 'guard', pos = [0.5, 64, {z}] }} }}");
    for (more, verdict) in [
        (
            format!(
                "config.sound.maxHeardPerTick = 1\nat = [{}, {}]",
                bang("loud", 60),
                bang("faint", 50)
            ),
            "test:loud at 0.5, 64, 40.5\n    heard: 40 blocks away, and it carries 60  [sound.soundRanges]\n  \
             tick 3: test:faint at 0.5, 64, 40.5\n    \
             not heard: the observer had too many other sounds round it  [sound.maxHeardPerTick]",
        ),
        (
            format!("at = [{step}, {}]", guard_moves(-4.5)),
            "    heard: though it would not be from here and now",
        ),
        (
            format!("at = [{}, {}]", bang("faint", 39), guard_moves(4.5)),
            "not heard: though it would be from here and now",
        ),
        (
            format!(
                "config.sound.soundRanges = ['block.gravel.step = 16']\n\
                 at = [{step}, {{ tick = 3, played = {{ id = 'block.gravel.step', cause = 'thief' }} }}]"
            ),
            "counted as one with another sound  [sound.soundRanges]",
        ),
    ] {
        let text = explain(&more);
        assert!(text.contains(verdict), "{text}");
    }
}

#[test]
fn run_says_when_a_mob_missed_sounds() {
    let folder = tempfile::tempdir().unwrap();
    let step = "{ tick = 3, sound = { event = 'step', cause = 'thief' } }";
    let scene = format!("{PAIR}config.sound.maxHeardPerTick = 1\nat = [{step}, {step}]");
    fs::write(folder.path().join("s.toml"), scene).unwrap();
    let outcome = aperi(folder.path(), &["run", "s.toml"]);
    assert_eq!(outcome.code, 0);
    assert!(
        outcome
            .stderr
            .contains("missed the faintest of too many sounds in 1 case"),
        "{outcome:?}"
    );
}

#[test]
fn a_map_outlines_a_listed_sound_as_it_does_an_event_of_that_range() {
    let folder = tempfile::tempdir().unwrap();
    let ranges = "config.sound.soundRanges = ['block.bell.use = 8', 'guns:rifle = 8']";
    fs::write(folder.path().join("s.toml"), format!("{PAIR}{ranges}")).unwrap();
    let plan = |id: &str| {
        let options = [
            "--observer",
            "guard",
            "--radius",
            "10",
            "--out",
            "m.png",
            "--sound",
            id,
        ];
        let outcome = aperi(folder.path(), &[&["map", "s.toml"], &options[..]].concat());
        assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
        let picture = Pixmap::load_png(folder.path().join("m.png")).unwrap();
        // The legend, which names the sound, lies further right.
        Vec::from_iter((0..780 * 780).map(|index| picture.pixel(index % 780, index / 780)))
    };
    let step = plan("step");
    assert!(step == plan("block.bell.use") && step == plan("guns:rifle"));
    assert!(step != plan("eat"));
}

#[test]
fn light_on_a_save_follows_the_time_of_day_and_its_torches() {
    if shared("worlds/village").is_none() {
        return;
    }
    for (time, observer, target, light) in [
        ("noon", "field guard", "in the field", 15),
        ("midnight", "field guard", "in the field", 4),
        ("midnight", "village guard", "by the torch", 13),
    ] {
        let file = format!("tests/scenarios/saves/village-at-{time}.toml");
        let outcome = aperi(
            &repository(),
            &["explain", &file, "--observer", observer, "--target", target],
        );
        assert!(
            outcome.stdout.contains(&format!("light {light},")),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_map_tints_what_is_seen_what_is_hidden_and_nothing_behind_the_observer() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("s.toml"), format!("{PAIR}{WALL}")).unwrap();
    let outcome = aperi(
        folder.path(),
        &[
            "map",
            "s.toml",
            "--observer",
            "guard",
            "--radius",
            "6",
            "--out",
            "m.png",
        ],
    );
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));

    let picture = Pixmap::load_png(folder.path().join("m.png")).unwrap();
    // 13 blocks are 780 pixels, and the guard stands in the middle of them.
    let colour = |z: i32| {
        let pixel = picture.pixel(410 + 3 * 60, (410 + z * 60) as u32).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()].map(i32::from)
    };
    let [behind, seen, wall, hidden] = [-3, 2, 4, 5].map(colour);
    assert!(behind.iter().all(|&part| part > 220), "pale: {behind:?}");
    assert!(seen[0] > seen[2] + 150, "yellow: {seen:?}");
    assert!(wall.iter().all(|&part| part < 100), "dark: {wall:?}");
    assert!(hidden[2] > hidden[0] + 20, "blue: {hidden:?}");
}

#[test]
fn run_prints_only_the_events_asked_for_and_checks_them_all() {
    let folder = tempfile::tempdir().unwrap();
    let scene = format!("{PAIR}expect = [{{ event = 'spotted' }}]");
    fs::write(folder.path().join("s.toml"), scene).unwrap();
    let all = aperi(folder.path(), &["run", "s.toml"]).stdout;
    let some = aperi(folder.path(), &["run", "--only", "gained,alert", "s.toml"]);
    let kept: Vec<_> = all
        .lines()
        .filter(|line| !line.contains("spotted"))
        .collect();
    assert!(!kept.is_empty() && kept.len() < all.lines().count());
    assert_eq!((some.code, some.stdout.lines().collect()), (0, kept));
    let typo = aperi(folder.path(), &["run", "--only", "spoted", "s.toml"]);
    assert!(
        typo.code == 2 && typo.stderr.contains("spotted"),
        "{typo:?}"
    );
}

#[test]
fn a_strict_check_fails_on_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (key, strict_code) in [("viewFieldAngle", 0), ("viewFeildAngle", 1)] {
        fs::write(folder.path().join("c.toml"), format!("vision.{key} = 90")).unwrap();
        assert_eq!(aperi(folder.path(), &["check", "c.toml"]).code, 0);
        assert_eq!(
            aperi(folder.path(), &["check", "--strict", "c.toml"]).code,
            strict_code
        );
    }
}
