//! The quick walk, in AVX2, with one crossing of a cell face in each lane.
//!
//! The cells on a line are the first one and the one behind each face that it crosses, and no
//! crossing depends on another. So the line is cut into pieces with at most one vector of crossings
//! on each axis, and three gathers test all the cells of a piece. Lanes are single precision: where
//! rounding could choose another cell than the game's, the walk gives no answer.

#![allow(unsafe_code, reason = "vector loads and gathers take raw pointers")]

use std::arch::x86_64::*;

use bytemuck::cast;
use glam::{DVec3, IVec3};

use crate::geometry::Segment;
use crate::limits::MAX_COORDINATE;
use crate::voxel::{
    BEYOND_BUILD_HEIGHT, MISSING, Mirror, Section, SectionId, Shape, link_index, local_index,
};

/// Lanes hold coordinates in fixed point, with this many bits of fraction.
const FRACTION_BITS: i32 = 20;
const ONE: f32 = (1 << FRACTION_BITS) as f32;
/// A crossing or an end this close to another face is doubtful. Our rounding and the game's
/// together stay under a third of it, and the game's overshoot at the ends under half.
const MARGIN: f64 = 1.0 / 16_384.0;
/// With [`MARGIN`] added, a doubtful coordinate has none of these bits.
const SURE_BITS: i32 = (1 << FRACTION_BITS) - (2.0 * MARGIN * ONE as f64) as i32;
const LONGEST: f64 = 256.0;
/// The game's boxes stop no line that is much shorter.
const SHORTEST: f64 = 1e-3;
/// Where a line meets a face at a flatter angle, rounding moves the crossing too far along it.
const FLATTEST: f64 = 1.0 / 1024.0;
const LANES: usize = 8;
const WORDS_PER_SECTION: i32 = (size_of::<Section>() / size_of::<u32>()) as i32;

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
pub(super) fn is_clear(mirror: &Mirror, segment: &Segment) -> Option<bool> {
    if !is_available() {
        return None;
    }
    // SAFETY: the processor has the features that the function is compiled for.
    unsafe { walk(mirror, segment) }
}

/// Part of a line, in a frame of two by two by two sections, of which it starts in one.
struct Piece {
    /// In fixed point, as is `delta`, which is that of the whole line.
    start: [f32; 4],
    delta: [f32; 4],
    /// Half a cell further on each axis, which takes a crossing off its own face.
    nudged_start: [f32; 4],
    /// For each axis, in shares of the whole line.
    first_crossing: [f32; 4],
    crossing_interval: [f32; 4],
    crossing_counts: [i32; 4],
    /// Where each section of the frame starts in the slab, in words. Indexed `y << 2 | z << 1 | x`.
    sections: __m256i,
}

/// The crossings of one axis. A mask is in the sign bits of its lanes.
struct Crossings {
    /// The section's place in the frame, above twelve bits for the cell's place in the section.
    cells: __m256i,
    /// These two are of crossings that are not doubtful.
    occupied: __m256i,
    solid: __m256i,
    doubtful: __m256i,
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

#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn cross<const AXIS: usize>(slab: &[Section], piece: &Piece) -> Crossings {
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
    let row = _mm256_or_si256(
        bits(_mm256_srli_epi32::<20>(z), 0xf),
        bits(_mm256_srli_epi32::<16>(y), 0xf0),
    );
    let section = join(
        bits(_mm256_srli_epi32::<24>(x), 1),
        bits(_mm256_srli_epi32::<23>(z), 2),
        bits(_mm256_srli_epi32::<22>(y), 4),
    );
    let word = _mm256_add_epi32(_mm256_permutevar8x32_epi32(piece.sections, section), row);

    let used = _mm256_cmpgt_epi32(_mm256_set1_epi32(piece.crossing_counts[AXIS]), lanes);
    let nearer_face = _mm256_min_epi32(
        bits(at[(AXIS + 1) % 3], SURE_BITS),
        bits(at[(AXIS + 2) % 3], SURE_BITS),
    );
    let none = _mm256_setzero_si256();
    let sure = _mm256_and_si256(used, _mm256_cmpgt_epi32(nearer_face, none));
    // SAFETY: `Piece::sections` are starts of sections in the slab, each of which begins with its
    // 256 rows, and `row` has eight bits.
    let rows = unsafe { _mm256_mask_i32gather_epi32::<4>(none, slab.as_ptr().cast(), word, sure) };
    let column = bits(_mm256_srli_epi32::<20>(x), 0xf);
    let halves = _mm256_srlv_epi32(rows, column);
    Crossings {
        cells: join(
            _mm256_slli_epi32::<12>(section),
            _mm256_slli_epi32::<4>(row),
            column,
        ),
        occupied: _mm256_slli_epi32::<31>(halves),
        solid: _mm256_slli_epi32::<15>(halves),
        doubtful: _mm256_xor_si256(used, sure),
    }
}

/// The greatest difference between the ends on any axis, if the quick walk takes the line at all.
#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn admit(from: __m256d, to: __m256d) -> Option<f64> {
    let all = _mm256_set1_pd;
    let abs = |of| _mm256_andnot_pd(all(-0.0), of);
    let less = |a, b| _mm256_cmp_pd::<_CMP_LT_OQ>(a, b);
    let extent = abs(_mm256_sub_pd(to, from));
    let [x, y, z, _]: [f64; 4] = cast(extent);
    let greater = |a: f64, b: f64| if a > b { a } else { b };
    let longest = greater(greater(x, y), z);
    let is_plain = |end| {
        let off_centre = abs(_mm256_sub_pd(
            _mm256_sub_pd(end, _mm256_floor_pd(end)),
            all(0.5),
        ));
        _mm256_and_pd(
            less(off_centre, all(0.5 - MARGIN)),
            less(abs(end), all(MAX_COORDINATE)),
        )
    };
    let crosses_well = _mm256_or_pd(
        _mm256_cmp_pd::<_CMP_EQ_OQ>(_mm256_floor_pd(from), _mm256_floor_pd(to)),
        less(all(longest * FLATTEST), extent),
    );
    let fit = _mm256_and_pd(_mm256_and_pd(is_plain(from), is_plain(to)), crosses_well);
    (_mm256_movemask_pd(fit) == 0b1111 && (SHORTEST..LONGEST).contains(&longest)).then_some(longest)
}

/// The eight links from `first` on that make up a frame, as [`Piece::sections`] has them.
#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn frame_sections(slab: &[Section], home: &Section, first: usize) -> __m256i {
    let layer =
        |at: usize| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&home.links[at..at + 8]));
    let corners = _mm_setr_epi8(0, 1, -1, -1, 2, 3, -1, -1, 6, 7, -1, -1, 8, 9, -1, -1);
    let ids = _mm256_shuffle_epi8(
        _mm256_set_m128i(layer(first + 9), layer(first)),
        _mm256_broadcastsi128_si256(corners),
    );
    // No link is out of range, but the gathers' safety should not rest on another module.
    let ids = _mm256_min_epu32(ids, _mm256_set1_epi32(slab.len() as i32 - 1));
    _mm256_mullo_epi32(ids, _mm256_set1_epi32(WORDS_PER_SECTION))
}

/// Whether the block in an occupied cell stops the line, if the mirror can tell.
#[inline(never)]
fn stops(mirror: &Mirror, segment: &Segment, section: SectionId, cell: IVec3) -> Option<bool> {
    let class = mirror.store().slab()[usize::from(section)].class_at(local_index(cell));
    match &mirror.blocks.class(class).shape {
        Shape::Fixed(boxes) if section != MISSING => Some(segment.hits_shape(cell, boxes)),
        _ => None,
    }
}

#[target_feature(enable = "avx2,fma,popcnt")]
fn walk(mirror: &Mirror, segment: &Segment) -> Option<bool> {
    let vector = |end: DVec3| _mm256_setr_pd(end.x, end.y, end.z, 0.5);
    let (from, to) = (vector(segment.from), vector(segment.to));
    let longest = admit(from, to)?;
    let cell_at = |point| _mm256_cvttpd_epi32(_mm256_floor_pd(point));
    let to_cell = |cell: __m128i| IVec3::from_slice(&cast::<_, [i32; 4]>(cell));
    let scaled = |of| _mm_mul_ps(_mm256_cvtpd_ps(of), _mm_set1_ps(ONE));

    let delta = _mm256_sub_pd(to, from);
    let (way, sign) = (_mm256_cvtpd_ps(delta), _mm_set1_ps(-0.0));
    let interval = _mm_div_ps(_mm_set1_ps(1.0), _mm_andnot_ps(sign, way));
    let nudge = _mm_or_ps(_mm_and_ps(sign, way), _mm_set1_ps(ONE / 2.0));
    // -1 on each axis along which the line runs backwards.
    let frame_offset = _mm_srai_epi32::<31>(_mm_castps_si128(way));
    let first_link = link_index(to_cell(frame_offset));
    let piece_share = (LANES as f64 - 0.001) / longest;

    let slab = mirror.store().slab();
    let (mut start, mut start_cell, mut covered) = (from, cell_at(from), 0.0);
    let first_cell = to_cell(start_cell);
    let mut home_id = mirror.store().id(first_cell >> 4);
    if slab[usize::from(home_id)].is_occupied(local_index(first_cell))
        && stops(mirror, segment, home_id, first_cell)?
    {
        return Some(false);
    }
    let mut is_sure = true;
    while home_id != MISSING && home_id != BEYOND_BUILD_HEIGHT {
        let home = &slab[usize::from(home_id)];
        home.touch(mirror.now());
        covered += piece_share;
        let onwards = _mm256_fmadd_pd(_mm256_set1_pd(covered), delta, from);
        let end = _mm256_blendv_pd(to, onwards, _mm256_set1_pd(covered - 1.0));
        let end_cell = cell_at(end);
        let home_at = _mm_srai_epi32::<4>(start_cell);
        let origin = _mm_slli_epi32::<4>(_mm_add_epi32(home_at, frame_offset));
        let behind = _mm256_sub_pd(start, _mm256_floor_pd(start));
        let ahead = _mm256_blendv_pd(_mm256_sub_pd(_mm256_set1_pd(1.0), behind), behind, delta);
        let in_frame = _mm256_sub_pd(start, _mm256_cvtepi32_pd(origin));
        let fixed_start = scaled(_mm256_add_pd(in_frame, _mm256_set1_pd(MARGIN)));
        let piece = Piece {
            start: cast(fixed_start),
            delta: cast(scaled(delta)),
            nudged_start: cast(_mm_add_ps(fixed_start, nudge)),
            first_crossing: cast(_mm_mul_ps(_mm256_cvtpd_ps(ahead), interval)),
            crossing_interval: cast(interval),
            crossing_counts: cast(_mm_abs_epi32(_mm_sub_epi32(end_cell, start_cell))),
            sections: frame_sections(slab, home, first_link),
        };

        let (x, y, z) = (
            cross::<0>(slab, &piece),
            cross::<1>(slab, &piece),
            cross::<2>(slab, &piece),
        );
        if signs(join(x.solid, y.solid, z.solid)) != 0 {
            return Some(false);
        }
        is_sure &= signs(join(x.doubtful, y.doubtful, z.doubtful)) == 0;
        let mut met =
            signs(x.occupied) | signs(y.occupied) << LANES | signs(z.occupied) << (2 * LANES);
        while met != 0 {
            let cells: [i32; 3 * LANES] = cast([x.cells, y.cells, z.cells]);
            let code = cells[met.trailing_zeros() as usize];
            met &= met - 1;
            let corner = IVec3::new(code >> 12, code >> 14, code >> 13) & 1;
            let section = home.links[link_index(to_cell(frame_offset) + corner)];
            let cell =
                to_cell(origin) + corner * 16 + (IVec3::new(code, code >> 8, code >> 4) & 15);
            match stops(mirror, segment, section, cell) {
                Some(true) => return Some(false),
                Some(false) => {}
                None => is_sure = false,
            }
        }
        if covered >= 1.0 {
            return is_sure.then_some(true);
        }
        let moved = _mm_sub_epi32(_mm_srai_epi32::<4>(end_cell), home_at);
        home_id = home.links[link_index(to_cell(moved))];
        (start, start_cell) = (end, end_cell);
    }
    None
}
