// Passes the launcher's messages to device/device.py, and its answers back.

import { bootPython, Unsupported } from "./boot.js";
import { openStorage } from "./storage.js";
import { refuseWasmGC } from "./wasm-gc.js";

/** @import { Trouble } from "../launcher/status.js" */

/**
 * @typedef {{type: "start", files: Record<string, Blob>, server: string, onIOS: boolean}
 *   | {type: "request", id: number, method: string, address: string, body: Uint8Array,
 *      language: string}
 *   | {type: "connect", id: number, code: string}
 *   | {type: "hear", text: string}
 *   | {type: "hang_up"}} ToWorker
 *
 * @typedef {{type: "ready"} | {type: "claimed"} | {type: "trouble", trouble: Trouble}
 *   | {type: "text", id: number, text: string}} FromWorker
 */

/** @type {any} */
let device;
/** The page's, to its table. @type {any} */
let connection;
/** A socket's messages wait here for its table to be read from storage. */
let inOrder = Promise.resolve();

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ type: "trouble", trouble: error instanceof Unsupported ? "unsupported" : "failed" });
}

/** @param {Extract<ToWorker, {type: "start"}>} message */
async function start({ files, server, onIOS }) {
  if (onIOS) refuseWasmGC();
  const [python, storage] = await Promise.all([
    bootPython(files),
    openStorage({
      onClaimed: () => tell({ type: "claimed" }),
      onLost: () => tell({ type: "trouble", trouble: "elsewhere" }),
    }),
  ]);
  // Importing makes many objects and no garbage, so looking for it would only slow the start.
  python.runPython(
    "import gc; gc.disable(); import slapdeck.device.device; gc.freeze(); gc.enable()",
  );
  device = await python.pyimport("slapdeck.device.device").open_device(storage, server, fail);
  tell({ type: "ready" });
}

/** @param {ToWorker} message */
async function handle(message) {
  /** @type {(id: number) => (text: string) => void} */
  const reply = (id) => (text) => tell({ type: "text", id, text });
  if (message.type === "start") await start(message);
  else if (message.type === "hear") connection?.hear(message.text);
  else if (message.type === "connect" || message.type === "hang_up") {
    connection?.leave();
    connection?.destroy();
    connection = undefined;
    if (message.type === "connect") {
      connection = await device.connect(message.code, reply(message.id));
    }
  } else {
    const { id, method, address, body, language } = message;
    device.answer(method, address, body, language).then(reply(id), fail);
  }
}

addEventListener("message", ({ data }) => {
  inOrder = inOrder.then(() => handle(data)).catch(fail);
});
