// The form of a count, and its bill, which follows each change.
/** @import { Count } from "../types.js" */
/** @import { HouseRules } from "../house-rules.js" */
import { amountField, amountsRead } from "../amount.js";
import { button, h, menu, redraw, textField } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { presetName, RulesEditor, rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { closeNotice, notify, offerUndo } from "../notice.js";
import { draft, keepDraft, load, loadFields, onSavedInAnotherTab, save, saveFields } from "../store.js";
import { BillPanel } from "./bill.js";
import { extras, strayKeys } from "./extras.js";
import { linkTo, read, written } from "./link.js";
import { piles } from "./piles.js";

const PRESETS = ["matgo", "online", "room", "gostop"];

/** These are the table's, and stay for the next hand. */
const KEPT = ["rules", "stake", "limit", "name1", "name2"];

/**
 * All of a count that its table's rules depend on.
 * @param {Count} count
 */
function gameOf({ preset, rules = "" }) {
  return `${preset} ${rules}`;
}

export class Calculator {
  #banner = h("div");
  #piles = h("div");
  #extras = h("div");
  #typed = h("div");
  #bill = new BillPanel();
  #editor = new RulesEditor((setting) => setting.changesABill);
  #count;
  #rules;
  #isOwn;
  #signal;
  #latest;

  /** The game that `#rules` are of, which lags behind the count until the library has answered. */
  #game;

  /** @type {Record<string, string>} */
  #counted = {};

  /** The fields whose text is no amount. The count keeps the last good one, and has no bill meanwhile. */
  #badAmounts = new Set();

  /**
   * What was entered under one game and means nothing under this one. It comes back with that game.
   * @type {Record<string, string>}
   */
  #setAside = {};

  /**
   * @param {HTMLElement} main
   * @param {Count} count
   * @param {HouseRules} rules
   * @param {boolean} isOwn whether it is the stored count, and not a link's
   * @param {AbortSignal} signal
   */
  constructor(main, count, rules, isOwn, signal) {
    this.#count = count;
    this.#rules = rules;
    this.#game = gameOf(count);
    this.#isOwn = isOwn;
    this.#signal = signal;
    this.#latest = latestOnly(signal);
    const actions = h(
      "div",
      { class: "actions" },
      button({ "data-key": "copy-link", class: "primary" }, () => this.#copyLink(), t("링크 복사", "Copy the link")),
      button({ "data-key": "clear" }, () => this.#clear(), t("다음 판", "Next hand")),
    );
    this.#drawTheRest();
    redraw(
      main,
      this.#banner,
      h(
        "div",
        { class: "columns" },
        h("div", {}, this.#piles, h("div", { class: "paper" }, this.#extras, this.#typed, this.#editor.element)),
        h("section", { class: "paper beside" }, h("h2", {}, t("계산서", "The bill")), this.#bill.element, actions),
      ),
      this.#bill.running,
    );
    onSavedInAnotherTab("count", signal, () => {
      if (this.#isOwn) {
        void this.#replace(read(load("count")));
      }
    });
  }

  async show() {
    const signal = this.#latest();
    this.#bill.wait();
    this.#drawForm();
    if (this.#game !== gameOf(this.#count)) {
      this.#rules = await rulesOf(this.#count, signal);
      this.#game = gameOf(this.#count);
      this.#fitToTheRules();
      this.#drawTheRest();
    }
    this.#counted = await ask("piles", this.#count, signal);
    this.#drawForm();
    const message = t("금액을 고치면 계산서가 나옵니다.", "There is no bill until the marked amount is mended.");
    const bill =
      this.#badAmounts.size > 0
        ? new Refusal({ line: 0, message })
        : await orRefusal(ask("count", this.#count, signal));
    this.#bill.show(this.#count, bill);
  }

  /**
   * @param {Record<string, string>} changes
   * @param {string} [wiped] says what they have wiped, which can then be undone
   */
  #change = async (changes, wiped) => {
    const before = this.#count;
    this.#count = { ...before, ...changes };
    this.#store();
    closeNotice();
    if (wiped) {
      offerUndo(wiped, () => this.#replace(before, true));
    }
    await this.show();
  };

  #store() {
    if (this.#isOwn) {
      save("count", written(this.#count));
      saveFields("count-rules", { ...loadFields("count-rules"), [this.#count.preset]: this.#count.rules ?? "" });
    } else {
      history.replaceState(null, "", linkTo(this.#count));
    }
  }

  /**
   * @param {Count} count
   * @param {boolean} [stores]
   */
  async #replace(count, stores = false) {
    this.#count = count;
    if (stores) {
      this.#store();
    }
    this.#drawTheRest();
    await this.show();
  }

  #fitToTheRules() {
    const all = {
      ...this.#count,
      ...Object.fromEntries(Object.entries(this.#setAside).filter(([key]) => !this.#count[key])),
    };
    const stray = strayKeys(all, this.#rules);
    this.#setAside = Object.fromEntries(stray.map((key) => [key, all[key] ?? ""]));
    this.#count = { ...all, ...Object.fromEntries(stray.map((key) => [key, ""])) };
    this.#store();
  }

  #clear() {
    const hand = Object.keys(this.#count).filter((key) => key !== "preset" && !KEPT.includes(key) && this.#count[key]);
    keepDraft("pile", "");
    this.#setAside = {};
    scrollTo(0, 0);
    return (
      hand.length > 0 &&
      this.#change(Object.fromEntries(hand.map((key) => [key, ""])), t("패를 비웠습니다.", "The hand is cleared."))
    );
  }

  #adopt() {
    const [own, rules, linked] = [load("count"), load("count-rules"), linkTo(this.#count)];
    this.#isOwn = true;
    history.replaceState(null, "", "#count");
    offerUndo(t("이제 내 계산입니다.", "This is your own count now."), () => {
      save("count", own);
      save("count-rules", rules);
      location.hash = linked;
    });
    return this.#replace(this.#count, true);
  }

  /** These are not drawn at each change, so typing in them is not disturbed. */
  #drawTheRest() {
    const amount = (/** @type {string} */ key, /** @type {string} */ label) =>
      amountField(key, label, this.#count[key] ?? "", this.#signal, (coins) => {
        if (coins === undefined) {
          this.#badAmounts.add(key);
        } else {
          this.#badAmounts.delete(key);
        }
        return this.#change(coins === undefined ? {} : { [key]: coins });
      });
    const name = (/** @type {string} */ key, /** @type {string} */ label) =>
      textField(key, label, this.#count[key] ?? "", (text) => this.#change({ [key]: text.trim() }), { maxlength: 20 });
    redraw(
      this.#typed,
      amount("stake", t("점당 금액", "Coins a point")),
      amount("limit", t("한 사람 상한", "The most that one pays")),
      name("name1", t("진 사람의 이름", "The loser's name")),
      this.#rules.players > 2 && name("name2", t("또 한 사람의 이름", "The other loser's name")),
    );
    this.#editor.show(this.#rules, (rules) => this.#change({ rules }));
    redraw(
      this.#banner,
      !this.#isOwn &&
        h(
          "p",
          { class: "visiting" },
          t(
            "링크로 연 계산입니다. 고쳐도 내 계산은 그대로입니다.",
            "This count came in a link. Changing it leaves your own alone.",
          ),
          h("a", { href: "#count", class: "button" }, t("내 계산으로", "Back to mine")),
          button({ "data-key": "adopt" }, () => this.#adopt(), t("내 것으로 삼기", "Make it mine")),
        ),
    );
  }

  #drawForm() {
    const count = this.#count;
    const onOpen = (/** @type {string} */ pile) => {
      keepDraft("pile", pile);
      this.#drawForm();
    };
    // Each game has house rules of its own.
    const game = menu(
      "preset",
      t("게임", "Game"),
      PRESETS.map((each) => [each, presetName(each)]),
      count.preset,
      (preset) => {
        this.#store();
        return this.#change({ preset, rules: loadFields("count-rules")[preset] ?? "" });
      },
    );
    redraw(this.#piles, game, piles(count, this.#rules, this.#counted, draft("pile"), onOpen, this.#change));
    redraw(this.#extras, extras(count, this.#rules, this.#change));
  }

  async #copyLink() {
    await amountsRead();
    if (this.#badAmounts.size > 0) {
      notify(
        t(
          "먼저 표시한 금액을 고쳐 주세요. 링크는 복사하지 않았습니다.",
          "Mend the marked amount first. No link was copied.",
        ),
      );
      return;
    }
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
