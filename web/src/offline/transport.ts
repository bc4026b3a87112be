/** The transport of the static site: the hall runs in this browser. */
import type { Transport } from '@/api/transport'
import type { NewGame, Position, Statistics, View } from '@/api/types'
import { ask, askHall } from './asking'
import { install } from './install'
import { listGames, statisticsEntries } from './lists'
import { startPython } from './python'
import { release } from './release'
import SiteBanner from './SiteBanner.vue'
import { watchGame } from './watching'

/** A new call is a line here, and a method of that name in `banmen.offline.calls`. */
const calls = {
  createGame: (request: NewGame) => askHall<View>('create', request),
  getGame: (id: string) => ask<View>(id, 'view'),
  // The visitor has every seat that is not the computer's.
  join: (id: string) => ask<View>(id, 'view'),
  resign: (id: string) => ask<View>(id, 'resign'),
  undo: (id: string, ply: number) => ask<View>(id, 'undo', { ply }),
  position: (id: string, ply: number) => ask<Position>(id, 'position', { ply }),
  record: (id: string) => ask(id, 'record'),
  aid: <Answer>(id: string, name: string, ply: number) => ask<Answer>(id, 'aid', { name, ply }),
  call: <Reply>(_path: string, name: string, body: object) => askHall<Reply>(name, body),
  statistics: async (game: string) =>
    askHall<Statistics>('statistics', { game, entries: await statisticsEntries(game) }),
}

export const transport: Transport = {
  ...calls,
  hall: async () => release.hall,
  listGames,
  watch: watchGame,
  banner: SiteBanner,
}

// The service worker comes second, so that it finds Python's files here and does not fetch them again.
startPython().then(install, install)
