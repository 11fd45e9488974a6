// Runs the library off the page's thread, so that the page never freezes while it thinks.
/// <reference lib="webworker" />

/** @returns {Promise<Library>} */
async function load() {
  if (location.search === "?js") {
    importScripts("../engine/classes.js");
    return { call };
  }
  importScripts("fixed-functions.js", "../engine/classes.wasm-runtime.js");
  // As bytes, since some static hosts serve .wasm under the wrong type.
  const response = await fetch("../engine/classes.wasm");
  if (!response.ok) {
    throw new Error(`classes.wasm: HTTP ${response.status}`);
  }
  return (await TeaVM.wasmGC.load(new Uint8Array(await response.arrayBuffer()))).exports;
}

const library = load();

// A number on the port is the share of the work that is done, and a text is the answer.
onmessage = async (/** @type {MessageEvent<string[]>} */ { data, ports }) => {
  try {
    ports[0]?.postMessage((await library).call(data, (done) => ports[0]?.postMessage(done)));
  } catch (failure) {
    ports[0]?.postMessage(JSON.stringify({ error: { line: 0, message: String(failure) } }));
  }
};
