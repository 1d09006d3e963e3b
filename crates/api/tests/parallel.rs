//! The ordered parallel map.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use takegaki_api::{Limits, parallel};

fn on(jobs: usize) -> Limits<'static> {
    Limits { jobs: Some(jobs), ..Limits::default() }
}

#[test]
fn results_come_in_order_and_the_work_stays_within_its_backlog() {
    const BACKLOG: usize = 8;
    for (jobs, count) in [(1, 50), (3, 0), (3, 1), (3, 2), (2, 3000), (7, 3000)] {
        let (started, mut taken) = (AtomicUsize::new(0), 0);
        let work = |(): &mut (), item: usize, _: Limits| {
            started.fetch_add(1, SeqCst);
            (0..item % 7).for_each(|_| std::thread::yield_now());
            item
        };
        let take = |item| {
            assert_eq!(item, taken);
            assert!(started.load(SeqCst) <= taken + 2 * BACKLOG * jobs);
            taken += 1;
            Ok::<_, ()>(())
        };
        parallel::map(on(jobs), 0..count, BACKLOG, || (), work, take).unwrap();
        assert_eq!(taken, count);
    }
}

#[test]
fn a_failure_ends_an_endless_input_and_stops_the_work_in_hand() {
    for jobs in [1, 4] {
        let work = |(): &mut (), item: u64, limits: Limits| {
            let stop = limits.start_clock();
            while item > 0 && !stop() {
                std::thread::yield_now();
            }
            item
        };
        assert_eq!(parallel::map(on(jobs), 0.., 8, || (), work, Err), Err(0));
    }
}

#[test]
#[should_panic(expected = "panicked")]
fn a_panic_in_a_worker_reaches_the_caller() {
    let work = |(): &mut (), item: u64, _: Limits| assert_ne!(item, 5);
    let _ = parallel::map(on(3), 0.., 8, || (), work, Ok::<_, ()>);
}
