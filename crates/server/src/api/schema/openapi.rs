//! The OpenAPI document, and what each extractor and reply adds to it.

use axum::Json;
use axum::extract::State;
use rondel_protocol::ErrorBody;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use crate::api::App;
use crate::api::cookie::{Cookie, SetCookie};
use crate::api::extract::{
    Anyone, Bearer, BoardBody, BoardId, Body, Created, GameId, IdempotencyKey, MatchId, Me, Params,
    PlayerId, Refused, WebhookId,
};
use crate::api::gate::Origin;
use crate::api::pictures::{Picture, Wanted};
use crate::api::socket::{Handshake, Upgraded};
use crate::api::tournaments::{Csv, Shown, TakesGzip, TournamentId};
use crate::limits;

const SCHEMAS: &str = "/components/schemas";

pub(super) struct Document {
    json: Value,
    /// What the server writes. Its definitions become components.
    replies: SchemaGenerator,
    /// What the server reads. Fields with defaults are optional only here, so a type that goes both
    /// ways has two schemas, and this one is written in place.
    requests: SchemaGenerator,
}

impl Document {
    pub(super) fn new() -> Self {
        let settings = SchemaSettings::draft2020_12();
        let replies = settings.clone().with(|it| it.definitions_path = SCHEMAS.into());
        let requests = settings.with(|it| it.inline_subschemas = true);
        let json = json!({
            "openapi": "3.1.0",
            "info": {
                "title": "Rondel",
                "version": env!("CARGO_PKG_VERSION"),
                "description": "Turn-based board games. Seats count from 0. Clients ignore fields \
                    that they do not know. `/schemas/socket` describes the WebSocket's messages, \
                    and `/games/{id}/schemas` a game's commands, views, events and options.",
            },
            // Relative to the document, so that it holds under any prefix.
            "servers": [{"url": "../api"}],
            "components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        });
        Self {
            json,
            replies: replies.for_serialize().into_generator(),
            requests: requests.for_deserialize().into_generator(),
        }
    }

    pub(super) fn add(
        &mut self,
        method: &str,
        path: &str,
        summary: &str,
        describe: fn(&mut Operation),
    ) {
        let words = path.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let id = words.fold(method.to_owned(), |id, word| format!("{id}_{word}"));
        let json = json!({"operationId": id, "summary": summary, "parameters": [], "security": []});
        let mut operation = Operation { json, document: self };
        operation.reply::<ErrorBody>("default", "A refusal");
        describe(&mut operation);
        // OpenAPI has no mark for a parameter that may hold slashes.
        self.json["paths"][path.replace('*', "")][method] = operation.json;
    }

    pub(super) fn finish(mut self) -> Value {
        for (name, schema) in self.replies.take_definitions(true) {
            self.define(&name, schema);
        }
        self.json
    }

    fn define(&mut self, name: &str, schema: Value) {
        let place = &mut self.json["components"]["schemas"][name];
        assert!(place.is_null() || *place == schema, "two schemas are called {name}");
        *place = schema;
    }
}

/// One method on one path.
pub(in crate::api) struct Operation<'a> {
    json: Value,
    document: &'a mut Document,
}

impl Operation<'_> {
    fn reply<T: JsonSchema>(&mut self, status: &str, description: &str) {
        let schema = self.document.replies.subschema_for::<T>();
        self.json["responses"][status] = json!({"description": description, "content": {"application/json": {"schema": schema}}});
    }

    fn parameter(&mut self, place: &str, name: &str, required: bool, schema: Value) {
        let parameters = self.json["parameters"].as_array_mut().expect("it starts as a list");
        parameters.push(json!({"name": name, "in": place, "required": required, "schema": schema}));
    }

    fn request<T: JsonSchema>(&mut self) -> Value {
        self.document.requests.subschema_for::<T>().into()
    }
}

/// An argument or the result of a handler.
pub(in crate::api) trait Describe {
    fn describe(operation: &mut Operation);
}

impl Describe for State<App> {
    fn describe(_: &mut Operation) {}
}

impl Describe for Origin {
    fn describe(_: &mut Operation) {}
}

impl Describe for Handshake {
    fn describe(_: &mut Operation) {}
}

impl Describe for Me {
    fn describe(operation: &mut Operation) {
        operation.json["security"] = json!([{"token": []}]);
    }
}

impl Describe for Anyone {
    fn describe(operation: &mut Operation) {
        operation.json["security"] = json!([{}, {"token": []}]);
    }
}

impl Describe for MatchId {
    fn describe(operation: &mut Operation) {
        let schema = operation.request::<uuid::Uuid>();
        operation.parameter("path", "id", true, schema);
    }
}

impl Describe for PlayerId {
    fn describe(operation: &mut Operation) {
        MatchId::describe(operation);
    }
}

impl Describe for WebhookId {
    fn describe(operation: &mut Operation) {
        MatchId::describe(operation);
    }
}

impl Describe for TournamentId {
    fn describe(operation: &mut Operation) {
        MatchId::describe(operation);
    }
}

impl Describe for TakesGzip {
    fn describe(_: &mut Operation) {}
}

impl<const STATUS: u16> Describe for Shown<STATUS> {
    fn describe(operation: &mut Operation) {
        operation.reply::<rondel_protocol::Tournament>(&STATUS.to_string(), "The tournament");
    }
}

impl Describe for Csv {
    fn describe(operation: &mut Operation) {
        operation.json["responses"]["200"] =
            json!({"description": "UTF-8 with a byte order mark", "content": {"text/csv": {}}});
    }
}

/// It follows `Me` or `Anyone`, if the route has one.
impl Describe for Bearer {
    fn describe(operation: &mut Operation) {
        if operation.json["security"].is_null() {
            Anyone::describe(operation);
        }
    }
}

impl Describe for Cookie {
    fn describe(_: &mut Operation) {}
}

impl Describe for SetCookie {
    fn describe(operation: &mut Operation) {
        Me::describe(operation);
        Json::<rondel_protocol::Done>::describe(operation);
    }
}

impl Describe for GameId {
    fn describe(operation: &mut Operation) {
        let schema = operation.request::<String>();
        operation.parameter("path", "id", true, schema);
    }
}

impl Describe for BoardId {
    fn describe(operation: &mut Operation) {
        GameId::describe(operation);
        let schema = operation.request::<String>();
        operation.parameter("path", "board", true, schema);
    }
}

impl Describe for Wanted {
    fn describe(operation: &mut Operation) {
        GameId::describe(operation);
        let schema = operation.request::<String>();
        operation.parameter("path", "name", true, schema.clone());
        operation.parameter("header", "If-None-Match", false, schema);
    }
}

impl Describe for Picture {
    fn describe(operation: &mut Operation) {
        let replies = &mut operation.json["responses"];
        replies["200"] = json!({"description": "The picture", "content": {"image/*": {}}});
        replies["304"] = json!({"description": "The client has it already"});
    }
}

impl Describe for IdempotencyKey {
    fn describe(operation: &mut Operation) {
        let (min, max) = limits::IDEMPOTENCY_KEY_BYTES.into_inner();
        let schema = json!({"type": "string", "minLength": min, "maxLength": max});
        operation.parameter("header", "Idempotency-Key", false, schema);
    }
}

impl<T: JsonSchema> Describe for Params<T> {
    fn describe(operation: &mut Operation) {
        let query = operation.request::<T>();
        for (name, schema) in query["properties"].as_object().expect("a query is a struct") {
            let required = query["required"].as_array().is_some_and(|it| it.contains(&json!(name)));
            operation.parameter("query", name, required, schema.clone());
        }
    }
}

impl<T: JsonSchema + serde::de::DeserializeOwned> Describe for Body<T> {
    fn describe(operation: &mut Operation) {
        let (name, schema) = (T::schema_name(), operation.request::<T>());
        operation.document.define(&name, schema);
        operation.json["requestBody"] = json!({
            // An empty body counts as `{}`.
            "required": serde_json::from_str::<T>("{}").is_err(),
            "content": {"application/json": {"schema": {"$ref": format!("#{SCHEMAS}/{name}")}}},
        });
    }
}

impl<T: JsonSchema + serde::de::DeserializeOwned> Describe for BoardBody<T> {
    fn describe(operation: &mut Operation) {
        Body::<T>::describe(operation);
    }
}

impl<T: JsonSchema> Describe for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.reply::<T>("200", "Success");
    }
}

impl<T: JsonSchema> Describe for Created<T> {
    fn describe(operation: &mut Operation) {
        operation.reply::<T>("201", "Created");
    }
}

impl<T: JsonSchema> Describe for crate::api::extract::Written<T> {
    fn describe(operation: &mut Operation) {
        Json::<T>::describe(operation);
    }
}

impl Describe for Upgraded {
    fn describe(operation: &mut Operation) {
        operation.json["responses"]["101"] = json!({"description": "The WebSocket is open"});
    }
}

impl<T: Describe> Describe for Result<T, Refused> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
    }
}
