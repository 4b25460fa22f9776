//! Which of a config's conditions hold. The config numbers them, and the host tests them.

use smallvec::SmallVec;

const WORD_BITS: u32 = u64::BITS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConditionSet(SmallVec<[u64; 2]>);

impl ConditionSet {
    /// Condition `n` is bit `n % 8` of byte `n / 8`.
    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let word = |bytes: &[u8]| {
            let last_first = bytes.iter().rev();
            last_first.fold(0, |word, &byte| word << 8 | u64::from(byte))
        };
        Self(bytes.chunks(size_of::<u64>()).map(word).collect())
    }

    pub(crate) fn insert(&mut self, condition: u32) {
        let word = (condition / WORD_BITS) as usize;
        if self.0.len() <= word {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (condition % WORD_BITS);
    }

    #[inline]
    pub(crate) fn has_all(&self, conditions: &[u32]) -> bool {
        conditions.iter().all(|condition| {
            let word = self.0.get((condition / WORD_BITS) as usize);
            word.is_some_and(|word| word >> (condition % WORD_BITS) & 1 != 0)
        })
    }
}
