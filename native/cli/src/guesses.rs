//! Finds the blocks of a save whose guessed shapes changed an answer, by replaying without them.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};

use anyhow::Result;
use aperi_engine::config::quote;

use crate::simulation::Simulation;

/// Past this, blocks that have not been told apart are named together.
const MAX_REPLAYS: usize = 24;
const MAX_NAMED_TOGETHER: usize = 8;

/// `played` is the simulation on which `work` was done. `work` writes its whole answer.
pub fn warnings(
    played: &Simulation,
    work: impl Fn(&mut Simulation, &mut dyn Write) -> Result<()>,
) -> Vec<String> {
    let blocks = &played.game.world.blocks;
    let guessed: Vec<_> = blocks.guessed().collect();
    // A hash of the answer if only `kept` have a shape, or `None` if there then is no answer.
    let answer = |kept: &[&str]| {
        let mut replay = Simulation::new(played.scenario);
        for id in guessed.iter().filter(|id| !kept.contains(id)) {
            replay.game.world.blocks.make_empty(id);
        }
        let mut hash = HashWriter(DefaultHasher::new());
        work(&mut replay, &mut hash).ok().map(|()| hash.0.finish())
    };
    let warning = |group: &&[&str]| match *group {
        [id] if blocks.is_unknown(id) => format!(
            "the unknown block {} was treated as a full cube, which changed the result; {HOW_TO_DESCRIBE}",
            quote(id)
        ),
        [id] => format!(
            "the shape of {} depends on more than its state, and its usual one changed the result; \
             a [[block]] table can give another",
            quote(id)
        ),
        _ => {
            let named = group.iter().take(MAX_NAMED_TOGETHER).map(|id| quote(id));
            format!(
                "the guessed shapes of some of {} blocks, such as {}, changed the result; {HOW_TO_DESCRIBE}",
                group.len(),
                Vec::from_iter(named).join(", ")
            )
        }
    };
    groups_that_matter(&guessed, answer)
        .iter()
        .map(warning)
        .collect()
}

const HOW_TO_DESCRIBE: &str = "run /aperioculos blocks in the game and name its file as blocksFile, \
    or write a [[block]] table";

/// Halves the groups that change the answer for as long as a half does so by itself.
fn groups_that_matter<'a>(
    all: &'a [&'a str],
    answer: impl Fn(&[&str]) -> Option<u64>,
) -> Vec<&'a [&'a str]> {
    if all.is_empty() {
        return Vec::new();
    }
    let without_any = answer(&[]);
    let matters = |group: &&[&str]| answer(group) != without_any;
    let mut groups = Vec::from_iter(Some(all).filter(matters));
    let mut settled = Vec::new();
    for _ in 0..MAX_REPLAYS / 2 {
        groups.sort_by_key(|group| group.len());
        let Some(group) = groups.pop_if(|group| group.len() > 1) else {
            break;
        };
        let halves: [_; 2] = group.split_at(group.len() / 2).into();
        let halves = Vec::from_iter(halves.into_iter().filter(matters));
        if halves.is_empty() {
            settled.push(group);
        }
        groups.extend(halves);
    }
    groups.extend(settled);
    groups.sort();
    groups
}

struct HashWriter(DefaultHasher);

impl Write for HashWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
