<script setup lang="ts">
/** Starts the game that its address describes, and gives its place in the history to that game. */
import { transport } from '#transport'
import { shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { HallError } from '@/api/transport'
import type { GameDefinition } from '@/games/definition'
import { findGame } from '@/games/registry'
import { useChoices } from '@/home/choices'
import { addMessages, errorText, t } from '@/i18n'
import { useHall, withinOffer } from '@/stores/hall'
import MissingPage from '@/ui/MissingPage.vue'
import { useOnward } from '@/ui/onward'
import WaitNote from '@/ui/WaitNote.vue'
import { readPlayLink } from './link'
import words from './start.lazy'

addMessages(words)

/** The errors that asking again cannot mend. */
const FAULTS_OF_THE_LINK = /^(link-|invalid-|unplayable-moves|nothing-to-play|too-many-moves|too-large)/

const { game: name } = defineProps<{ game: string }>()
const game = findGame(name)
const hall = useHall()
const choices = useChoices()
const route = useRoute()
const router = useRouter()
const onward = useOnward()
const failure = shallowRef<unknown>()
const lacking = shallowRef<{ level: number; least: number; most: number }>()
const isLinksFault = (error: unknown): boolean =>
  error instanceof HallError && FAULTS_OF_THE_LINK.test(error.code)

/** Kept with this entry of the history, so that a reload before the answer has come asks for the same game. */
function requestKey(): string {
  if (history.state?.start?.address !== route.fullPath) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-')
    history.replaceState({ ...history.state, start: { address: route.fullPath, key } }, '')
  }
  return history.state.start.key
}

async function start(game: GameDefinition): Promise<void> {
  const address = route.fullPath
  const stillHere = (): boolean => router.currentRoute.value.fullPath === address
  failure.value = lacking.value = undefined
  try {
    await onward(async () => {
      const request = { ...readPlayLink(game, route.query), key: requestKey() }
      const offer = await hall.load()
      if (!stillHere()) return
      const { level } = request
      const levels = offer.games[game.id]?.levels ?? []
      if (level && !levels.includes(Math.ceil(level))) {
        lacking.value = { level, least: Math.min(...levels), most: Math.max(...levels) }
        return
      }
      const { id } = await transport.createGame(
        withinOffer({ ...request, level: level ?? choices.choiceFor(game).level }, offer),
      )
      return stillHere() ? `/game/${id}` : undefined
    }, 'replace')
  } catch (error) {
    if (stillHere()) failure.value = error
  }
}

const { path } = route
watch(
  () => route.fullPath,
  () => game && route.path === path && start(game),
  { immediate: true },
)
</script>

<template>
  <MissingPage v-if="!game" />
  <div v-else-if="lacking" class="lacking">
    <MissingPage :title="t('start.refused')" :why="t('start.levels', lacking)" />
    <RouterLink :to="{ query: { ...route.query, level: lacking.most } }" replace class="button">
      {{ t('start.instead', { level: lacking.most }) }}
    </RouterLink>
  </div>
  <MissingPage v-else-if="isLinksFault(failure)" :title="t('start.refused')" :why="errorText(failure)" />
  <WaitNote v-else :failure="failure" @retry="start(game)" />
</template>

<style scoped>
.lacking {
  display: grid;
  justify-items: center;
  gap: 12px;
}
</style>
