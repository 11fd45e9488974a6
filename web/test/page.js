// What every test does: it opens the page as a person would, and fails on any error or any request to elsewhere.
/** @import { Locator, Page } from "@playwright/test" */
import { test as base, expect } from "@playwright/test";

export { expect };

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => error.name === "AbortError" || faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().replace("blob:", "").startsWith(String(baseURL)) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/**
 * Opens a screen, with fixed deals and no waiting.
 * @param {Page} page
 * @param {string} hash
 * @param {Record<string, string>} [stored] what an earlier visit has left in the browser
 */
export async function open(page, hash, stored = {}) {
  await page.addInitScript(
    (values) => {
      for (const [name, value] of Object.entries(values)) {
        localStorage.setItem(`hwatu.${name}`, localStorage.getItem(`hwatu.${name}`) ?? value);
      }
      // A person takes longer between two taps than a test does.
      Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        configurable: true,
        get: () => performance.now() * 1000,
      });
      let seed = 0n;
      Object.assign(crypto, { getRandomValues: () => [++seed] });
    },
    { options: "pace=instant", ...stored },
  );
  await page.goto(`#${hash}`);
  await expect(page.locator("main > div > *").last()).toBeVisible();
  await expect(page.locator(".splash")).toHaveCount(0);
}

/**
 * From here on the library answers as late as it might on an old phone.
 * @param {Page} page
 */
export async function slowDown(page) {
  await page.evaluate(() => {
    const post = /** @type {(...words: unknown[]) => void} */ (Reflect.get(Worker.prototype, "postMessage"));
    Worker.prototype.postMessage = function (/** @type {unknown[]} */ ...words) {
      setTimeout(() => {
        post.apply(this, words);
      }, 300);
    };
  });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function key(page, name) {
  return page.locator(`[data-key="${name}"]`);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function stored(page, name) {
  return page.evaluate((each) => localStorage.getItem(`hwatu.${each}`), name);
}

/**
 * The cards that are drawn face up in part of the page.
 * @param {Page} page
 * @param {string} selector
 */
export function cardsIn(page, selector) {
  return page
    .locator(`${selector} [data-card]:not([data-card="back"], .inline)`)
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card") ?? ""));
}

/** @param {Page} page */
export async function myTurn(page) {
  await page.locator('.table[data-waiting="true"]').waitFor();
}

/**
 * Clicks once, as a cautious player would.
 * @param {Page} page
 * @returns {Promise<boolean>} false if the round was over
 */
export async function clickOnce(page) {
  await myTurn(page);
  for (const selector of [
    "dialog",
    '.prompt [data-kind="stop"]',
    '.prompt [data-kind="join"]',
    ".prompt .choice",
    ".hand button[data-matches]",
    ".hand button",
  ]) {
    if ((await page.locator(selector).count()) > 0) {
      if (selector !== "dialog") {
        await page.locator(selector).last().click();
      }
      return selector !== "dialog";
    }
  }
  throw new Error("the table waits, and offers nothing");
}

/** @param {Page} page */
export async function finishRound(page) {
  while (await clickOnce(page)) {
    await expect(page.locator("#notice")).toBeEmpty();
  }
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
export async function tap(page, ...names) {
  for (const name of names) {
    await key(page, name).click();
  }
}

/**
 * Taps twice at one place with no time between, whatever lies there after the first.
 * @param {Page} page
 * @param {Locator} control
 * @param {() => Promise<unknown>} between
 */
export async function doubleTap(page, control, between) {
  await control.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  await page.evaluate(() => {
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { value: 1e12 });
  });
  await page.mouse.click(x + width / 2, y + height / 2);
  await between();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/**
 * Plays on, over as many rounds as it takes, until the table shows something.
 * @param {Page} page
 * @param {string} selector
 */
export async function playUntil(page, selector) {
  await myTurn(page);
  while ((await page.locator(selector).count()) === 0) {
    if (!(await clickOnce(page))) {
      await page.locator("dialog .primary").click();
    }
    await myTurn(page);
  }
}

/** The sizes that the page must fit, each with plain text and with large. */
export const PHONES = [
  { width: 360, height: 560 },
  { width: 740, height: 360 },
].flatMap((size) => [100, 130].map((text) => ({ size, text })));

/**
 * @param {Page} page
 * @param {number} percent
 */
export async function setTextSize(page, percent) {
  await page.evaluate((size) => {
    document.documentElement.style.fontSize = `${size}%`;
  }, percent);
}
