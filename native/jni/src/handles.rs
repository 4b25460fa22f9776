//! Sessions by handle. A handle is an index and a serial number, never a pointer, so any `long` is safe.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};

use aperi_engine::fault;
use aperi_wire::Session;
use parking_lot::Mutex;

use crate::buffers::CallBuffers;
use crate::failure::Failure;

/// Levels that are open at once, in the whole process.
const CAPACITY: usize = 4096;
const CLOSED: Failure = Failure::BadState("the handle is closed, or was never open");

#[derive(Default)]
pub struct Open {
    pub session: Session,
    /// Those of the last call.
    pub buffers: Option<CallBuffers>,
}

type Place = Mutex<Option<(i64, Box<Open>)>>;

static PLACES: [Place; CAPACITY] = [const { Mutex::new(None) }; CAPACITY];
static LAST_SERIAL: AtomicU32 = AtomicU32::new(0);

#[inline]
fn place(handle: i64) -> &'static Place {
    &PLACES[handle as usize % CAPACITY]
}

pub fn open() -> Result<i64, Failure> {
    let serial = i64::from(LAST_SERIAL.fetch_add(1, Ordering::Relaxed)) + 1;
    for (index, place) in (0..).zip(&PLACES) {
        if let Some(mut place) = place.try_lock().filter(|place| place.is_none()) {
            let handle = serial * CAPACITY as i64 + index;
            *place = Some((handle, Box::default()));
            return Ok(handle);
        }
    }
    Err(Failure::BadState("too many levels are open"))
}

/// Waits for a call that is under way.
pub fn close(handle: i64) -> Result<(), Failure> {
    let closed = place(handle).lock().take_if(|(open, _)| *open == handle);
    closed.map(drop).ok_or(CLOSED)
}

pub fn count() -> usize {
    PLACES.iter().filter(|place| place.lock().is_some()).count()
}

/// A panic closes the handle, since the session's state can't be trusted after it.
#[inline]
pub fn with<T>(
    handle: i64,
    body: impl FnOnce(&mut Open) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut place = place(handle).lock();
    let (_, level) = place
        .as_mut()
        .filter(|(open, _)| *open == handle)
        .ok_or(CLOSED)?;
    let result = catch_unwind(AssertUnwindSafe(|| {
        fault::panic_if_armed(fault::ENTRY);
        body(level)
    }));
    result.unwrap_or_else(|payload| {
        *place = None;
        Err(Failure::from_panic(payload))
    })
}
