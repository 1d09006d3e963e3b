//! Books in other languages.

use std::collections::BTreeSet;

use super::{Desk, book};
use crate::languages::plain_words;

#[test]
fn no_word_of_a_book_bypasses_the_catalogues() {
    for flags in
        ["--hints --level easy,medium", "--rules liar --hints", "--worksheet --rules touch"]
    {
        let pdf = book(
            "--language en-XA --size 4x4 --count 2 --seed 1",
            &Vec::from_iter(flags.split(' ')),
            "",
        );
        let text = pdf.pages().join(" ");
        assert!(text.len() > 300);
        assert_eq!(plain_words(&text), BTreeSet::new(), "{flags}");
    }
}

#[test]
fn a_recipe_has_a_language_that_the_flag_overrules() {
    let desk = Desk::new();
    let recipe = "version = 2\nlanguage = 'de'\n[[section]]\nsize = '4x4'\ncount = 1";
    let recipe = desk.write("recipe.toml", recipe);
    assert!(book("", &[&recipe], "").pages().join(" ").contains("So geht’s"));
    assert!(book("--language en", &[&recipe], "").pages().join(" ").contains("How to play"));
}
