// Choosing a game, the opponents and the rules.
/** @import { Frame } from "../types.js" */
import { card } from "../cards.js";
import { button, h, menu, redraw, segments } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { presetName, RulesEditor, rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { closeNotice } from "../notice.js";
import { loadFields, saveFields } from "../store.js";
import { newSeed } from "./seed.js";

/** @typedef {{preset: string, players: string, level: string, rules: string}} Setup */

/** @type {Setup} */
const FIRST = { preset: "matgo", players: "4", level: "2", rules: "" };

const games = () => [
  { presets: ["matgo", "online", "room"], note: t("둘이서", "for two") },
  { presets: ["gostop"], note: t("셋이서", "for three") },
  { presets: ["ppong", "nairong"], note: t("여럿이서", "for a crowd") },
];

/**
 * @param {boolean} isPpong
 * @returns {[string, string][]}
 */
function levels(isPpong) {
  const names = [
    t("입문", "Novice"),
    t("초보", "Casual"),
    t("중수", "Steady"),
    t("고수", "Sharp"),
    t("타짜", "Expert"),
  ];
  return isPpong
    ? [
        ["1", t("아무렇게나", "Careless")],
        ["5", t("타짜", "Expert")],
      ]
    : names.map((name, at) => [String(at + 1), name]);
}

/**
 * @param {Setup} setup
 * @param {(change: Partial<Setup>) => unknown} change
 */
function form({ preset, players, level }, change) {
  const presets = games().find((game) => game.presets.includes(preset))?.presets ?? [];
  const isPpong = presets.includes("ppong");
  const counts = ["2", "3", "4", "5", "6", ...(preset === "ppong" ? ["7", "8"] : [])];
  const choose = (/** @type {string} */ chosen) =>
    change({ preset: chosen, rules: "", players: Number(players) > 6 ? FIRST.players : players });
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
      levels(isPpong),
      isPpong && level !== "1" ? "5" : level,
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
    isPpong &&
      menu(
        "players",
        t("인원", "Players"),
        counts.map((each) => [each, each]),
        players,
        (chosen) => change({ players: chosen }),
      ),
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
 * @param {(level: string, first: Frame) => Promise<void>} onStart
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
  const change = async (/** @type {Partial<Setup>} */ changes) => {
    setup = { ...setup, ...changes };
    saveFields("setup", setup);
    redraw(fields, form(setup, change));
    editor.show(await rulesOf(setup, latest()), (rules) => change({ rules }));
  };
  const start = async () => {
    const first = await ask("start", { ...setup, seed: newSeed() }, latest());
    closeNotice();
    await onStart(setup.level, first);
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
  );
  redraw(main, h("div", { class: "setup" }, hero(), h("div", { class: "paper" }, fields, actions, editor.element)));
}
