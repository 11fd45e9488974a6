// The form of a count, and its bill, which follows each change.
/** @import { Kept } from "../kept.js" */
/** @import { Count } from "../types.js" */
/** @import { Counting } from "./counting.js" */
import { amountField, amountOf } from "../amount.js";
import { button, h, menu, textField } from "../dom.js";
import { ask, orRefusal, Refusal } from "../engine.js";
import { follow } from "../follow.js";
import { copy } from "../hand-out.js";
import { houseRulesOf, presetName, rulesEditor } from "../house-rules.js";
import { t } from "../language.js";
import { notify } from "../notice.js";
import { billPanel, runningTotal } from "./bill.js";
import { adopted, changeRulesOf, nextHand, ownCount, withGame } from "./counting.js";
import { extras } from "./extras.js";
import { linkTo, LONGEST_NAME } from "./link.js";
import { countsOf, piles } from "./piles.js";

const PRESETS = ["matgo", "online", "room", "gostop"];

/**
 * @param {Count} count
 * @param {AbortSignal} [signal]
 * @returns what was typed, as it was read. While an amount is none, there is no `clean` count.
 */
async function typedInto(count, signal) {
  const [stake, limit] = [await amountOf(count["stake"] ?? "", signal), await amountOf(count["limit"] ?? "", signal)];
  const names = { name1: count["name1"]?.trim() ?? "", name2: count["name2"]?.trim() ?? "" };
  const clean = { ...count, ...names, stake: stake.coins, limit: limit.coins };
  return { stake, limit, clean: stake.problem || limit.problem ? undefined : clean };
}

/**
 * @param {Counting} counting
 * @param {AbortSignal} signal
 */
async function learn({ count }, signal) {
  const { stake, limit, clean } = await typedInto(count, signal);
  const message = t("금액을 고치면 계산서가 나옵니다.", "There is no bill until the marked amount is mended.");
  return {
    stake,
    limit,
    rules: await houseRulesOf(count, signal),
    counted: await countsOf(count, signal),
    bill: clean ? await orRefusal(ask("count", clean, signal)) : new Refusal({ line: 0, message }),
  };
}

/** @param {Count} count */
async function copyLink(count) {
  const { clean } = await typedInto(count);
  if (clean) {
    await copy(
      new URL(linkTo(clean), location.href).href,
      t(
        "링크를 복사했습니다. 패와 규칙이 모두 들어 있습니다.",
        "The link is copied. It carries the cards, the calls and the rules.",
      ),
    );
  } else {
    notify(
      t(
        "먼저 표시한 금액을 고쳐 주세요. 링크는 복사하지 않았습니다.",
        "Mend the marked amount first. No link was copied.",
      ),
    );
  }
}

/** @param {Kept<Counting>} linked */
function visiting(linked) {
  const adopt = async () => {
    await ownCount.change((own) => adopted(own, linked.value));
    location.hash = "#count";
  };
  return h(
    "p",
    { class: "visiting" },
    t(
      "링크로 연 계산입니다. 고쳐도 내 계산은 그대로입니다.",
      "This count came in a link. Changing it leaves your own alone.",
    ),
    h("a", { href: "#count", class: "button", "data-key": "mine" }, t("내 계산으로", "Back to mine")),
    button({ "data-key": "adopt" }, adopt, t("내 것으로 삼기", "Make it mine")),
  );
}

/**
 * @param {Kept<Counting>} counting
 * @param {Counting} value
 * @param {Awaited<ReturnType<typeof learn>>} facts
 */
function form(counting, { count, pile }, { stake, limit, rules, counted }) {
  const change = (/** @type {Record<string, string>} */ changes, wiped = "") =>
    counting.change((now) => ({ count: { ...now.count, ...changes }, wiped }));
  const typed = (/** @type {string} */ key) => (/** @type {string} */ text) => change({ [key]: text });
  const name = (/** @type {string} */ key, /** @type {string} */ label) =>
    textField(key, label, count[key] ?? "", typed(key), { maxlength: LONGEST_NAME });
  return h(
    "div",
    {},
    menu(
      "preset",
      t("게임", "Game"),
      PRESETS.map((each) => [each, presetName(each)]),
      count.preset,
      (preset) => counting.change((now) => withGame(now, preset)),
    ),
    piles(count, rules, counted, pile, (opened) => counting.change(() => ({ pile: opened })), change),
    h(
      "div",
      { class: "paper" },
      extras(count, rules, change),
      amountField("stake", t("점당 금액", "Coins a point"), count["stake"] ?? "", stake, typed("stake")),
      amountField("limit", t("한 사람 상한", "The most that one pays"), count["limit"] ?? "", limit, typed("limit")),
      name("name1", t("진 사람의 이름", "The loser's name")),
      rules.players > 2 && name("name2", t("또 한 사람의 이름", "The other loser's name")),
      rulesEditor(rules, changeRulesOf(counting), (setting) => setting.changesABill),
    ),
  );
}

/**
 * @param {HTMLElement} main
 * @param {Kept<Counting>} counting
 * @param {AbortSignal} signal
 */
export function calculator(main, counting, signal) {
  const clear = () => {
    scrollTo(0, 0);
    return counting.change(nextHand);
  };
  const link = () => copyLink(counting.value.count);
  return follow(main, counting, signal, learn, (value, facts, isStale) => [
    counting !== ownCount && visiting(counting),
    h(
      "div",
      { class: "columns" },
      form(counting, value, facts),
      h(
        "section",
        { class: "paper beside" },
        h("h2", {}, t("계산서", "The bill")),
        billPanel(value.count, facts.bill, isStale),
        h(
          "div",
          { class: "actions" },
          button({ "data-key": "copy-link", class: "primary" }, link, t("링크 복사", "Copy the link")),
          button({ "data-key": "clear" }, clear, t("다음 판", "Next hand")),
        ),
      ),
    ),
    runningTotal(value.count, facts.bill),
  ]);
}
