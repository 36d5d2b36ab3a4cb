//! Which Rust types may stand for each type of a problem. The compiler infers the one that the
//! solution has declared, and refuses any other.

use crate::exchange::reject;
use crate::wire::{Reader, Writer};

/// The types of a problem.
pub mod kind {
    pub struct Bool;
    pub struct Char;
    pub struct Integer;
    pub struct Real;
    pub struct Text;
    pub struct Nodes;
    pub struct List<Item>(Item);
}
use kind::*;

pub trait Argument<Kind> {
    fn read(input: &mut Reader) -> Self;
}

pub trait Answer<Kind> {
    fn write(&self, output: &mut Writer);
}

pub fn read<Kind, T: Argument<Kind>>(input: &mut Reader) -> T {
    T::read(input)
}

pub fn write<Kind, T: Answer<Kind> + ?Sized>(output: &mut Writer, value: &T) {
    value.write(output);
}

/// The part of a changed argument that the returned length keeps.
pub fn first<T>(items: &[T], length: impl TryInto<usize>) -> &[T] {
    let kept = length.try_into().ok().and_then(|length| items.get(..length));
    kept.unwrap_or_else(|| reject("the returned length lies outside the array"))
}

macro_rules! scalars {
    ($kind:ty, $method:ident: $($type:ty),*) => {$(
        impl Argument<$kind> for $type {
            fn read(input: &mut Reader) -> Self {
                input.$method() as _
            }
        }

        impl Answer<$kind> for $type {
            fn write(&self, output: &mut Writer) {
                output.$method(*self as _);
            }
        }
    )*};
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Argument<Integer> for $type {
            fn read(input: &mut Reader) -> Self {
                let number = input.integer();
                number.try_into().unwrap_or_else(|_| {
                    reject(&format!("the argument {number} does not fit {}", stringify!($type)))
                })
            }
        }

        impl Answer<Integer> for $type {
            fn write(&self, output: &mut Writer) {
                output.integer((*self).try_into().unwrap_or_else(|_| {
                    reject(&format!("returned {self}, which is too large for an answer"))
                }));
            }
        }
    )*};
}

scalars!(Bool, boolean: bool);
scalars!(Real, real: f32, f64);
integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

impl Argument<Char> for char {
    fn read(input: &mut Reader) -> Self {
        match input.bytes() {
            [byte] => char::from(*byte),
            bytes => String::from_utf8_lossy(bytes).chars().next().unwrap_or_default(),
        }
    }
}

impl Answer<Char> for char {
    fn write(&self, output: &mut Writer) {
        output.bytes(self.to_string().as_bytes());
    }
}

impl Argument<Text> for String {
    fn read(input: &mut Reader) -> Self {
        input.string()
    }
}

impl Answer<Text> for String {
    fn write(&self, output: &mut Writer) {
        output.bytes(self.as_bytes());
    }
}

impl Answer<Text> for &str {
    fn write(&self, output: &mut Writer) {
        output.bytes(self.as_bytes());
    }
}

impl<Kind, T: Argument<Kind>> Argument<List<Kind>> for Vec<T> {
    fn read(input: &mut Reader) -> Self {
        let count = input.list();
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(T::read(input));
        }
        items
    }
}

impl<Kind, T: Answer<Kind>> Answer<List<Kind>> for [T] {
    fn write(&self, output: &mut Writer) {
        output.list(self.len());
        for item in self {
            item.write(output);
        }
    }
}

impl<Kind, T: Answer<Kind>> Answer<List<Kind>> for Vec<T> {
    fn write(&self, output: &mut Writer) {
        self.as_slice().write(output);
    }
}
