//! Clients that check all that they send and receive against the server's own schemas.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Socket, list};

pub(crate) struct Schema(boon::Schemas, boon::SchemaIndex);

impl Schema {
    pub(crate) fn new(schema: &Value) -> Self {
        let (mut compiler, mut compiled) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.enable_format_assertions();
        compiler.add_resource("urn:rondel:schema", schema.clone()).unwrap();
        let index = compiler.compile("urn:rondel:schema", &mut compiled).unwrap();
        Self(compiled, index)
    }

    pub(crate) fn fault(&self, value: &Value) -> Option<String> {
        self.0.validate(value, self.1).err().map(|error| format!("{error:#}"))
    }

    #[track_caller]
    pub(crate) fn check(&self, value: &Value) {
        if let Some(fault) = self.fault(value) {
            panic!("{value} does not fit: {fault}");
        }
    }
}

/// HTTP by the OpenAPI document.
pub(crate) struct Api {
    document: Value,
    succeeded: BTreeSet<String>,
}

impl Api {
    pub(crate) async fn new(client: &Client) -> Self {
        Self { document: client.get("/openapi.json").await.unwrap(), succeeded: BTreeSet::new() }
    }

    pub(crate) async fn get(&mut self, client: &Client, path: &str, status: u16) -> Value {
        self.call(client, Method::GET, path, Value::Null, status).await
    }

    /// A null `body` sends none.
    pub(crate) async fn post(
        &mut self,
        client: &Client,
        path: &str,
        body: Value,
        status: u16,
    ) -> Value {
        self.call(client, Method::POST, path, body, status).await
    }

    /// The operations that have not succeeded yet.
    pub(crate) fn unused(&self) -> Vec<String> {
        let paths = self.document["paths"].as_object().unwrap().iter();
        let all = paths.flat_map(|(path, methods)| {
            methods.as_object().unwrap().keys().map(move |method| format!("{method} {path}"))
        });
        all.filter(|operation| !self.succeeded.contains(operation)).collect()
    }

    /// The schema of an operation's `requestBody` or `responses/STATUS`.
    pub(crate) fn schema(&self, method: &Method, template: &str, part: &str) -> Schema {
        let pointer = format!("/{part}/content/application~1json/schema");
        let schema = self.operation(method, template).pointer(&pointer);
        let schema = schema.unwrap_or_else(|| panic!("{method} {template} has no {part}"));
        Schema::new(&json!({"allOf": [schema], "components": self.document["components"]}))
    }

    fn operation(&self, method: &Method, template: &str) -> &Value {
        &self.document["paths"][template][method.as_str().to_lowercase()]
    }

    async fn call(
        &mut self,
        client: &Client,
        method: Method,
        target: &str,
        body: Value,
        status: u16,
    ) -> Value {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let mut steps: Vec<&str> = path.split('/').collect();
        if let ["", "matches" | "games", id, ..] = &mut steps[..] {
            *id = "{id}";
        }
        if let ["", "games", _, "boards", board, ..] = &mut steps[..] {
            *board = "{board}";
        }
        steps.iter_mut().filter(|it| it.parse::<uuid::Uuid>().is_ok()).for_each(|it| *it = "{id}");
        let template = steps.join("/");
        let operation = self.operation(&method, &template);
        let declares = |place: &str, name: &str| {
            list(&operation["parameters"]).iter().any(|it| it["in"] == place && it["name"] == name)
        };
        assert_eq!(declares("path", "id"), template.contains("{id}"), "{template}");
        for (name, _) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            assert!(declares("query", name), "{template} does not declare {name}");
        }

        let mut request = client.request(method.clone(), &format!("/api{target}"));
        if body.is_null() {
            assert_ne!(operation["requestBody"]["required"], true, "{template}");
        } else {
            self.schema(&method, &template, "requestBody").check(&body);
            request = request.json(&body);
        }
        let response = request.send().await.unwrap();
        let (found, reply) = (response.status(), response.json::<Value>().await.unwrap());
        assert_eq!(found, status, "{method} {target}: {reply}");
        if client.token.is_none() {
            assert_eq!(operation["security"] == json!([{"token": []}]), status == 401, "{target}");
        }
        let case = if found.is_success() { found.as_str() } else { "default" };
        self.schema(&method, &template, &format!("responses/{case}")).check(&reply);
        if found.is_success() {
            self.succeeded.insert(format!("{} {template}", method.as_str().to_lowercase()));
        }
        reply
    }
}

/// A socket by the socket's schemas.
pub(crate) struct Wire {
    socket: Socket,
    from_client: Schema,
    to_client: Schema,
    /// The `type` of each message, in either direction, that the schemas have.
    pub known_types: BTreeSet<String>,
    used_types: BTreeSet<String>,
}

impl Wire {
    /// Says hello, with the fields of `hello` added.
    pub(crate) async fn open(client: &Client, mut hello: Value) -> Self {
        let schemas = client.get("/schemas/socket").await.unwrap();
        let (from_client, to_client) = (&schemas["from_client"], &schemas["to_client"]);
        let messages = list(&from_client["oneOf"]).iter().chain(list(&to_client["oneOf"]));
        let mut wire = Self {
            socket: client.connect().await,
            from_client: Schema::new(from_client),
            to_client: Schema::new(to_client),
            known_types: messages.map(|it| it["properties"]["type"]["const"].to_string()).collect(),
            used_types: BTreeSet::new(),
        };
        (hello["type"], hello["token"]) = (json!("hello"), json!(client.token));
        wire.ask(hello, "welcome").await;
        wire
    }

    pub(crate) async fn send(&mut self, message: Value) {
        self.from_client.check(&message);
        self.used_types.insert(message["type"].to_string());
        self.socket.send(message).await;
    }

    pub(crate) async fn next(&mut self, kind: &str) -> Value {
        let message = self.socket.next(kind).await;
        self.to_client.check(&message);
        self.used_types.insert(message["type"].to_string());
        message
    }

    pub(crate) async fn ask(&mut self, message: Value, answer: &str) {
        self.send(message).await;
        self.next(answer).await;
    }

    /// Checks the messages that nobody waited for, and returns the types that were used.
    pub(crate) async fn finish(mut self) -> BTreeSet<String> {
        self.ask(json!({"type": "ping"}), "pong").await;
        self.socket.unread.iter().for_each(|message| self.to_client.check(message));
        self.used_types
    }
}

pub(crate) struct GameSchemas {
    pub command: Schema,
    pub view: Schema,
    pub event: Schema,
    pub options: Schema,
}

impl GameSchemas {
    pub(crate) async fn of(client: &Client, game: &str) -> Self {
        let served = client.get(&format!("/games/{game}/schemas")).await.unwrap();
        let [command, view, event, options] =
            ["command", "view", "event", "options"].map(|name| Schema::new(&served[name]));
        Self { command, view, event, options }
    }

    /// Checks the parts of a frame that are in the game's own shape.
    pub(crate) fn check_frame(&self, frame: &Value) {
        self.view.check(&frame["view"]);
        list(&frame["events"]).iter().for_each(|event| self.event.check(event));
        let Some(ask) = frame["ask"].as_object() else { return };
        let default = Some(&ask["default"]).filter(|default| !default.is_null());
        list(&ask["choices"]).iter().chain(default).for_each(|it| self.command.check(it));
        for form in list(&ask["forms"]) {
            self.command.check(&form["command"]);
            self.command.check(&filled_to_the_brim(form));
        }
    }
}

fn filled_to_the_brim(form: &Value) -> Value {
    let mut command = form["command"].clone();
    for field in list(&form["fields"]) {
        let steps = field["path"].as_str().unwrap().split('.');
        let most = if field["kind"] == "integer" { &field["max"] } else { &field["of"] };
        *steps.fold(&mut command, |place, step| &mut place[step]) = most.clone();
    }
    command
}
