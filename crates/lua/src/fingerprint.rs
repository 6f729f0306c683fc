//! The hash of a file's state. Journals store it, so it may never change.

use mlua::{Error, Result, Value};
use rondel_engine::Fingerprint;

use crate::data::{DEPTH, too_deep};

/// A table that is reached by several ways counts each time.
const VALUES: u32 = 200_000;

/// `what` names the value in an error.
pub(crate) fn of(what: &str, value: &Value) -> Result<u64> {
    Walk { what, values_left: VALUES }.hash(value, DEPTH)
}

struct Walk<'a> {
    what: &'a str,
    values_left: u32,
}

impl Walk<'_> {
    fn hash(&mut self, value: &Value, depth: usize) -> Result<u64> {
        let mut print = Fingerprint::new();
        match value {
            Value::Nil => print.add(0),
            Value::Boolean(truth) => print.add(1).add(*truth),
            Value::Integer(number) => print.add(2).add(*number),
            // The bits of a NaN differ between machines.
            Value::Number(number) if number.is_nan() => print.add(3),
            Value::Number(number) => print.add(4).add_bits(number.to_bits()),
            Value::String(text) => print.add(5).add_text(text.as_bytes()),
            Value::Table(_) if depth == 0 => return Err(Error::runtime(too_deep(self.what))),
            Value::Table(table) => {
                // A sum does not depend on the order in which Lua happens to hold the keys.
                let mut sum = 0u64;
                table.for_each(|key: Value, value: Value| {
                    sum = sum.wrapping_add(self.field(&key, &value, depth - 1)?);
                    Ok(())
                })?;
                print.add(6).add_bits(sum)
            }
            other => return Err(self.unfit(&format!("holds a {}", other.type_name()))),
        };
        Ok(print.finish())
    }

    fn field(&mut self, key: &Value, value: &Value, depth: usize) -> Result<u64> {
        let Some(left) = self.values_left.checked_sub(1) else {
            return Err(Error::runtime(format!("{} has more than {VALUES} values", self.what)));
        };
        self.values_left = left;
        if key.is_table() {
            return Err(self.unfit("has a table as a key"));
        }
        if let (Value::String(name), Value::Function(_)) = (key, value) {
            return Err(self.unfit(&format!("holds the function `{}`", name.display())));
        }
        let (key, value) = (self.hash(key, depth)?, self.hash(value, depth)?);
        Ok(Fingerprint::new().add_bits(key).add_bits(value).finish())
    }

    fn unfit(&self, fault: &str) -> Error {
        Error::runtime(format!("{} {fault}, but it must be plain data", self.what))
    }
}
