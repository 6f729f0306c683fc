//! The executable against a PostgreSQL that speaks only TLS.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rondel_testbed::Postgres;
use serde_json::json;

/// Makes NAME.crt and NAME.key in the server's folder.
fn certify(server: &Postgres, name: &str, more: &str) {
    let request = format!(
        "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN={name} -keyout {name}.key -out {name}.crt {more}"
    );
    let mut openssl = Command::new("openssl");
    let made = openssl.args(request.split_whitespace()).current_dir(server.folder()).output();
    let made = made.expect("install OpenSSL, as scripts/test does");
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    server.hand_over(&server.folder().join(format!("{name}.key")));
}

/// Its certificate is for `localhost`, and is signed by `root.crt` and not by `stranger.crt`.
fn postgres_with_tls() -> Postgres {
    let server = Postgres::launch();
    certify(&server, "root", "");
    certify(&server, "stranger", "");
    let leaf = "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    certify(&server, "server", &format!("-CA root.crt -CAkey root.key {leaf}"));
    fs::write(server.folder().join("postgresql.auto.conf"), "ssl = on\n").unwrap();
    fs::write(server.folder().join("pg_hba.conf"), "hostssl all all all trust\n").unwrap();
    server.crash();
    server.start();
    server
}

fn rondel(server: &Postgres, host: &str, query: &str) -> Command {
    let url = server.url("postgres").replace("@127.0.0.1", &format!(":hush@{host}"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_rondel"));
    command.current_dir(server.folder()).env_clear();
    command.args(["--listen", "127.0.0.1:0", "--database", &format!("{url}?{query}")]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Makes a guest if it starts, and otherwise gives what it said.
async fn try_serving(mut command: Command) -> Result<(), String> {
    let mut child = command.spawn().unwrap();
    let Some(greeting) = BufReader::new(child.stdout.take().unwrap()).lines().next() else {
        let output = child.wait_with_output().unwrap();
        assert!(!output.status.success());
        return Err(String::from_utf8(output.stderr).unwrap());
    };
    let url = format!("{}api/players", greeting.unwrap().rsplit(' ').next().unwrap());
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let reply = http.post(url).json(&json!({"name": "Ada"})).send().await;
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(reply.unwrap().status(), 201);
    Ok(())
}

#[tokio::test]
async fn it_serves_over_verified_tls_and_names_the_cause_when_it_cannot() {
    let server = postgres_with_tls();
    let verified = "sslmode=verify-full&sslrootcert=root.crt";
    for query in [verified, "sslmode=require&sslrootcert=root.crt", "sslmode=require"] {
        assert_eq!(try_serving(rondel(&server, "localhost", query)).await, Ok(()));
    }

    for (host, query, cause) in [
        ("localhost", "sslmode=verify-full&sslrootcert=stranger.crt", "the root that signed"),
        ("localhost", "sslmode=verify-full", "the root that signed"),
        ("localhost", "sslmode=verify-full&sslrootcert=missing.crt", "files that sslrootcert"),
        ("localhost", "sslmode=require&sslrootcert=stranger.crt", "the root that signed"),
        ("localhost", "sslrootcert=stranger.crt", "the root that signed"),
        ("127.0.0.1", verified, "not valid for name"),
        ("localhost", "sslmode=disable", "no encryption"),
    ] {
        let said = try_serving(rondel(&server, host, query)).await.expect_err(query);
        assert!(said.contains(cause) && !said.contains("hush"), "{query}: {said}");
    }
}
