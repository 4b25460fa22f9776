//! Filtering by a test that the processor can't predict.

/// [`Vec::retain`] without a branch, so that the tests of many items are under way at once.
#[inline]
pub(crate) fn sift<T: Copy>(items: &mut Vec<T>, mut keeps: impl FnMut(T) -> bool) {
    let (all, mut count) = (items.as_mut_slice(), 0);
    for index in 0..all.len() {
        let item = all[index];
        all[count] = item;
        count += usize::from(keeps(item));
    }
    items.truncate(count);
}
