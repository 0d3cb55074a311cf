// Working a page with four arrows, OK and Back. It knows no screen: an arrow moves the focus to the
// nearest control that lies that way.

import { useStyles } from "../../core/dom.js";
import { handsOff } from "../widgets/hands-off.js";

/** @typedef {"Up" | "Down" | "Left" | "Right"} Way */

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
/** Flip and Slap have keys and buttons of their own. */
const LEFT_OUT = ':disabled, [tabindex="-1"], [data-action], [inert] *';
const FOLDED = "details:not([open]) > :not(summary)";
const TICKED = "[type=checkbox], [type=radio]";
const TYPED = `textarea, input:not(${TICKED}, [type=range], [type=file])`;
/** A control that is off to one side counts as this many times as far. */
const ASIDE = 3;

const { classList } = document.documentElement;
useStyles(new URL("./remote.css", import.meta.url));
addEventListener("pointerdown", () => classList.remove("steering"), true);
addEventListener("keydown", ({ key }) => key === "Tab" && classList.remove("steering"), true);

/**
 * @param {KeyboardEvent} event of an arrow, Enter or Back
 * @param {boolean} isBack
 */
export function followKey(event, isBack) {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if ((event.defaultPrevented && !isBack) || altKey || ctrlKey || metaKey || shiftKey) return;
  if (!(target instanceof HTMLElement)) return;
  const way = /** @type {Way} */ (key.slice("Arrow".length));
  const ticks = target.matches(TICKED) && classList.contains("steering");
  let used;
  if (isBack) used = closeDialog() || (target.matches(TYPED) && steer("Down"));
  else if (key === "Enter")
    used = !event.repeat && (ticks || !target.matches(CONTROLS)) && choose();
  else used = !needsArrow(target, way) && steer(way);
  if (used) event.preventDefault();
}

/**
 * A field keeps its arrows, but for those that a remote needs to get out of it again.
 * @type {(control: HTMLElement, way: Way) => boolean}
 */
function needsArrow(control, way) {
  if (!classList.contains("steering")) return control.matches(`${TYPED}, select, [type^=ra]`);
  if (way === "Left" || way === "Right") return control.matches(`${TYPED}, [type=range]`);
  if (!(control instanceof HTMLTextAreaElement) || control.readOnly) return false;
  return way === "Up" ? control.selectionStart > 0 : control.selectionEnd < control.value.length;
}

/** @returns {HTMLDialogElement | undefined} */
function topDialog() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open).reverse();
  return open.find((dialog) => dialog.contains(document.activeElement)) ?? open[0];
}

/** As Escape does. Gives whether there was one. */
export function closeDialog() {
  const dialog = topDialog();
  if (dialog?.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  return dialog !== undefined;
}

/** A tick box is as large as its label. @param {Element} control */
const boxOf = (control) => (control.closest("label") ?? control).getBoundingClientRect();

function controls() {
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    (topDialog() ?? document).querySelectorAll(CONTROLS)
  );
  return [...all].filter(
    (each) =>
      !each.matches(LEFT_OUT) &&
      !each.closest(FOLDED) &&
      each.getClientRects().length > 0 &&
      boxOf(each).width > 1 &&
      getComputedStyle(each).visibility === "visible",
  );
}

const focusedAmong = (/** @type {HTMLElement[]} */ all) =>
  all.find((each) => each === document.activeElement);

/** @param {HTMLElement | undefined} control */
function ring(control) {
  if (!control) return false;
  classList.add("steering");
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  return true;
}

/** Where to begin: on the screen's one obvious button. @param {HTMLElement[]} all */
const likeliest = (all) =>
  all.find((each) => each.matches(".primary.big")) ??
  all.find((each) => each.matches(".primary")) ??
  all[0];

/** Move the focus, and say whether that used the arrow up. @param {Way} way */
export function steer(way) {
  const all = controls();
  const from = focusedAmong(all);
  if (!from) return ring(likeliest(all));
  const across = way === "Left" || way === "Right";
  const sign = way === "Up" || way === "Left" ? -1 : 1;
  if (across && from instanceof HTMLInputElement && from.type === "range") {
    from.stepUp(sign);
    return changed(from);
  }
  const to = nearest(from, all, across, sign);
  classList.add("steering");
  // What stands between two controls, or after the last, is there to be read.
  const box = to && boxOf(to);
  const isFar = !box || box.top > innerHeight * 1.25 || box.bottom < -innerHeight * 0.25;
  if (!across && isFar && scrolled((sign * innerHeight) / 2)) return true;
  ring(to);
  return true;
}

/** @type {(from: HTMLElement, all: HTMLElement[], across: boolean, sign: number) => HTMLElement | undefined} */
function nearest(from, all, across, sign) {
  /** Its box, turned so that the arrow points from `near` to `far`. @param {HTMLElement} control */
  function turned(control) {
    const { left, right, top, bottom } = boxOf(control);
    const [start, end, low, high] = across
      ? [left, right, top, bottom]
      : [top, bottom, left, right];
    return sign > 0 ? { near: start, far: end, low, high } : { near: -end, far: -start, low, high };
  }
  const here = turned(from);
  let [best, least] = [/** @type {HTMLElement | undefined} */ (undefined), Infinity];
  for (const control of all) {
    const { near, far, low, high } = turned(control);
    if (near < (here.near + here.far) / 2 || far <= here.far) continue;
    const aside = Math.max(0, low - here.high, here.low - high);
    const offCentre = Math.abs(low + high - here.low - here.high) / 100;
    const distance = Math.max(0, near - here.far) + aside * ASIDE + offCentre;
    if (distance < least) [best, least] = [control, distance];
  }
  return best;
}

/** @param {number} by */
function scrolled(by) {
  const page = topDialog() ?? document.documentElement;
  const before = page.scrollTop;
  page.scrollTop += by;
  return page.scrollTop !== before;
}

/** @param {HTMLElement} control */
function changed(control) {
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** OK. Where nothing has the focus, it first shows what it would press. */
export function choose() {
  // A thumb that is still slapping must not deal the next game.
  const guarded = document.querySelector(".hands-off");
  if (guarded) {
    handsOff(guarded);
    return true;
  }
  const all = controls();
  const control = focusedAmong(all);
  if (!control) return ring(likeliest(all));
  classList.add("steering");
  if (control instanceof HTMLSelectElement) {
    // A gamepad cannot work the list that the system opens.
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    return changed(control);
  }
  control.click();
  return true;
}
