//! Files that are easy to misread, each with its right result.

use serde_json::{Value, json};
use takegaki_formats::queens::Problems;
use takegaki_formats::{Records, Stencil};

use crate::recorded::{cases, shared_path};

/// What was read, in the terms of `expected.jsonl`, or nothing if all of it was refused.
fn outcome(case: &Value, bytes: &[u8]) -> Option<Value> {
    match case["kind"].as_str().unwrap() {
        "puzzle" => {
            let read = Records::new(bytes).map(|record| record.ok()?.read().ok());
            let puzzles: Vec<_> = read.map(|document| json!(document)).collect();
            puzzles.iter().any(Value::is_object).then(|| json!({"puzzles": puzzles}))
        }
        "queens" => {
            let instance = Problems::new(bytes, None).next()?.ok()?.instance;
            let n = instance.n();
            let mut keeps: Vec<_> = instance.queens().to_vec();
            keeps.sort_by_key(|queen| queen.row);
            let keeps: Vec<_> = keeps.iter().map(|queen| queen.chess_name(n).to_string()).collect();
            let found = takegaki_queens::complete::complete(&instance, 0, || false);
            let is_found = matches!(found, takegaki_queens::complete::Completion::Found(_));
            Some(
                json!({"n": n, "keeps": keeps, "verdict": if is_found { "found" } else { "none" }}),
            )
        }
        _ => {
            let stencil = Stencil::read(str::from_utf8(bytes).unwrap()).ok()?;
            let board = stencil.board().unwrap();
            let marked = stencil.spread_over(&board).into_iter().filter(|&it| it).count();
            Some(json!({"rows": board.grid().unwrap().rows(), "marked": marked}))
        }
    }
}

/// Whether `found` has all that `expected` has, and the same number of items in each list.
fn has(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| has(a, b))
        }
        (_, Value::Object(keys)) => keys.iter().all(|(key, value)| has(&found[key], value)),
        _ => found == expected,
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_each_is_read_rightly_or_refused_where_it_may_be() {
    let mut wrong = Vec::new();
    for mut case in cases("cases/expected.jsonl") {
        let file = case["file"].as_str().unwrap().to_owned();
        let found = outcome(&case, &std::fs::read(shared_path(&format!("cases/{file}"))).unwrap());
        let keys = case.as_object_mut().unwrap();
        let must_refuse = keys.contains_key("refuse");
        if let Some(variant) = keys.remove("variant") {
            keys.insert("puzzles".into(), json!([{"rules": [variant]}]));
        }
        let may_refuse = must_refuse || keys.contains_key("may_refuse");
        keys.retain(|key, _| !["file", "kind", "may_refuse"].contains(&key.as_str()));
        if !found.as_ref().map_or(may_refuse, |found| !must_refuse && has(found, &case)) {
            wrong.push(format!("{file}: {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
