// The deck, by month and by kind.
/** @import { CardFacts, CardKind, Lesson } from "../types.js" */
import { card, deck } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { lesson, term, topic } from "./layout.js";

/** @returns {Record<CardKind, {title: [string, string], short: string, text: string}>} */
const KINDS = () => ({
  gwang: {
    title: ["광", "Gwang, the brights"],
    short: t("광", "bright"),
    text: t(
      "光 자가 적힌 다섯 장으로, 가장 귀한 패입니다. 우산 쓴 사람은 비광이라고 부릅니다.",
      "These five bear the sign 光, and are the best cards. The man with the umbrella is called bigwang.",
    ),
  },
  yeolkkeut: {
    title: ["열끗", "Yeolkkeut, the animals"],
    short: t("열끗", "animal"),
    text: t(
      "동물이나 물건이 그려진 패입니다. 9월의 술잔은 국진이라고 하며, 쌍피로도 쓸 수 있습니다.",
      "Each has an animal or a thing beside its plant. The cup of the ninth month, gukjin, may count as a double pi instead.",
    ),
  },
  tti: {
    title: ["띠", "Tti, the ribbons"],
    short: t("띠", "ribbon"),
    text: t(
      "글씨가 있는 붉은 띠, 푸른 띠, 글씨가 없는 붉은 띠가 있습니다.",
      "A ribbon is red with writing, blue, or plain red.",
    ),
  },
  pi: {
    title: ["피", "Pi, the plain cards"],
    short: t("피", "pi"),
    text: t(
      "풀과 나무만 그려진 패입니다. 한 장은 보잘것없지만, 많이 모으면 점수가 됩니다.",
      "These show only their plant. One is worth little, but many rounds are won by a heap of them.",
    ),
  },
  ssangpi: {
    title: ["쌍피", "Ssangpi, the doubles"],
    short: t("쌍피", "double pi"),
    text: t("한 장을 피 두 장으로 셉니다.", "Each counts as two pi."),
  },
  jokeo: {
    title: ["조커", "Jokers"],
    short: t("조커", "joker"),
    text: t(
      "어느 월에도 속하지 않습니다. 내거나 뒤집으면 바로 가져오고, 적힌 수만큼 피로 셉니다.",
      "A joker has no month. It goes straight to your pile, and counts as the number of pi that it shows.",
    ),
  },
});

/**
 * @param {CardFacts} facts
 * @param {string} caption
 */
function labelled({ code }, caption) {
  return h("figure", {}, card(code), h("figcaption", {}, caption, " ", h("code", {}, code)));
}

/** @type {Lesson} */
export function months() {
  const topics = deck.months.map(({ month, korean, romanized, english }) =>
    topic(
      [h("i", {}, t(`${month}월`, String(month))), " ", ...term(korean, `${english}, ${romanized}`)],
      "",
      "",
      deck.cards.filter((each) => each.month === month).map((each) => labelled(each, KINDS()[each.kind].short)),
    ),
  );
  const introduction = t(
    "화투는 열두 달에 넉 장씩, 모두 48장입니다. 같은 달의 패에는 같은 풀이나 나무가 그려져 있고, 같은 달끼리 짝이 됩니다.",
    "The deck has four cards for each of the twelve months. A month's cards share a plant, and two cards match when they are of the same month.",
  );
  return Promise.resolve(lesson(introduction, topics, "months"));
}

/** @type {Lesson} */
export function kinds() {
  const topics = Object.entries(KINDS()).map(([kind, { title, text }]) => {
    const cards = deck.cards.filter((each) => each.kind === kind);
    return topic(
      term(...title),
      t(`${cards.length}장`, `${cards.length} cards`),
      text,
      cards.map((each) => card(each.code)),
    );
  });
  const introduction = t(
    "짝은 월로 맞추고, 점수는 종류로 셉니다. 먹은 패는 종류별로 모아 둡니다.",
    "Cards match by month, but they score by kind. Players sort the cards that they take into these groups.",
  );
  return Promise.resolve(lesson(introduction, topics, "kinds"));
}
