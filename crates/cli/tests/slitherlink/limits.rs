//! The page of limits agrees with the program: one past each is refused, with that very number.

use std::collections::BTreeMap;

use tempfile::TempDir;

use crate::{Run, run};

/// Each row of the page's tables.
fn stated() -> BTreeMap<&'static str, usize> {
    let page = include_str!("../../../../docs/limits.md");
    let rows = page.lines().filter_map(|line| line.strip_prefix("| ")?.split_once(" | "));
    let number = |cell: &str| cell.trim_end_matches(" |").replace(',', "").parse().expect(cell);
    rows.filter(|&(what, _)| what != "What").map(|(what, cell)| (what, number(cell))).collect()
}

/// Runs a command line in which `PICTURE` is a file that must not come to be.
fn command(line: &str, input: &str) -> Run {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    let args: Vec<_> =
        line.split(' ').map(|it| it.replace("PICTURE", path.to_str().unwrap())).collect();
    let result = run(&args.iter().map(String::as_str).collect::<Vec<_>>(), input);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{line}");
    result
}

fn flags(line: String) -> Vec<Run> {
    vec![command(&line, "")]
}

/// A refusal of the page's engine, as if a command had made it.
fn page(request: String) -> Vec<Run> {
    let reply = takegaki_api::page::answer(&request, None, &|| false);
    let reply: serde_json::Value = serde_json::from_str(&reply).unwrap();
    vec![Run { status: 2, out: String::new(), err: reply["error"].as_str().unwrap().to_owned() }]
}

fn read(texts: &[String]) -> Vec<Run> {
    texts.iter().map(|text| command("solve -", text)).collect()
}

/// A row of `n` cells, or a header that promises one, in each format.
fn too_many_cells(n: usize) -> Vec<Run> {
    let texts = [
        format!(r#"{{"clues": ["{}"]}}"#, ".".repeat(n)),
        format!(r#"{{"vertices": [], "faces": [{}0], "clues": []}}"#, "0,".repeat(n - 1)),
        format!("slither/{n}/1/"),
        format!("pzprv3\nslither\n1\n{n}\n"),
        format!("http://www.kanpen.net/slitherlink.html?problem=1/{n}/"),
        format!(r#"<puzzle type="slitherlink"><size row="2" col="{}"/></puzzle>"#, n + 1),
        format!("begin\nrows 1\ncols {n}\nproblem\nend"),
        format!("{}x3t0:a", n.div_ceil(3)),
        format!("size {0}x{0}\n", n.isqrt() + 1) + &runs_of_blanks(n.isqrt() + 1),
    ];
    read(&texts).into_iter().chain(flags(format!("generate --size {n}x1"))).collect()
}

fn runs_of_blanks(side: usize) -> String {
    let row = "y0".repeat(side / 26) + &"0".repeat(side % 26) + "\n";
    row.repeat(side)
}

/// A PDF whose pages all have this content. Readers rebuild its table of objects.
fn pdf(pages: usize, content: &str) -> String {
    let kids: String = (4..4 + pages).map(|id| format!("{id} 0 R ")).collect();
    let page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 3 0 R>>";
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {pages}/Kids[{kids}]>>"),
        format!("<</Length {}>>\nstream\n{content}\nendstream", content.len()),
    ];
    objects.resize(3 + pages, page.into());
    let numbered = objects.iter().zip(1..).map(|(it, id)| format!("{id} 0 obj\n{it}\nendobj\n"));
    format!("%PDF-1.4\n{}trailer\n<</Root 1 0 R>>\n%%EOF\n", String::from_iter(numbered))
}

/// So many zeros, packed by `pack`, in Base64.
fn inflating(bytes: usize, pack: fn(&[u8], u8) -> Vec<u8>, code: impl base64::Engine) -> String {
    code.encode(pack(&vec![0; bytes], 1))
}

/// The refusals of input that has `n` of what a row limits.
fn refusals(what: &str, n: usize) -> Vec<Run> {
    use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
    use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};

    let megabytes = || ".".repeat(n * 1_000_000);
    let typed = |text: String| vec![command("solve -", &text), command("queens complete -", &text)];
    let stencil = |text: String| command("generate --picture -", &text);
    match what {
        "Cells on a board, with any holes and margins of a square one" => too_many_cells(n),
        "Width or height, on tilings other than `square`" => {
            flags(format!("convert --to json --tiling hats --size 2x{n}"))
        }
        "Sides of a cell" => {
            let dots: Vec<_> = (0..n).collect();
            read(&[format!(r#"{{"vertices": [], "faces": [{dots:?}], "clues": [1]}}"#)])
        }
        "Megabytes in one line, or one puzzle" => {
            let text = megabytes();
            vec![command("solve -", &text), command("generate --board -", &text)]
        }
        "Lines in one puzzle" => read(&[format!("begin\n{}end", "\n".repeat(n))]),
        "Unknown keys in a JSON puzzle" => {
            read(&[crate::with(crate::UNIQUE, &vec![r#""a":0"#; n].join(","))])
        }
        "Megabytes in a typed grid or queens board, with the text above it" => typed(megabytes()),
        "Lines in a typed grid or queens board, with the text above it" => {
            typed("..\n".repeat(n + 1))
        }
        "Megabytes in a `--pattern`, `--theme` or `--picture` grid" => vec![stencil(megabytes())],
        "Lines in such a grid, and characters in each" => {
            vec![stencil("#\n".repeat(n)), stencil("#".repeat(n))]
        }
        "MiB in a Penpa+ link, once inflated" => {
            read(&[format!("penpa#m=edit&p={}", inflating(n << 20, compress_to_vec, STANDARD))])
        }
        "MiB in a link to our own page, once inflated" => {
            let data = inflating(n << 20, compress_to_vec_zlib, URL_SAFE_NO_PAD);
            read(&[format!("http://localhost/#takegaki=1.{data}")])
        }
        "Width times height of a tiling that such a link names" => {
            let text = format!(r#"[["hats",{n},1,0],"","",[]]"#);
            let data =
                base64::Engine::encode(&URL_SAFE_NO_PAD, compress_to_vec_zlib(text.as_bytes(), 1));
            read(&[format!("http://localhost/#takegaki=1.{data}")])
        }
        "Cells in a PNG" | "Cells along a side of a PNG" if cfg!(not(feature = "png")) => {
            Vec::new()
        }
        "Cells in a PNG" => {
            let side = n.isqrt() + 1;
            let given =
                ["draw", "solve", "analyze"].map(|it| format!("{it} slither/{side}/{side}/"));
            let made = ["draw", "generate"].map(|it| format!("{it} --tiling hats --size {side}"));
            given.iter().chain(&made).flat_map(|it| flags(format!("{it} -o PICTURE.png"))).collect()
        }
        "Cells along a side of a PNG" => flags(format!("draw --size {n}x1 -o PICTURE.png")),
        "Cells in each board of the `tilings` gallery" => {
            flags(format!("tilings --size {n}x1 -o PICTURE.svg"))
        }
        "Width times height of a new board" => {
            page(format!(r#"{{"blank": {{"tiling": "square", "width": {n}, "height": 1}}}}"#))
        }
        "Cells on an opened board" => flags(format!("play --no-open --port 0 slither/{n}/1/")),
        "Dots on an opened board" => {
            let unused = ",[9,9]".repeat(n - 3);
            let board = format!(r#""vertices": [[0,0],[1,0],[0,1]{unused}], "faces": [[0,1,2]]"#);
            vec![command("play --no-open --port 0 -", &format!(r#"{{{board}, "clues": [3]}}"#))]
        }
        "N for completing queens in the page" => {
            page(format!(r#"{{"queens_complete": {{"n": {n}, "queens": []}}}}"#))
        }
        "N for listing queens in the page" => page(format!(r#"{{"queens_list": {{"n": {n}}}}}"#)),
        "Queens in a picture" => ["place", "complete a1 --size"]
            .map(|job| command(&format!("queens {job} {n} -o PICTURE.svg"), ""))
            .into(),
        "N for `queens count`" => flags(format!("queens count {n}")),
        "N for `queens list`" => flags(format!("queens list {n}")),
        "N for `queens place`" => flags(format!("queens place {n}")),
        "N for `queens complete`" => flags(format!("queens complete a1 --size {n}")),
        "N for `--format board`" => flags(format!("queens place {n} --format board")),
        "Threads, with `--jobs`" => flags(format!("tilings --jobs {n}")),
        "Puzzles from one `generate`" => flags(format!("generate --count {n}")),
        "Megabytes in a picture or a PDF" => read(&["%PDF-".to_owned() + &megabytes()]),
        "Megapixels in a picture, also inside a PDF" | "Pages in a PDF"
            if !cfg!(feature = "vision") =>
        {
            Vec::new()
        }
        "Megapixels in a picture, also inside a PDF" => {
            let picture = format!("BI /W {n}000 /H 1000 /BPC 8 /CS /G /F /AHx ID 00> EI");
            read(&[pdf(1, &picture)])
        }
        "Pages in a PDF" => read(&[pdf(n, "")]),
        _ if cfg!(feature = "pdf") => book_refusals(what, n),
        _ => Vec::new(),
    }
}

fn book_refusals(what: &str, n: usize) -> Vec<Run> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.toml");
    let file = |start: String, bytes: usize| {
        std::fs::write(&path, &start).unwrap();
        let file = std::fs::OpenOptions::new().write(true).open(&path).unwrap();
        file.set_len(start.len().max(bytes) as u64).unwrap();
        path.display().to_string()
    };
    let rest = match what {
        "Puzzles in a book" => format!("--count {n}"),
        "Sections in a book" => file("version = 1\n".to_owned() + &"[[section]]\n".repeat(n), 0),
        "Cells on a board in a book" => format!("--size {n}x1"),
        "Millimetres along a side of a page, which has at least 80" => format!("--paper {n}x80mm"),
        "Characters in a title, a credit or the imprint" => format!("--title {}", "a".repeat(n)),
        "Characters in a text in Markdown" => {
            file(format!("closing = '{}'\n[[section]]", "a".repeat(n)), 0)
        }
        "MiB in a cover's picture" => {
            format!("--cover {0}.pdf --cover-picture {0}", file(String::new(), n << 20))
        }
        "Millimetres across a spine" => format!("--cover {}.pdf --spine {n}mm", path.display()),
        "Fonts in a book" => vec!["--font a.ttf"; n].join(" "),
        "MiB in a font" => format!("--font {}", file(String::new(), n << 20)),
        "MiB in a recipe" => file(String::new(), n << 20),
        _ => panic!("nothing checks the limit on: {what}"),
    };
    flags(format!("book -o PICTURE.pdf {rest}"))
}

#[test]
fn one_past_each_stated_limit_is_refused_by_name() {
    let stated = stated();
    assert!(stated.len() > 20);
    let mut wrong = Vec::new();
    for (what, limit) in stated {
        for (case, refusal) in refusals(what, limit + 1).into_iter().enumerate() {
            let mut numbers = refusal.err.split(|letter: char| !letter.is_ascii_digit());
            let is_named = numbers.any(|number| number == limit.to_string());
            if refusal.status != 2 || !is_named {
                wrong.push(format!("{what}, case {case}: {:.300}", refusal.err));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    let puzzle =
        |keys: String| command("solve --json -", &crate::with(crate::UNIQUE, &keys)).status;
    assert_eq!(puzzle(format!(r#""id": {deep}, "note": {deep}"#)), 0);
    let xml = format!(r#"<puzzle type="slitherlink">{}</puzzle>"#, "<a>".repeat(200_000));
    for refusal in read(&[format!(r#"{{"clues": {deep}}}"#), xml]) {
        assert_eq!(refusal.status, 2);
    }
    assert_eq!(command("queens complete -", &format!(r#"{{"n": 8, "queens": {deep}}}"#)).status, 2);
}
