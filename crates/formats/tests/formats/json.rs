use takegaki_formats::{Format, Records, read, read_all, write};

use crate::support::{assert_reads, assert_refused, outcomes};

#[test]
fn version_1_is_read_and_written_unchanged() {
    let fixture = include_str!("../fixtures/version-1.jsonl");
    let documents: Vec<_> = read_all(fixture).map(Result::unwrap).collect();
    assert_eq!(documents[0].puzzle.board().face_count(), 5);
    assert_eq!(documents[0].author.as_deref(), Some("A. Setter"));
    let written: String = documents.iter().map(|d| write(d, Format::Json).unwrap()).collect();
    assert_eq!(written, fixture);
}

#[test]
fn objects_are_found_however_they_are_laid_out() {
    let (a, b) = (r#"{"clues": ["33"], "x": {"y": "}]\"{"}}"#, r#"{"clues": ["4"]}"#);
    let pretty = |indent: &str| {
        format!("{{\n{indent}\"x\": [\n{indent}{{\n\"y\": 1\n}}\n],\n\"clues\": [\n\"33\"\n]\n}}")
    };
    for text in [
        format!("{a}\n{b}"),
        format!("\u{feff}{a}\r\n\r\n \r\n# note\r\n{b} \r\n"),
        format!("{a}{b}"),
        format!("[{a}, {b}]"),
        format!("[\n  {a},\n  {b}\n]\n"),
        format!("[{a}]\n[]\n[{b}]"),
        format!("{}\n{b}", pretty("  ")),
        format!("[{},\n{b}]", pretty("")),
    ] {
        assert_reads(&text, &["33", "4"]);
    }
    assert_reads(r#"{"rows": 1.0, "cols": 3, "clues": [[3, null, "?"]]}"#, &["3.?"]);
    assert_reads(r#"{"clues": ["3\u002e"], "title": null}"#, &["3."]);
}

#[test]
fn an_id_of_any_type_is_passed_through() {
    for id in ["\"é\\n\"", "12345678901234567890123", "1.50", "[1, {\"a\": true}]", "false"] {
        let document = read(&format!(r#"{{"id": {id}, "clues": ["4"]}}"#)).unwrap();
        assert_eq!(document.id.unwrap().as_json(), id);
    }
    let document = read("{\"id\": [\n  1,\n  2\n], \"clues\": [\"4\"]}").unwrap();
    assert_eq!(document.id.unwrap().as_json(), "[1,2]");
}

#[test]
fn a_bad_entry_costs_only_itself_and_keeps_its_id() {
    let good = r#"{"clues": ["4"]}"#;
    let with_id = [
        r#"{"id": "b", "clues": ["9"]}"#,
        r#"{"clues": 3, "id": "b"}"#,
        r#"{"id": "b", "clues": ["3"#,
        r#"{"id": "b", "clues": ["3","#,
        r#"{"id": "b", "clues": ["3"]"#,
        r#"{"id": "b", "clues": ["3"}"#,
        r#"{"id": "b", "clues": "3"], "rows": 1}"#,
        r#"{"id": "b", "clues":"#,
    ];
    for bad in with_id.into_iter().chain(["not json", "true", "null", "[1, 2]", "\"a\"", "{", "}"])
    {
        let entries: Vec<_> = read_all(&[good, bad, good, bad, bad, good].join("\n")).collect();
        let lines: Vec<_> = entries.iter().map(|e| e.as_ref().err().map(|e| e.line())).collect();
        assert_eq!(lines, [None, Some(2), None, Some(4), Some(5), None], "{bad}");
        let id = entries[1].as_ref().unwrap_err().id().map(ToString::to_string);
        assert_eq!(id.as_deref(), with_id.contains(&bad).then_some("b"), "{bad}");
    }
    assert!(outcomes(&format!("{good}\n42\n{good}"))[1].contains("found '42'"));
    assert_eq!(outcomes(&format!("oops\nagain\n{good}")).len(), 3);
    assert_eq!(outcomes(&format!("[{good}, null, \"a,b\", {good}]")).len(), 4);
    assert!(outcomes(&format!("[{good},\n"))[1].contains("closing bracket"));
}

#[test]
fn errors_name_their_place_and_cause() {
    let cases: [(_, &[_]); 10] = [
        (r#"{"title": "é", "clues": ["3.5"]}"#, &["line 1, column 29", "clue 5 is too large"]),
        ("{\n \"clues\": [\n  \"33\",\n  \"3\"]}", &["line 4, column 3", "1 cell,"]),
        (r#" [{"clues": ["3é"]}]"#, &["column 16", "'é'"]),
        (r#"{"version": 3, "cells": []}"#, &["column 13", "version 3 is newer"]),
        (r#"{"rows": 2, "cols": 1, "clues": ["3"]}"#, &["\"rows\" is 2", "1 row"]),
        (r#"{"clues": ["3"], "clues": ["4"]}"#, &["twice"]),
        (r#"{"clues": []}"#, &["no faces"]),
        (r#"{"clues": ["33"], "lines": [[0, 4]]}"#, &["column 29", "[0, 4] is not an edge"]),
        (r#"{"clues": ["3"], "lines": [[0, 1]], "crosses": [[1, 0]]}"#, &["both"]),
        (r#"{"vertices": [[0,0],[1,0],[0,1]], "faces": [[0,1,2]], "clues": [4]}"#, &["3 sides"]),
    ];
    for (text, parts) in cases {
        assert_refused(text, parts);
    }
}

#[test]
fn bad_marks_matter_only_to_those_who_read_them() {
    for text in [
        r#"{"clues": ["4"], "lines": [[0, 4294967297]], "crosses": 7}"#,
        "pzprv3\nslither\n1\n1\n4\n1 q\n1\n1\n",
        "1\n1\n4 \n1 \n7 \n1 1 \n",
    ] {
        let record = Records::new(text.as_bytes()).next().unwrap().unwrap();
        assert!(record.read().is_err(), "{text}");
        assert!(record.read_puzzle().unwrap().position.is_empty());
    }
}
