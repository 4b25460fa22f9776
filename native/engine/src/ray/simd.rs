//! The quick walk, with one crossing of a cell face in each lane.
//!
//! The cells on a line are the first one and the one behind each face that it crosses, and no
//! crossing depends on another. So the line is cut into pieces with at most one vector of crossings
//! on each axis, and three gathers test all the cells of a piece. Lanes are single precision: where
//! rounding could choose another cell than the game's, the walk gives no answer.

#![allow(unsafe_code, reason = "vector loads and gathers take raw pointers")]

use std::arch::x86_64::*;

use bytemuck::cast;
use glam::IVec3;

use crate::geometry::Segment;
use crate::limits::MAX_COORDINATE;
use crate::voxel::{
    BEYOND_BUILD_HEIGHT, MISSING, Mirror, SOLID, Section, Shape, link_index, local_index,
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
const WORDS_PER_SECTION: i32 = (size_of::<Section>() / size_of::<u32>()) as i32;

/// Whether a line is clear, unless that takes the exact walk or more than the mirror has.
///
/// Any block that surely stops the line decides, even behind a section that is not mirrored.
#[inline]
pub(super) fn is_clear(mirror: &Mirror, segment: &Segment) -> Option<bool> {
    if crate::ray::simd::wide() {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { walk_512(mirror, segment) };
    }
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { walk_256(mirror, segment) };
    }
    None
}

fn wide() -> bool { MODE.load(std::sync::atomic::Ordering::Relaxed) == 2 }
pub static MODE: std::sync::atomic::AtomicU8 = std::sync::atomic::AtomicU8::new(1);

/// Part of a line, in a frame of two by two by two sections that starts with the piece's own.
struct Piece {
    /// In fixed point, as is `delta`, which is that of the whole line.
    start: [f32; 4],
    delta: [f32; 4],
    /// Half a cell onwards, which takes a crossing off its own face.
    nudge: [f32; 4],
    /// For each axis, in shares of the whole line.
    first_crossing: [f32; 4],
    crossing_interval: [f32; 4],
    crossing_counts: [i32; 4],
    /// Where each section of the frame starts in the slab, in words. Indexed `y << 2 | z << 1 | x`.
    sections: __m256i,
}

/// The crossings of one axis. Masks have a bit for each lane.
struct Crossings<const LANES: usize> {
    /// The section's place in the frame, above twelve bits for the cell's place in the section.
    cells: [u32; LANES],
    occupied: u32,
    sure: u32,
}

#[target_feature(enable = "avx2,fma,popcnt")]
fn walk_256(mirror: &Mirror, segment: &Segment) -> Option<bool> {
    walk::<8>(mirror, segment, |slab, piece, axis| {
        let lanes = _mm256_setr_ps(0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0);
        let time = _mm256_fmadd_ps(
            lanes,
            _mm256_set1_ps(piece.crossing_interval[axis]),
            _mm256_set1_ps(piece.first_crossing[axis]),
        );
        let coordinate = |of: usize| {
            let start = if of == axis { piece.start[of] + piece.nudge[of] } else { piece.start[of] };
            let delta = _mm256_set1_ps(piece.delta[of]);
            _mm256_cvttps_epi32(_mm256_fmadd_ps(time, delta, _mm256_set1_ps(start)))
        };
        let at = [coordinate(0), coordinate(1), coordinate(2)];
        let [x, y, z] = at;
        let bits = |of, mask| _mm256_and_si256(of, _mm256_set1_epi32(mask));
        let join = |a, b, c| _mm256_or_si256(_mm256_or_si256(a, b), c);
        let signs = |of| _mm256_movemask_ps(_mm256_castsi256_ps(of)) as u32;
        let cell = join(
            bits(_mm256_srli_epi32::<20>(x), 0xf),
            bits(_mm256_srli_epi32::<16>(z), 0xf0),
            bits(_mm256_srli_epi32::<12>(y), 0xf00),
        );
        let section = join(
            bits(_mm256_srli_epi32::<24>(x), 1),
            bits(_mm256_srli_epi32::<23>(z), 2),
            bits(_mm256_srli_epi32::<22>(y), 4),
        );
        let word = _mm256_add_epi32(
            _mm256_permutevar8x32_epi32(piece.sections, section),
            _mm256_srli_epi32::<5>(cell),
        );
        // SAFETY: `Piece::sections` are starts of sections in the slab, each of which begins with
        // its mask of 128 words, and a cell has twelve bits.
        let words = unsafe { _mm256_i32gather_epi32::<4>(slab.as_ptr().cast(), word) };
        let to_sign = _mm256_andnot_si256(cell, _mm256_set1_epi32(31));
        let nearer_face = _mm256_min_epi32(
            bits(at[(axis + 1) % 3], SURE_BITS),
            bits(at[(axis + 2) % 3], SURE_BITS),
        );
        Crossings {
            cells: cast(_mm256_or_si256(cell, _mm256_slli_epi32::<12>(section))),
            occupied: signs(_mm256_sllv_epi32(words, to_sign)),
            sure: signs(_mm256_sub_epi32(_mm256_setzero_si256(), nearer_face)),
        }
    })
}

#[target_feature(enable = "avx512f,avx2,fma,popcnt")]
fn walk_512(mirror: &Mirror, segment: &Segment) -> Option<bool> {
    walk::<16>(mirror, segment, |slab, piece, axis| {
        let lanes = _mm512_setr_ps(0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0);
        let time = _mm512_fmadd_ps(
            lanes,
            _mm512_set1_ps(piece.crossing_interval[axis]),
            _mm512_set1_ps(piece.first_crossing[axis]),
        );
        let coordinate = |of: usize| {
            let start = if of == axis { piece.start[of] + piece.nudge[of] } else { piece.start[of] };
            let delta = _mm512_set1_ps(piece.delta[of]);
            _mm512_cvttps_epi32(_mm512_fmadd_ps(time, delta, _mm512_set1_ps(start)))
        };
        let at = [coordinate(0), coordinate(1), coordinate(2)];
        let [x, y, z] = at;
        let bits = |of, mask| _mm512_and_si512(of, _mm512_set1_epi32(mask));
        let join = |a, b, c| _mm512_or_si512(_mm512_or_si512(a, b), c);
        let any = |of, mask| u32::from(_mm512_test_epi32_mask(of, _mm512_set1_epi32(mask)));
        let cell = join(
            bits(_mm512_srli_epi32::<20>(x), 0xf),
            bits(_mm512_srli_epi32::<16>(z), 0xf0),
            bits(_mm512_srli_epi32::<12>(y), 0xf00),
        );
        let section = join(
            bits(_mm512_srli_epi32::<24>(x), 1),
            bits(_mm512_srli_epi32::<23>(z), 2),
            bits(_mm512_srli_epi32::<22>(y), 4),
        );
        let word = _mm512_add_epi32(
            _mm512_permutexvar_epi32(section, _mm512_zextsi256_si512(piece.sections)),
            _mm512_srli_epi32::<5>(cell),
        );
        // SAFETY: as in `walk_256`.
        let words = unsafe { _mm512_i32gather_epi32::<4>(word, slab.as_ptr().cast()) };
        let cells: [__m256i; 2] = {
            let all = _mm512_or_si512(cell, _mm512_slli_epi32::<12>(section));
            [_mm512_castsi512_si256(all), _mm512_extracti64x4_epi64::<1>(all)]
        };
        Crossings {
            cells: cast(cells),
            occupied: any(_mm512_rorv_epi32(words, cell), 1),
            sure: any(at[(axis + 1) % 3], SURE_BITS) & any(at[(axis + 2) % 3], SURE_BITS),
        }
    })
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
        let off_centre = abs(_mm256_sub_pd(_mm256_sub_pd(end, _mm256_floor_pd(end)), all(0.5)));
        _mm256_and_pd(less(off_centre, all(0.5 - MARGIN)), less(abs(end), all(MAX_COORDINATE)))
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
    let layer = |at: usize| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&home.links[at..at + 8]));
    let corners = _mm_setr_epi8(0, 1, -1, -1, 2, 3, -1, -1, 6, 7, -1, -1, 8, 9, -1, -1);
    let ids = _mm256_shuffle_epi8(
        _mm256_set_m128i(layer(first + 9), layer(first)),
        _mm256_broadcastsi128_si256(corners),
    );
    // No link is out of range, but the gathers' safety should not rest on another module.
    let ids = _mm256_min_epu32(ids, _mm256_set1_epi32(slab.len() as i32 - 1));
    _mm256_mullo_epi32(ids, _mm256_set1_epi32(WORDS_PER_SECTION))
}

#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn walk<const LANES: usize>(
    mirror: &Mirror,
    segment: &Segment,
    cross: impl Fn(&[Section], &Piece, usize) -> Crossings<LANES>,
) -> Option<bool> {
    let vector = |end: glam::DVec3| _mm256_setr_pd(end.x, end.y, end.z, 0.5);
    let (from, to) = (vector(segment.from), vector(segment.to));
    let longest = admit(from, to)?;
    let cell_at = |point| _mm256_cvttpd_epi32(_mm256_floor_pd(point));
    let to_cell = |cell: __m128i| IVec3::from_slice(&cast::<_, [i32; 4]>(cell));
    let scaled = |of| _mm_mul_ps(_mm256_cvtpd_ps(of), _mm_set1_ps(ONE));
    let stops = |cell: IVec3, class| match &mirror.blocks.class(class).shape {
        Shape::Fixed(boxes) => Some(segment.hits_shape(cell, boxes)),
        Shape::Positional | Shape::Contextual => None,
    };

    let delta = _mm256_sub_pd(to, from);
    let backwards = _mm256_cvtpd_ps(delta);
    let interval = _mm_div_ps(_mm_set1_ps(1.0), _mm_andnot_ps(_mm_set1_ps(-0.0), backwards));
    let nudge = _mm_or_ps(_mm_and_ps(backwards, _mm_set1_ps(-0.0)), _mm_set1_ps(ONE / 2.0));
    // -1 on each axis along which the line runs backwards.
    let frame_offset = _mm_srai_epi32::<31>(_mm_castps_si128(backwards));
    let first_link = link_index(to_cell(frame_offset));
    let piece_share = (LANES as f64 - 0.001) / longest;

    let slab = mirror.store().slab();
    let (mut start, mut start_cell, mut covered) = (from, cell_at(from), 0.0);
    let first_cell = to_cell(start_cell);
    let mut home_id = mirror.store().id(first_cell >> 4);
    let mut is_sure = true;
    let first_section = &slab[usize::from(home_id)];
    if first_section.is_occupied(local_index(first_cell))
        && home_id != MISSING
        && stops(first_cell, first_section.class_at(local_index(first_cell)))?
    {
        return Some(false);
    }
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
        let piece = Piece {
            start: cast(scaled(_mm256_add_pd(in_frame, _mm256_set1_pd(MARGIN)))),
            delta: cast(scaled(delta)),
            nudge: cast(nudge),
            first_crossing: cast(_mm_mul_ps(_mm256_cvtpd_ps(ahead), interval)),
            crossing_interval: cast(interval),
            crossing_counts: cast(_mm_abs_epi32(_mm_sub_epi32(end_cell, start_cell))),
            sections: frame_sections(slab, home, first_link),
        };

        let (mut cells, mut met, mut doubtful) = ([[0; LANES]; 3], 0, 0);
        for (axis, cells) in cells.iter_mut().enumerate() {
            let crossings = cross(slab, &piece, axis);
            let used = (1 << piece.crossing_counts[axis]) - 1;
            met |= u64::from(crossings.occupied & crossings.sure & used) << (axis * LANES);
            doubtful |= !crossings.sure & used;
            *cells = crossings.cells;
        }
        is_sure &= doubtful == 0;
        while met != 0 {
            let code = cells.as_flattened()[met.trailing_zeros() as usize] as i32;
            met &= met - 1;
            let corner = IVec3::new(code >> 12 & 1, code >> 14, code >> 13 & 1);
            let id = home.links[first_link + link_index(corner) - link_index(IVec3::ZERO)];
            let class = slab[usize::from(id)].class_at(code as usize & 0xfff);
            let local = IVec3::new(code, code >> 8, code >> 4) & 15;
            let stopped = match class {
                _ if id == MISSING => None,
                SOLID => Some(true),
                _ => stops(to_cell(origin) + corner * 16 + local, class),
            };
            match stopped {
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
