//! Writes `docs/techniques.md` and its pictures, from the explainer's own list and its own steps.
//!
//! Run it from the repository's root: `cargo run -p takegaki-render --example techniques`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs;

use takegaki_oracle::drafts::Drafter;
use takegaki_render::step_figure;
use takegaki_slitherlink::explain::{Explainer, Fact, Rung, Step, Technique, Words};
use takegaki_slitherlink::{Board, Clue, Position, Puzzle, Rule, Solver, Verdict};

const RUNGS: [&str; 12] = [
    "Counting",
    "Patterns of clues",
    "No early loop",
    "Patterns of lines and clues",
    "Arcs",
    "Inside and outside",
    "Relative colours",
    "Connectivity",
    "Only one solution",
    "Case analysis",
    "Suppositions",
    "Search",
];

const INTRODUCTION: &str = "\
# Techniques

<!-- Made by: cargo run -p takegaki-render --example techniques -->

Every technique that [`explain`, `hint` and `grade`](explain.md) know, easiest first, each with a step from a real solve.
Each numbered section is a *rung*: a group of techniques that are about equally hard. Its heading gives the level that it belongs to.

- Green is what a step rests on, and orange what it finds. A supposition is drawn at its contradiction, in red.
- An arc across a corner counts the lines on its two sides: `1` exactly one, `=` both or neither, `≥` at least one, `≤` at most one.
- A dashed line outlines the region, or follows the walk, that the words mention.
- `in` and `out` mark cells inside and outside the loop. Cells with the same letter are on the same side of it, and `A` and `a` on opposite sides.
- `r2c4` is the cell in row 2, column 4. Edges off the board count as crosses, so a corner or a border can also be made of crosses.
- On other tilings, read \"3\" as a clue one less than its cell's number of sides, and \"2\" as a 2 in a cell with four sides.
";

const VARIANTS: &str = "
## Variants

These techniques read the rules of a [variant](explain.md#variants). The others above work in variants too, wherever they hold:
a number acts as a plain clue once its true value is known, and sheep and wolves give colouring a start.
In the pictures, `=2` is a number's true value, `lie` marks a liar, and a ring is a dot that the loop must visit.
";

const RULES: [(Rule, &str); 7] = [
    (Rule::GivenEdges, "Given edges"),
    (Rule::SheepWolves, "Sheep and wolves"),
    (Rule::FullLoop, "Full loop"),
    (Rule::OffByOne, "Off by one"),
    (Rule::Liar, "Liar"),
    (Rule::Vertex, "Vertex"),
    (Rule::Touch, "Touch"),
];
/// How many drafts of each variant to search.
const VARIANT_DRAFTS: u64 = 150;

/// The side of the boards to search for examples, and how many of each.
const SEARCH: [(usize, u64); 4] = [(3, 400), (4, 1500), (5, 1500), (7, 300)];

/// No small random puzzle needs a computer search, but this one of 2s does.
const TWOS: &str = ".2222..2.2.2..2..2222...22.222.2.22222..2.222.22222.2..2..222222";

struct Example {
    clutter: isize,
    puzzle: Puzzle,
    position: Position,
    step: Step,
}

fn main() -> Result<(), Box<dyn Error>> {
    let examples = find_examples()?;
    let mut page = String::from(INTRODUCTION);
    fs::create_dir_all("docs/images/techniques")?;
    let (plain, of_variants): (Vec<_>, Vec<_>) =
        Technique::ALL.iter().copied().partition(|technique| technique.variants().is_empty());
    for rung in plain.chunk_by(|a, b| a.rung() == b.rung()) {
        let (number, level) = (
            rung[0].rung().number(),
            if rung[0].rung() == Rung::Uniqueness { "opt-in" } else { rung[0].level().name() },
        );
        writeln!(page, "\n## {number}. {} ({level})", RUNGS[usize::from(number) - 1])?;
        write_table(&mut page, rung.iter(), &examples)?;
    }
    page.push_str(VARIANTS);
    for (rule, heading) in RULES {
        writeln!(page, "\n### {heading}")?;
        let own = of_variants.iter().filter(|technique| technique.variants()[0] == rule);
        write_table(&mut page, own, &examples)?;
    }
    Ok(fs::write("docs/techniques.md", page)?)
}

/// Writes a row and a picture for each technique.
fn write_table<'a>(
    page: &mut String,
    techniques: impl Iterator<Item = &'a Technique>,
    examples: &BTreeMap<Technique, Example>,
) -> Result<(), Box<dyn Error>> {
    page.push_str("\n| Technique | Example |\n|---|---|\n");
    for technique in techniques {
        let Example { puzzle, position, step, .. } =
            examples.get(technique).ok_or(format!("no {technique} was met"))?;
        let picture = format!("images/techniques/{technique}.svg");
        fs::write(format!("docs/{picture}"), step_figure(puzzle, position, step).scene().svg())?;
        let (title, text) = (technique.title(), Words::new(puzzle).text(step));
        let rules: Vec<_> = technique.variants().iter().map(|rule| format!("`{rule}`")).collect();
        let (rung, level) = (technique.rung().number(), technique.level());
        let summary = match rules.is_empty() {
            true => technique.summary().to_owned(),
            false => format!(
                "{}<br>Rung {rung} ({level}), under {}.",
                technique.summary(),
                rules.join(" or ")
            ),
        };
        writeln!(
            page,
            r#"| **{title}** `{technique}`<br>{summary}<br><br>*{text}* | <img src="{picture}" alt="{title}" width="220"> |"#
        )?;
    }
    Ok(())
}

fn find_examples() -> Result<BTreeMap<Technique, Example>, Box<dyn Error>> {
    let mut examples = BTreeMap::new();
    let mut solver = Solver::new();
    for (side, seed) in
        SEARCH.into_iter().flat_map(|(side, count)| (0..count).map(move |seed| (side, seed)))
    {
        let mut drafter = Drafter::new(seed);
        let mut puzzle = drafter.fully_clued(&Board::square(side, side)?);
        for face in drafter.shuffled_clues(&puzzle) {
            let clue = puzzle.clue(face);
            puzzle.set_clue(face, Clue::Blank)?;
            if !matches!(solver.solve(&puzzle), Verdict::Unique(_)) {
                puzzle.set_clue(face, clue)?;
            }
        }
        let explanation = Explainer::new().uniqueness(seed % 4 == 0).explain(&puzzle)?;
        consider(&puzzle, &mut Position::default(), explanation.steps(), &mut examples);
    }
    let clues = TWOS.chars().map(|cell| if cell == '2' { Clue::Count(2) } else { Clue::Blank });
    let twos = Puzzle::new(Board::square(8, 8)?, clues.collect())?;
    let mut more = BTreeMap::new();
    consider(&twos, &mut Position::default(), Explainer::new().explain(&twos)?.steps(), &mut more);
    examples.extend(more.remove_entry(&Technique::Search));
    for (rule, _) in RULES {
        let mut more = BTreeMap::new();
        for seed in 0..VARIANT_DRAFTS {
            // A board with an even side has an odd number of dots, and so no full loop.
            let side = if rule == Rule::FullLoop { 5 } else { 4 };
            let [puzzle, ..] =
                Drafter::new(seed).thinned_variants(&Board::square(side, side)?, rule.into());
            let explanation = Explainer::new().budget_percent(0).explain(&puzzle)?;
            if explanation.grade().is_some() {
                consider(&puzzle, &mut Position::default(), explanation.steps(), &mut more);
            }
        }
        examples.extend(more.into_iter().filter(|(it, _)| it.variants().first() == Some(&rule)));
    }
    Ok(examples)
}

/// Keeps, for each technique, the step that shows the most with the least round it.
fn consider(
    puzzle: &Puzzle,
    position: &mut Position,
    steps: &[Step],
    examples: &mut BTreeMap<Technique, Example>,
) {
    for step in steps {
        let mut size = 0;
        step.walk(&mut |step| {
            size += 3
                + step.premises().len()
                + 8 * step.route().iter().filter(|fact| !matches!(fact, Fact::Edge(..))).count()
        });
        let clutter = (size + position.marks().count() + puzzle.board().face_count() / 4) as isize;
        let clutter = clutter - 4 * step.conclusions().len().min(5) as isize;
        if examples.get(&step.technique()).is_none_or(|best| clutter < best.clutter) {
            let example = Example {
                clutter,
                puzzle: puzzle.clone(),
                position: position.clone(),
                step: step.clone(),
            };
            examples.insert(step.technique(), example);
        }
        consider(puzzle, position, step.steps(), examples);
        step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
    }
}
