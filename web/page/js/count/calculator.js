// The form of a count, and its bill, which follows each change.
/** @import { Calls, Count } from "../types.js" */
/** @import { HouseRules } from "../house-rules.js" */
import { illustrated } from "../cards.js";
import { button, h, menu, redraw } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { presetName, RulesEditor, rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { closeNotice, notify } from "../notice.js";
import { receipt } from "../receipt.js";
import { save } from "../store.js";
import { extras, moneyFields } from "./extras.js";
import { isWritable, linkTo, written } from "./link.js";
import { piles, pilesOf } from "./piles.js";

const PRESETS = ["matgo", "online", "room", "gostop"];

/**
 * All of a count that its table's rules depend on.
 * @param {Count} count
 */
function gameOf({ preset, rules = "" }) {
  return `${preset} ${rules}`;
}

export class Calculator {
  #piles = h("div");
  #extras = h("div");
  #money = h("div");
  #bill = h("div", { class: "bill" });
  #total = h("strong", { role: "status" });
  #editor = new RulesEditor();
  #open = "winner";
  #count;
  #rules;
  /** The game that `#rules` are of, which lags behind the count until the library has answered. */
  #game;
  #latest;

  /**
   * @param {HTMLElement} main
   * @param {Count} count
   * @param {HouseRules} rules
   * @param {AbortSignal} signal
   */
  constructor(main, count, rules, signal) {
    this.#count = count;
    this.#rules = rules;
    this.#game = gameOf(count);
    this.#latest = latestOnly(signal);
    const seeBill = () => {
      this.#bill.scrollIntoView({ block: "center" });
    };
    const actions = h(
      "div",
      { class: "actions" },
      button({ "data-key": "copy-link", class: "primary" }, () => this.#copyLink(), t("링크 복사", "Copy the link")),
      button({ "data-key": "clear" }, () => this.#clear(), t("다음 판", "Next hand")),
    );
    this.#drawRules();
    redraw(this.#money, moneyFields(count, this.#change));
    redraw(
      main,
      h(
        "div",
        { class: "columns" },
        h("div", {}, this.#piles, h("div", { class: "paper" }, this.#extras, this.#money, this.#editor.element)),
        h("section", { class: "paper beside" }, h("h2", {}, t("계산서", "The bill")), this.#bill, actions),
      ),
      h(
        "div",
        { class: "running" },
        this.#total,
        button({ "data-key": "see-bill" }, seeBill, t("계산서 보기", "The bill")),
      ),
    );
  }

  async show() {
    const signal = this.#latest();
    // The old bill must never stand beside the new cards as if it were theirs.
    this.#bill.ariaBusy = "true";
    this.#drawForm();
    if (this.#game !== gameOf(this.#count)) {
      this.#rules = await rulesOf(this.#count, signal);
      this.#game = gameOf(this.#count);
      this.#drawForm();
      this.#drawRules();
    }
    this.#drawBill(await orRefusal(ask("count", this.#count, signal)));
    this.#bill.ariaBusy = "false";
  }

  #change = async (/** @type {Record<string, string>} */ changes) => {
    this.#count = { ...this.#count, ...changes };
    closeNotice();
    if (isWritable(this.#count)) {
      save("count", written(this.#count));
      history.replaceState(null, "", linkTo(this.#count));
    }
    await this.show();
  };

  /** The table's rules and stakes stay for the next hand. */
  #clear() {
    const { preset, rules = "", stake = "", limit = "" } = this.#count;
    this.#count = { preset, rules, stake, limit };
    this.#open = "winner";
    scrollTo(0, 0);
    return this.#change({});
  }

  /** @param {string} preset */
  #choosePreset(preset) {
    /** @type {Record<string, string>} */
    const withoutThird = preset !== "gostop" && this.#rules.players > 2 ? { loser2: "", gobak: "", shodang: "" } : {};
    return this.#change({ preset, rules: "", ...withoutThird });
  }

  #drawRules() {
    this.#editor.show(this.#rules, (rules) => this.#change({ rules }));
  }

  #drawForm() {
    const count = this.#count;
    const open = pilesOf(count, this.#rules).some(([pile]) => pile === this.#open) ? this.#open : "winner";
    const onOpen = (/** @type {string} */ pile) => {
      this.#open = pile;
      this.#drawForm();
    };
    const game = menu(
      "preset",
      t("게임", "Game"),
      PRESETS.map((each) => [each, presetName(each)]),
      count.preset,
      (preset) => this.#choosePreset(preset),
    );
    redraw(this.#piles, game, piles(count, this.#rules, open, onOpen, this.#change));
    redraw(this.#extras, extras(count, this.#rules, this.#change));
  }

  /** @param {Calls["count"][1] | Refusal} bill */
  #drawBill(bill) {
    if (!this.#count["winner"] && !this.#count["ending"]) {
      redraw(this.#total, t("패를 눌러 담으세요", "Tap the winner's cards"));
      redraw(
        this.#bill,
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
      redraw(this.#bill, h("p", { class: "error" }, illustrated(bill.message)));
    } else {
      redraw(
        this.#total,
        bill.receipt.total,
        bill.warnings.length > 0 && h("small", {}, t(" 확인 필요", " with a warning")),
      );
      redraw(
        this.#bill,
        bill.warnings.map(({ message }) => h("p", { class: "warning" }, illustrated(message))),
        receipt(bill.receipt),
      );
    }
  }

  async #copyLink() {
    const link = new URL(linkTo(this.#count), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      notify(
        t(
          "링크를 복사했습니다. 패와 규칙이 모두 들어 있습니다.",
          "The link is copied. It carries the cards, the calls and the rules.",
        ),
      );
    } catch {
      notify(t("이 링크를 직접 복사해 주세요: ", "Please copy this link yourself: "), h("code", {}, link));
    }
  }
}
