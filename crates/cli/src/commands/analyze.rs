//! `takegaki analyze`

use takegaki_api::{AnalyzeReply, write_reply};
use takegaki_render::{Accent, Figure};
use takegaki_slitherlink::analyze::{Analysis, analyze};
use takegaki_slitherlink::{FaceId, Puzzle, Verdict};

use super::explain::OUT_OF_TIME;
use crate::batch::Outcome;
use crate::options::Options;
use crate::output::TextFlags;
use crate::picture::PictureFlag;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

/// People are told the places of this many clues; the picture marks them all.
const MAX_LISTED: usize = 12;

const EXAMPLES: &str = "\
Examples:
  takegaki analyze draft.txt
  takegaki analyze draft.txt -o draft.png
  takegaki analyze --json drafts.jsonl";

/// Help a setter: show what a draft forces, and which clues to add, fix or drop
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    text: TextFlags,
    #[command(flatten)]
    picture: PictureFlag,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let style = args.text.style();
    let inputs = args.inputs.drawn_to(args.picture.output.as_ref());
    inputs.for_each(options, Marks::Ignore, |(), entry, reply| {
        let puzzle = &entry.document.puzzle;
        let result = analyze(puzzle, &options.start_clock());
        let analysis = result.as_ref().ok();
        if options.json {
            write_reply(&mut reply.out, entry.id(), &AnalyzeReply::new(puzzle, &result));
        } else {
            entry.write_heading(&mut reply.out);
            if let Some(analysis) = analysis.filter(|_| args.picture.output.is_none()) {
                reply.out.extend_from_slice(figure(puzzle, analysis).text(style).as_bytes());
            }
            reply.line(analysis.map_or(OUT_OF_TIME.into(), |found| describe(puzzle, found)));
        }
        let outcome = Outcome::of_verdict(analysis.map(Analysis::verdict));
        match args.picture.output.as_ref().zip(analysis) {
            Some((file, analysis)) => {
                file.write_entry(entry, figure(puzzle, analysis).scene(), outcome, reply)
            }
            None => outcome,
        }
    })
}

/// What is forced, and the clues that the advice names.
pub fn figure<'a>(puzzle: &'a Puzzle, analysis: &Analysis) -> Figure<'a> {
    let (figure, forced) = (Figure::new(puzzle), analysis.forced());
    match analysis.verdict() {
        Verdict::Unique(only) => figure
            .solution(only)
            .highlight_faces(Accent::Support, analysis.spare_clues().iter().copied()),
        Verdict::Multiple(..) => {
            let open = puzzle.board().edges().filter(|&edge| forced.mark(edge).is_none());
            let figure = figure.position(forced.clone()).highlight_edges(Accent::Focus, open);
            analysis.suggested_clues().iter().fold(figure, |figure, &(face, count)| {
                let figure = figure.highlight_faces(Accent::Support, [face]);
                figure.label(Accent::Support, face, &count.to_string())
            })
        }
        Verdict::None => figure.highlight_faces(Accent::Error, analysis.conflict().iter().copied()),
    }
}

/// The verdict and the advice.
pub fn describe(puzzle: &Puzzle, analysis: &Analysis) -> String {
    let written = |faces: &[FaceId]| {
        Vec::from_iter(faces.iter().filter_map(|&face| Some((face, puzzle.clue(face).count()?))))
    };
    let (verdict, clues) = match analysis.verdict() {
        Verdict::Unique(_) => {
            let grade = analysis.grade().map_or(String::new(), |grade| {
                format!("; {}, score {:.2}", grade.level(), grade.score())
            });
            (format!("unique: this is the only solution{grade}"), written(analysis.spare_clues()))
        }
        Verdict::Multiple(..) => {
            let (all, forced) = (puzzle.board().edge_count(), analysis.forced().marks().count());
            let open = all - forced;
            let verdict = format!(
                "multiple: {forced} of {all} edges are forced; the {open} open ones are highlighted"
            );
            (verdict, analysis.suggested_clues().to_vec())
        }
        Verdict::None => {
            ("none: no solution meets these clues".into(), written(analysis.conflict()))
        }
    };
    let advice = match (analysis.verdict(), clues.len()) {
        (Verdict::Unique(_), 0) => "No clue is spare.".into(),
        (Verdict::Unique(_), 1) => "This clue is spare:".into(),
        (Verdict::Unique(_), many) => {
            format!("Any one of these {many} spare clues can go, though perhaps not all:")
        }
        (Verdict::Multiple(..), 0) => {
            "No clues were found that tell one solution from the rest.".into()
        }
        (Verdict::Multiple(..), 1) => "Adding this clue makes it unique:".into(),
        (Verdict::Multiple(..), many) => format!("Adding these {many} clues makes it unique:"),
        (Verdict::None, 1) => "No loop meets this clue:".into(),
        (Verdict::None, many) => format!("These {many} clues conflict, and no fewer of them do:"),
    };
    let mut lines = vec![verdict, advice];
    lines.extend(clues.iter().take(MAX_LISTED).map(|&(face, count)| {
        match puzzle.board().grid().map(|grid| grid.cell(face)) {
            Some((row, col)) => format!("  {count} in row {}, column {}", row + 1, col + 1),
            None => format!("  {count} in face {}", face.index()),
        }
    }));
    if let Some(more @ 1..) = clues.len().checked_sub(MAX_LISTED) {
        lines.push(format!("  And {more} more; --json lists them all."));
    }
    lines.join("\n")
}
