// The presets, and the editor of house rules. The library lists the settings and their values.
/** @import { Game, Setting, TableRules } from "./types.js" */
import { button, h, menu, redraw } from "./dom.js";
import { ask, orRefusal, Refusal } from "./engine.js";
import { t } from "./language.js";
import { offerUndo } from "./notice.js";
import { ownSets } from "./own-sets.js";
import { draft, keepDraft } from "./store.js";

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
 * @typedef {TableRules & {changed: Setting[], game: Game, signal: AbortSignal}} HouseRules
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<HouseRules>} the table's rules, and those that differ from its preset
 */
export async function rulesOf(game, signal) {
  const preset = await ask("settings", { ...game, rules: "" }, signal);
  const table = await ask("settings", game, signal);
  return {
    ...table,
    game,
    signal,
    changed: table.settings.filter((setting, at) => setting.value !== preset.settings[at]?.value),
  };
}

/** Stays open or shut while what it holds is drawn again. */
export class RulesEditor {
  #summary = h("summary");
  #list = h("div");
  element = remembered("rules", h("details", { class: "house-rules" }, this.#summary, this.#list));
  #isShown;

  /** @param {(setting: Setting) => boolean} [isShown] a setting that has been changed is shown anyway */
  constructor(isShown = () => true) {
    this.#isShown = isShown;
  }

  /**
   * @param {HouseRules} rules
   * @param {(rules: string) => unknown} onChange
   */
  show({ groups, settings, changed, deck, game, signal }, onChange) {
    /** A space parts two rules in a link, so a comma stands for it within a value. */
    const rulesWith = (/** @type {Setting} */ setting, /** @type {string} */ value) =>
      [...changed.filter((each) => each !== setting), { ...setting, value }]
        .map((each) => `${each.name}=${each.value.trim().replaceAll(/\s+/g, ",")}`)
        .join(" ");

    const chosen = (/** @type {Setting} */ setting) => {
      const values = setting.values.map(
        (value) => /** @type {[string, string]} */ ([value, valueName(setting, value)]),
      );
      return menu(`rule ${setting.name}`, label(setting), values, setting.value, (value) =>
        onChange(rulesWith(setting, value)),
      );
    };

    /** Sets that the library refuses change no rule, and come back with the reason. */
    const sets = (/** @type {Setting} */ setting) =>
      ownSets(label(setting), setting.value, deck, async (text) => {
        const table = await orRefusal(ask("settings", { ...game, rules: rulesWith(setting, text) }, signal));
        if (table instanceof Refusal) {
          return table.message;
        }
        const written = table.settings.find((each) => each.name === setting.name)?.value ?? text;
        onChange(rulesWith(setting, written));
        if (written.length < setting.value.length) {
          offerUndo(t("약을 지웠습니다.", "The set is removed."), () => onChange(game.rules ?? ""));
        }
        return "";
      });
    const reset = () => {
      onChange("");
      offerUndo(t("하우스 룰을 지웠습니다.", "The house rules are cleared."), () => onChange(game.rules ?? ""));
    };
    const field = (/** @type {Setting} */ setting) => {
      const element = setting.freeText ? sets(setting) : chosen(setting);
      element.classList.toggle("changed", changed.includes(setting));
      return element;
    };
    const changes = changed.map((setting) => `${title(setting)}: ${valueName(setting, setting.value)}`).join(", ");
    redraw(this.#summary, t("하우스 룰", "House rules"), changes && h("small", {}, changes));
    redraw(
      this.#list,
      button({ "data-key": "reset-rules", off: !changes }, reset, t("기본 규칙으로", "Back to the preset")),
      groups.flatMap((group) => {
        const fields = settings
          .filter((setting) => setting.group === group.id && (this.#isShown(setting) || changed.includes(setting)))
          .map(field);
        return fields.length > 0
          ? [
              remembered(
                `rules ${group.id}`,
                h("details", {}, h("summary", { "data-key": `group ${group.id}` }, group.title), fields),
              ),
            ]
          : [];
      }),
    );
  }
}

/** @param {Setting} setting */
function title(setting) {
  return t(setting.titleKo, setting.title);
}

/** @param {Setting} setting */
function label(setting) {
  return [h("b", {}, title(setting)), h("small", {}, t(setting.descriptionKo, setting.description))];
}

/**
 * @param {Setting} setting
 * @param {string} value
 */
function valueName(setting, value) {
  return t(setting.valuesKo[setting.values.indexOf(value)] ?? value, value);
}

/**
 * @param {string} name
 * @param {HTMLDetailsElement} details
 */
function remembered(name, details) {
  details.open = draft(name) === "open";
  details.addEventListener("toggle", () => {
    keepDraft(name, details.open ? "open" : "");
  });
  return details;
}
