// Shows that a form's answer rests on nothing hidden: a new browser is given only what the form shows, and must agree.
/** @import { Page } from "@playwright/test" */
import { expect, open, stored } from "../page.js";
import { atRest, controls, countQuestions } from "./look.js";
import { use } from "./steps.js";

const ANSWER = '.bill, .entry-footer [role="status"]';

/** House rules are copied beforehand, and the other controls here are no part of the form. */
const NOT_COPIED = /^(rule|set|set-name|set-worth|order)\b/;

/**
 * @param {Page} from
 * @param {Page} to
 */
async function copyControls(from, to) {
  for (const { key, type, state } of (await controls(from)).filter((each) => !NOT_COPIED.test(each.key))) {
    // A field that comes only with a card of another pile is copied with that pile.
    const isOff = async () => (await controls(to)).some((each) => each.key === key && each.state !== state);
    if (type === "step" && key.endsWith(" more")) {
      while (await isOff()) {
        await use(to, { key, type });
      }
    } else if ((type === "field" || type === "menu" || state === "true") && (await isOff())) {
      await use(to, { key, type }, state);
    }
  }
}

/**
 * @param {Page} page a count, or the form of a new entry
 * @param {Page} fresh
 */
export async function expectSameAnswerFromWhatIsShown(page, fresh) {
  const [screen = "", link] = new URL(page.url()).hash.slice(1).split("?");
  const count = [...new URLSearchParams(link ?? (await stored(page, "count")) ?? "")].filter(([key]) =>
    ["preset", "rules", "v"].includes(key),
  );
  await fresh.addInitScript(countQuestions);
  await open(fresh, screen, {
    language: (await page.locator("html").getAttribute("lang")) ?? "",
    sheet: (await stored(page, "sheet")) ?? "",
    count: new URLSearchParams(count).toString(),
  });
  await atRest(fresh);
  await copyControls(page, fresh);
  for (const pile of (await controls(page)).filter(({ key }) => key.startsWith("piles "))) {
    await use(page, pile);
    await copyControls(page, fresh);
  }

  expect(await fresh.locator(ANSWER).textContent()).toBe(await page.locator(ANSWER).textContent());
}
