//! Works out what each mob hears of one tick's sounds. Every budget here is the mob's own.

use std::ops::Range;

use super::Sound;
use super::listen::{SoundOutcome, listen_round, listen_straight, range_for};
use super::listener_index::ListenerIndex;
use super::paths::{self, PathFinder};
use super::queued::QueuedSound;
use super::ranking::Ranking;
use super::source::Source;
use crate::base::limits::SOUNDS_TRIED_PER_HEARD;
use crate::base::{Need, RadixSort, Slot, cell_of};
use crate::entity::EntityRef;
use crate::senses::percept::Heard;
use crate::view::LevelView;

/// A sound that a listener has heard, or may yet hear by a way round.
struct Attempt {
    sound: u32,
    listener: Slot,
    outcome: SoundOutcome,
}

struct Listener {
    slot: Slot,
    /// A stretch of [`Delivery::attempts`], most pressing first.
    attempts: Range<usize>,
    quota: usize,
    /// A budget kept it from some sound, or from some way round.
    overloaded: bool,
}

#[derive(Default)]
pub(super) struct Delivery {
    listener_index: ListenerIndex,
    /// By sound, once a listener has been in its range.
    sources: Vec<Option<Source>>,
    attempts: Vec<Attempt>,
    listeners: Vec<Listener>,
    /// The attempts that still wait for a search, sound by sound.
    searches: Vec<u32>,
    /// Once settled, the sounds that were heard, each with the index of its attempt.
    heard: Vec<(u32, u32)>,
    sorter: RadixSort,
    paths: PathFinder,
}

fn is_watched(view: LevelView, listener: EntityRef, sound: &Sound) -> bool {
    let mut kinds = sound
        .suspects(view.entities.bodies)
        .filter_map(|suspect| suspect.kind);
    kinds.any(|kind| listener.watches(kind))
}

impl Delivery {
    pub fn begin(&mut self, view: LevelView, queued: &mut [QueuedSound]) {
        self.clear();
        self.sources.resize(queued.len(), None);
        self.listener_index.find(view.entities, queued);
    }

    pub fn clear(&mut self) {
        self.sources.clear();
        self.attempts.clear();
        self.listeners.clear();
        self.searches.clear();
    }

    /// The delivery is complete when this adds nothing to `needs`.
    pub fn resume(&mut self, view: LevelView, queued: &[QueuedSound], needs: &mut Vec<Need>) {
        self.try_straight_ways(view, queued, needs);
        if !self.searches.is_empty() {
            self.try_ways_round(view, queued, needs);
        }
    }

    fn try_straight_ways(
        &mut self,
        view: LevelView,
        queued: &[QueuedSound],
        needs: &mut Vec<Need>,
    ) {
        let Self {
            sources,
            attempts,
            listeners,
            searches,
            ..
        } = self;
        let rules = &view.config.sound;
        let attend = |listener: EntityRef, ranking: &Ranking| {
            let range_of = |index: u32| {
                let QueuedSound {
                    sound, loudness, ..
                } = &queued[index as usize];
                range_for(
                    listener,
                    sound,
                    loudness.for_listener(listener, view.config),
                )
                .ok()
            };
            let (first, mut heard, mut cells, mut overloaded) = (attempts.len(), 0, 0, false);
            let first_search = searches.len();
            for (tried, (index, range)) in ranking.in_order(range_of).enumerate() {
                if heard == ranking.quota || tried == ranking.quota * SOUNDS_TRIED_PER_HEARD {
                    overloaded = true;
                    break;
                }
                let QueuedSound {
                    sound,
                    is_thunder,
                    is_movement,
                    by_player,
                    ..
                } = &queued[index as usize];
                if heard >= ranking.footstep_quota
                    && *is_movement
                    && !by_player
                    && !is_watched(view, listener, sound)
                {
                    overloaded = true;
                    continue;
                }
                let source = &mut sources[index as usize];
                let outcome =
                    match listen_straight(view, listener, sound, *is_thunder, source, range) {
                        Ok(outcome) => outcome,
                        Err(need) => {
                            needs.push(need);
                            attempts.truncate(first);
                            searches.truncate(first_search);
                            return false;
                        }
                    };
                let is_heard = matches!(outcome, SoundOutcome::Heard(_));
                let may_search = outcome.is_muffled() && cells < rules.max_cells_per_tick;
                if may_search {
                    cells += paths::most_cells(rules, range);
                    searches.push(attempts.len() as u32);
                }
                if is_heard || may_search {
                    attempts.push(Attempt {
                        sound: index,
                        listener: listener.slot,
                        outcome,
                    });
                }
                heard += usize::from(is_heard);
                overloaded |= outcome.is_muffled() && !is_heard && !may_search;
            }
            listeners.push(Listener {
                slot: listener.slot,
                attempts: first..attempts.len(),
                quota: ranking.quota,
                overloaded,
            });
            true
        };
        let cap = rules.max_heard_per_tick as usize;
        self.listener_index
            .each_listener(view.entities, queued, cap, attend);
    }

    fn try_ways_round(&mut self, view: LevelView, queued: &[QueuedSound], needs: &mut Vec<Need>) {
        // Listeners with their ears in one cell share a path, if they come one after the other.
        self.searches.sort_by_cached_key(|&index| {
            let Attempt {
                sound, listener, ..
            } = self.attempts[index as usize];
            let ears = view.entities.bodies[listener as usize].eyes();
            (sound, cell_of(ears).to_array())
        });
        let mut begun = None;
        self.searches.retain(|&index| {
            let Attempt {
                sound,
                listener,
                outcome,
            } = &mut self.attempts[index as usize];
            let source = self.sources[*sound as usize];
            let Some((listener, source)) = view.entities.get(*listener).zip(source) else {
                return false;
            };
            if begun.replace(*sound) != Some(*sound) {
                self.paths.begin(source, &view.config.sound);
            }
            let sound = &queued[*sound as usize].sound;
            match listen_round(view, &mut self.paths, listener, sound, *outcome, needs) {
                Some(best) => {
                    *outcome = best;
                    false
                }
                None => true,
            }
        });
    }

    /// Keeps what was heard, within each quota. `overloaded` is told of each listener that a budget
    /// has kept from something.
    pub fn settle(&mut self, mut overloaded: impl FnMut(Slot)) {
        // Those that lacked something came in later rounds.
        if !self.listeners.is_sorted_by_key(|listener| listener.slot) {
            self.listeners.sort_by_key(|listener| listener.slot);
        }
        self.heard.clear();
        for listener in &mut self.listeners {
            let full = self.heard.len() + listener.quota;
            for index in listener.attempts.clone() {
                let Attempt { sound, outcome, .. } = &self.attempts[index];
                if !matches!(outcome, SoundOutcome::Heard(_)) {
                    continue;
                }
                if self.heard.len() == full {
                    listener.overloaded = true;
                    break;
                }
                self.heard.push((*sound, index as u32));
            }
            if listener.overloaded {
                overloaded(listener.slot);
            }
        }
    }

    /// Once settled, each listener with each sound that it has heard, the most pressing first.
    pub fn hearings(&self) -> impl Iterator<Item = (Slot, u32)> + Clone {
        let heard = self.heard.iter();
        heard.map(|&(sound, index)| (self.attempts[index as usize].listener, sound))
    }

    /// Hands over what was heard, in the order of emission and then by listener.
    #[inline]
    pub fn finish(&mut self, mut heard: impl FnMut(Slot, u32, &Heard)) {
        self.sorter.sort(&mut self.heard);
        for &(sound, index) in &self.heard {
            let attempt = &self.attempts[index as usize];
            if let SoundOutcome::Heard(how) = &attempt.outcome {
                heard(attempt.listener, sound, how);
            }
        }
        self.clear();
    }

    pub fn cells_searched(&self) -> u64 {
        self.paths.cells_searched()
    }
}
