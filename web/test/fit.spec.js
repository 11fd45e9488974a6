// On the smallest phones, nothing at the table is cut off or covered, at any turn of a round.
/** @import { Page } from "@playwright/test" */
import { readFileSync } from "node:fs";
import { expect, key, myTurn, open, PHONES, playUntil, setTextSize, tap, test } from "./page.js";
import CROWDED from "./crowded.json" with { type: "json" };
import { outOfSight } from "./sight.js";

const RICH = "stake=123456789&purse=987654321000";

/** The house rules bring on the rare questions, and the most buttons at once. */
const SETUPS = [
  "preset=matgo&stake=9000000000000000&purse=900000000000000000",
  "preset=online&rules=gukjin%3Dasked",
  `preset=room&${RICH}`,
  `preset=gostop&rules=shodang%3Don&${RICH}`,
  "preset=gwangpalgi&players=4",
  "preset=gwangpalgi&players=5&stake=500000&purse=1000000",
  `preset=gwangpalgi&players=6&${RICH}`,
  ...[2, 4, 6, 8].map((players) => `preset=ppong&players=${players}&rules=stop-quorum%3Dnone+stop-limit%3D30`),
  ...[3, 5, 7].map((players) => `preset=ppong&players=${players}`),
  "preset=nairong&players=6",
];

/** What a bold player taps first, since a longer round has more badges and larger figures. */
const BOLDEST = ["go", "join", "shake", "ppong", "draw"].map((kind) => `.prompt [data-kind="${kind}"]`);

/**
 * @param {Page} page
 * @param {string} where
 */
async function look(page, where) {
  expect(await outOfSight(page), where).toEqual([]);
}

/** @param {Page} page */
async function lookAtHint(page) {
  await tap(page, "hint");
  await page.locator(".advice").waitFor();
  await look(page, "the hint");
  await tap(page, "cancel");
}

/** @param {Page} page */
async function playBoldly(page) {
  for (const selector of [...BOLDEST, ".panel .choice", ".hand button[data-matches]", ".hand button", ".choice"]) {
    if ((await page.locator(selector).count()) > 0) {
      await page.locator(selector).last().click();
      return myTurn(page);
    }
  }
}

/**
 * @param {Page} page
 * @param {string} language
 */
async function speak(page, language) {
  if (language === "ko") {
    await tap(page, "language");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  }
}

for (const { size } of PHONES.filter(({ text }) => text === 100)) {
  for (const language of ["ko", "en"]) {
    const phone = `${size.width}×${size.height} in ${language}`;

    // Each game is played at both sizes and in both languages, and its neighbour takes the other two pairs.
    const isChosen = (/** @type {string} */ _, /** @type {number} */ at) =>
      (at % 2 === 0) === ((language === "ko") === size.width < size.height);

    for (const setup of SETUPS.filter(isChosen)) {
      test(`a round of ${decodeURIComponent(setup)} is in sight at ${phone}`, async ({ page }) => {
        await page.setViewportSize(size);
        await open(page, "play", { setup: `${setup}&level=1` });
        await speak(page, language);
        await tap(page, "start");
        await myTurn(page);

        for (let turn = 0; (await page.locator("dialog").count()) === 0; turn++) {
          await look(page, `turn ${turn}`);
          if (turn % 5 === 0) {
            await lookAtHint(page);
          }
          await playBoldly(page);
        }

        await look(page, "the result");
        await tap(page, "see-table");
        await look(page, "the table at the end");
        await tap(page, "side");
        await look(page, "the drawer");
      });
    }

    // These stored games wait at moments that a seeded round seldom reaches.
    for (const [moment, game] of Object.entries(CROWDED)) {
      test(`${moment} is in sight at ${phone}, with large text too`, async ({ page }) => {
        await page.setViewportSize(size);
        await open(page, "play", { game });
        await speak(page, language);
        await myTurn(page);

        for (const text of [100, 130]) {
          await setTextSize(page, text);
          await look(page, `text at ${text}%`);
          expect(
            await page
              .locator(".panel")
              .evaluateAll((all) => all.filter((each) => each.scrollHeight > each.clientHeight).length),
          ).toBe(0);
          await lookAtHint(page);
        }
      });
    }

    test(`a bill of many digits is in sight at ${phone}`, async ({ page }) => {
      await page.setViewportSize(size);
      await open(page, "play", { setup: "preset=gostop&level=1&stake=700000000000000000&purse=900000000000000000" });
      await speak(page, language);
      await tap(page, "start");
      await playUntil(page, "dialog .payments");

      await look(page, "the result");
      expect(await page.locator("dialog .scroll").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    });

    for (const game of ["matgo", "gostop", "gwangpalgi", "ppong"].filter(isChosen)) {
      test(`a record of ${game} is in sight at ${phone}`, async ({ page }) => {
        await page.setViewportSize(size);
        await open(page, "replay", { record: readFileSync(`../src/test/resources/frozen/1/${game}.hwatu`, "utf8") });
        await speak(page, language);
        await myTurn(page);

        while ((await key(page, "result").count()) === 0) {
          await look(page, "a step");
          await key(page, "slider").press("ArrowRight");
          await myTurn(page);
        }

        await look(page, "the last step");
        await tap(page, "result");
        await look(page, "the drawer");
      });
    }
  }
}
