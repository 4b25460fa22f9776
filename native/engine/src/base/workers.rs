//! The engine's own small thread pool, shared by all levels and gone with the last of them.

use std::num::NonZero;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::fault;

/// A server has other work for its cores.
const MAX_AUTOMATIC_THREADS: usize = 4;

static SHARED: Mutex<Weak<ThreadPool>> = Mutex::new(Weak::new());

pub(crate) struct Workers {
    /// 0 chooses by the number of cores.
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

    /// Runs `work` on every job. `buffers` serve if that is inline; the pool's threads start with empty ones.
    pub fn share<T: Send, B: Default>(
        &mut self,
        jobs: &mut [T],
        buffers: &mut B,
        work: impl Fn(&mut T, &mut B) + Sync,
    ) {
        let Some(pool) = self.pool.get_or_insert_with(|| start(self.threads)) else {
            return jobs.iter_mut().for_each(|job| work(job, buffers));
        };
        pool.install(|| {
            fault::panic_if_armed(fault::WORKER);
            let jobs = jobs.par_iter_mut();
            jobs.for_each_init(B::default, |buffers, job| work(job, buffers));
        });
    }
}

fn start(threads: u32) -> Option<Arc<ThreadPool>> {
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let count = if threads == 0 {
        cores().min(MAX_AUTOMATIC_THREADS)
    } else {
        threads as usize
    };
    if count == 1 {
        return None;
    }
    let mut shared = SHARED.lock();
    if let Some(pool) = shared
        .upgrade()
        .filter(|pool| pool.current_num_threads() == count)
    {
        return Some(pool);
    }
    let mut builder = ThreadPoolBuilder::new()
        .num_threads(count)
        .thread_name(|index| format!("aperioculos-{index}"));
    if fault::take(fault::THREAD_CREATION) {
        // No system has this much to give, so the real failure path runs.
        builder = builder.stack_size(usize::MAX >> 2);
    }
    let pool = Arc::new(builder.build().ok()?);
    *shared = Arc::downgrade(&pool);
    Some(pool)
}
