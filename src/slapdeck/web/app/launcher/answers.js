// Answers a page's requests: from a file where the build has made one, and else from Python.

import { download } from "./download.js";
import { readNote, writeNote } from "./notes.js";
import { askPython, pythonReady } from "./python.js";
import { site } from "./site.js";
import { report, status } from "./status.js";

const CODE = /\b[A-Z]{5}\b/;
const inTheBackground = new Set(site.inBackground);

/** Shared rules are then shown whenever Python comes, and hold nobody up until it does. */
export const stopWaitingForRules = () => inTheBackground.add("/api/rules/check");

export function language() {
  const wishes = [readNote("language"), ...navigator.languages];
  const codes = wishes.map((wish) => wish.split("-")[0].toLowerCase());
  return codes.find((code) => site.languages.includes(code)) ?? site.languages[0];
}

/** @param {string} address */
export async function readyAnswer(address) {
  const file = `ready/${language()}/${site.ready.indexOf(address)}.txt`;
  return (await download(`${site.root}${site.version}/${file}`, { cache: "default" })).text();
}

/** @param {string} address */
export const needsPython = (address) => !site.ready.includes(address) || CODE.test(address);

/**
 * @param {"PAGE" | "GET" | "POST"} method
 * @param {string} address
 * @param {AbortSignal} until
 * @param {Uint8Array} [body]
 * @returns {Promise<[status: number, text: string]>}
 */
export async function answer(method, address, until, body = new Uint8Array()) {
  if (address === "/api/language") {
    writeNote("language", JSON.parse(new TextDecoder().decode(body)).code);
    return [200, "{}"];
  }
  if (!needsPython(address)) return [200, await readyAnswer(address)];
  if (status.python !== "ready" && !inTheBackground.has(address)) report({ needed: true });
  await pythonReady(until);
  const general = address.replace(CODE, site.anyCode);
  if (site.ready.includes(general)) {
    return [
      200,
      (await readyAnswer(general)).replaceAll(site.anyCode, CODE.exec(address)?.[0] ?? ""),
    ];
  }
  return askPython({ method, address, body, language: language() });
}
