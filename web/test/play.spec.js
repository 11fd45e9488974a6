import CROWDED from "./crowded.json" with { type: "json" };
import {
  cardsIn,
  clickOnce,
  doubleTap,
  expect,
  finishRound,
  key,
  myTurn,
  open,
  PHONES,
  playUntil,
  setTextSize,
  stored,
  tap,
  test,
} from "./page.js";

const GAMES = [
  { game: "matgo", preset: "matgo", level: "1", seats: 2 },
  { game: "matgo", preset: "online", level: "3", seats: 2 },
  { game: "matgo", preset: "room", level: "5", seats: 2 },
  { game: "gostop", preset: "", level: "4", seats: 3 },
  { game: "gwangpalgi", preset: "", level: "3", seats: 4 },
  { game: "ppong", preset: "ppong", level: "3", seats: 4 },
  { game: "ppong", preset: "nairong", level: "5", seats: 4 },
];

for (const { game, preset, level, seats } of GAMES) {
  test(`two rounds of ${preset || game} at level ${level} are played by clicking, and add up`, async ({ page }) => {
    await open(page, "play");
    await key(page, `game ${game}`).click();
    await key(page, `level ${level}`).click();
    if (preset) {
      await key(page, "preset").selectOption(preset);
    }
    const column = async (/** @type {number} */ place) =>
      (await page.locator(`dialog .scores td:nth-child(${place})`).allTextContents()).map((text) =>
        Number(text.replaceAll(",", "")),
      );

    await key(page, "start").click();
    await finishRound(page);
    const first = await column(3);
    await page.getByRole("dialog").getByRole("button", { name: "Next round" }).click();
    await finishRound(page);
    const second = await column(3);

    await expect(page.locator(".tools h2")).toContainText("round 2");
    expect(first).toHaveLength(seats);
    expect([...first, ...second].some((figure) => figure !== 0)).toBe(true);
    expect(await column(4)).toEqual(
      first.map((figure, seat) => (game === "ppong" ? 0 : 50_000) + figure + (second[seat] ?? NaN)),
    );
  });
}

test("a match of ppong ends after its ten rounds, with the person's place", async ({ page }) => {
  await open(page, "play", { setup: "preset=nairong&players=2&level=5" });
  await key(page, "start").click();
  for (let round = 1; round < 10; round++) {
    await finishRound(page);
    await page.getByRole("dialog").getByRole("button", { name: "Next round" }).click();
  }
  await finishRound(page);

  await expect(page.locator("#result-title")).toContainText("You finish in place 2");
  await page.getByRole("dialog").getByRole("link", { name: "New game" }).click();
  await expect(key(page, "start")).toBeVisible();
});

test("a reload while cards are in the air keeps the move", async ({ page }) => {
  await open(page, "play");
  await key(page, "start").click();
  await myTurn(page);
  await tap(page, "side");
  await key(page, "pace").selectOption("slow");
  await tap(page, "close-side");
  await page.locator(".hand button:not([data-matches])").first().click();
  await expect(page.locator(".log")).toContainText("You play");

  await page.reload();

  await expect(page.locator(".log")).toContainText("You play");
  await expect(page.locator(".hand .card")).toHaveCount(9);
});

test("a round is played with the keyboard alone", async ({ page }) => {
  await open(page, "play");
  await key(page, "start").press("Enter");
  await myTurn(page);
  await page.keyboard.press("Tab");
  await expect(page.locator(".hand button").nth(1)).toBeFocused();

  while ((await page.locator("dialog").count()) === 0) {
    await expect(page.locator(".table button:focus")).toBeVisible();
    await page.keyboard.press("Enter");
    await myTurn(page);
  }

  await expect(page.getByRole("dialog").getByRole("button", { name: "Next round" })).toBeFocused();
});

test("only the person's own hand and the floor are face up after the deal", async ({ page }) => {
  await open(page, "play");
  await key(page, "start").click();
  await myTurn(page);

  expect(await cardsIn(page, ".hand")).toHaveLength(10);
  expect(await cardsIn(page, ".ring")).toHaveLength(8);
  expect(await cardsIn(page, ".others")).toEqual([]);
  await expect(page.locator('.others [data-card="back"]')).toHaveCount(10);
});

test("a reload and a change of language lose nothing, and undo takes a move back", async ({ page }) => {
  await open(page, "play");
  await key(page, "start").click();
  await myTurn(page);
  const dealt = await cardsIn(page, ".table");
  await page.locator(".hand button:not([data-matches])").first().click();
  await myTurn(page);
  const played = await cardsIn(page, ".table");
  const log = await page.locator(".log").textContent();
  expect(played).not.toEqual(dealt);

  await page.reload();
  await myTurn(page);
  expect(await cardsIn(page, ".table")).toEqual(played);
  await expect(page.locator(".log")).toHaveText(log ?? "");

  await key(page, "language").click();
  await expect(page.locator(".tools h2")).toContainText("맞고 1판");
  await myTurn(page);
  expect(await cardsIn(page, ".table")).toEqual(played);

  await key(page, "undo").click();
  await myTurn(page);
  expect(await cardsIn(page, ".table")).toEqual(dealt);
});

test("a hint marks a card of the hand and can be played, and months can be shown", async ({ page }) => {
  await open(page, "play");
  await key(page, "start").click();
  await myTurn(page);
  const month = () =>
    page
      .locator(".hand .card")
      .first()
      .evaluate((card) => getComputedStyle(card, "::after").content);
  expect(await month()).toBe("none");
  await tap(page, "side", "months", "close-side");
  expect(await month()).toMatch(/^"\d+"/);

  await key(page, "hint").click();
  await expect(page.locator(".advice .choice").first()).toContainText(/\d+% to win; expect .* points\w+/);
  const [advised = ""] = await cardsIn(page, ".hand [data-marked]");
  expect(await cardsIn(page, ".hand")).toContain(advised);
  await page.locator(".advice .choice").first().click();
  await myTurn(page);

  expect(await cardsIn(page, ".hand")).not.toContain(advised);
});

for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
  test(`with motion set to ${reducedMotion}, cards ${reducedMotion === "reduce" ? "never fly" : "fly"}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, "play", { options: "pace=fast" });
    await page.evaluate(() => {
      setInterval(() => {
        document.body.toggleAttribute(
          "data-moved",
          document.body.hasAttribute("data-moved") ||
            document
              .querySelector(".table")
              ?.getAnimations({ subtree: true })
              .some((each) => each.constructor === Animation) === true,
        );
      }, 10);
    });

    await key(page, "start").click();
    await myTurn(page);

    await expect(page.locator("body[data-moved]")).toHaveCount(reducedMotion === "reduce" ? 0 : 1);
  });
}

test("a moment or a cue is called out over the table, and written in the log", async ({ page }) => {
  await open(page, "play", { options: "pace=fast" });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await key(page, "start").click();
  const called = page.waitForFunction(() => document.querySelector(".call strong")?.textContent, undefined, {
    timeout: 0,
  });
  const calls = [];
  void called.then((call) => calls.push(call));

  while (calls.length === 0 && (await clickOnce(page))) {
    await myTurn(page);
  }

  const call = (await (await called).jsonValue()) ?? "";
  await expect(page.locator(".log")).toContainText(call.replace(/^(one from|\d) |!$/g, ""));
});

test("the library runs in a worker, and never on the page's own thread", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(WebAssembly, { compile: undefined, instantiate: undefined, Instance: undefined });
  });
  await open(page, "play");
  await key(page, "level 5").click();
  await key(page, "start").click();
  await clickOnce(page);
  await myTurn(page);

  expect(page.workers()).toHaveLength(1);
  await expect(page.locator(".log")).toContainText("You play");
});

test("a second tab takes the game over, and the first says so", async ({ page, context }) => {
  await open(page, "play");
  await key(page, "start").click();
  await myTurn(page);
  const other = await context.newPage();
  await open(other, "play");

  await myTurn(other);
  await other.locator(".hand button:not([data-matches])").first().click();

  await expect(page.locator(".prompt")).toContainText("gone on in another tab");
  await expect(page.locator(".hand button")).toHaveCount(0);
});

test("a broken stored game is explained and kept, and takes nothing else with it", async ({ page }) => {
  const game = "match=hwatu+1%0Anonsense&level=2";
  await open(page, "play", { game, sheet: "players A B\nA 7" });

  await expect(page.getByRole("alert")).toContainText(/The stored game can't be opened.*Line \d/);
  expect(await stored(page, "game")).toBe(game);
  await key(page, "start").click();
  await myTurn(page);
  await key(page, "settle").click();
  await expect(page.locator(".transfers")).toHaveText("B pays A 7 coins");
});

for (const { size, text } of PHONES) {
  for (const setup of ["preset=room", "preset=gwangpalgi&players=6", "preset=ppong&players=8"]) {
    test(`${setup} fits ${size.width}×${size.height} with text at ${text}%, and the floor keeps still`, async ({
      page,
    }) => {
      await page.setViewportSize(size);
      await open(page, "play", { setup: `${setup}&level=2` });
      await setTextSize(page, text);
      await tap(page, "start");
      await playUntil(page, ".hand button");
      const floor = await page.locator(".floor").boundingBox();
      const overflow = () =>
        page.evaluate(() =>
          [
            document.documentElement.scrollHeight - innerHeight,
            document.documentElement.scrollWidth - innerWidth,
            ...[...document.querySelectorAll(".hand .card, .panel, .prompt > div > *, .own .seat")]
              .map((each) => each.getBoundingClientRect())
              .flatMap((box) => [-box.top, -box.left, box.bottom - innerHeight, box.right - innerWidth]),
          ].filter((pixels) => pixels > 1),
        );

      await tap(page, "hint");
      await expect(page.locator(".thinking")).toHaveCount(0);
      do {
        await myTurn(page);
        expect(await overflow()).toEqual([]);
        expect(await page.locator(".floor").boundingBox()).toEqual(floor);
      } while (await clickOnce(page));

      expect(floor?.height).toBeGreaterThan(120);
      await expect(page.locator("dialog .primary")).toBeInViewport({ ratio: 1 });
    });
  }
}

test("go or stop shows the money at stake and what a push does, and a stop pays just that", async ({ page }) => {
  await open(page, "play", { setup: "preset=room&level=1&stake=500&purse=9000" });
  await tap(page, "start");
  await myTurn(page);
  await expect(page.locator(".leader")).toHaveCount(1);
  await expect(page.locator(".others .plate")).toContainText(/CraneNovice.*9,000/);
  await playUntil(page, ".go-or-stop");
  const coins = (await page.locator(".at-stake strong").textContent())?.replace(" coins", "");
  await expect(key(page, "move push")).toContainText(/The next is ×\d/);
  expect((await page.locator(".mission .card").count()) * (await page.locator(".of-mission").count())).toBeGreaterThan(
    0,
  );

  await tap(page, "peek");
  await expect(page.locator(".panel")).toBeHidden();
  await tap(page, "peek", "move stop");

  await expect(page.locator("#result-title b")).toHaveText(`+${coins ?? ""}`);
  await expect(page.locator(".shower")).toHaveCount(1);
});

test("a mission's cards are as large as those of the floor", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await open(page, "play", { setup: "preset=room&level=1" });
  await tap(page, "start");
  await myTurn(page);
  const width = (/** @type {string} */ selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((card) => card.clientWidth);

  await expect(page.locator(".mission")).toContainText("×2 for each");
  expect(await cardsIn(page, ".mission")).toHaveLength(3);
  expect(await width(".mission .card")).toBeGreaterThanOrEqual(await width(".stock .card"));
});

test("a purse that cuts a payment and ends the game is named in the result, and in its replay", async ({ page }) => {
  await open(page, "play", { setup: "preset=matgo&level=1&stake=1000&purse=700" });
  await tap(page, "start");
  await playUntil(page, "dialog .payments");

  await expect(page.locator("dialog .warning")).toContainText("no coins left, so the game is over");
  await expect(page.locator("dialog .warning")).toBeInViewport();
  await expect(page.locator(".payments")).toContainText(/all in.*began with 700 coins/);
  const outcome = await page.locator(".outcome").textContent();

  await tap(page, "review");
  await expect(page.locator("aside h2").first()).toContainText("+700");
  await expect(page.locator("aside .outcome")).toHaveText(outcome ?? "");
});

test("each button of ppong says what it will do", async ({ page }) => {
  await open(page, "play", { game: CROWDED["four answers at a table of eight"] });
  await myTurn(page);

  await expect(page.locator(".prompt .choice small:visible")).toHaveText([
    "Let it go, and take from the stock",
    /^Go out with 0 points\. Bagaji: \w+ \+30$/,
    "No +30 for whoever puts you out",
    /^Score \d+ if lowest alone, or else \d+$/,
  ]);
});

test("a hint to let a discard go says why, and can be followed", async ({ page }) => {
  await open(page, "play", { game: CROWDED["a claim that would break up three"] });
  await myTurn(page);
  const log = await page.locator(".log").textContent();

  await tap(page, "hint");
  await page.getByRole("button", { name: /Let it go.*would break them up/ }).click();
  await myTurn(page);

  await expect(page.locator(".log")).not.toHaveText(log ?? "");
  await expect(page.locator(".own .pile .card")).toHaveCount(0);
});

test("a double tap on Next round plays no card", async ({ page }) => {
  await open(page, "play");
  await tap(page, "start");
  await finishRound(page);

  await doubleTap(page, page.locator("dialog .primary"), () => page.locator(".hand button").first().waitFor());

  await expect(key(page, "undo")).toHaveAttribute("aria-disabled", "true");
});

test("undo after a claim that was let go offers that claim again", async ({ page }) => {
  await open(page, "play", { setup: "preset=ppong&players=6&level=1" });
  await tap(page, "start");
  await playUntil(page, '[data-key="pass"]');
  const table = await cardsIn(page, ".table");

  await tap(page, "pass");
  await myTurn(page);
  await page.reload();
  await myTurn(page);
  await page.keyboard.press("Escape");
  await tap(page, "undo");

  await expect(key(page, "pass")).toBeVisible();
  expect(await cardsIn(page, ".table")).toEqual(table);
});

test("the game that a new one has replaced can be brought back", async ({ page }) => {
  await open(page, "play");
  await tap(page, "start");
  await myTurn(page);
  const first = await cardsIn(page, ".hand");
  await tap(page, "side", "new", "start");
  await myTurn(page);

  await tap(page, "side", "new", "earlier-game");

  await expect.poll(() => cardsIn(page, ".hand")).toEqual(first);
});

test("cards make a sound, until that is turned off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "play", { options: "pace=fast" });
  await page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = () => {
      document.body.append(document.createElement("audio"));
    };
  });
  await tap(page, "start");
  await clickOnce(page);
  await myTurn(page);
  const slaps = await page.locator("audio").count();

  await tap(page, "side", "sound", "close-side");
  await clickOnce(page);
  await myTurn(page);

  expect(slaps).toBeGreaterThan(0);
  await expect(page.locator("audio")).toHaveCount(slaps);
});
