// Runs the library off the page's thread, so that the page never freezes while it thinks.
/// <reference lib="webworker" />

importScripts("../engine/classes.wasm-runtime.js");

// As bytes, since some static hosts serve .wasm under the wrong type.
const library = fetch("../engine/classes.wasm").then(async (response) => {
  if (!response.ok) {
    throw new Error(`classes.wasm: HTTP ${response.status}`);
  }
  return TeaVM.wasmGC.load(new Uint8Array(await response.arrayBuffer()));
});

onmessage = async (/** @type {MessageEvent<string[]>} */ { data, ports }) => {
  try {
    ports[0]?.postMessage((await library).exports.call(data));
  } catch (failure) {
    ports[0]?.postMessage(JSON.stringify({ error: { line: 0, message: String(failure) } }));
  }
};
