// The presets, and the editor of house rules. The library lists the settings and their values.
/** @import { Game, Setting, TableRules } from "./types.js" */
import { button, h, menu, redraw } from "./dom.js";
import { ask } from "./engine.js";
import { t } from "./language.js";

/** @type {Record<string, string>} */
// prettier-ignore
const VALUES_IN_KOREAN = {
  on: "켬", off: "끔", none: "없음", asked: "물어봄", automatic: "자동", declared: "선언", best: "유리한 쪽",
  buried: "묻음", kept: "가져옴", doubled: "두 배", doubles: "두 배", plain: "배수 없이", every: "고마다",
  "first-two": "2고까지", "until-doubling": "3고부터 없음", first: "먼저 한 사람", last: "나중에 한 사람",
  hand: "손패의 합", zero: "0점", highest: "높은 사람", lowest: "낮은 사람", next: "다음 사람", majority: "과반",
  two: "두 명", "leader-wins": "선이 이김", nagari: "나가리", redeal: "다시 돌림", meongbak: "멍박",
  movable: "옮길 수 있음", ssangpi: "쌍피", yeolkkeut: "열끗", stands: "뻑", takes: "가져감",
};

/** @param {string} preset */
export function presetName(preset) {
  /** @type {Record<string, string>} */
  const names = {
    matgo: t("맞고", "Matgo"),
    online: t("온라인 맞고", "Matgo, as online"),
    room: t("게임방 맞고 (밀기, 미션)", "Matgo, with pushes and missions"),
    gostop: t("고스톱", "Go-Stop"),
    ppong: t("뽕", "Ppong"),
    nairong: t("나이롱뽕", "Nairong-ppong"),
  };
  return names[preset] ?? preset;
}

/**
 * @typedef {TableRules & {changed: Setting[]}} HouseRules
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<HouseRules>} the table's rules, and those that differ from its preset
 */
export async function rulesOf(game, signal) {
  const preset = await ask("settings", { ...game, rules: "" }, signal);
  const table = await ask("settings", game, signal);
  return { ...table, changed: table.settings.filter((setting, at) => setting.value !== preset.settings[at]?.value) };
}

/** Stays open or shut while what it holds is drawn again. */
export class RulesEditor {
  #summary = h("summary");
  #list = h("div");
  element = h("details", { class: "house-rules" }, this.#summary, this.#list);

  /**
   * @param {HouseRules} rules
   * @param {(rules: string) => unknown} onChange
   */
  show({ settings, changed }, onChange) {
    const change = (/** @type {Setting} */ setting, /** @type {string} */ value) => {
      const chosen = [...changed.filter((each) => each !== setting), { ...setting, value }];
      onChange(chosen.map((each) => `${each.name}=${each.value}`).join(" "));
    };
    const field = (/** @type {Setting} */ setting) => {
      const label = [t(setting.descriptionKo, setting.description), " ", h("code", {}, setting.name)];
      const values = setting.values.map((value) => /** @type {[string, string]} */ ([value, valueName(value)]));
      const element = menu(`rule ${setting.name}`, label, values, setting.value, (value) => {
        change(setting, value);
      });
      element.classList.toggle("changed", changed.includes(setting));
      return element;
    };
    const changes = changed.map((setting) => `${setting.name} ${valueName(setting.value)}`).join(", ");
    redraw(this.#summary, t("하우스 룰", "House rules"), changes && h("small", {}, changes));
    redraw(
      this.#list,
      button(
        { "data-key": "reset-rules", off: !changes },
        () => onChange(""),
        t("기본 규칙으로", "Back to the preset"),
      ),
      settings.map(field),
    );
  }
}

/** @param {string} value */
function valueName(value) {
  return t(VALUES_IN_KOREAN[value] ?? value, value);
}
