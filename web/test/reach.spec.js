// The page in other browsers, under a content security policy, and without a network.
/** @import { Fixtures, Page, PlaywrightTestOptions } from "@playwright/test" */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { onThePath } from "../playwright.config.js";
import { expect, finishRound, key, myTurn, open, tap, test } from "./page.js";

const BILL = "#count?preset=gostop&winner=1G+1T+2T+3G+3T+8G&loser1=5P+6P&loser2=9Y+11G&goes=3&gobak=0&stake=100&v=1";

/** @param {Page} page */
async function playARoundAndCountABill(page) {
  await tap(page, "level 5", "start");
  await myTurn(page);
  await tap(page, "hint");
  await expect(page.locator(".advice .choice").first()).toContainText("to win");
  await finishRound(page);
  await page.goto(BILL);
  await expect(page.locator(".total strong")).toHaveText("54 points, 5,400 coins");
}

/**
 * Runs in a worker. It waits for a task of its own, since the policy is lifted while the debugger's script runs.
 * @returns {Promise<string>}
 */
async function tryToCompile() {
  await new Promise((resolve) => setTimeout(resolve));
  try {
    return String(eval("'compiled'"));
  } catch (failure) {
    return String(failure);
  }
}

test("every test runs under the manual's policy, which is sent as a header with each file", async ({ request }) => {
  const policy = /^default-src .*/m.exec(readFileSync("../docs/optional/web.md", "utf8"))?.[0];
  const version = readdirSync("../target/page").find((name) => name.startsWith("v-")) ?? "";

  expect(policy).toBeDefined();
  for (const file of ["./", "sw.js", `${version}/js/worker.js?wasm`]) {
    expect((await request.get(file)).headers()["content-security-policy"]).toBe(policy);
  }
});

for (const engine of ["wasm", "js"]) {
  test.describe(`the ${engine} build`, () => {
    test.use({ serviceWorkers: "allow" });

    test("is all that is loaded, and plays a round and counts a bill offline", async ({ page, context }) => {
      if (engine === "js") {
        await page.addInitScript(() => {
          Object.assign(WebAssembly, { validate: () => false });
        });
      }
      await open(page, "play");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const kept = await page.evaluate(async () =>
        (await (await caches.open((await caches.keys())[0] ?? "")).keys()).map(({ url }) => url),
      );
      expect(kept.flatMap((url) => /classes\.(\w+)$/.exec(url)?.[1] ?? [])).toEqual([engine]);

      await context.setOffline(true);
      await page.reload();

      await playARoundAndCountABill(page);
      expect(page.workers().map((worker) => new URL(worker.url()).search)).toEqual([`?${engine}`]);
      expect(await page.workers()[0]?.evaluate(tryToCompile)).toContain("EvalError");
    });
  });
}

// Playwright drives only its own build of Firefox, and Puppeteer drives the one that is installed.
for (const engine of ["wasm", "js"]) {
  test(`Firefox plays a round and counts a bill, on the ${engine} build`, async ({ baseURL }) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: onThePath("firefox", "firefox-esr") });
    try {
      const page = await browser.newPage();
      await page.evaluateOnNewDocument((hasWasm) => {
        localStorage.setItem("hwatu.options", "pace=instant");
        if (!hasWasm) {
          Object.assign(WebAssembly, { validate: () => false });
        }
      }, engine === "wasm");
      await page.goto(String(baseURL));
      await page.locator('[data-key="start"]').click();
      while ((await page.waitForSelector('.table[data-waiting="true"]')) && !(await page.$("dialog"))) {
        await (
          (await page.$('[data-kind="stop"]')) ??
          (await page.$(".prompt .choice")) ??
          (await page.$(".hand button"))
        )?.click();
      }
      await page.goto(String(baseURL) + BILL);

      expect(await (await page.waitForSelector(".count .total strong"))?.evaluate((total) => total.textContent)).toBe(
        "54 points, 5,400 coins",
      );
      const cache = await page.evaluate(async () => (await navigator.serviceWorker.ready).active?.scriptURL);
      expect(cache).toContain(`sw.js?${engine}`);
    } finally {
      await browser.close();
    }
  });
}

const OWN_HOST = { serviceWorkers: /** @type {const} */ ("allow"), baseURL: "http://localhost:8392/" };

/** A host of the test's own, which can be stopped, and can be given the next version of the page. */
const hosted = test.extend(
  /** @type {Fixtures<{ host: { release(): void, stop(): Promise<unknown> } }, object, PlaywrightTestOptions>} */ ({
    host: async ({ baseURL }, use, info) => {
      const [source, site] = [info.outputPath("source"), info.outputPath("site")];
      const java = (/** @type {string[]} */ ...words) => ["-cp", "target/classes", ...words];
      cpSync("target/page", source, { recursive: true });
      spawnSync("java", java("serve.Pack", source, site));
      const server = spawn("java", java("serve.Serve", site, new URL(String(baseURL)).port));
      const stopped = once(server, "exit");
      const stop = () => {
        server.kill();
        return stopped;
      };
      const release = () => {
        appendFileSync(`${source}/js/app.js`, 'document.body.dataset.edition = "next";');
        appendFileSync(`${source}/cards/8G.svg`, "<!-- next -->");
        spawnSync("java", java("serve.Pack", source, site));
      };
      await once(server.stdout, "data");
      await use({ release, stop });
      await stop();
    },
  }),
);

/**
 * The versions whose code the page has loaded.
 * @param {Page} page
 */
function versions(page) {
  return page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /v-\w+/.exec(name) ?? [])),
  ]);
}

/**
 * The addresses that are stored for one version.
 * @param {Page} page
 * @param {string} version
 */
function cached(page, version) {
  return page.evaluate(async (wanted) => {
    const name = (await caches.keys()).find((each) => each.endsWith(wanted));
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).sort() : [];
  }, version);
}

/**
 * Opens the page and waits until it is stored.
 * @param {Page} page
 */
async function firstVisit(page) {
  await open(page, "play");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [version = ""] = await versions(page);
  return { version, files: await cached(page, version) };
}

/**
 * Takes files out of one version's cache, as a browser might.
 * @param {Page} page
 * @param {string} version
 * @param {RegExp} addresses
 */
async function lose(page, version, addresses) {
  const lost = (await cached(page, version)).filter((url) => addresses.test(url));
  expect(lost).not.toEqual([]);
  await page.evaluate(
    async (errand) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(errand.version)) ?? "");
      await Promise.all(errand.lost.map((url) => cache.delete(url)));
    },
    { version, lost },
  );
}

/** @param {Page} page */
async function takeUpdate(page) {
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = resolve;
    });
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
}

hosted.describe("an update", () => {
  hosted.use(OWN_HOST);

  hosted("opens whole at the next reload, and keeps what is stored", async ({ page, host }) => {
    await open(page, "score", { sheet: "players A B\nA 7\n" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const first = await versions(page);

    host.release();
    await takeUpdate(page);
    await tap(page, "winner B", "points 8", "write");
    await expect(key(page, "line 3")).toBeVisible();
    expect(await versions(page)).toEqual(first);
    await host.stop();
    await page.reload();

    await expect(page.locator("body")).toHaveAttribute("data-edition", "next");
    await expect(page.locator(".standing li")).toContainText("A → B 1 coin");
    expect(await versions(page)).toHaveLength(1);
  });
});

hosted.describe("a cache", () => {
  hosted.use(OWN_HOST);

  hosted("that was cleared is filled by one visit", async ({ page, host }) => {
    const { version, files } = await firstVisit(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

    await page.reload();

    await expect.poll(() => cached(page, version)).toEqual(files);
    await host.stop();
    await page.reload();
    await playARoundAndCountABill(page);
  });

  hosted("that lacks a few files is filled by one visit, and serves what it has till then", async ({ page, host }) => {
    const { version, files } = await firstVisit(page);
    await lose(page, version, /classes\.wasm$|12G\.svg$/);

    await page.reload();

    await expect.poll(() => cached(page, version)).toEqual(files);
    await lose(page, version, /icon\.png$/);
    await host.stop();
    await page.goto(`index.html${BILL}`);
    await expect(page.locator(".total strong")).toHaveText("54 points, 5,400 coins");
  });

  hosted("that lacks a file which the host no longer has gives way to the host's version", async ({ page, host }) => {
    const { version, files } = await firstVisit(page);
    await lose(page, version, /app\.js$/);
    host.release();

    await page.reload();

    await expect(page.locator("body")).toHaveAttribute("data-edition", "next");
    expect(await page.evaluate(async () => (await fetch("cards/8G.svg")).text())).toContain("<!-- next -->");
    const [next = "", ...others] = await versions(page);
    expect(others).toEqual([]);
    await expect.poll(() => cached(page, next)).toHaveLength(files.length);
    expect(await cached(page, version)).toEqual([]);
  });

  hosted("is not made up from the version before", async ({ page, host }) => {
    const { files } = await firstVisit(page);
    host.release();
    await takeUpdate(page);
    await page.reload();
    const [next = ""] = await versions(page);
    await lose(page, next, /\/$|8G\.svg$/);

    expect(await page.evaluate(async () => (await fetch("cards/8G.svg")).text())).toContain("<!-- next -->");
    await page.reload();

    await expect(page.locator("body")).toHaveAttribute("data-edition", "next");
    await expect.poll(() => cached(page, next)).toHaveLength(files.length);
  });
});
