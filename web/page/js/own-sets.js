// A table's own sets, each made by tapping its cards. The library's text for them is "name worth cards / name worth cards".
/** @import { Code } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { facts, row } from "./cards.js";
import { deckButtons } from "./deck.js";
import { button, h, menu, numbers, switched, textField } from "./dom.js";
import { orRefusal, recall, Refusal } from "./engine.js";
import { Kept } from "./kept.js";
import { t } from "./language.js";
import { asJson } from "./parts.js";
import { TAB } from "./store.js";

/** @typedef {{name: string, worth: string, cards: Code[]}} OwnSet its worth is such as `4` or `x2` */
/** @typedef {(edit: (sets: string) => string, wiped?: string) => Promise<unknown>} ChangeSets */

const NONE = "none";

/** @type {OwnSet & {isOpen: boolean}} */
const BLANK = { name: "", worth: "3", cards: [], isOpen: false };

/** The set that is being made. It belongs to no table until it is added. */
const making = new Kept({ set: asJson("new-set", BLANK) }, TAB);

/**
 * @param {string} value that of the rule `sets`
 * @returns {OwnSet[]}
 */
export function setsIn(value) {
  return (["", NONE].includes(value) ? [] : value.split(" / "))
    .map((set) => set.split(" "))
    .map(([name = "", worth = "", ...cards]) => ({ name, worth, cards }));
}

/** @param {OwnSet[]} sets */
function written(sets) {
  return sets.map(({ name, worth, cards }) => [name, worth, ...cards].join(" ")).join(" / ") || NONE;
}

/** @param {string} worth */
function worthName(worth) {
  return worth.startsWith("x") ? `×${worth.slice(1)}` : t(`${worth}점`, `+${worth}`);
}

/** @param {OwnSet} set */
export function pictured({ name, worth, cards }) {
  return h("span", { class: "pictured-set" }, h("b", {}, `${name} ${worthName(worth)}`), row(cards));
}

function newSet() {
  const { set } = making.value;
  return { ...set, name: set.name.trim().replaceAll(/\s+/g, "-") };
}

/** @param {OwnSet} set */
function isWhole({ name, cards }) {
  return name !== "" && cards.length > 1;
}

/**
 * The name is checked alone, since a comma or a slash in it would be taken for the end of the name.
 * @param {OwnSet} set
 * @param {AbortSignal} [signal]
 */
async function nameProblem({ name }, signal) {
  const checked = name && (await orRefusal(recall("set-name", { name }, signal)));
  return checked instanceof Refusal ? checked.message : "";
}

/**
 * What the library has against the set that is being made, or the empty text.
 * @param {ChangeSets} tryOut
 * @param {AbortSignal} signal
 */
export async function newSetProblem(tryOut, signal) {
  const set = newSet();
  const problem = set.isOpen ? await nameProblem(set, signal) : "";
  const tried =
    set.isOpen && !problem && isWhole(set) && (await orRefusal(tryOut((sets) => written([...setsIn(sets), set]))));
  return tried instanceof Refusal ? tried.message : problem;
}

/**
 * @param {Code[]} deck
 * @param {string} problem
 * @param {ChangeSets} changeSets
 */
function newSetForm(deck, problem, changeSets) {
  const { name, worth, cards, isOpen } = making.value.set;
  const change = (/** @type {Partial<typeof BLANK>} */ changes) =>
    making.change(({ set }) => ({ set: { ...set, ...changes } }));
  const flip = button(
    { "data-key": "new-set" },
    () => change({ isOpen: !isOpen }),
    isOpen ? t("닫기", "Close") : t("약 만들기", "Make a set"),
  );
  if (!isOpen) {
    return [flip];
  }
  const add = async () => {
    const set = newSet();
    if (isWhole(set) && !(await nameProblem(set)) && (await changeSets((sets) => written([...setsIn(sets), set])))) {
      await change(BLANK);
    }
  };
  const worths = [...numbers(1, 30).map(([each]) => each), "x2", "x3", "x4", "x8"];
  return [
    textField("set-name", t("약 이름", "Its name"), name, (typed) => change({ name: typed })),
    menu(
      "set-worth",
      t("값", "Its worth"),
      worths.map((each) => [each, worthName(each)]),
      worth,
      (chosen) => change({ worth: chosen }),
    ),
    deckButtons(
      "set",
      deck.filter((code) => facts(code).month > 0),
      (code) => ({ pile: cards.includes(code) ? "winner" : undefined, isPressed: cards.includes(code) }),
      (code) => change({ cards: switched(cards, code, !cards.includes(code)) }),
    ),
    h("p", { class: "error", role: "alert" }, problem || false),
    !isWhole(newSet()) &&
      h(
        "p",
        { class: "headings" },
        t("이름을 적고, 패를 두 장 이상 고르세요.", "Give it a name, and tap two cards or more."),
      ),
    h("div", { class: "actions" }, button({ "data-key": "add-set", class: "primary" }, add, t("넣기", "Add it")), flip),
  ];
}

/**
 * @param {Child[]} label
 * @param {string} value
 * @param {Code[]} deck
 * @param {string} problem
 * @param {ChangeSets} changeSets
 */
export function ownSets(label, value, deck, problem, changeSets) {
  const shown = (/** @type {OwnSet} */ set) => {
    const remove = () =>
      changeSets(
        (sets) => written(setsIn(sets).filter((each) => each.name !== set.name)),
        t("약을 지웠습니다.", "The set is removed."),
      );
    return h(
      "div",
      { class: "own-set" },
      pictured(set),
      button({ "data-key": `remove-set ${set.name}` }, remove, t("지우기", "Remove")),
    );
  };
  return h(
    "div",
    { class: "own-sets" },
    h("p", {}, label),
    setsIn(value).map(shown),
    newSetForm(deck, problem, changeSets),
  );
}
