//! Isle's tests. Most read as a position, some commands and an outcome; see `scene.rs`.

mod attacks;
mod cards;
mod kit;
mod land;
mod money;
mod quotes;
mod refusals;
mod resigning;
mod scene;
mod spirits;
mod steady;
mod table;
mod tools;
#[path = "../common/variants.rs"]
mod variants;
mod walking;
mod wanderers;
mod weather;
