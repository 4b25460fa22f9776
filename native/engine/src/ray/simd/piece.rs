//! A piece of a line, and the cells behind the faces that it crosses.

use std::arch::x86_64::*;

use bytemuck::cast;
use glam::IVec3;

use crate::voxel::{BEYOND_BUILD_HEIGHT, Section, SectionId};

/// Lanes hold coordinates in fixed point, with this many bits of fraction.
const FRACTION_BITS: i32 = 24;
pub(super) const ONE: f32 = (1 << FRACTION_BITS) as f32;
/// A crossing or an end this close to another face is doubtful. Our rounding and the game's
/// together stay under a third of it, and the game's overshoot at the ends under half.
pub(super) const MARGIN: f64 = 1.0 / 16_384.0;
/// With [`MARGIN`] added, a doubtful coordinate has none of these bits.
const SURE_BITS: i32 = (1 << FRACTION_BITS) - (2.0 * MARGIN * ONE as f64) as i32;
const LANES: usize = 8;
/// A piece this long on the three axes together crosses no more faces than two vectors have lanes.
pub(super) const PIECE_LENGTH: f64 = (2 * LANES - 2) as f64 - 0.001;
const WORDS_PER_SECTION: i32 = (size_of::<Section>() / size_of::<u32>()) as i32;
const EMPTY_ROW: i32 = BEYOND_BUILD_HEIGHT as i32 * WORDS_PER_SECTION;

/// Part of a line, in a frame of two by two by two sections, of which it starts in one.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// In fixed point, as is `delta`, which is that of the whole line.
    pub start: [f32; 4],
    pub delta: [f32; 4],
    /// Half a cell onwards on each axis, which takes a crossing off its own face.
    pub nudge: [f32; 4],
    /// For each axis, in shares of the whole line.
    pub first_crossing: [f32; 4],
    pub crossing_interval: [f32; 4],
    /// The crossings fill the lanes axis by axis. Each axis starts here, and then the unused lanes.
    pub first_lanes: [f32; 4],
    /// From [`frame_sections`].
    pub sections: __m256i,
    /// The first cell of the frame.
    pub origin: [i32; 4],
    /// The section in which it starts.
    pub home: SectionId,
}

/// Where each section of a frame starts in the slab, in words, indexed `y << 2 | z << 1 | x`.
/// The frame is the eight links from `first` on.
#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
pub(super) fn frame_sections(slab: &[Section], home: &Section, first: usize) -> __m256i {
    let layer =
        |at: usize| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&home.links[at..at + 8]));
    let corners = _mm_setr_epi8(0, 1, -1, -1, 2, 3, -1, -1, 6, 7, -1, -1, 8, 9, -1, -1);
    let ids = _mm256_shuffle_epi8(
        _mm256_set_m128i(layer(first + 9), layer(first)),
        _mm256_broadcastsi128_si256(corners),
    );
    // No link is out of range, but the loads' safety should not rest on another module.
    let ids = _mm256_min_epu32(ids, _mm256_set1_epi32(slab.len() as i32 - 1));
    _mm256_mullo_epi32(ids, _mm256_set1_epi32(WORDS_PER_SECTION))
}

/// The cells behind one vector of crossings.
#[derive(Clone, Copy)]
struct Crossings {
    /// Within the frame: X, Y and Z are bytes 0, 1 and 3.
    cells: __m256i,
    /// Where each cell's row is in the slab, in words, and then the row itself. A lane that is
    /// unused or doubtful has an empty one.
    rows: __m256i,
}

#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn signs(mask: __m256i) -> u32 {
    _mm256_movemask_ps(_mm256_castsi256_ps(mask)) as u32
}

/// Also gives a mask of the doubtful lanes.
#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn cross<const FIRST_LANE: usize>(piece: &Piece) -> (Crossings, __m256i) {
    let all = _mm256_set1_ps;
    let lanes = _mm256_setr_ps(0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0);
    let lanes = _mm256_add_ps(lanes, all(FIRST_LANE as f32));
    let before = |axis: usize| _mm256_cmp_ps::<_CMP_LT_OQ>(lanes, all(piece.first_lanes[axis]));
    let (before_y, before_z, used) = (before(1), before(2), _mm256_castps_si256(before(3)));
    // A mask is -1.
    let earlier = _mm256_add_epi32(cast(before_y), cast(before_z));
    let axes = _mm256_add_epi32(earlier, _mm256_set1_epi32(2));
    let by_axis = |values: [f32; 4]| _mm256_permutevar_ps(cast([values; 2]), axes);
    let time = _mm256_fmadd_ps(
        _mm256_sub_ps(lanes, by_axis(piece.first_lanes)),
        by_axis(piece.crossing_interval),
        by_axis(piece.first_crossing),
    );
    let coordinate = |of: usize| {
        let is_own = _mm256_cmpeq_epi32(axes, _mm256_set1_epi32(of as i32));
        let nudge = _mm256_and_ps(all(piece.nudge[of]), cast(is_own));
        let start = _mm256_add_ps(all(piece.start[of]), nudge);
        _mm256_cvttps_epi32(_mm256_fmadd_ps(time, all(piece.delta[of]), start))
    };
    let (x, y, z) = (coordinate(0), coordinate(1), coordinate(2));
    let bits = |of, mask| _mm256_and_si256(of, _mm256_set1_epi32(mask));
    // The top byte of a coordinate is its cell.
    let high = _mm256_blend_epi16::<0b1010_1010>(_mm256_srli_epi32::<16>(y), z);
    let cells = _mm256_or_si256(bits(high, !0xff), _mm256_srli_epi32::<24>(x));
    let weighed = |bytes, weights: [u8; 4]| {
        let pairs = _mm256_maddubs_epi16(bytes, _mm256_set1_epi32(i32::from_le_bytes(weights)));
        _mm256_madd_epi16(pairs, _mm256_set1_epi16(1))
    };
    let row = weighed(bits(cells, 0x0f00_0f00), [0, 16, 0, 1]);
    let section = weighed(
        bits(_mm256_srli_epi32::<4>(cells), 0x0100_0101),
        [1, 4, 0, 2],
    );
    let word = _mm256_add_epi32(_mm256_permutevar8x32_epi32(piece.sections, section), row);

    let nearer_face = _mm256_min_epi32(bits(x, SURE_BITS), bits(y, SURE_BITS));
    let nearest_face = _mm256_min_epi32(nearer_face, bits(z, SURE_BITS));
    let is_doubtful = _mm256_cmpeq_epi32(nearest_face, _mm256_setzero_si256());
    let sure = _mm256_andnot_si256(is_doubtful, used);
    let crossings = Crossings {
        cells,
        rows: _mm256_blendv_epi8(_mm256_set1_epi32(EMPTY_ROW), word, sure),
    };
    (crossings, _mm256_and_si256(is_doubtful, used))
}

#[derive(Clone, Copy)]
pub(super) struct Cells {
    vectors: [Crossings; 2],
    pub is_doubtful: bool,
}

impl Cells {
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn of<const IN_BATCH: bool>(piece: &Piece) -> Self {
        let (low, high) = (cross::<0>(piece), cross::<LANES>(piece));
        Self {
            vectors: [low.0, high.0],
            is_doubtful: signs(_mm256_or_si256(low.1, high.1)) != 0,
        }
    }

    /// Exchanges the places of the rows for the rows.
    ///
    /// # Safety
    /// It is done once, and the piece's sections are those of `slab`.
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub unsafe fn gather(&mut self, slab: &[Section]) {
        for Crossings { rows, .. } in &mut self.vectors {
            // SAFETY: each place is one of the 256 rows with which a section of the slab begins.
            *rows = unsafe { _mm256_i32gather_epi32::<4>(slab.as_ptr().cast(), *rows) };
        }
    }

    /// [`Self::gather`] by single loads, of which more can wait for memory at once.
    ///
    /// # Safety
    /// As there.
    #[inline]
    pub unsafe fn load(&mut self, slab: &[Section]) {
        for Crossings { rows, .. } in &mut self.vectors {
            for row in bytemuck::cast_mut::<_, [u32; LANES]>(rows) {
                let (row, words) = (std::ptr::from_mut(row), slab.as_ptr().cast::<u32>());
                // SAFETY: as in `gather`. Volatile keeps the compiler from making vectors of it.
                unsafe { row.write_volatile(*words.add(row.read_volatile() as usize)) };
            }
        }
    }

    /// Once the rows are there: whether any cell is solid, and a bit for each occupied one.
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn contents(&self) -> (bool, u32) {
        let halves = |vector: usize| {
            let Crossings { cells, rows } = self.vectors[vector];
            _mm256_srlv_epi32(rows, _mm256_and_si256(cells, _mm256_set1_epi32(0xf)))
        };
        let (low, high) = (halves(0), halves(1));
        let occupied = |halves| signs(_mm256_slli_epi32::<31>(halves));
        (
            signs(_mm256_slli_epi32::<15>(_mm256_or_si256(low, high))) != 0,
            occupied(low) | occupied(high) << LANES,
        )
    }

    /// Where in the frame the cell of one of those bits is.
    #[inline]
    pub fn cell(&self, bit: usize) -> IVec3 {
        let lanes: &[i32; LANES] = bytemuck::cast_ref(&self.vectors[bit / LANES].cells);
        let bytes = lanes[bit % LANES];
        IVec3::new(bytes, bytes >> 8, bytes >> 24) & 31
    }
}
