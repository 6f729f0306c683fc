//! Calls into a file that must not change its match: views, questions, evaluations and the like.
//! `prelude/looks.lua` says how that is ensured.

use mlua::{IntoLuaMulti, Result, Value};

use crate::vm::Vm;

/// The numbers here and below are those in `prelude/looks.lua`.
#[derive(Clone, Copy)]
pub(crate) enum Look {
    View = 1,
    Offer,
    Check,
    Evaluate,
    Invariants,
    Layout,
    Actions,
    Observe,
    IsSettled,
    Plausibility,
}

/// The state that a look is given.
///
/// Even reading a table moves a hint inside it, on which the `#` of a list with gaps depends. So
/// only a look that every replay makes too is given the match's own state.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Itself = 1,
    OwnCopy = 2,
    /// The copy that serves all the views of a position.
    SharedCopy = 3,
}

/// A new run of the file, and a new copy for each call.
const UNGUARDED: u8 = 0;

/// What a look returns.
pub(crate) type Found = (Value, Value, Value, Value);

impl Vm {
    /// Runs the look as a step of its own, and has `read` take what it needs of the results
    /// before the look's writes are undone.
    pub(crate) fn look<T>(
        &self,
        (look, subject): (Look, Subject),
        arguments: impl IntoLuaMulti + Clone,
        read: impl Fn(Found) -> Result<T>,
    ) -> Result<T> {
        if let Some(found) = self.look_quickly((look, subject), arguments.clone(), &read)? {
            return Ok(found);
        }
        self.refill();
        self.look_slowly(look, arguments, read)
    }

    /// Gives nothing if the look meets any error. The slow way then says what it is, in the author's
    /// own terms.
    pub(crate) fn look_quickly<T>(
        &self,
        (look, subject): (Look, Subject),
        arguments: impl IntoLuaMulti,
        read: impl Fn(Found) -> Result<T>,
    ) -> Result<Option<T>> {
        if self.compiled.guarded.is_none() {
            return Ok(None);
        }
        self.refill();
        let (must_undo, found) = match self.call(subject as u8, look, arguments) {
            Ok((has_written, found)) => (has_written, read(found).ok()),
            Err(_) => (true, None),
        };
        if must_undo {
            self.run::<()>("undo", found.is_none())?;
        }
        Ok(found)
    }

    /// It is part of the step that is under way.
    pub(crate) fn look_slowly<T>(
        &self,
        look: Look,
        arguments: impl IntoLuaMulti,
        read: impl Fn(Found) -> Result<T>,
    ) -> Result<T> {
        read(self.call(UNGUARDED, look, arguments)?.1)
    }

    fn call(&self, how: u8, look: Look, arguments: impl IntoLuaMulti) -> Result<(bool, Found)> {
        let (has_written, first, second, third, fourth) =
            self.look.call((how, look as u8, arguments))?;
        Ok((has_written, (first, second, third, fourth)))
    }
}
