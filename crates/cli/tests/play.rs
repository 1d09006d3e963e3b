//! `takegaki play`, started on a free port and spoken to in plain HTTP.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const TILINGS: &str = r#"{"tilings":{}}"#;
/// A long search, for a puzzle that does not exist.
const ENDLESS: &str =
    r#"{"generate":{"tiling":"square","width":1,"height":10000,"seed":1,"level":"expert"}}"#;

struct Server {
    child: Child,
    host: String,
}

fn play(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
    command.args(["play", "--no-open"]).args(args).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

impl Server {
    fn start(args: &[&str]) -> Self {
        let mut child = play(args).args(["--port", "0"]).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix('/').unwrap();
        Self { child, host: format!("127.0.0.1:{port}") }
    }

    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{head}\nConnection: close\n\n").replace('\n', "\r\n");
        // A refusal may close the connection before all is sent.
        let _ = stream.write_all((head + body).as_bytes());
        stream
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path} HTTP/1.1\nHost: {}", self.host), "").into()
    }

    fn post_head(&self, headers: &str) -> String {
        let host = &self.host;
        format!("POST /engine HTTP/1.1\nHost: {host}\nContent-Type: application/json\n{headers}")
    }

    fn post(&self, body: &str) -> TcpStream {
        self.send(&self.post_head(&format!("Content-Length: {}", body.len())), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Reply {
    status: u16,
    text: String,
}

impl From<TcpStream> for Reply {
    fn from(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A server that left input unread ends with a reset, after its reply.
        let _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        Self { status: text["HTTP/1.1 ".len()..][..3].parse().unwrap(), text }
    }
}

#[test]
fn it_serves_the_page_and_the_puzzle_given() {
    let server = Server::start(&[r#"{"title":"Pair","rows":1,"cols":2,"clues":["33"]}"#]);
    let page = server.get("/?anything");
    assert!(page.status == 200 && page.text.contains("<title>takegaki</title>"));
    assert!(server.get("/engine/client.js").text.contains("content-type: text/javascript"));
    assert!(Reply::from(server.post(r#"{"start":{}}"#)).text.contains(r#""title":"Pair""#));
    for reply in [page, server.get("/missing")] {
        assert!(
            reply.text.contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
        assert!(reply.text.contains("x-content-type-options: nosniff"));
    }
}

#[test]
fn it_serves_no_other_file() {
    let server = Server::start(&[]);
    let absolute = concat!("/", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/engine/", absolute] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn it_answers_only_its_own_page() {
    let server = Server::start(&[]);
    let status = |head: &str, body| Reply::from(server.send(head, body)).status;
    for (host, expected) in [
        ("localhost:8000", 200),
        ("127.0.0.1", 200),
        ("other.example", 403),
        ("127.0.0.1.other.example", 403),
        ("localhost:80@other.example", 403),
    ] {
        assert_eq!(status(&format!("GET / HTTP/1.1\nHost: {host}"), ""), expected, "{host}");
    }
    for head in
        ["GET / HTTP/1.0", "GET / HTTP/1.1", "GET / HTTP/1.1\nHost: localhost\nHost: localhost"]
    {
        assert_eq!(status(head, ""), 400, "{head}");
    }

    let own = format!("http://{}", server.host);
    let from = |origin: &str| server.post_head(&format!("Origin: {origin}\nContent-Length: 14"));
    assert_eq!(status(&from(&own), TILINGS), 200);
    for origin in ["http://other.example", "null", "http://127.0.0.1:1", &format!("{own}0")] {
        assert_eq!(status(&from(origin), TILINGS), 403, "{origin}");
    }
    for (kind, expected) in [
        ("application/json; charset=utf-8", 200),
        ("Application/JSON ;charset=\"UTF-8\"", 200),
        ("text/plain", 415),
        ("text/plain; application/json", 415),
        ("application/jsonl", 415),
    ] {
        assert_eq!(
            status(&from(&own).replace("application/json", kind), TILINGS),
            expected,
            "{kind}"
        );
    }
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let server = Server::start(&[]);
    for (request, allowed) in [
        ("OPTIONS /engine", "POST"),
        ("GET /engine/draw", "POST"),
        ("POST /", "GET, HEAD"),
        ("DELETE /app.js", "GET, HEAD"),
    ] {
        let reply = Reply::from(server.send(&format!("{request} HTTP/1.1\nHost: localhost"), ""));
        assert_eq!(reply.status, 405, "{request}");
        assert!(reply.text.contains(&format!("allow: {allowed}\r\n")), "{}", reply.text);
    }
}

#[test]
fn a_client_that_never_reads_loses_its_connection() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(&server.host).unwrap();
    stream.set_write_timeout(Some(Duration::from_secs(120))).unwrap();
    let request = b"GET /board/view.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    let error =
        std::iter::repeat_with(|| stream.write_all(&request)).find_map(Result::err).unwrap();
    assert!(!matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut), "{error}");
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn clients_that_keep_their_connections_cannot_hold_every_place() {
    let server = Server::start(&[]);
    let ask = |_| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        stream.write_all(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        stream
    };
    let streams: Vec<_> = (0..64).map(ask).collect();
    let head = BufReader::new(&streams[63]).lines().map(Result::unwrap);
    assert!(head.take_while(|line| !line.is_empty()).any(|line| line == "connection: close"));
}

#[test]
fn a_request_that_is_too_large_is_refused() {
    let server = Server::start(&[]);
    let announced = Reply::from(server.send(&server.post_head("Content-Length: 9000000"), ""));
    assert!(announced.status == 413 && announced.text.contains("limit of 8 MiB"));
    let chunk = format!("800001\r\n{}", " ".repeat(0x80_0001));
    let streamed = server.send(&server.post_head("Transfer-Encoding: chunked"), &chunk);
    assert_eq!(Reply::from(streamed).status, 413);
    let long_head = server.post_head(&format!("Padding: {}", "x".repeat(200_000)));
    assert_eq!(Reply::from(server.send(&long_head, "")).status, 431);
}

#[test]
fn work_is_limited_in_time() {
    let reply = Reply::from(Server::start(&["--timeout", "0.1"]).post(ENDLESS));
    assert!(reply.text.contains("longer than the time allowed"), "{}", reply.text);
}

#[test]
fn work_is_limited_in_amount_and_ends_with_its_connection() {
    let server = Server::start(&[]);
    let comes_to = |status| (0..10).any(|_| Reply::from(server.post(TILINGS)).status == status);
    let waiting: Vec<_> = (0..8).map(|_| server.post(ENDLESS)).collect();
    assert!(comes_to(503));
    assert_eq!(server.get("/").status, 200);
    drop(waiting);
    assert!(comes_to(200));
}

#[test]
fn it_says_why_it_cannot_start() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let huge = format!("200x200t0:{}l", "z".repeat(1538));
    for (args, cause) in [
        (&["--port", &port][..], format!("port {port} is in use")),
        (&["--port", "0", "no-such-file.txt"], "no-such-file.txt".into()),
        (&["--port", "0", &huge], "the page takes at most".into()),
    ] {
        let output = play(args).stderr(Stdio::piped()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(&cause), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_even_during_work() {
    let mut server = Server::start(&[]);
    let _waiting = server.post(ENDLESS);
    assert_eq!(server.get("/").status, 200);
    let interrupt = format!("kill -INT {}", server.child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
