//! The answers to the page's requests, as WebAssembly. `web/page/api/worker.js` is the other side.
//!
//! The worker writes a request into the memory that [`make_room`] gives it, and calls [`answer`],
//! which calls `reply` with JSON. Only bytes cross, so no tool has to generate bindings.

#![cfg(all(target_family = "wasm", target_os = "unknown"))]

use std::cell::RefCell;
use std::error::Error;
use std::time::Duration;

use queens::Control;
use queens::page::{self, Endpoint, Request};

// SAFETY: the worker supplies both with these types, and `reply` only reads.
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn reply(json: *const u8, len: usize, is_answer: bool);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write a request of so many bytes: `ROUTE?QUERY`, a line break, and any text.
// SAFETY: nothing else in the module has this name, or the next.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(len: usize) -> *mut u8 {
    REQUEST.set(vec![0; len]);
    REQUEST.with_borrow_mut(|request| request.as_mut_ptr())
}

/// Replies to the request that was written, with the same JSON as `queens serve`.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    page::set_clock(|| Duration::from_secs_f64(milliseconds() / 1e3));
    let outcome = answer_to(&REQUEST.take());
    let is_answer = outcome.is_ok();
    let json = outcome
        .unwrap_or_else(|error| serde_json::json!({ "error": error.to_string() }).to_string());
    reply(json.as_ptr(), json.len(), is_answer);
}

fn answer_to(request: &[u8]) -> Result<String, Box<dyn Error>> {
    let mut parts = request.splitn(2, |&byte| byte == b'\n');
    let address = str::from_utf8(parts.next().unwrap_or_default())?;
    let text = parts.next().unwrap_or_default();
    let (route, query) = address.split_once('?').unwrap_or((address, ""));
    let endpoint = Endpoint::named(route).ok_or("There is no such request.")?;
    let control = Control::with_timeout(page::WORK_TIME);
    let answer = Request::parse(endpoint, query, text)?.answer(&control)?;
    Ok(serde_json::to_string(&answer)?)
}
