//! Between two of our ticks the game's own evicts nearly all that the engine has in cache.

/// Has a value loaded now that will be needed soon. In a short loop, many such loads are under way
/// at once, where the real work would wait for each in turn.
#[inline]
pub(crate) fn preload<T>(loaded: T) {
    std::hint::black_box(loaded);
}
