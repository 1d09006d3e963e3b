//! Runs the page's requests on other threads, within limits on their size, number and time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use takegaki_api::page;
use takegaki_formats::Document;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use super::{PATIENCE, Refusal};

const MAX_BODY_BYTES: usize = 8 << 20;
/// A file of 30 MB, in Base64.
const MAX_SCAN_BYTES: usize = 40 << 20;
const MAX_AT_ONCE: usize = 8;
/// How long a request waits for its turn, which is enough for cancelled ones to end.
const MAX_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Answer,
    Draw,
    Scan,
}

pub(super) struct Engine {
    given: Option<Document>,
    timeout: Duration,
    turns: Arc<Semaphore>,
}

impl Engine {
    pub fn new(given: Option<Document>, timeout: Duration) -> Self {
        Self { given, timeout, turns: Arc::new(Semaphore::new(MAX_AT_ONCE)) }
    }

    /// Dropping the future stops the work. That happens when the page closes the connection.
    pub async fn ask(self: Arc<Self>, entry: Entry, body: Incoming) -> Result<String, Refusal> {
        let limit = if matches!(entry, Entry::Scan) { MAX_SCAN_BYTES } else { MAX_BODY_BYTES };
        let request = receive(body, limit).await?;
        let Ok(Ok(turn)) = timeout(MAX_WAIT, Arc::clone(&self.turns).acquire_owned()).await else {
            let cause = format!("the engine is busy with {MAX_AT_ONCE} other requests");
            return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, cause));
        };
        let (sender, reply) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let start = Instant::now();
            let stop = || sender.is_closed() || start.elapsed() >= self.timeout;
            let text = match entry {
                Entry::Answer => page::answer(&request, self.given.as_ref(), &stop),
                Entry::Draw => page::draw(&request, &stop),
                Entry::Scan => page::scan(&request, &stop),
            };
            drop(turn);
            // This fails only if nobody waits any more.
            let _ = sender.send(text);
        });
        let failed = |_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed".into());
        reply.await.map_err(failed)
    }
}

async fn receive(body: Incoming, limit: usize) -> Result<String, Refusal> {
    let too_large = || {
        let cause = format!("the request is larger than the limit of {} MiB", limit >> 20);
        Refusal(StatusCode::PAYLOAD_TOO_LARGE, cause)
    };
    let bad = |cause: &str| Refusal(StatusCode::BAD_REQUEST, cause.into());
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    match timeout(PATIENCE, Limited::new(body, limit).collect()).await {
        Ok(Ok(whole)) => {
            String::from_utf8(whole.to_bytes().into()).map_err(|_| bad("the request is not UTF-8"))
        }
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        _ => Err(bad("the request did not arrive whole")),
    }
}
