/** An open game: following its changes from any tab, and doing what is due in it, such as the computer's move. */
import { HallError, type Channel, type Watcher } from '@/api/transport'
import type { View } from '@/api/types'
import { ask, askWithGame } from './asking'
import { release } from './release'
import { onGameSaved } from './saved-games'

const RETRY_MS = 2_000

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

export function watchGame(id: string, watcher: Watcher): Channel {
  let open = true
  let live = false
  /** The version last shown. What was set going for an earlier one gives up. */
  let version = -1
  let timer: ReturnType<typeof setTimeout> | undefined

  function refreshIn(ms: number): void {
    clearTimeout(timer)
    timer = setTimeout(refresh, ms)
  }

  function show(view: View, dueMs: number | null): void {
    if (!open) return
    const isNew = view.version > version
    version = Math.max(version, view.version)
    watcher.state(view)
    if (!live) watcher.connection('live')
    live = true
    if (view.computer) {
      if (isNew) reply(view.version).catch(failed)
    } else if (dueMs !== null) {
      refreshIn(dueMs - Date.now())
    }
  }

  function failed(error: unknown): void {
    if (!open) return
    const gone = error instanceof HallError && error.code === 'not-found'
    live = false
    version = -1
    watcher.connection(gone ? 'gone' : 'reconnecting')
    if (!gone) refreshIn(RETRY_MS)
  }

  async function call(name: string, args?: object): Promise<void> {
    const [view, game] = await askWithGame<View>(id, name, args)
    show(view, game.due_ms)
  }

  function refresh(): void {
    if (open) call('view').catch(failed)
  }

  /** With the game open in two tabs both think, and the version decides whose move counts. */
  async function reply(to: number): Promise<void> {
    const [choice] = await Promise.all([ask<object | null>(id, 'think'), sleep(release.reply_pause_ms)])
    if (open && choice && version === to) await call('reply', choice)
  }

  const stopListening = onGameSaved((change) => {
    // The delay lets a call of this channel's own show its answer first.
    if (change.id === id) setTimeout(() => change.version > version && refresh())
  })
  // A tab that the browser had frozen has missed the others' messages.
  document.addEventListener('visibilitychange', refresh)
  refresh()

  return {
    send(command) {
      call('move', command).catch((error: HallError) => open && watcher.refused(error, command.id))
    },
    close() {
      open = false
      clearTimeout(timer)
      stopListening()
      document.removeEventListener('visibilitychange', refresh)
    },
  }
}
