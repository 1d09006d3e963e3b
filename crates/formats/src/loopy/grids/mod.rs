//! Loopy's grids: from the parameters of a game ID to a board, and back.

mod aperiodic;
mod matching;
mod patterns;
mod periodic;
mod sketch;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use takegaki_slitherlink::{Board, BoardError, FaceId, Tiling};

use aperiodic::{Aperiodic, Target};
use periodic::Pattern;
use sketch::Sketch;

/// How many descriptions are tried for a piece of a thin strip.
const MOST_SAMPLES: usize = 1500;
/// And the most area that they may cover in all, since a long piece does not turn up by chance.
const MOST_SAMPLED_AREA: usize = 750_000;

struct Kind {
    name: &'static str,
    /// The least that the shorter and the longer side may be.
    least: [usize; 2],
    source: Source,
}

enum Source {
    Periodic(&'static Pattern),
    Triangular,
    Aperiodic(&'static dyn Aperiodic),
}

const fn periodic(name: &'static str, least: [usize; 2], pattern: &'static Pattern) -> Kind {
    Kind { name, least, source: Source::Periodic(pattern) }
}

const fn aperiodic(name: &'static str, least: usize, grid: &'static dyn Aperiodic) -> Kind {
    Kind { name, least: [least; 2], source: Source::Aperiodic(grid) }
}

/// By the number after the `t` of a game ID.
static KINDS: [Kind; 18] = [
    periodic("Squares", [3, 3], &patterns::SQUARES),
    Kind { name: "Triangular", least: [3, 3], source: Source::Triangular },
    periodic("Honeycomb", [3, 3], &patterns::HONEYCOMB),
    periodic("Snub-Square", [3, 3], &patterns::SNUB_SQUARE),
    periodic("Cairo", [3, 4], &patterns::CAIRO),
    periodic("Great-Hexagonal", [3, 3], &patterns::GREAT_HEXAGONAL),
    periodic("Octagonal", [3, 3], &patterns::OCTAGONAL),
    periodic("Kites", [3, 3], &patterns::KITES),
    periodic("Floret", [1, 2], &patterns::FLORET),
    periodic("Dodecagonal", [2, 2], &patterns::DODECAGONAL),
    periodic("Great-Dodecagonal", [2, 2], &patterns::GREAT_DODECAGONAL),
    aperiodic("Penrose (kite/dart)", 3, &aperiodic::PENROSE_KITES),
    aperiodic("Penrose (rhombs)", 3, &aperiodic::PENROSE_RHOMBS),
    periodic("Great-Great-Dodecagonal", [2, 2], &patterns::GREAT_GREAT_DODECAGONAL),
    periodic("Kagome", [3, 3], &patterns::KAGOME),
    periodic("Compass-Dodecagonal", [2, 2], &patterns::COMPASS_DODECAGONAL),
    aperiodic("Hats", 6, &aperiodic::Hats),
    aperiodic("Spectres", 6, &aperiodic::Spectres),
];

impl Kind {
    /// Loopy's names are among those of our tilings, but for their punctuation.
    fn tiling(&self) -> Option<Tiling> {
        self.name.replace(['(', ')'], "").replace('/', "-").parse().ok()
    }

    fn allows(&self, [width, height]: [usize; 2]) -> bool {
        width.min(height) >= self.least[0] && width.max(height) >= self.least[1]
    }

    fn require(&self, size @ [width, height]: [usize; 2]) -> Result<(), String> {
        let Self { name, least: [short, long], .. } = self;
        if !self.allows(size) {
            return Err(format!(
                "Loopy's {name} grid is at least {short}x{long}, and this one is {width}x{height}"
            ));
        }
        if width.saturating_mul(height) > Board::MAX_FACES {
            return Err(BoardError::TooLarge.to_string());
        }
        Ok(())
    }

    fn pattern(&self, prefix: Option<&str>) -> Option<&'static Pattern> {
        self.patterns().into_iter().find(|&(own, _)| own == prefix).map(|(_, pattern)| pattern)
    }

    /// Its patterns, each with the prefix that selects it.
    fn patterns(&self) -> Vec<(Option<&'static str>, &'static Pattern)> {
        match self.source {
            Source::Periodic(pattern) => vec![(None, pattern)],
            Source::Triangular => {
                vec![(Some("0"), &patterns::TRIANGULAR), (None, &patterns::OLD_TRIANGULAR)]
            }
            Source::Aperiodic(_) => Vec::new(),
        }
    }
}

/// The board of a game ID, with Loopy's faces and dots in Loopy's order, or why there is none.
pub(super) fn board(
    kind: usize,
    width: usize,
    height: usize,
    prefix: Option<&str>,
) -> Result<Board, String> {
    let Some(kind) = KINDS.get(kind) else {
        return Err(format!(
            "Loopy's grid types are 0 to {}, and this one is not",
            KINDS.len() - 1
        ));
    };
    let (name, size) = (kind.name, [width, height]);
    kind.require(size)?;
    if let Source::Aperiodic(grid) = kind.source {
        let prefix =
            prefix.ok_or_else(|| format!("Loopy's {name} grid needs a description, then a '_'"))?;
        let cause = |cause| format!("the description of this {name} grid, before the '_', {cause}");
        return grid.sketch(prefix, size).map_err(cause)?.trimmed().board();
    }
    let Some(pattern) = kind.pattern(prefix) else {
        let but = if matches!(kind.source, Source::Triangular) { " but 0" } else { "" };
        return Err(format!("Loopy's {name} grid takes no description{but} before a '_'"));
    };
    if pattern.face_count(size) > Board::MAX_FACES {
        return Err(BoardError::TooLarge.to_string());
    }
    match (&kind.source, prefix) {
        (Source::Triangular, None) => pattern.sketch(size).renumbered(|_, [x, y]| (y, x)).board(),
        _ => pattern.sketch(size).board(),
    }
}

/// The fewest faces to expect of [`board`], found in constant time. It is exact on a periodic grid.
pub(super) fn least_faces(kind: usize, size: [usize; 2], prefix: Option<&str>) -> usize {
    let Some(kind) = KINDS.get(kind).filter(|kind| kind.require(size).is_ok()) else { return 0 };
    if matches!(kind.source, Source::Aperiodic(_)) {
        // Away from the rim, each of these has more than a face to two positions.
        let inland = size[0].saturating_sub(6) * size[1].saturating_sub(6) / 2;
        // Trimming can leave less of a thin strip, but it is then not worth the cost of building.
        return inland.max(size[0] * size[1] / 20);
    }
    kind.pattern(prefix).map_or(0, |pattern| pattern.face_count(size))
}

/// Loopy's own board on a tiling, at Loopy's width and height.
pub(super) fn empty(tiling: Tiling, size @ [width, height]: [usize; 2]) -> Result<Board, String> {
    let Some(number) = KINDS.iter().position(|kind| kind.tiling() == Some(tiling)) else {
        let known: Vec<_> = KINDS.iter().filter_map(Kind::tiling).map(Tiling::name).collect();
        return Err(format!("Loopy has no {tiling} grid; it has {}", known.join(", ")));
    };
    let kind = &KINDS[number];
    kind.require(size)?;
    match kind.source {
        Source::Periodic(_) if tiling == Tiling::SQUARE => {
            Board::square(height, width).map_err(|error| error.to_string())
        }
        Source::Periodic(_) => board(number, width, height, None),
        Source::Triangular => board(number, width, height, Some("0")),
        Source::Aperiodic(grid) => {
            let sketch = aperiodic::any_patch(grid, size);
            let cause = || format!("{width}x{height} is too small for Loopy's {} grid", kind.name);
            sketch.ok_or_else(cause)?.board()
        }
    }
}

/// Whether Loopy goes round this grid's faces against the order of [`Board::sides`]. That decides
/// the numbers of the edges in a save file.
pub(super) fn runs_anticlockwise(kind: usize, description: &str) -> bool {
    kind == 8 || (matches!(kind, 11 | 12) && !description.starts_with('G'))
}

/// How a board is one of Loopy's grids.
#[derive(Debug)]
pub(super) struct Layout {
    pub kind: usize,
    pub width: usize,
    pub height: usize,
    pub prefix: Option<String>,
    /// The board's face for each of Loopy's, in Loopy's order.
    pub faces: Vec<FaceId>,
}

/// The grid that is the same graph as `board`, and of those the one that looks most like it.
pub(super) fn recognise(board: &Board) -> Option<Layout> {
    if board.holes().len() > 0 {
        return None;
    }
    let side_counts: BTreeSet<_> = board.faces().map(|face| board.sides(face).len()).collect();
    let lay_out = |kind, [width, height]: [usize; 2], prefix: Option<&str>| {
        let (similarity, faces) =
            matching::best(&self::board(kind, width, height, prefix).ok()?, board)?;
        Some((similarity, Layout { kind, width, height, prefix: prefix.map(str::to_owned), faces }))
    };
    let mut layouts = Vec::new();
    for (number, kind) in KINDS.iter().enumerate() {
        for (prefix, pattern) in kind.patterns() {
            if side_counts.is_subset(&pattern.side_counts()) {
                let sizes = sizes_like(pattern, kind.least[0], board).into_iter();
                layouts.extend(sizes.filter_map(|size| lay_out(number, size, prefix)));
            }
        }
    }
    matching::most_similar(layouts).map(|(_, layout)| layout).or_else(|| recognise_aperiodic(board))
}

fn recognise_aperiodic(board: &Board) -> Option<Layout> {
    let target = Target::new(board)?;
    KINDS.iter().enumerate().find_map(|(kind, Kind { source, .. })| {
        let Source::Aperiodic(grid) = source else { return None };
        (grid.tile_shape() == target.tile_shape).then_some(())?;
        let lay_out = |([width, height], prefix): ([usize; 2], String)| {
            // Most samples are of another size, which shows before the costlier steps.
            let is_enough = |sketch: &Sketch| sketch.polygons().len() >= board.face_count();
            let sketch = grid.sketch(&prefix, [width, height]).ok().filter(is_enough)?.trimmed();
            (sketch.polygons().len() == board.face_count()).then_some(())?;
            let (_, faces) = matching::best(&sketch.board().ok()?, board)?;
            Some(Layout { kind, width, height, prefix: Some(prefix), faces })
        };
        grid.describe(&target).and_then(lay_out).or_else(|| {
            // A piece of a strip does not show how long the strip was. But a strip has few kinds of
            // piece, so a shorter one with the same graph soon turns up.
            let sizes = target.strip_sizes();
            let area = sizes.iter().map(|[width, height]| width * height).sum();
            let mut samples =
                grid.samples().take(MOST_SAMPLED_AREA.checked_div(area)?.min(MOST_SAMPLES));
            samples
                .find_map(|prefix| sizes.iter().find_map(|&size| lay_out((size, prefix.clone()))))
        })
    })
}

/// The sizes at which a pattern has as many faces as `board`, and as long a rim.
fn sizes_like(pattern: &Pattern, least: usize, board: &Board) -> Vec<[usize; 2]> {
    let faces = board.face_count();
    let mut sizes = Vec::new();
    // Faces rise with either side, so the search need only follow the shorter one.
    for short in (least..).take_while(|&short| pattern.face_count([short; 2]) <= faces) {
        for size in [|a, b| [a, b], |a, b| [b, a]] as [fn(usize, usize) -> [usize; 2]; 2] {
            let (mut low, mut high) = (short, faces + 1);
            while low < high {
                let long = low.midpoint(high);
                if pattern.face_count(size(short, long)) < faces {
                    low = long + 1
                } else {
                    high = long
                }
            }
            sizes.push(size(short, low));
        }
    }
    sizes.dedup();
    let rim = board.sides(board.outside()).len();
    sizes
        .retain(|&size| pattern.face_count(size) == faces && pattern.rim_length(size) == Some(rim));
    sizes
}
