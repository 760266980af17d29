//! `queens serve`

mod http;
mod origin;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use self::http::Site;
use super::console::say;
use super::failure::{Failure, Outcome};
use super::output::Out;

/// Far more than one browser opens, and few enough for the usual limit on open files.
const MOST_CONNECTIONS: usize = 256;
/// A request's address and headers must come within this time, and fit in so many bytes. A browser
/// needs a moment, and the address of a puzzle with every square blocked is under 16 KiB.
const HEAD_TIME: Duration = Duration::from_secs(10);
const HEAD_BYTES: usize = 64 << 10;
/// A connection carries one request, and ends after this time however slow its client is. That
/// covers its head, its text, its wait for a turn and its work.
const CONNECTION_TIME: Duration = Duration::from_secs(30);
/// Long enough not to spin while no connection can be accepted, and too short to be noticed.
const RETRY_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8092, value_parser = port, allow_negative_numbers = true)]
    port: u16,
    /// Print the address and no notes
    #[arg(long, short)]
    quiet: bool,
}

fn port(text: &str) -> Result<u16, &'static str> {
    text.parse()
        .or(Err("expected a whole number from 0 to 65535"))
}

pub fn run(args: &Args, out: &mut Out) -> Outcome {
    let cannot_listen = |error: io::Error| {
        let cause = match error.kind() {
            io::ErrorKind::AddrInUse => "it is already in use".to_owned(),
            _ => error.to_string(),
        };
        Failure::unusable(format!(
            "cannot listen on port {}: {cause}; choose another with --port, or any free one with --port 0",
            args.port
        ))
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.map_err(cannot_listen)?.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).await;
        let listener = listener.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        writeln!(out, "http://{address}/")?;
        out.flush()?;
        if !args.quiet {
            say("Open that address in a browser. Ctrl-C stops the server.");
        }
        let site = Arc::new(Site::new());
        let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        loop {
            let place = Arc::clone(&room).acquire_owned().await;
            // Accepting fails when file handles run out, which passes as connections end.
            let Ok((stream, _)) = listener.accept().await else {
                sleep(RETRY_TIME).await;
                continue;
            };
            let site = Arc::clone(&site);
            tokio::spawn(async move {
                converse(stream, &site).await;
                drop(place);
            });
        }
    })
}

async fn converse(stream: TcpStream, site: &Site) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(HEAD_BYTES)
        .keep_alive(false)
        .serve_connection(
            TokioIo::new(stream),
            service_fn(|request| site.respond(request)),
        );
    // A client that breaks off is no concern of the user's.
    let _ = timeout(CONNECTION_TIME, connection).await;
}
