// The page uses only some of the fixed functions, so each is held here to the one that TeaVM would have compiled.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "@playwright/test";

/**
 * Runs a script that has the runtime's imports as `js`, and gives what comes out of it, or what it throws.
 * @param {"original" | "fixed"} runtime
 * @param {string} script
 */
function outcome(runtime, script) {
  const files =
    runtime === "original"
      ? ["target/teavm/classes.wasm-runtime.js"]
      : ["page/js/fixed-functions.js", "target/page/engine/classes.wasm-runtime.js"];
  const program = `${files.map((file) => readFileSync(file, "utf8")).join("\n")}
    const imports = {};
    TeaVM.wasmGC.defaults(imports, {}, true).supplyExports({
      "teavm.js.wrapException": (failure) => "in Java, " + failure,
      "teavm.js.throwException": (failure) => { throw failure; },
    });
    const js = imports.teavmJso;
    try { JSON.stringify(${script}); } catch (failure) { String(failure); }`;
  return String(runInNewContext(program, {}, { contextCodeGeneration: { strings: runtime === "original" } }));
}

for (const [script, expected] of Object.entries({
  'js.global("Math") === Math': "true",
  'js.global("absent")': "in Java, ReferenceError: absent is not defined",
  '(js.setProperty(null, "answer", 7), answer)': "7",
  "js.defineFunction((a, b) => [a, b], 0)(1, 2, 3)": "[1,2]",
  "js.defineFunction((a, b) => [a, b], 1)(1, 2, 3)": "[1,[2,3]]",
  '(js.defineMethod(Array, "m", (self, a) => [self, a], 0), [1].m(2, 3))': "[[1],2]",
  '(js.defineMethod(Array, "m", (self, a) => [self, a], 1), [1].m(2, 3))': "[[1],[2,3]]",
  'js.createClass("Bridge", null, null).name': '"Bridge"',
  'js.unwrapJavaObject(js.javaObjectToJS([7], js.createClass("Bridge", null, null)))': "[7]",
  'js.createFunction1("str", "return str;")("광")': '"광"',
  '[undefined, null].map((each) => js.createFunction1("obj", "return typeof obj==\'undefined\';")(each))':
    "[true,false]",
  'js.createFunction1("object", "return object.toString();")([1, 2])': '"1,2"',
  "js.callFunction2(Math.max, 1, 2)": "2",
  'js.callFunction0(() => { throw new Error("no"); })': "in Java, Error: no",
  'js.callMethod1([1, 2], "join", "+")': '"1+2"',
  'js.callMethod1(null, "parseInt", "7")': "7",
  'js.callMethod1("a", "repeat", -1).length': "in Java, RangeError: Invalid count value: -1",
  "js.construct2(Array, 1, 2)": "[1,2]",
  "js.construct1(Array, -1)": "in Java, RangeError: Invalid array length",
  "js.arrayOf2(1, 2)": "[1,2]",
})) {
  test(`${script} is as in TeaVM's own runtime`, () => {
    expect([outcome("original", script), outcome("fixed", script)]).toEqual([expected, expected]);
  });
}

test("a script that has no fixed function is named in the error", () => {
  expect(outcome("fixed", 'js.createFunction2("a", "b", "return a + b;")')).toBe(
    "Error: classes.wasm needs a script that fixed-functions.js lacks: (a, b) return a + b;",
  );
});
