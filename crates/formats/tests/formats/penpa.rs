//! Penpa+ links.

use base64::{Engine, engine::general_purpose::STANDARD};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use takegaki_formats::{Document, Format, read, write, write_with_solution};
use takegaki_slitherlink::{Board, Clue, Mark, Puzzle, Tiling, Verdict, solve};

use crate::support::{assert_reads, assert_refused, clues, marks, square};

/// A link to a board of two cells, numbered 14 and 15, with one line of its text replaced.
fn penpa(number: usize, replacement: &str) -> String {
    edited(&[(number, replacement)])
}

fn edited(replacements: &[(usize, &str)]) -> String {
    let mut lines = vec![""; 18];
    lines[0] = "square,2,1,38,0,1,1,114,76,14,14";
    (lines[2], lines[3], lines[5]) = (r#"["3","1","2"]"#, r#"{zN:{"14":[3,1,"1"]}}"#, "[14,1]");
    for &(number, replacement) in replacements {
        lines[number] = replacement;
    }
    link_to(&lines.join("\n"))
}

fn packed(text: &str) -> String {
    STANDARD.encode(compress_to_vec(text.as_bytes(), 1))
}

fn link_to(text: &str) -> String {
    format!("https://swaroopg92.github.io/penpa-edit/#m=edit&p={}", packed(text))
}

fn unpacked(link: &str) -> String {
    let data = link.trim_end().split('&').find_map(|pair| pair.strip_prefix("p=")).unwrap();
    String::from_utf8(decompress_to_vec(&STANDARD.decode(data).unwrap()).unwrap()).unwrap()
}

/// A link whose header goes on with these fields after the author.
fn with_fields(fields: &str) -> String {
    penpa(0, &format!("square,2,1,38,0,1,1,114,76,14,14,0,0,0,0,Title: ,Author: ,{fields}"))
}

#[test]
fn links_are_read_only_if_they_are_plain() {
    assert_reads(&penpa(3, r#"{zN:{"14":[" ",1,"1"],"15":["2",1,"1"]},zT:[[]]}"#), &["?2"]);
    assert_reads(&penpa(1, "").replace('+', "%2B").replace("#m=edit&", "?m=edit&x=1&"), &["3."]);
    let answered = read(&penpa(4, r#"{zE:{"37,38":3,"105":98}}"#)).unwrap();
    assert_eq!(marks(&answered), ["1./..", "..x"]);
    let cases = [
        (0, "cairo_pentagonal,2,1", "'cairo_pentagonal'"),
        (0, "tri,2,2", "list of cells"),
        (0, "square,2,1,38,0,1,1,114,76,14,14,0,0,0,0,Title: Cipher Slitherlink", "'cipher'"),
        (2, r#"["1","2","1"]"#, "nothing in this Penpa+ link says"),
        (3, r#"{zY:{"14":[1,"circle_L",1]}}"#, "symbols"),
        (3, r#"{zS:{"14":1}}"#, "shaded"),
        (3, r#"{zN:{"13":[3,1,"1"]}}"#, "outside"),
        (3, r#"{zN:{"14":["T",1,"1"]}}"#, "'T'"),
        (3, r#"{zN:{"14":[5,1,"1"]}}"#, "too large"),
        (4, r#"{zE:{"37,44":3}}"#, "no edge"),
        (5, "[999]", "list of cells"),
        (17, r#"["nurikabe"]"#, "'nurikabe'"),
        (9, &" ".repeat(17 << 20), "limit of 16 MiB"),
    ];
    for (line, text, cause) in cases {
        assert_refused(&penpa(line, text), &[cause]);
    }
    assert_refused(&penpa(1, "")[..80], &["cut short"]);
}

#[test]
fn variants_are_found_through_punctuation() {
    for (title, name) in [
        ("Slitherlink (Full)", "full-loop"),
        ("Slitherlink%2Ccipher", "'cipher'"),
        ("Knapp - daneben", "'knapp daneben'"),
        ("Toroidal Slitherlink", "'toroidal'"),
        ("Slitherlink [Variant]", "'variant'"),
    ] {
        let header = format!("square,2,1,38,0,1,1,114,76,14,14,0,0,0,0,Title: {title}");
        assert_refused(&penpa(0, &header), &[name]);
    }
}

#[test]
fn credits_in_a_penpa_link_are_not_markup() {
    let mut document = square(&["33"]);
    document.title = Some("<b>A, B</b> &lt; C".to_owned());
    document.author = Some("D & <E>".to_owned());
    let link = write(&document, Format::Penpa).unwrap();
    assert!(!unpacked(&link).contains('<'));
    let copy = read(&link).unwrap();
    assert_eq!((copy.title, copy.author), (document.title, document.author));
}

#[test]
fn rules_are_found_after_a_source_with_commas() {
    for tail in ["", ",OFF", ",ON,false", ",2,true,"] {
        for source in ["", "Book 3", "https://example.org/a,b", "Loops, vol. 2,1, page 4"] {
            assert_refused(
                &with_fields(&format!("{source},One clue is <b>false</b>{tail}")),
                &["liar"],
            );
            let plain = with_fields(&format!("{source},No branches%2C or multiple loops{tail}"));
            assert_eq!(read(&plain).unwrap().source.unwrap_or_default(), source, "{tail}");
        }
    }
}

#[test]
fn an_imported_link_keeps_its_rules() {
    for (query, name) in [
        ("slither/v:/2/1/8", "extra rules"),
        ("slither/f/2/1/8", "full-loop"),
        ("cave/2/1/3g", "'cave'"),
    ] {
        let source = format!("https://pzv.jp/p.html?{query}");
        assert_refused(&with_fields(&format!("{source},,OFF,false")), &["source", name]);
        let mut document = square(&["33"]);
        document.source = Some(source);
        assert_eq!(Format::Penpa.omits(&document), ["source"]);
        assert_eq!(read(&write(&document, Format::Penpa).unwrap()), Ok(square(&["33"])));
    }
    assert_reads(&with_fields("https://pzv.jp/p.html?slither/2/1/8,,OFF,false"), &["3."]);
}

#[test]
fn a_background_picture_is_not_passed_over() {
    let with_url = |url| {
        let settings = packed(&format!(r#"{{"url":{url}}}"#)).replace('z', "zZ");
        with_fields(&format!(",,OFF,false,{settings}"))
    };
    assert_reads(&with_url("null"), &["3."]);
    assert_refused(&with_url(r#""https://example.org/sheep.png""#), &["background picture"]);
}

#[test]
fn clues_may_have_any_one_colour() {
    let link = |[a, b]: [u8; 2], custom: &str| {
        let numbers = format!(r#"{{zN:{{"14":[3,{a},"1"],"15":[2,{b},"1"]}}}}"#);
        edited(&[(3, &numbers), (14, &format!("{{zN:{{{custom}}}}}"))])
    };
    for (styles, custom) in [
        ([9, 9], ""),
        ([1, 6], ""),
        ([1, 1], r##""14":"#00f","15":"#00f""##),
        ([1, 1], r##""14":"rgba(0, 0, 0, 1)","16":"#f00""##),
    ] {
        assert_reads(&link(styles, custom), &["32"]);
    }
    assert_refused(&link([1, 10], ""), &["differ in colour"]);
    assert_refused(&link([1, 1], r##""15":"#00f""##), &["differ in colour"]);
    assert_refused(&link([4, 4], ""), &["white"]);
}

#[test]
fn a_board_is_read_the_way_round_that_it_is_shown() {
    // The top edge of the 0 is a line, and its left edge a cross.
    let stored = r#"{"clues": ["012", "3.#"], "lines": [[0, 1]], "crosses": [[0, 4]]}"#;
    let text = unpacked(&write(&read(stored).unwrap(), Format::Penpa).unwrap());
    let shown = |view: &str| read(&link_to(&text.replacen("38,0,1,1", &format!("38,{view}"), 1)));
    for (view, expected) in [
        ("90,1,1", r##"["30", ".1", "#2"], "lines": [[2, 5]], "crosses": [[1, 2]]"##),
        ("180,1,1", r##"["#.3", "210"], "lines": [[10, 11]], "crosses": [[7, 11]]"##),
        ("270,1,1", r##"["2#", "1.", "03"], "lines": [[6, 9]], "crosses": [[9, 10]]"##),
        ("0,-1,1", r##"["210", "#.3"], "lines": [[2, 3]], "crosses": [[3, 7]]"##),
        ("0,1,-1", r##"["3.#", "012"], "lines": [[8, 9]], "crosses": [[4, 8]]"##),
        ("90,-1,1", r##"["03", "1.", "2#"], "lines": [[0, 3]], "crosses": [[0, 1]]"##),
    ] {
        assert_eq!(shown(view), read(&format!(r#"{{"clues": {expected}}}"#)), "{view}");
    }
}

#[test]
fn a_board_with_holes_has_dashed_grid_lines() {
    for (rows, style) in
        [(["22.", "..1"], r#"["3","1","2"]"#), (["2##", "..1"], r#"["2","1","2"]"#)]
    {
        for lines in ["[]", "[[0, 1]]"] {
            let document = read(&format!(r#"{{"clues": {rows:?}, "lines": {lines}}}"#)).unwrap();
            let link = write(&document, Format::Penpa).unwrap();
            assert!(unpacked(&link).lines().nth(2).unwrap().contains(style));
            assert_eq!(clues(&read(&link).unwrap()), rows.join("/"));
        }
    }
}

#[test]
fn a_board_that_penpa_cannot_open_is_not_written() {
    let link = |rows, cols| write(&square(&vec![".".repeat(cols); rows]), Format::Penpa);
    assert!(link(100, 2).is_ok() && link(2, 100).is_ok());
    assert!(link(101, 2).unwrap_err().to_string().contains("at most 100 cells a side"));
    assert!(link(2, 101).unwrap_err().to_string().contains("101x2"));
}

#[test]
fn variants_are_read_from_tags_words_symbols_and_edges() {
    let titled = |words| format!("square,2,1,38,0,1,1,114,76,14,14,0,0,0,0,Title: {words}");
    let (sheep, liar) = (titled("Sheep and Wolves"), titled(",Author: ,,Variant: Liar,OFF,false"));
    let circles = r#"{zY:{"14":[8,"circle_M",2],"15":[2,"circle_M",2]}}"#;
    let cases: [(&[_], _, _); 6] = [
        (&[(0, &*liar)], "3.", "liar"),
        (&[(17, r#"["slitherlink","full loop"]"#)], "3.", "full-loop"),
        (&[(3, r#"{zN:{"14":["S",8,"1"],"15":["🐺",1,"1"]}}"#)], "SW", "sheep-wolves"),
        (&[(0, &sheep), (3, circles)], "SW", "sheep-wolves"),
        (&[(3, r#"{zE:{"37,38":2,"38,39":2,"105":98}}"#)], "..", "given-edges"),
        (&[(0, &titled("Knapp daneben")), (3, r#"{zN:{"14":[5,1,"1"]}}"#)], "5.", "off-by-one"),
    ];
    for (lines, rows, rules) in cases {
        let document = read(&edited(lines)).unwrap();
        assert_eq!((&*clues(&document), &*document.puzzle.rules().to_string()), (rows, rules));
    }
    let swapped = titled("Sheep and Wolves,Author: ,,Black circles are sheep.,OFF,false");
    assert_refused(&edited(&[(0, &swapped), (3, circles)]), &["symbols"]);
    for (edges, cause) in [
        (r#""37,38":2,"38,44":2,"43,44":2,"37,43":2"#, "--rules given-edges"),
        (r#""37,38":2,"38,39":2,"38,44":2"#, "--rules given-edges"),
        (r#""37,38":2,"38,39":3"#, "several kinds"),
        (r#""37,38":12"#, "dashed"),
    ] {
        assert_refused(&penpa(3, &format!("{{zE:{{{edges}}}}}")), &[cause]);
    }
}

#[test]
fn the_answer_check_has_the_lines_that_are_not_given() {
    let document = read(r#"{"clues": ["33"], "given_lines": [[0, 1]]}"#).unwrap();
    let Verdict::Unique(solution) = solve(&square(&["33"]).puzzle) else { panic!() };
    let link = |format| write_with_solution(&document, format, &solution).unwrap();
    let answer = unpacked(&format!("p={}", link(Format::Penpa).split_once("&a=").unwrap().1));
    assert_eq!(answer, r#"[[],[],["37,43,1","38,39,1","39,45,1","43,44,1","44,45,1"],[],[],[]]"#);
    assert_eq!(read(&link(Format::Penpa)).as_ref(), Ok(&document));
    assert_eq!(link(Format::PenpaUnchecked), write(&document, Format::Penpa).unwrap());
}

/// The clues and marks with their places, whatever their order.
fn picture(document: &Document) -> Vec<String> {
    let (puzzle, board) = (&document.puzzle, document.puzzle.board());
    let [from, to] = board.bounds();
    let place = |dots: &[_]| {
        let points = dots.iter().map(|&dot| board.point(dot));
        let sum = points.fold([0.0; 2], |sum, it| [sum[0] + it.x - from.x, sum[1] + it.y - from.y]);
        // In whole parts of the board's size, which no place lies halfway between.
        let share = |sum: f64, size: f64| (997.0 * sum / dots.len() as f64 / size + 0.123) as usize;
        [share(sum[0], to.x - from.x), share(sum[1], to.y - from.y)]
    };
    let clues =
        board.faces().map(|it| format!("{:?}{:?}", place(board.corners(it)), puzzle.clue(it)));
    let marks = board.edges().map(|it| {
        let marks = [document.position.mark(it), puzzle.givens().mark(it)];
        format!("{:?}{marks:?}", place(&board.ends(it)))
    });
    let mut parts: Vec<_> = clues.chain(marks).collect();
    parts.sort();
    parts
}

fn decorated(board: Board) -> Document {
    let clues = [Clue::Count(3), Clue::Blank, Clue::Sheep, Clue::Count(0), Clue::Unknown];
    let clues = clues.into_iter().cycle().take(board.face_count()).collect();
    let marks =
        |step| board.edges().step_by(step).zip([Mark::Line, Mark::Cross].into_iter().cycle());
    let (position, givens) = (marks(3).collect(), marks(7).collect());
    let mut document = Document::new(Puzzle::new(board, clues).unwrap());
    document.puzzle.set_givens(givens).unwrap();
    document.position = position;
    document
}

#[test]
fn hexagons_and_triangles_read_back_the_same_way_round() {
    for name in ["hexagonal", "triangular"] {
        let tiling: Tiling = name.parse().unwrap();
        let cuts = [(1, 1), (4, 3), (3, 7), (12, 12)].map(|(w, h)| tiling.board(w, h).unwrap());
        for board in cuts.into_iter().chain(takegaki_formats::loopy_board(tiling, 5, 4)) {
            let points = board.dots().map(|dot| board.point(dot));
            let flipped =
                points.map(|it| takegaki_slitherlink::Point { x: it.y, y: it.x }).collect();
            let corners = |face| board.corners(face).iter().map(|dot| dot.index()).collect();
            let flipped =
                Board::from_polygons(flipped, &Vec::from_iter(board.faces().map(corners)));
            for document in [flipped.unwrap(), board].map(decorated) {
                let copy = read(&write(&document, Format::Penpa).unwrap()).unwrap();
                assert_eq!(picture(&copy), picture(&document), "{name}");
            }
        }
        let large = Document::new(Puzzle::blank(tiling.board(70, 70).unwrap()));
        assert!(write(&large, Format::Penpa).unwrap_err().to_string().contains("too large"));
    }
}
