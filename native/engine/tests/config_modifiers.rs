//! A mistake in a modifier is named, and never makes it apply more widely.

use aperi_engine::config::{Config, KnownNames, Parsed, Profile, Purpose, limits};

const SOUND: &str = "[[modifier]]\nname = 'sound'\nsoundRange = 2\n";

fn parse(text: &str) -> Parsed {
    let known: KnownNames = serde_json::from_str(
        r#"{
            "items": ["minecraft:iron_boots"],
            "effects": ["minecraft:blindness"],
            "gameEvents": ["minecraft:step"],
            "sounds": ["minecraft:block.bell.use"]
        }"#,
    )
    .unwrap();
    let parsed = Config::parse(text.as_bytes(), &known).unwrap();
    // The bridge tests the conditions of the one reading for an engine that has made the other.
    let unchecked = Config::parse(text.as_bytes(), &KnownNames::default()).unwrap();
    assert_eq!(parsed.config, unchecked.config);
    parsed
}

#[track_caller]
fn only_warning(text: &str, line: usize, cause: &str) -> Config {
    let Parsed { config, warnings } = parse(text);
    assert_eq!(warnings.len(), 1, "{text}: {warnings:?}");
    assert!(warnings[0].message.contains(cause), "{}", warnings[0]);
    assert_eq!(warnings[0].line, Some(line), "{}", warnings[0]);
    config
}

const BAD_CONDITIONS: [(&str, &str); 12] = [
    ("observer = { sprintng = true }", "sprinting"),
    ("observer = { sprinting = 'yes' }", "true or false"),
    ("observer = 'zombie'", "expected a table"),
    (
        "observer = { effects = [] }",
        "an empty list matches nothing",
    ),
    (
        "observer = { effects = ['blindness', 3] }",
        "an id in quotes",
    ),
    ("observer = { effects = ['#bad'] }", "effects have no tags"),
    (
        "observer = { wears = ['@monster'] }",
        "cannot select an item",
    ),
    ("observer = { teams = [true] }", "text in quotes"),
    ("observer = { weather = ['rain'] }", "belongs in world"),
    ("world = { weather = ['snow'] }", "one of \"clear\""),
    (
        "world = { moonPhases = [0, 8] }",
        "from 0, the full moon, to 7",
    ),
    ("wrold = { weather = ['rain'] }", "world"),
];

#[test]
fn a_condition_that_is_not_understood_drops_its_modifier_alone() {
    let more = [
        ("target = { baby = 1 }", "true or false"),
        ("sprinting = true", "belongs in observer"),
        ("sounds = [7]", "an id in quotes"),
        ("sounds = ['step']", "narrows only soundRange and gain"),
    ];
    for (mistake, cause) in BAD_CONDITIONS.into_iter().chain(more) {
        let text = format!("[[modifier]]\nsightRange = 0\n{mistake}\n{SOUND}");
        assert_eq!(only_warning(&text, 3, cause), parse(SOUND).config);
        only_warning(&text, 3, "the whole modifier");
    }
}

#[test]
fn a_condition_that_is_not_understood_drops_its_profile() {
    for (mistake, cause) in BAD_CONDITIONS {
        let text = format!("[[profile]]\nentities = ['*']\n{mistake}\nsight = false");
        assert_eq!(only_warning(&text, 3, cause), Config::default());
        only_warning(&text, 3, "the whole profile");
    }
    let own = Profile::parse("observer = { baby = true }").unwrap_err();
    assert!(own.message.contains("only a profile of the config file"));
}

#[test]
fn a_name_that_the_game_lacks_stays_a_condition() {
    for (condition, nearest) in [
        ("target = { wears = ['iron_boot'] }", "iron_boots"),
        ("observer = { effects = ['blindnes'] }", "blindness"),
        ("world = { dimensions = ['the_nethr'] }", "the_nether"),
        ("sounds = ['stepp']", "minecraft:step"),
    ] {
        let config = only_warning(&format!("{SOUND}{condition}"), 4, nearest);
        assert_eq!(config.modifier.len(), 1);
        assert_ne!(config, parse(SOUND).config);
    }
    let of_mods = "world = { dimensions = ['aether:the_aether'] }\nsounds = ['guns:rifle']";
    assert_eq!(parse(&format!("{SOUND}{of_mods}")).warnings, []);
}

#[test]
fn a_modifier_needs_an_effect() {
    let config = only_warning("[[modifier]]\nname = 'idle'", 1, "one of sightRange");
    assert_eq!(config.modifier, []);
    let config = only_warning("[[modifier]]\ngain = 'half'", 2, "expected a number");
    assert_eq!(config.modifier, []);
}

#[test]
fn modifiers_past_the_limit_are_refused() {
    let gun = |number| format!("[[modifier]]\nsounds = ['guns:shot{number}']\nsoundRange = 2\n");
    let text: String = (0..=limits::MAX_MODIFIERS).map(gun).collect();
    let config = only_warning(&text, 3 * limits::MAX_MODIFIERS + 1, "limit of 4096");
    assert_eq!(config.modifier.len(), limits::MAX_MODIFIERS);
}

#[test]
fn a_host_is_asked_only_what_matters_and_each_thing_once() {
    let asked = |config: &Config, purpose| {
        let mut asked = Vec::new();
        let note = |condition: &_| {
            asked.push(format!("{condition:?}"));
            Ok::<_, ()>(false)
        };
        config.modifier_rules.test(purpose, note).unwrap();
        asked.join(" ")
    };
    let purposes = [
        Purpose::Profile,
        Purpose::Observer,
        Purpose::SightTarget,
        Purpose::SoundTarget,
    ];
    assert_eq!(purposes.map(|why| asked(&Config::default(), why)), [""; 4]);
    let config = parse(
        "modifier = [
            { target = { baby = true }, sightRange = 2 },
            { target = { baby = true }, observer = { inWater = true }, light = 3 },
            { target = { prone = true }, world = { moonPhases = [1] }, soundRange = 2 },
        ]
        profile = [{ entities = ['*'], observer = { moving = false } }]",
    )
    .config;
    let expected = [
        "Moving(false)",
        "Moving(false) InWater(true)",
        "Baby(true)",
        "Prone(true) MoonPhases([1])",
    ];
    assert_eq!(purposes.map(|why| asked(&config, why)), expected);
    assert_eq!(parse(&config.to_toml()).config, config);
}
