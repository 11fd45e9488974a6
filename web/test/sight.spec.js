// The other tests trust outOfSight when it finds nothing, so here each of its checks is shown to find something.
import { expect, test } from "./page.js";
import { outOfSight } from "./sight.js";

const BAR = '<div class="bar" style="position: fixed; inset: auto 0 0; height: 80px"></div>';
const TALL = '<div style="height: 2000px"></div>';
const LID = '<div class="lid" style="position: absolute; inset: 0"></div>';
const WIDE = '<p style="white-space: nowrap">A name that is far too long</p>';

/** @type {[what: string, markup: string, fault: RegExp][]} */
const FAULTS = [
  ["a button past the side", '<button style="margin-left: 340px">Stop</button>', /"Stop" is cut off by the window/],
  ["a text past the left", '<p style="margin-left: -30px">Crane</p>', /p "Crane" is cut off by the window/],
  ["a fixed text past the foot", `${TALL}<p style="position: fixed; top: 99.9%">Low</p>`, /"Low" is cut off/],
  ["a clipped name", `<div class="box" style="width: 50px; overflow: hidden">${WIDE}</div>`, /cut off by div.box/],
  ["a clipped line", '<p style="height: 20px; overflow: clip">One<br>Two</p>', /"Two" is cut off by p/],
  ["a covered field", `<input data-key="stake">${LID}`, /input \[stake\] "" is covered by div.lid/],
  ["a button that stays under a bar", `${TALL}<button>Write</button>${BAR}`, /"Write" is covered by div.bar/],
  ["a text covered far down", `${TALL}<div style="position: relative">Far${LID}</div>`, /"Far" is covered/],
  ["a broken figure", '<p style="width: 50px; overflow-wrap: anywhere">1,234,567,890</p>', /inside 1,234,567,890/],
  [
    "a button under a panel",
    '<button>Hint</button><p class="panel" style="position: fixed; inset: 0; margin: 0">',
    /Hint/,
  ],
];

/** @type {[what: string, markup: string][]} */
const SOUND = [
  ["what scrolls clear of a bar", `<div style="height: 590px"></div><button>Write</button>${TALL}${BAR}`],
  ["what a box can scroll to", `<div style="width: 50px; height: 50px; overflow: auto">${TALL}${WIDE}</div>`],
  ["a line that breaks between figures", '<p style="width: 50px">1,234,567 7,654,321</p>'],
  [
    "what is unseen or closed",
    `<p class="unseen">Said</p><details><summary hidden></summary>A<p>B</p></details>${LID}`,
  ],
  ["cards in a fan", '<p class="fan"><button>1G</button><button style="margin-left: -20px">3G</button></p>'],
  ["what is behind the drawer", '<p>Table</p><aside data-open style="position: absolute; inset: 0">Log</aside>'],
];

for (const [what, markup, fault] of FAULTS) {
  test(`${what} is out of sight`, async ({ page }) => {
    await page.setContent(`<!doctype html>${markup}`);

    expect(await outOfSight(page)).toContainEqual(expect.stringMatching(fault));
  });
}

for (const [what, markup] of SOUND) {
  test(`there is no fault in ${what}`, async ({ page }) => {
    await page.setContent(`<!doctype html>${markup}`);

    expect(await outOfSight(page)).toEqual([]);
  });
}

test("with a modal dialog open, only that counts", async ({ page }) => {
  await page.setContent(`<!doctype html><p>Behind</p><dialog style="width: 50px; overflow: hidden">${WIDE}</dialog>`);
  await page.evaluate(() => document.querySelector("dialog")?.showModal());

  expect(await outOfSight(page)).toEqual(['p "A name that is far too long" is cut off by dialog']);
});

test("the page and its boxes are left scrolled as they were", async ({ page }) => {
  await page.setContent(`<!doctype html>Top${TALL}<main style="height: 90px; overflow: auto">A${TALL}Z</main>`);
  await page.evaluate(() => {
    scrollTo(0, 700);
    document.querySelector("main")?.scrollTo(0, 300);
  });

  await outOfSight(page);

  expect(await page.evaluate(() => [scrollY, document.querySelector("main")?.scrollTop])).toEqual([700, 300]);
});
