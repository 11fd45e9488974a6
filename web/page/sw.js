// Keeps the page for use without a network. The build fills in the version and the files, so each release changes this file.
/// <reference lib="webworker" />
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** @type {unknown} */
const scope = self;
const worker = /** @type {ServiceWorkerGlobalScope} */ (scope);

/** Another page of the same host has caches of its own. */
const PREFIX = `hwatu ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const OTHER_ENGINE = location.search === "?js" ? "/classes.wasm" : "/classes.js";
const BESIDE_INDEX = FILES.filter((file) => file !== "index.html" && !file.includes(OTHER_ENGINE));

function fetchIndex() {
  return fetch("./", { cache: "reload" });
}

/** @param {Response} index */
async function isThisVersion(index) {
  return (await index.clone().text()).includes(VERSION);
}

/**
 * Stores the whole of this version, or nothing.
 * @param {Response} index
 */
async function store(index) {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    BESIDE_INDEX.map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "no-cache" })),
  );
  await cache.put("./", index);
}

async function isWhole() {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return ["./", ...BESIDE_INDEX].every((file) => stored.has(new URL(file, location.href).href));
}

async function install() {
  const index = await fetchIndex();
  if (!(await isThisVersion(index))) {
    throw new Error("the host is between two versions");
  }
  await store(index);
  await worker.skipWaiting();
}

/** The version before is kept, since a tab that is still open may ask for its files. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A browser may clear a cache, or part of one, and keep the worker, which is then never installed again.
 * @param {FetchEvent} visit
 */
async function mend(visit) {
  if (await isWhole()) {
    return;
  }
  const index = await fetchIndex();
  if (await isThisVersion(index)) {
    visit.waitUntil(store(index));
  } else if (index.ok) {
    // The host has moved on, so what is left can never be whole. The next version's worker stores its own.
    await caches.delete(CACHE);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/s, "").replace(/index\.html$/, "");
  // Only an address that names its version is the same file in every cache.
  const stored = await caches.match(address, /\/v-[\da-f]{12}\//.test(address) ? {} : { cacheName: CACHE });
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
  // Offline the mending fails, and what is left may still be enough.
  const mended = event.request.mode === "navigate" ? mend(event).catch(console.warn) : Promise.resolve();
  event.respondWith(mended.then(() => answer(event.request)));
});
