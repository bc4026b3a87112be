/** Saved games in bulk. Each has its summary and statistics entry beside it, so none is replayed. */
import type { GameList, GameQuery, Summary } from '@/api/types'
import { ask } from './asking'
import { release } from './release'
import { placeOf, readGamesOf, readShelf, type Place, type SavedGame } from './saved-games'

/** A game from a newer release is left out of sight, and left alone. */
const readable = ({ format }: SavedGame): boolean => format <= release.format

/** Python is needed only for a game saved before summaries had all their present keys. */
async function summariesOf({ id, summary }: SavedGame): Promise<Summary[]> {
  if (release.summary_keys.every((key) => key in summary)) return [summary]
  return ask<Summary>(id, 'summary').then(
    (fresh) => [fresh],
    () => [],
  )
}

export async function listGames({ status, limit, before }: GameQuery): Promise<GameList> {
  const end: Place = before ? JSON.parse(before) : [Infinity, '']
  const found = await readShelf(status, end, limit + 1, readable)
  const last = found.length > limit && found[limit - 1]
  return {
    games: (await Promise.all(found.slice(0, limit).map(summariesOf))).flat(),
    next: last ? JSON.stringify(placeOf(last)) : null,
  }
}

export async function statisticsEntries(game: string): Promise<object[]> {
  return (await readGamesOf(game)).filter(readable).flatMap(({ entry }) => entry ?? [])
}
