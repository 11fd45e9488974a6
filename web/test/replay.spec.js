import { readFileSync } from "node:fs";
import { cardsIn, expect, finishRound, key, myTurn, open, stored, tap, test } from "./page.js";

const RECORDS = ["matgo", "gostop", "gwangpalgi", "ppong"]
  .map((game) => readFileSync(`../src/test/resources/frozen/1/${game}.hwatu`, "utf8"))
  .join("\n");

test("a round that was just played is reviewed, and stepped through from either seat", async ({ page }) => {
  await open(page, "play");
  await key(page, "start").click();
  await myTurn(page);
  const dealt = await cardsIn(page, ".hand");
  await finishRound(page);
  const total = await page.locator("dialog .total").textContent();
  const ending = await cardsIn(page, ".ring");

  await key(page, "review").click();
  await expect(page.locator(".verdict")).toContainText("Choices weighed", { timeout: 120_000 });
  await expect(page.locator(".verdict")).toBeInViewport();
  await expect(page.locator(".mistake").first()).toContainText(/Chance of winning: \S+% → \S+%/);
  expect(await cardsIn(page, ".hand")).toEqual(dealt);
  await page.locator(".mistake").first().click();
  await expect(page.locator(".prompt")).toContainText("Better:");

  await key(page, "last").click();
  await myTurn(page);
  await expect(page.locator(".total")).toHaveText(total ?? "");
  expect(await cardsIn(page, ".ring")).toEqual(ending);

  await key(page, "first").click();
  await tap(page, "side");
  await key(page, "seat").selectOption("1");
  await myTurn(page);
  const theirs = await cardsIn(page, ".hand");
  expect(theirs).toHaveLength(10);
  expect(theirs.filter((code) => dealt.includes(code))).toEqual([]);
});

test("a pasted file of every game is stepped through to each end, and kept across a reload", async ({ page }) => {
  await open(page, "replay");
  await key(page, "record").fill(RECORDS);
  await key(page, "open").click();
  await expect(key(page, "round").locator("option")).toHaveCount(4);

  for (const [round, seats] of [2, 3, 5, 6].entries()) {
    await tap(page, "side");
    await key(page, "round").selectOption(String(round));
    await tap(page, "close-side");
    await myTurn(page);
    await expect(page.locator(".seat")).toHaveCount(seats);
    for (let at = 1; at <= 8; at++) {
      await key(page, "next").click();
      await expect(page.locator(".prompt b")).toContainText(`${at} / `);
    }
    await key(page, "last").click();
    await tap(page, "result");
    await expect(page.locator(".outcome .scores tbody tr")).toHaveCount(seats);
    await tap(page, "close-side");
  }

  const step = await page.locator(".prompt b").textContent();
  await page.reload();
  await expect(page.locator(".prompt b")).toHaveText(step ?? "");
});

test("a file that Windows saved as UTF-16 opens once its encoding is chosen", async ({ page }) => {
  await open(page, "replay");

  await key(page, "file").setInputFiles({
    name: "round.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\uFEFF${RECORDS}`, "utf16le"),
  });
  await expect(page.locator("#notice")).toContainText("round.txt is not text in UTF-8");
  await key(page, "encoding utf-16le").click();

  await expect(key(page, "round").locator("option")).toHaveCount(4);
});

test("a broken record is refused at its line, as text, and the last one stays", async ({ page }) => {
  await open(page, "replay", { record: RECORDS });
  await page.getByText("Open a record").click();

  await key(page, "record").fill(RECORDS.replace("\n", "\n<b>bold</b>\n"));
  await key(page, "open").click();

  await expect(page.locator(".opener .error")).toContainText(/Line 2: .*<b>bold<\/b>/);
  await expect(page.locator(".has-error")).toHaveText("2");
  await tap(page, "language");
  await expect(key(page, "record")).toHaveValue(/<b>bold/);
  await expect(page.locator(".table")).toBeVisible();
  expect(await stored(page, "record")).toBe(RECORDS);
});
