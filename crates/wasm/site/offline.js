// The service worker, which keeps a copy of the site. `scripts/build-site` fills in the two constants.
//
// All but the page itself is in a folder that is named after its contents. So those files never
// change, and a page can never get a mix of two builds. The page comes from the host if it can.

const FOLDER = "@FOLDER@";
const FILES = "@FILES@".split(" ");
const HOST_PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share an origin. */
const PREFIX = `takegaki ${scope} `;
const SHARES = "takegaki-shares";
const PAGE = `${scope}index.html`;

async function install() {
  const page = await fetch(PAGE, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(FOLDER)) throw new Error("The host has the page of another build.");
  const cache = await caches.open(PREFIX + FOLDER);
  await cache.addAll(FILES);
  // A new response, since a navigation may not be given one that was redirected.
  await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + FOLDER);
  // The build before this one may still be open in a tab.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const kept = await caches.match(PAGE, { cacheName: PREFIX + FOLDER });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(HOST_PATIENCE_MS) });
  // Reading it here keeps a host that stalls part-way within the same patience.
  const whole = fresh.then(async (response) => (await response.clone().blob(), response));
  return whole.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
}

/** @param {FetchEvent} event */
async function file(event) {
  const kept = await caches.match(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok && event.request.url.startsWith(scope + FOLDER)) {
    const copy = response.clone();
    event.waitUntil(caches.open(PREFIX + FOLDER).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

/** Keeps what another app shares, until the page that opens next takes it. @param {Request} request */
async function receiveShare(request) {
  const form = await request.formData();
  const shared = ["file", "url", "text"].map((name) => form.get(name)).find(Boolean);
  if (shared) {
    const kept = new FormData();
    kept.set("shared", shared);
    await (await caches.open(SHARES)).put(scope + "shared", new Response(kept));
  }
  return Response.redirect(`${scope}#play`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope && event.request.method === "POST") event.respondWith(receiveShare(event.request));
  else if (address === scope || address === PAGE) event.respondWith(page(event.request));
  else if (address.startsWith(`${scope}takegaki-`)) event.respondWith(file(event));
});
