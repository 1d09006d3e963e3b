//! Shares numbered tasks among threads.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;

/// Calls `make` for each of `total` places on up to `jobs` threads, and `take` on the results in
/// order. `is_over` is set once no more are wanted.
pub fn in_order<T: Send>(
    total: usize,
    jobs: usize,
    is_over: &AtomicBool,
    make: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (next, make) = (&AtomicUsize::new(0), &make);
    std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        let start = |sender: mpsc::Sender<_>| {
            let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let places =
                places.take_while(move |&at| at < total && !is_over.load(Ordering::Relaxed));
            let serve =
                move || places.map(|at| (at, make(at))).try_for_each(|it| sender.send(it).ok());
            std::thread::Builder::new().spawn_scoped(scope, serve).ok()
        };
        let wanted = if jobs > 1 { jobs.min(total) } else { 0 };
        // The system may allow fewer threads than were asked for.
        let threads = std::iter::repeat_n(sender, wanted).map_while(start).count();
        let mut early = HashMap::new();
        let result = (0..total).try_for_each(|place| {
            while threads > 0 && !early.contains_key(&place) {
                early.extend([receiver.recv()?]);
            }
            take(place, early.remove(&place).unwrap_or_else(|| make(place)))
        });
        is_over.store(true, Ordering::Relaxed);
        result
    })
}
