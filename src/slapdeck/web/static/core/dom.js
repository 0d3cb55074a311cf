// Small helpers for building pages. Strings always become text nodes, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Make an element: `el("button", { class: "button", onclick: go }, "Go")`.
 * `true` sets an empty attribute, `false` and null leave it out; `aria-` ones are spelled out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * As `el`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Record<string, unknown>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") {
      element.addEventListener(name.replace(/^on/, ""), /** @type {EventListener} */ (value));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * A decorative drawing from our own SVG markup. Never pass it a player's text.
 * @param {string} className
 * @param {string} viewBox
 * @param {string} markup
 */
export function drawing(className, viewBox, markup) {
  const picture = svg("svg", { class: className, viewBox, "aria-hidden": true });
  picture.innerHTML = markup;
  return picture;
}

/**
 * The element that the page's template promises.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @type {Map<string, Promise<void>>} */
const stylesheets = new Map();

/**
 * Load a stylesheet once: `await useStyles(new URL("./lobby.css", import.meta.url))`.
 * @param {string | URL} url
 * @returns {Promise<void>}
 */
export function useStyles(url) {
  const href = String(url);
  const loaded =
    stylesheets.get(href) ??
    new Promise((resolve) => {
      const done = () => resolve();
      document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
  stylesheets.set(href, loaded);
  return loaded;
}

/**
 * Keep an element out of sight until its stylesheets have come.
 * @param {HTMLElement} element
 * @param {Promise<unknown>} styled
 */
export function showOnceStyled(element, styled) {
  element.hidden = true;
  styled.then(() => element.removeAttribute("hidden"));
}

/**
 * Keep `--NAME-width` and `--NAME-height` at an element's size, from before it is first painted.
 * Its size must not depend on them.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {(width: number, height: number) => void} [then]
 */
export function measure(element, name, then) {
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    if (!width) return;
    element.style.setProperty(`--${name}-width`, `${width}px`);
    element.style.setProperty(`--${name}-height`, `${height}px`);
    then?.(width, height);
  }).observe(element);
}

/**
 * Set an element's text. The same text again costs no layout, and is not spoken twice.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion() {
  return stillness.matches;
}

/**
 * Now, and when the Back button returns here. The first `pageshow` would wait for the typeface.
 * @param {() => unknown} draw
 */
export function whenShown(draw) {
  addEventListener("pageshow", (event) => event.persisted && draw());
  draw();
}
