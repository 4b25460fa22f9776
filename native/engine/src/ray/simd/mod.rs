//! The quick walk, in AVX2, with one crossing of a cell face in each lane.
//!
//! The cells on a line are the first one and the one behind each face that it crosses, and no
//! crossing depends on another. So the line is cut into pieces with at most two vectors of
//! crossings, and all the cells of a piece are tested together. Lanes are single precision: where
//! rounding could choose another cell than the game's, the walk gives no answer.
//!
//! A function with an `IN_BATCH` parameter has one copy for each of the two loops here, which is
//! what gets it inlined.

#![allow(unsafe_code, reason = "vector loads and gathers take raw pointers")]

mod line_walk;
mod piece;

use arrayvec::ArrayVec;

use super::Opacity;
use crate::base::Segment;
use crate::voxel::Mirror;
use line_walk::LineWalk;
use piece::Cells;

/// The steps of this many lines fit the nearest cache.
pub(super) const BATCH: usize = 32;

#[inline]
pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("popcnt")
}

/// Whether a line is clear, unless that takes the exact walk or more than the mirror has.
///
/// Any block that surely stops the line decides, even behind a section that is not mirrored.
#[inline]
pub(super) fn is_clear(mirror: &Mirror, segment: &Segment, sight: Opacity) -> Option<bool> {
    if !is_available() {
        return None;
    }
    // SAFETY: the processor has the features that the function is compiled for.
    unsafe { walk_alone(mirror, segment, sight) }
}

/// [`is_clear`] for up to [`BATCH`] lines of plain sight.
#[inline]
pub(super) fn are_clear(mirror: &Mirror, segments: &[Segment]) -> [Option<bool>; BATCH] {
    if !is_available() {
        return [None; BATCH];
    }
    // SAFETY: the processor has the features that the function is compiled for.
    unsafe { walk_in_turns(mirror, segments) }
}

#[target_feature(enable = "avx2,fma,popcnt")]
fn walk_alone(mirror: &Mirror, segment: &Segment, sight: Opacity) -> Option<bool> {
    let mut walk = LineWalk::new::<false>(segment, sight);
    walk.find_first_section::<false>(mirror);
    let mut is_open = walk.test_first_cell(mirror, segment);
    while is_open {
        let piece = walk.next_piece::<false>(mirror);
        let mut cells = Cells::of::<false>(&piece);
        // SAFETY: the piece was made from this mirror.
        unsafe { cells.gather(mirror.store().slab()) };
        is_open = walk.test::<false>(mirror, segment, &piece, &cells);
    }
    walk.is_clear()
}

/// Each step is taken for all lines before the next, so that their waits for memory overlap, and no
/// branch has to guess where a line ends.
#[target_feature(enable = "avx2,fma,popcnt")]
fn walk_in_turns(mirror: &Mirror, segments: &[Segment]) -> [Option<bool>; BATCH] {
    let mut walks = ArrayVec::<_, BATCH>::new();
    for segment in segments {
        walks.push(LineWalk::new::<true>(segment, Opacity::Plain));
    }
    walks
        .iter_mut()
        .for_each(|walk| walk.find_first_section::<true>(mirror));
    let (mut open, mut count) = ([0; BATCH], 0);
    for (line, (walk, segment)) in walks.iter_mut().zip(segments).enumerate() {
        open[count] = line;
        count += usize::from(walk.test_first_cell(mirror, segment));
    }

    let (mut pieces, mut cells) = (ArrayVec::<_, BATCH>::new(), ArrayVec::<_, BATCH>::new());
    while count > 0 {
        pieces.clear();
        cells.clear();
        for &line in &open[..count] {
            pieces.push(walks[line].next_piece::<true>(mirror));
        }
        for piece in &pieces {
            cells.push(Cells::of::<true>(piece));
        }
        for cells in &mut cells {
            // SAFETY: the pieces were made from this mirror.
            unsafe { cells.load(mirror.store().slab()) };
        }
        for turn in 0..std::mem::take(&mut count) {
            let (line, piece, cells) = (open[turn], &pieces[turn], &cells[turn]);
            open[count] = line;
            count += usize::from(walks[line].test::<true>(mirror, &segments[line], piece, cells));
        }
    }
    let mut answers = [None; BATCH];
    for (answer, walk) in answers.iter_mut().zip(&walks) {
        *answer = walk.is_clear();
    }
    answers
}
