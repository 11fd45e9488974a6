import { cardsIn, doubleTap, expect, key, open, stored, tap, test } from "./page.js";

const LINK = "count?preset=gostop&winner=1G+1T+2T+3G+3T+8G&loser1=5P+6P&loser2=9Y+11G&goes=3&gobak=0&stake=100&v=1";

/** @param {import("@playwright/test").Page} page */
const total = (page) => page.locator(".total strong");

test("the bill follows each tap, call and house rule", async ({ page }) => {
  await open(page, "count");
  for (const code of ["1G", "3G", "8G", "2Y", "4Y", "8Y"]) {
    await key(page, `deck ${code}`).click();
  }
  // 삼광 3 and 고도리 5, doubled by 광박.
  await expect(total(page)).toHaveText("16 points");
  await expect(page.locator(".receipt .factor")).toHaveText("gwangbakhas no gwang×2");
  await expect(page.locator(".warning")).toContainText("Loser is billed as having taken no card.");

  await key(page, "goes more").click();
  await expect(total(page)).toHaveText("18 points");
  await key(page, "shakes more").click();
  await expect(total(page)).toHaveText("36 points");
  await key(page, "stake").fill("1,000");
  await expect(total(page)).toHaveText("36 points, 36,000 coins");
  await page.getByText("House rules").click();
  await tap(page, "group factors");
  await key(page, "rule gwangbak").selectOption("off");
  await expect(total(page)).toHaveText("18 points, 18,000 coins");

  await key(page, "piles loser1").click();
  await key(page, "deck 8Y").click();
  expect(await cardsIn(page, '[data-key="piles loser1"]')).toEqual(["8Y"]);
  await expect(total(page)).toHaveText("8 points, 8,000 coins");
  await expect(page.locator(".warning")).toHaveText("These cards have not reached the 7 points that a win needs.");
});

test("a table's own set is made by tapping, billed under its name, and kept across a reload", async ({ page }) => {
  await open(page, "count?preset=matgo&winner=1G+3G+8G&loser1=12G&v=1");
  await page.getByText("House rules").click();
  await tap(page, "group points", "new-set", "set 1G", "set 3G");
  await key(page, "set-worth").selectOption("x2");
  await key(page, "set-name").fill("<b>");
  await tap(page, "add-set");
  await expect(page.locator(".own-sets .error")).toContainText('letters or hyphens, but is "<b>"');

  await key(page, "set-name").fill("송학벚꽃");
  await tap(page, "add-set");
  await key(page, "remove-set 송학벚꽃").waitFor();
  await tap(page, "new-set", "set 3G", "set 8G");
  await key(page, "set-worth").selectOption("4");
  await key(page, "set-name").fill("full moon");
  await tap(page, "add-set");
  await expect(total(page)).toHaveText("14 points");
  await expect(page.locator(".receipt .factor")).toContainText("송학벚꽃");
  await page.reload();
  await expect(total(page)).toHaveText("14 points");
  await tap(page, "remove-set 송학벚꽃");
  await expect(total(page)).toHaveText("7 points");
  await tap(page, "undo-wipe");
  await expect(total(page)).toHaveText("14 points");
});

test("the copied link gives somebody else the same bill, in their own language", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, LINK);
  await page.getByText("House rules").click();
  await tap(page, "group factors");
  await key(page, "rule gobak").selectOption("doubled");
  // Each owes (6 + 3) × 2. The first has 광박 and doubled 고박 too, and pays both shares.
  await expect(total(page)).toHaveText("90 points, 9,000 coins");
  await key(page, "copy-link").click();

  const theirs = await browser.newPage({ locale: "ko-KR" });
  await theirs.goto(await page.evaluate(() => navigator.clipboard.readText()));

  await expect(total(theirs)).toHaveText("90점, 9,000원");
  await theirs.close();
});

test("another game brings its own piles, deck and house rules", async ({ page }) => {
  await open(page, "count");
  await page.getByText("House rules").click();

  await tap(page, "group points");

  await key(page, "preset").selectOption("gostop");
  await expect(page.locator(".piles > button")).toHaveCount(3);
  await expect(key(page, "rule line")).toHaveValue("3");

  await key(page, "preset").selectOption("room");
  await expect(key(page, "deck J3")).toBeVisible();
  await expect(key(page, "pushes more")).toBeVisible();
});

test("a link leaves the person's own count alone, even when it is changed", async ({ page }) => {
  await open(page, LINK, { count: "preset=matgo&ending=chongtong&v=1" });
  await expect(total(page)).toHaveText("54 points, 5,400 coins");

  await tap(page, "goes more");
  await page.getByRole("link", { name: "Back to mine" }).click();

  await expect(total(page)).toHaveText("7 points");
});

test("an amount is read as on a sheet, and a bad one is marked, stops no saving and gives no link", async ({
  page,
}) => {
  await open(page, "count", { count: LINK.slice(6) });
  await key(page, "stake").fill("1천원");
  await expect(total(page)).toHaveText("54 points, 54,000 coins");

  await key(page, "stake").fill("0.5");
  await expect(key(page, "stake")).toHaveAttribute("aria-invalid", "true");
  await tap(page, "shakes more", "copy-link");

  await expect(total(page)).toHaveCount(0);
  await expect(page.locator("#notice")).toContainText("No link was copied");
  expect(await stored(page, "count")).toMatch(/shakes=1.*stake=0.5&/);
});

test("each game keeps its house rules, and a mission is billed only under its own", async ({ page }) => {
  await open(page, "count", {
    count: "preset=room&rules=gwangbak%3Doff&winner=1G+3G+8G+2Y+4Y+8Y&loser1=5P&mission=4&v=1",
  });
  await expect(total(page)).toHaveText("32 points");

  await key(page, "preset").selectOption("matgo");
  await expect(total(page)).toHaveText("16 points");
  await key(page, "preset").selectOption("room");
  await expect(total(page)).toHaveText("32 points");
});

test("a named loser is given by counts, and the winner's doubling stands under the winner", async ({ page }) => {
  await open(page, "count", { count: "preset=matgo&winner=1G+3G+8G+2Y+4Y+8Y&shakes=1&v=1" });
  await key(page, "name1").fill("<i>Dad");
  await tap(page, "order kind");
  expect((await cardsIn(page, ".deck")).slice(0, 6)).toEqual(["1G", "3G", "8G", "11G", "12G", "2Y"]);
  await tap(page, "piles loser1", "pile-way counts");
  await expect(total(page)).toHaveText("32 points");

  await key(page, "counts1 gwang").selectOption("1");
  await tap(page, "language");

  await expect(total(page)).toHaveText("16점");
  await expect(key(page, "piles loser1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".piles small")).toHaveText(["광3 열끗3", "광1"]);
  await expect(page.locator(".receipt table")).toHaveText([/^이긴 사람.*흔들기/, /^<i>Dad낼 점수16$/]);
  expect(await cardsIn(page, ".receipt")).toHaveLength(6);
});

test("a double tap on Next hand lands on no card, and the hand can be brought back", async ({ page }) => {
  await open(page, "count", { count: LINK.slice(6) });
  await key(page, "clear").evaluate((button) => {
    button.scrollIntoView({ block: "center" });
  });
  const deckTop = () => page.locator(".deck").evaluate((deck) => deck.getBoundingClientRect().top + scrollY);
  const before = await deckTop();

  await doubleTap(page, key(page, "clear"), () => key(page, "undo-wipe").waitFor());

  expect(await stored(page, "count")).toBe("preset=gostop&stake=100&v=1");
  expect(await deckTop()).toBe(before);
  await key(page, "undo-wipe").press("Enter");
  await expect(total(page)).toHaveText("54 points, 5,400 coins");
});

test("two tabs keep one count", async ({ page, context }) => {
  await open(page, "count");
  const other = await context.newPage();
  await open(other, "count");

  await tap(other, "deck 1G");
  await expect(key(page, "deck 1G")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "deck 3G");

  expect(await stored(page, "count")).toContain("winner=1G+3G");
});

test("a card in two piles is refused in the bill's place", async ({ page }) => {
  await open(page, "count?preset=matgo&winner=1G+3G+8G&loser1=8G&v=1");

  await expect(page.locator('.bill .error [data-card="8G"]')).toBeVisible();
  await expect(total(page)).toHaveCount(0);
});

const BROKEN = [
  { link: LINK.slice(0, -15), says: "cut short" },
  { link: LINK.replace("v=1", "v=2"), says: "a newer page" },
  { link: LINK.replace("8G", "8X"), says: "winner=1G 1T 2T 3G 3T 8X" },
  { link: LINK.replace("goes", "gos"), says: "gos=3" },
  { link: LINK.replace("goes=3", "goes=3&goes=1"), says: "comes twice" },
  { link: LINK.replace("goes=3", "goes=-3"), says: "goes=-3" },
  { link: LINK.replace("goes=3", "rules=pibak%3D9"), says: "pibak" },
  { link: LINK.replace("preset=gostop&", ""), says: "preset must be" },
  { link: LINK.replace("gostop", "<img src=x onerror=alert(1)>"), says: "<img src=x onerror=alert(1)>" },
  { link: LINK.replace("1G", "%E0%A4%A"), says: "can't be read" },
];

for (const { link, says } of BROKEN) {
  test(`a broken link says "${says}", and loses nothing`, async ({ page }) => {
    const count = "preset=matgo&ending=chongtong&v=1";
    await open(page, link, { count });

    await expect(page.locator("#notice")).toContainText("The link can't be opened");
    await expect(page.locator("#notice")).toContainText(says);
    await expect(total(page)).toHaveText("7 points");
    expect(await stored(page, "count")).toBe(count);
  });
}

test("a pile that is still being tapped gets one note, and goes that a full pile can't have get a warning", async ({
  page,
}) => {
  await open(page, "count?preset=matgo&winner=1G+3G+8G&loser1=12G&goes=3&v=1");
  await expect(page.locator(".warning")).toHaveText("These cards have not reached the 7 points that a win needs.");

  await tap(page, "deck 2Y", "deck 4Y", "deck 8Y");
  await expect(page.locator(".warning")).toContainText("a win after 3 goes needs 10");
});

test("a limit without a stake leaves the bill in points, and holds once there is a stake", async ({ page }) => {
  await open(page, "count?preset=matgo&winner=1G+3G+8G+2Y+4Y+8Y&loser1=12G&limit=500&v=1");
  await expect(total(page)).toHaveText("8 points");

  await key(page, "stake").fill("100");

  await expect(total(page)).toContainText("500 coins");
});
