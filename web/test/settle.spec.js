import { readFileSync } from "node:fs";
import { expect, key, open, test } from "./page.js";

test("a typed sheet gives totals and transfers, and is kept across a reload", async ({ page }) => {
  await open(page, "settle");
  await key(page, "sheet").pressSequentially("사람 엄마 아빠\n점당 100\n엄마 7점 1고, 아빠 피박");
  await page.reload();

  await expect(page.locator("tfoot td")).toHaveText(["+1,600", "-1,600"]);
  await expect(page.locator(".transfers")).toHaveText("아빠 pays 엄마 1,600 coins");
  await page.locator(".accounts summary").click();
  await expect(page.locator(".receipt .factor")).toContainText("pibak");
});

test("a warning stands at its line, and selects it", async ({ page }) => {
  await open(page, "settle", { sheet: "players A B\nA 7 shake x2\nB 7" });

  await expect(page.locator(".has-warning")).toHaveText("2");
  await expect(page.locator(".waits")).toHaveText("⚠ The totals wait on line 2.");
  await expect(page.locator(".accounts tbody th")).toHaveText(["1. A 7 points ⚠", "2. B 7 points"]);
  await page.getByRole("button", { name: /^Line 2: / }).click();

  expect(await page.evaluate(() => getSelection()?.toString())).toBe("A 7 shake x2");
});

test("a line that is refused takes the totals away", async ({ page }) => {
  await open(page, "settle", { sheet: "players A B\nA 7" });
  await expect(page.locator(".transfers")).toBeVisible();

  await key(page, "sheet").fill("players A B\nA 7\nB 7 <script>");

  await expect(page.locator(".has-error")).toHaveText("3");
  await expect(page.locator(".doubts")).toContainText("script");
  await expect(page.locator(".transfers, tfoot")).toHaveCount(0);
});

test("a sheet of ppong gives places", async ({ page }) => {
  await open(page, "settle", { sheet: "ppong\nplayers A B C\n0 12 -21\n5 0 7" });

  await expect(page.locator("tfoot td")).toHaveText(["5", "12", "-14", "2", "3", "1"]);
});

const SPREADSHEETS = "../src/test/resources/spreadsheets";

test("a spreadsheet's cells are read when they are pasted, and so is its file", async ({ page }) => {
  await open(page, "settle");
  await key(page, "sheet").fill(readFileSync(`${SPREADSHEETS}/gains.tsv`, "utf8"));

  await expect(page.locator("tfoot td")).toHaveText(["+1,300", "-100", "-1,200"]);
  await expect(page.locator(".doubts")).toBeEmpty();

  await key(page, "file").setInputFiles(`${SPREADSHEETS}/sideways.csv`);

  await expect(page.locator("tfoot td")).toHaveText(["+1,100", "-2,400", "+1,300"]);
  await expect(page.locator(".doubts")).toBeEmpty();
});

for (const language of ["en", "ko"]) {
  test(`the example and the lines of the help in ${language} are sheets without a doubt`, async ({ page }) => {
    await open(page, "settle", { language });
    await key(page, "example").click();
    await expect(page.locator(".accounts tbody tr")).toHaveCount(4);
    await expect(page.locator(".doubts")).toBeEmpty();

    await key(page, "sheet").fill((await page.locator(".help dt").allTextContents()).join("\n"));

    await expect(page.locator(".accounts tbody tr")).toHaveCount(7);
    await expect(page.locator(".doubts")).toBeEmpty();
  });
}
