//! The server, without a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::{command, output, run};

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        let mut process = command("serve --port 0 --quiet")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let port = address
            .strip_prefix("http://127.0.0.1:")
            .unwrap()
            .trim_end_matches("/\n");
        Self {
            process,
            host: format!("127.0.0.1:{port}"),
        }
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream
            .write_all(request.replace("HOST", &self.host).as_bytes())
            .unwrap();
        stream
    }

    /// The status, and the body.
    fn ask(&self, request: &str) -> (u16, String) {
        let mut response = String::new();
        self.send(request).read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.ask(&getting(path)).1).unwrap()
    }

    fn check(&self, options: &str, text: &str) -> Value {
        let length = text.len();
        let head =
            format!("POST /api/check?{options} HTTP/1.1\r\nHost: HOST\r\nContent-Length: {length}");
        serde_json::from_str(&self.ask(&format!("{head}\r\n\r\n{text}")).1).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn getting(path: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nHost: HOST\r\n\r\n")
}

#[test]
fn it_answers_only_its_own_page() {
    let server = Server::start();
    let port = server.host.split(':').nth(1).unwrap();
    let status = |headers: &str| {
        server
            .ask(&format!("GET /api/count?n=4 HTTP/1.1\r\n{headers}\r\n"))
            .0
    };
    assert_eq!(status("Host: HOST\r\nOrigin: http://HOST\r\n"), 200);
    assert_eq!(status(&format!("Host: localhost:{port}\r\n")), 200);
    // Through a forwarded port, the browser knows the server by another one.
    for host in [
        "localhost:9000",
        "LocalHost",
        "127.0.0.1:1",
        "127.0.0.2:9000",
        "[::1]:9000",
        "[::1]",
    ] {
        let headers = format!("Host: {host}\r\nOrigin: http://{host}\r\n");
        assert_eq!(status(&headers), 200, "{host}");
    }
    for foreign in [
        "",
        "Host: localhost.example:9000\r\n",
        "Host: 127.0.0.1.example\r\n",
        "Host: localhost:9000@queens.example\r\n",
        "Host: 192.0.2.1:9000\r\n",
        "Host: queens.example\r\nOrigin: http://queens.example\r\n",
        "Host: localhost:9000\r\nOrigin: http://localhost:9001\r\n",
        "Host: localhost:9000\r\nSec-Fetch-Site: same-site\r\n",
        "Host: queens.example\r\n",
        "Host: HOST.example\r\n",
        "Host: HOST\r\nHost: queens.example\r\n",
        "Host: HOST\r\nOrigin: http://queens.example\r\n",
        "Host: HOST\r\nOrigin: null\r\n",
        "Host: HOST\r\nSec-Fetch-Site: cross-site\r\n",
    ] {
        assert!(matches!(status(foreign), 400 | 403), "{foreign}");
    }
    assert!(server.ask(&getting("/")).1.contains("<title>"));
    assert_eq!(server.ask(&getting("/../Cargo.toml")).0, 404);
    assert_eq!(server.ask(&getting("/api/check")).0, 405);
    let huge = "POST /api/check HTTP/1.1\r\nHost: HOST\r\nContent-Length: 2000000\r\n\r\n";
    assert_eq!(server.ask(huge).0, 413);
    run(&format!("serve --port {port}")).assert_refused("already in use");
}

#[test]
fn nonsense_gets_a_message() {
    let server = Server::start();
    for route in ["trace", "next-solution", "race", "play", "count"] {
        for (query, cause) in [
            ("n=0", "from 1 to 32"),
            ("n=50", "from 1 to 32"),
            ("n=%FF", "from 1 to 32"),
            ("", "from 1 to 32"),
            ("n=4&place=5:5", "off the 4×4 board"),
            ("n=4&place=1:1&block=1:1", "blocked"),
        ] {
            let answer = server.get(&format!("/api/{route}?{query}"));
            assert!(
                answer["error"].as_str().unwrap().contains(cause),
                "{answer}"
            );
        }
    }
    let unknown = server.get("/api/trace?n=4&algorithm=gird");
    assert!(unknown["error"].as_str().unwrap().contains("'grid'"));
}

#[test]
fn the_windows_of_a_search_are_its_trace() {
    let server = Server::start();
    let trace = output("trace 7 --all --json");
    let trace: Vec<Value> = trace
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for (index, window) in trace.chunks(2000).enumerate() {
        let recording = server.get(&format!("/api/trace?n=7&step={}", 2000 * index + 5));
        assert_eq!(recording["steps"], json!(window));
        let depth_before = trace[(2000 * index).saturating_sub(1)]["depth"].clone();
        assert_eq!(
            json!(recording["path"].as_array().unwrap().len()),
            depth_before
        );
    }
    let last = server.get(&format!("/api/trace?n=7&step={}", u64::MAX));
    assert_eq!(last["steps"].as_array().unwrap().last(), trace.last());

    let mut after = json!(0);
    for step in trace
        .iter()
        .filter(|step| step["event"] == "solution" || step["event"] == "end")
    {
        after = server.get(&format!("/api/next-solution?n=7&step={after}"))["step"].clone();
        assert_eq!(after, step["step"]);
    }
}

#[test]
fn a_race_ends_for_each_runner_at_its_own_count_of_squares() {
    let race = Server::start().get("/api/race?n=6&algorithms=gt,inc,min-conflicts");
    let clock: Vec<u64> = serde_json::from_value(race["clock"].clone()).unwrap();
    for runner in race["runners"].as_array().unwrap() {
        let frames = runner["frames"].as_array().unwrap();
        let end = frames.last().unwrap();
        let squares: u64 = end["counters"]["squares"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        assert_eq!(end["outcome"], "solved");
        assert!(clock[frames.len() - 2] < squares && squares <= clock[frames.len() - 1]);
    }
    assert_eq!(
        race["runners"][1]["frames"][171]["board"],
        json!([2, 4, 6, 1, 3, 5])
    );
}

#[test]
fn hints_lead_to_a_solution_from_any_board() {
    let server = Server::start();
    assert_eq!(server.get("/api/count?n=8&place=b4,d5")["count"], "2");
    assert_eq!(server.get("/api/count?n=32")["count"], Value::Null);
    assert_eq!(server.get("/api/play?n=3&place=1:1")["hint"], Value::Null);
    let blocked_row = "1:1,1:2,1:3,1:4,1:5,1:6";
    for (queens, blocks) in [
        ("", ""),
        ("1:1", ""),
        ("1:1,2:2,3:3,3:4", ""),
        ("", blocked_row),
    ] {
        let listed = |text: &str| {
            text.split_terminator(',')
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let (mut queens, mut blocks) = (listed(queens), listed(blocks));
        let solved = (0..20).any(|_| {
            let (place, block) = (queens.join(","), blocks.join(","));
            let advice = server.get(&format!("/api/play?n=6&place={place}&block={block}"));
            let square = format!(
                "{}:{}",
                advice["hint"]["square"][0], advice["hint"]["square"][1]
            );
            match advice["hint"]["action"].as_str() {
                Some("place") => queens.push(square),
                Some("remove") => queens.retain(|queen| *queen != square),
                Some(_) => blocks.retain(|block| *block != square),
                None => return advice["completable"] == true && queens.len() == 6,
            }
            false
        });
        assert!(solved, "{queens:?}");
    }
}

#[test]
fn pasted_text_is_judged_with_its_wrong_boards_first() {
    let server = Server::start();
    let verdict = server.check("", "[2,4,1,3]\n[3,1,2,4]");
    assert_eq!(verdict["right"], false);
    let wrong = &verdict["wrong_boards"]["boards"][0];
    assert_eq!(wrong["queens"], json!([[1, 3], [2, 1], [3, 2], [4, 4]]));
    assert_eq!(server.check("", "2 4 1 3")["right"], true);
    assert_eq!(server.check("complete=1", "2 4 1 3")["right"], false);
    assert!(server.check("", "hello")["error"].is_string());
}

/// Linux tells how much of the processor a process has used.
#[cfg(target_os = "linux")]
#[test]
fn it_answers_during_long_work_and_stops_that_when_its_client_leaves() {
    let server = Server::start();
    let processor_ticks = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse().unwrap()
    };
    let pause = || std::thread::sleep(std::time::Duration::from_millis(50));
    let mut waiting = server.send(&getting("/api/next-solution?n=30&algorithm=gt"));
    while processor_ticks() < 5 {
        pause();
    }
    assert_eq!(server.get("/api/count?n=8")["count"], "92");
    waiting.set_nonblocking(true).unwrap();
    assert!(
        waiting.read(&mut [0]).is_err(),
        "the long request is still open"
    );

    drop(waiting);
    let at_parting = processor_ticks();
    (0..20).for_each(|_| pause());
    // Left running, it would have used a second: 100 ticks.
    assert!(processor_ticks() - at_parting < 20);
}
