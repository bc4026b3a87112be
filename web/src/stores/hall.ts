import { transport } from '#transport'
import { defineStore } from 'pinia'
import { computed, reactive, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Hall, NewGame, Person, View } from '@/api/types'
import { levelWithin } from '@/games/duel/level'
import { useOnward } from '@/ui/onward'
import { useNotices } from './notices'

/** What this hall offers (null until it has said), and starting games in it. */
export const useHall = defineStore('hall', () => {
  const router = useRouter()
  const onward = useOnward()
  const offer = shallowRef<Hall | null>(null)
  const me = computed<Person>(() => offer.value?.me ?? {})
  /** The games that are being started, by the page that asked. */
  const asked = reactive(new Map<string, string>())
  /** The name of the game that this page is starting. */
  const starting = computed(() => asked.get(router.currentRoute.value.path))

  let created: View | undefined

  async function load(): Promise<Hall> {
    return (offer.value = await transport.hall())
  }

  /** Creates a game and opens its page. A second press while the first is under way does nothing. */
  async function start(
    request: NewGame,
    refused: (error: unknown) => void = useNotices().showError,
  ): Promise<boolean> {
    if (starting.value) return false
    const { path } = router.currentRoute.value
    asked.set(path, request.game)
    try {
      const opened = await onward(async () => {
        created = await transport.createGame(withinOffer(request, await load()))
        return `/game/${created.id}`
      })
      if (!opened) created = undefined
      return true
    } catch (error) {
      refused(error)
      return false
    } finally {
      asked.delete(path)
    }
  }

  /** The game that `start` has just made, once, so that its page need not ask for it again. */
  function takeCreated(id: string): View | undefined {
    const view = created
    created = undefined
    return view?.id === id ? view : undefined
  }

  return { offer, me, starting, load, start, takeCreated }
})

/** A remembered choice may name a level that this hall lacks; and each opponent has only some of the options. */
export function withinOffer({ level = 1, color, rated, listed, ...request }: NewGame, hall: Hall): NewGame {
  const { game, opponent } = request
  if (opponent === 'local') return request
  if (opponent === 'friend') return { ...request, color, rated, listed }
  const levels = hall.games[game]?.levels ?? []
  if (!levels.length) return { ...request, opponent: 'local' }
  return { ...request, color, level: levelWithin(level, levels) }
}
