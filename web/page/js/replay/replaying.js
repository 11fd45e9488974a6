// The record that is being replayed as one value, with the place in it and the coach's finished reviews.
/** @import { Change } from "../kept.js" */
/** @import { Reviewed } from "../types.js" */
import { Kept } from "../kept.js";
import { asFields, asJson, asText } from "../parts.js";

/**
 * @typedef {object} Replaying
 * @property {string} record
 * @property {Record<string, string>} viewpoint its round, seat and move
 * @property {{bySeat: Record<string, Reviewed>}} reviews each under the numbers of its round and its seat
 * @property {string} earlier the record that this one replaced
 * @property {string} pasted what stands in the box, and has not been opened
 */

/** @type {Kept<Replaying>} */
export const replaying = new Kept({
  record: asText("record"),
  viewpoint: asFields("viewpoint"),
  reviews: asJson("reviews", { bySeat: {} }),
  earlier: asText("earlier-record"),
  pasted: asText("pasted-record"),
});

/**
 * @param {Replaying} now
 * @param {string} record
 * @returns {Change<Replaying>}
 */
export function withRecord(now, record) {
  return now.record === record
    ? { viewpoint: {} }
    : {
        record,
        viewpoint: {},
        reviews: { bySeat: {} },
        earlier: now.record || now.earlier,
      };
}
