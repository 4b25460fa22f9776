//! Works out what each mob hears of one tick's sounds. Every budget here is the mob's own.

use super::Sound;
use super::listen::{SoundOutcome, listen_by_detour, listen_straight, range_for};
use super::listener_index::{ListenerIndex, NearbySounds};
use super::paths::{self, PathFinder};
use super::queued::QueuedSound;
use super::ranking::Quotas;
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
    /// The listener's.
    quota: usize,
    outcome: SoundOutcome,
}

#[derive(Default)]
struct Attempts {
    /// Each listener's are together, the most pressing first.
    all: Vec<Attempt>,
    /// Those that still wait for a search.
    searches: Vec<u32>,
    /// By sound, once a listener has been in its range.
    sources: Vec<Option<Source>>,
    /// The listeners that a budget kept from some sound, or from some way round.
    overloaded: Vec<Slot>,
}

#[derive(Default)]
pub(super) struct Delivery {
    listener_index: ListenerIndex,
    attempts: Attempts,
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

#[inline(always)]
fn range_of(view: LevelView, listener: EntityRef, queued: &QueuedSound) -> Option<f64> {
    let loudness = queued.loudness.for_listener(listener, view.config);
    range_for(listener, &queued.sound, loudness).ok()
}

impl Attempts {
    /// Tries a listener's `sounds` in order, each with its range. With a need, none of it counts.
    #[inline(always)]
    fn try_straight_lines(
        &mut self,
        view: LevelView,
        queued: &[QueuedSound],
        listener: EntityRef,
        quotas: Quotas,
        sounds: impl Iterator<Item = (u32, f64)>,
    ) -> Result<(), Need> {
        let rules = &view.config.sound;
        let (first, first_search) = (self.all.len(), self.searches.len());
        let (mut heard, mut cells, mut overloaded) = (0, 0, false);
        for (tried, (index, range)) in sounds.enumerate() {
            if heard == quotas.all || tried == quotas.all * SOUNDS_TRIED_PER_HEARD {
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
            if heard >= quotas.footsteps
                && *is_movement
                && !by_player
                && !is_watched(view, listener, sound)
            {
                overloaded = true;
                continue;
            }
            let source = &mut self.sources[index as usize];
            let outcome = listen_straight(view, listener, sound, *is_thunder, source, range)
                .inspect_err(|_| {
                    self.all.truncate(first);
                    self.searches.truncate(first_search);
                })?;
            let is_heard = matches!(outcome, SoundOutcome::Heard(_));
            let may_search = outcome.is_muffled() && cells < rules.max_cells_per_tick;
            if may_search {
                cells += paths::max_cells(rules, range);
                self.searches.push(self.all.len() as u32);
            }
            if is_heard || may_search {
                self.all.push(Attempt {
                    sound: index,
                    listener: listener.slot,
                    quota: quotas.all,
                    outcome,
                });
            }
            heard += usize::from(is_heard);
            overloaded |= outcome.is_muffled() && !is_heard && !may_search;
        }
        if overloaded {
            self.overloaded.push(listener.slot);
        }
        Ok(())
    }
}

impl Delivery {
    pub fn begin(&mut self, view: LevelView, queued: &mut [QueuedSound]) {
        self.clear();
        self.attempts.sources.resize(queued.len(), None);
        self.listener_index.find(view.entities, queued);
    }

    pub fn clear(&mut self) {
        self.attempts.all.clear();
        self.attempts.searches.clear();
        self.attempts.sources.clear();
        self.attempts.overloaded.clear();
    }

    /// The delivery is complete when this adds nothing to `needs`.
    pub fn resume(&mut self, view: LevelView, queued: &[QueuedSound], needs: &mut Vec<Need>) {
        let attempts = &mut self.attempts;
        let try_straight_lines = |listener: EntityRef, nearby: NearbySounds| {
            let range_of = |index: u32| range_of(view, listener, &queued[index as usize]);
            let result = match nearby {
                NearbySounds::One(index) => {
                    let sound = range_of(index).map(|range| (index, range));
                    attempts.try_straight_lines(
                        view,
                        queued,
                        listener,
                        Quotas::ONE,
                        sound.into_iter(),
                    )
                }
                NearbySounds::Ranked(ranking) => {
                    let sounds = ranking.in_order(range_of);
                    attempts.try_straight_lines(view, queued, listener, ranking.quotas, sounds)
                }
            };
            result.map_err(|need| needs.push(need)).is_ok()
        };
        let cap = view.config.sound.max_heard_per_tick as usize;
        (self.listener_index).each_listener(view.entities, queued, cap, try_straight_lines);
        if !self.attempts.searches.is_empty() {
            self.try_detours(view, queued, needs);
        }
    }

    #[inline(never)]
    fn try_detours(&mut self, view: LevelView, queued: &[QueuedSound], needs: &mut Vec<Need>) {
        let Attempts {
            all,
            searches,
            sources,
            ..
        } = &mut self.attempts;
        // Listeners with their ears in one cell share a path, if they come one after the other.
        searches.sort_by_cached_key(|&index| {
            let Attempt {
                sound, listener, ..
            } = all[index as usize];
            let ears = view.entities.bodies[listener as usize].eyes();
            (sound, cell_of(ears).to_array())
        });
        let mut begun = None;
        searches.retain(|&index| {
            let Attempt {
                sound,
                listener,
                outcome,
                ..
            } = &mut all[index as usize];
            let source = sources[*sound as usize];
            let Some((listener, source)) = view.entities.get(*listener).zip(source) else {
                return false;
            };
            if begun.replace(*sound) != Some(*sound) {
                self.paths.begin(source, &view.config.sound);
            }
            let sound = &queued[*sound as usize].sound;
            match listen_by_detour(view, &mut self.paths, listener, sound, *outcome, needs) {
                Some(best) => {
                    *outcome = best;
                    false
                }
                None => true,
            }
        });
    }

    /// Keeps what was heard, within each quota. Returns the listeners that a budget has kept from
    /// something.
    pub fn apply_quotas(&mut self) -> &[Slot] {
        let Attempts {
            all, overloaded, ..
        } = &mut self.attempts;
        let (mut listener, mut room, mut is_in_order) =
            (0, all.first().map_or(0, |first| first.quota), true);
        self.heard.clear();
        for (attempt, index) in all.iter().zip(0..) {
            if attempt.listener != listener {
                is_in_order &= attempt.listener > listener;
                (listener, room) = (attempt.listener, attempt.quota);
            }
            match attempt.outcome {
                SoundOutcome::Heard(_) if room == 0 => overloaded.push(listener),
                SoundOutcome::Heard(_) => {
                    self.heard.push((attempt.sound, index));
                    room -= 1;
                }
                _ => {}
            }
        }
        // Listeners that lacked something came in later rounds.
        if !is_in_order {
            self.heard
                .sort_by_key(|&(_, index)| all[index as usize].listener);
        }
        overloaded.sort_unstable();
        overloaded.dedup();
        overloaded
    }

    /// Once settled, each listener with each sound that it has heard, the most pressing first.
    pub fn hearings(&self) -> impl Iterator<Item = (Slot, u32)> + Clone {
        let heard = self.heard.iter();
        heard.map(|&(sound, index)| (self.attempts.all[index as usize].listener, sound))
    }

    /// Hands over what was heard, in the order of emission and then by listener.
    #[inline]
    pub fn finish(&mut self, mut heard: impl FnMut(Slot, u32, &Heard)) {
        self.sorter.sort(&mut self.heard);
        for &(sound, index) in &self.heard {
            let attempt = &self.attempts.all[index as usize];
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
