// The call under the pile: a picture, a headline and one line that says why.

import { el, fill } from "../../core/dom.js";
import { avatar } from "../cards/avatars.js";
import { icon } from "../widgets/icons.js";

/**
 * @typedef {object} News
 * @property {"right" | "wrong" | "plain" | "hint"} kind
 * @property {import("../widgets/icons.js").IconName} sign
 * @property {string} [animal]
 * @property {"pleased" | "sorry"} [mood] the animal's
 * @property {string} [headline]
 * @property {string | (Node | string)[]} [detail]
 * @property {Element} [finish] a race's finish line, which makes this a verdict
 * @property {boolean} [lasting] stays long enough to be read, whatever happens next
 * @property {string} [topic] by which it can be withdrawn
 */

const ABOVE_MS = 3000;
const OLD_NEWS_MS = 4000;
const READING_MS = 4000;
const MOST_ABOVE = 2;

/** @param {News} news */
function newsBox({ kind, sign, animal, mood, headline, detail, finish, topic }) {
  const face = animal && avatar(animal, { mood });
  const picture = el("span", { class: "news-picture" }, face, !finish && icon(sign));
  const words = el("p", {}, el("strong", {}, headline), " ", el("span", {}, detail));
  const look = finish ? `news ${kind} verdict` : `news ${kind}`;
  return el("div", { class: look, "data-topic": topic }, picture, words, finish);
}

/** @param {HTMLElement} box */
const wordsOf = (box) => box.querySelector("p")?.textContent?.trim() ?? "";

export class Call {
  #main = el("div");
  /** The boxes that must not be taken down yet. @type {WeakSet<Element>} */
  #unread = new WeakSet();

  element = el("div", { class: "call" }, this.#main);

  /**
   * @param {News} news
   * @returns {string} its words
   */
  show(news) {
    const box = this.#boxFor(news);
    this.#makeRoom();
    this.#main.append(box);
    return wordsOf(box);
  }

  /**
   * Show news for a moment above the call, which stays.
   * @param {News} news
   * @returns {string} its words
   */
  showAbove(news) {
    const box = this.#boxFor(news);
    this.#putAbove(box);
    if (!news.lasting) setTimeout(() => box.remove(), ABOVE_MS);
    return wordsOf(box);
  }

  /** Play has gone on. The words stay a while for slow readers, but stop calling for the eye. */
  fade() {
    for (const box of this.#above) if (!this.#unread.has(box)) box.remove();
    const box = this.#main.querySelector(".news:not(.old)");
    if (!box || this.#unread.has(box)) return;
    box.classList.add("old");
    setTimeout(() => box.remove(), OLD_NEWS_MS);
  }

  /**
   * Take down news that is no longer true.
   * @param {string} topic
   */
  withdraw(topic) {
    for (const box of this.element.querySelectorAll(`[data-topic="${topic}"]`)) box.remove();
  }

  clear() {
    fill(this.#main);
    fill(this.element, this.#main);
  }

  get #above() {
    return [...this.element.children].filter((box) => box !== this.#main);
  }

  /** @param {News} news */
  #boxFor(news) {
    const box = newsBox(news);
    if (!news.lasting) return box;
    this.#unread.add(box);
    setTimeout(() => {
      this.#unread.delete(box);
      if (box.parentNode !== this.#main) box.remove();
    }, READING_MS);
    return box;
  }

  #makeRoom() {
    const box = this.#main.firstElementChild;
    if (box && this.#unread.has(box)) this.#putAbove(box);
    else box?.remove();
  }

  /** @param {Element} box */
  #putAbove(box) {
    const others = this.#above;
    // More would hide the top card.
    if (others.length >= MOST_ABOVE) {
      (others.find((other) => !this.#unread.has(other)) ?? others[0]).remove();
    }
    this.#main.before(box);
  }
}
