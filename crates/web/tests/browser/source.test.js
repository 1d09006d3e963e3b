// The page's source, read and not run: its messages and its imports.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { ROOT, servePlay } from "./harness.js";

const PAGE = join(ROOT, "crates/web/page");
const modules = new Map(
  [PAGE, join(ROOT, "crates/wasm/site")]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".js"))
    .map((path) => [path, ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest)]),
);

const { url, stop } = await servePlay();
const catalogue = await (await fetch(`${url}ui/catalogue.js`)).text().finally(stop);
const moduleUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const { messages } = await import(moduleUrl(catalogue));

/** Each call of `t`, with its id and the names of its values. */
function callsIn(node, calls = []) {
  if (ts.isCallExpression(node) && node.expression.text === "t") {
    const [id, values] = node.arguments;
    calls.push({
      id: ts.isStringLiteral(id) && id.text,
      names: values?.properties?.map(({ name }) => name.text) ?? [],
    });
  }
  ts.forEachChild(node, (child) => void callsIn(child, calls));
  return calls;
}

/** The placeables of a pattern, with those of the messages that it refers to. */
function placeablesOf(pattern) {
  if (typeof pattern === "string") return [];
  if (Array.isArray(pattern)) return pattern.flatMap(placeablesOf);
  const inner = pattern.message ? [messages[pattern.message]] : (pattern.variants ?? []).map(([, variant]) => variant);
  return [pattern, ...placeablesOf(inner)];
}

test("every message that is used exists and gets its values, and every message is used", () => {
  const html = readFileSync(join(PAGE, "index.html"), "utf8");
  const calls = [
    ...[...modules].flatMap(([path, source]) => (path.endsWith("words.js") ? [] : callsIn(source))),
    ...[...html.matchAll(/{{ (\S+) }}/g)].map(([, id]) => ({ id, names: [] })),
  ];
  const unused = new Set(Object.keys(messages));
  for (const { id, names } of calls) {
    assert.ok(id in messages, id ? `there is no message ${id}` : "an id is not written out");
    const placeables = placeablesOf(messages[id]);
    const variables = new Set(placeables.flatMap(({ variable, number, select }) => variable ?? number ?? select ?? []));
    assert.deepEqual(new Set(names), variables, id);
    for (const used of [id, ...placeables.map(({ message }) => message)]) unused.delete(used);
  }
  assert.deepEqual([...unused], []);
});

test("a message is chosen by number, plural form, key or flag, and a user's words stay as they are", async () => {
  const source = readFileSync(join(PAGE, "ui/words.js"), "utf8");
  const { t } = await import(moduleUrl(source.replace('"./catalogue.js"', JSON.stringify(moduleUrl(catalogue)))));
  assert.deepEqual(
    [0, 1, 1200].map((count) => t("clue-count", { count })),
    ["0 clues", "1 clue", "1200 clues"],
  );
  assert.equal(t("trial-title", { depth: 1 }), "Trying an idea");
  assert.equal(t("recursion-tally", { attempts: 15720, solutions: 1 }), "15,720 attempts, 1 solution");
  assert.equal(t("lessons-of-level", { level: "hard" }), "Hard techniques");
  assert.equal(t("clues-suggested", { count: 2, keepsLoop: true }), "2 more clues would leave only your loop.");
  assert.equal(t("copy-name", { name: "{ $name }" }), "{ $name } (copy)");
});

for (const [parts, partOf] of [
  ["modules", (path) => path],
  ["folders", dirname],
]) {
  test(`the page's ${parts} do not import each other in a circle`, () => {
    const imports = [...modules].flatMap(([path, { statements }]) =>
      statements.flatMap(({ moduleSpecifier: it }) => (it ? [[path, join(dirname(path), it.text)].map(partOf)] : [])),
    );
    const cleared = new Set();
    function follow(part, importers) {
      assert.ok(!importers.includes(part), [...importers, part].join(" -> "));
      if (cleared.has(part)) return;
      for (const [from, to] of imports) if (from === part && to !== part) follow(to, [...importers, part]);
      cleared.add(part);
    }
    for (const [from] of imports) follow(from, []);
  });
}
