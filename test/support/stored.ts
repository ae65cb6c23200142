// Reads and writes what a page has in the browser's storage.

/** Returns the saves in IndexedDB by key, after putting `changes` there. It runs in the page. */
export function inDatabase(changes = {}) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('halfstep', 1);
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('saves'));
    opening.addEventListener('error', () => reject(opening.error));
    opening.addEventListener('success', () => {
      const transaction = opening.result.transaction('saves', 'readwrite');
      const store = transaction.objectStore('saves');
      for (const [key, text] of Object.entries(changes)) store.put(text, key);
      const [keys, texts] = [store.getAllKeys(), store.getAll()];
      transaction.addEventListener('complete', () =>
        resolve(Object.fromEntries(keys.result.map((key, n) => [key, texts.result[n]]))),
      );
      opening.result.close();
    });
  });
}

export function localItems(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** Returns everything in both storages. A save only ever moves to the database, so that is read last. */
export async function storedItems(page) {
  const local = await localItems(page);
  return { ...(await page.evaluate(inDatabase)), ...local };
}
