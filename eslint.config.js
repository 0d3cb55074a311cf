// Holds the scripts to the `browserslist` in package.json. Biome does all other linting.
// See docs/contributing/platforms.md.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const STATIC = "src/slapdeck/web/static";
const OPERATION = ":matches(BinaryExpression, LogicalExpression, ConditionalExpression)";
const STRING = (pattern) =>
  `:matches(Literal[value=${pattern}], TemplateElement[value.raw=${pattern}])`;

const tooNew = (selector, what) => ({ selector, message: `${what} is too new.` });
// Arrays have methods of the same names, so these count only on a known iterator.
const iteratorHelpers = Object.keys(es.configs["flat/no-iterator-helpers"].rules)
  .filter((rule) => rule.includes("-prototype-"))
  .map((rule) => [rule, ["error", { aggressive: false }]]);

export default [
  // The offline app's own scripts need the newer browsers that Pyodide does.
  { ignores: ["src/slapdeck/web/app/"] },
  compat.configs["flat/recommended"],
  // es-x reads no browserslist. The floor has ES2022, but for the rules that are named below.
  es.configs["flat/restrict-to-es2022"],
  es.configs["flat/restrict-to-es2021-intl-api"],
  es.configs["flat/no-new-in-esnext"],
  es.configs["flat/no-new-in-esnext-intl-api"],
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    settings: {
      // Otherwise any `if` at all counts as a guard.
      ignoreConditionalChecks: true,
      // With no types to go by, a method's name is enough.
      "es-x": { aggressive: true },
    },
    rules: {
      ...Object.fromEntries(iteratorHelpers),
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-top-level-await": "error",
      // compat misses static methods, and does not know which values are elements.
      "no-restricted-properties": [
        "error",
        ...["AbortSignal.any", "AbortSignal.timeout", "Response.json", "URL.canParse", "URL.parse"]
          .map((name) => name.split("."))
          .map(([object, property]) => ({ object, property, message: "It is too new." })),
        ...[
          "ariaLabel",
          "checkVisibility",
          "inert",
          "popover",
          "requestSubmit",
          "role",
          "showPopover",
        ].map((property) => ({ property, message: "It is too new on an element." })),
      ],
      "no-restricted-syntax": [
        "error",
        tooNew("Property[key.name=/^(inert|popover)$/]", "This attribute"),
        tooNew("Literal[value='scrollend']", "This event"),
        tooNew(STRING("/:has\\(/"), ":has()"),
        tooNew(STRING("/(^|\\d)(cq(w|h|i|b|min|max)|[dls]v[wh])\\b/"), "This unit"),
        tooNew(
          `CallExpression[callee.name='matchMedia'] ${STRING("/[<>]/")}`,
          "A range in a media query",
        ),
        tooNew(
          "MemberExpression[object.property.name='style'][property.name=/^(translate|rotate|scale)$/]",
          "This style",
        ),
        tooNew(
          "Property[key.name=/^(translate|rotate|scale)$/][value.type='ArrayExpression']",
          "This keyframe",
        ),
        {
          selector: `PropertyDefinition ${OPERATION} > ${OPERATION}:not(PropertyDefinition :function *)`,
          message:
            "Safari 15 can lose a variable in a field whose value has brackets around a part.",
        },
      ],
    },
  },
  // Any browser must be able to parse the script that turns it away.
  {
    files: [`${STATIC}/old-browsers/check.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
