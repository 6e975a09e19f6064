//! Chooses the form of a line, and fills in its placeholders.

use super::translation::{self, Translation};
use super::value::Values;
use super::{Text, Value};

/// The lines that share a name: one line, or a table of them.
pub struct Entry {
    pub id: &'static str,
    pub lines: &'static [Line],
}

pub struct Line {
    pub id: &'static str,
    /// The English, and then its plural if it counts something.
    pub forms: &'static [&'static str],
}

impl Entry {
    pub fn fill(&self, key: Option<&str>, values: &Values) -> Text {
        let keyed_id = key.map(|key| format!("{}[{key}]", self.id));
        let id = keyed_id.as_deref().unwrap_or(self.id);
        let Some(line) = self.lines.iter().find(|line| line.id == id) else {
            // A save may name what this release does not know.
            return Text::verbatim(key.unwrap_or(self.id));
        };
        let text = Text::new(line.id, line.said(translation::in_use(), values));
        #[cfg(test)]
        super::glossary::note(&text, values, |values| line.said(None, values));
        text
    }
}

impl Line {
    /// In English, unless the translation has it.
    fn said(&self, translation: Option<&Translation>, values: &Values) -> String {
        let translated = translation.and_then(|translation| translation.forms(self.id));
        let (forms, speaker) = translated.map_or((self.forms, None), |forms| (forms, translation));
        let plural_form =
            |count| speaker.map_or(usize::from(count != 1), |speaker| speaker.plural_form(count));
        let count = value_of("count", values).and_then(Value::count);
        let form = count.and_then(|count| forms.get(plural_form(count))).unwrap_or(&forms[0]);
        with_values(form, values, &plural_form)
    }
}

fn value_of<'a>(placeholder: &str, values: &Values<'a>) -> Option<&'a dyn Value> {
    values.iter().find(|(name, _)| *name == placeholder).map(|(_, value)| *value)
}

/// Values are not read again, so braces in a player's name stay as they are.
fn with_values(form: &str, values: &Values, plural_form: &dyn Fn(u64) -> usize) -> String {
    let mut words = String::with_capacity(form.len());
    let mut rest = form;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((mark, after)) = opened.split_once('}')
    {
        words.push_str(before);
        match mark.split_once('|') {
            Some((placeholder, choices)) => {
                let value = value_of(placeholder, values);
                let by_pronoun = value.and_then(Value::pronoun).map(|pronoun| pronoun as usize);
                let choice = by_pronoun.or(value.and_then(Value::count).map(plural_form));
                // The last choice is the most general: it is for they, or for many.
                words.extend(choices.split('|').take(choice.map_or(usize::MAX, |choice| choice + 1)).last());
            }
            None => {
                if let Some(value) = value_of(mark, values) {
                    value.write(&mut words);
                }
            }
        }
        rest = after;
    }
    words + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Person, Pronoun};

    static SNAILS: Entry = Entry {
        id: "test.snails",
        lines: &[Line {
            id: "test.snails",
            forms: &[
                "{child} lost {child|his|her|their} snail.",
                "{child} lost {child|his|her|their} {count} snails.",
            ],
        }],
    };

    fn snails(name: &str, pronoun: Pronoun, count: u32) -> Text {
        SNAILS.fill(None, &[("child", &Person { name: name.into(), pronoun }), ("count", &count)])
    }

    fn speak_with_three_plurals(lines: &str) {
        let plurals: String = words::Plurals::of("uk").unwrap().0.iter().map(usize::to_string).collect();
        let pack = format!("{plurals}\nlatin\n{lines}").leak();
        translation::speak(Some(Box::leak(Box::new(Translation::read("uk", pack)))));
    }

    #[test]
    fn the_count_and_the_pronoun_choose_the_form() {
        assert_eq!(snails("Bo", Pronoun::They, 1), "Bo lost their snail.");
        assert_eq!(snails("Bo", Pronoun::She, 0), "Bo lost her 0 snails.");
        assert_eq!(snails("Bo", Pronoun::He, 2), "Bo lost his 2 snails.");
    }

    #[test]
    fn a_name_that_looks_like_a_placeholder_stays_as_it_was_typed() {
        assert_eq!(snails("{count|a|b}", Pronoun::They, 3), "{count|a|b} lost their 3 snails.");
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_pronouns() {
        speak_with_three_plurals("test.snails\tone{child||a|e}\tfew\tmany");
        let said =
            [0, 1, 3, 5, 11, 21, 112, 1001, 4_000_000_022].map(|count| snails("Bo", Pronoun::He, count));
        assert_eq!(said, ["many", "one", "few", "many", "many", "one", "many", "one", "few"]);
        assert_eq!([Pronoun::She, Pronoun::They].map(|pronoun| snails("Bo", pronoun, 1)), ["onea", "onee"]);
        assert_eq!(snails("Bo", Pronoun::He, 5).id(), "test.snails");
    }

    #[test]
    fn any_number_can_choose_a_plural_and_what_is_no_number_takes_the_last() {
        speak_with_three_plurals("test.goes\t{goes} {goes|one|few|many}");
        let goes = Entry { id: "test.goes", lines: &[Line { id: "test.goes", forms: &["{goes}"] }] };
        let said = [&21_u32 as &dyn Value, &3_u32, &"x"].map(|value| goes.fill(None, &[("goes", value)]));
        assert_eq!(said, ["21 one", "3 few", "x many"]);
    }

    #[test]
    fn a_missing_line_is_said_in_english_with_english_plurals_and_an_unknown_key_as_itself() {
        speak_with_three_plurals("");
        assert_eq!(snails("Bo", Pronoun::He, 21), "Bo lost his 21 snails.");
        let other = Entry { id: "test.other", lines: &[Line { id: "test.other[a]", forms: &["English"] }] };
        assert_eq!([other.fill(Some("a"), &[]), other.fill(Some("b"), &[])], ["English", "b"]);
    }
}
