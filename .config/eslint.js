import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/", "www/pkg/"] },
  js.configs.recommended,
  {
    // Tests and benchmarks run in Node, and hand functions to the page.
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["www/**"],
    // `cargo xtask dist` strips the start of every line.
    rules: { "no-multi-str": "error", "no-restricted-syntax": ["error", "TemplateElement[value.raw=/\\n/]"] },
  },
  { ignores: ["www/"], languageOptions: { globals: globals.nodeBuiltin } },
];
