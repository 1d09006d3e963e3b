//! Where a line may end in a terminal.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// How to wrap text at spaces and, in a script that has none, where Unicode allows.
pub(crate) fn wrapping<'a>(text: &str, width: usize) -> Options<'a> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    if text.is_ascii() { options } else { options.word_separator(WordSeparator::Custom(words)) }
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    // A name such as d12-d13 or 2行4列 stays whole, and so does the code of a colour.
    let splits_name = |end: usize| {
        let is_of_name = |it: char| it.is_ascii_graphic() && !matches!(it, '.' | ',' | ':');
        line[..end].ends_with(is_of_name)
            || line[end..].starts_with(|it: char| it.is_ascii_digit())
                && line[..end].ends_with(|it: char| it.is_alphabetic())
    };
    let mut start = 0;
    let ends = ends.filter(move |&end| end == line.len() || !splits_name(end));
    Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}
