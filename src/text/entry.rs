//! Chooses the form of a line, and fills in its placeholders.

use super::translation::IN_USE;
use super::{Pronoun, Text, Value};

/// The lines that share a name: one line, with any forms for he and she, or a table of them.
pub struct Entry {
    pub id: &'static str,
    pub lines: &'static [Line],
}

pub struct Line {
    pub id: &'static str,
    /// The English, and then its plural if it counts something.
    pub forms: &'static [&'static str],
}

type Values<'a> = [(&'a str, &'a dyn Value)];

impl Entry {
    pub fn fill(&self, key: Option<&str>, values: &Values) -> Text {
        let keyed_id = key.map(|key| format!("{}[{key}]", self.id));
        let Some(general) = self.line(keyed_id.as_deref().unwrap_or(self.id)) else {
            // A save may name what this release does not know.
            return Text::verbatim(key.unwrap_or(self.id));
        };
        let personal_id = match values.iter().find_map(|(_, value)| value.pronoun()) {
            Some(Pronoun::He) => Some(format!("{}/he", general.id)),
            Some(Pronoun::She) => Some(format!("{}/she", general.id)),
            Some(Pronoun::They) | None => None,
        };
        let count = value_of("count", values).and_then(Value::count);
        let words = IN_USE.with_borrow(|translation| {
            let translated = |id: &str| translation.as_ref()?.form(id, count);
            let personal_id = personal_id.as_deref();
            let english = personal_id.and_then(|id| self.line(id)).unwrap_or(general).form(count);
            let form = personal_id.and_then(translated).or_else(|| translated(general.id));
            with_values(form.unwrap_or(english), values)
        });
        Text::new(general.id, words)
    }

    fn line(&self, id: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.id == id)
    }
}

impl Line {
    fn form(&self, count: Option<u64>) -> &str {
        match self.forms {
            [_, plural] if count != Some(1) => plural,
            forms => forms[0],
        }
    }
}

fn value_of<'a>(placeholder: &str, values: &Values<'a>) -> Option<&'a dyn Value> {
    values.iter().find(|(name, _)| *name == placeholder).map(|(_, value)| *value)
}

/// Values are not read again, so braces in a player's name stay as they are.
fn with_values(form: &str, values: &Values) -> String {
    let mut words = String::with_capacity(form.len());
    let mut rest = form;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((placeholder, after)) = opened.split_once('}')
    {
        words.push_str(before);
        if let Some(value) = value_of(placeholder, values) {
            value.write(&mut words);
        }
        rest = after;
    }
    words + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Person;
    use crate::text::translation::Translation;

    static SNAILS: Entry = Entry {
        id: "test.snails",
        lines: &[
            Line {
                id: "test.snails",
                forms: &["{child} lost their snail.", "{child} lost their {count} snails."],
            },
            Line {
                id: "test.snails/she",
                forms: &["{child} lost her snail.", "{child} lost her {count} snails."],
            },
        ],
    };

    fn snails(name: &str, pronoun: Pronoun, count: u32) -> Text {
        SNAILS.fill(None, &[("child", &Person { name: name.into(), pronoun }), ("count", &count)])
    }

    #[test]
    fn the_count_and_the_pronoun_choose_the_form() {
        assert_eq!(snails("Bo", Pronoun::They, 1), "Bo lost their snail.");
        assert_eq!(snails("Bo", Pronoun::She, 0), "Bo lost her 0 snails.");
        assert_eq!(snails("Bo", Pronoun::He, 2), "Bo lost their 2 snails.");
    }

    #[test]
    fn a_name_that_looks_like_a_placeholder_stays_as_it_was_typed() {
        assert_eq!(snails("{count}", Pronoun::They, 3), "{count} lost their 3 snails.");
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_pronouns_and_falls_back_to_english() {
        let lines = [
            ("test.snails", vec!["one {child}", "few {child}", "many {child}"]),
            ("test.snails/he", vec!["his {count}"]),
        ];
        let lines = lines.map(|(id, forms)| (id.to_owned(), forms.into_iter().map(str::to_owned).collect()));
        let plural_form = |count| [2, 0, 1, 1, 1, 2][count as usize];
        IN_USE.set(Some(Translation { lines: lines.into_iter().collect(), plural_form }));
        assert_eq!([1, 3, 5].map(|count| snails("Bo", Pronoun::She, count)), ["one Bo", "few Bo", "many Bo"]);
        assert_eq!(snails("Bo", Pronoun::He, 5), "his 5");
        assert_eq!(snails("Bo", Pronoun::He, 5).id(), "test.snails");
        let other = Entry { id: "test.other", lines: &[Line { id: "test.other[a]", forms: &["English"] }] };
        assert_eq!([other.fill(Some("a"), &[]), other.fill(Some("b"), &[])], ["English", "b"]);
    }
}
