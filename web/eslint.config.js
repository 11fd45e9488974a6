import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default defineConfig(globalIgnores(["target"]), js.configs.recommended, typescript.configs.strictTypeChecked, {
  languageOptions: {
    parserOptions: { project: ["tsconfig.json", "worker.tsconfig.json"], tsconfigRootDir: import.meta.dirname },
  },
  rules: {
    // The type checker finds these, and knows the browser's names.
    "no-undef": "off",
    eqeqeq: "error",
    "no-restricted-properties": [
      "error",
      ...MARKUP.map((property) => ({ property, message: "Build elements with h(), so that text stays text." })),
    ],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
  },
});
