//! The engine's own small thread pool, shared by all levels and gone with the last of them.

use std::num::NonZero;
use std::slice::IterMut;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::fault;

/// A server has other work for its cores.
const MAX_AUTOMATIC_THREADS: usize = 4;

static SHARED: Mutex<Weak<ThreadPool>> = Mutex::new(Weak::new());

pub(crate) struct Workers {
    /// The calling thread included; 0 chooses by the number of cores.
    threads: u32,
    /// Started by the first scan that is worth sharing. `Some(None)` means that work stays inline.
    pool: Option<Option<Arc<ThreadPool>>>,
}

impl Workers {
    pub fn new(threads: u32) -> Self {
        Self {
            threads,
            pool: None,
        }
    }

    /// Runs `work` on every job. The calling thread takes its share instead of only waiting.
    /// It brings its own buffers, and the others start with empty ones.
    pub fn share<T: Send, B: Default>(
        &mut self,
        jobs: &mut [T],
        buffers: &mut B,
        work: impl Fn(&mut T, &mut B) + Sync,
    ) {
        let Some(pool) = self.pool.get_or_insert_with(|| start(self.threads)) else {
            return jobs.iter_mut().for_each(|job| work(job, buffers));
        };
        let queue = Mutex::new(jobs.iter_mut());
        // Neighbouring jobs tend to read the same memory, so the caller keeps to its own end.
        let drain = |take: fn(&mut _) -> _, buffers: &mut B| {
            std::iter::from_fn(|| take(&mut *queue.lock())).for_each(|job| work(job, buffers));
        };
        pool.in_place_scope(|scope| {
            for _ in 0..pool.current_num_threads() {
                scope.spawn(|_| {
                    fault::panic_if_armed(fault::WORKER);
                    drain(IterMut::next_back, &mut B::default());
                });
            }
            drain(IterMut::next, buffers);
        });
    }
}

fn start(threads: u32) -> Option<Arc<ThreadPool>> {
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let helpers = if threads == 0 {
        cores().min(MAX_AUTOMATIC_THREADS)
    } else {
        threads as usize
    } - 1;
    if helpers == 0 {
        return None;
    }
    let mut shared = SHARED.lock();
    if let Some(pool) = shared
        .upgrade()
        .filter(|pool| pool.current_num_threads() == helpers)
    {
        return Some(pool);
    }
    let mut builder = ThreadPoolBuilder::new()
        .num_threads(helpers)
        .thread_name(|index| format!("aperioculos-{index}"));
    if fault::take(fault::THREAD_CREATION) {
        // No system has this much to give, so the real failure path runs.
        builder = builder.stack_size(usize::MAX >> 2);
    }
    let pool = Arc::new(builder.build().ok()?);
    *shared = Arc::downgrade(&pool);
    Some(pool)
}
