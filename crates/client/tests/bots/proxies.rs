//! `$http_proxy`. A variable is the whole process's, so each bot here runs in one of its own.

use std::process::{Command, Output};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rondel_client::Bot;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::harness::{Server, first_choice, play, solo};

/// A proxy that takes any request to `server`, and what it has been sent.
async fn web_proxy(server: &Server) -> (String, Arc<Mutex<String>>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (url, heard) = (format!("http://{}", listener.local_addr().unwrap()), Arc::default());
    let (address, log) = (server.proxy.lock().unwrap().server.unwrap(), Arc::clone(&heard));
    let carry = move |mut near: TcpStream, log: Arc<Mutex<String>>| async move {
        let mut far = TcpStream::connect(address).await?;
        loop {
            let mut head = Vec::new();
            while !head.ends_with(b"\r\n\r\n") {
                head.push(near.read_u8().await?);
            }
            log.lock().unwrap().push_str(&String::from_utf8_lossy(&head).to_lowercase());
            if !head.starts_with(b"CONNECT") {
                far.write_all(&head).await?;
                return tokio::io::copy_bidirectional(&mut near, &mut far).await;
            }
            near.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        }
    };
    tokio::spawn(async move {
        while let Ok((near, _)) = listener.accept().await {
            tokio::spawn(carry(near, Arc::clone(&log)));
        }
    });
    (url, heard)
}

#[tokio::test]
#[ignore = "the other tests here run it, with their variables"]
async fn a_bot_plays_a_match() {
    let mut bot = Bot::new("One", first_choice).patience(Duration::ZERO);
    bot.create(solo()).await.unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(play(bot).await.len(), 1);
}

async fn run_bot(server: &Server, url: &str, proxy: &str) -> Output {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--exact", "proxies::a_bot_plays_a_match"]).env_clear();
    command.env("RONDEL_URL", url).env("http_proxy", proxy);
    command.env("XDG_STATE_HOME", server.folder.path());
    tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap()
}

#[tokio::test]
async fn a_proxy_carries_requests_and_the_socket_but_never_to_this_machine() {
    let server = Server::new().await;
    let (proxy, heard) = web_proxy(&server).await;
    for url in [server.url.clone(), server.url.replace("127.0.0.1", "localhost")] {
        assert!(run_bot(&server, &url, &proxy).await.status.success());
    }
    assert_eq!(*heard.lock().unwrap(), "");

    assert!(run_bot(&server, "http://rondel.test", &proxy).await.status.success());
    let heard = heard.lock().unwrap();
    for line in ["post http://rondel.test/api/players", "connect rondel.test:80", "get /api/ws"] {
        assert!(heard.contains(line), "{heard}");
    }
    let named = heard.split_terminator("\r\n\r\n").filter(|head| !head.starts_with("connect"));
    named.for_each(|head| assert!(head.contains("user-agent: rondel-rust"), "{head}"));
}

#[tokio::test]
async fn a_socks_proxy_is_refused_by_name_unless_it_is_not_needed() {
    let (server, socks) = (Server::new().await, "socks5://me:hush@127.0.0.1:1");
    assert!(run_bot(&server, &server.url, socks).await.status.success());
    let said = String::from_utf8(run_bot(&server, "http://rondel.test", socks).await.stdout);
    let said = said.unwrap();
    assert!(said.contains("http_proxy is a socks5:// proxy") && !said.contains("hush"), "{said}");
}
