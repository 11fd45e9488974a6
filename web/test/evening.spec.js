/** @import { Page } from "@playwright/test" */
import { expect, key, open, PHONES, setTextSize, slowDown, stored, tap, test } from "./page.js";

const FOUR = "gostop\nplayers Mum Dad Aunt Kid\nstake 100\n";

/** @param {Page} page */
const totals = (page) => page.locator(".standing .figures strong");

/**
 * Writes the entry down, and waits for the empty form.
 * @param {Page} page
 */
async function write(page) {
  const before = await stored(page, "sheet");
  await tap(page, "write");
  await expect.poll(() => stored(page, "sheet")).not.toBe(before);
  await expect(page.locator(".entry-footer")).toContainText(/Tap the winner|이긴 사람을 누르세요|whole number/);
}

for (const [at, { size, text }] of PHONES.entries()) {
  const language = at % 2 === 0 ? "ko" : "en";
  test(`an evening is kept by taps in ${language}, at ${size.width}×${size.height} with text at ${text}%`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    await open(page, "score", { language });
    await setTextSize(page, text);
    await tap(page, "add-name");
    for (const [seat, name] of ["엄마", "Dad", "큰 이모", "막내"].entries()) {
      await key(page, `name ${seat}`).fill(name);
    }
    await tap(page, "start");

    await tap(page, "winner 엄마", "sat-out 막내", "points 5");
    await write(page);
    await expect(totals(page)).toHaveText(["+1,000", "-500", "-500", "0"]);

    await tap(page, "kind nagari");
    await write(page);
    await expect(page.locator(".standing .badge")).toContainText("×2");
    await tap(page, "kind sale", "from 엄마", "sold more", "to Dad", "to 막내");
    await write(page);
    await tap(page, "kind stake");
    await key(page, "coins").fill("2백원");
    await write(page);
    // (3 + 1) × 2 for the 나가리 × 2 for the 흔들기, and Dad's 피박, at 200.
    await tap(page, "winner 큰 이모", "points 3", "goes more", "shakes more", "pibak Dad");
    await write(page);
    await tap(page, "kind handover", "from Dad", "to 큰 이모");
    await key(page, "coins").fill("7,100");
    await write(page);

    await key(page, "share").scrollIntoViewIfNeeded();
    await expect(totals(page)).toHaveText(["+1,400", "-7,100", "+9,100", "-3,400"]);
    await expect(page.locator(".standing li")).toHaveText([/막내 → 큰 이모 2,000/, /막내 → 엄마 1,400/]);
    await expect(page.locator(".standing li").last()).toBeInViewport();
    await expect(page.locator(".warning, .waits")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  });
}

test("a win is given by counts, by cards, and by cards against counts, with the table's own set", async ({ page }) => {
  await open(page, "score", { sheet: "players A B\nrule sets moon 4 3G 8G\n" });
  await tap(page, "winner A", "way counts", "counts A godori");
  await key(page, "counts A yeolkkeut").selectOption("6");
  await expect(page.locator(".entry-footer .warning")).toHaveText("B: counted as having taken no card.");
  await key(page, "counts B pi").selectOption("3");
  await write(page);
  await expect(totals(page)).toHaveText(["+7", "-7"]);

  await tap(page, "winner B", "way piles", "deck 1G", "deck 3G", "deck 8G", "piles loser1", "deck 5P");
  await write(page);
  await expect(totals(page)).toHaveText(["-7", "+7"]);

  await tap(page, "winner B", "way piles", "deck 1G", "deck 3G", "deck 8G", "piles loser1", "pile-way counts");
  await key(page, "counts1 gwang").selectOption("1");
  await write(page);
  await expect(totals(page)).toHaveText(["-14", "+14"]);

  for (const [line, way] of Object.entries({ 3: "counts", 4: "piles", 5: "counts" })) {
    await tap(page, `line ${line}`);
    await expect(key(page, `way ${way}`)).toHaveAttribute("aria-pressed", "true");
  }
});

test("a typed round is opened, changed and removed, and each of those is undone", async ({ page }) => {
  const sheet = `${FOUR}Mum 5 points 1 go, Dad pibak, Kid sat out # ha\nDad 3 points x3, Mum, Kid\n`;
  await open(page, "score", { sheet });

  await tap(page, "line 4", "pibak Dad");
  await write(page);
  await expect
    .poll(() => stored(page, "sheet"))
    .toBe(`${FOUR}Mum 5 points 1 go, Dad, Aunt # ha\nDad 3 points x3, Mum, Kid\n`);
  await expect(totals(page)).toHaveText(["+300", "+1,200", "-600", "-900"]);
  await tap(page, "undo-wipe");
  await expect(totals(page)).toHaveText(["+900", "+600", "-600", "-900"]);
  await tap(page, "line 5");
  // The form has no field for a factor of one's own, so this line opens as its text.
  await expect(key(page, "line")).toHaveValue("Dad 3 points x3, Mum, Kid");
  await tap(page, "remove");
  await expect(totals(page)).toHaveText(["+1,800", "-1,200", "-600", "0"]);
  await tap(page, "undo-wipe", "settle");

  await expect(key(page, "sheet")).toHaveValue(sheet);
});

test("a tap straight after typing writes the whole amount, however late the library reads it", async ({ page }) => {
  await open(page, "score", { sheet: FOUR });
  await tap(page, "kind handover", "from Dad", "to Mum");
  await key(page, "coins").fill("50");
  await expect(page.locator(".entry-footer")).toContainText("Mum → Dad 50 coins");
  await slowDown(page);

  await key(page, "coins").fill("500");
  await write(page);

  expect(await stored(page, "sheet")).toBe(`${FOUR}Dad paid Mum 500 in cash\n`);
});

test("and starts an evening at the whole stake", async ({ page }) => {
  await open(page, "score");
  for (const [seat, name] of ["Mum", "Dad", "Aunt"].entries()) {
    await key(page, `name ${seat}`).fill(name);
  }
  await slowDown(page);

  await key(page, "evening-stake").fill("1000");
  await tap(page, "start");

  await expect.poll(() => stored(page, "sheet")).toContain("stake 1000\n");
});

test("a half-made entry outlives a change of language and a reload", async ({ page }) => {
  await open(page, "score", { sheet: FOUR });
  await tap(page, "winner Mum", "sat-out Kid", "points 7", "language");
  await page.reload();

  await write(page);

  await expect(totals(page)).toHaveText(["+1,400", "-700", "-700", "0"]);
});

test("ppong's scores are kept, with a minus by its button", async ({ page }) => {
  await open(page, "score", { sheet: "ppong\nplayers A B\n" });
  await key(page, "score A").fill("21");
  await tap(page, "sign A");
  await key(page, "score B").fill("12");
  await write(page);

  await expect(totals(page)).toHaveText(["-21", "12"]);
  await tap(page, "line 3");
  await expect(key(page, "score A")).toHaveValue("-21");
});

test("an evening is shared, put away, opened from a file, and goes on", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "score", { sheet: `${FOUR}Mum 5 points, Dad, Aunt\n` });
  await tap(page, "share");
  await expect(page.locator("#notice")).toContainText("copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain("Total Mum +1,000, Dad -500, Aunt -500, Kid 0");

  await tap(page, "new-evening");
  await expect(key(page, "name 3")).toHaveValue("Kid");
  await expect(page.getByText("Earlier evenings", { exact: true })).toBeVisible();
  await key(page, "file").setInputFiles({
    name: "sheet.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\uFEFF${shared.replaceAll("\n", "\r\n")}`),
  });
  await tap(page, "winner Kid", "sat-out Dad", "points 3");
  await write(page);

  await expect(totals(page)).toHaveText(["+700", "-500", "-800", "+600"]);
  await expect(page.locator(".warning, .waits")).toHaveCount(0);
});

test("a name that a sheet can't take is refused, and a refused sheet is mended at its line", async ({ page }) => {
  await open(page, "score");
  for (const [seat, name] of ["Mum", "Mum", "Dad"].entries()) {
    await key(page, `name ${seat}`).fill(name);
  }
  await tap(page, "start");
  await expect(page.locator(".setup .error:visible")).toContainText("Mum");

  await tap(page, "settle");
  await key(page, "sheet").fill("players A B\nA 7 <script>");
  await tap(page, "score", "line 2");
  await key(page, "line").fill("A 7");
  await write(page);

  await expect(totals(page)).toHaveText(["+7", "-7"]);
});

test("counts that are tapped with bigwang are written so that nobody doubts them", async ({ page }) => {
  await open(page, "score", { sheet: "players A B\n" });
  await tap(page, "winner A", "way counts");
  await key(page, "counts A gwang").selectOption("3");
  await tap(page, "counts A bigwang");
  await key(page, "counts A pi").selectOption("14");
  await key(page, "counts B gwang").selectOption("1");
  await write(page);

  await expect(totals(page)).toHaveText(["+7", "-7"]);
  await expect(page.locator(".warning")).toHaveCount(0);
});

test("an entry that is added below a pasted grid leaves the empty cells of its last row alone", async ({ page }) => {
  const grid = "stake 100\nRound\tMum\tDad\n1\t\t8\n2\t7\t\n";
  await open(page, "score", { sheet: grid });

  await tap(page, "winner Mum", "points 7");
  await write(page);

  await expect(totals(page)).toHaveText(["+600", "-600"]);
  expect(await stored(page, "sheet")).toContain(grid);
});
