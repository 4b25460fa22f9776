//! Sorting by slots and other small numbers, without the branches of a comparison sort.

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Kept from one sort to the next for its buffer.
#[derive(Default)]
pub(crate) struct RadixSort(Vec<(u32, u32)>);

impl RadixSort {
    /// By the first of each pair. Pairs with the same keep their order.
    pub fn sort(&mut self, pairs: &mut Vec<(u32, u32)>) {
        if pairs.is_sorted_by_key(|pair| pair.0) {
            return;
        }
        let used_bits = pairs.iter().fold(0, |bits, pair| bits | pair.0);
        self.0.resize(pairs.len(), (0, 0));
        for shift in (0..=used_bits.ilog2()).step_by(DIGIT_BITS as usize) {
            let digit = |key: u32| (key >> shift) as usize % DIGITS;
            let (mut starts, mut total) = ([0_u32; DIGITS], 0);
            pairs.iter().for_each(|pair| starts[digit(pair.0)] += 1);
            for start in &mut starts {
                total += std::mem::replace(start, total);
            }
            for &pair in &*pairs {
                let place = &mut starts[digit(pair.0)];
                self.0[*place as usize] = pair;
                *place += 1;
            }
            std::mem::swap(pairs, &mut self.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_stable_sort() {
        let mut sorter = RadixSort::default();
        for (count, bits) in [(500, 32), (0, 1), (3, 1), (900, 6), (200, 7), (900, 14)] {
            let key = |index: u32| index.wrapping_mul(0x9e37_79b9) >> (32 - bits);
            let mut pairs: Vec<_> = (0..count).map(|index| (key(index), !index)).collect();
            let mut expected = pairs.clone();
            expected.sort_by_key(|pair| pair.0);
            sorter.sort(&mut pairs);
            assert_eq!(pairs, expected);
        }
    }
}
