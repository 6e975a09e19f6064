//! A translator's catalogue, checked against the English.

use std::collections::{BTreeMap, BTreeSet};

use intl_pluralrules::{PluralRuleType, PluralRules};
use polib::message::MessageView;
use unic_langid::LanguageIdentifier;

use super::catalogue::{Line, english_of, parse};
use super::marks::{CHILD, COUNT, Mark, marks};

#[derive(Debug, PartialEq)]
pub struct Translation {
    pub plurals: Plurals,
    /// The forms of each line that is translated, by its id.
    pub lines: BTreeMap<String, Vec<String>>,
    /// The ids of the lines that are absent, empty, fuzzy, or made from English that has since changed.
    pub missing: Vec<String>,
}

/// Which of a line's forms goes with each count below 200. Larger counts go as those from 100 to 199 do.
#[derive(Debug, PartialEq)]
pub struct Plurals(pub Vec<usize>);

impl Plurals {
    /// By Unicode's rules for the language, with the forms in Unicode's order, as gettext has them.
    pub fn of(code: &str) -> Result<Self, String> {
        let tag: LanguageIdentifier = code.parse().map_err(|_| format!("'{code}' is not a language tag"))?;
        let rules = PluralRules::create(
            LanguageIdentifier::from_parts(tag.language, None, None, &[]),
            PluralRuleType::CARDINAL,
        )
        .map_err(|_| format!("no plural rules are known for '{code}'"))?;
        let category = |count: u32| rules.select(count).expect("a whole number has a plural form") as usize;
        let categories: Vec<_> = (0..200).map(category).collect();
        let used: BTreeSet<_> = categories.iter().copied().collect();
        Ok(Self(categories.iter().map(|category| used.range(..category).count()).collect()))
    }

    pub fn forms(&self) -> usize {
        self.0.iter().max().map_or(1, |last| last + 1)
    }

    /// Whether a form is for one count only, apart from zero, so that it may say "one" in words.
    fn is_for_one_count(&self, form: usize) -> bool {
        self.0[1..].iter().filter(|other| **other == form).count() <= 1
    }
}

impl Translation {
    /// A line that could show the wrong thing is an error. One that is merely missing is said in English.
    pub fn read(po: &str, code: &str, english: &[Line]) -> Result<Self, String> {
        let catalogue = parse(po)?;
        let plurals = Plurals::of(code)?;
        let by_id: BTreeMap<_, _> =
            catalogue.messages().filter_map(|message| Some((message.msgctxt()?, message))).collect();
        let mut lines = BTreeMap::new();
        let mut missing = Vec::new();
        for line in english {
            match by_id.get(line.id.as_str()).and_then(|message| translated(*message, line)) {
                Some(forms) => {
                    check(&forms, line, &plurals).map_err(|flaw| format!("'{}' {flaw}", line.id))?;
                    lines.insert(line.id.clone(), forms);
                }
                None => missing.push(line.id.clone()),
            }
        }
        Ok(Self { plurals, lines, missing })
    }
}

fn translated(message: &dyn MessageView, line: &Line) -> Option<Vec<String>> {
    let forms = match message.msgstr() {
        Ok(form) => vec![form.to_owned()],
        Err(_) => message.msgstr_plural().ok()?.clone(),
    };
    let is_current = !message.is_fuzzy() && english_of(message) == line.forms;
    (is_current && forms.iter().all(|form| !form.is_empty())).then_some(forms)
}

fn check(forms: &[String], line: &Line, plurals: &Plurals) -> Result<(), String> {
    let wanted = if line.forms.len() > 1 { plurals.forms() } else { 1 };
    if forms.len() != wanted {
        return Err(format!("has {} plural forms, and needs {wanted}", forms.len()));
    }
    let english = marks(&line.forms[line.forms.len() - 1]).unwrap_or_default();
    for (index, form) in forms.iter().enumerate() {
        if form.contains(char::is_control) {
            return Err("has a line break or a tab".to_owned());
        }
        let marks = marks(form).ok_or("has a brace that does not hold a placeholder's name")?;
        marks.iter().try_for_each(|mark| check_mark(mark, line, plurals))?;
        let may_be_spelt = |name| name == COUNT && forms.len() > 1 && plurals.is_for_one_count(index);
        let is_shown = |name| marks.iter().any(|mark| mark.name == name && mark.choices == 0);
        let mut needed = english.iter().filter(|mark| mark.choices == 0).map(|mark| mark.name);
        if let Some(name) = needed.find(|name| !is_shown(*name) && !may_be_spelt(*name)) {
            return Err(format!("leaves out {{{name}}}"));
        }
    }
    Ok(())
}

fn check_mark(Mark { name, choices }: &Mark, line: &Line, plurals: &Plurals) -> Result<(), String> {
    let wanted = if *name == CHILD { 3 } else { plurals.forms() };
    if !line.placeholders.contains(*name) {
        Err(format!("has {{{name}}}, which the game does not give it"))
    } else if ![0, wanted].contains(choices) {
        Err(format!("has {choices} choices for {{{name}}}, and needs {wanted}"))
    } else {
        Ok(())
    }
}
