//! The variants that a sentence describes, and our own sentences for them.
//!
//! The usual rules mention much that they forbid, so a description counts only if it is not denied.

use takegaki_slitherlink::{Rule, Rules};

use super::Stated;
use super::names::Name;
use super::words::{Words, is_among};
use crate::error::quote;

/// Words that patterns pass over.
const FILLERS: &str = "a|an|the|of|its|their|that|this|s|is|are|be|must|has|have|to|exactly|\
    either|four|cell|cells|square|grid|surrounding|adjacent|neighbouring|neighboring|single|\
    separate|distinct|closed|different|disjoint|der|die|das|ist|sind";

/// Each variant with patterns that describe it. A pattern has the choices for each word in turn,
/// and `..` stands for any words.
const DESCRIPTIONS: &[(&str, &[&str])] = &[
    (
        "off by one",
        &[
            "one|1 more|greater|higher|larger|bigger|less|lower|smaller|fewer or",
            "off by one|1",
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

pub(super) const DENIALS: &str = "no|not|never|cannot|without|neither|nor|none|avoid|forbidden|disallowed|\
    prohibited|illegal|invalid|unlike|optional|most|nicht|kein|keine|keinen|nie|ohne|verboten";

/// What the usual rules forbid. A denial of one of these denies nothing else.
const FORBIDDEN: &str = "cross|crosses|crossing|crossings|branch|branches|branching|intersect|\
    intersects|intersecting|intersections";

/// Words that may stand in the exact description of any rule.
const LINKS: &str = "additionally|in|addition|also|however|but|except|furthermore|standard|normal|\
    usual|classic|regular|extra|rules|rule|apply|slitherlink|and|all|each|every|given|which|loop|\
    clue|clues|number|numbers|digit|digits|by|on|it";

/// Each rule with the words that its exact description needs, and all others that it may have.
/// Any further word might narrow the rule, or add another.
const EXACT: [(Rule, &[&str], &str); 6] = [
    (
        Rule::Vertex,
        &[],
        "count|counts|show|shows|tell|tells|give|gives|indicate|indicates|how|many|corners|\
         vertices|dots|visits|visited|used|passes|through|round|around",
    ),
    (
        Rule::Touch,
        &[],
        "count|counts|show|shows|tell|tells|give|gives|indicate|indicates|how|many|times|often|\
         visits|touches|border|perimeter",
    ),
    (
        Rule::OffByOne,
        &["every|each|all"],
        "one|1|more|less|greater|smaller|higher|lower|larger|or|than|too|high|low|off|differ|\
         differs|from|should|actual|true|real|correct|value|sides|edges|used|uses|wrong",
    ),
    (
        Rule::Liar,
        &["one|1", "row", "column"],
        "one|1|row|column|per|false|wrong|incorrect|lying|liar|lies|lie|there|contains",
    ),
    (
        Rule::FullLoop,
        &[],
        "visit|visits|visited|pass|passes|go|goes|through|use|uses|used|dot|dots|vertex|vertices|\
         point|points|part|lie|lies|once",
    ),
    (
        Rule::SheepWolves,
        &[],
        "sheep|wolf|wolves|w|inside|outside|fence|lie|stay|white|black|circle|circles|marked|\
         with|containing|while",
    ),
];

/// Words by which a rule holds only in part, or holds twice.
const LIMITS: &str = "some|unless|only|least|shaded|grey|gray|circled|marked|red|blue|coloured|\
    colored|region|regions|diagonal|diagonals|two|three|zwei|einige|manche";

const SHEEP: &str = "sheep|schaf|schafe";
const WOLVES: &str = "wolf|wolves|woelfe";

/// The rules in full, for a solver to read. They read back as the same rules.
pub(crate) fn text_of(rules: Rules) -> String {
    let counts_sides = rules.of_numbers().is_none_or(|rule| rule == Rule::Liar);
    let usual = [
        Some("Draw a single loop along the edges, which never touches or crosses itself."),
        counts_sides.then_some("A number counts the sides of its cell that the loop uses."),
    ];
    let sentences = usual.into_iter().flatten().map(String::from);
    // Only English statements are recognised when the link is read again.
    let _language = takegaki_words::Language::ENGLISH.enter();
    let sentences = sentences.chain(rules.iter().map(Rule::statement));
    sentences.fold(format!("Variant: {rules}"), |text, sentence| text + "\n" + &sentence)
}

/// The rule that a sentence describes, if it says nothing else.
pub(super) fn exact(sentence: &str) -> Option<Rule> {
    let [name] = descriptions(sentence)[..] else { return None };
    let (words, rule) = (Words::new(sentence), Name::Variant(name).rule()?);
    let (_, needed, others) = EXACT.iter().find(|entry| entry.0 == rule)?;
    let is_known = |word| [FILLERS, LINKS, others].iter().any(|list| is_among(word, list));
    let is_exact = needed.iter().all(|choice| words.has(choice)) && words.iter().all(is_known);
    (is_exact && !swaps_sides(&words)).then_some(rule)
}

/// The objections to what a sentence describes. `all` is the whole text.
pub(super) fn objections(sentence: &str, all: &Words) -> Stated {
    let words = Words::new(sentence);
    let objection = |name| {
        // "All numbers are wrong" is how many setters begin to describe off-by-one.
        if name == "liar" && words.has("all|every|alle") && !all.has("row|rows|zeile") {
            return Stated::doubt(quote(sentence.trim()), Rule::OffByOne);
        }
        let name = Name::Variant(name);
        let differs = match name.rule() {
            None => false,
            Some(Rule::SheepWolves) => swaps_sides(&words),
            Some(Rule::Liar) if words.has("one|1") && !all.has("row|rows|zeile") => true,
            Some(_) => words.has(LIMITS),
        };
        match differs {
            true => {
                let what = format!("{} (a form of {})", quote(sentence.trim()), name.as_str());
                super::unsupported(&what, "rules")
            }
            false => name.objection("rules"),
        }
    };
    descriptions(sentence).into_iter().map(objection).collect()
}

/// Whether sheep are outside, or wolves inside.
fn swaps_sides(words: &Words) -> bool {
    let (inside, outside) = ("inside|innerhalb", "outside|ausserhalb");
    let places = format!("{inside}|{outside}");
    let is_next = |animal, side| {
        let mut after = words.iter().skip_while(|word| !is_among(word, animal));
        after.find(|word| is_among(word, &places)).is_some_and(|word| is_among(word, side))
    };
    // "Sheep and wolves: ..." names both before it places either.
    let is_listed = words.has_pair("sheep and|schafe und", WOLVES);
    is_next(SHEEP, outside) || (is_next(WOLVES, inside) && !is_listed)
}

/// Whether a text has black for sheep or white for wolves, against the custom.
pub(crate) fn swaps_colours(text: &str) -> bool {
    let clauses = text.split(['.', ',', ';', '\n']).flat_map(|it| it.split(" and "));
    clauses.map(Words::new).any(|words| {
        words.has(SHEEP) && words.has("black|schwarz|schwarze|schwarzen")
            || words.has(WOLVES) && words.has("white|weiss|weisse|weissen")
    })
}

/// Whether a text speaks of drawn lines that are no part of the loop.
pub(crate) fn gives_lines_a_meaning(text: &str) -> bool {
    Words::new(text)
        .has("region|regions|room|rooms|wall|walls|cage|cages|bold|thick|gebiet|gebiete")
}

/// The variants that a sentence describes.
fn descriptions(sentence: &str) -> Vec<&'static str> {
    let words = Words::new(sentence);
    let content: Vec<_> = words.iter().filter(|word| !is_among(word, FILLERS)).collect();
    let has_several = matches(&content, SEVERAL_LOOPS)
        && !words.has(DENIALS)
        && !words.has("rather than|wrong")
        || matches(&content, &format!("draw {SEVERAL_LOOPS}")) && !words.has_pair(DENIALS, "draw");
    let places_numbers = words.has_pair("must be|must lie", "inside|outside")
        && words.has("s|clue|clues|numbers|digits")
        && !words.has(SHEEP)
        && !words.has(WOLVES);
    let special = [
        ("multiple loops", has_several),
        ("liar", words.has_pair("clue|number|digit", "is a lie") && !words.has(DENIALS)),
        ("inside and outside", places_numbers),
        ("toroidal", words.has_pair("grid", "wraps")),
        ("full loop", words.has_pair("dot|dots|vertex|vertices", "must be on the loop")),
    ];
    let mut names: Vec<_> = special.iter().filter(|it| it.1).map(|it| it.0).collect();
    // An aside in brackets may be a clause of its own, or lie within one.
    let clauses =
        sentence.split([',', ':', '(', ')', '、']).chain(sentence.split([',', ':', '、']));
    for clause in clauses.map(Words::new) {
        let untrue = ["not true", "not correct", "not tell the truth"];
        let clause =
            untrue.iter().fold(clause.as_str().to_owned(), |it, no| it.replace(no, "false"));
        // "Each row and column" is one phrase; any other "and" starts a clause.
        let clause = clause.replace("row and ", "row ");
        for clause in clause.split(" and ").flat_map(|it| it.split(" but ")) {
            let words: Words = clause.split(' ').filter(|word| !is_among(word, FILLERS)).collect();
            let content: Vec<_> = words.iter().collect();
            let fits = |patterns: &[&str]| patterns.iter().any(|it| matches(&content, it));
            let found = DESCRIPTIONS.iter().find(|(_, patterns)| fits(patterns));
            let name = found.map(|it| it.0).filter(|it| !names.contains(it) && !is_denied(&words));
            names.extend(name);
        }
    }
    names
}

pub(super) fn is_denied(clause: &Words) -> bool {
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
