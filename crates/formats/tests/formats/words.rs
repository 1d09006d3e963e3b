//! The words round a puzzle: whose credits they are, what rules they state, and their encoding.

use takegaki_formats::{ErrorKind, Format, Records, read, read_all, write};

use crate::support::{assert_reads, assert_refused, outcomes};

const GRID: &str = "3.2\n.1.\n2.3\n";
const LINK: &str = "https://puzz.link/p?slither/2/1/33";

/// Each puzzle as `title/author`. In the text, `G` stands for a grid.
fn credits(text: &str) -> Vec<String> {
    let both = |it: takegaki_formats::Document| {
        format!("{}/{}", it.title.unwrap_or_default(), it.author.unwrap_or_default())
    };
    read_all(&text.replace("G\n", GRID))
        .map(|it| it.map_or_else(|it| it.to_string(), both))
        .collect()
}

#[test]
fn credits_belong_to_the_grid_that_they_touch() {
    for text in [
        "One\nG\nAuthor: Ann\n\nTwo\nG\nAuthor: Bob\n",
        "One\nG\nAuthor: Ann\nTwo\nG\nAuthor: Bob\n",
        "One\nG\n\nAuthor: Ann\n\nTwo\nG\n\nAuthor: Bob\n",
        "One\nAuthor: Ann\nG\nTwo\nAuthor: Bob\nG\n",
        "Author: Ann\nOne\nG\nAuthor: Bob\nTwo\nG\n",
        "Title: One\nAuthor: Ann\nslither/2/1/33\n\nslither/1/1/4\nTitle: Two\nAuthor: Bob\n",
        "One\n3a2a1a0b32b1c3a21a2b\nAuthor: Ann\n\nTitle:\nTwo\nAuthor:\nBob\nG\n",
        "G\nTitle: One\nAuthor: Ann\n\nG\nTitle: Two\nAuthor: Bob\n",
        "One\nG\nA fine puzzle\n# Author: Ann\n\nAuthor: Bob\nTwo\nG\n",
        "Title: One\nAuthor: Ann\nG\nTitle: Two\nAuthor: Bob\n\nG\n",
        "size 3x3\nG\nTitle: One\nAuthor: Ann\n\nTwo\nAuthor: Bob\nsize 3x3\nG\n",
    ] {
        assert_eq!(credits(text), ["One/Ann", "Two/Bob"], "{text}");
    }
    assert_eq!(credits("One\nG\nBy nobody\n\nG\n"), ["One/", "/"]);
    assert_eq!(credits("One\nG\n\nAuthor: Bob\nG\n"), ["One/", "/Bob"]);
    assert!(
        credits("G\nAuthor: Ann\nG\n")[0].starts_with("line 4, column 1: this line may belong")
    );
}

#[test]
fn a_spreadsheet_may_quote_and_pad_its_credits() {
    for heading in [
        "Title:,\"Gate, \"\"east\"\"\",\nAuthor,Ann,",
        "\"Gate, \"\"east\"\"\",\"\",\"\"\n\"Author: Ann\",\"\",\"\"",
        "\"Title:\",\"Gate, \"\"east\"\"\",\"\"\n,Author: Ann,",
    ] {
        assert_eq!(
            credits(&format!("{heading}\n3,,2\n,1,\n2,,3")),
            ["Gate, \"east\"/Ann"],
            "{heading}"
        );
    }
}

#[test]
fn stated_rules_are_refused_by_name_unless_overruled() {
    let json = |keys: &str| format!(r#"{{"clues": ["33"], {keys}}}"#);
    for (text, name) in [
        (format!("Slitherlink (Zebra)\n{GRID}"), "zebra"),
        (format!("# Cipher Slitherlink\n\n{GRID}"), "cipher"),
        (format!("{GRID}Rules: some clues are off by one"), "off"),
        (
            format!("Rules:\nDraw one loop.\nSheep are inside it, and wolves outside.\n\n{GRID}"),
            "sheep",
        ),
        (format!("TYPE: masyu\n{GRID}"), "masyu"),
        ("Variant:,Cipher,\n3,,2\n,1,\n2,,3".into(), "cipher"),
        (format!("Slitherlink (Cipher)\n{LINK}"), "cipher"),
        (format!("{LINK}\nType: Cipher"), "cipher"),
        ("3a2a1a0b32b1c3a21a2b\nType: Cipher".into(), "cipher"),
        (
            format!("## Rules\n\n- Draw one loop.\n- One clue in each row is false.\n\n{GRID}"),
            "liar",
        ),
        (format!("Rules: Draw one loop.\n\nOne clue in each row is false.\n\n{GRID}"), "liar"),
        (format!("Extra rules - The loop must visit every dot but one.\n{GRID}"), "full loop"),
        (format!("Type:\nSkewed\n{GRID}"), "skewed"),
        (format!("type = \"knight\"\n{GRID}"), "knight"),
        (format!("{GRID}\nLiar Slitherlink"), "liar"),
        (json(r#""genre": "nurikabe""#), "nurikabe"),
        (json(r#""Variant": "toroidal""#), "toroidal"),
        (json(r#""rules": ["cipher"]"#), "cipher"),
        (json(r#""regions": [[0], [1]]"#), "regions"),
        (json(r#""title": "Slitherlink (Cipher)""#), "cipher"),
    ] {
        let found = outcomes(&text);
        assert!(
            found.len() == 1 && found[0].to_lowercase().contains(name),
            "{found:?} from {text}"
        );
        assert_refused(&text, &["--rules plain"]);
        assert_eq!(read(&text).unwrap_err().kind(), ErrorKind::OtherRules);
        let record = Records::new(text.as_bytes()).next().unwrap().unwrap();
        let document = record.with_rules(Default::default()).read().unwrap();
        for format in [Format::Json, Format::Text, Format::Penpa] {
            assert_eq!(read(&write(&document, format).unwrap()).unwrap().puzzle, document.puzzle);
        }
        assert_eq!(read(&format!("# Rules: plain\n{text}")).unwrap().puzzle, document.puzzle);
    }
    for keys in [
        r#""type": "slitherlink", "variant": null, "rules": [], "regions": []"#,
        r#""variant": false, "rules": "Draw one loop; there may not be multiple loops.""#,
        r#""version": 1, "title": "Slitherlink (Heart)""#,
    ] {
        assert_reads(&json(keys), &["33"]);
    }
    let yaml = read("type: slitherlink\npuzzle: |\n  3.2\n  .1.\n  2.3").unwrap();
    assert_eq!(yaml.title, None);
}

#[test]
fn any_key_for_the_rules_gives_them() {
    for key in ["rules", "Rules", "rule", "variant"] {
        let document = read(&format!(r#"{{"clues": ["3.", ".2"], "{key}": "liar"}}"#)).unwrap();
        assert_eq!(document.puzzle.rules().to_string(), "liar", "{key}");
    }
}

#[test]
fn the_heading_of_a_collection_holds_for_all_of_it() {
    for text in [
        format!("Cipher Slitherlink\n\n{GRID}\n{GRID}"),
        format!("Cipher Slitherlink\n\nNo 1\n\n{GRID}\nNo 2\n\n{GRID}"),
        format!("Cipher Slitherlink\n{LINK}\n{LINK}"),
    ] {
        assert_eq!(read_all(&text).map(|it| it.is_err()).collect::<Vec<_>>(), [true; 2], "{text}");
    }
    for gap in ["\n", "\n\n"] {
        let found = outcomes(&format!("Cipher Slitherlink{gap}{GRID}\nAn honest one{gap}{GRID}"));
        assert!(found[0].contains("variant") && found[1] == "3.2/.1./2.3", "{found:?}");
    }
}

#[test]
fn bytes_that_are_no_text_are_refused_with_their_place_and_encoding() {
    let error = |bytes: &[u8]| {
        let records: Vec<_> = Records::new(bytes).collect();
        assert_eq!(records.len(), 1);
        records[0].as_ref().unwrap_err().to_string()
    };
    let wide = |units: &[u16]| units.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<_>>();
    assert!(
        error(b"3.\r\n.2\r\nAuthor: Jos\xe9")
            .starts_with("line 3, column 12: the text is not valid UTF-8")
    );
    assert!(error(b"# caf\xe9\n3.\n.2").starts_with("line 1, column 6"));
    assert!(error(b"{\"clues\": [\"4\"], \"title\": \"\xc3").contains("UTF-8"));
    assert!(error(&wide(&[0xfeff, 0x41, 0xd800, 0x41])).contains("not valid UTF-16"));
    assert!(error(&wide(&[0x33, 0x33, 0x0a])).contains("UTF-8"));
    assert!(error(b"\x89PNG\r\n").contains("a picture"));
    assert_refused(&format!("{LINK}/Jos%E9"), &["not valid UTF-8"]);
    // The replacement character itself is valid text.
    assert_eq!(read("Jos\u{fffd}\n3.\n.2").unwrap().title.unwrap(), "Jos\u{fffd}");
}

#[test]
fn json_keeps_the_keys_that_are_not_ours() {
    let text = "{\"clues\": [\"4\"], \"le\\\"vel\": 1.50, \"tags\": [\n 1,\n {\"a\": null}\n]}";
    let written = write(&read(text).unwrap(), Format::Json).unwrap();
    let expected =
        r#"{"version":1,"rows":1,"cols":1,"clues":["4"],"le\"vel":1.50,"tags":[1,{"a": null}]}"#;
    assert_eq!(written.trim_end(), expected);
    assert_eq!(write(&read(&written).unwrap(), Format::Json).unwrap(), written);
}

#[test]
fn json_may_have_a_link_for_its_clues() {
    let document =
        read(&format!(r#"{{"id": 7, "url": "{LINK}", "home": "https://example.org"}}"#)).unwrap();
    assert_eq!(
        (document.puzzle, document.id.unwrap().as_json()),
        (read(LINK).unwrap().puzzle, "7")
    );
    assert_refused(&format!(r#"{{"a": "{LINK}", "b": "slither/1/1/4"}}"#), &["more than one link"]);
    assert_reads(r#"{"clues": [[3, -1, "2", ""]]}"#, &["3.2."]);
}

#[test]
fn a_loop_is_the_attempt_only_where_nothing_is_drawn() {
    let lines = |keys| {
        read(&format!(r#"{{"clues": ["4"], {keys}}}"#))
            .unwrap()
            .attempt()
            .map(|it| it.lines().count())
    };
    assert_eq!(lines(r#""loop": [[0, 1], [1, 3]]"#), Ok(2));
    assert_eq!(lines(r#""loop": [[0, 1], [1, 3]], "lines": [[0, 2]]"#), Ok(1));
    assert!(lines(r#""loop": [[0, 3]]"#).unwrap_err().cause().contains("not an edge"));
}
