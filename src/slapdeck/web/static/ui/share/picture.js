// A picture to send to friends: a headline, some art and a few rows, on felt.

import { reasonOf } from "../../core/api.js";
import { t } from "../../core/text.js";
import { avatar, colourOf } from "../cards/avatars.js";
import { toast } from "../widgets/announce.js";
import { button } from "../widgets/controls.js";
import { saveFile } from "../widgets/save-file.js";
import { notTwice } from "../widgets/second-tap.js";

/**
 * @typedef {{animal?: string, mood?: import("../cards/animal-faces.js").Mood, name: string, note?: string, figure: string, share?: number}} Row
 * @typedef {{rows: string[], caption: string}} Qr each row has 1 for a dark square
 * @typedef {{file: string, art: SVGSVGElement[], headline: string, line: string, rows: Row[], qr?: Qr}} Picture
 * @typedef {CanvasRenderingContext2D} Pen
 */

const WIDTH = 1080;
const MARGIN = 70;
const ART = { top: 190, height: 280 };
const ROWS = { top: 700, height: 140 };
const QR = { size: 620, quiet: 4, caption: 100 };
const SUN = "#ffc933";
const CREAM = "#fff6e3";
const MUTED = "#c4e2d8";

const displayFace = () => getComputedStyle(document.body).getPropertyValue("--display");

/** @param {string} src */
function loaded(src) {
  const image = new Image();
  return /** @type {Promise<HTMLImageElement>} */ (
    new Promise((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = () =>
        reject(new Error(t("Part of the page did not load. Please reload it.")));
      image.src = src;
    })
  );
}

/** @type {(pen: Pen, art: SVGSVGElement, middle: number, top: number, height: number) => Promise<void>} */
async function paint(pen, art, middle, top, height) {
  const box = art.viewBox.baseVal;
  const width = (height * box.width) / box.height;
  art.setAttribute("width", String(width));
  art.setAttribute("height", String(height));
  // The page's styles do not follow it into an image.
  art.setAttribute("color", /[HD]/.test(art.dataset.suit ?? "") ? "#d0231c" : "#241a2e");
  const markup = new XMLSerializer().serializeToString(art);
  const address = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  pen.drawImage(await loaded(address), middle - width / 2, top, width, height);
  URL.revokeObjectURL(address);
}

/**
 * Too long a text is set smaller.
 * @type {(pen: Pen, text: string, at: [x: number, y: number, room: number], size: number, colour: string, align?: CanvasTextAlign) => void}
 */
function write(pen, text, [x, y, room], size, colour, align = "center") {
  const family = displayFace();
  pen.font = `${size}px ${family}`;
  const fit = Math.max(0.55, Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, {
    font: `${size * fit}px ${family}`,
    fillStyle: colour,
    textAlign: align,
  });
  pen.fillText(text, x, y, room);
}

/** @type {(pen: Pen, row: Row, top: number) => Promise<void>} */
async function drawRow(pen, { animal, mood, name, note, figure, share = 0 }, top) {
  const [width, height] = [WIDTH - 2 * MARGIN, ROWS.height - 16];
  const left = MARGIN + (animal ? 140 : 30);
  pen.fillStyle = "#072e2b";
  pen.fillRect(MARGIN, top, width, height);
  pen.fillStyle = colourOf(animal ?? "");
  pen.fillRect(MARGIN, top + height - 10, width * share, 10);
  if (animal) await paint(pen, avatar(animal, { mood }), MARGIN + 68, top + 8, 100);
  write(pen, name, [left, top + (note ? 56 : 76), 520], 50, CREAM, "left");
  if (note) write(pen, note, [left, top + 98, 520], 34, SUN, "left");
  write(pen, figure, [WIDTH - MARGIN - 30, top + 78, 240], 54, CREAM, "right");
}

/** @type {(pen: Pen, qr: Qr, top: number) => void} */
function drawQr(pen, { rows, caption }, top) {
  write(pen, caption, [WIDTH / 2, top + 66, WIDTH - 2 * MARGIN], 56, CREAM);
  const across = rows.length + 2 * QR.quiet;
  // Whole pixels, so that no square is blurred.
  const side = Math.floor(QR.size / across);
  const [x, y] = [Math.floor((WIDTH - side * across) / 2), top + QR.caption];
  pen.fillStyle = "#fff";
  pen.fillRect(x, y, side * across, side * across);
  pen.fillStyle = "#000";
  for (const [down, row] of rows.entries()) {
    for (const { index } of row.matchAll(/1/g)) {
      pen.fillRect(x + (index + QR.quiet) * side, y + (down + QR.quiet) * side, side, side);
    }
  }
}

/** @param {Picture} picture */
async function drawn({ art, headline, line, rows, qr }) {
  // A canvas does not wait for a typeface. Without it, the next in the list will do.
  await document.fonts.load(`1em ${displayFace()}`).catch(() => {});
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  const underRows = ROWS.top + rows.length * ROWS.height;
  canvas.height = Math.max(WIDTH, underRows + (qr ? QR.caption + QR.size : 0) + MARGIN);
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const middle = WIDTH / 2;
  const felt = pen.createRadialGradient(middle, 330, 60, middle, 330, 800);
  felt.addColorStop(0, "#23917c");
  felt.addColorStop(1, "#0b443e");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(await loaded(new URL("../../logo.svg", import.meta.url).href), 324, 50, 432, 100);
  const step = Math.min(230, (WIDTH - 2 * MARGIN - ART.height) / Math.max(1, art.length - 1));
  for (const [index, piece] of art.entries()) {
    await paint(pen, piece, middle + (index - (art.length - 1) / 2) * step, ART.top, ART.height);
  }
  write(pen, headline, [middle, 580, WIDTH - 2 * MARGIN], 96, SUN);
  write(pen, line, [middle, 650, WIDTH - 2 * MARGIN], 42, MUTED);
  for (const [index, row] of rows.entries())
    await drawRow(pen, row, ROWS.top + index * ROWS.height);
  if (qr) drawQr(pen, qr, underRows);
  return /** @type {Promise<Blob>} */ (
    new Promise((done) => canvas.toBlob((blob) => done(blob ?? new Blob())))
  );
}

/**
 * To the device's share sheet where it has one, and else saved as a file.
 * @param {Picture} picture
 */
async function share(picture) {
  const file = new File([await drawn(picture)], `${picture.file}.png`, { type: "image/png" });
  const save = () => saveFile(file.name, file);
  if (!navigator.canShare?.({ files: [file] })) return save();
  await navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || save());
}

/** @param {() => Picture | Promise<Picture>} describe */
export function shareButton(describe) {
  let busy = false;
  async function press() {
    if (busy) return;
    busy = true;
    await Promise.resolve(describe())
      .then(share)
      .catch((error) => toast(reasonOf(error)));
    busy = false;
  }
  return button(t("Share a picture"), notTwice(press), { look: "small", icon: "share" });
}
