import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["web/generated/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
