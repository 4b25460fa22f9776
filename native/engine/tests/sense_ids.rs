//! The ids of mods' senses are counted for the whole process, so this test has one to itself.

use aperi_engine::limits::MAX_OTHER_SENSES;
use aperi_engine::{Error, Sense};

#[test]
fn past_the_limit_a_new_id_is_refused_and_the_known_ones_still_work() {
    let ids = || (0..MAX_OTHER_SENSES).map(|number| format!("example:sense_{number}"));
    let senses: Vec<_> = ids().map(|id| Sense::named(&id).unwrap()).collect();
    let refusal = Sense::named("example:one_more").unwrap_err();
    assert!(
        matches!(refusal, Error::PastLimit { limit: 1024, .. }),
        "{refusal}"
    );
    for (id, sense) in ids().zip(senses) {
        assert_eq!((Sense::named(&id), sense.id()), (Ok(sense), id.as_str()));
    }
    assert_eq!(Sense::named("aperioculos:touch"), Ok(Sense::Touch));
}
