// Choosing a game, the opponents and the rules.
/** @import { Frame } from "../types.js" */
import { card } from "../cards.js";
import { button, h, menu, numbers, redraw, segments } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { presetName, RulesEditor, rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { closeNotice } from "../notice.js";
import { load, loadFields, save, saveFields } from "../store.js";
import { newSeed } from "./seed.js";
import { amountField, amountsRead } from "../amount.js";

/** @typedef {{preset: string, players: string, level: string, rules: string, stake: string, purse: string}} Setup */

/** @type {Setup} */
const FIRST = { preset: "matgo", players: "4", level: "2", rules: "", stake: "100", purse: "50000" };

const games = () => [
  { presets: ["matgo", "online", "room"], note: t("둘이서", "for two") },
  { presets: ["gostop"], note: t("셋이서", "for three") },
  { presets: ["gwangpalgi"], note: t("넷에서 여섯", "four to six") },
  { presets: ["ppong", "nairong"], note: t("여럿이서", "for a crowd") },
];

/** @param {string} level from 1 to 5 */
export function levelName(level) {
  return (
    [t("입문", "Novice"), t("초보", "Casual"), t("중수", "Steady"), t("고수", "Sharp"), t("타짜", "Expert")][
      Number(level) - 1
    ] ?? level
  );
}

/** @param {string} preset */
function isPpong(preset) {
  return ["ppong", "nairong"].includes(preset);
}

/** @param {string} preset */
function sizes(preset) {
  return preset === "gwangpalgi" ? numbers(4, 6) : isPpong(preset) ? numbers(2, preset === "ppong" ? 8 : 6) : [];
}

/**
 * @param {Setup} setup
 * @param {(change: Partial<Setup>) => unknown} change
 */
function form({ preset, players, level }, change) {
  const presets = games().find((game) => game.presets.includes(preset))?.presets ?? [];
  // Each preset has house rules of its own.
  const choose = (/** @type {string} */ chosen) =>
    change({
      preset: chosen,
      rules: loadFields("play-rules")[chosen] ?? "",
      players: sizes(chosen).some(([each]) => each === players) ? players : FIRST.players,
    });
  return [
    segments(
      "game",
      t("게임", "Game"),
      games().map(({ presets: [first = ""], note }) => [
        first,
        [h("strong", {}, presetName(first)), " ", h("small", {}, note)],
      ]),
      presets[0] ?? "",
      choose,
    ),
    h("h3", {}, t("상대의 실력", "Opponents")),
    segments(
      "level",
      t("상대의 실력", "Opponents"),
      numbers(1, 5).map(([each]) => [each, levelName(each)]),
      level,
      (chosen) => change({ level: chosen }),
    ),
    presets.length > 1 &&
      menu(
        "preset",
        t("규칙", "Preset"),
        presets.map((each) => [each, presetName(each)]),
        preset,
        choose,
      ),
    sizes(preset).length > 0 &&
      menu("players", t("인원", "Players"), sizes(preset), players, (chosen) => change({ players: chosen })),
  ];
}

function hero() {
  return h(
    "div",
    { class: "hero" },
    h(
      "div",
      { class: "spread" },
      ["1G", "3G", "8G", "11G", "12G"].map((code) => card(code)),
    ),
    h("h2", {}, t("한 판 칠까요?", "Shall we play?")),
    h(
      "p",
      {},
      t("화투가 처음이라면 ", "New to the flower cards? "),
      h("a", { href: "#learn" }, t("패부터 배워 보세요.", "Meet them first.")),
    ),
  );
}

/**
 * @param {HTMLElement} main
 * @param {boolean} hasGame whether a game is stored, which a new one replaces
 * @param {AbortSignal} signal
 * @param {(terms: Setup, first: Frame) => Promise<void>} onStart
 */
export async function setUp(main, hasGame, signal, onStart) {
  /** @type {Setup} */
  let setup = { ...FIRST, ...loadFields("setup") };
  if (!/^[1-5]$/.test(setup.level) || (await orRefusal(rulesOf(setup, signal))) instanceof Refusal) {
    setup = FIRST;
  }
  const latest = latestOnly(signal);
  const fields = h("div");
  const editor = new RulesEditor();
  const problem = h("p", { class: "error", role: "alert" });
  /** The fields that have no amount above 0. */
  const bad = new Set();
  const amount = (/** @type {"stake" | "purse"} */ key, /** @type {string} */ label) =>
    amountField(`play-${key}`, label, setup[key], signal, (coins = "") => {
      if (Number(coins) > 0) {
        bad.delete(key);
        return change({ [key]: coins });
      }
      return bad.add(key);
    });
  const money = h(
    "div",
    {},
    amount("stake", t("점당 금액", "Coins a point")),
    amount("purse", t("밑천", "Each purse")),
  );
  const change = async (/** @type {Partial<Setup>} */ changes) => {
    setup = { ...setup, ...changes };
    saveFields("setup", setup);
    saveFields("play-rules", { ...loadFields("play-rules"), [setup.preset]: setup.rules });
    money.hidden = isPpong(setup.preset);
    redraw(fields, form(setup, change));
    editor.show(await rulesOf(setup, latest()), (rules) => change({ rules }));
  };
  const start = async () => {
    await amountsRead();
    const terms = isPpong(setup.preset) ? { ...setup, stake: "", purse: "" } : setup;
    const first = await orRefusal(ask("start", { ...terms, seed: newSeed() }, latest()));
    if (first instanceof Refusal || (bad.size > 0 && terms.stake)) {
      redraw(
        problem,
        first instanceof Refusal
          ? first.message
          : t("점당 금액과 밑천을 적으세요.", "Give the coins for a point, and the purse."),
      );
      return;
    }
    closeNotice();
    await onStart(terms, first);
  };
  const goBack = () => {
    const [earlier, now] = [load("earlier-game"), load("game")];
    save("game", earlier);
    save("earlier-game", now);
    location.hash = "#play";
  };
  await change({});
  const actions = h(
    "div",
    { class: "actions" },
    button(
      { "data-key": "start", class: "primary" },
      start,
      hasGame ? t("새 게임 시작", "Start a new game") : t("패 돌리기", "Deal"),
    ),
    hasGame && h("a", { href: "#play", class: "button" }, t("하던 게임으로", "Back to my game")),
    hasGame &&
      load("earlier-game") &&
      button({ "data-key": "earlier-game" }, goBack, t("그 전 게임 되살리기", "Bring back the game before")),
  );
  redraw(
    main,
    h("div", { class: "setup" }, hero(), h("div", { class: "paper" }, fields, money, problem, actions, editor.element)),
  );
}
