import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Pasted text must stay text. Build elements with dom.js.",
}));

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-console": "error",
      "no-restricted-properties": ["error", ...markup],
      "no-restricted-syntax": [
        "error",
        {
          selector: String.raw`ImportExpression, ImportDeclaration[source.raw!=/^"(\.\.?\u002F)+([a-z]+\u002F)*[a-z-]+\.js"$/]`,
          message: 'The bundler takes only static imports such as "../folder/name.js".',
        },
      ],
    },
  },
  {
    // Some of the tests' functions are sent to the browser and run there.
    files: ["tests/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
