use words::{Line, Template, fill_template};

const HEADER: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n";

fn entry(id: &str, english: &str) -> String {
    format!("\nmsgctxt \"{id}\"\nmsgid {english:?}\nmsgstr \"\"\n")
}

fn read(entries: &[String]) -> Result<Vec<Line>, String> {
    words::read(&format!("{HEADER}{}", entries.concat()))
}

#[test]
fn a_line_has_its_forms_and_every_placeholder_of_any_of_them() {
    let plural = "\nmsgctxt \"farm.cow[brown]\"\nmsgid \"{child|His|Her|Their} cow\"\nmsgid_plural \"{owner}'s cows\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n";
    let lines = read(&[plural.to_owned()]).unwrap();
    let Line { section, name, is_keyed, forms, placeholders, .. } = &lines[0];
    assert_eq!((section.as_str(), name.as_str(), *is_keyed), ("farm", "cow", true));
    assert_eq!(forms, &["{child|His|Her|Their} cow", "{owner}'s cows"]);
    assert_eq!(Vec::from_iter(placeholders), ["child", "count", "owner"]);
}

#[test]
fn a_catalogue_saved_with_windows_line_ends_reads_the_same() {
    let po = format!("{HEADER}{}", entry("farm.cow", "Moo")).replace('\n', "\r\n");
    assert_eq!(words::read(&po).unwrap()[0].forms, ["Moo"]);
}

#[test]
fn a_flawed_catalogue_is_refused_with_the_line_at_fault() {
    for (entries, cause) in [
        (vec!["\nmsgid \"Moo\"\nmsgstr \"\"\n".to_owned()], "\"Moo\" has no msgctxt"),
        (vec![entry("cow", "Moo")], "the id 'cow' is not of the form section.name"),
        (vec![entry("farm.Cow", "Moo")], "the id 'farm.Cow' is not of the form section.name"),
        (vec![entry("farm.cow", "Moo {")], "'farm.cow' has a brace that does not hold a placeholder's name"),
        (vec![entry("farm.cow", "Moo {}")], "'farm.cow' has a brace that does not hold a placeholder's name"),
        (vec![entry("farm.cow", "Moo"), entry("farm.cow", "Baa")], "two lines have the id 'farm.cow'"),
    ] {
        assert_eq!(read(&entries).unwrap_err(), cause);
    }
}

#[test]
fn the_pages_words_stay_text_in_markup_in_a_script_and_in_json() {
    let lines = read(&[entry("page.name", "</script> \"&\""), entry("farm.cow", "Moo")]).unwrap();
    let fill = |template, kind| fill_template(template, kind, &lines);
    assert_eq!(
        fill("{{page.name}} {{other}}", Template::Html).unwrap(),
        "&lt;/script&gt; &quot;&amp;&quot; {{other}}"
    );
    assert_eq!(fill("{{page}}", Template::Html).unwrap(), r#"{"name":"\u003c/script> \"&\""}"#);
    assert_eq!(fill("\"{{page.name}}\"", Template::Json).unwrap(), r#""</script> \"&\"""#);
    assert_eq!(fill("{{page.cow}}", Template::Html).unwrap_err(), "the catalogue has no line 'page.cow'");
}
