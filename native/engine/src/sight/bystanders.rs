//! The boxes round one target, packed tightly, since all of a scan's lines to it pass among them.

use glam::{DVec2, DVec3, Vec3Swizzles, Vec4};

use super::{Scene, occlusion};
use crate::{Aabb, Segment, Slot};

/// Further out, a line meets too small a share of the bodies for a look at each to pay.
const GREATEST_REACH: f64 = 64.0;
/// Packing costs about as much as this many lines through the spatial index.
const LINES_BEFORE_PACKING: u32 = 2;
/// Far more than single precision loses within that reach.
const MARGIN: f64 = 0.01;
const LANES: usize = 4;
const GROUP: usize = u64::BITS as usize;

/// Valid for one round of one job: bodies move without notice.
#[derive(Default)]
pub(super) struct Bystanders {
    centre: DVec3,
    reach: f64,
    lines: u32,
    slots: Vec<Slot>,
    /// From above, each box is within a circle: X and Z from `centre`, and a radius.
    circles: Vec<[Vec4; 3]>,
}

impl Bystanders {
    /// Starts afresh, for lines that stay within `reach` of `centre`.
    pub fn surround(&mut self, centre: DVec3, reach: f64) -> Option<&mut Self> {
        (self.centre, self.reach, self.lines) = (centre, reach, 0);
        (reach <= GREATEST_REACH).then_some(self)
    }

    /// Whether [`Self::find`] may be asked about a line.
    #[inline]
    pub fn admit(&mut self, scene: &Scene, line: &Segment) -> bool {
        if self.lines == LINES_BEFORE_PACKING {
            self.pack(scene);
        }
        self.lines += 1;
        let is_within = |end: DVec3| self.offset(end).length_squared() <= self.reach.powi(2);
        self.lines > LINES_BEFORE_PACKING && is_within(line.from) && is_within(line.to)
    }

    #[inline]
    fn offset(&self, point: DVec3) -> DVec2 {
        point.xz() - self.centre.xz()
    }

    fn pack(&mut self, Scene { config, crowd, .. }: &Scene) {
        let (min, max) = (self.centre, self.centre);
        self.slots.clear();
        crowd.each_listed(&Aabb { min, max }.inflated(self.reach + MARGIN), |slot| {
            self.slots.push(slot)
        });
        self.circles
            .resize(self.slots.len().div_ceil(LANES), [Vec4::ZERO; 3]);
        let mut count = 0;
        for index in 0..self.slots.len() {
            let body = &crowd.bodies[self.slots[index] as usize];
            let Aabb { min, max } = body.bounds();
            let middle = self.offset((min + max) * 0.5);
            // Never less than half the diagonal, and no root to take.
            let half = (max - min).xz().abs() * 0.5;
            let radius = (half.x + half.y) * 0.71 + (half.x - half.y).abs() * 0.3 + MARGIN;
            let [x, z, radii] = &mut self.circles[count / LANES];
            let lane = count % LANES;
            (x[lane], z[lane], radii[lane]) = (middle.x as f32, middle.y as f32, radius as f32);
            self.slots[count] = self.slots[index];
            let is_outside = middle.length_squared() > (self.reach + radius).powi(2);
            count +=
                usize::from(!is_outside & occlusion::can_block(&config.entity_occlusion, body));
        }
        self.slots.truncate(count);
        self.circles.truncate(count.div_ceil(LANES));
    }

    /// Some body that passes `blocks`, which none does that the line passes by.
    #[inline]
    pub fn find(&self, line: &Segment, blocks: impl Fn(Slot) -> bool) -> Option<Slot> {
        // An upright line has no sides. Then no comparison holds, and all are tried.
        let sideways = line.delta().xz().perp().normalize_or(DVec2::NAN);
        let (offset, sideways) = (
            self.offset(line.from).dot(sideways) as f32,
            sideways.as_vec2(),
        );
        for (circles, slots) in self
            .circles
            .chunks(GROUP / LANES)
            .zip(self.slots.chunks(GROUP))
        {
            let beside = circles.iter().rfold(0, |bits, &[x, z, radii]| {
                let distances = (x * sideways.x + z * sideways.y - offset).abs();
                bits << LANES | u64::from(distances.cmpgt(radii).bitmask())
            });
            let mut near = !beside & u64::MAX >> (GROUP - slots.len());
            while near != 0 {
                let slot = slots[near.trailing_zeros() as usize];
                if blocks(slot) {
                    return Some(slot);
                }
                near &= near - 1;
            }
        }
        None
    }
}
