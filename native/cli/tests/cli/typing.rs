//! Files as people save and type them: the clean result, or a message that names the cause.

use crate::support::{Outcome, PAIR, aperi, aperi_on};

fn run(line: &str) -> Outcome {
    aperi_on(format!("{PAIR}{line}\n"), "run", &[])
}

#[track_caller]
fn assert_says(outcome: &Outcome, code: i32, words: &str) {
    assert!(
        outcome.code == code && outcome.stderr.contains(words),
        "{words}: {outcome:?}"
    );
}

#[test]
fn other_encodings_give_the_clean_result_and_its_lines() {
    let text = format!("# café\n{PAIR}config.vision.oops = 1\n");
    let expected = aperi_on(&text, "run", &[]);
    assert!(expected.stdout.contains("spotted") && expected.stderr.contains("s.toml:7: "));
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = text.chars().map(|c| c as u8).collect();
    for bytes in [utf16, windows_1252] {
        assert_eq!(aperi_on(bytes, "run", &[]), expected);
    }
}

#[test]
fn a_slip_is_refused_with_its_cause() {
    for (line, cause) in [
        (r#"configFile = "C:\Users\me\a.toml""#, "forward slashes"),
        (r#"configFile = "..\new\base.toml""#, "forward slashes"),
        (r#"world = "saves\test""#, "forward slashes"),
        ("dayTime = 18.000", "could mean 18 or 18000"),
        (
            "at = [{ tick = 1, entity = { name = 'thief', yaw = 120,5 } }]",
            "no comma",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', yaw = 120° } }]",
            "without a unit",
        ),
        (
            "at = [{ tick = 1, entity = { name = 'thief', crouching = yes } }]",
            "write true",
        ),
        (
            "at = [{ tick = 1, sound = { event = 'sprint', cause = 'thief' } }]",
            "unknown game event \"sprint\"\n",
        ),
        (
            "at = [{ tick = 1, sound = { event = 'mincraft:step', cause = 'thief' } }]",
            "the nearest is \"minecraft:step\"",
        ),
        (
            "expect = [{ event = 'heard', sound = 'stepp', never = true }]",
            "the nearest is \"minecraft:step\"",
        ),
        (
            "expect = [{ event = 'heard', sound = 'minecarft:block.bell.use', never = true }]",
            "the nearest is \"minecraft:block.bell.use\"",
        ),
    ] {
        let outcome = run(line);
        assert_says(&outcome, 2, "error: s.toml:6: ");
        assert_says(&outcome, 2, cause);
    }
}

#[test]
fn misspelt_sounds_and_armour_warn_and_those_of_mods_pass() {
    let bell = "the nearest is \"minecraft:block.bell.use\"";
    for (line, advice) in [
        ("config.sound.soundRanges = ['block.bel.use = 48']", bell),
        (
            "config.sound.soundRanges = ['minecarft:block.bell.use = 48']",
            bell,
        ),
        (
            "at = [{ tick = 1, played = { id = 'block.bel.use', cause = 'thief' } }]",
            bell,
        ),
        (
            "config.hearing.silentArmorMaterials = ['lether']",
            "the nearest is \"leather\"",
        ),
        (
            "at = [{ tick = 1, played = { id = 'guns:rifle', cause = 'thief' } }]\n\
             expect = [{ event = 'heard', sound = 'guns:rifel', never = true }]",
            "the nearest is \"guns:rifle\"",
        ),
    ] {
        assert_says(&run(line), 0, advice);
    }
    let quiet = run(
        "config.sound.soundRanges = ['block.bell.use = 48', 'guns:rifle = 48']\n\
         config.hearing.silentArmorMaterials = ['gold', 'shadow']\n\
         at = [{ tick = 1, noise = { id = 'shout', range = 16, cause = 'thief' } }]\n\
         expect = [{ event = 'heard', sound = 'shout' }]",
    );
    assert_eq!((quiet.code, quiet.stderr.as_str()), (0, ""));
}

#[test]
fn armour_named_in_any_plain_way_is_silent() {
    for entries in [
        "'leather, wool, gold'",
        "['minecraft:leather']",
        "['*leather*']",
    ] {
        let outcome = run(&format!(
            "config.hearing.silentArmorMaterials = {entries}\n\
             at = [{{ tick = 1, entity = {{ name = 'thief', pos = [0.5, 64, 3], armor = ['leather_boots'] }} }},\
                   {{ tick = 2, sound = {{ event = 'step', cause = 'thief' }} }}]\n\
             expect = [{{ event = 'heard', range = 8 }}]"
        ));
        assert_eq!(
            (outcome.code, outcome.stderr.as_str()),
            (0, ""),
            "{entries}"
        );
    }
}

#[test]
fn users_text_stays_text_in_all_output() {
    let name = "a\u{2028}b\u{202e}c§k\u{e0041}e\u{301}";
    let scene = PAIR.replace("guard", name);
    let failing = format!("{scene}expect = [{{ event = 'spotted', never = true }}]");
    let path = "no\u{1b}[2J\n\u{202e}.toml";
    let folder = tempfile::tempdir().unwrap();
    let outcomes = [
        aperi_on(&failing, "run", &[]),
        aperi_on(
            &scene,
            "explain",
            &["--observer", name, "--target", "thief"],
        ),
        aperi(folder.path(), &["run", path]),
        aperi_on(
            &scene,
            "map",
            &["--observer", name, "--out", &format!("{path}/m.png")],
        ),
    ];
    for Outcome { stdout, stderr, .. } in &outcomes {
        let all = format!("{stdout}{stderr}");
        assert!(all.contains("202e"), "{all}");
        assert!(
            !all.contains(['\u{2028}', '\u{202e}', '\u{1b}', '§', '\u{e0041}']),
            "{all}"
        );
    }
    assert!(outcomes[1].stdout.contains("e\u{301}"), "an accent is text");
    assert_eq!(outcomes[2].stderr.lines().count(), 1);
    let first = outcomes[0].stdout.lines().next().unwrap();
    let event: serde_json::Value = serde_json::from_str(first).unwrap();
    assert_eq!(event["observer"], name);
}
