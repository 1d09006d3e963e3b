// Carries requests to WebAssembly. In the static site, this takes the place of the server's file.

import { Pool } from "./pool.js";

/** Well after the first load, pictures are fetched too, so that they work offline. */
const PICTURES_AFTER_MS = 20_000;

const engine = new Pool(import.meta.resolve("./engine.wasm"));
const pictures = new Pool(import.meta.resolve("./pictures.wasm"));
const scanner = new Pool(import.meta.resolve("./scanner.wasm"));

/** @param {string} op @param {string} request @param {AbortSignal} [signal] */
export function send(op, request, signal) {
  return (op === "draw" ? pictures : op === "scan" ? scanner : engine).send(request, signal);
}

/** The picture or text that another app has just shared, which the service worker kept. */
export async function takeShared() {
  const [cacheName, address] = ["takegaki-shares", new URL("shared", location.href)];
  const kept = await globalThis.caches?.match(address, { cacheName });
  if (!kept) return undefined;
  const form = await kept.formData();
  await (await caches.open(cacheName)).delete(address);
  return form.get("shared") ?? undefined;
}

async function prepareForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await new Promise((resolve) => setTimeout(resolve, PICTURES_AFTER_MS));
  if (navigator.onLine) await (await fetch(pictures.address, { priority: "low" })).blob();
}

// Plain HTTP and some private windows have no service workers. The page then needs its host.
prepareForOffline().catch(() => {});
