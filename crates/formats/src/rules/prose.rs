//! What a text of rules says: it may name a variant, or only describe one.
//!
//! The usual rules mention much that they forbid, so a description counts only if it is not denied.

use super::names::Name;
use super::title::{in_kind, parts};
use super::vocabulary::{OWN_NAMES, STANDARD};
use super::words::{Words, is_among, narrow, without_addresses};
use crate::error::quote;

/// The most bytes of rules that are judged.
const LONGEST: usize = 20_000;

/// Words that patterns pass over.
const FILLERS: &str = "a|an|the|of|its|their|that|this|s|is|are|be|must|has|have|to|exactly|\
    either|four|cell|cells|square|grid|surrounding|adjacent|neighbouring|neighboring|single|\
    separate|distinct|closed|different|disjoint|der|die|das|ist|sind";

/// Each variant with patterns that describe it. A pattern has the choices for each word in turn,
/// and `..` stands for any words.
const DESCRIPTIONS: &[(&str, &[&str])] = &[
    (
        "off-by-one",
        &[
            "one|1 more|greater|higher|larger|bigger|less|lower|smaller|fewer or",
            "one|1 too high|low|large|small|big|many|few",
            "differ|differs|wrong|incorrect .. by one|1",
            "eins|1 zu gross|klein|hoch|niedrig",
            "eins|1 groesser|kleiner|mehr|weniger oder",
        ],
    ),
    (
        "liar",
        &[
            "clue|clues|number|numbers|digit|digits .. false|wrong|incorrect|lying|liar|liars",
            "false|wrong|incorrect|lying clue|clues|number|numbers|digit|digits",
            "one|1 .. row|column .. lie|lies",
            "one|1 clue|number|digit lie|lies .. row|column",
            "zahl|zahlen|hinweis|hinweise .. falsch|luegt|luegen|gelogen",
            "liar",
        ],
    ),
    (
        "vertex",
        &[
            "many|number|count|counts corners|vertices|dots .. loop|visited|visits|used|passes",
            "count|counts corners|vertices",
            "viele|anzahl ecken|eckpunkte",
        ],
    ),
    ("touch", &["many|number times .. visit|visits|touch|touches", "how often .. visits|touches"]),
    (
        "full loop",
        &[
            "visit|visits|visiting|through|use|uses|using|touch|touches|cover|covers every|all|each \
             dot|dots|vertex|vertices|point|points",
            "every|all|each dot|dots|vertex|vertices|point|points visited|used",
            "every|all|each dot|dots|vertex|vertices|point|points part loop",
            "every|all|each dot|dots|vertex|vertices|point|points lie|lies on loop",
            "durch alle|jeden punkte|punkt|gitterpunkte|gitterpunkt",
        ],
    ),
    (
        "sheep and wolves",
        &["sheep|wolf|wolves|schafe|woelfe .. inside|outside|innerhalb|ausserhalb"],
    ),
    (
        "line of sight",
        &["number|numbers|clue|clues .. sees|seen|visible", "number|clue .. can see"],
    ),
    ("crossing loop", &["may|can|allowed cross|intersect itself"]),
    ("toroidal", &["board|edges|borders wrap|wraps", "wraps .. opposite", "torus"]),
];

const SEVERAL_LOOPS: &str = "two|2|three|3|multiple|several|zwei|mehrere loops|schleifen|rundwege";

const DENIALS: &str = "no|not|never|cannot|without|neither|nor|none|avoid|forbidden|disallowed|\
    prohibited|illegal|invalid|unlike|optional|most|nicht|kein|keine|keinen|nie|ohne|verboten";

/// What the usual rules forbid. A denial of one of these denies nothing else.
const FORBIDDEN: &str = "cross|crosses|crossing|crossings|branch|branches|branching|intersect|\
    intersects|intersecting|intersections";

/// What a rule is about, as opposed to a greeting or a credit.
const SUBJECTS: &str = "loop|clue|clues|cell|cells|number|numbers|digit|digits|inside|outside|edge|\
    edges|dot|dots|line|lines|count|counts|region|regions|row|column|must|zahl|zahlen|felder|muss";

/// How the rules of other genres begin.
const OTHER_TASKS: &str = "divide|dissect|shade|blacken|fill|place";

/// The refusal for a text of rules that states a variant or another genre.
pub(crate) fn in_rules_text(text: &str) -> Option<String> {
    if text.len() > LONGEST {
        return Some(format!("the rules are over {LONGEST} bytes long, and may state a variant"));
    }
    let whole = text.trim().len();
    let text: String = without_addresses(text).chars().map(narrow).collect();
    let word = text.trim();
    if word.len() == whole && word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-') {
        return in_kind(word);
    }
    let all = Words::new(&text);
    let is_slitherlink = all.find(&OWN_NAMES).is_some();
    let has_loop = is_slitherlink || all.has("loop|path|circuit|fence|cycle");
    let cites_usual =
        all.has_pair(STANDARD, "rules|slitherlink|regeln") || all.has("slitherlink rules");
    let sentences = || text.split(['.', '!', '?', ';', '\n', '。']);
    let described =
        || sentences().find_map(description).map(|name| Name::Variant(name).refusal("rules"));
    sentences()
        .find_map(|sentence| named(sentence, is_slitherlink))
        .or_else(described)
        .or_else(|| sentences().find_map(|sentence| addition(sentence, cites_usual)))
        .or_else(|| sentences().find_map(other_task).filter(|_| !has_loop))
}

fn named(sentence: &str, is_slitherlink: bool) -> Option<String> {
    if let Some((label, value)) = sentence.rsplit_once(':')
        && Words::new(label).iter().last().is_some_and(is_word_for_variant)
    {
        return in_kind(value)
            .or_else(|| named_in(label.trim_end_matches(char::is_alphabetic), is_slitherlink));
    }
    named_in(sentence, is_slitherlink)
}

fn is_word_for_variant(word: &str) -> bool {
    is_among(word, "variant|variants|variante|variation|variations")
}

fn named_in(sentence: &str, is_slitherlink: bool) -> Option<String> {
    let mut clauses = parts(sentence).into_iter().map(|part| part.words);
    let name = clauses.find_map(|words| {
        let name = Name::certain_variant(&words)
            .or_else(|| Name::before_slitherlink(&words))
            .or_else(|| Name::of_rules(&words));
        // "No branches, crossings, or multiple loops" has a name alone in its clause.
        let alone = || Name::alone(&words, is_slitherlink).filter(|_| !has_denial(sentence));
        name.filter(|name| !is_denied(&words.before(name.as_str()))).or_else(alone)
    });
    Some(name?.refusal("rules"))
}

fn has_denial(sentence: &str) -> bool {
    Words::new(sentence).has(DENIALS)
}

/// The variant that a sentence describes.
fn description(sentence: &str) -> Option<&'static str> {
    let words = Words::new(sentence);
    let content: Vec<_> = words.iter().filter(|word| !is_among(word, FILLERS)).collect();
    let draws_several = matches(&content, &format!("draw {SEVERAL_LOOPS}"));
    if matches(&content, SEVERAL_LOOPS) && !words.has(DENIALS) && !words.has("rather than|wrong")
        || draws_several && !words.has_pair(DENIALS, "draw")
    {
        return Some("multiple loops");
    }
    if words.has_pair("clue|number|digit", "is a lie") && !words.has(DENIALS) {
        return Some("liar");
    }
    if words.has_pair("must be|must lie", "inside|outside")
        && words.has("s|clue|clues|numbers|digits")
    {
        return Some("inside and outside");
    }
    if words.has_pair("grid", "wraps") {
        return Some("toroidal");
    }
    if words.has_pair("dot|dots|vertex|vertices", "must be on the loop") {
        return Some("full loop");
    }
    // An aside in brackets may be a clause of its own, or lie within one.
    let clauses =
        sentence.split([',', ':', '(', ')', '、']).chain(sentence.split([',', ':', '、']));
    clauses.map(Words::new).find_map(|clause| {
        let untrue = ["not true", "not correct", "not tell the truth"];
        let clause =
            untrue.iter().fold(clause.as_str().to_owned(), |it, no| it.replace(no, "false"));
        // "Each row and column" is one phrase; any other "and" starts a clause.
        let clause = clause.replace("row and ", "row ");
        clause.split(" and ").flat_map(|it| it.split(" but ")).find_map(|clause| {
            let words: Words = clause.split(' ').filter(|word| !is_among(word, FILLERS)).collect();
            let content: Vec<_> = words.iter().collect();
            let fits = |patterns: &[&str]| patterns.iter().any(|it| matches(&content, it));
            let (name, _) = DESCRIPTIONS.iter().find(|(_, patterns)| fits(patterns))?;
            (!is_denied(&words)).then_some(*name)
        })
    })
}

fn is_denied(clause: &Words) -> bool {
    let words: Vec<_> = clause.iter().collect();
    words.iter().enumerate().any(|(at, word)| {
        let is_spent = words.get(at + 1).is_some_and(|next| is_among(next, FORBIDDEN))
            && !words[at..]
                .windows(2)
                .any(|pair| pair[0] == "or" && is_among(pair[1], "need|visit|use|pass"));
        is_among(word, DENIALS) && !is_spent
    })
}

fn matches(mut words: &[&str], pattern: &str) -> bool {
    pattern.split(" .. ").all(|run| {
        let choices: Vec<_> = run.split(' ').collect();
        let fits = |window: &[&str]| window.iter().zip(&choices).all(|(it, of)| is_among(it, of));
        let start = words.windows(choices.len()).position(fits);
        start.inspect(|start| words = &words[start + choices.len()..]).is_some()
    })
}

/// A sentence that says that the rules differ from the usual ones, in a way that we do not know.
fn addition(sentence: &str, cites_usual: bool) -> Option<String> {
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
        .then(|| super::variant(&quote(sentence.trim()), "rules"))
}

/// An instruction such as "Shade some cells", which is of another genre unless a loop comes too.
fn other_task(sentence: &str) -> Option<String> {
    let is_task = Words::new(sentence).iter().next().is_some_and(|it| is_among(it, OTHER_TASKS));
    is_task.then(|| {
        format!("the rules are of another genre, not Slitherlink: {}", quote(sentence.trim()))
    })
}
