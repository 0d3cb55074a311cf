// When things are drawn. A card's frame is the start of a race, so it holds the card alone, and
// everything around the pile follows one frame later.

export class Frames {
  /** @type {((stamp: number) => void)[]} */
  #first = [];
  /** @type {(() => void)[]} */
  #after = [];
  /** @type {(() => void)[]} */
  #due = [];
  #requested = false;

  /** @param {(stamp: number) => void} draw called in the next frame, with its stamp */
  first(draw) {
    this.#first.push(draw);
    this.#request();
  }

  /** @param {() => void} draw called once all that was asked for `first` is on screen */
  after(draw) {
    (this.#first.length ? this.#after : this.#due).push(draw);
    this.#request();
  }

  dropAll() {
    this.#first = [];
    this.#after = [];
    this.#due = [];
  }

  #request() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame((stamp) => this.#draw(stamp));
  }

  /** @param {number} stamp */
  #draw(stamp) {
    this.#requested = false;
    const due = this.#due;
    this.#due = this.#after.splice(0);
    if (this.#due.length) this.#request();
    for (const draw of due) draw();
    for (const draw of this.#first.splice(0)) draw(stamp);
  }
}
