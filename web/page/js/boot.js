// Starts the page, or says why it can't. This file keeps to old syntax, since old browsers must be able to run it.

/** The smallest module with a struct type, which only a browser with Wasm GC accepts. */
const WITH_GC = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

/**
 * @param {string} korean
 * @param {string} english
 */
function giveUp(korean, english) {
  document.querySelectorAll("#splash-ko, #splash-en").forEach((line) => {
    line.textContent = line.id === "splash-ko" ? korean : english;
  });
}

if (typeof WebAssembly === "object" && WebAssembly.validate(WITH_GC)) {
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
    "이 브라우저에는 이 페이지에 필요한 Wasm GC가 없습니다. 최신 Chrome, Edge, Firefox, Safari에서 열어 주세요.",
    "This browser lacks Wasm GC, which the page needs. Please open it in a current Chrome, Edge, Firefox or Safari.",
  );
}
