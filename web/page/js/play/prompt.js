// What the person is asked, and the buttons that answer it.
/** @import { Advice, Choice, Frame } from "../types.js" */
import { row } from "../cards.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";

/**
 * A move in words and pictures.
 * @param {Choice} choice
 */
export function pictured({ label, cards, takes, kind }) {
  const shown = kind === "take" ? takes : cards;
  return [
    h("span", {}, label),
    shown.length > 0 && row(shown),
    kind !== "take" && takes.length > 0 && h("span", {}, "→"),
    kind !== "take" && takes.length > 0 && row(takes),
  ];
}

/** @param {Frame} frame */
export function question({ choices, mayPass, ifStopped }) {
  const offers = (/** @type {string} */ kind) => choices.some((choice) => choice.kind === kind);
  /** @type {[boolean, string][]} */
  const questions = [
    [ifStopped !== undefined, t(`지금 멈추면 ${ifStopped ?? ""}`, `Stop now for ${ifStopped ?? ""}?`)],
    [offers("take"), t("어느 패를 먹을까요?", "Which do you take?")],
    [offers("chongtong"), t("총통입니다!", "You hold a whole month!")],
    [offers("gukjin"), t("국진을 어디에 둘까요?", "Where does the cup go?")],
    [offers("accept"), t("쇼당을 받을까요?", "End the round by shodang?")],
    [offers("ppong") && offers("draw"), t("뽕 할까요, 새로 가져올까요?", "Claim the discard, or draw?")],
    [mayPass || offers("ppong"), t("뽕 할까요?", "Claim the discard?")],
    [offers("draw"), t("내 차례입니다.", "Your turn.")],
    [offers("discard"), t("버릴 패를 고르세요.", "Choose a card to discard.")],
  ];
  return questions.find(([isAsked]) => isAsked)?.[1] ?? t("낼 패를 고르세요.", "Your turn: choose a card.");
}

/**
 * @param {Choice | Advice} choice
 * @param {(choice: Choice) => unknown} make
 */
export function choiceButton(choice, make) {
  const attributes = { "data-key": `move ${choice.move}`, "data-kind": choice.kind, class: "choice" };
  return button(
    attributes,
    () => make(choice),
    h("span", {}, pictured(choice)),
    "note" in choice && choice.note && h("small", {}, choice.note),
  );
}
