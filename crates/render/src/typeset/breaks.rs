//! Where the lines of a paragraph may end, and where they do.

use takegaki_words::Language;
use unicode_script::{Script, UnicodeScript};

use super::Line;

/// The width of a hyphen in any font is at most this, in ems.
const HYPHEN: f32 = 0.45;
/// Running text divides a word with this many letters, if its line would be less full than this.
const LONG_WORD: usize = 10;
const FULL_ENOUGH: f32 = 0.72;
/// A word of up to this many ems fits any column, so it is never cut.
const SHORT_WORD: f32 = 6.0;

/// The kinds of place at which a line may end, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Letter,
    /// It takes a hyphen.
    Syllable,
    /// Within a word of a script without spaces, where running text breaks freely.
    Character,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Break {
    /// The byte at which the next line starts.
    pub at: usize,
    pub kind: Kind,
    /// In ems from the start of the paragraph: where this line would end, and the next start.
    end: f32,
    next: f32,
}

#[derive(Clone, Copy)]
pub struct Manner {
    /// A title keeps its words whole for as long as it can.
    pub is_title: bool,
    pub may_cut: bool,
}

/// All the breaks of a paragraph, in order. The last is its end.
pub fn find(paragraph: &Line) -> Vec<Break> {
    let text = &*paragraph.text;
    let mut kinds = vec![Kind::Letter; text.len() + 1];
    for (at, _) in unicode_linebreak::linebreaks(text) {
        kinds[at] = match text[..at].chars().next_back().zip(text[at..].chars().next()) {
            Some(('\u{ad}', _)) => Kind::Syllable,
            Some((before, after)) if are_one_word(before, after) => Kind::Character,
            _ => Kind::Word,
        };
    }
    syllable_starts(text).for_each(|at| kinds[at] = kinds[at].max(Kind::Syllable));

    let glyphs = paragraph.runs.iter().flat_map(|run| &run.glyphs);
    let mut glyphs: Vec<_> = glyphs.map(|it| (it.text_range.start, it.x_advance)).collect();
    glyphs.sort_by_key(|&(at, _)| at);
    let (mut all, mut pen, mut inked) = (Vec::new(), 0.0, 0.0);
    for cluster in glyphs.chunk_by(|a, b| a.0 == b.0) {
        let (at, is_space) = (cluster[0].0, text[cluster[0].0..].starts_with(' '));
        let hyphen = if kinds[at] == Kind::Syllable { HYPHEN } else { 0.0 };
        if at > 0 && !is_space {
            all.push(Break { at, kind: kinds[at], end: inked + hyphen, next: pen });
        }
        pen += cluster.iter().map(|it| it.1).sum::<f32>();
        inked = if is_space { inked } else { pen };
    }
    all.push(Break { at: text.len(), kind: Kind::Word, end: inked, next: pen });

    let (mut kept, mut start) = (Vec::new(), 0.0);
    for word in all.split_inclusive(|it| it.kind != Kind::Letter) {
        let last = word[word.len() - 1];
        kept.extend(if last.end - start > SHORT_WORD { word } else { &word[word.len() - 1..] });
        start = last.next;
    }
    kept
}

/// Japanese has no spaces, but a word seldom ends within a script, or before hiragana.
fn are_one_word(before: char, after: char) -> bool {
    let script = |it: char| if it == 'ー' { Script::Katakana } else { it.script() };
    match (script(before), script(after)) {
        (Script::Han, Script::Han) | (Script::Katakana, Script::Katakana) => true,
        (Script::Han | Script::Katakana | Script::Hiragana, Script::Hiragana) => true,
        _ => before.is_ascii_digit() && script(after) == Script::Han,
    }
}

fn syllable_starts(text: &str) -> impl Iterator<Item = usize> {
    let words = text.split(|it: char| !it.is_alphabetic());
    let long = words.filter(|word| word.chars().nth(LONG_WORD - 1).is_some());
    let latin = long.filter(|word| word.chars().all(|it| it.script() == Script::Latin));
    let syllables = latin.flat_map(|word| {
        let code = Language::current().tag().as_bytes().first_chunk().copied();
        let language = code.and_then(hypher::Lang::from_iso);
        language.into_iter().flat_map(|language| hypher::hyphenate(word, language).skip(1))
    });
    syllables.map(|syllable| syllable.as_ptr().addr() - text.as_ptr().addr())
}

/// The breaks that end lines of up to `width` ems, unless a word is too long for that manner.
pub fn choose(mut breaks: &[Break], width: f32, manner: Manner) -> Option<Vec<Break>> {
    let (mut chosen, mut start) = (Vec::new(), 0.0);
    while !breaks.is_empty() {
        let near = breaks.iter().take_while(|it| it.end - start <= width + HYPHEN).count();
        // The allowance is for rounding, when the room is the text's own width.
        let last = |least: Kind| {
            breaks[..near].iter().rposition(|it| it.kind >= least && it.end - start <= width + 1e-3)
        };
        let whole = match manner.is_title {
            true => last(Kind::Word).or_else(|| last(Kind::Character).filter(|_| manner.may_cut)),
            false => last(Kind::Character)
                .filter(|&place| breaks[place].end - start >= width * FULL_ENOUGH)
                .or_else(|| last(Kind::Syllable)),
        };
        let cut = || last(Kind::Syllable).or_else(|| last(Kind::Letter));
        let place = whole.or_else(|| cut().filter(|_| manner.may_cut))?;
        chosen.push(breaks[place]);
        (start, breaks) = (breaks[place].next, &breaks[place + 1..]);
    }
    Some(chosen)
}
