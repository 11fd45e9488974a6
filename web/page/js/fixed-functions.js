// What TeaVM's runtime for Wasm would compile from text, which the content security policy forbids.
// The build puts each of these in the place of one `new Function`: see WasmRuntime.java.

/** @typedef {(this: unknown, ...values: unknown[]) => unknown} Callable */
/** @typedef {(failure: unknown) => never} Rethrow turns an exception of one language into the other's */

/**
 * The scripts that TeaVM's class library has in `@JSBody`, each under its parameters and its text.
 * The module asks for them all as it starts, so one that is missing fails every test of the Wasm build.
 * @type {Record<string, Callable>}
 */
const SCRIPTS = {
  "(str) return str;": (text) => text,
  "(obj) return typeof obj=='undefined';": (value) => value === undefined,
  "(object) return object.toString();": (value) => /** @type {{ toString(): string }} */ (value).toString(),
};

/**
 * @param {Rethrow} rethrow
 * @param {() => unknown} call
 */
function across(rethrow, call) {
  try {
    return call();
  } catch (failure) {
    return rethrow(failure);
  }
}

/**
 * A Java method with varargs takes the last of its values as one array.
 * @param {Callable} method
 * @param {boolean} hasVarargs
 * @param {unknown[]} values
 */
function callJava(method, hasVarargs, values) {
  const last = method.length - 1;
  return hasVarargs ? method(...values.slice(0, last), values.slice(last)) : method(...values);
}

Object.assign(globalThis, {
  fixedFunctions: {
    /** @type {(name: string) => () => unknown} */
    getGlobal: (name) => () => {
      if (!(name in globalThis)) {
        throw new ReferenceError(`${name} is not defined`);
      }
      return /** @type {unknown} */ (Reflect.get(globalThis, name));
    },

    /** @type {(name: string) => (value: unknown) => void} */
    setGlobal: (name) => (value) => {
      Reflect.set(globalThis, name, value);
    },

    /** @type {(hasVarargs: boolean) => (rethrow: Rethrow, method: Callable) => Callable} */
    defineFunction(hasVarargs) {
      return (rethrow, method) =>
        function (...values) {
          return across(rethrow, () => callJava(method, hasVarargs, values));
        };
    },

    /** @type {(hasVarargs: boolean) => (rethrow: Rethrow, method: Callable) => Callable} */
    defineMethod(hasVarargs) {
      return (rethrow, method) =>
        function (...values) {
          return across(rethrow, () => callJava(method, hasVarargs, [this, ...values]));
        };
    },

    /** @type {(name: string) => (constructor: Callable) => Callable} */
    renameConstructor: (name) => (constructor) => {
      /** @type {Callable} */
      const renamed = function (marker, javaObject) {
        return constructor.call(this, marker, javaObject);
      };
      return Object.defineProperty(renamed, "name", { value: name });
    },

    /** @type {(wrapCall: unknown, ...parametersAndText: string[]) => Callable} */
    createFunction(_wrapCall, ...parametersAndText) {
      const script = `(${parametersAndText.slice(0, -1).join(", ")}) ${parametersAndText.at(-1) ?? ""}`;
      const fixed = SCRIPTS[script];
      if (!fixed) {
        throw new Error(`classes.wasm needs a script that fixed-functions.js lacks: ${script}`);
      }
      return fixed;
    },

    /** @type {(rethrow: Rethrow, callee: Callable, ...values: unknown[]) => unknown} */
    callFunction: (rethrow, callee, ...values) => across(rethrow, () => callee(...values)),

    /** @type {(rethrow: Rethrow, global: (name: string) => Callable, owner: Record<string, Callable> | null, name: string, ...values: unknown[]) => unknown} */
    callMethod: (rethrow, global, owner, name, ...values) =>
      across(rethrow, () =>
        owner === null ? global(name)(...values) : /** @type {Callable} */ (owner[name]).apply(owner, values),
      ),

    /** @type {(rethrow: Rethrow, Class: new (...values: unknown[]) => unknown, ...values: unknown[]) => unknown} */
    construct: (rethrow, Class, ...values) => across(rethrow, () => new Class(...values)),

    /** @type {(...values: unknown[]) => unknown[]} */
    arrayOf: (...values) => values,
  },
});
