/** What TeaVM's runtime gives the worker. `call` is `Bridge.call` in Java. */
declare const TeaVM: {
  wasmGC: { load(module: Uint8Array): Promise<{ exports: { call(words: string[]): string } }> };
};
