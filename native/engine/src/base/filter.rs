//! Filtering by a test that the processor can't predict.

/// [`Vec::retain_mut`] without a branch, so that the tests of many items are under way at once.
#[inline]
pub(crate) fn retain_branchless<T: Copy>(
    items: &mut Vec<T>,
    mut keeps: impl FnMut(&mut T) -> bool,
) {
    let (all, mut count) = (items.as_mut_slice(), 0);
    for index in 0..all.len() {
        let mut item = all[index];
        let is_kept = keeps(&mut item);
        all[count] = item;
        count += usize::from(is_kept);
    }
    items.truncate(count);
}
