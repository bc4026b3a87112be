/** The visitor's games, in IndexedDB. Nothing here deletes one, and no failure of storage stops a game. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import type { GameQuery, Summary } from '@/api/types'
import { storageName } from './names'
import { siteUrl } from './release'
import { status } from './status'

/** As `banmen.offline.saved` makes it. */
export interface SavedGame {
  id: string
  format: number
  version: number
  table: string
  shelf: GameQuery['status']
  summary: Summary
  due_ms: number | null
  entry: object | null
}

/** A game's place on its shelf. */
export type Place = [updatedMs: number, id: string]

type Change = Pick<SavedGame, 'id' | 'version'>

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { shelf: [string, ...Place]; game: string } }
}

const name = storageName(siteUrl)
/** The newest version that this tab knows of each game that it has opened. It stands in when storage fails. */
const known = new Map<string, SavedGame>()
const unsaved = new Set<string>()
const otherTabs = new BroadcastChannel(name)
const listeners = new Set<(change: Change) => void>()
let connection: Promise<IDBPDatabase<Schema>> | undefined

const announce = (change: Change): void => listeners.forEach((listener) => listener(change))
otherTabs.onmessage = ({ data }) => announce(data)

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  )
  connection = undefined
}

/** The result of `work`, or undefined if storage failed. */
async function attempt<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    connection ??= openDB<Schema>(name, 1, {
      upgrade(database) {
        const games = database.createObjectStore('games', { keyPath: 'id' })
        games.createIndex('shelf', ['shelf', 'summary.updated_ms', 'id'])
        games.createIndex('game', 'summary.game')
      },
      blocking: disconnect,
      terminated: disconnect,
    })
    return await work(await connection)
  } catch (error) {
    console.warn(error)
    disconnect()
    return undefined
  }
}

function newest(id: string, stored: SavedGame | undefined): SavedGame | undefined {
  const mine = known.get(id)
  return mine && !(stored && stored.version >= mine.version) ? mine : stored
}

/** Games from storage, with those that only this tab has. */
function withUnsaved(stored: SavedGame[] = []): SavedGame[] {
  return [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved].flatMap((id) => known.get(id) ?? []),
  ]
}

export async function readGame(id: string): Promise<SavedGame | undefined> {
  const game = newest(id, await attempt((database) => database.get('games', id)))
  if (game) known.set(id, game)
  return game
}

/** Stores the version after `before`, unless another tab has done so first. Returns whether this one counts. */
export async function saveGame(game: SavedGame, before?: SavedGame): Promise<boolean> {
  const written = await attempt(async (database) => {
    // The check and the write are one transaction, which needs no Web Lock, and so no HTTPS.
    const transaction = database.transaction('games', 'readwrite')
    const write = async (): Promise<boolean> => {
      const stored = await transaction.store.get(game.id)
      if (stored && stored.version > (before?.version ?? -1)) return false
      await transaction.store.put(game)
      return true
    }
    return (await Promise.all([write(), transaction.done]))[0]
  })
  if (written === undefined) unsaved.add(game.id)
  else unsaved.delete(game.id)
  status.unsaved = unsaved.size > 0
  if (written === false) return false
  known.set(game.id, game)
  const change = { id: game.id, version: game.version }
  otherTabs.postMessage(change)
  announce(change)
  return true
}

/** Calls `listener` whenever this tab or another has changed a game. Returns what ends that. */
export function onGameSaved(listener: (change: Change) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export const placeOf = ({ summary, id }: SavedGame): Place => [summary.updated_ms, id]
const compare = (a: Place, b: Place): number => a[0] - b[0] || Number(a[1] > b[1]) - Number(a[1] < b[1])

/** The newest `count` games of a shelf that come before `end` and pass `wanted`. */
export async function readShelf(
  shelf: SavedGame['shelf'],
  end: Place,
  count: number,
  wanted: (game: SavedGame) => boolean,
): Promise<SavedGame[]> {
  const stored = await attempt(async (database) => {
    const games: SavedGame[] = []
    const range = IDBKeyRange.bound([shelf], [shelf, ...end], false, true)
    let cursor = await database.transaction('games').store.index('shelf').openCursor(range, 'prev')
    for (; cursor && games.length < count; cursor = await cursor.continue()) {
      if (wanted(cursor.value) && !unsaved.has(cursor.value.id)) games.push(cursor.value)
    }
    return games
  })
  return withUnsaved(stored)
    .filter((game) => game.shelf === shelf && compare(placeOf(game), end) < 0)
    .sort((a, b) => compare(placeOf(b), placeOf(a)))
    .slice(0, count)
}

/** Every saved game of one kind, such as `mines`. */
export async function readGamesOf(kind: string): Promise<SavedGame[]> {
  const stored = await attempt((database) => database.getAllFromIndex('games', 'game', kind))
  return withUnsaved(stored).filter(({ summary }) => summary.game === kind)
}
