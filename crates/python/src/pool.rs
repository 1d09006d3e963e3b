//! Work without the GIL that Ctrl-C can end.
//!
//! The threads never touch Python, so they neither wait for the GIL nor hold up its exit.

use std::cell::{Cell, OnceCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use takegaki_api::Limits;

/// How long a signal may wait for its handler.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

pub type Stop<'a> = &'a dyn Fn() -> bool;
pub type SharedStop<'a> = &'a (dyn Fn() -> bool + Sync);
type Job = Box<dyn FnOnce() + Send>;
type Conversion = Box<dyn FnOnce(Python) -> PyResult<Py<PyAny>> + Send>;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `timeout` is in seconds, and one too long to hold is none.
pub fn limits(
    jobs: Option<usize>,
    timeout: Option<f64>,
    is_cancelled: SharedStop<'_>,
) -> Limits<'_> {
    let timeout = timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Limits { jobs, timeout, is_cancelled }
}

/// Up to `jobs` threads, which start as work comes and end after the pool is dropped.
#[pyclass(frozen, module = "takegaki._native")]
pub struct Pool {
    #[pyo3(get)]
    jobs: usize,
    started: AtomicUsize,
    sender: mpsc::Sender<Job>,
    receiver: Arc<Mutex<mpsc::Receiver<Job>>>,
}

#[pymethods]
impl Pool {
    #[new]
    fn new(jobs: Option<usize>) -> Self {
        let jobs = Limits { jobs, ..Limits::default() }.jobs();
        let (sender, receiver) = mpsc::channel();
        let receiver = Arc::new(Mutex::new(receiver));
        Self { jobs, started: 0.into(), sender, receiver }
    }
}

impl Pool {
    pub fn jobs(&self) -> usize {
        self.jobs
    }

    pub fn start<T: for<'py> IntoPyObject<'py> + Send + 'static>(
        &self,
        work: impl FnOnce(SharedStop) -> PyResult<T> + Send + 'static,
    ) -> PyResult<Pending> {
        let (promise, job) = Promise::new(|stop| {
            let value = work(stop)?;
            Ok(Box::new(|py: Python| value.into_py_any(py)) as Conversion)
        });
        let started = self.started.fetch_add(1, Ordering::Relaxed);
        if started < self.jobs {
            let receiver = Arc::clone(&self.receiver);
            let next = move || lock(&receiver).recv().ok();
            let spawned = spawn(move || std::iter::from_fn(next).for_each(|job| job()));
            // The system may allow fewer threads than were asked for.
            if started == 0 {
                spawned?;
            }
        }
        self.sender.send(job).expect("the pool holds the receiver");
        Ok(Pending(promise))
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> PyResult<()> {
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
    Ok(())
}

/// Work in a pool. Dropping it stops the work.
#[pyclass(frozen, module = "takegaki._native")]
pub struct Pending(Promise<Conversion>);

#[pymethods]
impl Pending {
    /// Whether the work ends within this time.
    fn wait(&self, py: Python, seconds: f64) -> bool {
        py.detach(|| self.0.wait(Duration::from_secs_f64(seconds)))
    }

    /// The result, and the seconds that it took to compute.
    fn result(&self, py: Python) -> PyResult<(Py<PyAny>, f64)> {
        let (convert, elapsed) = self.0.take(py)?;
        Ok((convert(py)?, elapsed.as_secs_f64()))
    }
}

struct Promise<T>(Arc<Slot<T>>);

struct Slot<T> {
    outcome: Mutex<Option<(PyResult<T>, Duration)>>,
    is_filled: Condvar,
    is_abandoned: AtomicBool,
}

impl<T: Send + 'static> Promise<T> {
    fn new(work: impl FnOnce(SharedStop) -> PyResult<T> + Send + 'static) -> (Self, Job) {
        let slot = Arc::new(Slot {
            outcome: Mutex::new(None),
            is_filled: Condvar::new(),
            is_abandoned: AtomicBool::new(false),
        });
        let promise = Self(Arc::clone(&slot));
        let job = move || {
            let (started, stop) = (Instant::now(), || slot.is_abandoned.load(Ordering::Relaxed));
            let result = catch_unwind(AssertUnwindSafe(|| work(&stop)))
                .unwrap_or_else(|_| Err(PyRuntimeError::new_err("takegaki has hit a bug")));
            *lock(&slot.outcome) = Some((result, started.elapsed()));
            slot.is_filled.notify_all();
        };
        (promise, Box::new(job))
    }

    fn wait(&self, limit: Duration) -> bool {
        let Slot { outcome, is_filled, .. } = &*self.0;
        let waited = is_filled.wait_timeout_while(lock(outcome), limit, |it| it.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).0.is_some()
    }

    fn take(&self, py: Python) -> PyResult<(T, Duration)> {
        while !py.detach(|| self.wait(SIGNAL_INTERVAL)) {
            // A traceback may keep the promise alive, so the work is stopped here.
            py.check_signals().inspect_err(|_| self.abandon())?;
        }
        let (result, elapsed) = lock(&self.0.outcome).take().expect("it was filled");
        Ok((result?, elapsed))
    }
}

impl<T> Promise<T> {
    fn abandon(&self) {
        self.0.is_abandoned.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.abandon();
    }
}

/// Waits for work on a thread of its own, so that Ctrl-C returns at once even where the work does
/// not ask whether to stop.
pub fn in_background<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(SharedStop) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (promise, job) = Promise::new(work);
    spawn(job)?;
    Ok(promise.take(py)?.0)
}

/// As [`in_background`], but a small input stays on this thread: starting another takes longer than
/// solving most puzzles. Its work must be short, or ask whether to stop.
pub fn in_background_unless_small<T: Send + 'static>(
    py: Python,
    is_small: bool,
    work: impl FnOnce(Stop) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    if !is_small {
        return in_background(py, |stop| work(stop));
    }
    py.detach(|| {
        let (checked, interruption) = (Cell::new(Instant::now()), OnceCell::new());
        let result = work(&|| {
            if interruption.get().is_none() && checked.get().elapsed() >= SIGNAL_INTERVAL {
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    interruption.get_or_init(|| error);
                }
                checked.set(Instant::now());
            }
            interruption.get().is_some()
        });
        interruption.into_inner().map_or(result, Err)
    })
}
