// A table's own sets, each made by tapping its cards. The library's text for them is "name worth cards / name worth cards".
/** @import { Code } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { facts, row } from "./cards.js";
import { deckButtons } from "./deck.js";
import { button, h, menu, numbers, redraw, textField } from "./dom.js";
import { t } from "./language.js";
import { draft, keepDraft } from "./store.js";

const NONE = "none";

/** @param {string} worth such as `4` or `x2` */
function worthName(worth) {
  return worth.startsWith("x") ? `×${worth.slice(1)}` : t(`${worth}점`, `+${worth}`);
}

/**
 * @param {Child[]} label
 * @param {string} value
 * @param {Code[]} deck
 * @param {(value: string) => Promise<string>} onChange gives the library's refusal, or the empty text
 */
export function ownSets(label, value, deck, onChange) {
  const sets = value === NONE ? [] : value.split(" / ");
  const form = h("div");
  const problem = h("p", { class: "error", role: "alert" });
  const chosen = () => draft("set cards").split(" ").filter(Boolean);
  const keep = (/** @type {string} */ part) => (/** @type {string} */ text) => {
    keepDraft(`set ${part}`, text);
  };
  const open = (/** @type {boolean} */ isOpen) => {
    keepDraft("set open", isOpen ? "open" : "");
    draw();
  };

  const add = async () => {
    const [name, cards] = [draft("set name").trim().replaceAll(/\s+/g, "-"), chosen()];
    const lacking = t("이름을 적고, 패를 두 장 이상 고르세요.", "Give it a name, and tap two cards or more.");
    const refusal =
      name && cards.length > 1
        ? await onChange([...sets, [name, draft("set worth") || "3", ...cards].join(" ")].join(" / "))
        : lacking;
    redraw(problem, refusal || false);
    if (!refusal) {
      ["name", "cards", "open"].forEach((part) => {
        keep(part)("");
      });
    }
  };
  const tap = (/** @type {Code} */ code) => {
    keep("cards")((chosen().includes(code) ? chosen().filter((each) => each !== code) : [...chosen(), code]).join(" "));
    draw();
  };
  const draw = () => {
    const worths = [...numbers(1, 30).map(([each]) => each), "x2", "x3", "x4", "x8"];
    const stateOf = (/** @type {Code} */ code) => ({
      pile: chosen().includes(code) ? "winner" : undefined,
      isPressed: chosen().includes(code),
    });
    redraw(
      form,
      draft("set open")
        ? [
            textField("set-name", t("약 이름", "Its name"), draft("set name"), keep("name"), { maxlength: 20 }),
            menu(
              "set-worth",
              t("값", "Its worth"),
              worths.map((each) => [each, worthName(each)]),
              draft("set worth") || "3",
              keep("worth"),
            ),
            deckButtons(
              "set",
              deck.filter((code) => facts(code).month > 0),
              stateOf,
              tap,
            ),
            h(
              "div",
              { class: "actions" },
              button({ "data-key": "add-set", class: "primary" }, add, t("넣기", "Add it")),
              button(
                { "data-key": "new-set" },
                () => {
                  open(false);
                },
                t("닫기", "Close"),
              ),
            ),
          ]
        : button(
            { "data-key": "new-set" },
            () => {
              open(true);
            },
            t("약 만들기", "Make a set"),
          ),
    );
  };
  const shown = (/** @type {string} */ set) => {
    const [name = "", worth = "", ...cards] = set.split(" ");
    const remove = () => onChange(sets.filter((each) => each !== set).join(" / ") || NONE);
    return h(
      "div",
      { class: "own-set" },
      h("b", {}, `${name} ${worthName(worth)}`),
      row(cards),
      button({ "data-key": `remove-set ${name}` }, remove, t("지우기", "Remove")),
    );
  };
  draw();
  return h("div", { class: "own-sets" }, h("p", {}, label), sets.map(shown), form, problem);
}
