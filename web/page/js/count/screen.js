// Count: opens the person's own count, or a link's. A link's stays in the address, and becomes their own only if they say so.
/** @import { Screen } from "../types.js" */
import { orRefusal, Refusal } from "../engine.js";
import { rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { notify } from "../notice.js";
import { load } from "../store.js";
import { Calculator } from "./calculator.js";
import { read, written } from "./link.js";

/** @type {Screen} */
export async function count(main, signal, query) {
  const open = async (/** @type {string} */ text, /** @type {boolean} */ isOwn) => {
    const counted = read(text);
    await new Calculator(main, counted, await rulesOf(counted, signal), isOwn, signal).show();
  };
  const stored = load("count");
  const isLink = query !== "" && query !== stored;
  const linked = isLink ? await orRefusal(open(query, false)) : undefined;
  if (isLink && !(linked instanceof Refusal)) {
    return;
  }
  history.replaceState(null, "", "#count");
  const empty = written({ preset: "matgo" });
  const own = await orRefusal(open(stored || empty, true));
  if (own instanceof Refusal) {
    await open(empty, true);
    notify(t("저장된 계산을 열 수 없습니다. ", "The stored count can't be opened. "), own.message);
  }
  if (linked instanceof Refusal) {
    notify(
      t(
        "링크를 열 수 없습니다. 아래는 링크의 계산이 아닙니다. ",
        "The link can't be opened, so the count below is not the link's. ",
      ),
      linked.message,
    );
  }
}
