//! One request in, one response out: what may be asked, and for how long.

use std::convert::Infallible;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::HeaderValue;
use hyper::{Method, Request, Response, StatusCode};
use serde::Serialize;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::origin::is_foreign;
use crate::page::{Answer, Endpoint, Refusal, WORK_TIME};
use crate::{Control, page};

/// Every solution for N = 12 fits as lists. `web/page/views/check/files.js` has the same limit.
const BODY_BYTES: usize = 1 << 20;
/// So many requests are worked on at once, and others wait. The page's own files never do. A
/// browser sends six at a time, so this serves a few of them and still bounds the threads.
const MOST_JOBS: usize = 16;

const SAFETY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub struct Site {
    jobs: Arc<Semaphore>,
}

/// A status, and a sentence in the form in which the page gets its own refusals.
#[derive(Serialize)]
struct ErrorResponse {
    #[serde(skip)]
    status: StatusCode,
    error: String,
}

impl ErrorResponse {
    fn new(status: StatusCode, message: &str) -> Self {
        let error = message.to_owned();
        Self { status, error }
    }
}

impl From<Refusal> for ErrorResponse {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::Unfinished => StatusCode::UNPROCESSABLE_ENTITY,
            _ => StatusCode::BAD_REQUEST,
        };
        Self::new(status, &refusal.to_string())
    }
}

/// Cancels a job when its request is dropped, as it is once the client has gone.
struct CancelOnDrop(Control);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Site {
    pub fn new() -> Self {
        Self {
            jobs: Arc::new(Semaphore::new(MOST_JOBS)),
        }
    }

    pub async fn respond(
        &self,
        request: Request<Incoming>,
    ) -> Result<Response<Full<Bytes>>, Infallible> {
        let (status, (media_type, body)) = match self.content(request).await {
            Ok(content) => (StatusCode::OK, content),
            Err(response) => (response.status, as_json(&response)),
        };
        let mut response = Response::new(Full::new(body));
        *response.status_mut() = status;
        for (name, value) in SAFETY_HEADERS
            .into_iter()
            .chain([("content-type", media_type)])
        {
            response
                .headers_mut()
                .insert(name, HeaderValue::from_static(value));
        }
        Ok(response)
    }

    async fn content(
        &self,
        request: Request<Incoming>,
    ) -> Result<(&'static str, Bytes), ErrorResponse> {
        let (head, body) = request.into_parts();
        let name = head.uri.path().trim_start_matches('/');
        let endpoint = name.strip_prefix("api/").and_then(Endpoint::named);
        if is_foreign(&head.headers, endpoint.is_some()) || head.uri.authority().is_some() {
            let message = "This server answers only its own page, at 127.0.0.1 or localhost.";
            return Err(ErrorResponse::new(StatusCode::FORBIDDEN, message));
        }
        let takes_text = endpoint.is_some_and(Endpoint::takes_text);
        let (is_allowed, message) = match takes_text {
            true => (head.method == Method::POST, "Use POST here."),
            false => (
                [Method::GET, Method::HEAD].contains(&head.method),
                "Use GET here.",
            ),
        };
        if !is_allowed {
            return Err(ErrorResponse::new(StatusCode::METHOD_NOT_ALLOWED, message));
        }
        let Some(endpoint) = endpoint else {
            let file = page::file(if name.is_empty() { "index.html" } else { name });
            let file = file.ok_or_else(|| {
                ErrorResponse::new(StatusCode::NOT_FOUND, "There is no such page.")
            })?;
            return Ok((file.media_type, Bytes::from_static(file.text.as_bytes())));
        };
        let text = read(body).await?;
        self.work(move |control| {
            page::Request::parse(endpoint, head.uri.query().unwrap_or(""), &text)?.answer(control)
        })
        .await
    }

    /// Runs a job on a thread of its own, for a limited time and only while its client waits.
    async fn work(
        &self,
        job: impl FnOnce(&Control) -> Result<Answer, Refusal> + Send + 'static,
    ) -> Result<(&'static str, Bytes), ErrorResponse> {
        let turn = timeout(WORK_TIME, Arc::clone(&self.jobs).acquire_owned()).await;
        let busy = || {
            ErrorResponse::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "The server is busy. Try again.",
            )
        };
        let turn = turn.map_err(|_| busy())?;
        let guard = CancelOnDrop(Control::with_timeout(WORK_TIME));
        let control = guard.0.clone();
        let answer = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            job(&control).map(|answer| as_json(&answer))
        });
        let failed =
            |_| ErrorResponse::new(StatusCode::INTERNAL_SERVER_ERROR, "The server failed.");
        Ok(answer.await.map_err(failed)??)
    }
}

fn as_json(value: &impl Serialize) -> (&'static str, Bytes) {
    let json = serde_json::to_vec(value).expect("every key is a string");
    ("application/json", json.into())
}

async fn read(body: Incoming) -> Result<Vec<u8>, ErrorResponse> {
    let too_long = || {
        let message = "The page takes up to 1 MiB of text. For more, use `queens check`.";
        ErrorResponse::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    if body.size_hint().lower() > BODY_BYTES as u64 {
        return Err(too_long());
    }
    let too_slow = |_| {
        ErrorResponse::new(
            StatusCode::REQUEST_TIMEOUT,
            "The text took too long to come.",
        )
    };
    let whole = timeout(WORK_TIME, Limited::new(body, BODY_BYTES).collect()).await;
    Ok(whole
        .map_err(too_slow)?
        .map_err(|_| too_long())?
        .to_bytes()
        .into())
}
