// Reading a text file that a person chooses. It is taken as UTF-8, and no other encoding is guessed.
import { button, fieldOf, h } from "./dom.js";
import { t } from "./language.js";
import { closeNotice, notify } from "./notice.js";

const MOST_BYTES = 4 << 20;

/** The encodings in which Windows saves Korean, under the names that browsers have for them. */
const OTHER_ENCODINGS = [
  { label: "euc-kr", name: "CP949 (ANSI)" },
  { label: "utf-16le", name: "UTF-16 LE" },
  { label: "utf-16be", name: "UTF-16 BE" },
];

/**
 * The text, or nothing if the bytes are no text in that encoding.
 * @param {ArrayBuffer} bytes
 * @param {string} label
 */
function decoded(bytes, label) {
  try {
    const text = new TextDecoder(label, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

/**
 * @param {File} file
 * @param {{label: string, name: string}} encoding
 * @param {(text: string) => Promise<unknown>} onText
 */
async function read(file, encoding, onText) {
  const text = decoded(await file.arrayBuffer(), encoding.label);
  if (text === undefined) {
    notify(
      t(
        `${file.name}: ${encoding.name} 글이 아닙니다. 파일의 인코딩을 고르세요. `,
        `${file.name} is not text in ${encoding.name}. Choose its encoding. `,
      ),
      ...OTHER_ENCODINGS.map((other) =>
        button({ "data-key": `encoding ${other.label}` }, () => read(file, other, onText), other.name),
      ),
    );
    return;
  }
  closeNotice();
  await onText(text);
}

/** @param {(text: string) => Promise<unknown>} onText */
export function fileButton(onText) {
  const input = h("input", { type: "file", class: "unseen", "data-key": "file" });
  input.onchange = async (event) => {
    const [file] = fieldOf(event).files ?? [];
    fieldOf(event).value = "";
    if (file && file.size > MOST_BYTES) {
      notify(
        t(
          `${file.name}: 4MB가 넘는 파일은 열 수 없습니다.`,
          `${file.name} is larger than the 4 MB that this page opens.`,
        ),
      );
    } else if (file) {
      await read(file, { label: "utf-8", name: "UTF-8" }, onText);
    }
  };
  return h("label", { class: "button" }, input, t("파일 열기", "Open a file"));
}
