//! The list of languages, and the files that it names.

use std::fs;
use std::path::{Path, PathBuf};

use super::catalogue::{Line, read};
use super::translation::Translation;

/// A line of `languages.txt`.
#[derive(Debug, PartialEq)]
pub struct Language {
    /// Its BCP 47 tag, which is also the name of its `.po` file.
    pub code: String,
    /// What it calls itself.
    pub name: String,
    pub letters: Letters,
}

/// Where a language's letters come from.
#[derive(Debug, PartialEq)]
pub enum Letters {
    /// The two typefaces that are built in.
    Latin,
    /// Those, with Chinese and Japanese characters and punctuation from the device's fonts.
    Device,
    /// The names of the files for titles and for text.
    Own([String; 2]),
}

impl Language {
    pub fn list(list: &str) -> Result<Vec<Self>, String> {
        let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(Self::read).collect()
    }

    fn read(line: &str) -> Result<Self, String> {
        let [code, name, letters] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            return Err(format!("'{line}' is not of the form: code | name | letters"));
        };
        let letters = match letters.split_whitespace().collect::<Vec<_>>()[..] {
            ["latin"] => Letters::Latin,
            ["device"] => Letters::Device,
            [title, text] => Letters::Own([title, text].map(str::to_owned)),
            _ => return Err(format!("the letters of '{code}' must be latin, device, or two font files")),
        };
        Ok(Self { code: code.to_owned(), name: name.to_owned(), letters })
    }
}

/// The `assets` folder. Each problem that it reports begins with the file at fault.
pub struct Assets {
    folder: PathBuf,
    pub english: Vec<Line>,
    pub languages: Vec<Language>,
}

impl Assets {
    pub fn open(folder: impl Into<PathBuf>) -> Result<Self, String> {
        let folder = folder.into();
        let english = read_with(&folder.join("lang/en.po"), read)?;
        let languages = read_with(&folder.join("lang/languages.txt"), Language::list)?;
        Ok(Self { folder, english, languages })
    }

    pub fn translation(&self, language: &Language) -> Result<Translation, String> {
        let path = self.folder.join(format!("lang/{}.po", language.code));
        read_with(&path, |po| Translation::read(po, &language.code, &self.english))
    }

    pub fn font(&self, name: &str) -> Result<Vec<u8>, String> {
        let path = self.folder.join("fonts").join(name);
        fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))
    }
}

fn read_with<T>(path: &Path, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| parse(&text)).map_err(|flaw| format!("{}: {flaw}", path.display()))
}
