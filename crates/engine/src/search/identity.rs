//! A number for each command, so that a move is known again in another position.

use std::fmt::Error;

use serde::ser::{self, Serialize, Serializer};

/// A hash of all that `command` serialises. A playout needs one for each choice at each step, which
/// as JSON would take longer than the rules do.
pub(super) fn identity(command: &impl Serialize) -> u64 {
    let mut hasher = Hasher(0);
    // A command that cannot be serialised fails where it is stored.
    let _ = command.serialize(&mut hasher);
    hasher.0
}

#[inline]
pub(super) fn mix(hash: u64, bits: u64) -> u64 {
    let product = u128::from(hash.rotate_left(23) ^ bits ^ 0x243f_6a88_85a3_08d3)
        * 0x9e37_79b9_7f4a_7c15_u128;
    product as u64 ^ (product >> 64) as u64
}

struct Hasher(u64);

/// Hashed beside a value, so that a number, a text and a list differ.
#[derive(Clone, Copy)]
enum Kind {
    Nothing,
    Bool,
    Integer,
    Float,
    Text,
    Variant,
    Open,
    Close,
}

impl Hasher {
    #[inline]
    fn add(&mut self, kind: Kind, bits: u64) -> Result<(), Error> {
        self.0 = mix(mix(self.0, kind as u64), bits);
        Ok(())
    }

    #[inline]
    fn open(&mut self, variant: u32) -> Result<&mut Self, Error> {
        self.add(Kind::Open, variant.into()).map(|()| self)
    }
}

macro_rules! scalars {
    ($($method:ident($($value:tt: $type:ty),*) => $kind:ident $bits:expr;)*) => {$(
        #[inline]
        fn $method(self, $($value: $type),*) -> Result<(), Error> {
            self.add(Kind::$kind, $bits)
        }
    )*};
}

macro_rules! openings {
    ($($method:ident($($value:tt: $type:ty),*) => $variant:expr;)*) => {$(
        #[inline]
        fn $method(self, $($value: $type),*) -> Result<Self, Error> {
            self.open($variant)
        }
    )*};
}

type Name = &'static str;

impl Serializer for &mut Hasher {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    scalars! {
        serialize_bool(it: bool) => Bool it.into();
        serialize_i8(it: i8) => Integer it as u64;
        serialize_i16(it: i16) => Integer it as u64;
        serialize_i32(it: i32) => Integer it as u64;
        serialize_i64(it: i64) => Integer it as u64;
        serialize_i128(it: i128) => Integer mix((it >> 64) as u64, it as u64);
        serialize_u8(it: u8) => Integer it.into();
        serialize_u16(it: u16) => Integer it.into();
        serialize_u32(it: u32) => Integer it.into();
        serialize_u64(it: u64) => Integer it;
        serialize_u128(it: u128) => Integer mix((it >> 64) as u64, it as u64);
        serialize_f32(it: f32) => Float it.to_bits().into();
        serialize_f64(it: f64) => Float it.to_bits();
        serialize_char(it: char) => Text it.into();
        serialize_str(it: &str) => Text of_bytes(it.as_bytes());
        serialize_bytes(it: &[u8]) => Text of_bytes(it);
        serialize_none() => Nothing 0;
        serialize_unit() => Nothing 0;
        serialize_unit_struct(_: Name) => Nothing 0;
        serialize_unit_variant(_: Name, variant: u32, _: Name) => Variant variant.into();
    }

    openings! {
        serialize_seq(_: Option<usize>) => 0;
        serialize_tuple(_: usize) => 0;
        serialize_tuple_struct(_: Name, _: usize) => 0;
        serialize_tuple_variant(_: Name, variant: u32, _: Name, _: usize) => variant;
        serialize_map(_: Option<usize>) => 1;
        serialize_struct(_: Name, _: usize) => 1;
        serialize_struct_variant(_: Name, variant: u32, _: Name, _: usize) => variant;
    }

    fn serialize_some<T: Serialize + ?Sized>(self, it: &T) -> Result<(), Error> {
        it.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, it: &T) -> Result<(), Error> {
        it.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        variant: u32,
        _: Name,
        it: &T,
    ) -> Result<(), Error> {
        it.serialize(self.open(variant)?)
    }
}

#[inline]
fn of_bytes(bytes: &[u8]) -> u64 {
    let word = |chunk: &[u8]| chunk.iter().fold(0, |bits, byte| bits << 8 | u64::from(*byte));
    bytes.chunks(8).fold(bytes.len() as u64, |hash, chunk| mix(hash, word(chunk)))
}

macro_rules! compounds {
    ($($compound:ident: $($method:ident($($name:ident)?)),*;)*) => {$(
        impl ser::$compound for &mut Hasher {
            type Ok = ();
            type Error = Error;

            $(
                #[inline]
                fn $method<T>(&mut self, $($name: Name,)? it: &T) -> Result<(), Error>
                where
                    T: Serialize + ?Sized,
                {
                    $(self.serialize_str($name)?;)?
                    it.serialize(&mut **self)
                }
            )*

            #[inline]
            fn end(self) -> Result<(), Error> {
                self.add(Kind::Close, 0)
            }
        }
    )*};
}

compounds! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::{Value, json};

    use super::identity;

    #[test]
    fn commands_that_differ_have_numbers_that_differ() {
        let mut all = json!([
            null, false, true, 0, 1, -1, 1.5, "", "1", "a long name", "a long game", [], {}, [[]],
            [1, 2], [2, 1], [[1], 2], [[1, 2]], [1, [2]], {"a": 1}, {"b": 1}, ["a", 1]
        ]);
        let all: &mut Vec<Value> = all.as_array_mut().unwrap();
        all.extend((0..4096).map(|it| json!({"from": it / 64, "to": it % 64})));
        assert_eq!(BTreeSet::from_iter(all.iter().map(identity)).len(), all.len());
    }
}
