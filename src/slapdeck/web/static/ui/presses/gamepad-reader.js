// A gamepad sends no events, so it is read over and over, and compared with the reading before.

/** @typedef {{index: number, buttons: number[], moment: number}} Reading */

/** In the standard layout: up, down, left and right. The left stick counts as the cross too. */
export const CROSS = [12, 13, 14, 15];
/** A stick must come well back before it counts again, or a trembling thumb would repeat. */
const [PUSHED, LET_GO] = [0.7, 0.4];
/** How long a press may take from the browser's stamp to the page. */
const ON_ITS_WAY_MS = 50;

export class GamepadReader {
  /** The buttons that are down, by gamepad. @type {Map<number, number[]>} */
  #held = new Map();
  #lastRead = 0;

  get connected() {
    return [...this.#held.keys()];
  }

  /**
   * The gamepads that have appeared, and the buttons that have gone down, earliest first.
   * The press that wakes a gamepad is no press.
   * @type {(pads: (Gamepad | null)[], now: number) => Reading[]}
   */
  read(pads, now) {
    const before = this.#held;
    this.#held = new Map();
    const readings = [];
    for (const pad of pads) {
      if (!pad?.connected) continue;
      const { index, timestamp } = pad;
      const held = before.get(index);
      const down = buttonsDown(pad, held ?? []);
      this.#held.set(index, down);
      const buttons = held ? down.filter((button) => !held.includes(button)) : [];
      // The stamp is of the gamepad's latest change, so it spares a player the wait for a busy
      // page. One that does not fall between our two readings is by some other clock.
      const believable = timestamp > this.#lastRead - ON_ITS_WAY_MS && timestamp <= now;
      const moment = believable ? timestamp : now;
      if (buttons.length || !held) readings.push({ index, buttons, moment });
    }
    this.#lastRead = now;
    return readings.sort((a, b) => a.moment - b.moment);
  }
}

/** @type {(pad: Gamepad, held: number[]) => number[]} */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }, held) {
  const down = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
  const tilts = [-y, y, -x, x];
  const pushed = CROSS.filter((way, each) => tilts[each] > (held.includes(way) ? LET_GO : PUSHED));
  return [...new Set([...down, ...pushed])];
}
