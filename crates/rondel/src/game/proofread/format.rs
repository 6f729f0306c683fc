//! The fields and names that parts may have. They are read from the schemas of the engine's
//! builders, so that whatever a Rust game can build is known here too.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rondel_engine::parts::{Cell, Colour, Layout, Part, Piece, Placed, Shape, Space};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::json::list;

pub(super) static FORMAT: LazyLock<Format> = LazyLock::new(|| Format {
    parts: variants::<Part<Value>>("part"),
    shapes: variants::<Shape>("shape"),
    layouts: variants::<Layout<Value>>("layout"),
    piece: fields(&schema::<Piece<Value>>()),
    placed: fields(&schema::<Placed<Value>>()),
    space: fields(&schema::<Space<Value>>()),
    cell: fields(&schema::<Cell<Value>>()),
    colours: names(&schema::<Colour>()),
});

pub(super) struct Format {
    pub parts: Variants,
    pub shapes: Variants,
    pub layouts: Variants,
    pub piece: Fields,
    /// A piece on a board.
    pub placed: Fields,
    pub space: Fields,
    pub cell: Fields,
    pub colours: Vec<String>,
}

/// By the value of the field that tells them apart.
pub(super) type Variants = BTreeMap<String, Fields>;
pub(super) type Fields = BTreeMap<String, Field>;

pub(super) struct Field {
    pub is_needed: bool,
    pub takes: Takes,
}

pub(super) enum Takes {
    Number,
    String,
    List,
    OneOf(Vec<String>),
    Other,
}

fn schema<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().into()
}

fn variants<T: JsonSchema>(tag: &str) -> Variants {
    let schema = schema::<T>();
    let read = |variant: &Value| {
        let name = variant["properties"][tag]["const"].as_str().expect("a variant has its tag");
        (name.to_owned(), fields(&schema).into_iter().chain(fields(variant)).collect())
    };
    list(&schema["oneOf"]).iter().map(read).collect()
}

fn fields(schema: &Value) -> Fields {
    let read = |(name, field): (&String, &Value)| {
        let is_needed = list(&schema["required"]).iter().any(|it| it == name);
        (name.clone(), Field { is_needed, takes: takes(field) })
    };
    schema["properties"].as_object().into_iter().flatten().map(read).collect()
}

fn takes(field: &Value) -> Takes {
    let is = |kind: &str| field["type"] == kind || list(&field["type"]).iter().any(|it| it == kind);
    if field["enum"].is_array() {
        Takes::OneOf(names(field))
    } else if is("number") || is("integer") {
        Takes::Number
    } else if is("string") {
        Takes::String
    } else if is("array") {
        Takes::List
    } else {
        Takes::Other
    }
}

/// The strings that a schema allows by name.
fn names(schema: &Value) -> Vec<String> {
    let own = list(&schema["enum"]).iter().chain([&schema["const"]]).filter_map(Value::as_str);
    let others = list(&schema["anyOf"]).iter().chain(list(&schema["oneOf"])).flat_map(names);
    own.map(str::to_owned).chain(others).collect()
}
