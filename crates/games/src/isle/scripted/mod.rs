//! Scripts that a map's own file puts on its squares, streets and characters.
//!
//! These rules do not know the scripts' language. A [`Language`] turns their text into [`Run`]s, each
//! of which is one call of one function, and stops at every order that it gives. `orders/` checks
//! those and carries them out, `thread.rs` puts a run on the engine's scheduler, and `flow.rs` starts
//! the handlers. A script is told nothing but what is public, so it can keep no secret.

mod figures;
mod file;
pub(super) mod flow;
mod language;
mod objects;
mod orders;
mod running;
mod shown;
mod thread;
mod words;

pub(super) use figures::Adjusted;
pub(super) use file::read;
pub use file::sources;
pub use language::{Call, Failure, Language, Outline, Program, Run, Source, Step};
pub(super) use objects::Object;
pub use objects::{Host, check_outline};
pub use orders::order_names;
pub use running::{Running, Waiting};
pub(super) use shown::Shown;
pub use shown::{Deed, Lapse};
