// The start of an evening: the game, the players and the stake become the headings of a sheet.
import { amountField, amountsRead } from "../amount.js";
import { button, h, redraw, segments, textField } from "../dom.js";
import { ask, latestOnly, orRefusal, Refusal } from "../engine.js";
import { presetName, RulesEditor, rulesOf } from "../house-rules.js";
import { t } from "../language.js";
import { draft, keepDraft, loadFields, saveFields } from "../store.js";
import { quoted } from "./entry.js";

const MOST_NAMES = 16;

/** @param {string[]} names */
export function rememberNames(names) {
  keepDraft("names", names.join("\n"));
}

/**
 * @param {AbortSignal} signal
 * @param {(text: string) => unknown} onStart
 */
export async function startForm(signal, onStart) {
  const latest = latestOnly(signal);
  const names = draft("names").split("\n");
  const [fields, money, problem] = [h("div"), h("div"), h("p", { class: "error", role: "alert" })];
  const editor = new RulesEditor((setting) => setting.changesABill);
  const preset = () => draft("evening game") || "gostop";
  // Count and the evening are played at the same table, so they share its house rules.
  const rules = () => (preset() === "ppong" ? "" : (loadFields("count-rules")[preset()] ?? ""));
  /** @type {string | undefined} */
  let stake = draft("evening coins") || "100";

  const start = async () => {
    await amountsRead();
    const players = names.map((name) => name.trim().normalize()).filter(Boolean);
    const headings = [
      t(presetName(preset()), preset()),
      `${t("사람", "players")} ${players.map(quoted).join(", ")}`,
      ...(preset() === "ppong" ? [] : [`${t("점당", "stake")} ${stake ?? ""}`]),
      ...rules()
        .split(" ")
        .filter(Boolean)
        .map((rule) => `${t("규칙", "rule")} ${rule.replace("=", " ").replaceAll(",", " ")}`),
    ];
    const text = `${headings.join("\n")}\n`;
    const sheet = await orRefusal(ask("settle", { text }, signal));
    if (players.length < 2 || (!stake && preset() !== "ppong")) {
      redraw(
        problem,
        t("치는 사람의 이름과 점당 금액을 적으세요.", "Name the players, and give the coins for a point."),
      );
    } else if (sheet instanceof Refusal) {
      redraw(problem, sheet.doubt.message);
    } else if (sheet.players.join("\n") !== players.join("\n")) {
      redraw(problem, t("이름에서 따옴표와 기호를 빼 주세요.", "Please leave quotes and signs out of the names."));
    } else {
      await onStart(text);
    }
  };
  const draw = async () => {
    const least = preset() === "matgo" ? 2 : preset() === "gostop" ? 3 : 4;
    names.push(...Array.from({ length: least - names.length }, () => ""));
    const named = (/** @type {string} */ name, /** @type {number} */ at) =>
      textField(
        `name ${at}`,
        t(`${at + 1}번째 사람`, `Player ${at + 1}`),
        name,
        (text) => {
          names[at] = text;
          rememberNames(names);
        },
        { maxlength: 20 },
      );
    redraw(
      fields,
      segments(
        "game",
        t("게임", "Game"),
        ["gostop", "matgo", "ppong"].map((each) => [each, presetName(each)]),
        preset(),
        (game) => {
          keepDraft("evening game", game);
          return draw();
        },
      ),
      names.map(named),
      button(
        { "data-key": "add-name", off: names.length >= MOST_NAMES },
        () => {
          names.push("");
          return draw();
        },
        t("한 사람 더", "One more player"),
      ),
    );
    money.hidden = editor.element.hidden = preset() === "ppong";
    if (preset() !== "ppong") {
      editor.show(await rulesOf({ preset: preset(), rules: rules() }, latest()), (changed) => {
        saveFields("count-rules", { ...loadFields("count-rules"), [preset()]: changed });
        return draw();
      });
    }
  };
  redraw(
    money,
    amountField("evening-stake", t("점당 금액", "Coins a point"), stake, signal, (coins) => {
      stake = coins;
      keepDraft("evening coins", coins ?? "");
    }),
  );
  await draw();
  return h(
    "section",
    { class: "paper" },
    h("h2", {}, t("오늘 판의 점수판", "Keep this evening's score")),
    fields,
    money,
    problem,
    h("div", { class: "actions" }, button({ "data-key": "start", class: "primary" }, start, t("시작", "Start"))),
    editor.element,
  );
}
