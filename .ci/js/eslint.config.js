// @ts-check
// @ts-expect-error The types of Node are not installed.
import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const unchecked = readFileSync(new URL("unchecked.txt", import.meta.url), "utf8").trim().split(/\s+/);

/** @type {import("eslint").Linter.Config[]} */
export default [
  { ...js.configs.recommended, ignores: unchecked },
  { ignores: unchecked, rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      "no-undef": "error",
      "no-restricted-syntax": ["error", { selector: "ExportNamedDeclaration > [kind=let]", message: "A module keeps its variables to itself." }],
    },
  },
];
