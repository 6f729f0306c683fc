//! The hash of a file's state. Journals store it, so it may never change.

use mlua::{Error, Result, Value};
use rondel_engine::Fingerprint;

use crate::data::{DEPTH, named_fields, too_deep};

/// A table that is reached by several ways counts each time.
pub(crate) const VALUES: u32 = 200_000;
/// So does a string.
const TEXT_MIB: usize = 64;

/// Returns the hash, and about how many values' worth of work it took. `what` names the value in an error.
pub(crate) fn of(what: &str, value: &Value) -> Result<(u64, u32)> {
    let mut walk = Walk { what, values_left: VALUES, bytes: 0 };
    Ok((walk.hash(value, DEPTH)?, VALUES - walk.values_left + (walk.bytes / 256) as u32))
}

struct Walk<'a> {
    what: &'a str,
    values_left: u32,
    bytes: usize,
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
            Value::String(text) => return self.text(&text.as_bytes()),
            Value::Table(_) if depth == 0 => return Err(Error::runtime(too_deep(self.what))),
            Value::Table(table) => {
                // A sum does not depend on the order in which Lua happens to hold the keys.
                let mut sum = 0u64;
                match named_fields(table, self.values_left as usize) {
                    Some(fields) => {
                        for (name, value) in &fields {
                            sum = sum.wrapping_add(self.named_field(
                                name.as_bytes(),
                                value,
                                depth - 1,
                            )?);
                        }
                    }
                    None => table.for_each(|key: Value, value: Value| {
                        sum = sum.wrapping_add(self.field(&key, &value, depth - 1)?);
                        Ok(())
                    })?,
                }
                print.add(6).add_bits(sum)
            }
            other => return Err(self.unfit(&format!("holds a {}", other.type_name()))),
        };
        Ok(print.finish())
    }

    fn text(&mut self, text: &[u8]) -> Result<u64> {
        self.bytes += text.len();
        if self.bytes > TEXT_MIB << 20 {
            return Err(Error::runtime(format!(
                "{} has more than {TEXT_MIB} MiB of text",
                self.what
            )));
        }
        Ok(Fingerprint::new().add(5).add_text(text).finish())
    }

    fn field(&mut self, key: &Value, value: &Value, depth: usize) -> Result<u64> {
        match key {
            Value::String(name) => self.named_field(&name.as_bytes(), value, depth),
            Value::Table(_) => Err(self.unfit("has a table as a key")),
            _ => self.hash(key, depth).and_then(|key| self.pair(key, value, depth)),
        }
    }

    fn named_field(&mut self, name: &[u8], value: &Value, depth: usize) -> Result<u64> {
        if value.is_function() {
            return Err(
                self.unfit(&format!("holds the function `{}`", String::from_utf8_lossy(name)))
            );
        }
        self.text(name).and_then(|key| self.pair(key, value, depth))
    }

    fn pair(&mut self, key: u64, value: &Value, depth: usize) -> Result<u64> {
        let Some(left) = self.values_left.checked_sub(1) else {
            return Err(Error::runtime(format!("{} has more than {VALUES} values", self.what)));
        };
        self.values_left = left;
        Ok(Fingerprint::new().add_bits(key).add_bits(self.hash(value, depth)?).finish())
    }

    fn unfit(&self, fault: &str) -> Error {
        Error::runtime(format!("{} {fault}, but it must be plain data", self.what))
    }
}
