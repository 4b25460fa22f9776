//! Seeded configs, from random bytes to every key with any value.

use aperi_engine::config::{Config, Selector};
use aperi_fuzz::config;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const DEFAULT_FILE: &str = include_str!("../../../config/aperioculos-common.toml");
const PROFILE_KEYS: [&str; 8] = [
    "name",
    "bypass",
    "cones",
    "watches",
    "sight",
    "gainRate",
    "alertedThreshold",
    "memoryTicks",
];

fn keys() -> Vec<String> {
    let tables = toml::Table::try_from(Config::default()).unwrap();
    let of_table = |(name, table): (&String, &toml::Value)| -> Vec<String> {
        table
            .as_table()
            .unwrap()
            .keys()
            .map(|key| format!("{name}.{key}"))
            .collect()
    };
    tables.iter().flat_map(of_table).collect()
}

fn number() -> impl Strategy<Value = String> {
    prop_oneof![
        (-2..400_i32).prop_map(|n| n.to_string()),
        (0.0..1.0).prop_map(|n: f64| format!("{n:?}")),
        select(
            &[
                "nan",
                "-inf",
                "inf",
                "-0.0",
                "1e-300",
                "1e300",
                "4294967296"
            ][..]
        )
        .prop_map(String::from),
    ]
}

const SELECTOR: &str = "[#@*]?([a-cA*]{1,3}:)?[a-cB_/*]{1,4}";

fn value() -> impl Strategy<Value = String> {
    let text = prop_oneof![
        SELECTOR,
        (SELECTOR, number()).prop_map(|(selector, number)| format!("{selector}={number}")),
        "(?s).{0,12}",
    ];
    let cone = (number(), number(), number()).prop_map(|(near, far, angle)| {
        format!("{{ near = {near}, far = {far}, halfAngle = {angle} }}")
    });
    let single = prop_oneof![
        number(),
        any::<bool>().prop_map(|flag| flag.to_string()),
        text.prop_map(|text| toml::Value::String(text).to_string()),
        cone,
    ]
    .boxed();
    let list = prop::collection::vec(single.clone(), 0..5)
        .prop_map(|entries| format!("[{}]", entries.join(", ")));
    prop_oneof![single, list]
}

fn assignments(keys: Vec<String>, at_most: usize) -> impl Strategy<Value = String> {
    prop::collection::btree_map(select(keys), value(), 1..at_most).prop_map(|values| {
        values
            .iter()
            .map(|(key, value)| format!("{key} = {value}\n"))
            .collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..64)) {
        config(&bytes);
    }

    #[test]
    fn any_punctuation(text in "[\\[\\]{}=.,\"'#\\\\a1 \r\n§“\u{feff}\u{1b}-]{0,24}") {
        config(text.as_bytes());
    }

    #[test]
    fn a_damaged_default_file(at: Index, removed in 0..40_usize, inserted in "(?s).{0,3}", cut: bool) {
        let (head, tail) = DEFAULT_FILE.as_bytes().split_at(at.index(DEFAULT_FILE.len()));
        let tail = tail.get(removed..).filter(|_| !cut).unwrap_or_default();
        config(&[head, inserted.as_bytes(), tail].concat());
    }

    #[test]
    fn any_value_for_any_key(
        settings in assignments(keys(), 30),
        profile in assignments(PROFILE_KEYS.map(String::from).into(), 8),
    ) {
        let text = format!("{settings}[[profile]]\nentities = ['*']\n{profile}");
        prop_assert!(config(text.as_bytes()), "valid TOML is never an error");
    }

    #[test]
    fn a_selector_prints_as_it_parses(text in SELECTOR) {
        if let Ok(selector) = text.parse::<Selector>() {
            prop_assert_eq!(selector.to_string().parse(), Ok(selector));
        }
    }
}
