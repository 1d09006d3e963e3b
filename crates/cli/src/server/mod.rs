//! The server behind `takegaki play`: the page's files, and the engine.

mod engine;
mod guards;

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::{Method, Request, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use takegaki_formats::Document;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutWriter;

use engine::{Engine, Entry};

/// Further connections wait. A browser opens about six.
const MAX_CONNECTIONS: usize = 64;
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long a request's head, and then its body, may take to arrive.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long a reply may wait for its client to read on. Until then the client keeps its connection.
const MAX_WRITE_WAIT: Duration = Duration::from_secs(10);

type Response = hyper::Response<Full<Bytes>>;

/// A status, and the cause for a person to read.
struct Refusal(StatusCode, String);

pub struct Server {
    engine: Arc<Engine>,
}

impl Server {
    /// The page starts with the puzzle `given`. No request is worked on for longer than `timeout`.
    pub fn new(given: Option<Document>, timeout: Duration) -> Self {
        Self { engine: Arc::new(Engine::new(given, timeout)) }
    }

    /// Calls `announce`, and serves until Ctrl-C.
    pub fn run(
        self,
        listener: std::net::TcpListener,
        announce: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let result = runtime.block_on(async {
            tokio::spawn(self.accept(TcpListener::from_std(listener)?));
            announce()?;
            tokio::signal::ctrl_c().await
        });
        runtime.shutdown_background();
        result
    }

    async fn accept(self, listener: TcpListener) {
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            let Ok((stream, _)) = listener.accept().await else {
                // The cause, such as a lack of file handles, may last a while.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            // Without this a reply is only slower.
            let _ = stream.set_nodelay(true);
            let mut stream = TimeoutWriter::new(stream);
            stream.set_timeout(Some(MAX_WRITE_WAIT));
            let engine = Arc::clone(&self.engine);
            let service = hyper::service::service_fn(move |it| respond(Arc::clone(&engine), it));
            // Clients that keep their connections can then never hold every place.
            let is_crowded = places.available_permits() < MAX_CONNECTIONS / 2;
            let connection = http1::Builder::new()
                .keep_alive(!is_crowded)
                .timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .max_buf_size(MAX_HEAD_BYTES)
                .serve_connection(TokioIo::new(Box::pin(stream)), service);
            tokio::spawn(async move {
                // A connection that breaks is how the page cancels, and no error of ours.
                let _ = connection.await;
                drop(place);
            });
        }
    }
}

async fn respond(engine: Arc<Engine>, request: Request<Incoming>) -> Result<Response, Infallible> {
    let mut response = route(engine, request).await.unwrap_or_else(refuse);
    guards::protect(response.headers_mut());
    Ok(response)
}

async fn route(engine: Arc<Engine>, request: Request<Incoming>) -> Result<Response, Refusal> {
    guards::require_own_page(request.headers())?;
    let entry = match (request.method(), request.uri().path()) {
        (&Method::POST, "/engine") => Entry::Answer,
        (&Method::POST, "/engine/draw") => Entry::Draw,
        (&Method::POST, "/engine/scan") => Entry::Scan,
        (_, "/engine" | "/engine/draw" | "/engine/scan") => return Ok(wrong_method("POST")),
        (&Method::GET | &Method::HEAD, path) => return file(path),
        _ => return Ok(wrong_method("GET, HEAD")),
    };
    guards::require_json(request.headers())?;
    Ok(content("application/json", engine.ask(entry, request.into_body()).await?))
}

fn file(path: &str) -> Result<Response, Refusal> {
    let missing = || Refusal(StatusCode::NOT_FOUND, "there is no such file".into());
    takegaki_web::file(path).map(|file| content(file.media_type, file.bytes)).ok_or_else(missing)
}

fn refuse(Refusal(status, cause): Refusal) -> Response {
    let mut response = content("application/json", takegaki_api::page::refusal(&cause));
    *response.status_mut() = status;
    response
}

fn wrong_method(allowed: &'static str) -> Response {
    let cause = format!("this address takes only {allowed}");
    let mut response = refuse(Refusal(StatusCode::METHOD_NOT_ALLOWED, cause));
    response.headers_mut().insert(header::ALLOW, header::HeaderValue::from_static(allowed));
    response
}

fn content(media_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    let media_type = header::HeaderValue::from_static(media_type);
    response.headers_mut().insert(header::CONTENT_TYPE, media_type);
    response
}
