// Nothing that was entered is lost, whatever comes between: another game, a reload, another tab or another screen.
/** @import { Page } from "@playwright/test" */
import second from "./stored-2.json" with { type: "json" };
import { doubleTap, expect, key, open, slowDown, stored, tap, test } from "./page.js";
import { outOfSight } from "./sight.js";

const TWO = "matgo\nplayers Mum, Dad\nstake 100\n";
const EVENING = `${TWO}Mum 7 points, Dad\nDad 9 points, Mum\n`;
const LINK = "count?preset=matgo&rules=gwangbak%3Doff&winner=1G+3G+8G+2Y+4Y+8Y&loser1=5P&v=1";

/** @param {Page} page */
const total = (page) => page.locator(".total strong");

/** @param {Page} page */
const totals = (page) => page.locator(".standing .figures strong");

test("a link keeps its own house rules through another game and a reload", async ({ page }) => {
  await open(page, LINK, { "count-rules": "matgo=godori-points%3D7" });
  await expect(total(page)).toHaveText("8 points");

  await key(page, "preset").selectOption("gostop");
  await expect(page.locator(".piles > button")).toHaveCount(3);
  await page.reload();
  await key(page, "preset").selectOption("matgo");

  await expect(total(page)).toHaveText("8 points");
});

test("to make a link's count one's own says that the house rules go too, and can be undone", async ({ page }) => {
  const count = "preset=matgo&rules=chongtong-points%3D10&ending=chongtong&v=1";
  await open(page, LINK, { count });

  await tap(page, "adopt");
  await expect(page.locator(".visiting")).toHaveCount(0);
  await expect(total(page)).toHaveText("8 points");
  await expect(page.locator("#notice")).toContainText("its house rules have replaced yours for Matgo");
  await tap(page, "undo-wipe");

  await expect(total(page)).toHaveText("10 points");
});

test("the second loser comes back with Go-Stop after a reload, without a card that has moved", async ({ page }) => {
  await open(page, "count", { count: "preset=gostop&winner=1G+3G+8G&loser2=11G+12G&name2=Aunt&gobak=1&v=1" });
  await key(page, "preset").selectOption("matgo");
  await expect(page.locator(".piles > button")).toHaveCount(2);
  await tap(page, "deck 12G");
  await page.reload();

  await key(page, "preset").selectOption("gostop");

  await expect
    .poll(() => stored(page, "count"))
    .toBe("preset=gostop&winner=1G+3G+8G+12G&loser2=11G&name2=Aunt&gobak=1&v=1");
});

test("a bad stake in one's own count stays there, and leaves a link its bill", async ({ page }) => {
  await open(page, "count");
  await key(page, "stake").fill("0.5");
  await expect(key(page, "stake")).toHaveAttribute("aria-invalid", "true");

  await page.goto(`#${LINK}`);
  await expect(total(page)).toHaveText("8 points");
  await tap(page, "mine");

  await expect(key(page, "stake")).toHaveValue("0.5");
});

test("quick taps on a slow phone all count, and so does what is typed while a change waits", async ({ page }) => {
  await open(page, "count");
  await slowDown(page);

  await tap(page, "goes more", "goes more");
  await key(page, "preset").selectOption("gostop");
  await key(page, "name1").pressSequentially("Big Aunt", { delay: 90 });

  await expect.poll(() => stored(page, "count")).toBe("preset=gostop&name1=Big+Aunt&goes=2&v=1");
});

test("a Hangul syllable is composed in its field while the screen is drawn again", async ({ page, context }) => {
  await open(page, "score");
  const keyboard = await context.newCDPSession(page);
  await key(page, "name 0").focus();

  for (const steps of [
    ["ㅇ", "어", "엄"],
    ["ㅁ", "마"],
  ]) {
    for (const text of steps) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect.poll(() => stored(page, "evening-start")).toContain(text);
    }
    await keyboard.send("Input.insertText", { text: steps.at(-1) ?? "" });
  }

  await expect(key(page, "name 0")).toHaveValue("엄마");
});

test("an evening that is pasted over in Settle is put away, and Undo brings it back in Score", async ({ page }) => {
  await open(page, "settle", { sheet: EVENING });
  await key(page, "sheet").fill("players A B\nA 7");
  await tap(page, "score", "shelf");
  await expect(page.locator(".shelved .figures")).toHaveText("Mum -200Dad +200");

  await tap(page, "undo-wipe");

  await expect(totals(page)).toHaveText(["-200", "+200"]);
});

test("a line that is cut in Settle can be brought back, and plain typing puts nothing away", async ({ page }) => {
  await open(page, "settle", { sheet: EVENING });
  await key(page, "sheet").press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(" pibak");
  await expect(page.locator("#notice")).toBeEmpty();

  await page.keyboard.press("Shift+Home");
  await page.keyboard.press("Delete");
  await tap(page, "undo-wipe");

  await expect(key(page, "sheet")).toHaveValue(`${EVENING.trim()} pibak`);
  expect(await stored(page, "evenings")).toBeNull();
});

test("Undo in one tab keeps the round that another has written since", async ({ page, context }) => {
  await open(page, "score", { sheet: EVENING });
  await tap(page, "line 4", "remove");
  const other = await context.newPage();
  await open(other, "score");
  await tap(other, "winner Mum", "points 10", "write");
  await expect(totals(page)).toHaveText(["+100", "-100"]);

  await page.bringToFront();
  await tap(page, "undo-wipe");

  await expect.poll(() => stored(page, "sheet")).toBe(`${EVENING}Mum 10 points, Dad\n`);
});

test("and is withdrawn where it would drop a new evening", async ({ page, context }) => {
  await open(page, "score", { sheet: EVENING });
  await tap(page, "new-evening");
  await expect(key(page, "undo-wipe")).toBeVisible();
  const other = await context.newPage();
  await open(other, "score");

  await tap(other, "start");

  await expect(key(page, "undo-wipe")).toHaveCount(0);
});

test("a half-made win outlives a payment and a change to a round, and ends with its evening", async ({ page }) => {
  await open(page, "score", { sheet: EVENING });
  await tap(page, "winner Mum", "points 8", "pibak Dad", "paid Mum Dad");
  await tap(page, "kind nagari", "write", "line 4", "points 10", "write");
  await expect(page.locator(".entry-footer .figures")).toHaveText("Mum +3,200Dad -3,200");
  expect(await outOfSight(page)).toEqual([]);

  await tap(page, "new-evening", "start", "winner Mum", "points 8");

  await expect(page.locator(".entry-footer .figures")).toHaveText("Mum +800Dad -800");
});

test("a finished review outlives a change of language", async ({ page }) => {
  await open(page, "replay?coach", { record: second.record });
  await expect(page.locator(".verdict")).toContainText("Choices weighed", { timeout: 120_000 });

  await tap(page, "language", "side");

  await expect(page.locator(".verdict")).toContainText("따져 보았습니다");
  expect(page.workers()).toHaveLength(2);
});

for (const isGranted of [true, false]) {
  test(`where lasting storage is ${isGranted ? "granted, an evening is just put away" : "refused, it can be saved as it is put away"}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      Object.assign(navigator.storage, { persist: () => Promise.resolve(answer) });
    }, isGranted);
    await open(page, "score", { sheet: EVENING });

    await tap(page, "kind nagari", "write", "new-evening");

    await expect(page.locator("#notice p button")).toHaveText(isGranted ? ["Undo"] : ["Save it", "Share it", "Undo"]);
  });
}

test("an earlier evening is deleted, and brought back", async ({ page }) => {
  await open(page, "score", { evenings: second.evenings });
  await tap(page, "shelf");

  await page.getByRole("button", { name: /^Delete/ }).click();
  await expect(key(page, "shelf")).toHaveCount(0);
  await tap(page, "undo-wipe");

  await expect(page.locator(".shelved .figures")).toHaveText("Mum +1,400Dad -1,400");
});

test("a full storage keeps the evening that it can't put away", async ({ page }) => {
  await open(page, "score", { sheet: EVENING });
  await page.evaluate(() => {
    const set = /** @type {(key: string, text: string) => void} */ (Reflect.get(Storage.prototype, "setItem"));
    Storage.prototype.setItem = function (/** @type {string} */ name, /** @type {string} */ text) {
      if (text.length > (this.getItem(name) ?? "").length) {
        throw new DOMException("full", "QuotaExceededError");
      }
      set.call(this, name, text);
    };
  });

  await tap(page, "new-evening");

  await expect(page.locator("#notice")).toContainText("a reload will lose");
  expect(await stored(page, "sheet")).toBe(EVENING);
});

test("parts that are damaged open as blank ones, and take no sheet with them", async ({ page }) => {
  await open(page, "score", {
    sheet: EVENING,
    "evening-next": '{"kind":7,"entries":{"win":{"player":"Mum","satOut":null,"marks":[]}}}',
    "evening-edit": "{",
    "evening-table": "null",
    "count-rules": "gostop=nonsense",
  });
  await tap(page, "points 7", "write");
  await expect(totals(page)).toHaveText(["+500", "-500"]);

  await tap(page, "new-evening");
  await key(page, "name 2").fill("Aunt");
  await tap(page, "start");

  await expect(totals(page)).toHaveText(["0", "0", "0"]);
});

test("Back from a lesson's example returns to its place", async ({ page }) => {
  await open(page, "learn?bak");
  const link = page.locator(".topic > a").nth(6);
  await link.click();
  await expect(total(page)).toBeVisible();

  await page.goBack();

  await expect(link).toBeInViewport();
});

test.describe("in KakaoTalk's browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile KAKAOTALK/11.0" });

  for (const { screen, control, text } of [
    { screen: "score", control: "share", text: /Dad 9 points, Mum\nTotal Mum -200, Dad \+200/ },
    { screen: "settle", control: "save-sheet", text: /Dad 9 points/ },
    { screen: LINK, control: "copy-link", text: /#count\?preset=matgo.*v=1$/ },
  ]) {
    test(`${control} shows the text to copy`, async ({ page }) => {
      await page.addInitScript(() => {
        Reflect.deleteProperty(Navigator.prototype, "share");
        Reflect.deleteProperty(Navigator.prototype, "clipboard");
      });
      await open(page, screen, { sheet: EVENING });

      await tap(page, control);

      await expect(key(page, "to-copy")).toHaveValue(text);
      expect(await outOfSight(page)).toEqual([]);
    });
  }
});

test("an Undo outlives a round, a change of language and a reload", async ({ page }) => {
  await open(page, "score", { sheet: EVENING, evenings: second.evenings });
  await tap(page, "shelf");
  await page.getByRole("button", { name: /^Delete/ }).click();

  await tap(page, "kind nagari", "write", "language");
  await expect(key(page, "undo-wipe")).toHaveText("되돌리기");
  await page.reload();
  await tap(page, "undo-wipe");

  await expect(page.locator(".shelved")).toHaveCount(1);
  expect(await stored(page, "sheet")).toBe(`${EVENING}nagari\n`);
});

test("a half-made correction follows its round when a line is typed above it", async ({ page }) => {
  await open(page, "score", { sheet: EVENING });
  await tap(page, "line 4", "points 10", "settle");
  await key(page, "sheet").press("Control+Home");
  await page.keyboard.type("# hi\n");

  await tap(page, "score", "write");

  await expect(totals(page)).toHaveText(["+100", "-100"]);
});

test("an earlier evening that has gone on is put away once", async ({ page }) => {
  await open(page, "score", { evenings: second.evenings });
  await tap(page, "shelf");
  await page.locator('[data-key^="evening "]').click();

  await tap(page, "winner Dad", "points 7", "write", "new-evening");

  await expect(page.locator(".shelved .figures")).toHaveText(["Mum +700Dad -700"]);
});

for (const isSlow of [false, true]) {
  test(`a double tap on Write leaves a half-made win unwritten, on a ${isSlow ? "slow" : "quick"} phone`, async ({
    page,
  }) => {
    await open(page, "score", { sheet: TWO });
    await tap(page, "winner Mum", "points 8", "kind nagari");
    // Wherever the form ends, its button stays under the finger.
    await page.evaluate(() => {
      document.styleSheets[0]?.insertRule(".entry-footer { position: fixed !important; inset: auto 10px 0 }");
    });
    if (isSlow) {
      await slowDown(page);
    }

    await doubleTap(page, key(page, "write"), () => (isSlow ? Promise.resolve() : key(page, "line 4").waitFor()));

    await expect(page.locator(".entry-footer .figures")).toHaveText("Mum +1,600Dad -1,600");
    expect(await stored(page, "sheet")).toBe(`${TWO}nagari\n`);
  });
}

test("a round of ppong that is brought back leaves no two rounds with one number", async ({ page }) => {
  await open(page, "score", { sheet: "뽕\n사람 A, B\n1판 A +0, B +5\n2판 A +7, B +0\n" });
  await tap(page, "line 4", "remove");
  await key(page, "score A").fill("1");
  await key(page, "score B").fill("2");

  await tap(page, "write", "undo-wipe");

  await expect.poll(() => stored(page, "sheet")).toContain("2판 A +7, B +0\nround 3 A +1, B +2\n");
});
