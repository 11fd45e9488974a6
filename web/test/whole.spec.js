// What holds for the page as a whole.
/** @import { Page } from "@playwright/test" */
import axe from "axe-core";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import frozen from "./stored-1.json" with { type: "json" };
import withRules from "./stored-2-rules.json" with { type: "json" };
import second from "./stored-2.json" with { type: "json" };
import third from "./stored-3.json" with { type: "json" };
import { cardsIn, expect, finishRound, key, myTurn, open, tap, test } from "./page.js";

/** @param {Page} page */
async function expectUsable(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    /** @type {unknown} */
    const injected = Reflect.get(window, "axe");
    const checker = /** @type {typeof axe} */ (injected);
    return (await checker.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`);
  });
  expect.soft(violations).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [language, width] of /** @type {const} */ ([
  ["en", 360],
  ["ko", 360],
  ["en", 1280],
])) {
  test(`each screen in ${language} fits ${width} pixels, and passes the accessibility checker`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "play", { ...frozen, language, options: "pace=instant" });
    const screens = {
      "learn?months": ".months",
      "learn?kinds": ".kinds",
      "learn?turn": ".arrow",
      "learn?sets": ".topic > .pictures > .fan",
      "learn?bak": ".topic > a",
      count: ".total",
      "play?new": ".setup",
      replay: '[data-waiting="true"]',
      score: ".entry-footer p",
      settle: ".transfers",
      play: ".hand button",
    };
    for (const [hash, ready] of Object.entries(screens)) {
      await page.goto(`#${hash}`);
      await page.locator(ready).first().waitFor();
      await expectUsable(page);
    }
    await finishRound(page);
    await expectUsable(page);
  });
}

test("what the first version of the page stored still opens", async ({ page }) => {
  await open(page, "play", frozen);
  await myTurn(page);
  await expect(page.locator(".tools h2")).toHaveText("matgo, round 2");
  expect(await cardsIn(page, ".hand")).toEqual(["1Q", "5Y", "5T", "8P", "9P", "10Y", "12S", "J1"]);

  await key(page, "count").click();
  await expect(page.locator(".total strong")).toHaveText("54 points, 5,400 coins");
  await key(page, "replay").click();
  await expect(page.locator(".prompt b")).toContainText("3 / ");
  await key(page, "settle").click();
  await expect(page.locator(".transfers")).toHaveText("Dad pays Mum 1,400 coins");
  await expect(page.locator("#notice")).toBeEmpty();
});

for (const [engine, other] of [
  ["classes.wasm", "classes.js"],
  ["classes.js", "classes.wasm"],
]) {
  test(`a browser that loads ${engine ?? ""} loads 1.5 MB or less, gzipped`, () => {
    const files = readdirSync("../target/page", { recursive: true, withFileTypes: true }).filter(
      (each) => each.isFile() && !each.name.startsWith(other ?? ""),
    );
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);

    console.log(`${files.length} files, ${bytes} bytes gzipped`);
    expect(files.map((each) => each.name)).toContain(engine);
    expect(bytes).toBeLessThanOrEqual(1_500_000);
  });
}

test("it works from a folder of a host", async ({ page }) => {
  await page.route(/\/some\/folder\//, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("some/folder/", "") }) });
  });
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));

  await page.goto("some/folder/#learn?sets");

  await expect(page.locator(".topic h2 b").first()).toHaveText("3 points");
  expect(asked.filter((url) => !url.includes("/some/folder/"))).toEqual([]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a browser that can't lay the table out is told so", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });

  await page.goto("");

  await expect(page.locator(".splash")).toContainText("too old to lay out the table");
});

test("a browser that stores nothing can still play, and is told what a reload will lose", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("#play");

  await key(page, "start").click();
  await myTurn(page);

  await expect(page.locator("#notice")).toContainText("a reload will lose");
});

test("a link to no screen says so", async ({ page }) => {
  await open(page, "cou");

  await expect(page.locator("#notice")).toContainText("names no screen");
});

test("what the second version of the page stored still opens", async ({ page }) => {
  await open(page, "play", second);
  await myTurn(page);
  await expect(page.locator(".tools h2")).toHaveText("gwangpalgi, round 4100 coins a point");

  await tap(page, "count");
  await expect(page.locator(".total strong")).toHaveText("108 points, 10,800 coins");
  await tap(page, "score");
  await page.getByText("Earlier evenings").click();
  await page.locator('[data-key^="evening "]').click();
  await expect(page.locator(".standing li")).toContainText("Dad → Mum 1,400 coins");
});

test("so do its house rules, its link and an evening that was kept by taps", async ({ page }) => {
  await open(page, "score", withRules);
  await expect(page.locator(".standing .figures strong")).toHaveText(["+1,400", "-7,100", "+9,100", "-3,400"]);
  await tap(page, "count");
  await expect(page.locator(".total strong")).toHaveText("16 points");

  await page.goto(`#count?${withRules.count.replace("goes=1", "goes=2")}`);

  await expect(page.locator(".total strong")).toHaveText("40 points");
});

test("what the third version stored still opens, with all that was half made", async ({ page }) => {
  await open(page, "score", third);
  await expect(page.locator(".entry-footer strong")).toHaveText(["+1,800", "-600", "-1,200"]);
  await tap(page, "cancel", "shelf");
  await expect(page.locator(".entry-footer strong")).toHaveText(["-1,400", "+1,400"]);
  await expect(page.locator(".standing li")).toContainText("아빠 → 엄마 500 coins");
  await expect(page.locator(".shelved strong")).toHaveText(["0", "41"]);

  await tap(page, "count");
  await key(page, "preset").selectOption("gostop");
  await expect(page.locator(".total strong")).toHaveText("9 points, 9,000 coins");
  await tap(page, "replay");
  await expect(page.locator(".verdict")).toContainText("Choices weighed");
});
