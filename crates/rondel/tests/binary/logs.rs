//! What the executable logs, and the flags of a public server.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

const PASSWORD: &str = "a-password-that-must-stay-unlogged";

struct Node {
    child: Child,
    folder: TempDir,
    /// Empty if it stopped before it served.
    url: String,
}

impl Node {
    fn start(flags: &[&str], variables: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = crate::rondel(folder.path());
        command.envs(variables.iter().copied()).args(flags).stdout(Stdio::piped());
        let log = File::create(folder.path().join("log")).unwrap();
        let mut child = command.stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting.trim().rsplit(' ').next().unwrap().to_owned();
        Self { child, folder, url }
    }

    async fn post(&self, path: &str, token: Option<&str>, body: Value) -> Value {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = http.post(format!("{}api/{path}", self.url)).json(&body);
        let request = token.into_iter().fold(request, |request, it| request.bearer_auth(it));
        let request = request.header("X-Forwarded-For", "192.0.2.1");
        request.send().await.unwrap().json().await.unwrap()
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

fn objects(log: &str) -> Vec<Value> {
    let whole = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    whole.map(|line| line.parse().expect(line)).collect()
}

#[tokio::test]
async fn no_token_or_password_is_logged_at_any_level() {
    for format in ["text", "json"] {
        let node = Node::start(&["--log", "trace,tungstenite=trace", "--log-format", format], &[]);
        let guest = node.post("players", None, json!({"name": "Ada"})).await;
        let token = guest["token"].as_str().unwrap();

        let url = format!("{}api/ws?token={token}", node.url.replace("http", "ws"));
        let (mut socket, _) = tokio_tungstenite::connect_async(url).await.unwrap();
        for hello in [json!({"type": token}), json!({"type": "hello", "token": token})] {
            socket.send(Message::text(hello.to_string())).await.unwrap();
            socket.next().await.unwrap().unwrap();
        }
        node.post("players", None, json!({"name": "Bo", "bot": PASSWORD})).await;
        node.post("players/me", Some(PASSWORD), json!({})).await;
        let credentials = json!({"name": "Ada", "password": PASSWORD});
        node.post("accounts", Some(token), credentials.clone()).await;
        let session = node.post("sessions", None, credentials).await;
        let bot = node.post("players/me/bots", Some(token), json!({"name": "Bot"})).await;
        let change = json!({"password": PASSWORD, "new_password": format!("{PASSWORD}!")});
        assert_eq!(node.post("players/me/password", Some(token), change).await, json!({}));
        let secrets = [PASSWORD, token].into_iter();
        let secrets = secrets.chain([&session, &bot].map(|it| it["token"].as_str().unwrap()));

        let log = node.log();
        assert!(log.contains("/api/ws") && log.contains("unauthorized"));
        for secret in secrets {
            // Dumps of a socket's frames are in hex.
            let hex: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
            assert!(!log.contains(secret) && !log.contains(&hex), "{secret} is in the log");
        }
        assert!(format == "text" || objects(&log).iter().all(|line| line["level"].is_string()));
    }
}

#[test]
fn a_json_log_ends_with_the_cause_of_a_failed_start_but_not_the_databases_password() {
    let url = format!("postgres://ada:{PASSWORD}@127.0.0.1/a?pwd={PASSWORD}&sslmode=unheard-of");
    let variables = [("RONDEL_LOG_FORMAT", "json"), ("RONDEL_DATABASE", &url)];
    let mut node = Node::start(&["--log", "trace"], &variables);
    assert!(!node.child.wait().unwrap().success());
    let last = objects(&node.log()).pop().unwrap();
    assert!(last["level"] == "ERROR" && last["error"].is_string(), "{last}");
    assert!(!node.log().contains(PASSWORD), "{}", node.log());
}

#[tokio::test]
async fn proxies_and_sign_up_come_from_flags_and_variables() {
    let guest = async |node: &Node| node.post("players", None, json!({"name": "Ada"})).await;
    let flags = ["--trusted-proxy", "127.0.0.0/8", "--trusted-proxy", "::1", "--sign-up", "closed"];
    let variables = [("RONDEL_TRUSTED_PROXY", "::1,127.0.0.1"), ("RONDEL_SIGN_UP", "closed")];
    for node in [Node::start(&flags, &[]), Node::start(&[], &variables)] {
        assert_eq!(guest(&node).await["error"]["key"], "sign_up_closed");
        assert!(!node.log().contains("--trusted-proxy"));
    }

    let node = Node::start(&[], &[("RONDEL_TRUSTED_PROXY", "")]);
    for _ in 0..2 {
        assert_eq!(guest(&node).await["name"], "Ada");
    }
    assert_eq!(node.log().matches("name it with --trusted-proxy").count(), 1);
    let node = Node::start(&["--trusted-proxy", "10.0.0.0/33"], &[]);
    assert!(node.url.is_empty() && node.log().contains("neither an address nor a network"));
}
