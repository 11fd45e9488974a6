// Keeps the page for use without a network. The build fills in the version and the files, so each release changes this file.
/// <reference lib="webworker" />
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** @type {unknown} */
const scope = self;
const worker = /** @type {ServiceWorkerGlobalScope} */ (scope);

/** Another page of the same host has caches of its own. */
const PREFIX = `hwatu ${worker.registration.scope} `;
const OTHER_ENGINE = location.search === "?js" ? "/classes.wasm" : "/classes.js";

/** Stores the whole of one version, or nothing. */
async function install() {
  const index = await fetch("./", { cache: "reload" });
  if (!(await index.clone().text()).includes(VERSION)) {
    throw new Error("the host is between two versions");
  }
  const cache = await caches.open(PREFIX + VERSION);
  const files = FILES.filter((file) => file !== "index.html" && !file.includes(OTHER_ENGINE));
  await cache.addAll(
    files.map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "no-cache" })),
  );
  await cache.put("./", index);
  await worker.skipWaiting();
}

/** The version before is kept, since a tab that is still open may ask for its files. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/s, "").replace(/index\.html$/, "");
  const own = await caches.match(address, { cacheName: PREFIX + VERSION });
  const stored = own ?? (await caches.match(address));
  // A copy has no address of its own, so a worker keeps the query that it was started with.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
});
