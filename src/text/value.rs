//! What can fill a placeholder.

use super::Text;

/// Each placeholder's name, with its value.
pub type Values<'a> = [(&'a str, &'a dyn Value)];

pub trait Value {
    fn write(&self, line: &mut String);

    /// The number that chooses a plural form, if this is one.
    fn count(&self) -> Option<u64> {
        None
    }

    /// What chooses between a line's forms for he, she and they.
    fn pronoun(&self) -> Option<Pronoun> {
        None
    }
}

/// In the order of the choices in `{child|he|she|they}`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pronoun {
    He,
    She,
    They,
}

/// Someone whom a line speaks of.
pub struct Person {
    pub name: String,
    pub pronoun: Pronoun,
}

impl Value for Person {
    fn write(&self, line: &mut String) {
        line.push_str(&self.name);
    }

    fn pronoun(&self) -> Option<Pronoun> {
        Some(self.pronoun)
    }
}

impl Value for Text {
    fn write(&self, line: &mut String) {
        line.push_str(self);
    }
}

/// A string is a player's own text, or a whole number that has been written out.
impl Value for String {
    fn write(&self, line: &mut String) {
        line.push_str(self);
    }
}

impl Value for &str {
    fn write(&self, line: &mut String) {
        line.push_str(self);
    }
}

impl<T: Value> Value for &T {
    fn write(&self, line: &mut String) {
        T::write(self, line);
    }

    fn count(&self) -> Option<u64> {
        T::count(self)
    }

    fn pronoun(&self) -> Option<Pronoun> {
        T::pronoun(self)
    }
}

macro_rules! whole_numbers {
    ($($number:ty),+) => {$(
        impl Value for $number {
            fn write(&self, line: &mut String) {
                line.push_str(&self.to_string());
            }

            fn count(&self) -> Option<u64> {
                Some((*self as i64).unsigned_abs())
            }
        }
    )+};
}
whole_numbers!(u8, u32, i32, usize);
