import js from "@eslint/js";
import globals from "globals";

export default [
	js.configs.recommended,
	{
		languageOptions: { ecmaVersion: 2021, globals: globals.browser },
		rules: { curly: "error", eqeqeq: "error", "no-eval": "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
	},
];
