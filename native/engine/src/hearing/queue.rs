//! Holds a tick's sounds and delivers them, loudest first so that a cap drops the faintest.

use std::collections::VecDeque;

use super::listen::{Heard, SoundOutcome, SoundReport, listen};
use super::sound::{Silence, SoundRules};
use super::travel::Travel;
use super::{Origin, Sound, merge};
use crate::entity::{Member, Nearby, Sphere};
use crate::limits::{MAX_LISTENINGS_PER_TICK, MAX_QUEUED_SOUNDS, MAX_RANGE, RECENT_SOUNDS};
use crate::sight::Scene;
use crate::{Error, Need, Slot, flags};

/// An explanation covers sounds within this distance, or twice their range if that is more.
const EXPLAINED_DISTANCE: f64 = 32.0;
/// The listeners of this many sounds are found together.
const SOUNDS_PER_SEARCH: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Queued {
    pub sound: Sound,
    pub origin: Origin,
    pub loudness: f64,
    pub merged: bool,
    /// Has been matched with a played sound.
    pub paired: bool,
    over_cap: bool,
}

struct Recent {
    sound: Sound,
    tick: u64,
    loudness: Result<f64, SoundOutcome>,
}

/// Where a delivery stands, so that it can resume.
#[derive(Default)]
struct Progress {
    /// Indices into the queue, loudest first.
    order: Vec<u32>,
    done: usize,
    cells_spent: u32,
    listenings: usize,
    /// The sound's index, the listener, and how it heard.
    hearings: Vec<(u32, Slot, Heard)>,
}

pub(crate) struct SoundQueue {
    pub rules: SoundRules,
    queued: Vec<Queued>,
    recent: VecDeque<Recent>,
    progress: Progress,
    listeners: Nearby,
    travel: Travel,
    pub dropped: u64,
    pub cells_searched: u64,
}

impl SoundQueue {
    pub fn new() -> Self {
        Self {
            rules: SoundRules::new(),
            queued: Vec::new(),
            recent: VecDeque::new(),
            progress: Progress::default(),
            listeners: Nearby::default(),
            travel: Travel::default(),
            dropped: 0,
            cells_searched: 0,
        }
    }

    pub fn emit(&mut self, sound: Sound, now: u64) -> Result<(), Error> {
        let origin = self.rules.rule(&sound)?.facts.origin;
        match self.rules.loudness(&sound)? {
            Ok(_) if self.queued.len() >= MAX_QUEUED_SOUNDS => self.dropped += 1,
            Ok(loudness) => self.queued.push(Queued {
                sound,
                origin,
                loudness,
                merged: false,
                paired: false,
                over_cap: false,
            }),
            // Every unlisted sound of the game would crowd out the ones worth explaining.
            Err(Silence::NotMonitored) if origin == Origin::Played => {}
            Err(silence) => remember(
                &mut self.recent,
                Recent {
                    sound,
                    tick: now,
                    loudness: Err(silence.into()),
                },
            ),
        }
        Ok(())
    }

    pub fn begin_delivery(&mut self, scene: Scene) {
        merge::mark_duplicates(&mut self.queued, scene.config.sound.merge_repeats);
        let Progress {
            order,
            done,
            cells_spent,
            listenings,
            hearings,
        } = &mut self.progress;
        (*done, *cells_spent, *listenings) = (0, 0, 0);
        hearings.clear();
        order.clear();
        order.extend(
            (0..)
                .zip(&self.queued)
                .filter(|(_, queued)| !queued.merged)
                .map(|(index, _)| index),
        );
        let loudness = |index: &u32| self.queued[*index as usize].loudness;
        // Players move last in a tick, so a farm's footsteps would always crowd out theirs.
        let by_player = |index: &u32| {
            let cause = self.queued[*index as usize].sound.cause;
            let body = cause.and_then(|cause| scene.crowd.bodies.get(cause.slot as usize));
            body.is_some_and(|body| body.has(flags::PLAYER))
        };
        order.sort_unstable_by(|a, b| {
            let louder = loudness(b).total_cmp(&loudness(a));
            louder.then_with(|| (by_player(b), a).cmp(&(by_player(a), b)))
        });
    }

    /// The delivery is complete when this adds nothing to `needs`.
    pub fn resume_delivery(&mut self, scene: Scene, needs: &mut Vec<Need>) {
        let rules = &scene.config.sound;
        let cap = rules.max_heard_per_tick as usize;
        let resumed_at = self.progress.done;
        while let Some(&index) = self.progress.order.get(self.progress.done) {
            let first = self.progress.hearings.len();
            let spent = first >= cap || self.progress.listenings >= MAX_LISTENINGS_PER_TICK;
            let sphere = (self.progress.done - resumed_at) % SOUNDS_PER_SEARCH;
            if !spent && sphere == 0 {
                self.find_listeners(scene);
            }
            if !spent && !self.deliver(scene, index, sphere, needs) {
                return self.progress.hearings.truncate(first);
            }
            let hearings = &mut self.progress.hearings;
            if spent || hearings.len() > cap {
                hearings[first..].sort_by(|a, b| a.2.path_length.total_cmp(&b.2.path_length));
                hearings.truncate(cap);
                self.queued[index as usize].over_cap = true;
                self.dropped += 1;
            }
            self.progress.done += 1;
        }
    }

    fn find_listeners(&mut self, scene: Scene) {
        let next = &self.progress.order[self.progress.done..];
        let spheres =
            &mut [Sphere::default(); SOUNDS_PER_SEARCH][..next.len().min(SOUNDS_PER_SEARCH)];
        for (sphere, &index) in spheres.iter_mut().zip(next) {
            let Queued {
                sound, loudness, ..
            } = &self.queued[index as usize];
            let reach = sound
                .addressee
                .map_or(loudness * scene.crowd.keenest_hearing(), |_| 0.0);
            (sphere.centre, sphere.radius) = (sound.position, reach.min(MAX_RANGE));
        }
        scene.crowd.search(spheres, &mut self.listeners);
    }

    /// Returns false if the sound has to be tried again.
    fn deliver(&mut self, scene: Scene, index: u32, sphere: usize, needs: &mut Vec<Need>) -> bool {
        let Queued {
            sound, loudness, ..
        } = &self.queued[index as usize];
        let mut addressee = sound.addressee.filter(|&slot| scene.crowd.is_placed(slot));
        let listeners = match sound.addressee {
            Some(_) => addressee.as_mut_slice(),
            None => self.listeners.of(sphere),
        };
        listeners.sort_unstable();

        let rules = &scene.config.sound;
        let budget = rules.max_cells_per_sound.min(
            rules
                .max_cells_per_tick
                .saturating_sub(self.progress.cells_spent),
        );
        self.travel.begin(sound.position, budget);
        let needs_before = needs.len();
        for listener in listeners
            .iter()
            .filter_map(|&slot| scene.crowd.member(slot))
        {
            match listen(scene, &mut self.travel, listener, sound, *loudness) {
                Ok(SoundOutcome::Heard(heard)) => {
                    self.progress.hearings.push((index, listener.slot, heard))
                }
                Ok(_) => {}
                Err(need) => needs.push(need),
            }
        }
        needs.append(&mut self.travel.search.missing);
        let complete = needs.len() == needs_before;
        if complete {
            self.progress.cells_spent += self.travel.search.spent;
            // A listener with rays to walk is far dearer than one without.
            let walks = rules.propagation || scene.config.hearing.enable_vibration_occlusion;
            self.progress.listenings += listeners.len() * if walks { 8 } else { 1 };
            self.cells_searched += u64::from(self.travel.search.spent);
        }
        complete
    }

    /// Each listener so far, with what it has heard.
    pub fn hearings(&self) -> impl Iterator<Item = (Slot, &Sound)> + Clone {
        let hearings = self.progress.hearings.iter();
        hearings.map(|&(index, listener, _)| (listener, &self.queued[index as usize].sound))
    }

    /// Hands over what was heard, in the order of emission, and empties the queue.
    pub fn finish_delivery(&mut self, now: u64, mut heard: impl FnMut(Slot, &Sound, Heard)) {
        let hearings = &mut self.progress.hearings;
        // A stable sort allocates before it looks.
        if !hearings.is_sorted_by_key(|&(index, ..)| index) {
            hearings.sort_by_key(|&(index, ..)| index);
        }
        for (index, listener, how) in hearings.drain(..) {
            heard(listener, &self.queued[index as usize].sound, how);
        }
        self.progress.order.clear();
        for queued in self.queued.drain(..) {
            let loudness = match queued {
                Queued { merged: true, .. } => Err(SoundOutcome::Merged),
                Queued { over_cap: true, .. } => Err(SoundOutcome::OverCap),
                Queued { loudness, .. } => Ok(loudness),
            };
            remember(
                &mut self.recent,
                Recent {
                    sound: queued.sound,
                    tick: now,
                    loudness,
                },
            );
        }
    }

    /// Forgets the sounds of a tick that will not be completed.
    pub fn discard(&mut self) {
        self.queued.clear();
        self.progress.order.clear();
        self.progress.hearings.clear();
    }

    /// The latest sounds near a listener, newest first.
    pub fn explain_recent(
        &self,
        scene: Scene,
        listener: Member,
        count: usize,
        needs: &mut Vec<Need>,
    ) -> Vec<SoundReport> {
        let multiplier = listener.traits.hearing_multiplier(listener.body);
        let nearby = self.recent.iter().rev().filter(
            |Recent {
                 sound, loudness, ..
             }| {
                let reach = EXPLAINED_DISTANCE.max(2.0 * loudness.unwrap_or(0.0) * multiplier);
                sound.addressee.is_none_or(|slot| slot == listener.slot)
                    && listener.body.position().distance(sound.position) <= reach
            },
        );
        nearby
            .take(count)
            .filter_map(|recent| self.explain(scene, listener, recent, needs))
            .collect()
    }

    /// Judges a sound that is not emitted.
    pub fn explain_trial(
        &self,
        scene: Scene,
        listener: Member,
        sound: Sound,
        needs: &mut Vec<Need>,
    ) -> Result<Option<SoundReport>, Error> {
        let loudness = self.rules.loudness(&sound)?.map_err(SoundOutcome::from);
        Ok(self.explain(
            scene,
            listener,
            &Recent {
                sound,
                tick: scene.now,
                loudness,
            },
            needs,
        ))
    }

    fn explain(
        &self,
        scene: Scene,
        listener: Member,
        recent: &Recent,
        needs: &mut Vec<Need>,
    ) -> Option<SoundReport> {
        let Recent {
            sound,
            tick,
            loudness,
        } = recent;
        let rule = self.rules.rule(sound).ok()?;
        let mut travel = Travel::default();
        travel.begin(sound.position, scene.config.sound.max_cells_per_sound);
        let result = loudness.map_or_else(Ok, |loudness| {
            listen(scene, &mut travel, listener, sound, loudness)
        });
        needs.append(&mut travel.search.missing);
        let result = result.map_err(|need| needs.push(need)).ok()?;
        let path = std::iter::once(listener.body.eyes())
            .chain(travel.turns)
            .chain([sound.position]);
        Some(SoundReport {
            sound: rule.facts.identity.id.clone(),
            origin: rule.facts.origin,
            position: sound.position,
            cause: sound.cause.and_then(|cause| {
                let maker = scene.crowd.member(cause.slot)?;
                (scene.crowd.is_placed(cause.slot) && maker.body.uuid == cause.uuid)
                    .then_some(cause.slot)
            }),
            ticks_ago: scene.now.saturating_sub(*tick),
            distance: listener.body.position().distance(sound.position),
            loudness: loudness.unwrap_or(0.0),
            multiplier: listener.traits.hearing_multiplier(listener.body),
            result,
            key: match result {
                SoundOutcome::Heard(_) | SoundOutcome::Silenced | SoundOutcome::TooFar { .. } => {
                    rule.range_key()
                }
                SoundOutcome::NotMonitored if rule.facts.origin == Origin::GameEvent => {
                    "hearing.monitoredGameEvents"
                }
                SoundOutcome::NotMonitored => rule.range_key(),
                SoundOutcome::Merged => "sound.mergeRepeats",
                SoundOutcome::OverCap => "sound.maxHeardPerTick",
                SoundOutcome::NotAListener if listener.traits.bypass => "profile.bypass",
                SoundOutcome::Deaf => listener.traits.hearing_key,
                SoundOutcome::Occluded { .. } => "hearing.enableVibrationOcclusion",
                SoundOutcome::Muffled { .. } => "sound.mufflingBlocks",
                SoundOutcome::NotAListener
                | SoundOutcome::FromSpectator
                | SoundOutcome::Dampened
                | SoundOutcome::OwnSound => "",
            },
            path: if matches!(result, SoundOutcome::Heard(_)) {
                path.collect()
            } else {
                Vec::new()
            },
        })
    }
}

fn remember(recent: &mut VecDeque<Recent>, sound: Recent) {
    if recent.len() == RECENT_SOUNDS {
        recent.pop_front();
    }
    recent.push_back(sound);
}
