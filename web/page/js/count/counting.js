// A count as one value, with all that belongs to it, and the changes to it that reach beyond one field.
/** @import { ChangeRules } from "../house-rules.js" */
/** @import { Change } from "../kept.js" */
/** @import { Key } from "../store.js" */
/** @import { Count } from "../types.js" */
import { Refusal } from "../engine.js";
import { presetName, rulesOf, usableRules } from "../house-rules.js";
import { Kept } from "../kept.js";
import { t } from "../language.js";
import { asFields, asText } from "../parts.js";
import { placeOfVisit } from "../place.js";
import { strayKeys } from "./extras.js";
import { read, written } from "./link.js";
import { cardsIn, holderOf } from "./piles.js";

/**
 * @typedef {object} Counting
 * @property {Count} count what is shown and billed
 * @property {Record<string, string>} aside what means nothing under these rules, and comes back with its own
 * @property {Record<string, string>} rules each game's house rules
 * @property {string} pile the pile that a tap fills
 */

/** These are the table's, and stay for the next hand. */
const OF_THE_TABLE = ["preset", "rules", "stake", "limit", "name1", "name2"];

const PARTS = {
  count: { key: /** @type {Key} */ ("count"), read: readOrBlank, write: written },
  aside: asFields("count-aside"),
  rules: asFields("count-rules"),
  pile: asText("count-pile"),
};

/** @type {Kept<Counting>} */
export const ownCount = new Kept(PARTS);

/**
 * A link's count lives in the address, and the rest of it with the address in the tab's history.
 * @param {AbortSignal} signal once it is aborted, the address is another screen's
 * @returns {Kept<Counting>}
 */
export function linkedCount(signal) {
  const load = (/** @type {Key} */ key) =>
    key === "count" ? location.hash.replace("#count?", "") : (placeOfVisit()[key] ?? "");
  const save = (/** @type {[Key, string][]} */ texts) => {
    const { count = load("count"), ...rest } = Object.fromEntries(texts);
    if (!signal.aborted) {
      history.replaceState({ ...placeOfVisit(), ...rest }, "", `#count?${count}`);
    }
  };
  return new Kept(PARTS, { load: (key) => (signal.aborted ? "" : load(key)), save });
}

/**
 * @param {string} text
 * @returns {Count}
 */
function readOrBlank(text) {
  try {
    return read(text);
  } catch (failure) {
    if (failure instanceof Refusal) {
      return { preset: "matgo" };
    }
    throw failure;
  }
}

/**
 * @param {Record<string, string>} fields
 * @param {(key: string) => boolean} isWanted
 */
function only(fields, isWanted) {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => isWanted(key)));
}

/**
 * The count under another game or other rules. Nothing is dropped: what doesn't fit is set aside.
 * @param {Counting} now
 * @param {string} preset
 * @param {string} rules
 * @returns {Promise<Pick<Counting, "count" | "aside">>}
 */
async function playedAs({ count, aside }, preset, rules) {
  // A card that has been tapped into another pile meanwhile has left this one.
  const loser2 = cardsIn(aside, "loser2").filter((code) => !holderOf(count, code));
  const all = { ...aside, loser2: loser2.join(" "), ...count, preset, rules };
  const stray = strayKeys(all, await rulesOf(all));
  return {
    count: { ...only(all, (key) => !stray.includes(key)), preset },
    aside: only(all, (key) => stray.includes(key)),
  };
}

/**
 * @param {Counting} now
 * @param {string} preset
 * @returns {Promise<Change<Counting>>}
 */
export async function withGame(now, preset) {
  const rules = rulesByGame(now);
  return { ...(await playedAs(now, preset, await usableRules({ preset, rules: rules[preset] }))), rules };
}

/**
 * The rules that are put by for each game. Those of a link's count are in its address until its game is first left.
 * @param {Counting} counting
 */
export function rulesByGame({ count, rules }) {
  return { ...rules, [count.preset]: rules[count.preset] || (count.rules ?? "") };
}

/**
 * @param {Kept<Counting>} counting
 * @param {string} [game] the preset whose rules are meant, if it is not the count's own
 * @returns {ChangeRules}
 */
export function changeRulesOf(counting, game) {
  return (edit, wiped) =>
    counting.change(async (now) => {
      const preset = game ?? now.count.preset;
      const rules = await edit({
        preset,
        rules: await usableRules({ preset, rules: game ? rulesByGame(now)[game] : now.count.rules }),
      });
      const fitted = preset === now.count.preset ? await playedAs(now, preset, rules) : {};
      return { ...fitted, rules: { ...now.rules, [preset]: rules }, wiped };
    });
}

/**
 * @param {Counting} now
 * @returns {Change<Counting>}
 */
export function nextHand({ count, aside }) {
  const stays = (/** @type {string} */ key) => OF_THE_TABLE.includes(key);
  return {
    count: { ...only(count, stays), preset: count.preset },
    aside: only(aside, stays),
    pile: "",
    wiped: t("패를 비웠습니다.", "The hand is cleared."),
  };
}

/**
 * @param {Counting} own
 * @param {Counting} linked
 * @returns {Change<Counting>}
 */
export function adopted(own, { count, aside, pile }) {
  const [ownRules, rules] = [rulesByGame(own)[count.preset] ?? "", count.rules ?? ""];
  const game = presetName(count.preset);
  return {
    count,
    aside,
    pile,
    rules: { ...rulesByGame(own), [count.preset]: rules },
    wiped:
      ownRules === rules
        ? t("내 계산을 링크의 것으로 바꿨습니다.", "The link's count has replaced yours.")
        : t(
            `내 계산과 ${game} 하우스 룰을 링크의 것으로 바꿨습니다.`,
            `The link's count has replaced yours, and its house rules have replaced yours for ${game}.`,
          ),
  };
}
