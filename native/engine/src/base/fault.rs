//! Faults on request. They are in the shipped library so that tests try the code that users get.

use std::sync::atomic::{AtomicU32, Ordering};

crate::constants! {
    /// The next call through JNI panics.
    ENTRY = 1;
    /// The next worker to join a scan panics.
    WORKER = 2;
    /// The next thread pool fails to start.
    THREAD_CREATION = 3;
    /// The next tick takes a few milliseconds longer, as on a thread that has lost its core.
    SLOW_TICK = 4;
}

static ARMED: AtomicU32 = AtomicU32::new(0);

/// Makes one fault happen once, anywhere in the process; 0 disarms.
pub fn arm(fault: u32) {
    ARMED.store(fault, Ordering::Relaxed);
}

#[inline]
pub(crate) fn take(fault: u32) -> bool {
    ARMED.load(Ordering::Relaxed) == fault && ARMED.swap(0, Ordering::Relaxed) == fault
}

#[inline]
pub fn panic_if_armed(fault: u32) {
    assert!(!take(fault), "fault {fault} was requested");
}

#[inline]
pub fn stall_if_armed(fault: u32) {
    if take(fault) {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
