// Starts the page, and Chromium to visit it. TAKEGAKI_SITE names a built static site to test in place of
// `takegaki play`. TAKEGAKI and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const BINARY =
  process.env.TAKEGAKI ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/takegaki");
export const SITE = process.env.TAKEGAKI_SITE;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const SUB_PATH = "/games/loops/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function servePlay(...args) {
  const child = spawn(BINARY, ["play", ...args, "--port", "0", "--no-open"], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) return { url, stop: () => child.kill() };
  }
  throw new Error("takegaki play printed no address");
}

/** As a plain static host would, under a sub-path. */
export async function serveSite(folder = SITE) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = join(folder, pathname.slice(SUB_PATH.length) || "index.html");
    const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    response
      .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
      .end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop };
}

/** The program that an environment variable names, or else the first of `names` on the path. */
export function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] ?? paths.find(existsSync) ?? assert.fail(`${names[0]} is not on PATH. Set ${variable}.`);
}

export async function launch() {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const browser = await chromium.launch({ executablePath });
  const server = await (SITE ? serveSite() : servePlay()).catch(async (error) => {
    await browser.close();
    throw error;
  });

  /** Gives `use` a new visitor's page, not yet at any address. Fails on a console error or an outside request. */
  async function visit(options, use) {
    const baseURL = options.baseURL ?? server.url;
    const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options, baseURL });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(`console: ${message.text()}`));
    context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack}`));
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(baseURL).origin + "/") || faults.push(`outside: ${request.url()}`),
    );
    try {
      await use(await context.newPage());
    } catch (error) {
      if (faults.length) console.error(faults);
      throw error;
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  }

  async function stop() {
    await browser.close();
    server.stop();
  }

  return { visit, stop };
}
