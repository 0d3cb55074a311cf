// Everything that a player reads, in this device's language. Write each message whole, as a
// literal, so that `scripts/translate` finds it. The page has loaded its catalogue before this.

/** @import { Fact } from "#protocol" */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string>} languages
 * @property {Record<string, number>} plurals
 * @property {Record<string, string[]>} messages
 * @property {Record<string, string[]>} phrases
 * @property {[key: string, fields: Record<string, string>][]} events
 *
 * @typedef {Record<string, unknown>} Args
 */

/** @type {Catalogue} */
export const catalogue = Reflect.get(globalThis, "slapdeckText");
export const language = document.documentElement.lang;

const PLACEHOLDER = /\{(\w+)\}/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const locale = language === "en" ? "en-GB" : language;
const plurals = new Intl.PluralRules(locale);

/** @type {(forms: string[], args: Args) => string} */
function word(forms, args) {
  const { count } = args;
  const index = typeof count === "number" ? catalogue.plurals[plurals.select(count)] : 0;
  const form = forms[index] ?? forms[forms.length - 1];
  return form.replace(PLACEHOLDER, (whole, name) => (name in args ? shown(args[name]) : whole));
}

/** @type {(value: any) => string} */
function shown(value) {
  if (Array.isArray(value)) return listed(value);
  if (value?.key) return say(value);
  // Unmarked, a Hebrew or Arabic name swaps places with a name or a number that follows it.
  return RIGHT_TO_LEFT.test(value) ? `\u200e${value}\u200e` : String(value);
}

/** @type {(message: string, args?: Args) => string} */
export const t = (message, args = {}) => word(catalogue.messages[message] ?? [message], args);

/**
 * For English that means two things.
 * @type {(context: string, message: string, args?: Args) => string}
 */
export const tc = (context, message, args = {}) =>
  word(catalogue.messages[`${context}\x04${message}`] ?? [message], args);

/** @type {(singular: string, plural: string, count: number, args?: Args) => string} */
export const tn = (singular, plural, count, args = {}) =>
  word(catalogue.messages[singular] ?? [singular, plural], { ...args, count });

/** @type {(fact: Fact) => string} */
export const say = ({ key, args = {} }) => word(catalogue.phrases[key] ?? [key], args);

/**
 * A message with elements in it: `rich(t("{name} is next"), { name: el("bdi", {}, name) })`.
 * @template Part
 * @param {string} message
 * @param {Record<string, Part>} parts
 */
export function rich(message, parts) {
  return message.split(PLACEHOLDER).map((piece, odd) => (odd % 2 ? parts[piece] : piece));
}

/**
 * "Ana, Ben and Cy".
 * @param {unknown[]} words
 * @param {"conjunction" | "disjunction" | "unit"} [type]
 */
export function listed(words, type = "conjunction") {
  return new Intl.ListFormat(locale, { type }).format(words.map(shown));
}

/**
 * "9:05".
 * @param {number} seconds
 */
export function clockTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * "12,345".
 * @param {number} figure
 */
export const inDigits = (figure) => figure.toLocaleString(locale);

/**
 * "0.10", or "0.004" for less than a hundredth.
 * @param {number} ms
 */
export function inSeconds(ms) {
  const digits = ms < 10 ? 3 : 2;
  const seconds = ms < 10 ? ms / 1000 : Math.round(ms / 10) / 100;
  return seconds.toLocaleString(locale, { minimumFractionDigits: digits });
}

/**
 * As the reader's own country writes dates: 2/1 is another day in Boston than in Bristol.
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dateFormat(options) {
  const withCountry = new RegExp(`^${language}-[a-z]{2}$`, "i");
  const own = navigator.languages.find((each) => withCountry.test(each));
  return new Intl.DateTimeFormat(own ?? locale, options);
}

export const dayAndMonth = () => dateFormat({ day: "numeric", month: "numeric", timeZone: "UTC" });
