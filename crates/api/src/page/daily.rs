//! The puzzle of a day.

use takegaki_slitherlink::explain::Level;
use takegaki_slitherlink::generate::Request;
use takegaki_words::{ANSWERS, words};

use super::{Cut, Made, Outcome, Stop, make};

/// From Monday, each day's tiling, side and level.
const WEEK: [(&str, usize, Level); 7] = [
    ("square", 7, Level::Easy),
    ("hexagonal", 7, Level::Easy),
    ("square", 8, Level::Medium),
    ("cairo", 8, Level::Medium),
    ("square", 10, Level::Hard),
    ("penrose-rhombs", 9, Level::Medium),
    ("square", 10, Level::Expert),
];

pub(super) fn puzzle(date: &str, stop: Stop) -> Outcome<Made> {
    let day = day_number(date).ok_or("expected a date such as 2027-01-31")?;
    let (tiling, side, level) = WEEK[day as usize % WEEK.len()];
    let mut wish = Request::default();
    wish.level = Some(level);
    let cut = Cut { tiling: tiling.into(), width: side, height: side };
    make(cut, &wish, day.into(), Some(words!(ANSWERS, "daily-title", date = date.to_owned())), stop)
}

/// The days since 0001-01-01, which was a Monday.
fn day_number(date: &str) -> Option<u32> {
    let parts: Vec<u16> = date.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [year, month, day] = <[u16; 3]>::try_from(parts).ok()?.map(u32::from);
    let leap_days = |years: u32| years / 4 - years / 100 + years / 400;
    let past = year.checked_sub(1)?;
    let february = 28 + leap_days(year) - leap_days(past);
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (length, before) = lengths.get(..month as usize)?.split_last()?;
    let start = past * 365 + leap_days(past) + before.iter().sum::<u32>();
    (1..=*length).contains(&day).then(|| start + day - 1)
}
