// What only the static site does.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { SITE, serveSite } from "../harness.js";
import { press, ready, tab } from "../player.js";
import { enterSet, openDraft, report } from "../setter.js";
import { visit } from "../suite.js";

const skip = !SITE && "TAKEGAKI_SITE names no static site";

/** Visits a copy of the site on a host of its own. */
async function visitCopy(use) {
  const folder = await mkdtemp(join(tmpdir(), "takegaki-"));
  await cp(SITE, folder, { recursive: true });
  const host = await serveSite(folder);
  try {
    await visit({ baseURL: host.url }, (page) => use(page, host, folder));
  } finally {
    host.stop();
    await rm(folder, { recursive: true });
  }
}

/** Leaves the folder as another build would: a new name, and the word "Rebuilt" in the Set tab. */
async function rebuild(folder, name) {
  const old = (await readdir(folder)).find((file) => file.startsWith("takegaki-"));
  const edit = async (file, from, to) =>
    writeFile(join(folder, file), (await readFile(join(folder, file), "utf8")).replaceAll(from, to));
  await rename(join(folder, old), join(folder, name));
  await edit(`${name}/set/editor.js`, 't("untitled-draft")', '"Rebuilt"');
  for (const file of ["index.html", "offline.js"]) await edit(file, old, name);
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function savePdf(page) {
  await press(page, "Export");
  await Promise.all([page.waitForEvent("download"), press(page, "PDF")]);
}

test("after one visit, Set and Queens work without the host", { skip }, () =>
  visitCopy(async (page, host) => {
    await page.goto("./");
    await controlled(page);
    host.stop();
    await page.reload();
    await ready(page);
    await page.getByRole("link", { name: "Queens" }).click();
    await press(page, "Can it be completed?");
    await tab(page).getByText("Yes, it can be completed").waitFor();
    await enterSet(page);
    await openDraft(page, "33\n11");
    assert.match(await report(page), /One solution/);
  }),
);

test("pictures are not part of the first load, and work offline once used", { skip }, () =>
  visitCopy(async (page, host) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 10_000);
    await page.goto("./#set");
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const kept = await page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map((it) => it.url),
    );
    assert.deepEqual(
      kept.filter((url) => url.endsWith(".wasm")).map((url) => url.split("/").pop()),
      ["engine.wasm"],
    );
    await page.clock.resume();
    await controlled(page);
    await savePdf(page);
    host.stop();
    await page.reload();
    await savePdf(page);
  }),
);

test("a reload gets a new build, which then works offline, while an open tab keeps the old", { skip }, () =>
  visitCopy(async (page, host, folder) => {
    await page.goto("./");
    await controlled(page);
    const stale = await page.context().newPage();
    await stale.goto("./#queens");
    await stale.evaluate(() =>
      navigator.serviceWorker.addEventListener("controllerchange", () => (globalThis.isReplaced = true)),
    );
    await rebuild(folder, "takegaki-1");

    await page.reload();
    await page.getByRole("link", { name: "Set", exact: true }).click();
    await tab(page).getByText("Rebuilt").waitFor();
    await stale.waitForFunction(() => globalThis.isReplaced);
    await stale.getByRole("link", { name: "Set", exact: true }).click();
    await tab(stale).getByText("Untitled draft").waitFor();

    host.stop();
    await page.reload();
    await tab(page).getByText("Rebuilt").waitFor();
  }),
);

test("the site can be installed, and takes a share once, offline too", { skip }, () =>
  visitCopy(async (page, host) => {
    await page.goto("./");
    await controlled(page);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data, url } = await devtools.send("Page.getAppManifest");
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual([errors, installabilityErrors.filter((it) => it.errorId !== "in-incognito")], [[], []]);
    const { action, params } = JSON.parse(data).share_target;
    host.stop();

    // The system sends a form, as this empty page does.
    await page.goto("about:blank");
    await page.setContent(`<form method="post" enctype="multipart/form-data" action="${new URL(action, url)}">
      <input type="file" name="${params.files[0].name}"><button></button></form>`);
    const buffer = Buffer.from("Shared gate\n33\n11\n");
    await page.locator("input").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await page.locator("button").click();
    await tab(page).getByText("Shared gate").first().waitFor();
    assert.equal(await page.evaluate(() => caches.match("shared")), undefined);
  }),
);
