// Reading a text file that a person chooses.
import { h } from "./dom.js";
import { t } from "./language.js";
import { notify } from "./notice.js";

const MOST_BYTES = 4 << 20;

/**
 * Windows saves Korean text in any of these. The browser has CP949, which the library lacks here.
 * @param {Uint8Array} bytes
 */
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(marked ?? "euc-kr").decode(bytes);
  }
}

/** @param {(text: string) => Promise<void>} onText */
export function fileButton(onText) {
  const input = h("input", { type: "file", class: "unseen", "data-key": "file" });
  const open = async () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file && file.size > MOST_BYTES) {
      notify(
        t(
          `${file.name}: 4MB가 넘는 파일은 열 수 없습니다.`,
          `${file.name} is larger than the 4 MB that this page opens.`,
        ),
      );
    } else if (file) {
      await onText(decoded(new Uint8Array(await file.arrayBuffer())));
    }
  };
  input.addEventListener("change", () => void open());
  return h("label", { class: "button" }, input, t("파일 열기", "Open a file"));
}
