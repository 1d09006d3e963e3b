//! The words that setters use for the genre, and for what leaves its rules alone.
//!
//! A list is separated by `|`, and is spelled as [`super::words::Words`] spells it.

use super::words::{Words, is_among};

/// Replacements, in order, that bring lower-case text to the spelling of the lists. Japanese and
/// Chinese have no spaces to split at, so their terms are translated where they occur.
#[rustfmt::skip]
pub(super) const SPELLINGS: &[(&str, &str)] = &[
    ("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"), ("’", "'"), ("n't", " not"),
    ("×", " x "), ("±", " plus minus "), ("+/-", " plus minus "), ("&", " and "),
    ("slither link", "slitherlink"), ("slither-link", "slitherlink"),
    ("slither_link", "slitherlink"), ("slitherlink", " slitherlink "),
    ("スリザーリンク", " slitherlink "), ("スリリン", " slitherlink "), ("数回", " slitherlink "),
    ("數迴", " slitherlink "), ("數回", " slitherlink "),
    ("うそつき", " liar "), ("ウソつき", " liar "), ("ウソツキ", " liar "), ("嘘つき", " liar "),
    ("ライアー", " liar "), ("ひつじ", "羊"), ("ヒツジ", "羊"), ("おおかみ", "狼"), ("オオカミ", "狼"),
    ("羊と狼", " sheep and wolves "), ("狼と羊", " sheep and wolves "), ("頂点", " vertex "),
    ("バーテックス", " vertex "), ("タッチ", " touch "), ("全点通過", " full loop "),
    ("フルループ", " full loop "), ("トーラス", " toroidal "), ("変種", " variant "),
    ("バリアント", " variant "), ("数独", " sudoku "), ("ナンプレ", " sudoku "),
    ("ぬりかべ", " nurikabe "), ("ましゅ", " masyu "), ("フィルオミノ", " fillomino "),
    ("ヤジリン", " yajilin "), ("カックロ", " kakuro "), ("へやわけ", " heyawake "),
    ("四角に切れ", " shikaku "), ("ひとりにしてくれ", " hitori "), ("橋をかけろ", " hashiwokakero "),
    ("ナンバーリンク", " numberlink "), ("シャカシャカ", " shakashaka "),
    ("リザースリンク", " litherslink "), ("マインスイーパ", " minesweeper "),
    ("入門", " easy "), ("初級", " easy "), ("らくらく", " easy "), ("かんたん", " easy "),
    ("簡単", " easy "), ("やさしい", " easy "), ("中級", " medium "), ("おてごろ", " medium "),
    ("ふつう", " medium "), ("普通", " medium "), ("上級", " hard "), ("たいへん", " hard "),
    ("むずかしい", " hard "), ("難しい", " hard "), ("難問", " hard "), ("アゼン", " expert "),
    ("ハバネロ", " expert "), ("難易度", " level "), ("レベル", " level "), ("例題", " example "),
    ("問題", " puzzle "), ("通常", " standard "), ("なし", " none "),
];

/// The names of plain Slitherlink.
pub(super) const OWN_NAMES: &str = "slitherlink|slither|fences|loopy|loop the loop|takegaki|\
    suriza|surizarinku|rundweg|zaunraetsel|dotty dilemma|sli lin|ouroboros";

const LEVELS: &str = "easy|easier|easiest|medium|hard|harder|hardest|expert|beginner|beginners|\
    novice|intermediate|advanced|difficult|tough|tricky|moderate|simple|trivial|gentle|mild|\
    challenging|fiendish|diabolical|evil|extreme|insane|master|very|super|extra|ultra|fairly|\
    quite|level|lv|difficulty|grade|rated|rating|star|stars|leicht|einfach|mittel|mittelschwer|\
    schwer|schwierig|knifflig|sehr|extrem|experte|anfaenger|stufe|schwierigkeit|sterne|超";

const SIZES: &str = "tiny|mini|small|large|big|huge|giant|jumbo|size|sized|square|grid|board|\
    cells|rows|columns|cols|clues|klein|gross|riesig|groesse";

const NUMBERS: &str = "no|nr|num|number|id|seed|vol|volume|book|part|page|p|issue|set|round|of|\
    out|to|and|st|nd|rd|th|one|two|three|four|five|six|seven|eight|nine|ten|first|second|third|\
    i|ii|iii|iv|v|vi|vii|viii|ix|xi|xii|nummer|teil|band|seite|第|問|番|その";

const DATES: &str = "january|february|march|april|may|june|july|august|september|october|\
    november|december|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec|monday|tuesday|wednesday|\
    thursday|friday|saturday|sunday|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun|day|week|today|\
    daily|weekly|monthly|spring|summer|autumn|fall|winter|am|pm|januar|februar|maerz|mai|juni|\
    juli|oktober|dezember|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|年|月|日|\
    月曜日|火曜日|水曜日|木曜日|金曜日|土曜日|日曜日";

/// Words for the usual rules.
pub(super) const STANDARD: &str = "plain|standard|classic|classical|normal|regular|usual|ordinary|\
    original|basic|vanilla|default|traditional|klassisch|normale|normalen|uebliche|ueblichen";

/// Other words that can stand beside the genre's name and say nothing new.
const NEUTRAL: &str = "none|keine|puzzle|puzzles|raetsel|rules|example|beispiel|sample|practice|\
    draft|copy|solution|solved|unsolved|answer|loesung|aka|also|known|as|or|the|s";

/// What is left without the genre's own names, and without levels, sizes, numbers and dates.
pub(super) fn remainder(words: &Words) -> Words {
    let words = words.without(OWN_NAMES);
    let mut follows_number = false;
    let kept = words.iter().filter(|&word| {
        let is_number = word.starts_with(char::is_numeric);
        let is_times = std::mem::replace(&mut follows_number, is_number) && word == "x";
        let lists = [LEVELS, SIZES, NUMBERS, DATES, STANDARD, NEUTRAL];
        !is_number && !is_times && !lists.iter().any(|list| is_among(word, list))
    });
    kept.collect()
}
