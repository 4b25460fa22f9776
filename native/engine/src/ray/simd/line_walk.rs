//! Cuts a line into pieces, and keeps what they have shown.

use std::arch::x86_64::*;
use std::hint::select_unpredictable;

use bytemuck::cast;
use glam::{DVec3, IVec3};

use super::piece::{Cells, MARGIN, ONE, PIECE_LENGTH, Piece, frame_sections};
use crate::base::Segment;
use crate::base::limits::MAX_COORDINATE;
use crate::ray::Opacity;
use crate::voxel::{
    BEYOND_BUILD_HEIGHT, MISSING, Mirror, SectionId, Shape, link_index, local_index,
};

const LONGEST: f64 = 256.0;
/// The game's boxes stop no line that is much shorter.
const SHORTEST: f64 = 1e-3;
/// Where a line meets a face at a flatter angle, rounding moves the crossing too far along it.
const FLATTEST: f64 = 1.0 / 1024.0;

/// The length on the three axes together, if the quick walk takes the line at all.
#[inline]
#[target_feature(enable = "avx2,fma,popcnt")]
fn length_if_walkable(from: __m256d, to: __m256d) -> Option<f64> {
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
    (_mm256_movemask_pd(fit) == 0b1111 && (SHORTEST..LONGEST).contains(&longest))
        .then_some(x + y + z)
}

/// Whether the block in an occupied cell stops the line, if the mirror can tell.
#[inline(never)]
fn stops(
    mirror: &Mirror,
    segment: &Segment,
    sight: Opacity,
    section: SectionId,
    cell: IVec3,
) -> Option<bool> {
    let class = mirror.store().slab()[usize::from(section)].class_at(local_index(cell));
    let class = mirror.blocks.class(class);
    let boxes = match &class.shape {
        Shape::Fixed(boxes) if section != MISSING => boxes,
        _ => return None,
    };
    match sight {
        Opacity::Plain => Some(segment.hits_shape(cell, boxes)),
        Opacity::Graded if class.cover == 0.0 => Some(false),
        Opacity::Graded if boxes.is_empty() => None,
        Opacity::Graded if segment.hits_shape(cell, boxes) => (class.cover >= 1.0).then_some(true),
        Opacity::Graded => Some(false),
    }
}

#[inline]
fn to_cell(cell: __m128i) -> IVec3 {
    IVec3::from_slice(&cast::<_, [i32; 4]>(cell))
}

#[inline]
fn has_no_links(section: SectionId) -> bool {
    (section == MISSING) | (section == BEYOND_BUILD_HEIGHT)
}

pub(super) struct LineWalk {
    from: __m256d,
    to: __m256d,
    /// Where the next piece starts, as a point, a cell and a section.
    start: __m256d,
    start_cell: __m128i,
    home: SectionId,
    /// These three are as in [`Piece`].
    crossing_interval: __m128,
    delta: __m128,
    nudge: __m128,
    /// -1 on each axis along which the line runs backwards.
    frame_offset: __m128i,
    first_link: u8,
    /// These two are shares of the whole line.
    piece_share: f64,
    covered: f64,
    has_next_piece: bool,
    is_blocked: bool,
    is_unsure: bool,
    sight: Opacity,
}

impl LineWalk {
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn new<const IN_BATCH: bool>(segment: &Segment, sight: Opacity) -> Self {
        let vector = |end: DVec3| _mm256_setr_pd(end.x, end.y, end.z, 0.5);
        let (from, to) = (vector(segment.from), vector(segment.to));
        let length = length_if_walkable(from, to);
        let (way, sign) = (_mm256_cvtpd_ps(_mm256_sub_pd(to, from)), _mm_set1_ps(-0.0));
        let frame_offset = _mm_srai_epi32::<31>(_mm_castps_si128(way));
        Self {
            from,
            to,
            start: from,
            start_cell: _mm256_cvttpd_epi32(_mm256_floor_pd(from)),
            home: MISSING,
            crossing_interval: _mm_div_ps(_mm_set1_ps(1.0), _mm_andnot_ps(sign, way)),
            delta: _mm_mul_ps(way, _mm_set1_ps(ONE)),
            nudge: _mm_or_ps(_mm_and_ps(sign, way), _mm_set1_ps(ONE / 2.0)),
            frame_offset,
            first_link: link_index(to_cell(frame_offset)) as u8,
            piece_share: length.map_or(0.0, |length| PIECE_LENGTH / length),
            covered: 0.0,
            has_next_piece: true,
            is_blocked: false,
            is_unsure: length.is_none(),
            sight,
        }
    }

    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn find_first_section<const IN_BATCH: bool>(&mut self, mirror: &Mirror) {
        self.home = mirror.store().id(to_cell(self.start_cell) >> 4);
        self.is_unsure |= has_no_links(self.home);
        let home = &mirror.store().slab()[usize::from(self.home)];
        let first_row = home.word_of(local_index(to_cell(self.start_cell)));
        _mm_prefetch::<_MM_HINT_T0>(home.links.as_ptr().cast());
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(first_row).cast());
    }

    /// Returns whether there is more to follow.
    #[inline]
    pub fn test_first_cell(&mut self, mirror: &Mirror, segment: &Segment) -> bool {
        let (home, cell) = (usize::from(self.home), to_cell(self.start_cell));
        if !self.is_unsure && mirror.store().slab()[home].is_occupied(local_index(cell)) {
            self.note_block(stops(mirror, segment, self.sight, self.home, cell));
        }
        !(self.is_blocked | self.is_unsure)
    }

    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn next_piece<const IN_BATCH: bool>(&mut self, mirror: &Mirror) -> Piece {
        let (start, delta) = (self.start, _mm256_sub_pd(self.to, self.from));
        let slab = mirror.store().slab();
        let home = &slab[usize::from(self.home)];
        home.mark_used(mirror.now());
        self.covered += self.piece_share;
        let is_short = self.covered < 1.0;
        let onwards = _mm256_fmadd_pd(_mm256_set1_pd(self.covered), delta, self.from);
        let end = _mm256_blendv_pd(self.to, onwards, _mm256_set1_pd(self.covered - 1.0));
        let end_cell = _mm256_cvttpd_epi32(_mm256_floor_pd(end));
        let home_at = _mm_srai_epi32::<4>(self.start_cell);
        let origin = _mm_slli_epi32::<4>(_mm_add_epi32(home_at, self.frame_offset));
        let behind = _mm256_sub_pd(start, _mm256_floor_pd(start));
        let ahead = _mm256_blendv_pd(_mm256_sub_pd(_mm256_set1_pd(1.0), behind), behind, delta);
        let in_frame = _mm256_sub_pd(start, _mm256_cvtepi32_pd(origin));
        let with_margin = _mm256_cvtpd_ps(_mm256_add_pd(in_frame, _mm256_set1_pd(MARGIN)));
        let fixed_start = _mm_mul_ps(with_margin, _mm_set1_ps(ONE));
        let counts = _mm_abs_epi32(_mm_sub_epi32(end_cell, self.start_cell));
        let pairs = _mm_add_epi32(counts, _mm_slli_si128::<4>(counts));
        let sums = _mm_add_epi32(pairs, _mm_slli_si128::<8>(counts));
        let piece = Piece {
            start: cast(fixed_start),
            delta: cast(self.delta),
            nudge: cast(self.nudge),
            first_crossing: cast(_mm_mul_ps(_mm256_cvtpd_ps(ahead), self.crossing_interval)),
            crossing_interval: cast(self.crossing_interval),
            first_lanes: cast(_mm_cvtepi32_ps(_mm_slli_si128::<4>(sums))),
            sections: frame_sections(slab, home, self.first_link.into()),
            origin: cast(origin),
            home: self.home,
        };

        let moved = _mm_sub_epi32(_mm_srai_epi32::<4>(end_cell), home_at);
        (self.start, self.start_cell) = (end, end_cell);
        self.home = home.links[link_index(to_cell(moved))];
        self.is_unsure |= is_short & has_no_links(self.home);
        self.has_next_piece = is_short & !has_no_links(self.home);
        piece
    }

    /// Takes the latest piece with its rows loaded. Returns whether there is more to follow.
    #[inline]
    #[target_feature(enable = "avx2,fma,popcnt")]
    pub fn test<const IN_BATCH: bool>(
        &mut self,
        mirror: &Mirror,
        segment: &Segment,
        piece: &Piece,
        cells: &Cells,
    ) -> bool {
        let (has_solid, occupied) = cells.contents();
        self.is_blocked = has_solid;
        self.is_unsure |= cells.is_doubtful;
        let mut met = select_unpredictable(has_solid, 0, occupied);
        while met != 0 {
            let in_frame = cells.cell(met.trailing_zeros() as usize);
            let link = link_index(to_cell(self.frame_offset) + (in_frame >> 4));
            let section = mirror.store().slab()[usize::from(piece.home)].links[link];
            let cell = IVec3::from_slice(&piece.origin) + in_frame;
            self.note_block(stops(mirror, segment, self.sight, section, cell));
            met = select_unpredictable(self.is_blocked, 0, met & (met - 1));
        }
        self.has_next_piece & !self.is_blocked
    }

    #[inline]
    fn note_block(&mut self, stopped: Option<bool>) {
        self.is_blocked |= stopped == Some(true);
        self.is_unsure |= stopped.is_none();
    }

    #[inline]
    pub fn is_clear(&self) -> Option<bool> {
        (self.is_blocked | !self.is_unsure).then_some(!self.is_blocked)
    }
}
