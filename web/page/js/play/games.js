// The game against the bots as one value, with the one that it replaced.
/** @import { Sitting } from "../types.js" */
import { Kept } from "../kept.js";
import { asText } from "../parts.js";

export const games = new Kept({ game: asText("game"), earlier: asText("earlier-game") });

/**
 * @param {string} game
 * @returns {Sitting}
 */
export function sittingOf(game) {
  const { match = "", level = "", stake = "", purse = "", passes = "" } = Object.fromEntries(new URLSearchParams(game));
  return { level, stake, purse, match, passes };
}

/** @param {Sitting} sitting */
export function written({ level, stake, purse, match, passes }) {
  return new URLSearchParams({ level, stake, purse, match, passes }).toString();
}
