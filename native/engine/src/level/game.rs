//! For hosts written in Rust: a level's needs as a trait, and the loop that serves them.

use glam::IVec3;

use super::{Level, Poll};
use crate::base::{Aabb, Error, Exposure, Need, Slot};
use crate::voxel::BlockFacts;

/// The world that a [`Level`] perceives. Each method answers the [`Need`] of the same name.
pub trait Game {
    type Error: From<Error>;

    /// Bytes as from [`crate::encode_section`], none for air only, or `None` if it is not loaded.
    fn section(&mut self, at: IVec3) -> Result<Option<Vec<u8>>, Self::Error>;

    fn block_state(&mut self, id: u32) -> Result<BlockFacts, Self::Error>;

    /// `observer` is [`crate::NO_SLOT`] when nobody is looking.
    fn shape(&mut self, cell: IVec3, observer: Slot) -> Result<Vec<Aabb>, Self::Error>;

    fn exposure(&mut self, slot: Slot) -> Result<Exposure, Self::Error>;

    fn visibility(&mut self, observer: Slot, target: Slot) -> f64;
}

impl Level {
    /// Runs an operation to its end, as in `level.complete(game, |level| level.tick(bodies, now))`.
    pub fn complete<G: Game, T>(
        &mut self,
        game: &mut G,
        mut operation: impl FnMut(&mut Self) -> Result<Poll<T>, Error>,
    ) -> Result<T, G::Error> {
        let mut run = || loop {
            let progress = operation(self)?;
            // A Rust host may report changes of any section, so it need not know of these.
            self.take_released().for_each(drop);
            match progress {
                Poll::Done(result) => return Ok(result),
                Poll::Waiting => self
                    .needs()
                    .to_vec()
                    .into_iter()
                    .try_for_each(|need| self.supply(game, need))?,
            }
        };
        run().inspect_err(|_| self.abandon())
    }

    fn supply<G: Game>(&mut self, game: &mut G, need: Need) -> Result<(), G::Error> {
        match need {
            Need::Section(at) => match game.section(at)? {
                Some(bytes) => self.put_section(at, &bytes)?,
                None => self.put_unloaded(at),
            },
            Need::BlockState(id) => self.define_block_state(id, game.block_state(id)?)?,
            Need::Shape { cell, observer } => {
                self.put_shape(cell, observer, game.shape(cell, observer)?)
            }
            Need::Exposure(slot) => self.put_exposure(slot, game.exposure(slot)?),
            Need::Visibility { observer, target } => {
                self.put_visibility(observer, target, game.visibility(observer, target))
            }
            // A Rust host has no other mods.
            Need::GameRay {
                observer,
                segment,
                limit,
            } => self.put_game_ray(observer, segment, limit, Vec::new()),
            Need::SightHooks { observer, target } => self.put_sight_hooks(observer, target, false),
        }
        Ok(())
    }
}
