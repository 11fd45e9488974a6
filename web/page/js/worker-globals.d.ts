/** `call` is `Bridge.call` in Java. */
interface Library {
  call: (words: string[], progress: (done: number) => void) => string;
}

/** What TeaVM's runtime for Wasm gives the worker. */
declare const TeaVM: { wasmGC: { load(module: Uint8Array): Promise<{ exports: Library }> } };

/** What its JavaScript build gives. */
declare const call: Library["call"];
