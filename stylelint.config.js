// Holds the styles to the `browserslist` in package.json. Biome does all other linting.
// See docs/contributing/platforms.md.

export default {
  // The offline app's own styles need the newer browsers that Pyodide does.
  ignoreFiles: ["src/slapdeck/web/app/**"],
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignore: [
          // The floor lacks only the part that is named.
          "css-clip-path", // shapes in other files
          "css-display-contents", // on a button or another element with a role
          "css-masks", // `mask`, refused below
          "css-overflow", // `clip`, refused below
          "intrinsic-width", // `stretch` as a size
          "multicolumn", // control of where a column breaks
          // They are for a mouse or a finger, where there is one.
          "css3-cursors",
          "css-touch-action",
          // Without them a page only looks a little plainer.
          "css-overscroll-behavior",
          "css-paged-media",
        ],
      },
    ],
    // What the plugin does not look for.
    "property-disallowed-list": ["translate", "rotate", "scale", "/^container/", "/^mask/"],
    "declaration-property-value-disallowed-list": {
      "/^(transition|will-change)/": ["/\\b(translate|rotate|scale)\\b/"],
      "/^overflow/": ["/\\bclip\\b/"],
    },
    "function-disallowed-list": ["color-mix", "light-dark"],
  },
};
