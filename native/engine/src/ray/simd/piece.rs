//! A piece of a line, and the cells behind the faces that it crosses.

use std::arch::x86_64::*;

use bytemuck::Zeroable;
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
pub(super) const LANES: usize = 8;
const WORDS_PER_SECTION: i32 = (size_of::<Section>() / size_of::<u32>()) as i32;
const EMPTY_ROW: i32 = BEYOND_BUILD_HEIGHT as i32 * WORDS_PER_SECTION;

/// Part of a line, in a frame of two by two by two sections, of which it starts in one.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Piece {
    /// In fixed point, as is `delta`, which is that of the whole line.
    pub start: [f32; 4],
    pub delta: [f32; 4],
    /// Half a cell further on each axis, which takes a crossing off its own face.
    pub nudged_start: [f32; 4],
    /// For each axis, in shares of the whole line.
    pub first_crossing: [f32; 4],
    pub crossing_interval: [f32; 4],
    pub crossing_counts: [i32; 4],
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

/// The cells behind the crossings of one axis.
#[derive(Clone, Copy, Zeroable)]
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

#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn join(a: __m256i, b: __m256i, c: __m256i) -> __m256i {
    _mm256_or_si256(_mm256_or_si256(a, b), c)
}

/// Also gives a mask of the doubtful lanes.
#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn cross<const AXIS: usize>(piece: &Piece) -> (Crossings, __m256i) {
    let lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    let time = _mm256_fmadd_ps(
        _mm256_cvtepi32_ps(lanes),
        _mm256_set1_ps(piece.crossing_interval[AXIS]),
        _mm256_set1_ps(piece.first_crossing[AXIS]),
    );
    let coordinate = |of: usize| {
        let start = if of == AXIS {
            piece.nudged_start
        } else {
            piece.start
        };
        let (start, delta) = (_mm256_set1_ps(start[of]), _mm256_set1_ps(piece.delta[of]));
        _mm256_cvttps_epi32(_mm256_fmadd_ps(time, delta, start))
    };
    let at @ [x, y, z] = [coordinate(0), coordinate(1), coordinate(2)];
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

    let used = _mm256_cmpgt_epi32(_mm256_set1_epi32(piece.crossing_counts[AXIS]), lanes);
    let nearer_face = _mm256_min_epi32(
        bits(at[(AXIS + 1) % 3], SURE_BITS),
        bits(at[(AXIS + 2) % 3], SURE_BITS),
    );
    let is_doubtful = _mm256_cmpeq_epi32(nearer_face, _mm256_setzero_si256());
    let sure = _mm256_andnot_si256(is_doubtful, used);
    let crossings = Crossings {
        cells,
        rows: _mm256_blendv_epi8(_mm256_set1_epi32(EMPTY_ROW), word, sure),
    };
    (crossings, _mm256_and_si256(is_doubtful, used))
}

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Cells {
    axes: [Crossings; 3],
    pub is_doubtful: bool,
}

impl Cells {
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn of<const IN_BATCH: bool>(piece: &Piece) -> Self {
        let (x, y, z) = (cross::<0>(piece), cross::<1>(piece), cross::<2>(piece));
        Self {
            axes: [x.0, y.0, z.0],
            is_doubtful: signs(join(x.1, y.1, z.1)) != 0,
        }
    }

    /// Exchanges the places of the rows for the rows.
    ///
    /// # Safety
    /// It is done once, and the piece's sections are those of `slab`.
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub unsafe fn gather(&mut self, slab: &[Section]) {
        for Crossings { rows, .. } in &mut self.axes {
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
        for Crossings { rows, .. } in &mut self.axes {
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
        let halves = |axis: usize| {
            let Crossings { cells, rows } = self.axes[axis];
            _mm256_srlv_epi32(rows, _mm256_and_si256(cells, _mm256_set1_epi32(0xf)))
        };
        let (x, y, z) = (halves(0), halves(1), halves(2));
        let occupied = |halves| signs(_mm256_slli_epi32::<31>(halves));
        (
            signs(_mm256_slli_epi32::<15>(join(x, y, z))) != 0,
            occupied(x) | occupied(y) << LANES | occupied(z) << (2 * LANES),
        )
    }

    /// Where in the frame the cell of one of those bits is.
    #[inline]
    pub fn cell(&self, bit: usize) -> IVec3 {
        let lanes: &[i32; LANES] = bytemuck::cast_ref(&self.axes[bit / LANES].cells);
        let bytes = lanes[bit % LANES];
        IVec3::new(bytes, bytes >> 8, bytes >> 24) & 31
    }
}
