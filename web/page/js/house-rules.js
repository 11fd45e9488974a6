// The presets, and the editor of house rules. The library lists the settings and their values.
/** @import { Game, Setting, TableRules } from "./types.js" */
import { facts } from "./cards.js";
import { disclosure } from "./disclosure.js";
import { button, h, menu } from "./dom.js";
import { orRefusal, recall, Refusal } from "./engine.js";
import { t } from "./language.js";
import { newSetProblem, ownSets, pictured, setsIn } from "./own-sets.js";

/** @typedef {TableRules & {changed: Setting[], setProblem: string}} HouseRules */

/**
 * Gives a table the house rules that `edit` makes of its game as it then stands.
 * @typedef {(edit: (game: Game) => Promise<string>, wiped?: string) => Promise<boolean>} ChangeRules
 */

/** @param {string} preset */
export function presetName(preset) {
  /** @type {Record<string, string>} */
  const names = {
    matgo: t("맞고", "Matgo"),
    online: t("온라인 맞고", "Matgo, as online"),
    room: t("게임방 맞고 (밀기, 미션)", "Matgo, with pushes and missions"),
    gostop: t("고스톱", "Go-Stop"),
    gwangpalgi: t("광팔기", "Gwangpalgi"),
    ppong: t("뽕", "Ppong"),
    nairong: t("나이롱뽕", "Nairong-ppong"),
  };
  return names[preset] ?? preset;
}

/**
 * @param {TableRules} rules
 * @param {string} name
 */
export function ruleOf(rules, name) {
  return rules.settings.find((each) => each.name === name)?.value ?? "";
}

/**
 * @param {TableRules} rules
 * @param {string} name
 */
export function hasRule(rules, name) {
  return !["", "off", "0"].includes(ruleOf(rules, name));
}

/**
 * The table's rules, and those that differ from its preset.
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export async function rulesOf({ preset, players = "", rules = "" }, signal) {
  const standard = await recall("settings", { preset, players, rules: "" }, signal);
  const table = await recall("settings", { preset, players, rules }, signal);
  return { ...table, changed: table.settings.filter((setting, at) => setting.value !== standard.settings[at]?.value) };
}

/**
 * Rules that were put by for a game, or none if the library refuses them. No form may stay shut over rules that it can't show.
 * @param {Game} game
 */
export async function usableRules(game) {
  return (await orRefusal(rulesOf(game))) instanceof Refusal ? "" : (game.rules ?? "");
}

/**
 * All that the editor shows.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<HouseRules>}
 */
export async function houseRulesOf(game, signal) {
  const setProblem = await newSetProblem((edit) => withRule(game, "sets", edit), signal);
  return { ...(await rulesOf(game, signal)), setProblem };
}

/**
 * The game's house rules with one of them changed. It throws the library's refusal of them.
 * @param {Game} game
 * @param {string} name
 * @param {(value: string) => string} edit
 */
async function withRule(game, name, edit) {
  // A space parts two rules in a link, so a comma stands for it within a value.
  const written = (/** @type {{name: string, value: string}[]} */ settings) =>
    settings.map((each) => `${each.name}=${each.value.replaceAll(" ", ",")}`).join(" ");
  const now = await rulesOf(game);
  const wanted = [...now.changed.filter((each) => each.name !== name), { name, value: edit(ruleOf(now, name)) }];
  return written((await rulesOf({ ...game, rules: written(wanted) })).changed);
}

/**
 * @param {HouseRules} rules
 * @param {ChangeRules} change
 * @param {(setting: Setting) => boolean} [isShown] a setting that has been changed is shown anyway
 */
export function rulesEditor({ groups, settings, changed, deck, setProblem }, change, isShown = () => true) {
  const field = (/** @type {Setting} */ setting) => {
    const set = (/** @type {(value: string) => string} */ edit, wiped = "") =>
      change((game) => withRule(game, setting.name, edit), wiped);
    // The library tells how to type a set, and here it is made by taps.
    const told = setting.freeText
      ? t(
          "이 자리에서만 치는 약입니다. 패를 다 모으면 점수가 붙거나 곱절이 됩니다.",
          "Sets of this table's own. A pile with all the cards gets points, or a factor.",
        )
      : t(setting.descriptionKo, setting.description);
    const label = [h("b", {}, title(setting)), h("small", {}, told)];
    const element = setting.freeText
      ? ownSets(label, setting.value, deck, setProblem, set)
      : menu(
          `rule ${setting.name}`,
          label,
          setting.values.map((value) => [value, valueName(setting, value)]),
          setting.value,
          (value) => set(() => value),
        );
    element.classList.toggle("changed", changed.includes(setting));
    return element;
  };
  const section = (/** @type {{id: string, title: string}} */ group) => {
    const shown = settings.filter((each) => each.group === group.id && (isShown(each) || changed.includes(each)));
    return shown.length > 0 && disclosure(`group ${group.id}`, {}, group.title, () => [shown.map(field)]);
  };
  const reset = () => change(() => Promise.resolve(""), t("하우스 룰을 지웠습니다.", "The house rules are cleared."));
  return disclosure("rules", { class: "house-rules" }, [t("하우스 룰", "House rules"), ...changed.map(stated)], () => [
    button({ "data-key": "reset-rules", off: changed.length === 0 }, reset, t("기본 규칙으로", "Back to the preset")),
    groups.map(section),
  ]);
}

/**
 * A rule by its title, with its value in words, or its sets as cards.
 * @param {Setting} setting
 */
export function stated(setting) {
  const sets = setting.freeText ? setsIn(setting.value) : [];
  return h(
    "small",
    { class: "stated" },
    sets.length > 0 ? sets.map(pictured) : `${title(setting)}: ${valueName(setting, setting.value)}`,
  );
}

/** @param {Setting} setting */
function title(setting) {
  return t(setting.titleKo, setting.title);
}

/**
 * @param {Setting} setting
 * @param {string} value
 */
function valueName(setting, value) {
  return t(setting.valuesKo[setting.values.indexOf(value)] ?? value, value.replaceAll(/(?<=\w)-/g, " "))
    .replaceAll(/\bJ[123]\b/g, (code) => facts(code).name)
    .replaceAll(/,(?! )/g, ", ");
}
