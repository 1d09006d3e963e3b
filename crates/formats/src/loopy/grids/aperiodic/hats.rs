//! Hats grids: numbers for a kite, a hat and each level, and a letter for the largest cluster.

use std::sync::LazyLock;

use takegaki_slitherlink::substitution::rules::{H, HATS, T, hex};
use takegaki_slitherlink::substitution::{Cluster, Exact, Hierarchy, Motion, meets};

use super::{Aperiodic, Cause, Description, MALFORMED, Target, TileShape, Top, climb, search};
use crate::loopy::grids::sketch::{Sketch, Spot};

/// For each kind of cluster, its letter and Loopy's number for each of its parts. Loopy has other
/// numbers for parts of neighbouring clusters, but writes none of them.
const CLUSTERS: [(&str, &[usize]); 4] = [
    ("H", &[0, 1, 2, 3, 4, 5, 6, 8, 9, 12]),
    ("T", &[0]),
    ("P", &[0, 4, 1, 5, 10]),
    ("F", &[0, 3, 1, 6, 4, 10, 8]),
];

/// Where the description ends, Loopy takes each kind to be this part of an H.
const PART_OF_H: [usize; 4] = [0, 3, 4, 7];

/// The kites of a hat: where the sharp corner is, and how far each is turned from the first.
const KITES: [(Exact<12>, i32); 8] = [
    (hex(0, 0), 0),
    (hex(0, 0), 2),
    (hex(0, 6), 6),
    (hex(0, 6), 4),
    (hex(-6, 6), 0),
    (hex(-6, 6), 10),
    (hex(-6, 6), 8),
    (hex(-6, 6), 6),
];

/// Loopy's lengths for the units of `coordinates`, and for a column and a row.
const UNITS: Spot = [14, 8];
const CELL: Spot = [4 * UNITS[0], 6 * UNITS[1]];

static HIERARCHY: LazyLock<Hierarchy<12>> = LazyLock::new(|| Hierarchy::new(&HATS));

pub(crate) struct Hats;

/// A column of the grid is 4 wide in these, and a row 6 high.
fn coordinates(Exact([a, _, b, _]): Exact<12>) -> [i64; 2] {
    [(2 * a + b) / 3, b]
}

/// The largest cluster that the description gives. Its first kite is at the top left of the board.
fn locate(description: &str) -> Result<Top<12>, Cause> {
    let (numbers, letter) = description.rsplit_once(',').ok_or(MALFORMED)?;
    let numbers: Result<Vec<usize>, _> = numbers.split(',').map(str::parse).collect();
    let Ok([kite, hat, parts @ ..]) = numbers.as_deref() else { return Err(MALFORMED) };
    let mut kind = CLUSTERS.iter().position(|cluster| cluster.0 == letter).ok_or(MALFORMED)?;
    let mut steps = Vec::new();
    for number in parts.iter().rev() {
        let index = CLUSTERS[kind].1.iter().position(|own| own == number).ok_or(MALFORMED)?;
        steps.push((kind, index));
        kind = HATS.kinds[kind].part_kind(index);
    }
    let (Some(within), Some(&(sharp_corner, turn))) =
        (HATS.kinds[kind].tiles.get(*hat), KITES.get(*kite))
    else {
        return Err(MALFORMED);
    };
    // A kite is its own mirror image in the line one step round from the x axis.
    let turned = Motion::new(within.mirrored, if within.mirrored { 2 + turn } else { -turn });
    let motion = turned.taking(sharp_corner, Exact::ZERO).after(&within.inverse());
    climb(&HIERARCHY, Cluster { level: 0, kind, motion }, steps.into_iter().rev())
}

/// When Loopy comes to a hat's first kite, as it goes to and fro along the rows of kites.
fn turn_of(hat: Motion<12>, width: i64) -> [i64; 2] {
    let ([x, y], [blunt_x, blunt_y]) = (coordinates(hat.shift), coordinates(hat.apply(hex(2, 2))));
    let row = y / 3 - i64::from(blunt_y < y);
    // Every fourth row starts with its second kite.
    let jumps_queue = row % 4 == 1 && x == 4 * width - 2 && blunt_x == x;
    match row % 2 {
        0 => [row, x + blunt_x],
        _ if jumps_queue => [row, i64::MIN],
        _ => [row, -(x + blunt_x)],
    }
}

fn outline(hat: Motion<12>) -> Vec<Spot> {
    let spot = |&corner| {
        let [x, y] = coordinates(hat.apply(corner));
        [x * UNITS[0], y * UNITS[1]]
    };
    let mut corners: Vec<_> = HATS.kinds[H].outline.iter().map(spot).collect();
    if hat.mirrored {
        corners.reverse();
    }
    corners
}

fn hats_near(top: Top<12>, size: [usize; 2]) -> Vec<Motion<12>> {
    let [width, height] = size.map(|side| side as i64);
    let corners = [Exact::ZERO, hex(6 * width - 3 * height, 6 * height)];
    let mut hats = Vec::new();
    let meets = meets(corners.map(Exact::point));
    HIERARCHY.tiles_except(top.cluster, top.inner, &meets, &mut |_, hat| hats.push(hat));
    hats
}

/// A cluster's hats within the rectangle, in Loopy's order.
fn hats_within(cluster: Cluster<12>, size: [usize; 2]) -> Sketch {
    let mut hats = hats_near(cluster.into(), size);
    hats.sort_by_cached_key(|&hat| turn_of(hat, size[0] as i64));
    let fits =
        |at: &Spot| (0..2).all(|axis| (0..=CELL[axis] * size[axis] as i64).contains(&at[axis]));
    let mut sketch = Sketch::default();
    for corners in hats.into_iter().map(outline).filter(|corners| corners.iter().all(fits)) {
        sketch.add(corners);
    }
    sketch
}

impl Aperiodic for Hats {
    fn describe(&self, target: &Target) -> Option<Description> {
        search::outwards(self, target)
    }

    fn sketch(&self, description: &str, size: [usize; 2]) -> Result<Sketch, Cause> {
        let mut top = locate(description)?.cluster;
        while top.level < HIERARCHY.top_level() {
            // Loopy's choice can leave the board on the cluster's rim for ever. The tiles beyond are
            // forced, and a T, which lies in the middle of an H, takes them in.
            let is_far_out = top.level + 6 > HIERARCHY.top_level();
            let (kind, part) =
                if is_far_out && top.kind == H { (T, 0) } else { (H, PART_OF_H[top.kind]) };
            top = HIERARCHY.whole(top, kind, part).ok_or(MALFORMED)?;
        }
        Ok(hats_within(top, size))
    }

    fn tile_shape(&self) -> TileShape {
        TileShape { sides: 14, is_equilateral: false }
    }

    /// More tiles never make a trimmed board smaller.
    fn rules_out(&self, description: &str, size: [usize; 2], faces: usize) -> bool {
        let fixed = |top: Top<12>| hats_within(top.cluster, size).trimmed().polygons().len();
        locate(description).is_ok_and(|top| fixed(top) > faces)
    }

    /// The rectangle grows from one corner, so the least that holds the board will do.
    fn sizes(&self, far: Spot) -> Vec<[usize; 2]> {
        vec![[0, 1].map(|axis| ((far[axis] + CELL[axis] - 1) / CELL[axis]).max(6) as usize)]
    }

    /// Loopy wants at least three numbers.
    fn beginnings(&self) -> Vec<String> {
        let starts = (0..32).flat_map(|start| {
            CLUSTERS.map(|(letter, _)| format!("{},{},{letter}", start / 4, start % 4))
        });
        starts.flat_map(|start| self.continuations(&start)).collect()
    }

    fn continuations(&self, description: &str) -> Vec<String> {
        let (start, last) = description.split_at(description.len() - 1);
        let mut longer = Vec::new();
        for (kind, (letter, numbers)) in HATS.kinds.iter().zip(CLUSTERS) {
            let parts = (0..numbers.len()).filter(|&part| CLUSTERS[kind.part_kind(part)].0 == last);
            longer.extend(parts.map(|part| format!("{start}{},{letter}", numbers[part])));
        }
        longer
    }

    fn added_tiles(&self, description: &str, size: [usize; 2]) -> Result<Vec<Vec<Spot>>, Cause> {
        let mut top = locate(description)?;
        // A beginning continues nothing, though it has two levels.
        top.inner.take_if(|_| top.cluster.level == 1);
        Ok(hats_near(top, size).into_iter().map(outline).collect())
    }
}
