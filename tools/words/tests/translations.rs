use words::{Language, Letters, Plurals, Translation, page_script};

const ENGLISH: &str = r#"msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "farm.cows"
msgid "{name} has a cow"
msgid_plural "{name} has {count} cows"
msgstr[0] ""
msgstr[1] ""

#. About the child.
msgctxt "farm.job"
msgid "Farmer"
msgstr ""

msgctxt "page.hello"
msgid "Hello"
msgstr ""
"#;

/// The English with these for its `msgstr`s.
fn catalogue(cows: &[&str], job: &str) -> String {
    let cows: String =
        cows.iter().enumerate().map(|(form, words)| format!("msgstr[{form}] \"{words}\"\n")).collect();
    ENGLISH
        .replace("msgstr[0] \"\"\nmsgstr[1] \"\"\n", &cows)
        .replace("\"Farmer\"\nmsgstr \"\"", &format!("\"Farmer\"\nmsgstr \"{job}\""))
}

fn german() -> String {
    catalogue(&["{name} hat eine Kuh", "{name} hat {count} Kühe"], "{child|Bauer|Bäuerin|Hof}")
}

fn read(po: &str, code: &str) -> Result<Translation, String> {
    Translation::read(po, code, &words::read(ENGLISH).unwrap())
}

#[test]
fn plurals_follow_each_languages_rules_in_gettexts_order() {
    for (code, forms) in [
        ("de", [1, 0, 1, 1, 1, 1, 1]),
        ("fr", [0, 0, 1, 1, 1, 1, 1]),
        ("pt-BR", [0, 0, 1, 1, 1, 1, 1]),
        ("uk", [2, 0, 1, 2, 2, 0, 1]),
        ("zh-Hans", [0; 7]),
    ] {
        let plurals = Plurals::of(code).unwrap();
        assert_eq!([0, 1, 2, 5, 11, 21, 102].map(|count| plurals.0[count]), forms, "{code}");
    }
    assert_eq!(Plurals::of("qqq").unwrap_err(), "no plural rules are known for 'qqq'");
}

#[test]
fn a_line_that_is_empty_absent_fuzzy_or_out_of_date_is_missing() {
    let translation = read(&german(), "de").unwrap();
    assert_eq!(translation.lines["farm.job"], ["{child|Bauer|Bäuerin|Hof}"]);
    assert_eq!(translation.missing, ["page.hello"]);
    for (from, to) in [("farm.job", "farm.old"), ("#. About", "#, fuzzy\n#. About"), ("Farmer", "Grower")] {
        assert_eq!(
            read(&german().replace(from, to), "de").unwrap().missing,
            ["farm.job", "page.hello"],
            "{to}"
        );
    }
}

#[test]
fn a_catalogue_reads_the_same_however_an_editor_has_saved_it() {
    let po = german();
    for saved in [
        po.replace('\n', "\r\n"),
        format!("\u{feff}{po}"),
        format!("#\n{po}"),
        po.replace('\n', " \n"),
        po.trim_end().to_owned(),
        po.replace("\"{name} hat eine Kuh\"", "\"\"\n\"{name} hat \"\n\"eine Kuh\""),
        format!("{po}\n#, fuzzy\n#~ msgctxt \"farm.old\"\n#~ msgid \"Old\"\n#~ msgstr \"Alt\"\n"),
    ] {
        assert_eq!(read(&saved, "de"), read(&po, "de"), "{saved}");
    }
}

#[test]
fn a_line_that_would_show_the_wrong_thing_is_refused_with_its_id() {
    let cows = ["{name} 1", "{name} {count}"];
    for (po, code, cause) in [
        (catalogue(&cows, "x"), "uk", "'farm.cows' has 2 plural forms, and needs 3"),
        (catalogue(&[cows[0], cows[1], cows[1]], "x"), "uk", "'farm.cows' leaves out {count}"),
        (catalogue(&["eine", cows[1]], "x"), "de", "'farm.cows' leaves out {name}"),
        (
            catalogue(&[cows[0], "{name} {count} {count|a|b|c}"], "x"),
            "de",
            "'farm.cows' has 3 choices for {count}, and needs 2",
        ),
        (
            catalogue(&[cows[0], "{name} {count} {child|a|b|c}"], "x"),
            "de",
            "'farm.cows' has {child}, which the game does not give it",
        ),
        (catalogue(&cows, "{child|a|b}"), "de", "'farm.job' has 2 choices for {child}, and needs 3"),
        (catalogue(&cows, "Bauer}"), "de", "'farm.job' has a brace that does not hold a placeholder's name"),
        (catalogue(&cows, "a\\nb"), "de", "'farm.job' has a line break or a tab"),
    ] {
        assert_eq!(read(&po, code).unwrap_err(), cause);
    }
}

#[test]
fn the_pages_script_has_only_the_pages_lines() {
    let po = german().replace("\"Hello\"\nmsgstr \"\"", "\"Hello\"\nmsgstr \"\\\"Hallo\\\"\"");
    assert_eq!(
        page_script("de", &read(&po, "de").unwrap()),
        "pageWords[\"de\"] = {\"hello\":\"\\\"Hallo\\\"\"};\n"
    );
}

#[test]
fn the_list_of_languages_is_read_or_refused_with_the_line_at_fault() {
    let listed = Language::list("\u{feff}# A note\r\n\r\nel | Ελληνικά | a.ttf b.ttf\r\n").unwrap();
    let letters = Letters::Own(["a.ttf".into(), "b.ttf".into()]);
    assert_eq!(listed, [Language { code: "el".into(), name: "Ελληνικά".into(), letters }]);
    assert_eq!(
        Language::list("it Italiano").unwrap_err(),
        "'it Italiano' is not of the form: code | name | letters"
    );
    assert_eq!(
        Language::list("it | Italiano | roman").unwrap_err(),
        "the letters of 'it' must be latin, device, or two font files"
    );
}
