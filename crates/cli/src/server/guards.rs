//! Keeps other sites that are open in the same browser away from the server and the page.

use hyper::StatusCode;
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};

use super::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

/// Refuses a name that another site has pointed at this machine, and another site's scripts.
/// Any port may be named, since a tunnel changes it.
pub(super) fn require_own_page(headers: &HeaderMap) -> Result<(), Refusal> {
    let forbidden = |cause: &str| Err(Refusal(StatusCode::FORBIDDEN, cause.into()));
    let mut hosts = headers.get_all(header::HOST).iter().map(HeaderValue::to_str);
    let (Some(Ok(host)), None) = (hosts.next(), hosts.next()) else {
        return Err(Refusal(StatusCode::BAD_REQUEST, "expected one Host header".into()));
    };
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let is_local = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    if !is_local || port.parse::<u16>().is_err() {
        return forbidden("this server answers only to 127.0.0.1 and localhost");
    }
    match headers.get(header::ORIGIN) {
        Some(origin) if *origin != format!("http://{host}") => {
            forbidden("this server answers only its own page")
        }
        _ => Ok(()),
    }
}

/// A form on another site cannot send this type.
pub(super) fn require_json(headers: &HeaderMap) -> Result<(), Refusal> {
    let value = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    // Parameters such as `charset` mean nothing to JSON, which is always UTF-8.
    match value.and_then(|value| value.split(';').next()) {
        Some(kind) if kind.trim().eq_ignore_ascii_case("application/json") => Ok(()),
        _ => Err(Refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "expected application/json".into())),
    }
}

pub(super) fn protect(headers: &mut HeaderMap) {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
}
