//! What a text of rules says: it may name a variant, or only describe one.

use takegaki_slitherlink::Rule;

use super::Stated;
use super::descriptions::{self, DENIALS, is_denied};
use super::names::{Name, take_ours};
use super::title::{in_kind, parts};
use super::vocabulary::{OWN_NAMES, STANDARD, VARIANT};
use super::words::{Words, is_among, narrow, without_addresses};
use crate::error::quote;

/// The most bytes of rules that are judged.
const LONGEST: usize = 20_000;

/// What a rule is about, as opposed to a greeting or a credit.
const SUBJECTS: &str = "loop|clue|clues|cell|cells|number|numbers|digit|digits|inside|outside|edge|\
    edges|dot|dots|line|lines|count|counts|region|regions|row|column|must|zahl|zahlen|felder|muss";

/// How the rules of other genres begin.
const OTHER_TASKS: &str = "divide|dissect|shade|blacken|fill|place";

/// What may stand beside the names of rules in a sentence that only names them.
const BESIDE_NAMES: &str =
    "slitherlink|rundweg|rules|rule|regeln|apply|this|is|a|an|puzzle|and|with";

/// What a text of rules states.
pub(crate) fn in_rules_text(text: &str) -> Stated {
    if text.len() > LONGEST {
        let cause = format!("the rules are over {LONGEST} bytes long, and may state a variant");
        return Stated::refusal(cause);
    }
    let whole = text.trim().len();
    let text: String = without_addresses(text).chars().map(narrow).collect();
    let word = text.trim();
    if word.len() == whole && word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-') {
        return in_kind(word);
    }
    let first = [",", "+", "&", " and ", " with "].iter().filter_map(|it| word.find(it)).min();
    let is_list = first.is_some_and(|end| word[..end].parse::<Rule>().is_ok());
    if is_list && !word.contains(['.', '\n']) {
        return in_kind(word);
    }
    let all = Words::new(&text);
    let is_slitherlink = all.find(&OWN_NAMES).is_some();
    let has_loop = is_slitherlink || all.has("loop|path|circuit|fence|cycle");
    let cites_usual =
        all.has_pair(STANDARD, "rules|slitherlink|regeln") || all.has("slitherlink rules");

    let (mut stated, mut unclear) = (Stated::default(), Vec::new());
    for (sentence, is_whole) in sentences(&text) {
        let (clear, rest) = take_clear(sentence, is_whole);
        stated = stated.and(clear);
        unclear.push(rest);
    }
    let names = unclear.iter().map(|sentence| named(sentence, is_slitherlink));
    let described = unclear.iter().map(|sentence| descriptions::objections(sentence, &all));
    let additions = unclear.iter().filter_map(|sentence| addition(sentence, cites_usual));
    let tasks = unclear.iter().filter(|_| !has_loop).filter_map(|sentence| other_task(sentence));
    stated.and(names.chain(described).chain(additions).chain(tasks).collect())
}

/// Each sentence, and whether it is whole. A line break may part two sentences or wrap one.
fn sentences(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_wrapped = move |at: usize| {
        let next = text[at..].strip_prefix('\n').map(|next| next.trim_start_matches([' ', '\t']));
        next.is_some_and(|next| next.starts_with(char::is_lowercase))
            && !text[..at].trim_end().ends_with(['.', '!', ':'])
    };
    text.split(['.', '!', '?', ';', '\n', '。']).map(move |sentence| {
        let start = sentence.as_ptr().addr() - text.as_ptr().addr();
        let runs_on = text[..start].ends_with('\n') && is_wrapped(start - 1);
        (sentence, !runs_on && !is_wrapped(start + sentence.len()))
    })
}

/// What a sentence states beyond doubt, and the rest of it.
fn take_clear(sentence: &str, is_whole: bool) -> (Stated, &str) {
    if let Some((label, value)) = sentence.rsplit_once(':')
        && Words::new(label).iter().last().is_some_and(|word| is_among(word, VARIANT))
    {
        return (in_kind(value), label.trim_end().trim_end_matches(char::is_alphabetic));
    }
    if !is_whole {
        return (Stated::default(), sentence);
    }
    let (head, tail) = sentence.split_once(':').unwrap_or((sentence, ""));
    let (names, others) = take_ours(&Words::new(head));
    let is_beside = |word| [BESIDE_NAMES, STANDARD, VARIANT].iter().any(|it| is_among(word, it));
    let (names, rest) = match names.is_variant() && others.iter().all(is_beside) {
        true => (names, tail),
        false => (Stated::default(), sentence),
    };
    match descriptions::exact(rest) {
        Some(rule) => (names.and(Stated::naming(rule.into())), ""),
        None => (names, rest),
    }
}

/// The objections to the names in a sentence.
fn named(sentence: &str, is_slitherlink: bool) -> Stated {
    let mut stated = Stated::default();
    for mut words in parts(sentence).into_iter().map(|part| part.words) {
        while let Some(name) = name_in(&words, sentence, is_slitherlink) {
            stated = stated.and(name.objection("rules"));
            words = words.without(name.as_str());
        }
    }
    stated
}

fn name_in(clause: &Words, sentence: &str, is_slitherlink: bool) -> Option<Name> {
    let name = Name::certain_variant(clause)
        .or_else(|| Name::before_slitherlink(clause))
        .or_else(|| Name::of_rules(clause));
    // "No branches, crossings, or multiple loops" has a name alone in its clause.
    let alone = || Name::alone(clause, is_slitherlink).filter(|_| !has_denial(sentence));
    name.filter(|name| !is_denied(&clause.before(name.as_str()))).or_else(alone)
}

fn has_denial(sentence: &str) -> bool {
    Words::new(sentence).has(DENIALS)
}

/// A sentence that says that the rules differ from the usual ones, in a way that we do not know.
fn addition(sentence: &str, cites_usual: bool) -> Option<Stated> {
    let words = Words::new(sentence);
    let adds = words.has("additionally|in addition|furthermore|zusaetzlich|ausserdem")
        || words.iter().next() == Some("also")
        || words.has_pair("rules|apply|slitherlink", "except|but|however|plus")
        || words.has_pair("rules|apply", "and");
    let excepts = words.has_pair("slitherlink", "except");
    let adds = adds && words.has(SUBJECTS);
    let announces = words
        .has_pair("extra|additional|special|new", "rule|rules|constraint|constraints")
        || words.has_pair("a|this|slitherlink|eine", "variant|variation|variante|twist");
    let is_labelled = words.has_pair("variant|variation|variante", STANDARD);
    ((cites_usual || excepts) && adds || announces && !is_labelled && !has_denial(sentence))
        .then(|| super::unsupported(&quote(sentence.trim()), "rules"))
}

/// An instruction such as "Shade some cells", which is of another genre unless a loop comes too.
fn other_task(sentence: &str) -> Option<Stated> {
    let is_task = Words::new(sentence).iter().next().is_some_and(|it| is_among(it, OTHER_TASKS));
    is_task.then(|| {
        let task = quote(sentence.trim());
        Stated::refusal(format!("the rules are of another genre, not Slitherlink: {task}"))
    })
}
