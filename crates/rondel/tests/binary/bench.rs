//! `rondel bench`. What it counts is checked against the database; how fast it goes is not.

use rondel_testbed::Database;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Process, rondel, run, said};

fn bench(flags: &str) -> Value {
    let mut command = rondel(env!("CARGO_MANIFEST_DIR").as_ref());
    command.env("RONDEL_DATABASE", "/the/hosts/own.db").env("RONDEL_SIGN_UP", "closed");
    command.args(["bench", "--json", "--warm-up", "0", "--seconds", "2"]).args(flags.split(' '));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", said(&output));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn count(report: &Value, figure: &str) -> i64 {
    report[figure].as_i64().unwrap()
}

#[tokio::test]
async fn a_closed_loop_counts_the_commands_that_were_stored() {
    let database = Database::sqlite();
    let report =
        bench(&format!("--matches 5 --sockets 7 --spectators 1 --database {}", database.url()));
    assert_eq!(report["sockets"], 6);
    let (counted, stored) =
        (count(&report, "commands"), database.number("SELECT count(*) FROM journal").await);
    // One command a match may be under way at the end.
    assert!(counted > 0 && (counted..=counted + 5).contains(&stored), "{stored} of {report}");
    let latency = ["p50", "p90", "p99", "p999", "max"].map(|it| report["latency_ms"][it].as_f64());
    assert!(latency.is_sorted() && latency[0] > Some(0.0), "{report}");
}

#[tokio::test]
async fn a_fixed_rate_plays_on_in_stored_matches() {
    let database = Database::sqlite();
    let flags = "tycoon --seats 3 --rate 10 --matches 2 --entries 30 --asleep 3 --database";
    let report = bench(&format!("{flags} {}", database.url()));
    let stored = database.number("SELECT count(*) FROM journal").await - 5 * 30;
    assert!((20 - count(&report, "overdue_commands")..=20).contains(&stored), "{stored} {report}");
    assert_eq!(database.number("SELECT count(*) FROM progress WHERE seq = 30").await, 3);
}

#[test]
fn a_rate_out_of_reach_shows_in_the_latency() {
    let report = bench("../../examples/lua/pig.lua --matches 1 --rate 500000 --searching 1");
    assert!(count(&report, "overdue_commands") > 900_000, "{report}");
    assert!(report["latency_ms"]["p50"].as_f64() > Some(2000.0), "{report}");
}

#[tokio::test]
async fn on_a_hosts_server_it_leaves_no_match_going() {
    let database = Database::sqlite();
    let serve = ["--database", database.url(), "--no-rate-limits"];
    let server = Process::start(rondel(&std::env::temp_dir()).args(serve));
    let report =
        bench(&format!("liars_dice --seats 3 --matches 4 --rate 10 --server {}", server.url));
    assert!(report["server_peak_mib"].is_null());
    let statuses: Vec<String> = database.column("SELECT status FROM progress").await;
    assert!(statuses.len() >= 4 && statuses.iter().all(|it| it == "finished"), "{statuses:?}");
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    let limited = Process::start(&mut rondel(folder.path()));
    for (flags, cause) in [
        ("nim".into(), "there is no game \"nim\""),
        ("--seats 3".into(), "seats"),
        ("--sockets 1".into(), "at least 2 sockets"),
        ("--matches 5000 --sockets 8".into(), "at least 10 sockets"),
        ("--matches 1 --entries 43".into(), "ended within --entries 43"),
        ("--server https://127.0.0.1".into(), "there is no TLS here"),
        (format!("nim --server {}", limited.url), "try "),
        (format!("--matches 500 --server {}", limited.url), "--no-rate-limits"),
    ] {
        let words = Vec::from_iter(["bench"].into_iter().chain(flags.split(' ')));
        let (succeeded, text) = run(folder.path(), &words);
        assert!(!succeeded && text.contains(cause), "{flags}: {text}");
    }
}
