//! The words that setters use for the genre, and for what leaves its rules alone.
//!
//! A list is separated by `|`, and is spelled as [`super::words::Words`] spells it.

use super::words::{Phrases, Words, is_among};

/// The names of plain Slitherlink.
pub(super) static OWN_NAMES: Phrases = Phrases::new(
    "slitherlink|slither|fences|loopy|loop the loop|takegaki|\
    suriza|surizarinku|rundweg|zaunraetsel|dotty dilemma|sli lin|ouroboros",
);

static LEVELS: Phrases = Phrases::new(
    "easy|easier|easiest|medium|hard|harder|hardest|expert|beginner|beginners|\
    novice|intermediate|advanced|difficult|tough|tricky|moderate|simple|trivial|gentle|mild|\
    elementary|really|rather|pretty|bit|little|too|not|kids|children|experts|fácil|difícil|\
    challenging|fiendish|diabolical|evil|extreme|insane|master|very|super|extra|ultra|fairly|\
    quite|level|lv|difficulty|grade|rated|rating|star|stars|leicht|einfach|mittel|mittelschwer|\
    schwer|schwierig|knifflig|diabolic|devious|nightmare|brutal|warm|up|ish|facile|moyen|difficile|\
    sehr|extrem|experte|anfaenger|stufe|schwierigkeit|sterne|超",
);

static SIZES: Phrases = Phrases::new(
    "tiny|mini|small|large|big|huge|giant|jumbo|xs|xl|xxl|size|sized|square|grid|board|\
    cells|rows|columns|cols|clues|klein|gross|riesig|groesse",
);

static NUMBERS: Phrases = Phrases::new(
    "no|nr|num|number|id|seed|vol|volume|book|part|page|p|issue|set|round|of|\
    out|to|and|st|nd|rd|th|one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|\
    eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|\
    i|ii|iii|iv|v|vi|vii|viii|ix|xi|xii|nummer|teil|band|seite|第|問|番|その",
);

static DATES: Phrases = Phrases::new(
    "january|february|march|april|may|june|july|august|september|october|\
    november|december|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec|monday|tuesday|wednesday|\
    thursday|friday|saturday|sunday|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun|day|week|weekend|today|\
    christmas|easter|halloween|new|year|eve|\
    daily|weekly|monthly|spring|summer|autumn|fall|winter|am|pm|januar|februar|maerz|mai|juni|\
    juli|oktober|dezember|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|年|月|日|\
    月曜日|火曜日|水曜日|木曜日|金曜日|土曜日|日曜日",
);

/// Words for the usual rules.
pub(super) const STANDARD: &str = "plain|standard|classic|classical|normal|regular|usual|ordinary|\
    original|basic|vanilla|default|traditional|klassisch|normale|normalen|uebliche|ueblichen";

pub(super) const VARIANT: &str = "variant|variants|variante|variation|variations";

/// Other words that can stand beside the genre's name and say nothing new.
static NEUTRAL: Phrases = Phrases::new(
    "none|keine|puzzle|puzzles|raetsel|rules|example|beispiel|sample|practice|\
    draft|copy|solution|solved|unsolved|answer|loesung|aka|also|known|as|or|the|a|for|fuer",
);

/// What is left without the genre's own names, and without levels, sizes, numbers and dates.
pub(super) fn remainder(words: &Words) -> Words {
    let words = words.find_all(&OWN_NAMES).fold(words.clone(), |rest, name| rest.without(name));
    let is_number = |word: &str| word.starts_with(char::is_numeric);
    let has_figure = words.iter().any(|word| is_number(word) || LEVELS.contains(word));
    let mut last = "";
    let kept = words.iter().filter(|&word| {
        let follows_number = is_number(std::mem::replace(&mut last, word));
        let lists = [&LEVELS, &SIZES, &NUMBERS, &DATES, &NEUTRAL];
        let is_plain = match word {
            // "3D" and "no 2s" say something, and "today's" does not.
            "d" | "s" => word == "s" && !follows_number,
            // As in "7x7", "12a" and "grade B".
            _ if word.len() == 1 && has_figure => true,
            _ => {
                is_number(word)
                    || lists.iter().any(|it| it.contains(word))
                    || is_among(word, STANDARD)
            }
        };
        !is_plain
    });
    kept.collect()
}
