// The bill of a count, and its total, which stays in sight on a phone.
/** @import { Calls, Count } from "../types.js" */
import { illustrated } from "../cards.js";
import { button, h } from "../dom.js";
import { Refusal } from "../engine.js";
import { t } from "../language.js";
import { receipt } from "../receipt.js";

/** @typedef {Calls["count"][1] | Refusal} Bill */

/** @param {Count} count */
function isBegun(count) {
  return Boolean(count["winner"] ?? count["ending"]);
}

/**
 * @param {Count} count
 * @param {Bill} bill
 * @param {boolean} isStale the old bill is dimmed, so that it never stands beside the new cards as if it were theirs
 */
export function billPanel(count, bill, isStale) {
  const invitation = t(
    "이긴 사람이 먹은 패를 누르세요. 박을 따지려면 진 사람의 패도 담으세요.",
    "Tap the cards that the winner took. Then fill each loser's pile, since it decides their bak.",
  );
  const content =
    bill instanceof Refusal
      ? h("p", { class: "error" }, illustrated(bill.message))
      : [
          ...bill.warnings.map(({ message }) => h("p", { class: "warning" }, illustrated(message))),
          receipt(bill.receipt),
        ];
  return h("div", { class: "bill", "aria-busy": String(isStale) }, isBegun(count) ? content : h("p", {}, invitation));
}

/**
 * @param {Count} count
 * @param {Bill} bill
 */
export function runningTotal(count, bill) {
  const total =
    bill instanceof Refusal
      ? t("계산할 수 없습니다", "This has no bill")
      : [bill.receipt.total, bill.warnings.length > 0 && h("small", {}, t(" 확인 필요", " with a warning"))];
  const see = () => document.querySelector(".bill")?.scrollIntoView({ block: "center" });
  return h(
    "div",
    { class: "running" },
    h("strong", { role: "status" }, isBegun(count) ? total : t("패를 눌러 담으세요", "Tap the winner's cards")),
    button({ "data-key": "see-bill" }, see, t("계산서 보기", "The bill")),
  );
}
