//! Configs as people save, type and mistype them.

use aperi_engine::config::{
    ConeKeys, Config, Identity, KnownNames, Parsed, Profile, ProfileCone, Selector, limits,
    nearest_name, parse_toml,
};

const DEFAULT_FILE: &str = include_str!("../../../config/aperioculos-common.toml");

fn known() -> KnownNames {
    serde_json::from_str(
        r#"{
            "entities": ["minecraft:zombie", "minecraft:husk", "somemod:ogre"],
            "entityTags": ["minecraft:raiders", "minecraft:skeletons"],
            "gameEvents": ["minecraft:step", "minecraft:swim"],
            "gameEventTags": ["minecraft:vibrations"],
            "blocks": ["minecraft:glass", "minecraft:stone"],
            "blockTags": ["minecraft:wool"],
            "sounds": ["minecraft:block.bell.use"],
            "armor": [
                { "item": "minecraft:leather_boots", "material": "leather" },
                { "item": "minecraft:golden_boots", "material": "gold" },
                { "item": "somemod:fur_hat", "material": "somemod:pelt" }
            ]
        }"#,
    )
    .unwrap()
}

fn parse(text: &str) -> Parsed {
    Config::parse(text.as_bytes(), &known()).unwrap()
}

#[track_caller]
fn clean(text: &str) -> Config {
    let parsed = parse(text);
    assert_eq!(parsed.warnings, [], "{text}");
    parsed.config
}

/// `mistake` gives one warning, on its last line, and otherwise acts as `same_as` does.
#[track_caller]
fn warns(mistake: &str, message: &str, same_as: &str) {
    let file = |body: &str| {
        format!("performance.threads = 3\n{body}\n[entityOcclusion]\nminBlockingVolume = 7\n")
    };
    let parsed = parse(&file(mistake));
    let [warning] = &parsed.warnings[..] else {
        panic!("{mistake}: {:?}", parsed.warnings)
    };
    assert!(warning.message.contains(message), "{warning}");
    assert_eq!(warning.line, Some(1 + mistake.lines().count()), "{warning}");
    assert_eq!(parsed.config, parse(&file(same_as)).config, "{mistake}");
    assert_eq!(
        (
            parsed.config.performance.threads,
            parsed.config.entity_occlusion.min_blocking_volume
        ),
        (3, 7.0)
    );
}

#[track_caller]
fn fails(bytes: impl AsRef<[u8]>, line: usize, cause: &str) {
    let error = Config::parse(bytes.as_ref(), &known()).unwrap_err();
    assert!(error.message.contains(cause), "{error}");
    assert_eq!(error.line, Some(line), "{error}");
}

#[test]
fn a_broken_file_is_an_error_with_line_and_cause() {
    fails("", 1, "empty");
    fails("\u{feff}\r\n", 1, "empty");
    fails("# A header\n# and no mo", 2, "cut off");
    fails("[vision]\nblindEntities = [\"minecraft:zom", 2, "cut off");
    fails("[vision]\nblindEntities = [\n\"husk\",\n", 3, "cut off");
    fails("[vision]\nviewFieldAngle =", 2, "cut off");
    fails("[vision]\n[hear", 2, "cut off");
    fails(&"[vision]\na='视".as_bytes()[..13], 2, "cut off");
    fails("# a\r[vision]\rdefaultRange = 9\r", 1, "CR alone");
    fails("```toml\n[vision]\n```\n", 1, "Markdown");
    fails([0; 4096], 1, "NUL");
    fails("[vision]\nviewFieldAngle = 90\n\0\0\0", 3, "NUL");
    fails(b"[[profile]]\nname = 'caf\xe9'\n", 2, "not UTF-8");
    fails("[vision]\n[hearing]\n[vision]\n[sound]", 3, "duplicate");
    fails(
        "[vision]\nblindEntities = [\"husk]\n[sound]\n",
        2,
        "missing closing quote",
    );
    for list in [
        "[“husk”]",
        "[‘husk’]",
        "[\"husk”]",
        "[“#raiders”]",
        "“husk”",
        "[\"husk\", „zombie“]",
    ] {
        fails(
            format!("[vision]\nblindEntities = {list}\n[hearing]\ndeafEntities = []\n"),
            2,
            "curly quotes",
        );
    }
    fails(
        "[vision]\nblindEntities = [\"a\"，\"b\"]\n[sound]",
        2,
        "full-width",
    );
    fails(
        "[vision]\nviewFieldAngle\u{a0}= 90\n[sound]",
        2,
        "special space",
    );
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked: Vec<u8> = "[vision]\n".encode_utf16().flat_map(order).collect();
        fails(unmarked, 1, "UTF-16");
    }
}

#[test]
fn other_encodings_give_the_clean_result() {
    let text = "# café\n[vision]\nviewFieldAngle = 90 # 90°\noops = 1\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let windows_1252 = text.chars().map(|c| c as u8).collect();
    assert_eq!(parse(text).config.vision.view_field_angle, 90.0);
    for bytes in [
        windows_1252,
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(Config::parse(&bytes, &known()), Ok(parse(text)));
    }
}

#[test]
fn a_value_that_is_not_toml_is_told_its_cause() {
    for (value, cause) in [
        ("120,5", "a number has no comma"),
        ("{ far = 12,5 }", "a number has no comma"),
        ("yes", "write true"),
        ("Off # for now", "write false"),
        ("True", "write true"),
        ("120°", "without a unit"),
        ("16 blocks", "without a unit"),
        ("50%", "no % sign"),
        ("1 200", "nothing between its thousands"),
        (r#""C:\Users\me""#, "forward slashes"),
        (r#""C:\saves\""#, "forward slashes"),
    ] {
        for rest in ["", "\n[sound]\n"] {
            fails(format!("[vision]\nkey = {value}{rest}"), 2, cause);
        }
    }
}

#[test]
fn armour_is_named_in_any_plain_way() {
    let silent = |value: &str| {
        let hearing = clean(&format!("hearing.silentArmorMaterials = {value}")).hearing;
        let pieces = known().armor.into_iter();
        let silent = pieces.map(|armor| hearing.is_silent_armor(&armor.item, &armor.material));
        silent.collect::<Vec<_>>()
    };
    assert_eq!(silent("'leather, wool, gold'"), [true, true, false]);
    for value in [
        "['minecraft:leather']",
        "['*leather*']",
        "'Leather*boots'",
        "'minecraft:leather_boots'",
    ] {
        assert_eq!(silent(value), [true, false, false], "{value}");
    }
    for value in ["'somemod:*'", "'pelt'", "'somemod:fur'"] {
        assert_eq!(silent(value), [false, false, true], "{value}");
    }
    let list = |entries: &str| format!("hearing.silentArmorMaterials = [{entries}]");
    warns(
        &list("'lether'"),
        "the nearest is \"leather\"",
        &list("'lether'"),
    );
    warns(
        &list("'somemod:gold'"),
        "no armour has",
        &list("'somemod:gold'"),
    );
    warns(
        &list("'gold', 'shadow = 0.3'"),
        "takes no number",
        &list("'gold'"),
    );
}

#[test]
fn a_range_for_an_event_that_is_not_monitored_warns() {
    let file = |monitored: &str| {
        format!(
            "[hearing]\nmonitoredGameEvents = [{monitored}]\ncustomAttractionRanges = ['swim = 9']"
        )
    };
    warns(
        &file("'step'"),
        "monitoredGameEvents does not list",
        &file("'step'"),
    );
    for monitored in ["", "'swim'", "'s*'", "'#vibrations'"] {
        clean(&file(monitored));
    }
}

#[test]
fn a_changed_key_whose_feature_is_off_warns() {
    for (key, switch, reason) in [
        (
            "gradedSight.armsReach = 3",
            "gradedSight.enabled = true",
            "gradedSight.enabled is false",
        ),
        (
            "sound.defaultMuffling = 3",
            "sound.propagation = true",
            "sound.propagation is false",
        ),
        (
            "awareness.touchGain = 0.5",
            "profile = [{ entities = '*', touch = true }]",
            "touch is false",
        ),
        (
            "logging.logPerformanceMetrics = true",
            "logging.enableDebugLogging = true",
            "enableDebugLogging is false",
        ),
        (
            "vanillaIntegration.acquireAt = 'Alerted'",
            "vanillaIntegration.gateTargetAcquisition = true",
            "gateTargetAcquisition is false",
        ),
    ] {
        let [warning] = &parse(key).warnings[..] else {
            panic!("{key}")
        };
        assert!(
            warning.message.contains("has no effect while") && warning.message.contains(reason),
            "{warning}"
        );
        clean(&format!("{key}\n{switch}"));
    }
    let band = "gradedSight.enabled = true\nvision.maxStealthLightLevel = 3";
    warns(band, "gradedSight.enabled is true", band);
    let profile = "awareness.enabled = false\n[[profile]]\nentities = '*'\ngainRate = 2";
    warns(profile, "awareness.enabled is false", profile);
    let retired = "hearing.maxHearingMultiplier = 4";
    warns(retired, "has no effect any more", retired);
}

#[test]
fn a_point_that_may_group_thousands_is_not_guessed_at() {
    warns("awareness.memoryTicks = 2.000", "could mean 2 or 2000", "");
    assert_eq!(
        clean("awareness.memoryTicks = 2.0").awareness.memory_ticks,
        2
    );
    assert_eq!(
        clean("vision.maxStealthLightLevel = 2.000")
            .vision
            .max_stealth_light_level,
        2
    );
}

#[test]
fn a_profile_with_an_unknown_key_is_dropped() {
    warns(
        "[[profile]]\nentities = ['*']\nsight = false\neffects = ['blindness']",
        "ignored the whole profile",
        "",
    );
}

#[test]
fn only_a_near_name_is_offered() {
    assert_eq!(nearest_name("sprint", ["drink", "step"]), None);
    assert_eq!(nearest_name("minecraft:sprint", ["minecraft:drink"]), None);
    assert_eq!(nearest_name("drnik", ["drink", "step"]), Some("drink"));
}

#[test]
fn a_file_cut_anywhere_in_a_list_is_an_error() {
    let start = DEFAULT_FILE.find("monitoredGameEvents = [").unwrap();
    let end = start + DEFAULT_FILE[start..].find(']').unwrap();
    for cut in start + 1..=end {
        let kept = &DEFAULT_FILE[..cut];
        fails(kept, kept.trim_end().lines().count(), "cut off");
    }
}

#[test]
fn harmless_variations_give_the_clean_result() {
    let tidy = r##"[vision]
viewFieldAngle = 90.0
blindEntities = ["minecraft:husk", "#minecraft:raiders", "@monster", "somemod:*"]
[hearing]
deafEntities = ["minecraft:zombie"]
customAttractionRanges = ["minecraft:step = 16.0"]
silentArmorMaterials = ["wool"]
vibrationAttractionDurationTicks = 1000
"##;
    let expected = clean(tidy);
    assert_eq!(expected.vision.view_field_angle, 90.0);
    assert_eq!(expected.hearing.custom_attraction_ranges[0].value, 16.0);
    for (from, to) in [
        ("[vision]", "\u{feff}[vision]"),
        ("[vision]", "# “视野” café\n[vision]"),
        ("\n", "\r\n"),
        ("\n", "\n\t"),
        ("\"", "'"),
        (".0", ""),
        ("90.0", "+9e1"),
        ("90.0", "0x5a"),
        ("1000", "1_000.0"),
        ("minecraft:", ""),
        ("minecraft:", " Minecraft : "),
        ("husk", "HUSK "),
        ("wool", " Wool"),
        ("@monster", "@MONSTER"),
        (" = ", "="),
        ("[\"minecraft:zombie\"]", "\"zombie\""),
    ] {
        assert_eq!(clean(&tidy.replace(from, to)), expected, "{from} as {to}");
    }
}

#[test]
fn an_unknown_key_warns_with_the_nearest() {
    warns(
        "[vision]\nviewFeildAngle = 90",
        "the nearest is \"viewFieldAngle\"",
        "",
    );
    warns(
        "[vision]\nview_field_angle = 90",
        "the nearest is \"viewFieldAngle\"",
        "",
    );
    warns("[sound]\nviewFieldAngle = 90", "belongs under [vision]", "");
    warns("viewFieldAngle = 90", "belongs under [vision]", "");
    warns("[Vision]", "the nearest is \"vision\"", "");
    warns("[[profiles]]", "the nearest is \"profile\"", "");
    warns(
        "[[profile]]\nentites = ['husk']",
        "the nearest is \"entities\"",
        "",
    );
    let profile = "[[profile]]\nentities = ['husk']";
    warns(
        &format!("{profile}\ncones = [{{ far = 9, halfangle = 9 }}]"),
        "the nearest is \"halfAngle\"",
        profile,
    );
}

#[test]
fn an_unknown_name_warns_with_the_nearest_and_stays() {
    for (key, entry, nearest) in [
        ("vision.blindEntities", "zombi", "minecraft:zombie"),
        ("vision.blindEntities", "ogre", "somemod:ogre"),
        ("vision.blindEntities", "#raider", "#minecraft:raiders"),
        ("vision.blindEntities", "@monsters", "@monster"),
        ("vision.blindEntities", "somemd:*", "somemod:*"),
        ("hearing.monitoredGameEvents", "setp", "minecraft:step"),
        (
            "hearing.monitoredGameEvents",
            "#vibration",
            "#minecraft:vibrations",
        ),
        ("gradedSight.seeThroughBlocks", "glas*x", "minecraft:glass"),
        ("sound.mufflingBlocks", "#wol = 3", "#minecraft:wool"),
        (
            "sound.soundRanges",
            "block.bel.use = 3",
            "minecraft:block.bell.use",
        ),
    ] {
        let line =
            format!("gradedSight.enabled = true\nsound.propagation = true\n{key} = ['{entry}']");
        warns(&line, &format!("the nearest is \"{nearest}\""), &line);
        let unchecked = Config::parse(line.as_bytes(), &KnownNames::default()).unwrap();
        assert_eq!(parse(&line).config, unchecked.config);
        assert_ne!(unchecked.config, Config::default());
    }
}

#[test]
fn names_of_mods_pass_where_only_the_games_are_known() {
    let text = "vision.blindEntities = ['other:imp', '#other:imps', 'other:*', '*_imp',\n'zombi',\n'minecarft:husk']";
    let known = KnownNames {
        vanilla_only: true,
        ..known()
    };
    let warnings = Config::parse(text.as_bytes(), &known).unwrap().warnings;
    assert_eq!(
        warnings
            .iter()
            .map(|warning| warning.line)
            .collect::<Vec<_>>(),
        [Some(2), Some(3)]
    );
    assert_eq!(parse(text).warnings.len(), 6);
}

#[test]
fn a_bad_entry_is_dropped_alone() {
    let deaf = |entry: &str| format!("[hearing]\ndeafEntities = [\n'husk',\n{entry} 'zombie']");
    for (entry, cause) in [
        ("5,", "expected an id in quotes"),
        ("['husk'],", "ignored a list"),
        ("'',", "namespace:name"),
        ("'cave spider',", "cannot hold \" \""),
        ("'僵尸',", "cannot hold \"僵\""),
        ("'a:b:c',", "cannot hold \":\""),
        ("'*a*',", "only one *"),
        ("'#forge:*',", "cannot stand in a tag"),
        ("'@',", "one word"),
    ] {
        warns(&deaf(entry), cause, &deaf(""));
    }
    let ranges = |entry: &str| format!("sound.soundRanges = [{entry} 'block.bell.use = 2']");
    for (entry, cause) in [
        ("'a',", "id = number"),
        ("'a = 1,5',", "expected a number"),
        ("'a = NaN',", "expected a number"),
        ("'#a = 1',", "no tags"),
        ("'@monster = 1',", "cannot select a sound"),
    ] {
        warns(&ranges(entry), cause, &ranges(""));
    }
    warns(
        "hearing.silentArmorMaterials = ['', 'fur']",
        "ignored \"\"",
        "hearing.silentArmorMaterials = ['fur']",
    );
}

#[test]
fn only_an_empty_list_empties_a_list() {
    warns("hearing.monitoredGameEvents = ['foot step']", "ignored", "");
    assert_eq!(
        clean("hearing.monitoredGameEvents = []")
            .hearing
            .monitored_game_events,
        []
    );
}

#[test]
fn numbers_are_clamped_or_refused() {
    for (key, given, message, used) in [
        ("vision.viewFieldAngle", "400", "outside 0 to 360", "360"),
        ("vision.viewFieldAngle", "-inf", "outside 0 to 360", "0"),
        ("vision.viewFieldAngle", "nan", "expected a number", "180"),
        ("vision.viewFieldAngle", "'90'", "quoted text", "180"),
        (
            "vision.defaultRange",
            "99999999999999999999",
            "outside 0 to 2048",
            "2048",
        ),
        (
            "vision.maxStealthLightLevel",
            "260",
            "outside 0 to 15",
            "15",
        ),
        (
            "vision.maxStealthLightLevel",
            "4.5",
            "not a whole number",
            "4",
        ),
        ("awareness.enabled", "0", "true or false", "true"),
        (
            "hearing.customAttractionRanges",
            "['step = 1e9']",
            "outside 0 to 2048",
            "['step = 2048']",
        ),
    ] {
        warns(
            &format!("{key} = {given}"),
            message,
            &format!("{key} = {used}"),
        );
    }
    warns("vision = 3", "expected the table [vision]", "");
}

#[test]
fn suspicion_never_begins_above_alert() {
    let lowered = "[awareness]\nalertedThreshold = 0.2";
    let both = "awareness = { alertedThreshold = 0.2, suspiciousThreshold = 0.2 }";
    warns(lowered, "below suspiciousThreshold (0.3)", both);
    let profile = "[[profile]]\nentities = '*'\nalertedThreshold = 0.2";
    warns(profile, "never suspicious", profile);
    clean(&format!("{profile}\nsuspiciousThreshold = 0.1"));
    warns(
        &format!("{lowered}\nsuspiciousThreshold = 0.5"),
        "using 0.2",
        lowered,
    );
}

#[test]
fn the_alias_yields_to_the_key_itself() {
    let named = "[vanillaIntegration]\noverrideVanillaHasLineOfSight = false";
    assert!(
        !clean(named)
            .vanilla_integration
            .override_vanilla_has_line_of_sight
    );
    assert_eq!(
        clean("vanillaIntegration.overrideVanillaCanSee = false"),
        clean(named)
    );
    warns(
        &format!("{named}\noverrideVanillaCanSee = true"),
        "contradicts",
        named,
    );
}

#[test]
fn selectors_select() {
    let subject = Identity {
        id: "somemod:cave_ogre".into(),
        tags: vec!["minecraft:raiders".into()],
        category: "monster".into(),
    };
    let selects = |text: &str| text.parse::<Selector>().unwrap().matches(&subject);
    for text in [
        "*",
        "somemod:*",
        "*_ogre",
        "*:cave_ogre",
        "somemod:c*e",
        "#raiders",
        "@monster",
    ] {
        assert!(selects(text), "{text}");
    }
    for text in [
        "some:*",
        "cave_ogre",
        "cave_*",
        "somemod:cave_ogre*e",
        "#undead",
        "@creature",
    ] {
        assert!(!selects(text), "{text}");
    }
}

#[test]
fn profiles_and_cones_need_their_keys() {
    warns("[[profile]]", "needs entities", "");
    let cones = |cones: &str| format!("[[profile]]\nentities = ['*']\ncones = [{cones}]");
    let good = "{ near = 3, far = 9, halfAngle = 30 }";
    let cone = ProfileCone::Given(ConeKeys {
        near: Some(3.0),
        far: Some(9.0),
        half_angle: Some(30.0),
        vertical_half_angle: None,
    });
    assert_eq!(
        clean(&cones("{ far = 9, halfAngle = 30 }")).profile[0].cones,
        Some(vec![cone])
    );
    warns(
        &cones(&format!("{{ near = 1 }}, {good}")),
        "needs halfAngle",
        &cones(good),
    );
    warns(
        &cones("{ near = 12, far = 9, halfAngle = 30 }"),
        "using 9",
        &cones("{ near = 9, far = 9, halfAngle = 30 }"),
    );
    warns(
        &cones(&[good; 9].join(",")),
        "limit of 8",
        &cones(&[good; 8].join(",")),
    );
}

#[test]
fn a_mods_profile_is_strict() {
    assert_eq!(Profile::parse(""), Ok(Profile::default()));
    assert_eq!(
        Profile::parse("sight = false"),
        Ok(Profile {
            sight: Some(false),
            ..Profile::default()
        })
    );
    for mistake in [
        "sigth = true",
        "hearingMultiplier = 11",
        "watches = ['a b']",
        "name = '§k'",
        "cones = [",
    ] {
        assert_eq!(
            Profile::parse(&format!("damage = true\n{mistake}"))
                .unwrap_err()
                .line,
            Some(2),
            "{mistake}"
        );
    }
}

#[test]
fn overrides_keep_the_base_and_the_lines_of_their_document() {
    let base = clean("vision.viewFieldAngle = 90\n[[profile]]\nentities = ['husk']");
    assert_eq!(
        Config::parse_over(&base, b"", &known()).unwrap().config,
        base
    );

    let scenario = "ticks = 5\n[config.vision]\ndefaultRange = 4\noops = 1\n[[config.profile]]\nentities = ['zombie']";
    let document = parse_toml(scenario).unwrap();
    let table = document
        .get_ref()
        .get("config")
        .unwrap()
        .get_ref()
        .as_table()
        .unwrap();
    let parsed = Config::parse_table_over(&base, table, scenario, &known());
    let both = "[vision]\nviewFieldAngle = 90\ndefaultRange = 4\n[[profile]]\nentities = ['husk']\n[[profile]]\nentities = ['zombie']";
    assert_eq!(parsed.config, clean(both));
    assert_eq!(parsed.warnings.len(), 1);
    assert!(
        parsed.warnings[0]
            .render("a\\b.toml")
            .starts_with("a\\b.toml:4: vision: ")
    );
}

#[test]
fn users_text_stays_text() {
    let key = format!("\"\\n\\u001b[2J§k\\u202e{}\" = 1", "x".repeat(5000));
    let message = parse(&key).warnings[0].render("two\nlines.toml");
    assert!(
        message.starts_with(
            r#"two\nlines.toml:1: ignored the unknown key "\n\u{1b}[2J\u{a7}k\u{202e}xx"#
        ),
        "{message}"
    );
    assert!(message.len() < 250, "{message}");
}

#[test]
fn input_past_a_limit_is_refused() {
    let error = Config::parse(&vec![b' '; limits::MAX_FILE_BYTES + 1], &known()).unwrap_err();
    assert!(error.message.contains("limit of 1048576 bytes"), "{error}");
    fails(
        format!("[vision]\na = {}", "[".repeat(100_000)),
        2,
        "limit of 8",
    );

    fails(
        format!("[vision]\n{} = 1", ["a"; 9].join(".")),
        2,
        "limit of 8",
    );

    let list = |count| format!("vision.blindEntities = [{}]", "'husk',".repeat(count));
    warns(&list(4097), "limit of 4096", &list(4096));
    let profiles = |count| format!("profile = [{}]", "{ entities = ['*'] },".repeat(count));
    warns(&profiles(257), "limit of 256", &profiles(256));
    warns(
        &format!("vision.blindEntities = ['{}']", "a".repeat(300)),
        "256 characters",
        "",
    );

    let warnings = parse(
        &(0..5000)
            .map(|n| format!("key{n} = 1\n"))
            .collect::<String>(),
    )
    .warnings;
    assert_eq!(warnings.len(), limits::MAX_WARNINGS + 1);
    assert!(
        warnings[limits::MAX_WARNINGS]
            .message
            .contains("there are more")
    );
}

#[test]
fn the_deepest_document_fits_in_half_a_java_threads_stack() {
    let key = ["a"; limits::MAX_NESTING].join(".");
    let depth = limits::MAX_NESTING;
    let text = format!(
        "[{key}]\n{}{key} = 1{}",
        format!("{key} = {{ ").repeat(depth),
        " }".repeat(depth)
    );
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    let warnings = thread
        .spawn(move || parse(&text).warnings)
        .unwrap()
        .join()
        .unwrap();
    assert_eq!(warnings.len(), 1);
}

#[test]
fn a_cone_with_a_mistyped_far_does_not_become_a_long_one() {
    let cones = |cones: &str| format!("[[profile]]\nentities = ['*']\ncones = [{cones}]");
    let good = "{ halfAngle = 30 }";
    for (bad, message) in [
        ("farr = 4", "the nearest is \"far\""),
        ("far = 'four'", "expected"),
    ] {
        warns(
            &cones(&format!("{{ {bad}, halfAngle = 180 }}, {good}")),
            message,
            &cones(good),
        );
    }
}

#[test]
fn defaults_stands_for_a_lists_default_entries_in_its_place() {
    let default = Config::default();
    let config = clean(
        "vision.blindEntities = ['husk', '@defaults']
         hearing.deafEntities = ['@defaults']
         hearing.customAttractionRanges = ['@Defaults', 'step = 3']
         hearing.silentArmorMaterials = ['@defaults', 'gold']
         [[profile]]
         entities = ['zombie']
         watches = ['@defaults', 'husk']
         cones = ['@defaults', { far = 3, halfAngle = 180 }]",
    );
    let ranges = &config.hearing.custom_attraction_ranges;
    assert_eq!(
        ranges[..ranges.len() - 1],
        default.hearing.custom_attraction_ranges
    );
    assert_eq!(ranges.last().unwrap().value, 3.0);
    assert_eq!(
        config.vision,
        parse("vision.blindEntities = ['husk', 'warden']")
            .config
            .vision
    );
    assert_eq!(config.hearing.deaf_entities, []);
    assert_eq!(
        config.hearing.silent_armor_materials,
        ["leather", "wool", "cloth", "gold"]
    );
    let spelt_out =
        parse("[[profile]]\nentities = ['zombie']\nwatches = ['player', 'husk']").config;
    assert_eq!(config.profile[0].watches, spelt_out.profile[0].watches);
    assert_eq!(
        config.profile[0].cones.as_ref().unwrap()[0],
        ProfileCone::Default
    );
    assert_eq!(parse(&config.to_toml()).config, config);
    warns(
        "[[profile]]\nentities = ['@defaults']",
        "this list has no default",
        "",
    );
}
