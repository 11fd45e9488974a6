// The bar at the top, and which screen is under it.
/** @import { Screen } from "./types.js" */
import { loadDeck } from "./cards.js";
import { count } from "./count/screen.js";
import { button, h, redraw } from "./dom.js";
import { latestOnly } from "./engine.js";
import { evening } from "./evening/screen.js";
import { resumeUndo } from "./kept.js";
import { language, switchLanguage, t } from "./language.js";
import { learn } from "./learn/screen.js";
import { closeMessage, measureNotice, notify, translateUndo } from "./notice.js";
import { applyOptions } from "./options.js";
import { placeOfVisit, rememberScroll } from "./place.js";
import { play } from "./play/screen.js";
import { replay } from "./replay/screen.js";
import { settle } from "./settle/screen.js";
import { trouble } from "./store.js";
import { guardTaps } from "./taps.js";

/** @returns {{id: string, name: string, show: Screen}[]} */
const screens = () => [
  { id: "learn", name: t("배우기", "Learn"), show: learn },
  { id: "count", name: t("계산", "Count"), show: count },
  { id: "score", name: t("점수판", "Score"), show: evening },
  { id: "play", name: t("치기", "Play"), show: play },
  { id: "replay", name: t("복기", "Replay"), show: replay },
  { id: "settle", name: t("정산", "Settle"), show: settle },
];

const nextVisit = latestOnly(new AbortController().signal);

/** @param {string} current */
function topBar(current) {
  const other = () => {
    rememberScroll();
    switchLanguage();
    translateUndo();
    return visit();
  };
  return [
    h("span", { class: "brand" }, h("img", { src: "cards/8G.svg", alt: "" }), t("화투", "Hwatu")),
    h(
      "nav",
      {},
      screens().map(({ id, name }) =>
        h("a", { href: `#${id}`, "data-key": id, "aria-current": id === current && "page" }, name),
      ),
    ),
    button({ "data-key": "language", lang: t("en", "ko"), title: t("English", "한국어") }, other, t("EN", "한")),
  ];
}

async function visit() {
  const signal = nextVisit();
  const [, id = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const named = screens().find((each) => each.id === (id || "play"));
  const screen = named ?? { id: "play", name: t("치기", "Play"), show: play };
  const { top } = placeOfVisit();
  await loadDeck(signal);
  closeMessage();
  if (!named) {
    notify(
      t(
        "이 링크가 가리키는 화면이 없습니다. 링크가 잘렸는지 확인해 보세요.",
        "This link names no screen of the page. It may have been cut short.",
      ),
    );
  }
  document.documentElement.lang = language;
  document.title = `${screen.name} · ${t("화투", "Hwatu")}`;
  const header = document.querySelector("header");
  const content = h("div");
  const main = h("main", { class: screen.id }, h("h1", { class: "unseen" }, screen.name), content);
  if (header) {
    redraw(header, topBar(screen.id));
    document.querySelector("main")?.replaceWith(main);
    scrollTo(0, 0);
    await screen.show(content, signal, query);
    if (top) {
      scrollTo(0, Number(top));
    }
  }
}

/** @param {unknown} failure */
function wasOnlyLeft(failure) {
  return failure instanceof DOMException && failure.name === "AbortError";
}

export async function start() {
  addEventListener("unhandledrejection", (event) => {
    if (wasOnlyLeft(event.reason)) {
      event.preventDefault();
    } else {
      notify(
        t(
          "문제가 생겼습니다. 새로 고치면 저장된 곳부터 이어집니다. ",
          "Something went wrong. A reload goes on from what was stored. ",
        ),
        String(event.reason),
      );
    }
  });
  trouble.addEventListener("unsaved", () => {
    notify(
      t(
        "브라우저에 저장할 수 없어, 새로 고치면 지금 하는 내용이 사라집니다.",
        "The browser refuses to store anything more, so a reload will lose what you do now.",
      ),
    );
  });
  addEventListener("hashchange", () => void visit());
  // A screen is drawn after the browser would have scrolled it back, so the page does that itself.
  history.scrollRestoration = "manual";
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) {
      rememberScroll();
    }
  });
  applyOptions();
  measureNotice();
  resumeUndo();
  guardTaps();
  try {
    await visit();
  } catch (failure) {
    if (!wasOnlyLeft(failure)) {
      notify(String(failure));
      throw failure;
    }
  }
}
