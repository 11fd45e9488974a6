// The steps that a wanderer takes, each chosen by a seed.
/** @import { Page } from "@playwright/test" */
/** @import { Control } from "./look.js" */
import { atRest } from "./look.js";

const NAMES = [
  "엄마",
  "Dad",
  "큰 이모",
  "이모",
  "이모부",
  "José",
  "O'Neil",
  "Bob2",
  "원",
  "나",
  "막내♥",
  "Maximiliana-Wolfgang",
  "큰고모네둘째며느리의친정어머니",
  "constructor",
  "피박",
  "7",
  " ",
  "",
];
const AMOUNTS = ["100", "500", "1,000", "2백원", "1만 5천", "123456789", "100", "0", "0.5", "-3", "x", ""];
const SCORES = ["0", "12", "30", "7", "21-", "-21", "41", "5", "1000", "x", ""];
const SHEETS = [
  "사람 엄마 아빠\n점당 100\n엄마 7점, 아빠 피박\n",
  "players A B C\nA 3\nB 5 ?\nC 4 points, A gobak\n",
  "hello",
  "뽕\n사람 A B\n0 12\n",
  "",
];

/** @type {[key: RegExp, texts: string[]][]} */
const TEXTS = [
  [/^name/, NAMES],
  [/^score/, SCORES],
  [
    /^set-name/,
    [
      "비도리",
      "full moon",
      "가나다라마바사아자차카타파하가나다라마바",
      "WWWWWWWWWWWWWWWWWWWW",
      "a/b",
      "약1",
      "godori",
      "",
    ],
  ],
  [/^(sheet|record)$/, SHEETS],
  [/^line$/, ["nagari", "what", ""]],
  [/./, AMOUNTS],
];

/**
 * How much likelier than the rest some kinds of control are, so that a run gets on with an evening.
 * @type {Record<string, number>}
 */
const WEIGHTS = {
  write: 6,
  start: 3,
  winner: 3,
  points: 3,
  "sat-out": 2,
  deck: 5,
  set: 3,
  hand: 3,
  move: 6,
  score: 6,
  name: 3,
  "new-evening": 0.3,
  clear: 0.4,
  new: 0.3,
  cancel: 0.5,
};

const MARK = /^(pibak|gwangbak|gobak|shodang|ttibak) /;
const WINNER = [/^kind win/, /^winner /, /^sat-out /];

/**
 * Single taps seldom make a whole entry. An errand takes a control of each of these kinds in turn, where there is one.
 * @type {RegExp[][]}
 */
export const ERRANDS = [
  [...WINNER, /^way points/, /^points /, MARK, /^write/],
  [...WINNER, /^way points/, /^points /, MARK, MARK, /^winner /, / more$/, /^write/],
  [...WINNER, /^way counts/, /^counts .*(gwang|dan|godori)$/, /^counts /, /^counts /, /^winner /, /^counts /, /^write/],
  [...WINNER, /^way piles/, /^deck /, /^deck /, /^piles loser/, /^deck /, /^pile-way /, /^counts\d/, /^write/],
  [/^kind (handover|sale|stake)/, /^(owed|from) /, /^to /, /^to /, /^coins/, /^write/],
  [/^name 0/, /^name 1/, /^name 2/, /^(start|write)/],
  [/^score /, /^(score|hand) /, /^(score|hand) /, /^(sign|bagaji) /, /^write/],
  [/^see-bill/, /^preset/, /^piles loser/, /^deck /, /^deck /, /^(name2|gobak|mission|pushes more)/, /^preset/],
  [/^see-bill/, /^piles winner/, /^deck /, /^deck /, /^piles loser/, /^deck .*[GT]$/, /^pile-way counts/, /^counts\d/],
  [/^rules/, /^group points/, /^new-set/, /^set-name/, /^set /, /^set /, /^add-set/],
];

export class Chance {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = (seed * 7919) % 2147483646 || 1;
  }

  /** From 0 up to 1, by the generator of Park and Miller. */
  next() {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {(item: T) => number} [weightOf]
   */
  among(items, weightOf = () => 1) {
    let left = this.next() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return /** @type {T} */ (items.find((item) => (left -= weightOf(item)) < 0));
  }
}

/**
 * A kind of control is chosen first, or the fifty cards of the deck would get every tap.
 * @param {Control[]} controls
 * @param {Chance} chance
 * @returns {{control: Control, value: string}}
 */
export function chooseStep(controls, chance) {
  const kindOf = (/** @type {Control} */ { key }) => key.split(" ")[0] ?? "";
  const kind = chance.among([...new Set(controls.map(kindOf))], (each) => WEIGHTS[each] ?? 1);
  const control = chance.among(
    controls.filter((each) => kindOf(each) === kind),
    ({ type, state }) => (type === "field" && !state ? 4 : 1),
  );
  const values = control.type === "field" ? (TEXTS.find(([key]) => key.test(control.key))?.[1] ?? []) : control.options;
  // Low counts are the ones that can stand together in one deck.
  return {
    control,
    value:
      values.length > 0
        ? chance.among(values, (each) => (control.type === "menu" ? 1 / (2 + values.indexOf(each)) : 1))
        : "",
  };
}

/**
 * @param {Page} page
 * @param {Pick<Control, "key" | "type">} control
 * @param {string} [value]
 */
export async function use(page, { key, type }, value = "") {
  const control = page.locator(`[data-key=${JSON.stringify(key)}]:visible`).last();
  const patience = { timeout: 10_000 };
  if (type === "field") {
    await control.fill(value, patience);
  } else if (type === "menu") {
    await control.selectOption(value, patience);
  } else {
    // Of a card on the floor, only the left edge is sure to lie open.
    await control.click({ ...patience, position: key.startsWith("floor ") ? { x: 5, y: 20 } : undefined });
  }
  await atRest(page);
}
