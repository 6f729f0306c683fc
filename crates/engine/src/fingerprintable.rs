//! How whole values are added to a fingerprint. Journals store the result, so no encoding here may
//! ever change.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use crate::scripts::{Script, ScriptId, Scripts};
use crate::{BySeat, Fingerprint, Seat, Seats};

/// A value that [`Fingerprint::add_value`] can add. Implement it for your own types with
/// [`impl_fingerprint!`](crate::impl_fingerprint).
///
/// Unlike with `Hash`, what a value adds is the same on every platform and in every release:
///
/// | Value | Adds |
/// |---|---|
/// | An integer, `bool`, `char`, [`Seat`] or [`ScriptId`] | One number |
/// | A string | What [`Fingerprint::add_text`] does |
/// | A tuple or a [`BySeat`] | Each part in order |
/// | An `Option`, list, array, `BTreeSet`, `BTreeMap` or [`Seats`] | Each item in order, and then how many numbers that was |
/// | A reference, `Box` or `Arc` | What it points to |
/// | [`Scripts`] | What [`Scripts::fingerprint`] does |
///
/// Floats, `HashMap` and `HashSet` are left out, since deterministic rules do not use them.
pub trait Fingerprintable {
    /// Adds all of this value that the rules depend on.
    fn add_to(&self, print: &mut Fingerprint);
}

/// Implements [`Fingerprintable`] for a struct, a tuple struct, or a `Copy` enum without fields.
///
/// A struct adds its fields in the order listed here, so it can be rearranged without changing any
/// fingerprint. `field: _` leaves one out. An enum adds its discriminant, so put new variants last.
///
/// ```
/// use rondel_engine::{BySeat, Fingerprint, impl_fingerprint};
///
/// #[derive(Clone, Copy)]
/// enum Suit {
///     Hearts,
///     Spades,
/// }
///
/// struct Card(Suit, u8);
///
/// struct State {
///     hands: BySeat<Vec<Card>>,
///     trumps: Option<Suit>,
///     /// For the view alone.
///     last_trick: Vec<Card>,
/// }
///
/// impl_fingerprint!(enum Suit);
/// impl_fingerprint!(Card(suit, rank));
/// impl_fingerprint!(State { hands, trumps, last_trick: _ });
///
/// // In `impl Game`:
/// fn fingerprint(state: &State, print: &mut Fingerprint) {
///     print.add_value(state);
/// }
/// ```
///
/// A field that is not listed is a compile error, so a new one cannot be forgotten:
///
/// ```compile_fail
/// struct Player {
///     cash: i64,
///     debt: i64,
/// }
///
/// rondel_engine::impl_fingerprint!(Player { cash });
/// ```
#[macro_export]
macro_rules! impl_fingerprint {
    (enum $type:ty) => {
        impl $crate::Fingerprintable for $type {
            fn add_to(&self, print: &mut $crate::Fingerprint) {
                print.add(*self as i64);
            }
        }
    };
    ($type:ident ( $($field:ident),+ $(,)? )) => {
        impl $crate::Fingerprintable for $type {
            fn add_to(&self, print: &mut $crate::Fingerprint) {
                let Self($($field),+) = self;
                $(print.add_value($field);)+
            }
        }
    };
    ($type:ty { $($field:ident $(: $skip:tt)?),+ $(,)? }) => {
        impl $crate::Fingerprintable for $type {
            fn add_to(&self, print: &mut $crate::Fingerprint) {
                $crate::fingerprint_fields!(print, self, Self { $($field $(: $skip)?),+ });
            }
        }
    };
}

/// Adds the fields of a borrowed struct to a fingerprint, as [`impl_fingerprint!`] does, where some
/// need code of their own. `field => code` runs `code` in that field's place, with every field in
/// scope as a reference.
///
/// ```
/// use rondel_engine::{Fingerprint, fingerprint_fields};
///
/// struct State {
///     round: u16,
///     time_bank: std::time::Duration,
///     log: Vec<String>,
/// }
///
/// fn fingerprint(state: &State, print: &mut Fingerprint) {
///     fingerprint_fields!(print, state, State {
///         round,
///         time_bank => print.add_bits(time_bank.as_secs()),
///         log: _,
///     });
/// }
/// ```
#[macro_export]
macro_rules! fingerprint_fields {
    (@add $print:ident, $field:ident) => { $print.add_value($field) };
    (@add $print:ident, $field:ident: _) => { $field };
    (@add $print:ident, $field:ident => $code:expr) => { $code };
    (
        $print:ident,
        $value:expr,
        $type:path { $($field:ident $(: $skip:tt)? $(=> $code:expr)?),+ $(,)? } $(,)?
    ) => {{
        let $type { $($field),+ } = $value;
        $(let _ = $crate::fingerprint_fields!(@add $print, $field $(: $skip)? $(=> $code)?);)+
    }};
}

macro_rules! impl_for {
    ($([$($generics:tt)*] $type:ty),+ => |$value:ident, $print:ident| $code:expr) => {$(
        impl<$($generics)*> Fingerprintable for $type {
            #[inline]
            fn add_to(&self, $print: &mut Fingerprint) {
                let $value = self;
                $code;
            }
        }
    )+};
}

impl_for!([] u8, [] u16, [] u32, [] i8, [] i16, [] i32, [] i64 => |it, print| print.add(*it));
impl_for!([] bool, [] Seat, [] ScriptId => |it, print| print.add(*it));
impl_for!([] u64 => |bits, print| print.add_bits(*bits));
impl_for!([] usize, [] isize, [] char => |it, print| print.add_bits(*it as u64));
impl_for!([] str, [] String => |text, print| print.add_text(text));
impl_for!([] Seats => |seats, print| print.add_all(*seats));
impl_for!([T: Fingerprintable] BySeat<T> => |by_seat, print| print.add_each(by_seat.values()));
impl_for!([S: Script] Scripts<S> => |scripts, print| scripts.fingerprint(print));
impl_for!(
    [T: Fingerprintable] Option<T>,
    [T: Fingerprintable] [T],
    [T: Fingerprintable, const N: usize] [T; N],
    [T: Fingerprintable] Vec<T>,
    [T: Fingerprintable] VecDeque<T>,
    [T: Fingerprintable] BTreeSet<T>,
    [K: Fingerprintable, V: Fingerprintable] BTreeMap<K, V>
    => |items, print| print.add_list(items)
);
impl_for!(
    [T: Fingerprintable + ?Sized] &T,
    [T: Fingerprintable + ?Sized] Box<T>,
    [T: Fingerprintable + ?Sized] Arc<T>
    => |pointer, print| T::add_to(pointer, print)
);

macro_rules! impl_for_tuples {
    ($(($($type:ident $place:tt),+))+) => {$(
        impl<$($type: Fingerprintable),+> Fingerprintable for ($($type,)+) {
            fn add_to(&self, print: &mut Fingerprint) {
                $(self.$place.add_to(print);)+
            }
        }
    )+};
}

impl_for_tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
