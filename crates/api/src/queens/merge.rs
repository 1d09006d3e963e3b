//! Adds the shards of a count.

use std::ops::Range;

use takegaki_queens::count::Shard;

use super::count::Count;
use super::record::Record;
use super::stored::Stored;
use crate::error::{Error, require};

/// How many gaps a refusal names.
const GAPS_NAMED: usize = 5;

/// The whole count that `shards` make up. They may come in any order, and from different divisions,
/// such as 1/2, 3/4 and 4/4. [`Count::reply`] then tests the sums.
///
/// # Errors
/// Unless they are all finished, have one N and one `units_version`, and have every unit once.
pub fn merge(mut shards: Vec<Stored>) -> Result<(Count, Record), Error> {
    let first = shards.first().ok_or_else(|| Error::bad_input("there are no shards to merge"))?;
    for other in &shards {
        let versions = [first, other].map(|it| u64::from(it.job.units_version));
        for (key, [one, two]) in
            [("N", [first, other].map(|it| it.job.n as u64)), ("units_version", versions)]
        {
            let (first, other) = (&first.name, &other.name);
            require(one == two, format_args!("{first} has {key} = {one}, but {other} has {two}"))?;
        }
    }
    let count =
        Count::new(first.job.n, Shard::WHOLE, None).map_err(|error| error.at(&first.name))?;
    for stored in &shards {
        let (done, units) = (stored.record.units_done, stored.job.units);
        let unfinished =
            format!("shard {} has only {done} of its {units} units done", stored.shard);
        let checked =
            stored.require_same_units(count.units).and(require(done == units, unfinished));
        checked.map_err(|error| error.at(&stored.name))?;
    }

    let share = |stored: &Stored| stored.shard.share_of(count.units);
    let divisions: Vec<u64> = shards.iter().map(|stored| stored.shard.parts()).collect();
    shards.retain(|stored| !share(stored).is_empty());
    shards.sort_by_key(|stored| share(stored).start);
    for pair in shards.windows(2) {
        let [one, two] =
            [&pair[0], &pair[1]].map(|it| format!("shard {} in {}", it.shard, it.name));
        let is_apart = share(&pair[0]).end <= share(&pair[1]).start;
        require(is_apart, format_args!("{one} and {two} overlap"))?;
    }
    let ends = [0].into_iter().chain(shards.iter().map(|stored| share(stored).end));
    let starts = shards.iter().map(|stored| share(stored).start).chain([count.units]);
    let gaps = ends.zip(starts).map(|(end, start)| end..start).filter(|gap| !gap.is_empty());
    let gaps: Vec<String> = gaps.map(|gap| name_gap(gap, &divisions, count.units)).collect();
    if !gaps.is_empty() {
        let named = gaps[..gaps.len().min(GAPS_NAMED)].join(", ");
        let more = if gaps.len() > GAPS_NAMED { ", and more" } else { "" };
        return Err(Error::bad_input(format_args!("the count is missing {named}{more}")));
    }

    let rechecked = shards.iter().map(|stored| stored.record.units_rechecked).sum();
    let chunks = shards.into_iter().flat_map(|stored| stored.record.chunks).collect();
    Ok((count, Record::of_chunks(chunks, rechecked)))
}

/// Names missing units as shards, if they are those of one of the `divisions`.
fn name_gap(gap: Range<u64>, divisions: &[u64], units: u64) -> String {
    let as_shards = |&parts: &u64| {
        let holder = |unit| Shard::holding(unit, units, parts);
        let (first, last) = (holder(gap.start), holder(gap.end - 1));
        let is_exact = (first.share_of(units).start..last.share_of(units).end) == gap;
        is_exact.then(|| match first == last {
            true => format!("shard {first}"),
            false => format!("shards {first} to {last}"),
        })
    };
    let as_units = || format!("units {} to {}", gap.start, gap.end - 1);
    divisions.iter().find_map(as_shards).unwrap_or_else(as_units)
}
