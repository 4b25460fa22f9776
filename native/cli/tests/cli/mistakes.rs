//! Scenarios and command lines as people type and save them.

use std::fs;

use aperi_cli::scenario::limits::*;

use crate::support::{Outcome, PAIR, aperi, aperi_on, repository};

#[track_caller]
fn assert_refused(outcome: &Outcome, parts: &[&str]) {
    assert_eq!(
        (outcome.code, outcome.stdout.as_str()),
        (2, ""),
        "{outcome:?}"
    );
    assert!(
        parts.iter().all(|part| outcome.stderr.contains(part)),
        "{parts:?}: {outcome:?}"
    );
}

/// Each case is a sixth line for [`PAIR`], and a part of the complaint about it.
fn assert_lines_refused(cases: &[(&str, &str)]) {
    for (line, cause) in cases {
        assert_refused(
            &aperi_on(format!("{PAIR}{line}\n"), "run", &[]),
            &["error: s.toml:6: ", cause],
        );
    }
}

#[test]
fn other_ways_of_writing_a_scenario_give_the_same_events() {
    let clean = format!(
        "{PAIR}fill = [{{ from = [0, 65, 4], to = [0, 65, 4], block = \"minecraft:oak_door[facing=north,open=true]\" }}]\n\
         at = [{{ tick = 2, sound = {{ event = \"minecraft:step\", cause = \"thief\" }} }}]\n"
    );
    let expected = aperi_on(&clean, "run", &[]);
    assert!(expected.stdout.contains("spotted") && expected.stdout.contains("heard"));
    for variant in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \t# 守卫\n\n"),
        clean.replace(" = ", "="),
        clean.replace('"', "'"),
        clean.replace("minecraft:", ""),
        clean
            .replace("minecraft:", " Minecraft:")
            .replace("pillager", "PILLAGER ")
            .replace("step", "Step"),
        clean.replace(
            "oak_door[facing=north,open=true]",
            "Oak_Door [ Facing = North, open = TRUE ]",
        ),
        clean
            .replace("= 10", "= 10.0")
            .replace("65", "65.0")
            .replace("64", "64.0"),
    ] {
        assert_eq!(aperi_on(&variant, "run", &[]), expected, "{variant}");
    }
}

#[test]
fn names_in_any_script_stay_as_they_are() {
    let name = "守卫 \"1\" \\ é";
    let outcome = aperi_on(PAIR.replace("\"guard\"", &format!("'{name}'")), "run", &[]);
    let first: serde_json::Value =
        serde_json::from_str(outcome.stdout.lines().next().unwrap()).unwrap();
    assert_eq!(first["observer"], name);
}

#[test]
fn a_file_that_is_not_a_scenario_names_the_cause() {
    let latin_name = PAIR.replace("guard", "gu\u{e9}");
    for (content, cause) in [
        (
            latin_name.chars().map(|c| c as u8).collect(),
            "save the file as UTF-8",
        ),
        (vec![0; 64], "NUL bytes"),
        (Vec::new(), "missing key `ticks`"),
        (PAIR[..60].into(), "cut off"),
        (
            PAIR.replacen("\"guard\"", "“guard”", 1).into(),
            "curly quotes",
        ),
        ("[vision]\nviewFieldAngle = 90".into(), "aperi check"),
    ] {
        assert_refused(&aperi_on(content, "run", &[]), &["error: s.toml:", cause]);
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_the_nearest_valid_name() {
    assert_lines_refused(&[
        ("daytime = 0", r#"the nearest is "dayTime""#),
        ("[fill]", "[[double brackets]]"),
        ("world = 'nowhere'", "cannot open \"nowhere\""),
        ("configFile = 'none.toml'", "cannot read none.toml"),
        ("configText = '[vision'", "configText:1: invalid TOML"),
        ("config = 'stealth.toml'", "use configFile"),
        (
            "fill = [{ from = [0, 0, 0], to = [1, 1, 1], block = 'ston' }]",
            r#"the nearest is "stone""#,
        ),
        (
            "fill = [{ from = [0, 0, 0], to = [1, 1, 1], block = 'a:b' }]",
            "[[block]]",
        ),
        (
            "fill = [{ from = [0, 0, 0], to = [1, 1, 1], block = 'oak_door[facing=up]' }]",
            "north",
        ),
        (
            "fill = [{ from = [0, 0, 0.5], to = [1, 1, 1], block = 'stone' }]",
            "whole numbers",
        ),
        (
            "at = [{ tick = 11, remove = 'thief' }]",
            "tick 11 never comes",
        ),
        ("at = [{ tick = 0, remove = 'thief' }]", "limits of 1 to"),
        ("at = [{ tick = 1 }]", "exactly one of"),
        (
            "at = [{ tick = 1, walk = { name = 'thief', to = [9, 0, 0], speed = 0 } }]",
            "its speed is 0",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', vehicle = 'guard' } }, { tick = 1, walk = { name = 'thief', to = [9, 0, 0] } }]",
            "let its mount walk",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', dead = true } }, { tick = 1, walk = { name = 'thief', to = [9, 0, 0] } }]",
            "it is not alive",
        ),
        (
            "at = [{ tick = 1, remove = 'Thief' }]",
            r#"the nearest is "thief""#,
        ),
        (
            "at = [{ tick = 1, times = 2, remove = 'thief' }]",
            "has been removed",
        ),
        (
            "at = [{ tick = 1, sound = { event = 'steps', cause = 'thief' } }]",
            r#"the nearest is "step""#,
        ),
        (
            "at = [{ tick = 1, sound = { event = 'step' } }]",
            "needs a pos",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', pos = [0, 64] } }]",
            "expected 3 numbers",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', pos = [nan, 64, 0] } }]",
            "not a finite number",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', light = '4' } }]",
            "without quotes",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', light = 16 } }]",
            "0 to 15",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', effects = ['invisible'] } }]",
            "invisibility",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', vehicle = 'thief' } }]",
            "cannot ride itself",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'guard', profile = { sihgt = true } } }]",
            "sight",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'new', type = 'zombi', pos = [0, 0, 0] } }]",
            "zombie",
        ),
        (
            "memory = [{ observer = 'guard', target = 'thief', awareness = 1, level = 'alert', position = [0, 0, 0] }]",
            "alerted",
        ),
        ("expect = [{ event = 'spoted' }]", "spotted"),
        (
            "expect = [{ event = 'spotted', range = 3 }]",
            "spotted events have no range",
        ),
        (
            "expect = [{ event = 'spotted', target = 'theif', never = true }]",
            "thief",
        ),
        (
            "expect = [{ event = 'spotted', between = [20, 30], never = true }]",
            "no tick from 1 to 10",
        ),
    ]);
    assert_refused(
        &aperi_on(PAIR.replace("thief", "guard"), "run", &[]),
        &["s.toml:4: two entities"],
    );
}

#[test]
fn a_top_level_key_below_a_table_is_told_where_it_belongs() {
    let text = "ticks = 1\n[[entity]]\nname = 'a'\ntype = 'cow'\npos = [0, 0, 0]\n\ndayTime = 0";
    assert_refused(
        &aperi_on(text, "run", &[]),
        &["s.toml:7: ", "before the first table"],
    );
}

#[test]
fn a_mistake_in_the_overrides_is_a_warning_with_the_scenarios_line() {
    let outcome = aperi_on(
        format!("{PAIR}config.vision.viewFeildAngle = 0"),
        "run",
        &[],
    );
    assert!(outcome.code == 0 && outcome.stdout.contains("spotted"));
    assert!(
        outcome.stderr.starts_with("warning: s.toml:6: ")
            && outcome.stderr.contains("viewFieldAngle"),
        "{outcome:?}"
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let boxes = "[0, 0, 0, 1, 1, 1],".repeat(MAX_BOXES_PER_BLOCK + 1);
    let fill = "{ from = [0, 0, 0], to = [0, 0, 0], block = 'air' },";
    assert_lines_refused(&[
        (
            "fill = [{ from = [-30000000, -4096, -30000000], to = [30000000, 4096, 30000000], block = 'air' }]",
            "over the limit of 16777216",
        ),
        (
            &format!("fill = [{fill}{{ from = [0, 0, 0], to = [255, 255, 255], block = 'air' }}]"),
            "16777217 blocks",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'herd', type = 'cow', pos = [0, 0, 0], grid = [200, 100] } }]",
            "20000 entities",
        ),
        (
            "at = [{ tick = 1, times = 200001, every = 0, unload = [0, 0] }]",
            "200000 actions",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', pos = [3.1e7, 0, 0] } }]",
            "±30000000",
        ),
        (
            &format!(
                "expect = [{}]",
                "{ event = 'lost' },".repeat(MAX_EXPECTATIONS + 1)
            ),
            "1000 expectations",
        ),
        (
            &format!("block = [{{ name = 'a:b', boxes = [{boxes}] }}]"),
            "4096 boxes",
        ),
        (&format!("fill = {}", "[".repeat(100_000)), "limit of 8"),
    ]);
    assert_refused(&aperi_on("ticks = 1000001", "run", &[]), &["1 to 1000000"]);
    assert_refused(
        &aperi_on(vec![b' '; MAX_FILE_BYTES + 1], "run", &[]),
        &["larger than the limit"],
    );
}

#[test]
fn the_docs_state_the_limits() {
    use aperi_engine::limits as engine;
    let scenario = [
        MAX_FILE_BYTES,
        MAX_BLOCKS_FILE_BYTES,
        MAX_DESCRIBED_STATES,
        MAX_TICKS as usize,
        MAX_ENTITIES,
        MAX_FILLED_BLOCKS as usize,
        MAX_ACTIONS,
        MAX_EXPECTATIONS,
        MAX_BOXES_PER_BLOCK,
        MAX_HORIZONTAL as usize,
        MAX_VERTICAL as usize,
    ];
    let engine = [
        engine::MAX_RANGE as usize,
        engine::MAX_RAY_LENGTH as usize,
        engine::MAX_COORDINATE as usize,
        engine::MAX_HEARING_MULTIPLIER as usize,
        engine::MAX_SECTIONS,
        engine::SECTION_IDLE_TICKS as usize,
        engine::MAX_BLOCK_STATES as usize,
        engine::MAX_DEFINITIONS as usize,
        engine::MAX_QUEUED_SOUNDS,
        engine::MAX_SOUND_PAIRS_PER_TICK,
        engine::MAX_HEARD_PER_BLOCK,
        engine::MIN_HEARD_PER_MOB,
        engine::RECENT_HEARINGS,
        engine::RECENT_SOUNDS,
        engine::MAX_MEMORIES_PER_MOB,
        engine::MAX_CHECKS_PER_MOB,
        engine::MAX_CHECKS_PER_BLOCK,
        engine::MIN_CHECKS_PER_MOB,
    ];
    for (page, limits) in [("scenarios.md", &scenario[..]), ("rules.md", &engine[..])] {
        let text = fs::read_to_string(repository().join("docs").join(page)).unwrap();
        let (_, table) = text.split_once("## Limits").unwrap();
        let stated: Vec<usize> = table
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok())
            .collect();
        for limit in limits {
            assert!(stated.contains(limit), "{page} lacks {limit}");
        }
    }
}

#[test]
fn a_wrong_command_line_is_refused_with_advice() {
    for (command, options, cause) in [
        (
            "explain",
            "--observer gaurd --target thief",
            r#"the nearest is "guard""#,
        ),
        ("explain", "--observer guard", "--target"),
        (
            "explain",
            "--observer guard --target thief --tick 11",
            "runs from 1 to 10",
        ),
        (
            "map",
            "--observer guard --out m.png --target theif",
            r#"the nearest is "thief""#,
        ),
        (
            "map",
            "--observer guard --out m.png --radius 129",
            "4..=128",
        ),
        (
            "map",
            "--observer guard --out m.png --sound stepp",
            r#"the nearest is "step""#,
        ),
        ("map", "--observer guard --out s.toml", "must end in .png"),
        ("map", "--observer guard --out none/m.png", "no folder none"),
        ("check", "", "aperi run"),
    ] {
        let options: Vec<_> = options.split_whitespace().collect();
        assert_refused(&aperi_on(PAIR, command, &options), &[cause]);
    }
    assert_refused(
        &aperi(&repository(), &["run", "none.toml"]),
        &["cannot read none.toml"],
    );
    assert_refused(&aperi(&repository(), &[]), &["Usage: aperi"]);
}
