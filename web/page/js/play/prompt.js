// What the person is asked, and the buttons that answer it.
/** @import { Choice, Frame } from "../types.js" */
import { illustrated, row } from "../cards.js";
import { button, h } from "../dom.js";
import { t } from "../language.js";
import { largeFigure } from "../table/figure.js";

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
    [ifStopped !== undefined, t("고? 스톱?", "Go or stop?")],
    [offers("take"), t("어느 패를 먹을까요?", "Which do you take?")],
    [offers("chongtong"), t("총통입니다!", "You hold a whole month!")],
    [offers("gukjin"), t("국진을 어디에 둘까요?", "Where does gukjin go?")],
    [offers("join"), t("이번 판을 칠까요?", "Do you play this round?")],
    [offers("accept"), t("쇼당을 받을까요?", "End the round by shodang?")],
    [offers("ppong") && offers("draw"), t("뽕 할까요, 새로 가져올까요?", "Claim the discard, or draw?")],
    [mayPass || offers("ppong"), t("뽕 할까요?", "Claim the discard?")],
    [offers("draw"), t("내 차례입니다.", "Your turn.")],
    [offers("discard"), t("버릴 패를 고르세요.", "Choose a card to discard.")],
  ];
  return questions.find(([isAsked]) => isAsked)?.[1] ?? t("낼 패를 고르세요.", "Your turn: choose a card.");
}

/**
 * @param {Choice} choice
 * @param {(choice: Choice) => unknown} make
 */
export function choiceButton(choice, make) {
  const { move, kind, note, odds, why } = choice;
  return button(
    { "data-key": `move ${move}`, "data-kind": kind, class: "choice" },
    () => make(choice),
    h("span", {}, pictured(choice)),
    odds && h("b", {}, odds),
    // The reasons that come with odds already say what the move does.
    note && !odds && h("small", {}, note),
    why && h("small", { class: "why" }, illustrated(why)),
  );
}

/** @param {() => unknown} pass */
export function passButton(pass) {
  return button(
    { "data-key": "pass", class: "pass" },
    pass,
    h("span", {}, t("넘기기", "Let it go")),
    h("small", {}, t("손패를 그대로 둡니다", "Keep your hand as it is")),
  );
}

/**
 * The moves that a hint advises, best first. It lies between the floor and the hand, and leaves both in sight.
 * @param {string} said
 * @param {HTMLElement[]} advice
 * @param {() => unknown} close
 */
export function advicePanel(said, advice, close) {
  return h(
    "div",
    { class: "panel advice", role: "group", "aria-label": said },
    h("div", { class: "scroll" }, advice),
    button({ "data-key": "cancel", "aria-label": t("닫기", "Close") }, close, "×"),
  );
}

/**
 * Whether the question is one that takes the middle of the table, and not a turn.
 * @param {Frame} frame
 */
export function isAMoment({ choices, ifStopped }) {
  return (
    ifStopped !== undefined || choices.some(({ kind }) => ["take", "gukjin", "playon", "accept", "join"].includes(kind))
  );
}

/**
 * A question that lies over the floor, which keeps its size and its place. Its button shows what lies under it.
 * @param {Frame} frame
 * @param {string} asked
 * @param {HTMLElement[]} answers
 */
export function moment({ ifStopped, atStake }, asked, answers) {
  const money =
    ifStopped !== undefined &&
    h(
      "p",
      { class: "at-stake" },
      t("지금 멈추면 ", "Stop now, and win "),
      largeFigure("strong", atStake ?? ifStopped),
      atStake && h("small", {}, ` ${ifStopped}`),
    );
  const panel = h(
    "div",
    { class: money ? "panel go-or-stop" : "panel", role: "group", "aria-label": asked },
    money,
    h("div", { class: "answers" }, answers),
  );
  const peek = button(
    { "data-key": "peek", "aria-pressed": "false" },
    () => {
      peek.setAttribute("aria-pressed", String(panel.toggleAttribute("hidden")));
    },
    t("바닥 보기", "See the floor"),
  );
  return [panel, h("p", {}, asked), peek];
}
