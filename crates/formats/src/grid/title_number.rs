//! Numbers and dates that head a grid, and look like a row of it.

/// Whether a line has the form of a puzzle's number, a date or an ornament.
pub(crate) fn may_be_title_number(text: &str) -> bool {
    let text = text.trim();
    let is_number = |text: &str| {
        (1..=3).contains(&text.len()) && !text.starts_with('0') && text.parse::<u16>().is_ok()
    };
    let number = text.trim_start_matches(['(', '[', '№', 'P', 'p', 'Q', ' ']);
    let number = number.trim_end_matches(['.', ')', ']', ':']);
    text.len() <= 10
        && ((number != text && !text.ends_with("..") && is_number(number))
            || text.split_once('/').is_some_and(|(a, b)| is_number(a) && is_number(b))
            || is_date(text)
            || text == "* * *")
}

pub(super) fn is_date(text: &str) -> bool {
    let is_year = |part: &str| matches!(part.parse(), Ok(1900..2100_u16));
    let is_short = |part: &&str| part.len() <= 2 && part.parse::<u8>().is_ok();
    text.len() <= 10
        && ['-', '.', '/'].into_iter().any(|separator| {
            let mut parts = text.split(separator);
            parts.clone().count() == 3
                && parts.clone().filter(is_short).count() == 2
                && parts.any(is_year)
        })
}
