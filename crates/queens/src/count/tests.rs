use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::buckets::Buckets;
use super::kernel::{Counts, Method, Selection, Sweep, SweepSpace, TILE};
use super::lines::{Lines, least_spread};
use super::parts::Parts;
use super::placement::{MARKS, MAX_ROWS};
use super::placements::{Family, Placements};
use super::repeats::Repeats;
use super::*;

/// Total (OEIS A000170) and fundamental (OEIS A002562) solutions from size 12 on.
const PUBLISHED: [(usize, u128, u128); 10] = [
    (12, 14_200, 1_787),
    (13, 73_712, 9_233),
    (14, 365_596, 45_752),
    (15, 2_279_184, 285_053),
    (16, 14_772_512, 1_846_955),
    (17, 95_815_104, 11_977_939),
    (18, 666_090_624, 83_263_591),
    (19, 4_968_057_848, 621_012_754),
    (20, 39_029_188_884, 4_878_666_808),
    (21, 314_666_222_712, 39_333_324_973),
];

fn run_all(counter: &Counter, shard: Shard, threads: usize) -> Tally {
    counter.run(shard, Progress::default(), threads, || false, |_| ()).tally
}

/// Plain backtracking: a queen for each of `rows`, on one of the columns given for that row.
fn backtrack(
    rows: &[(usize, Vec<usize>)],
    taken: [u64; 3],
    queens: &mut Vec<usize>,
    found: &mut dyn FnMut(&[usize]),
) {
    let [(row, columns), rest @ ..] = rows else { return found(queens) };
    for &column in columns {
        let lines = [1 << column, 1 << (row + column), 1 << (32 + row - column)];
        if taken[0] & lines[0] | taken[1] & lines[1] | taken[2] & lines[2] == 0 {
            queens.push(column);
            let taken = [taken[0] | lines[0], taken[1] | lines[1], taken[2] | lines[2]];
            backtrack(rest, taken, queens, found);
            queens.pop();
        }
    }
}

fn least_image(solution: &[usize]) -> Vec<usize> {
    let mut image = solution.to_vec();
    let mut least = image.clone();
    for _ in 0..4 {
        image = (0..image.len())
            .map(|column| image.iter().position(|&c| c == column).unwrap())
            .collect();
        least = least.min(image.clone());
        image.reverse();
        least = least.min(image.clone());
    }
    least
}

#[test]
fn every_kernel_agrees_with_backtracking() {
    for size in 1..=11 {
        let rows: Vec<_> = (0..size).map(|row| (row, (0..size).collect())).collect();
        let (mut total, mut classes) = (0, BTreeSet::new());
        backtrack(&rows, [0; 3], &mut Vec::new(), &mut |solution| {
            total += 1;
            classes.insert(least_image(solution));
        });
        for kernel in Kernel::available() {
            let tally = run_all(&Counter::new(size).unwrap().with_kernel(kernel), Shard::WHOLE, 1);
            assert_eq!(
                (tally.total, tally.fundamental()),
                (total, classes.len() as u128),
                "{size}, {kernel:?}"
            );
            assert!(tally.fits_symmetry(size));
        }
    }
}

fn check_published(counts: &[(usize, u128, u128)], kernels: &[Kernel]) {
    for &(size, total, fundamental) in counts {
        for &kernel in kernels {
            let tally = run_all(&Counter::new(size).unwrap().with_kernel(kernel), Shard::WHOLE, 2);
            assert_eq!(
                (tally.total, tally.fundamental()),
                (total, fundamental),
                "{size}, {kernel:?}"
            );
        }
    }
}

#[test]
fn small_boards_give_the_published_counts() {
    check_published(&PUBLISHED[..5], &Kernel::available());
    check_published(&PUBLISHED[5..7], &Kernel::available()[..1]);
}

#[test]
#[ignore = "takes minutes in a release build"]
fn larger_boards_give_the_published_counts() {
    check_published(&PUBLISHED[5..8], &Kernel::available());
    check_published(&PUBLISHED[8..], &Kernel::available()[..1]);
}

#[test]
fn symmetric_solutions_fit_the_published_counts() {
    for (size, total, fundamental) in PUBLISHED {
        let branches = 0..symmetric::branches(size);
        let found: u64 =
            branches.map(|branch| symmetric::count(size, branch, &|| false).unwrap()).sum();
        assert_eq!(u128::from(found), 8 * fundamental - total, "{size}");
    }
}

fn weight(class: &plan::Class, [a, b, x, y]: [usize; 4]) -> u64 {
    let ties = class.even_ties(a).contains(&x) || class.odd_ties(a).contains(&y);
    class.row_weight(a, b) * class.column_weight(x) / if ties { 2 } else { 1 }
}

/// The ways to fill some rows and columns with queens on one colour, by backtracking.
fn ways(size: usize, colour: usize, rows: u32, columns: u32) -> u128 {
    let lines = |set: u32| (0..size).filter(move |line| set >> line & 1 == 1);
    let on_colour = |row| lines(columns).filter(|column| (row + column) % 2 == colour).collect();
    let rows: Vec<_> = lines(rows).map(|row| (row, on_colour(row))).collect();
    let mut ways = 0;
    backtrack(&rows, [0; 3], &mut Vec::new(), &mut |_| ways += 1);
    ways
}

/// The weighted solutions of a box, by backtracking over each colour of each pattern.
fn backtrack_box(size: usize, class: &plan::Class, patterns: &Patterns) -> u128 {
    let mut total = 0;
    for b in patterns.b.clone() {
        for x in patterns.x.clone() {
            for y in patterns.y.clone() {
                let black_rows = class.even[patterns.a].0 | class.odd[b].0;
                let black_columns = class.even[x].0 | class.odd[y].0;
                let solutions = ways(size, 0, black_rows, black_columns)
                    * ways(size, 1, !black_rows, !black_columns);
                total += solutions * u128::from(weight(class, [patterns.a, b, x, y]));
            }
        }
    }
    total
}

/// Whole units of large boards are beyond backtracking, but a few of their patterns are not.
#[test]
fn patterns_of_large_boards_agree_with_backtracking() {
    for size in 17..=MAX_N {
        let mut counter = Counter::new(size).unwrap();
        let mut with_solutions = 0;
        for number in 0..counter.units() {
            let Unit::Patterns(unit) = counter.plan.unit(number) else { continue };
            let class = &counter.plan.classes[unit.class];
            let queens = class.even[0].len();
            if queens.max(size.div_ceil(2) - queens) > 8 {
                continue;
            }
            let corner = |range: Range<usize>, len| {
                range.end.saturating_sub(len).max(range.start)..range.end
            };
            let patterns = Patterns {
                b: corner(unit.b, 1),
                x: corner(unit.x, 3),
                y: corner(unit.y, 2),
                ..unit
            };
            let expected = backtrack_box(size, class, &patterns);
            for kernel in Kernel::available() {
                counter.kernel = kernel;
                let job = counter.job(patterns.clone(), Pass::First, &|| false);
                for is_recount in [false, true] {
                    let found = Join::new(&job, is_recount).count(&mut Workspace::default());
                    assert_eq!(found, Some(expected), "{size}, {kernel:?}, {patterns:?}");
                }
            }
            with_solutions += usize::from(expected > 0);
            if with_solutions == 2 {
                break;
            }
        }
        assert_eq!(with_solutions, 2, "{size}");
    }
}

#[test]
fn repeated_counts_are_copied_from_equal_ones() {
    for (size, colour, skipped) in [(14, 0, 0), (14, 1, 2), (15, 0, 0), (15, 0, 3), (15, 1, 0)] {
        let class = &Plan::new(size).classes[if size == 14 { 0 } else { 3 }];
        let sets = |parity: usize| -> Vec<Lines> {
            let (black, all) = ([&class.even, &class.odd][parity], Lines::of_parity(size, parity));
            let own = |&set| if colour == 0 { set } else { all.without(set) };
            black[skipped..black.len() - skipped].iter().map(own).collect()
        };
        let (sliced, queried) = (sets(colour), sets(1 - colour));
        let rows = sets(0)[9].0 | sets(1)[14].0;
        let repeats = Repeats::new(size, [&sliced, &queried], colour);
        for marks in [MARKS[0], MARKS[1], MARKS[0] | MARKS[1]] {
            let [mut expected, mut counts] = <[Counts; 2]>::default();
            expected.reset(sliced.len(), queried.len());
            counts.reset(sliced.len(), queried.len());
            let mut copied = 0;
            for (row, first) in sliced.iter().enumerate() {
                for (column, second) in queried.iter().enumerate() {
                    let cell = row * queried.len().next_multiple_of(TILE) + column;
                    let ways = ways(size, colour, rows, first.0 | second.0) as u32;
                    let is_repeat = repeats.sliced[row] & repeats.queried[column] & marks != 0;
                    expected.cells_mut()[cell] = ways;
                    counts.cells_mut()[cell] = if is_repeat { u32::MAX } else { ways };
                    copied += if is_repeat { ways } else { 0 };
                }
            }
            repeats.copy(marks, &mut counts);
            assert_eq!(counts.cells(), expected.cells(), "{size}, {colour}, {marks}");
            assert!(copied > 0 || marks.is_power_of_two(), "{size}, {colour}");
        }
    }
}

/// Only wide boxes have repeats and deep trees. A recount copies nothing, and adds up the other way.
#[test]
fn wide_boxes_agree_with_their_recounts() {
    for (size, queens) in [(20, 6), (21, 6), (22, 6), (23, 7), (24, 6), (24, 7), (25, 7)] {
        let mut counter = Counter::new(size).unwrap();
        let classes = &counter.plan.classes;
        let class = classes.iter().position(|class| class.even[0].len() == queens).unwrap();
        let [a, b] = [&classes[class].even, &classes[class].odd].map(|sets| sets.len() / 4 * 2);
        let patterns = Patterns { class, a, b: b - 1..b, x: 0..70, y: 0..90 };
        let count = |counter: &Counter, pass| {
            let job = counter.job(patterns.clone(), pass, &|| false);
            Join::new(&job, pass == Pass::Recount).count(&mut Workspace::default()).unwrap()
        };
        let expected = count(&counter, Pass::Recount);
        assert!(expected > 0, "{size}, {queens}");
        for kernel in Kernel::available() {
            counter.kernel = kernel;
            assert_eq!(count(&counter, Pass::First), expected, "{size}, {queens}, {kernel:?}");
        }
    }
}

/// The diagonals of each choice's placements, by plain backtracking.
fn plain_placements(family: &Family) -> Vec<Vec<u64>> {
    let list = |&(_, choice): &(usize, Lines)| {
        let rows: Vec<_> = family.rows.iter().map(|row| (row, choice.iter().collect())).collect();
        let mut list = Vec::new();
        backtrack(&rows, [0; 3], &mut Vec::new(), &mut |columns| {
            let square = |(row, column): (usize, &usize)| -> u64 {
                1 << ((row + column) / 2) | 1 << (32 + (32 + row - column) / 2)
            };
            list.push(family.rows.iter().zip(columns).map(square).sum());
        });
        list
    };
    family.choices.iter().map(list).collect()
}

/// Long lists reach what small boards do not: many parts, many buckets and bytes that overflow.
#[test]
fn sweeps_count_the_pairs_that_share_no_diagonal() {
    let (mut most_buckets, mut most_pairs) = (0, 0);
    let shapes = [(3, 8), (8, 2), (9, 3), (9, 5), (7, 7), (1, 9), (2, 10), (11, 1), (0, 6), (5, 0)];
    for (sliced_rows, queried_rows) in shapes {
        let (size, mut spare, mut space) = (22, Vec::new(), SweepSpace::default());
        let (even, odd) = (Lines::of_parity(size, 0), Lines::of_parity(size, 1));
        let pick =
            |all: Lines, len| Vec::from_iter(all.subsets(len).step_by(2).take(9).enumerate());
        let (xs, ys) = (pick(even, sliced_rows), pick(odd, queried_rows));
        let sliced = Family { size, rows: xs[xs.len() - 1].1, columns: even, choices: &xs };
        let queried = Family { size, rows: ys[0].1, columns: odd, choices: &ys };

        let (mut expected, mut weights) = (Counts::default(), Counts::default());
        expected.reset(xs.len(), ys.len());
        weights.reset(ys.len(), xs.len());
        (1..).zip(weights.cells_mut()).for_each(|(weight, cell)| *cell = weight);
        let (seconds, mut weighted) = (plain_placements(&queried), 0);
        for (x, firsts) in plain_placements(&sliced).iter().enumerate() {
            for (y, seconds) in seconds.iter().enumerate() {
                for first in firsts {
                    let pairs = seconds.iter().filter(|&second| first & second == 0).count();
                    most_pairs = most_pairs.max(pairs);
                    expected.cells_mut()[16 * x + y] += pairs as u32;
                    weighted += (pairs * (16 * y + x + 1)) as u128;
                }
            }
        }

        for kernel in Kernel::available() {
            let mut sorted = |family| {
                let mut placements = Placements::new(family, kernel, Vec::new());
                placements.sort(&mut spare);
                placements
            };
            let (queries, both) = (sorted(&queried), [sorted(&sliced), sorted(&sliced)]);
            let (mut counts, mut sum) = (Counts::default(), 0);
            counts.reset(xs.len(), ys.len());
            for (method, mut placements) in [Method::Bytes, Method::Pairs].into_iter().zip(both) {
                let (mut tree, mut above) = (Buckets::default(), Vec::new());
                tree.fill(&mut placements, method, [0.0; 2], kernel, &mut spare, &|| false)
                    .unwrap();
                most_buckets = most_buckets.max(tree.buckets.len());
                for bucket in &tree.buckets {
                    above.truncate(bucket.depth);
                    assert!(above.iter().all(|diagonals| diagonals & !bucket.diagonals == 0));
                    above.push(bucket.diagonals);
                    let Parts { layout, ref recipe, .. } = queries.parts;
                    let bits = bucket.diagonals & layout.diagonals();
                    let [mut steps, mut fitting] = <[Selection; 2]>::default();
                    let recipe = &*kernel.select(recipe, bits, &mut steps);
                    let queries = &*kernel.select(&queries.all, bits, &mut fitting);
                    for block in &tree.blocks[bucket.blocks.clone()] {
                        let sweep = Sweep { block, layout, recipe, queries, space: &mut space };
                        match method {
                            Method::Bytes => kernel.count_bytes(sweep, &mut counts),
                            Method::Pairs => sum += kernel.weigh_pairs(sweep, &weights),
                        }
                    }
                }
            }
            let case = format!("{sliced_rows}, {queried_rows}, {kernel:?}");
            assert_eq!(counts.cells(), expected.cells(), "{case}");
            let products = kernel.products(&counts, &weights, |_| &[3; 16]);
            assert_eq!((sum, products), (weighted, 3 * weighted), "{case}");
        }
    }
    assert!(most_buckets > 3 && most_pairs > 255, "{most_buckets}, {most_pairs}");
}

#[test]
fn every_grid_with_room_fits_a_placement() {
    let outermost = |size: usize, len: usize| {
        let lines =
            (0..len).map(|index| if index % 2 == 0 { index / 2 } else { size - 1 - index / 2 });
        Lines(lines.map(|line| 1 << line).sum()).moments().spread_with(Default::default())
    };
    for size in 2 * MAX_ROWS + 1..=MAX_N {
        for queens in 2 * MAX_ROWS + 1..=size {
            assert!(2 * outermost(size, queens) < least_spread(queens), "{size}, {queens}");
        }
    }
    // `Parts` checks its own numbers, which depend on the distances between a part's rows.
    let (all, mut seen) = (Lines::of_parity(MAX_N, 0), BTreeSet::new());
    for rows in (0..=MAX_ROWS).flat_map(|len| all.subsets(len)) {
        let rows: Vec<usize> = rows.iter().collect();
        let gaps = |rows: &[usize]| Vec::from_iter(rows.iter().take(3).map(|row| row - rows[0]));
        if seen.insert((rows.len(), gaps(&rows[rows.len().saturating_sub(3)..]))) {
            Parts::new(MAX_N, &rows, all);
        }
    }
}

#[test]
fn a_recount_agrees_and_takes_its_share() {
    for size in [1, 9, 14, 15] {
        let counter = Counter::new(size).unwrap();
        let (units, whole) = (counter.units(), count(size).unwrap());
        for (share, least, most) in
            [(0.0, 0, 0), (0.5, units / 3, units * 2 / 3 + 1), (1.0, units, units)]
        {
            let (mut sum, mut rechecked) = (Tally::default(), 0);
            let report =
                |tally, twice| (sum, rechecked) = (sum + tally, rechecked + u64::from(twice));
            counter.run_checked(0..units, share, 2, || false, report).unwrap();
            assert!(sum == whole && (least..=most).contains(&rechecked), "{size}: {rechecked}");
        }
        let mut sum = Tally::default();
        counter.recount(0..units, 2, || false, |tally| sum = sum + tally);
        assert_eq!(sum, whole);
    }
}

#[test]
fn a_unit_that_differs_ends_the_run_before_it() {
    let counter = Counter::new(8).unwrap();
    let faulty = |unit, pass, _: &mut _, _: Stop| {
        Some(Tally::new(u128::from(unit == 7 && pass == Pass::Recount), 0))
    };
    let mut reported = 0;
    let ended = counter.check(0..1 << 40, 1.0, 1, faulty, |_, _| reported += 1);
    let mismatch = ended.unwrap_err();
    assert_eq!((mismatch.unit, mismatch.tallies.map(|it| it.total), reported), (7, [0, 1], 7));
}

#[test]
fn most_small_errors_break_a_congruence() {
    let whole = count(12).unwrap();
    let fits = |total, symmetries| (whole + Tally::new(total, symmetries)).fits_symmetry(12);
    assert!(fits(0, 0) && fits(8, 0) && fits(4, 4));
    assert!(!fits(4, 0) && !fits(0, 2) && !fits(2, 6));
}

fn check_units_cover_every_pattern(size: usize) {
    let choose =
        |n: usize, k: usize| (0..k as u64).fold(1, |ways, i| ways * (n as u64 - i) / (i + 1));
    let (even, odd) = (size.div_ceil(2), size / 2);
    let expected: u64 =
        (0..=odd).map(|k| (choose(odd, k) * choose(even, k + even - odd)).pow(2)).sum();

    let plan = Plan::new(size);
    let (mut covered, mut branches) = (0, BTreeSet::new());
    for number in 0..plan.units {
        match plan.unit(number) {
            Unit::Symmetric(branch) => assert!(branches.insert(branch)),
            Unit::Patterns(Patterns { class, a, b, x, y }) => {
                let class = &plan.classes[class];
                let tied = class.odd_ties(a).filter(|tie| y.contains(tie)).count();
                let halves =
                    |x| if class.even_ties(a).contains(&x) { y.len() } else { 2 * y.len() - tied };
                let columns: u64 = x.map(|x| class.column_weight(x) / 2 * halves(x) as u64).sum();
                covered += columns * b.map(|b| class.row_weight(a, b)).sum::<u64>();
            }
        }
    }
    assert_eq!((covered, branches.len()), (expected, symmetric::branches(size)), "{size}");
}

#[test]
fn units_cover_every_pattern_once() {
    (1..=24).for_each(check_units_cover_every_pattern);
}

#[test]
#[ignore = "visits millions of units"]
fn units_of_the_largest_boards_cover_every_pattern_once() {
    (25..=MAX_N).for_each(check_units_cover_every_pattern);
}

/// If this fails, stored checkpoints and shards no longer fit: raise `UNITS_VERSION`.
#[test]
fn units_keep_their_numbers() {
    let fingerprint = |size| {
        let plan = Plan::new(size);
        let mut hash = plan.units;
        let mut mix = |value: usize| hash = hash.wrapping_mul(1_000_003).wrapping_add(value as u64);
        for number in 0..plan.units.min(300) {
            match plan.unit(number) {
                Unit::Symmetric(branch) => mix(branch),
                Unit::Patterns(Patterns { class, a, b, x, y }) => {
                    let plan::Class { even, odd, .. } = &plan.classes[class];
                    let sets = even[a..=a].iter().chain(&odd[b]).chain(&even[x]).chain(&odd[y]);
                    sets.for_each(|set| mix(set.0 as usize));
                }
            }
        }
        hash
    };
    let all = (1..=MAX_N).map(fingerprint).fold(0, |all, hash| all ^ hash);
    assert_eq!((UNITS_VERSION, all), (1, 6_831_792_057_501_677_469));
}

#[test]
fn shards_add_up_to_the_whole() {
    for size in [1, 8, 13] {
        let counter = Counter::new(size).unwrap();
        let by_unit: Tally =
            (0..counter.units()).map(|unit| counter.count_unit(unit, || false).unwrap()).sum();
        assert_eq!(by_unit, count(size).unwrap());
        for shards in [2, 3, 7, 200] {
            let shard = |index| {
                run_all(&counter, Shard::new(index, shards).unwrap(), 1 + index as usize % 3)
            };
            assert_eq!((1..=shards).map(shard).sum::<Tally>(), by_unit, "{size} in {shards}");
        }
    }
}

#[test]
fn a_run_resumes_from_wherever_it_stopped() {
    let counter = Counter::new(14).unwrap();
    let shard = Shard::new(2, 3).unwrap();
    let share = shard.share_of(counter.units());
    let units: Vec<Tally> = share.map(|unit| counter.count_unit(unit, || false).unwrap()).collect();
    let mut progress = Progress::default();
    let mut rounds = 0;
    while progress.units < units.len() as u64 {
        rounds += 1;
        let polls = AtomicUsize::new(0);
        let stop = || polls.fetch_add(1, Ordering::Relaxed) >= 10 * rounds;
        let mut reported = progress;
        progress = counter.run(shard, progress, 3, stop, |progress| {
            assert!(progress.units > reported.units);
            assert_eq!(progress.tally, units[..progress.units as usize].iter().copied().sum());
            reported = progress;
        });
        assert_eq!(progress, reported);
    }
    assert!(rounds > 3);
    assert_eq!(progress.tally, units.into_iter().sum());
}

#[test]
fn sizes_and_shards_out_of_range_are_refused() {
    for size in [0, MAX_N + 1, usize::MAX] {
        assert_eq!(count(size), Err(CountError::BadSize(size)));
    }
    for text in ["", "1", "0/4", "5/4", "1/0", "-1/4", "1/2/3", "a/b"] {
        assert_eq!(text.parse::<Shard>(), Err(CountError::BadShard), "{text}");
    }
    assert_eq!(" 2 / 8".parse(), Shard::new(2, 8));
    assert_eq!(Shard::new(u64::MAX, u64::MAX).unwrap().share_of(100), 99..100);
}
