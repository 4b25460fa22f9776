//! Direct byte buffers as slices.

use std::marker::PhantomData;

use aperi_wire::Session;
use jni::Env;
use jni::objects::JByteBuffer;
use jni::refs::Global;

use crate::failure::Failure;

/// The memory of a direct buffer, which the JVM keeps for as long as the reference to the buffer.
pub struct DirectBuffer<'a> {
    start: *mut u8,
    length: usize,
    reference: PhantomData<&'a ()>,
}

impl<'a> DirectBuffer<'a> {
    pub fn new(env: &Env, buffer: &'a JByteBuffer) -> Result<Self, Failure> {
        let not_direct = |_| Failure::BadInput("a buffer is null, empty or not direct".to_owned());
        let start = env.get_direct_buffer_address(buffer).map_err(not_direct)?;
        let length = env.get_direct_buffer_capacity(buffer).map_err(not_direct)?;
        Ok(Self {
            start,
            length,
            reference: PhantomData,
        })
    }

    /// The bridge may write past it while a call runs on another thread.
    fn prefix(&self, length: i32) -> Result<Self, Failure> {
        let fitting = usize::try_from(length)
            .ok()
            .filter(|&length| length <= self.length);
        fitting
            .map(|length| Self { length, ..*self })
            .ok_or_else(|| {
                Failure::BadInput(format!(
                    "a length of {length} does not fit a buffer of {}",
                    self.length
                ))
            })
    }

    /// Lends the bytes to a closure, so that no slice is alive when a reply is written.
    pub fn read<T>(&self, body: impl FnOnce(&[u8]) -> T) -> T {
        // SAFETY: the JVM gave this non-null address and length, and keeps the memory for `'a`. The
        // bridge writes to none of it until the call has returned, on whichever thread that runs.
        body(unsafe { std::slice::from_raw_parts(self.start, self.length) })
    }

    /// Returns the length of `bytes`. If that is more than the buffer holds, nothing was written.
    pub fn fill_if_it_fits(&self, bytes: &[u8]) -> Result<i32, Failure> {
        if bytes.len() <= self.length {
            // SAFETY: the range is within the buffer, which the bridge allocated writable, and `bytes`
            // is the engine's own memory.
            unsafe { std::ptr::copy_nonoverlapping(bytes.as_ptr(), self.start, bytes.len()) };
        }
        i32::try_from(bytes.len())
            .map_err(|_| Failure::BadState("the reply is larger than any buffer"))
    }
}

/// The three buffers of a level's calls. Looking them up costs more than a short query, so they are
/// kept from one call to the next.
pub struct CallBuffers {
    frame: DirectBuffer<'static>,
    bodies: DirectBuffer<'static>,
    reply: DirectBuffer<'static>,
    /// Keep the memory for as long as this value lives. No reference to the three leaves it.
    _references: [Global<JByteBuffer<'static>>; 3],
}

// SAFETY: the memory belongs to no thread, and the handle's lock lets one call at a time use it.
unsafe impl Send for CallBuffers {}

impl CallBuffers {
    pub fn new(env: &Env, [frame, bodies, reply]: [&JByteBuffer; 3]) -> Result<Self, Failure> {
        let kept = |buffer| {
            DirectBuffer::new(env, buffer).map(|found| DirectBuffer {
                start: found.start,
                length: found.length,
                reference: PhantomData,
            })
        };
        Ok(Self {
            frame: kept(frame)?,
            bodies: kept(bodies)?,
            reply: kept(reply)?,
            _references: [
                env.new_global_ref(frame)?,
                env.new_global_ref(bodies)?,
                env.new_global_ref(reply)?,
            ],
        })
    }

    /// Applies the frame's first `length` bytes, and returns the reply's length.
    pub fn call(&self, session: &mut Session, length: i32) -> Result<i32, Failure> {
        let frame = self.frame.prefix(length)?;
        frame.read(|frame| self.bodies.read(|bodies| session.call(frame, bodies)))?;
        self.reply.fill_if_it_fits(session.reply())
    }
}
