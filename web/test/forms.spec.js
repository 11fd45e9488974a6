// The evening's forms write lines that nobody doubts, open them again, and refuse nothing that they don't show.
/** @import { Page } from "@playwright/test" */
import { cardsIn, expect, key, open, stored, tap, test } from "./page.js";

const THREE = "고스톱\n사람 엄마, 아빠, 이모\n점당 100\n";

/**
 * @param {Page} page
 * @param {string[]} totals
 */
async function expectBeyondDoubt(page, totals) {
  await expect(page.locator(".standing .figures strong")).toHaveText(totals);
  await expect(page.locator(".warning, .waits")).toHaveCount(0);
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function name(page, ...names) {
  for (const [seat, each] of names.entries()) {
    await key(page, `name ${seat}`).fill(each);
  }
}

for (const language of ["ko", "en"]) {
  test(`pibak for the second loser, and change that is given back, raise no doubt in ${language}`, async ({ page }) => {
    await open(page, "score", { language, sheet: THREE });
    await tap(page, "winner 엄마", "points 5", "pibak 이모", "write", "kind handover", "owed 아빠 엄마");
    await expect(key(page, "coins")).toHaveValue("500");
    await key(page, "coins").fill("1만");
    await tap(page, "write");
    await expectBeyondDoubt(page, ["+1,500", "-500", "-1,000"]);

    await tap(page, "paid 엄마 아빠", "paid 이모 아빠");

    await expect(page.locator(".standing li button")).toHaveCount(0);
    await expectBeyondDoubt(page, ["+1,500", "-500", "-1,000"]);
  });

  test(`each line that a form wrote in ${language} opens in that form, in the other language too`, async ({ page }) => {
    await open(page, "score", {
      language,
      sheet: "gostop\nplayers A, B, C, D\nstake 100\nrule push-limit 2\nrule yeokgo on\n",
    });
    const entries = [
      ["kind win", "winner A", "sat-out B", "points 9", "goes more", "yeokgo", "gobak D", "bombs more"],
      ["kind push"],
      ["kind nagari"],
      ["kind sale", "from B", "to C", "to D"],
      ["kind win", "winner C", "sat-out A", "way chongtong", "flat samppeok"],
      ["kind handover", "owed D C"],
    ];
    for (const taps of entries) {
      await tap(page, ...taps, "write");
    }
    await tap(page, "kind stake");
    await key(page, "coins").fill("2백");
    await tap(page, "write", "language");

    for (const [at, [kind = ""]] of [...entries, ["kind stake"]].entries()) {
      await tap(page, `line ${at + 6}`);
      await expect(key(page, kind)).toHaveAttribute("aria-pressed", "true");
    }
    await expect(key(page, "coins")).toHaveValue("200");
    await tap(page, "line 4");
    await expect(key(page, "evening-stake")).toHaveValue("100");
  });
}

test("a line that 1.2.0 wrote with a doubt opens in the form, which writes it without", async ({ page }) => {
  await open(page, "score", { sheet: `${THREE}엄마 5점, 아빠, 이모 피박\n` });

  await tap(page, "line 4");
  await expect(page.locator(".entry h2")).toHaveText("Changing round 1");
  await tap(page, "write");

  await expectBeyondDoubt(page, ["+1,500", "-500", "-1,000"]);
});

test("two names under Go-Stop start an evening of Matgo, and the form says so", async ({ page }) => {
  await open(page, "score");
  await name(page, "Mum", "Dad");
  await expect(page.locator(".remarks")).toHaveText("With two players, the game is Matgo.");

  await tap(page, "start", "winner Mum", "points 7", "write");

  await expectBeyondDoubt(page, ["+700", "-700"]);
});

test("a stake that is changed twice in a row raises no doubt", async ({ page }) => {
  await open(page, "score", { sheet: THREE });
  for (const stake of ["200", "300"]) {
    await tap(page, "kind stake");
    await key(page, "coins").fill(stake);
    await tap(page, "write");
  }

  await tap(page, "winner 엄마", "points 3", "write");

  await expectBeyondDoubt(page, ["+1,800", "-900", "-900"]);
});

test("a loser's marks don't count while they are the winner, and come back when they are not", async ({ page }) => {
  await open(page, "score", { sheet: THREE });

  await tap(page, "winner 엄마", "points 5", "gobak 아빠", "pibak 아빠", "winner 아빠");
  await expect(page.locator(".entry-footer strong")).toHaveText(["-500", "+1,000", "-500"]);
  await tap(page, "winner 엄마");

  await expect(page.locator(".entry-footer strong")).toHaveText(["+1,500", "-1,500"]);
});

test("a loser's cards that are turned into counts can be counted lower", async ({ page }) => {
  await open(page, "count", { count: "preset=matgo&winner=1G+3G+8G+2Y+4Y+8Y&loser1=1T+2T+3T+12G&v=1" });
  await tap(page, "piles loser1", "pile-way counts");

  await key(page, "counts1 gwang").selectOption("0");
  await key(page, "counts1 tti").selectOption("1");

  await expect(page.locator(".total strong")).toHaveText("16 points");
});

test("and a set that stored counts name is shown, so that it can be turned off", async ({ page }) => {
  await open(page, "count", { count: "preset=matgo&winner=1G+3G+8G+2Y+4Y+8Y&counts1=bigwang+gwang+0&v=1" });

  await tap(page, "piles loser1", "counts1 bigwang");

  await expect(page.locator(".total strong")).toHaveText("16 points");
});

test("in ppong the minus stays in front, wherever the caret is", async ({ page }) => {
  await open(page, "score", { sheet: "ppong\nplayers A B\n" });
  await tap(page, "sign A");

  await key(page, "score A").press("Home");
  await page.keyboard.type("21");

  await expect(key(page, "score A")).toHaveValue("-21");
});

test("ppong's form adds the bagaji, and gives a straight its score", async ({ page }) => {
  await open(page, "score", { sheet: "ppong\nplayers A B\n" });

  await key(page, "hand A").selectOption({ label: "straight 2–7: -27" });
  await key(page, "score B").fill("11");
  await tap(page, "bagaji B", "write");

  await expectBeyondDoubt(page, ["-27", "41"]);
  await tap(page, "line 3");
  await expect(key(page, "score B")).toHaveValue("11");
  await tap(page, "bagaji B", "write");
  await expect.poll(() => stored(page, "sheet")).toBe("ppong\nplayers A B\nround 1 A -27, B +11\n");
});

test("rounds of ppong that rise, and end in the sum of those before, are all counted", async ({ page }) => {
  await open(page, "score", { sheet: "ppong\nplayers A B\n" });

  for (const [round, score] of ["1", "2", "3"].entries()) {
    await key(page, "score A").fill("0");
    await key(page, "score B").fill(score);
    await tap(page, "write");
    await expect(key(page, `line ${round + 3}`)).toBeVisible();
  }

  await expectBeyondDoubt(page, ["0", "6"]);
});

test("players are renamed in every line and in a half-made entry, and that is undone", async ({ page }) => {
  const sheet =
    "고스톱\n사람 엄마, 이모, 이모부\n점당 100\n이모 5점, 이모부 피박, 엄마\n이모부 → 이모 1000원 현금 줌\n";
  await open(page, "score", { language: "ko", sheet });
  await tap(page, "winner 이모", "rename");

  await name(page, "이모부", "큰 이모", "엄마");
  await tap(page, "write");

  await expect(key(page, "winner 큰 이모")).toHaveAttribute("aria-pressed", "true");
  expect(await stored(page, "sheet")).toBe(
    '고스톱\n사람 이모부, "큰 이모", 엄마\n점당 100\n"큰 이모" 5점, 엄마 피박, 이모부\n엄마 → "큰 이모" 1000원 현금 줌\n',
  );
  await tap(page, "undo-wipe");
  await expect.poll(() => stored(page, "sheet")).toBe(sheet);
});

for (const { sheet, renamed } of [
  {
    sheet: "사람 엄마 아빠\n엄마7점 아빠피박\n아빠가 엄마에게 5원",
    renamed: "사람 엄마 삼촌\n엄마7점 삼촌피박\n삼촌가 엄마에게 5원",
  },
  { sheet: "Round,Mum,Dad\n1,+700,-700\ndad 7 points", renamed: "Round,Mum,삼촌\n1,+700,-700\n삼촌 7 points" },
]) {
  test(`a player is renamed in a typed sheet that starts with ${sheet.slice(0, 5)}`, async ({ page }) => {
    await open(page, "score", { sheet });
    await tap(page, "rename");

    await key(page, "name 1").fill("피박");
    await expect(page.locator(".entry-footer .error")).toContainText("can't be a name");
    await key(page, "name 1").fill("삼촌");
    await tap(page, "write");

    await expect.poll(() => stored(page, "sheet")).toBe(renamed);
  });
}

test("a player who has played can't be taken off the sheet, and a fourth can join", async ({ page }) => {
  await open(page, "score", { sheet: `${THREE}엄마 5점, 아빠, 이모\n` });
  await tap(page, "line 2");
  await name(page, "");
  await expect(page.locator(".entry-footer .error")).toContainText("엄마 is on the sheet already");

  await tap(page, "add-name");
  await name(page, "엄마", "아빠", "이모", "막내");
  await tap(page, "write");

  await expectBeyondDoubt(page, ["+1,000", "-500", "-500", "0"]);
});

test("house rules and sets are shown by their titles and cards", async ({ page }) => {
  await open(page, "score", {
    sheet: `${THREE}규칙 go-bonus first-two\n규칙 sets 비도리 4 2Y 4Y 12Y\n규칙 jokers J1\n`,
  });

  for (const place of [".columns", ".accounts"]) {
    await expect(page.locator(place)).toContainText("Points for go: first two");
    await expect(page.locator(place)).not.toContainText(/go-bonus|12Y|J1/);
    expect(await cardsIn(page, `${place} .stated`)).toEqual(["2Y", "4Y", "12Y"]);
    await tap(page, "settle");
  }
});

for (const [typed, reason] of Object.entries({
  "a/b": 'but is "a/b"',
  "1,2": 'but is "1,2"',
  godori: "has a meaning on a bill",
})) {
  test(`a set can't be named ${typed}, and the form says why`, async ({ page }) => {
    await open(page, "count");
    await tap(page, "rules", "group points", "new-set", "set 1G", "set 3G");

    await key(page, "set-name").fill(typed);
    await tap(page, "add-set");

    await expect(page.locator(".own-sets .error")).toContainText(reason);
    await expect(page.locator(".own-set")).toHaveCount(0);
  });
}

test("who has sold sits the next round out, and the round shows what multiplied it", async ({ page }) => {
  await open(page, "score", { sheet: "gostop\nplayers A, B, C, D\nstake 100\n" });

  await tap(
    page,
    "kind sale",
    "from D",
    "to B",
    "to C",
    "write",
    "winner A",
    "points 3",
    "shakes more",
    "pibak C",
    "write",
  );

  await expectBeyondDoubt(page, ["+1,800", "-700", "-1,300", "+200"]);
  await expect(key(page, "line 5")).toContainText("shake ×2, C pibak ×2");
});

test("the table's form opens below a comment, keeps it, and warns of a round that a new rule puts in doubt", async ({
  page,
}) => {
  await open(page, "score", { sheet: `# 설날\n${THREE}엄마 3점, 아빠, 이모\n` });
  await tap(page, "line 3", "rules", "group points");

  await key(page, "rule line").selectOption("5");
  await expect(page.locator(".entry-footer .warning")).toContainText("Round 1: 3 points are below the 5");
  await tap(page, "write");

  await expect.poll(() => stored(page, "sheet")).toMatch(/^# 설날\ngostop\n.*\nstake 100\nrule line 5\n엄마 3점/);
});
