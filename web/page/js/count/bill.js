// The bill of a count, and its total, which stays in sight on a phone.
/** @import { Calls, Count } from "../types.js" */
import { illustrated } from "../cards.js";
import { button, h, redraw } from "../dom.js";
import { Refusal } from "../engine.js";
import { t } from "../language.js";
import { receipt } from "../receipt.js";

export class BillPanel {
  #total = h("strong", { role: "status" });
  element = h("div", { class: "bill" });
  running = h(
    "div",
    { class: "running" },
    this.#total,
    button(
      { "data-key": "see-bill" },
      () => {
        this.element.scrollIntoView({ block: "center" });
      },
      t("계산서 보기", "The bill"),
    ),
  );

  /** The old bill must never stand beside the new cards as if it were theirs. */
  wait() {
    this.element.setAttribute("aria-busy", "true");
  }

  /**
   * @param {Count} count
   * @param {Calls["count"][1] | Refusal} bill
   */
  show(count, bill) {
    this.element.setAttribute("aria-busy", "false");
    if (!count["winner"] && !count["ending"]) {
      redraw(this.#total, t("패를 눌러 담으세요", "Tap the winner's cards"));
      redraw(
        this.element,
        h(
          "p",
          {},
          t(
            "이긴 사람이 먹은 패를 누르세요. 박을 따지려면 진 사람의 패도 담으세요.",
            "Tap the cards that the winner took. Then fill each loser's pile, since it decides their bak.",
          ),
        ),
      );
    } else if (bill instanceof Refusal) {
      redraw(this.#total, t("계산할 수 없습니다", "This has no bill"));
      redraw(this.element, h("p", { class: "error" }, illustrated(bill.message)));
    } else {
      redraw(
        this.#total,
        bill.receipt.total,
        bill.warnings.length > 0 && h("small", {}, t(" 확인 필요", " with a warning")),
      );
      redraw(
        this.element,
        bill.warnings.map(({ message }) => h("p", { class: "warning" }, illustrated(message))),
        receipt(bill.receipt),
      );
    }
  }
}
