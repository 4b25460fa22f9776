//! The rules of each sense. A sense reads a [`LevelView`] and gives stimuli to the minds.

pub mod damage;
pub mod hearing;
pub mod percept;
pub mod phases;
pub mod reported;
pub mod sharing;
pub mod sight;
pub mod touch;

use crate::mind::Minds;
use crate::view::LevelView;
use percept::Percept;
use phases::{Round, SenseSystem};

macro_rules! senses {
    ($($name:ident: $system:ty,)*) => {
        #[derive(Default)]
        pub(crate) struct Senses {
            $(pub $name: $system,)*
        }

        impl SenseSystem for Senses {
            fn begin(&mut self, view: LevelView) {
                $(self.$name.begin(view);)*
            }

            fn resume(&mut self, view: LevelView, round: &mut Round) {
                $(self.$name.resume(view, round);)*
            }

            fn finish(&mut self, view: LevelView, minds: &mut Minds, percepts: &mut Vec<Percept>) {
                $(self.$name.finish(view, minds, percepts);)*
            }

            fn next_due_tick(&self, view: LevelView) -> u64 {
                u64::MAX$(.min(self.$name.next_due_tick(view)))*
            }

            fn abandon(&mut self) {
                $(self.$name.abandon();)*
            }
        }
    };
}

// In the order of their percepts. The others are not here, as they do not wait for the tick.
senses! {
    sight: sight::Sight,
    hearing: hearing::Hearing,
    touch: touch::Touch,
}
