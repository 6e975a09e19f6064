//! Reads JSON into typed values, by way of a plain tree.
//!
//! Read straight from text, each type would carry its own copy of the parser and of the error messages,
//! which came to a twentieth of the whole download.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

#[derive(Clone, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Whole(i64),
    Fraction(f64),
    Text(String),
    List(Vec<Json>),
    Map(Vec<(String, Json)>),
}

/// The JSON is not of the shape wanted. Only a debug build says how.
#[derive(Debug)]
pub struct Mismatch(#[cfg(debug_assertions)] String);

impl Json {
    pub fn parse(text: &str) -> Result<Self, serde_json::Error> {
        serde_json::from_slice(text.as_bytes())
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter_mut().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    /// Takes a value out of a map, and leaves null.
    pub fn take(&mut self, key: &str) -> Option<Self> {
        Some(std::mem::replace(self.get_mut(key)?, Self::Null))
    }

    /// It does nothing to what is not a map.
    pub fn set(&mut self, key: &str, value: Self) {
        if let Self::Map(entries) = self {
            entries.retain(|(other, _)| other != key);
            entries.push((key.to_owned(), value));
        }
    }

    /// There are none in what is not a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        if let Self::List(items) = self { items } else { &mut [] }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Mismatch> {
        T::deserialize(self)
    }
}

/// Reads a file that is built in, and that the tests have therefore read.
pub fn built_in<T: DeserializeOwned>(text: &str) -> T {
    Json::parse(text)
        .expect("a built-in file is not JSON")
        .read()
        .expect("a built-in file is of the wrong shape")
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Builder)
    }
}

struct Builder;

impl<'de> Visitor<'de> for Builder {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Whole(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Whole(value.try_into().unwrap_or(i64::MAX)))
    }

    /// Some editors write 3 as 3.0.
    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(if value as i64 as f64 == value { Json::Whole(value as i64) } else { Json::Fraction(value) })
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Text(value.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Json::List(list))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let mut map = Vec::new();
        while let Some(entry) = entries.next_entry()? {
            map.push(entry);
        }
        Ok(Json::Map(map))
    }
}

fn entries(map: &[(String, Json)]) -> MapDeserializer<'_, impl Iterator<Item = (&str, &Json)>, Mismatch> {
    MapDeserializer::new(map.iter().map(|(key, value)| (key.as_str(), value)))
}

/// Each method offers its visitor only what that kind of type can take, so that the rest is never compiled.
impl<'de> Deserializer<'de> for &'de Json {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self {
            Json::Bool(value) => visitor.visit_bool(*value),
            Json::Whole(value) => visitor.visit_i64(*value),
            Json::Fraction(value) => visitor.visit_f64(*value),
            Json::Text(value) => visitor.visit_str(value),
            Json::List(items) => SeqDeserializer::new(items.iter()).deserialize_any(visitor),
            Json::Null | Json::Map(_) => {
                Err(de::Error::invalid_type(de::Unexpected::Other("a map or null"), &visitor))
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if let Json::Null = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let Json::Map(map) = self else {
            return Err(de::Error::invalid_type(de::Unexpected::Other("no map"), &visitor));
        };
        visitor.visit_map(entries(map))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self {
            Json::Text(variant) => visitor.visit_enum(variant.as_str().into_deserializer()),
            Json::Map(map) => visitor.visit_enum(MapAccessDeserializer::new(entries(map))),
            _ => Err(de::Error::custom(name)),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit_struct seq tuple tuple_struct identifier
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for &'de Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_cause: T) -> Self {
        Self(
            #[cfg(debug_assertions)]
            _cause.to_string(),
        )
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(debug_assertions)]
        out.write_str(&self.0)?;
        out.write_str(" (the JSON is of the wrong shape)")
    }
}

impl std::error::Error for Mismatch {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::PageEvent;

    #[test]
    fn values_are_read_as_serde_json_reads_them_and_a_mismatch_is_named() {
        type Mixture = (Vec<PageEvent>, Option<f32>, Option<u8>, [i32; 2], bool);
        let text = r#"[[{"set":["a","\u00e9"]},{"route":"b"}],0.5,null,[-1,7],true]"#;
        assert_eq!(built_in::<Mixture>(text), serde_json::from_str(text).unwrap());
        assert_eq!(built_in::<u8>("3.0"), 3);
        for (text, cause) in [("[256]", "256"), ("[1.5]", "1.5"), ("[1,2]", "length"), ("{}", "a map")] {
            assert!(
                Json::parse(text).unwrap().read::<[u8; 1]>().unwrap_err().to_string().contains(cause),
                "{text}"
            );
        }
    }
}
