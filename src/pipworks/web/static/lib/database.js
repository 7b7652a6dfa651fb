/** An IndexedDB database, with promises. */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * A browser may close the connection at any time, so a failure is tried once more with a new one.
 * @param {string} name
 * @param {number} version
 * @param {string[]} shelves Its object stores.
 * @returns {<T>(mode: IDBTransactionMode, work: (...shelves: IDBObjectStore[]) => Promise<T>) => Promise<T>}
 *   Runs a transaction on them all, and resolves once it is committed.
 */
export function database(name, version, shelves) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  const open = async () => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => shelves.map((shelf) => request.result.createObjectStore(shelf));
    const connection = await resultOf(request);
    connection.onversionchange = () => connection.close();
    return connection;
  };
  return (mode, work) => {
    const attempt = async () => {
      opened ??= open();
      const transaction = (await opened).transaction(shelves, mode);
      const committed = new Promise((resolve, reject) => {
        [transaction.oncomplete, transaction.onabort] = [resolve, () => reject(transaction.error)];
      });
      const worked = work(...shelves.map((shelf) => transaction.objectStore(shelf)));
      worked.catch(() => transaction.abort()).catch(() => {}); // It may have ended by itself.
      return (await Promise.all([worked, committed]))[0];
    };
    return attempt().catch(() => {
      opened?.then((connection) => connection.close()).catch(() => {});
      opened = undefined;
      return attempt();
    });
  };
}
