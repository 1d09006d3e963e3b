//! What we write reads back the same.

use takegaki_formats::{Document, Format, read, read_all, write};

use crate::support::{Random, square};

/// The document without what a format says that it leaves out.
fn kept(document: &Document, format: Format) -> Document {
    let mut kept = document.clone();
    for part in format.omits(document) {
        match part {
            "lines and crosses" => kept.position = Default::default(),
            "title" => kept.title = None,
            "author" => kept.author = None,
            "source" => kept.source = None,
            other => panic!("unknown part {other}"),
        }
    }
    kept
}

#[test]
fn random_puzzles_read_back_alone_and_in_a_row() {
    let credits = [
        None,
        Some("zN, null {z} \"q\" é/ループ"),
        Some("https://puzz.link/p?slither/2/1/33"),
        Some("3 3"),
        Some("info: history:{"),
    ];
    for &format in Format::ALL {
        let mut random = Random::new(1);
        let (mut all_text, mut all_documents) = (String::new(), Vec::new());
        for _ in 0..300 {
            let mut document = match format {
                Format::Loopy => random.document(3, "01234"),
                Format::Kanpen => random.document(1, "01234"),
                _ => random.document(1, "01234?"),
            };
            [document.title, document.author, document.source] =
                [(); 3].map(|()| random.pick(&credits).map(str::to_owned));
            let text = write(&document, format).unwrap();
            assert!(read(&text) == Ok(kept(&document, format)), "{text}\n{:?}", read(&text).err());
            all_text += &text;
            all_documents.push(Ok(kept(&document, format)));
        }
        for (index, found) in read_all(&all_text).enumerate() {
            assert!(found == all_documents[index], "{format}, puzzle {index}: {:?}", found.err());
        }
        assert_eq!(read_all(&all_text).count(), all_documents.len());
    }
}

#[test]
fn holes_read_back_where_a_format_has_them() {
    let boards: [&[&str]; 4] = [
        &["#3.", "...", "2.#"],
        &["...", ".#.", "..."],
        &["##1", "#.2", "..3", "1.."],
        &["#.", "3."],
    ];
    for rows in boards {
        for format in [Format::Json, Format::Text, Format::Penpa] {
            assert_eq!(read(&write(&square(rows), format).unwrap()), Ok(square(rows)), "{format}");
        }
    }
    let margins: [&[&str]; 4] = [&["###", "33#", "###"], &["#2"], &["#3.", "#.2"], &["##", "#."]];
    for margin in margins.map(square) {
        let twice = write(&margin, Format::Text).unwrap().repeat(2);
        assert!(read_all(&twice).eq([Ok(margin.clone()), Ok(margin)]), "{twice}");
    }
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let triangle = r#"{"vertices": [[0,0],[9,0],[1,2]], "faces": [[0,1,2]], "clues": [3]}"#;
    let (holed, unknown) = (square(&["...", ".#.", "..."]), square(&["...", ".?.", "..."]));
    let cases: [(_, &[Format], _); 6] = [
        (read(triangle).unwrap(), &Format::ALL[1..5], "only square boards"),
        (read(triangle).unwrap(), &[Format::Penpa], "regular triangles"),
        (read(triangle).unwrap(), &[Format::Loopy], "none of Loopy's own grids"),
        (holed, &[Format::Puzzlink, Format::Pzprv3, Format::Kanpen, Format::Loopy], "holes"),
        (unknown, &[Format::Kanpen, Format::Loopy], "'?'"),
        (square(&["33"]), &[Format::Loopy], "at least 3x3"),
    ];
    for (document, formats, cause) in cases {
        for &format in formats {
            let message = write(&document, format).unwrap_err().to_string();
            assert!(message.contains(cause), "{format}: {message}");
        }
    }
}

#[test]
fn a_large_board_makes_long_links_that_open() {
    let document = square(&Random::new(2).rows(100, 100, "0123"));
    for &format in Format::ALL {
        let text = write(&document, format).unwrap();
        assert!(text.len() > 8192 && read(&text).unwrap() == document, "{format}");
    }
}

#[test]
fn formats_are_found_by_name() {
    let names: Vec<_> = Format::ALL.iter().map(Format::to_string).collect();
    assert_eq!(
        names,
        ["json", "text", "puzzlink", "pzprv3", "kanpen", "penpa", "penpa-unchecked", "loopy"]
    );
    assert_eq!("Penpa".parse(), Ok(Format::Penpa));
    assert!("xml".parse::<Format>().unwrap_err().to_string().contains("json, text"));
}

#[test]
fn a_title_that_names_a_variant_is_left_out_of_a_penpa_link() {
    let mut document = square(&["33"]);
    for title in ["Sheep and wolves", "Slitherlink (for Ann)", "7 torus"] {
        document.title = Some(title.to_owned());
        assert_eq!(Format::Penpa.omits(&document), ["title"]);
        assert_eq!(read(&write(&document, Format::Penpa).unwrap()), Ok(square(&["33"])));
    }
}
