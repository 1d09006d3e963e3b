//! Tests that every language has just the messages that the program uses, with the right variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::{CATALOGUES, COMMON, Language};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message uses.
#[derive(Clone, Default)]
struct Uses {
    printed: BTreeSet<String>,
    /// Each variable that it selects by, with the keys that are neither numbers nor plural forms.
    selected: BTreeMap<String, BTreeSet<String>>,
    messages: BTreeSet<String>,
    functions: BTreeSet<String>,
}

/// An attribute is listed as `id.attribute`.
type Messages = BTreeMap<String, Uses>;

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(it) } => self.add(it),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let InlineExpression::VariableReference { id } = selector else {
                        panic!("a message selects by {selector:?}, which is no variable")
                    };
                    let keys = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } if !PLURAL_FORMS.contains(&name) => {
                            Some(name.into())
                        }
                        _ => None,
                    });
                    self.selected.entry(id.name.into()).or_default().extend(keys);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => self.printed.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.into()]),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                arguments.positional.iter().for_each(|argument| self.add(argument));
            }
            _ => {}
        }
    }

    /// With all that the messages which it refers to use.
    fn whole(&self, known: &Messages) -> Self {
        let mut whole = self.clone();
        for other in self.messages.iter().filter_map(|id| known.get(id)).map(|it| it.whole(known)) {
            whole.printed.extend(other.printed);
            for (variable, keys) in other.selected {
                whole.selected.entry(variable).or_default().extend(keys);
            }
        }
        whole
    }
}

fn read(source: &str) -> Messages {
    let resource = fluent_syntax::parser::parse_runtime(source).expect("a catalogue is Fluent");
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { panic!("{entry:?} is not a message") };
        let id = message.id.name;
        let attributes =
            message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|it| (id.to_owned(), it)).chain(attributes) {
            let mut uses = Uses::default();
            uses.add_pattern(pattern);
            assert!(messages.insert(id.clone(), uses).is_none(), "{id} is written twice");
        }
    }
    messages
}

/// What is wrong with a translation. Each language is a file with its `common.ftl`.
fn faults(english: [&str; 2], translation: [&str; 2], forms: &[&str]) -> Vec<String> {
    let with_common =
        |[own, common]: [&str; 2]| Messages::from_iter(read(common).into_iter().chain(read(own)));
    let (wanted, own) = (read(english[0]), read(translation[0]));
    let (all_wanted, all_own) = (with_common(english), with_common(translation));
    let missing = wanted.keys().filter(|id| !own.contains_key(*id));
    let mut faults: Vec<_> = missing.map(|id| format!("{id} is missing")).collect();
    for (id, uses) in &own {
        let mut fault = |what: String| faults.push(format!("{id} {what}"));
        let is_form = |name: &String| name == "PLAIN" || forms.contains(&name.as_str());
        for other in uses.messages.iter().filter(|other| !all_own.contains_key(*other)) {
            fault(format!("refers to {other}, which is not there"));
        }
        let asked = uses.functions.iter().chain(uses.selected.get("form").into_iter().flatten());
        for name in asked.filter(|name| *name != "NUMBER" && !is_form(name)) {
            fault(format!("has the unknown form {name}"));
        }
        let Some(wanted) = wanted.get(id).map(|it| it.whole(&all_wanted)) else {
            if !own.values().any(|other| other.messages.contains(id)) {
                fault("is not used".into());
            }
            continue;
        };
        let uses = uses.whole(&all_own);
        for name in wanted.printed.difference(&uses.printed) {
            fault(format!("leaves out ${name}"));
        }
        let is_given = |name: &str| {
            name == "form"
                || name == "pair" && wanted.printed.contains("items")
                || wanted.printed.contains(name)
                || wanted.selected.contains_key(name)
        };
        for name in uses.printed.iter().chain(uses.selected.keys()).filter(|it| !is_given(it)) {
            fault(format!("has the unknown ${name}"));
        }
        for (name, keys) in &wanted.selected {
            let own = uses.selected.get(name).cloned().unwrap_or_default();
            if own != *keys {
                fault(format!("must choose by ${name} among {keys:?}"));
            }
        }
    }
    faults
}

#[test]
fn every_language_has_the_messages_of_english_with_their_variables() {
    let mut all = Vec::new();
    for language in Language::all() {
        let _language = language.enter();
        let forms = crate::words!(COMMON, "grammatical-forms");
        let forms: Vec<_> = forms.split_whitespace().collect();
        let commons = [Language::ENGLISH, language].map(|it| COMMON.source(it));
        for catalogue in CATALOGUES {
            let [english, own] = [Language::ENGLISH, language].map(|it| catalogue.source(it));
            let found = faults([&english, &commons[0]], [&own, &commons[1]], &forms);
            all.extend(found.iter().map(|fault| format!("{language}/{}: {fault}", catalogue.file)));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = "a = { $mark ->\n [line] { $edge }\n *[cross] no\n }\nb = { $count }";
    let translation = "a = { $mark ->\n [Linie] { GEN($egde) }\n *[cross] { c }\n }\nd = x";
    assert_eq!(
        faults([english, ""], [translation, ""], &["DAT"]),
        [
            "b is missing",
            "a refers to c, which is not there",
            "a has the unknown form GEN",
            "a leaves out $edge",
            "a has the unknown $egde",
            r#"a must choose by $mark among {"cross", "line"}"#,
            "d is not used",
        ]
    );
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn every_file_is_a_catalogue() {
    for path in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")) {
        assert!(CATALOGUES.iter().any(|it| path.ends_with(it.file)), "{}", path.display());
    }
}

/// A message counts as used if a source file has its id in quotes. The page has a closer test of its own.
#[test]
fn every_english_message_is_used() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    if !crates.join("api").exists() {
        return eprintln!("skipped: it needs the whole repository");
    }
    let folders = fs::read_dir(crates).unwrap().map(|entry| entry.unwrap().path());
    let files = folders.flat_map(|it| ["src", "page", "site"].map(|part| files_in(&it.join(part))));
    let sources: Vec<_> =
        files.flatten().filter_map(|path| fs::read_to_string(path).ok()).collect();
    let quoted: BTreeSet<_> =
        sources.iter().flat_map(|it| it.split(['"', '«', '»', '{', '}'])).map(str::trim).collect();
    let english = Vec::from_iter(CATALOGUES.iter().map(|it| read(&it.source(Language::ENGLISH))));
    let all = || english.iter().flatten();
    let is_used =
        |id: &str| quoted.contains(id) || all().any(|(_, uses)| uses.messages.contains(id));
    let unused: Vec<_> = all().map(|(id, _)| id).filter(|id| !id.split('.').all(is_used)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
