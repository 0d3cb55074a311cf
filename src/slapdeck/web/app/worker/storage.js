// Tables and records in IndexedDB, as device/store.py asks for them. The tab that started last owns
// them: every write checks that, in its own transaction, so two tabs never mix their games.

const STORE = "shelf";
const OWNER = "owner";
const LONGEST_OPEN_MS = 10_000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("slapdeck", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
    setTimeout(() => reject(new Error("storage does not answer")), LONGEST_OPEN_MS);
  });
}

/** @param {{onClaimed: () => void, onLost: () => void}} tab */
export async function openStorage({ onClaimed, onLost }) {
  const me = crypto.getRandomValues(new Uint32Array(4)).join();
  let database = await openDatabase().catch(() => undefined);
  const blocked = !database;
  let claimed = false;

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} work
   * @returns {Promise<T>}
   */
  async function once(mode, work) {
    database ??= await openDatabase();
    const transaction = database.transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error ?? new Error("not stored"));
    });
  }

  /**
   * A phone may cut the connection while the app is in the background.
   * @type {typeof once}
   */
  const transact = (mode, work) =>
    once(mode, work).catch(() => {
      database?.close();
      database = undefined;
      return once(mode, work);
    });

  /** @param {string} changes */
  async function write(changes) {
    if (blocked) throw new Error("storage is blocked");
    await transact("readwrite", (store) => {
      const owner = store.get(OWNER);
      owner.onsuccess = () => {
        if (claimed && owner.result !== undefined && owner.result !== me) {
          store.transaction.abort();
          return onLost();
        }
        if (owner.result !== me) store.put(me, OWNER);
        for (const [key, text] of Object.entries(JSON.parse(changes))) {
          if (text === null) store.delete(key);
          else store.put(text, key);
        }
      };
    });
    claimed = true;
  }

  if (!blocked) {
    // Where storage is full, the first write that fits makes the claim.
    await write("{}").catch(() => {});
    onClaimed();
  }
  return {
    write,
    /** @param {string} prefix */
    async keys(prefix) {
      if (blocked) return "[]";
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const found = await transact("readonly", (store) => store.getAllKeys(range));
      return JSON.stringify(found.result);
    },
    /** @param {string} json */
    async read(json) {
      /** @type {string[]} */
      const keys = JSON.parse(json);
      if (blocked) return JSON.stringify(keys.map(() => null));
      const found = await transact("readonly", (store) => keys.map((key) => store.get(key)));
      return JSON.stringify(found.map(({ result }) => result ?? null));
    },
  };
}
