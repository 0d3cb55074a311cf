// A backup as a file. docs/programming/browser-data.md has the format.

import { migrated } from "../../core/migrations.js";
import { VERSION } from "../../core/storage.js";
import { KINDS } from "./kinds.js";

/** @import { Kept } from "../../core/storage.js" */

const MARK = "slapdeck_backup";
const FORMAT = 2;
/** Room for the offline app's games, but not for a video that was chosen by mistake. */
const LARGEST_FILE = 100 * 2 ** 20;

/** Its message names the words, in backup.html, that explain it. */
export class Problem extends Error {}

/** @param {unknown} value */
const isObject = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/**
 * What is sound in `kept`, and whether anything was passed over.
 * @param {Kept} kept
 */
export function sift(kept) {
  /** @type {Kept} */
  const sound = {};
  /** @type {Set<"damaged-parts" | "newer-parts">} */
  const notes = new Set();
  /** @param {boolean} whole */
  const noting = (whole) => whole || !notes.add("damaged-parts");

  for (const [name, stored] of Object.entries(kept)) {
    if (!Object.hasOwn(KINDS, name) || stored?.version > VERSION) {
      notes.add("newer-parts");
    } else if (noting(stored?.version === VERSION)) {
      const { list, checks = {} } = KINDS[name];
      sound[name] = { ...stored };
      for (const [field, check] of Object.entries(checks)) {
        if (field in stored && !noting(check(stored[field]))) delete sound[name][field];
      }
      if (!list) continue;
      /** @type {unknown[]} */
      const entries = noting(Array.isArray(stored[list.field])) ? stored[list.field] : [];
      sound[name][list.field] = entries.filter((entry) => noting(list.isEntry(entry)));
    }
  }
  return { kept: sound, notes: [...notes] };
}

/** @type {(kept: Kept, now: Date, games?: unknown[]) => File} */
export function writeBackup(kept, now, games) {
  const text = JSON.stringify({ [MARK]: FORMAT, saved: now, kept: sift(kept).kept, games });
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  return new File([text, "\n"], `slapdeck-backup-${day}.json`, { type: "application/json" });
}

/** @param {Uint8Array} bytes */
function parse(bytes) {
  try {
    const content = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    // What is nested too deeply to be written again cannot be stored.
    JSON.stringify(content);
    return content;
  } catch {
    // One that an editor has saved as UTF-16 has zeros between its letters.
    const ours = new TextDecoder().decode(bytes).replaceAll("\0", "").includes(MARK);
    throw new Problem(ours ? "damaged" : "foreign");
  }
}

/** @param {Blob} file */
export async function readBackup(file) {
  if (file.size > LARGEST_FILE) throw new Problem("too-large");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Problem("unreadable");
  });
  if (bytes.byteLength === 0) throw new Problem("unreadable");
  const content = parse(new Uint8Array(bytes));
  if (content?.[MARK] === undefined) throw new Problem(content?.hands ? "record" : "foreign");
  if (content[MARK] > FORMAT) throw new Problem("newer");
  const { [MARK]: format, kept, games } = content;
  if (![1, FORMAT].includes(format) || !isObject(kept)) throw new Problem("damaged");
  return {
    ...sift(format === FORMAT ? kept : migrated(kept)),
    /** @type {any[]} */
    games: Array.isArray(games) ? games : [],
  };
}
