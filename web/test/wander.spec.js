// Seeded runs of random taps, typing, reloads and second tabs. What must hold is checked after each step.
// SEEDS=1-20 in the environment runs each of them with other seeds.
/** @import { Browser, Page } from "@playwright/test" */
/** @import { Control } from "./wander/look.js" */
import second from "./stored-2.json" with { type: "json" };
import { expect, key, open, stored, test } from "./page.js";
import { outOfSight } from "./sight.js";
import { expectSameAnswerFromWhatIsShown } from "./wander/copy.js";
import { atRest, controls, countQuestions, doubts, entered, seen } from "./wander/look.js";
import { Chance, chooseStep, ERRANDS, use } from "./wander/steps.js";

const SIZES = [
  { width: 360, height: 560 },
  { width: 740, height: 360 },
];
const SCREENS = ["learn", "count", "score", "play", "replay", "settle"];
const RULES =
  "rule ttibak on\nrule yeokgo on\nrule push-limit 2\nrule shodang on\nrule missions on\nrule sets moon x2 3G 8G\n";
const LINK =
  "count?preset=gostop&rules=gwangbak%3Doff&winner=1G+1T+2T+3G+3T+8G&loser1=5P+6T+9T+10T+12G&loser2=9Y+11G&stake=100&v=1";

/** @type {{name: string, home: string, steps: number, left?: Record<string, string>}[]} */
const RUNS = [
  { name: "a new evening", home: "score", steps: 45 },
  {
    name: "an evening of three",
    home: "score",
    steps: 45,
    left: { sheet: "고스톱\n사람 엄마, 아빠, 이모\n점당 100\n" },
  },
  {
    name: "an evening of four",
    home: "score",
    steps: 45,
    left: { sheet: `gostop\nplayers Mum, Dad, "큰 이모", Kid\nstake 100\n${RULES}` },
  },
  { name: "an evening of ppong", home: "score", steps: 40, left: { sheet: "뽕\n사람 엄마, 아빠\n" } },
  { name: "a count", home: "count", steps: 50 },
  {
    name: "a link",
    home: LINK,
    steps: 40,
    left: {
      count: "preset=matgo&rules=meongtta%3Doff&v=1",
      "count-rules": "gostop=gobak%3Ddoubled&matgo=meongtta%3Doff",
    },
  },
  { name: "a game", home: "play", steps: 40 },
  { name: "a replay", home: "replay", steps: 30, left: { record: second.record } },
  { name: "a typed sheet", home: "settle", steps: 30 },
  { name: "the lessons", home: "learn", steps: 15 },
];

/** These doubt what a person entered, such as a win of 2 points, and not how the page worded it. */
const DOUBTS_OF_FACT = /they were billed as written|each doubled the bill all the same/;

class Wanderer {
  /** Whether the sheet was made by taps alone. */
  isTapped = true;
  /** @type {string[]} */
  log = [];
  /** @type {Page | undefined} */
  other;

  /**
   * @param {Page} page
   * @param {Browser} browser
   * @param {Chance} chance
   */
  constructor(page, browser, chance) {
    this.page = page;
    this.browser = browser;
    this.chance = chance;
  }

  /** @param {string} home */
  async step(home) {
    /** @type {[weight: number, step: () => Promise<void>][]} */
    const steps = [
      [60, () => this.touch()],
      [18, () => this.runAnErrand()],
      [4, () => this.losesNothing("reload", () => this.page.reload())],
      [4, () => this.losesNothing("language", () => key(this.page, "language").dispatchEvent("click"))],
      [5, () => this.turnThePhone()],
      [2, () => this.losesNothing("away and back", () => this.awayAndBack())],
      [3, () => this.changeTabs()],
      [2, () => this.goTo(this.chance.among(SCREENS))],
      [this.page.url().includes(`#${home.replace(/\?.+/, "?")}`) ? 0 : 25, () => this.goTo(home)],
    ];
    await this.chance.among(steps, ([weight]) => weight)[1]();
    expect(await outOfSight(this.page)).toEqual([]);
    await expect(this.page.locator("#notice")).not.toContainText(/went wrong|문제가 생겼/);
  }

  /** @param {string} hash */
  async goTo(hash) {
    this.log.push(`go to ${hash}`);
    await this.page.goto(`#${hash}`);
    await atRest(this.page);
  }

  async turnThePhone() {
    this.log.push("turn");
    await this.page.setViewportSize(
      SIZES.find(({ width }) => width !== this.page.viewportSize()?.width) ?? { width: 0, height: 0 },
    );
    await atRest(this.page);
  }

  async awayAndBack() {
    const away = SCREENS.filter((screen) => !this.page.url().includes(screen));
    await this.goTo(this.chance.among(away));
    await this.page.goBack();
  }

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} act
   */
  async losesNothing(name, act) {
    this.log.push(name);
    const before = await seen(this.page);
    await act();
    await atRest(this.page);
    expect(await seen(this.page)).toEqual(before);
  }

  /** The other tab opens this screen, or has followed it. Then the run goes on there. */
  async changeTabs() {
    this.log.push("other tab");
    const { page } = this;
    const other = this.other ?? (await page.context().newPage());
    if (!this.other) {
      await other.addInitScript(countQuestions);
      await other.setViewportSize(this.chance.among(SIZES));
      await open(other, "learn");
    }
    const isFollowed = /#(count|score|settle)$/.test(page.url());
    if (other.url() !== page.url() || !isFollowed) {
      await other.goto(page.url());
      await other.reload();
    }
    await other.bringToFront();
    await atRest(other);
    if (isFollowed) {
      await expect.poll(() => seen(other)).toEqual(await seen(page));
    }
    [this.page, this.other] = [other, page];
  }

  async runAnErrand() {
    const usable = await controls(this.page);
    const errands = ERRANDS.filter(([first]) => usable.some((each) => first?.test(each.key)));
    for (const wanted of errands.length > 0 ? this.chance.among(errands) : []) {
      await this.touch(wanted);
      expect(await outOfSight(this.page)).toEqual([]);
    }
  }

  /** @param {RegExp} [wanted] */
  async touch(wanted = /./) {
    const { page } = this;
    const usable = (await controls(page)).filter((each) => ![...SCREENS, "language", "pace"].includes(each.key));
    const fitting = usable.filter((each) => wanted.test(each.key));
    if (fitting.length === 0) {
      return;
    }
    const { control, value } = chooseStep(fitting, this.chance);
    const [had, shown, sheet, offer] = [
      await entered(page),
      await seen(page),
      await stored(page, "sheet"),
      await this.offer(),
    ];
    this.log.push(`${control.key} ${value}`);
    await use(page, control, value);
    const isWritten = sheet !== (await stored(page, "sheet"));
    this.isTapped &&= !["sheet", "line", "example"].includes(control.key);

    const isRefused = /^(write|start)$/.test(control.key) && JSON.stringify(await seen(page)) === JSON.stringify(shown);
    if (isRefused) {
      await expect(page.locator(":is(.entry-footer, .remarks) .headings, .error:visible").first()).toBeVisible();
    }
    if (this.isTapped && isWritten) {
      expect((await doubts(page)).filter((doubt) => !DOUBTS_OF_FACT.test(doubt))).toEqual([]);
    }
    if (this.isTapped && control.key.startsWith("line ")) {
      await expect(key(page, "cancel")).toBeVisible();
      await expect(key(page, "line")).toHaveCount(0);
    }
    const now = await this.offer();
    if (now && now !== offer) {
      await this.tryUndo(had);
    } else {
      this.expectNothingGone(had, await entered(page), control, isWritten);
      await this.tryGoingBack(control, usable, shown);
    }
    await this.checkTheAnswer();
    if (this.isTapped && isWritten && /^(write|paid)\b/.test(control.key)) {
      await this.reopenTheLastLine();
    }
  }

  async reopenTheLastLine() {
    const latest = (await controls(this.page)).find((each) => each.key.startsWith("line "));
    if (latest && (await key(this.page, "cancel").count()) === 0) {
      await use(this.page, latest);
      await expect(key(this.page, "line")).toHaveCount(0);
      await use(this.page, { key: "cancel", type: "button" });
    }
  }

  /** A number for the Undo that is on offer, which no other has had, or 0. */
  offer() {
    return this.page.evaluate(() => {
      const undo = document.querySelector('[data-key="undo-wipe"]');
      return undo instanceof HTMLElement ? Number((undo.dataset["offer"] ??= String(performance.now()))) : 0;
    });
  }

  /** @param {string[]} had */
  async tryUndo(had) {
    if (this.chance.next() < 0.4 && (await key(this.page, "to-copy").count()) === 0) {
      this.log.push("undo");
      await use(this.page, { key: "undo-wipe", type: "button" });
      expect(new Set(await entered(this.page))).toEqual(new Set(had));
    }
  }

  /**
   * A control may change what it stands for, and writing an entry empties its form. Nothing else goes without an Undo.
   * @param {string[]} had
   * @param {string[]} has
   * @param {Control} control
   * @param {boolean} isWritten
   */
  expectNothingGone(had, has, { key: name, type }, isWritten) {
    const gone = had.filter(
      (each) => !has.includes(each) && !(isWritten && name === "write" && each.startsWith("draft")),
    );
    const isAChoiceOfForm = /^(preset|game|kind|players)\b/.test(name);
    const isAnEditor = (type !== "button" && !isAChoiceOfForm) || /^(sign|owed|add-set)\b/.test(name);
    if (name !== "undo-wipe") {
      // To name the winner takes them out of those who sat out, and what is owed fills three fields.
      expect(gone.length, gone.join("; ")).toBeLessThanOrEqual(!isAnEditor ? 0 : name.startsWith("owed") ? 3 : 2);
      expect(gone.filter((each) => each.startsWith("line") && name !== "sheet")).toEqual([]);
    }
  }

  /**
   * To look at another game, kind or way, even with a reload, and then to go back, changes nothing.
   * @param {Control} control
   * @param {Control[]} before
   * @param {Awaited<ReturnType<typeof seen>>} shown
   */
  async tryGoingBack(control, before, shown) {
    const [group] = /^(preset|game|kind|way)\b/.exec(control.key) ?? [];
    const former =
      control.type === "menu"
        ? control
        : before.find((each) => each.key.startsWith(`${group ?? ""} `) && each.state === "true");
    if (
      group &&
      former &&
      !this.page.url().includes("#play") &&
      former.key !== "way chongtong" &&
      this.chance.next() < 0.5
    ) {
      this.log.push(`reload, and back to ${former.key} ${former.state}`);
      await this.page.reload();
      await atRest(this.page);
      await use(this.page, former, former.state);
      expect(await seen(this.page)).toEqual(shown);
    }
  }

  /** Each refusal is checked once, and now and then an answer that is none. */
  async checkTheAnswer() {
    const { page } = this;
    const isAForm =
      (await page.locator('.bill, .entry:not(:has([data-key="cancel"]))').count()) > 0 &&
      (await page.locator("dialog").count()) === 0;
    const refusal = (await page.locator(":is(.bill, .entry-footer) .error").allTextContents()).join();
    const isNew = refusal !== "" && !this.log.includes(`refused: ${refusal}`);
    // A joker that this game lacks can't be tapped in a new browser. It must lie in sight, so that it can be taken out.
    const [joker] = await page
      .locator('.bill .error [data-card^="J"]')
      .evaluateAll((all) => all.map((card) => card.dataset["card"]));
    if (joker) {
      await expect(page.locator(`.piles [data-card="${joker}"]`)).toHaveCount(1);
    } else if (isAForm && (isNew || this.chance.next() < 0.02)) {
      this.log.push(`refused: ${refusal}`);
      const fresh = await this.browser.newPage();
      await expectSameAnswerFromWhatIsShown(page, fresh);
      await fresh.close();
      await page.bringToFront();
    }
  }
}

const [first = 1, last = first] = (process.env["SEEDS"] ?? "1").split("-").map(Number);

for (let seed = first; seed <= last; seed++) {
  for (const [at, { name, home, steps, left }] of RUNS.entries()) {
    test(`${name} comes through a random run, with seed ${seed}`, async ({ page, browser }) => {
      const chance = new Chance(seed * RUNS.length + at);
      const wanderer = new Wanderer(page, browser, chance);
      await page.addInitScript(countQuestions);
      await page.setViewportSize(chance.among(SIZES));
      await open(page, home, { language: (seed + at) % 2 === 0 ? "ko" : "en", ...left });
      await atRest(page);

      for (let step = 0; step < steps; step++) {
        await wanderer.step(home).catch(async (/** @type {unknown} */ failure) => {
          console.log(
            `The last steps: ${wanderer.log.slice(-12).join(" | ")}\n${(await stored(wanderer.page, "sheet")) ?? ""}`,
          );
          await wanderer.page.screenshot({ path: test.info().outputPath("failure.png") });
          throw failure;
        });
      }
    });
  }
}
