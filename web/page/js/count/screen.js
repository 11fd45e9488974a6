// Count: opens the person's own count, or a link's. A link's stays in the address, and becomes their own only if they say so.
/** @import { Screen } from "../types.js" */
import { orRefusal, Refusal } from "../engine.js";
import { rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { notify } from "../notice.js";
import { BROWSER } from "../store.js";
import { calculator } from "./calculator.js";
import { linkedCount, ownCount } from "./counting.js";
import { read } from "./link.js";

/**
 * Why a count's text can't be opened, if it can't.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function problemOf(text, signal) {
  const open = async () => rulesOf(read(text), signal);
  const opened = await orRefusal(open());
  return opened instanceof Refusal ? opened.message : "";
}

/** @type {Screen} */
export async function count(main, signal, query) {
  const ofTheLink = query && (await problemOf(query, signal));
  if (query && !ofTheLink) {
    await calculator(main, linkedCount(signal), signal);
    return;
  }
  history.replaceState(null, "", "#count");
  const stored = BROWSER.load("count");
  const ofTheStored = stored && (await problemOf(stored, signal));
  if (ofTheStored) {
    await ownCount.change(({ count }) => ({ count: { ...count, preset: count.preset || "matgo", rules: "" } }));
    notify(t("저장된 계산을 열 수 없습니다. ", "The stored count can't be opened. "), ofTheStored);
  }
  await calculator(main, ownCount, signal);
  if (ofTheLink) {
    notify(
      t(
        "링크를 열 수 없습니다. 아래는 링크의 계산이 아닙니다. ",
        "The link can't be opened, so the count below is not the link's. ",
      ),
      ofTheLink,
    );
  }
}
