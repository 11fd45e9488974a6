// Starts the page, or says why it can't. This file keeps to old syntax, since old browsers must be able to run it.

import { engine } from "./platform.js";

/**
 * @param {string} korean
 * @param {string} english
 */
function giveUp(korean, english) {
  document.querySelectorAll("#splash-ko, #splash-en").forEach((line) => {
    line.textContent = line.id === "splash-ko" ? korean : english;
  });
}

// Without it the page still works, but only online.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => {
    navigator.serviceWorker.register(`sw.js?${engine}`).catch(console.warn);
  });
}

if (typeof HTMLDialogElement === "function" && CSS.supports("(container-type: size) and (height: 1dvh)")) {
  import("./app.js")
    .then((app) => app.start())
    .catch((/** @type {unknown} */ failure) => {
      giveUp(
        "페이지를 다 불러오지 못했습니다. 새로 고쳐 보세요. 저장된 내용은 그대로 있습니다.",
        `The page could not be loaded. Try a reload; what you have stored is safe. (${String(failure)})`,
      );
    });
} else {
  giveUp(
    "이 브라우저는 너무 오래되어 판을 그릴 수 없습니다. 2023년 이후의 Chrome, 삼성 인터넷, Firefox, Safari에서 열어 주세요.",
    "This browser is too old to lay out the table. Please use a Chrome, Samsung Internet, Firefox or Safari from 2023 or later.",
  );
}
