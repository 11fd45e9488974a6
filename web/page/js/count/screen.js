// Count: opens the count of a link, or the person's own. A link replaces their own only once they change it.
/** @import { Screen } from "../types.js" */
import { h } from "../dom.js";
import { orRefusal, Refusal } from "../engine.js";
import { rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { notify } from "../notice.js";
import { load } from "../store.js";
import { Calculator } from "./calculator.js";
import { read, written } from "./link.js";

/** @type {Screen} */
export async function count(main, signal, query) {
  const open = async (/** @type {string} */ text) => {
    const counted = read(text);
    await new Calculator(main, counted, await rulesOf(counted, signal), signal).show();
  };
  const stored = load("count");
  const linked = query ? await orRefusal(open(query)) : undefined;
  if (query && !(linked instanceof Refusal)) {
    if (stored && stored !== query) {
      notify(
        t(
          "링크로 받은 계산입니다. 고치면 내 계산을 대신합니다. ",
          "This count came in a link, and replaces yours if you change it. ",
        ),
        h("a", { href: "#count" }, t("내 계산으로", "Back to mine")),
      );
    }
    return;
  }
  const empty = written({ preset: "matgo" });
  const own = await orRefusal(open(stored || empty));
  if (own instanceof Refusal) {
    await open(empty);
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
