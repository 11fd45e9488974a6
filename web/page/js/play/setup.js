// Choosing a game, the opponents and the rules.
/** @import { ChangeRules } from "../house-rules.js" */
/** @import { Frame } from "../types.js" */
import { amountField, amountOf } from "../amount.js";
import { card } from "../cards.js";
import { button, h, menu, numbers, segments } from "../dom.js";
import { ask, orRefusal, Refusal } from "../engine.js";
import { follow } from "../follow.js";
import { houseRulesOf, presetName, rulesEditor, rulesOf, usableRules } from "../house-rules.js";
import { Kept } from "../kept.js";
import { t } from "../language.js";
import { notify } from "../notice.js";
import { asFields } from "../parts.js";
import { games as stored } from "./games.js";
import { newSeed } from "./seed.js";

/** @typedef {{preset: string, players: string, level: string, rules: string, stake: string, purse: string}} Setup */

/** @type {Setup} */
const FIRST = { preset: "matgo", players: "4", level: "2", rules: "", stake: "100", purse: "50000" };

/** The choices as they stand, and each preset's house rules. */
const choices = new Kept({ setup: asFields("setup"), rules: asFields("play-rules") });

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
 * A choice that is damaged is taken as the first one.
 * @param {{setup: Record<string, string>}} chosen
 * @returns {Setup}
 */
function setupOf({ setup }) {
  const all = { ...FIRST, ...setup };
  const isKnown = games().some(({ presets }) => presets.includes(all.preset)) && /^[1-5]$/.test(all.level);
  const fits = sizes(all.preset).some(([each]) => each === all.players);
  return isKnown ? { ...all, players: fits ? all.players : FIRST.players } : FIRST;
}

/**
 * The library's refusal of a change, such as too many players for one deck, leaves the choices as they were.
 * @param {(setup: Setup, rules: Record<string, string>) => Partial<Setup> | Promise<Partial<Setup>>} edit
 * @param {string} [wiped]
 */
function changeSetup(edit, wiped) {
  return choices.change(async (now) => {
    const before = { ...setupOf(now), rules: await usableRules(setupOf(now)) };
    const setup = setupOf({ setup: { ...before, ...(await edit(before, now.rules)) } });
    await rulesOf(setup);
    return { setup, rules: { ...now.rules, [setup.preset]: setup.rules }, wiped };
  });
}

/** @param {Partial<Setup>} changes */
function change(changes) {
  return changeSetup(() => changes);
}

/** @param {Setup} setup */
function form({ preset, players, level }) {
  const presets = games().find((game) => game.presets.includes(preset))?.presets ?? [];
  // Each preset has house rules of its own.
  const choose = (/** @type {string} */ chosen) =>
    changeSetup(async (setup, rules) => {
      const wanted = setupOf({ setup: { ...setup, preset: chosen, rules: rules[chosen] ?? "" } });
      return { ...wanted, rules: await usableRules(wanted) };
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
 * A match of 뽕 is played for points, and so has neither amount.
 * @param {Setup} setup
 * @param {AbortSignal} signal
 */
async function amountsOf(setup, signal) {
  const read = async (/** @type {string} */ typed) => {
    const amount = isPpong(setup.preset) ? { coins: "", problem: "" } : await amountOf(typed, signal);
    const isLacking = !isPpong(setup.preset) && !amount.problem && !(Number(amount.coins) > 0);
    return isLacking ? { coins: "", problem: t("0보다 큰 금액을 적으세요.", "Give an amount above 0.") } : amount;
  };
  return { stake: await read(setup.stake), purse: await read(setup.purse) };
}

/** @param {boolean} hasGame */
function otherGames(hasGame) {
  const goBack = async () => {
    await stored.change(({ game, earlier }) => ({ game: earlier, earlier: game }));
    location.hash = "#play";
  };
  return [
    hasGame && h("a", { href: "#play", class: "button", "data-key": "my-game" }, t("하던 게임으로", "Back to my game")),
    hasGame &&
      stored.value.earlier !== "" &&
      button({ "data-key": "earlier-game" }, goBack, t("그 전 게임 되살리기", "Bring back the game before")),
  ];
}

/**
 * @param {HTMLElement} main
 * @param {boolean} hasGame whether a game is stored, which a new one replaces
 * @param {AbortSignal} signal
 * @param {(terms: Setup, first: Frame) => Promise<void>} onStart
 */
export function setUp(main, hasGame, signal, onStart) {
  const learn = async (/** @type {typeof choices.value} */ chosen, /** @type {AbortSignal} */ asked) => {
    const setup = setupOf(chosen);
    return {
      ...(await amountsOf(setup, asked)),
      rules: await houseRulesOf({ ...setup, rules: await usableRules(setup) }, asked),
    };
  };
  const start = async () => {
    // This waits for any choice that is still being made.
    await change({});
    const setup = setupOf(choices.value);
    const { stake, purse } = await amountsOf(setup, signal);
    const terms = { ...setup, stake: stake.coins, purse: purse.coins };
    const first =
      stake.problem || purse.problem ? undefined : await orRefusal(ask("start", { ...terms, seed: newSeed() }, signal));
    if (first instanceof Refusal) {
      notify(first.message);
    } else if (first) {
      await onStart(terms, first);
    }
  };
  /** @type {ChangeRules} */
  const changeRules = (edit, wiped) => changeSetup(async (setup) => ({ rules: await edit(setup) }), wiped);
  return follow(main, choices, signal, learn, (chosen, facts) => {
    const setup = setupOf(chosen);
    const amount = (/** @type {"stake" | "purse"} */ key, /** @type {string} */ label) =>
      !isPpong(setup.preset) &&
      amountField(`play-${key}`, label, setup[key], facts[key], (typed) => change({ [key]: typed }));
    const paper = h(
      "div",
      { class: "paper" },
      form(setup),
      amount("stake", t("점당 금액", "Coins a point")),
      amount("purse", t("밑천", "Each purse")),
      h(
        "div",
        { class: "actions" },
        button(
          { "data-key": "start", class: "primary" },
          start,
          hasGame ? t("새 게임 시작", "Start a new game") : t("패 돌리기", "Deal"),
        ),
        otherGames(hasGame),
      ),
      rulesEditor(facts.rules, changeRules),
    );
    return [h("div", { class: "setup" }, hero(), paper)];
  });
}
