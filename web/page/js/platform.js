// Which of the library's two builds this browser can run. This file keeps to old syntax, as the one that boots the page does.

/** The smallest module with a struct type and an `exnref`. TeaVM's Wasm needs both, and browsers got them years apart. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 7, 2, 95, 0, 96, 1, 105, 0]);

export const engine = typeof WebAssembly === "object" && WebAssembly.validate(PROBE) ? "wasm" : "js";
