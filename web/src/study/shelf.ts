/**
 * Opened files and finished reviews, in IndexedDB. Later releases must go on reading both stores: add keys, or
 * raise `FORMAT` and convert. Where storage fails, they last until the tab is closed.
 */
import { openDB, type IDBPDatabase } from 'idb'
import { storageName } from '@/offline/names'

const FORMAT = 1
const STORES = ['records', 'reviews'] as const
type Store = (typeof STORES)[number]

interface Kept<Value> {
  format: number
  key: string
  savedMs: number
  value: Value
}

const unsaved = { records: new Map<string, Kept<unknown>>(), reviews: new Map<string, Kept<unknown>>() }

/** The result of `work`, or undefined if storage failed. No connection stays open to block a later upgrade. */
async function attempt<Result>(
  work: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await openDB(`${storageName(document.baseURI)}:study`, 1, {
      upgrade: (fresh) => STORES.forEach((store) => fresh.createObjectStore(store, { keyPath: 'key' })),
    })
    return await work(database).finally(() => database.close())
  } catch {
    return undefined
  }
}

export async function keep(store: Store, key: string, value: unknown): Promise<void> {
  // IndexedDB refuses Vue's proxies.
  const kept = { format: FORMAT, key, savedMs: Date.now(), value: JSON.parse(JSON.stringify(value)) }
  if (await attempt((database) => database.put(store, kept))) unsaved[store].delete(key)
  else unsaved[store].set(key, kept)
}

export async function recall<Value>(store: Store, key: string): Promise<Value | undefined> {
  const kept = unsaved[store].get(key) ?? (await attempt((database) => database.get(store, key)))
  return kept?.format === FORMAT ? kept.value : undefined
}

/** Newest first. */
export async function recallAll<Value>(store: Store): Promise<Kept<Value>[]> {
  const all = [...unsaved[store].values(), ...((await attempt((database) => database.getAll(store))) ?? [])]
  return all.filter(({ format }) => format === FORMAT).sort((a, b) => b.savedMs - a.savedMs)
}

export async function discard(store: Store, key: string): Promise<void> {
  unsaved[store].delete(key)
  await attempt((database) => database.delete(store, key))
}
