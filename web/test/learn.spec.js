import { cardsIn, expect, key, open, test } from "./page.js";

test("the deck is shown by month and by kind, and each card has a name of its own", async ({ page }) => {
  await open(page, "learn");
  expect(new Set(await cardsIn(page, ".topics")).size).toBe(48);
  await expect(page.getByRole("img", { name: "moon hill geese, month 8" })).toBeVisible();

  await key(page, "chapter kinds").click();
  await expect(page.locator(".topic h2 b")).toHaveText([
    "5 cards",
    "9 cards",
    "10 cards",
    "22 cards",
    "2 cards",
    "3 cards",
  ]);
  await expect
    .poll(() =>
      page
        .locator(".topic img")
        .evaluateAll((all) => all.filter((each) => each instanceof HTMLImageElement && each.naturalWidth > 0).length),
    )
    .toBe(51);
});

const FIGURES = {
  turn: [1, 1, 1, 2, 1, 1].map((pi) => `${pi} pi from each`),
  sets: [3, 2, 4, 15, 5, 3, 3, 3, 1, 1, 1].map((points) => (points === 1 ? "1 point" : `${points} points`)),
  bak: ["×2", "×2", "×2", "×2", "+3", "×2", "×2", "×2", "×2", "×2"],
  ppong: [9, 0, 0, -21, -100].map((points) => `${points} points`),
};

for (const [chapter, figures] of Object.entries(FIGURES)) {
  test(`each example of the chapter "${chapter}" comes to what its words say`, async ({ page }) => {
    await open(page, `learn?${chapter}`);

    await expect(page.locator(".topic h2 b")).toHaveText(figures);
  });
}

test("each bak leads to its own bill, which has no warning", async ({ page }) => {
  await open(page, "learn?bak");
  await expect(page.locator(".topic > a")).toHaveCount(FIGURES.bak.length);
  const links = await page.locator(".topic > a").allTextContents();

  for (const [at, text] of links.entries()) {
    await page.locator(".topic > a").nth(at).click();
    await expect(page.locator(".total strong")).toHaveText(text.replace("See this bill: ", ""));
    await expect(page.locator(".warning")).toHaveCount(0);
    await page.goBack();
  }
});
