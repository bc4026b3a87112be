<script setup lang="ts">
/** The daily board where this browser deals it. */
import { transport } from '#transport'
import { HallError } from '@/api/transport'
import type { View } from '@/api/types'
import { useAnswer } from '@/club/requests'
import { findGame } from '@/games/registry'
import { addMessages, t } from '@/i18n'
import { askHall } from '@/offline/asking'
import AppIcon from '@/ui/AppIcon.vue'
import MissingPage from '@/ui/MissingPage.vue'
import { useOnward } from '@/ui/onward'
import { useTitle } from '@/ui/title'
import WaitNote from '@/ui/WaitNote.vue'
import DailyToday from './DailyToday.vue'
import words from './words.lazy'

addMessages(words)
useTitle(() => t('daily.title'))

const { id } = defineProps<{ id: string }>()
const game = findGame(id)
const onward = useOnward()

async function load() {
  const today = await askHall<{ settings: View['settings']; next_in_ms: number; first: string }>('daily', {
    game: id,
  })
  const first = await transport
    .getGame(today.first)
    .catch((error: unknown) => (HallError.is(error, 'not-found') ? undefined : Promise.reject(error)))
  return { ...today, first }
}

const { answer: daily, failure, refresh } = useAnswer(load, { everyMs: 60_000 })

async function attempt(): Promise<void> {
  const asked = { game: id, played: daily.value?.first?.id ?? null }
  await onward(async () => `/game/${(await askHall<View>('attempt_daily', asked)).id}`)
}
</script>

<template>
  <div v-if="game?.raceBoards" class="page">
    <section class="card" data-daily>
      <div class="title">
        <span class="emblem"><AppIcon name="calendar" /></span>
        <div>
          <h1>{{ t('daily.title') }}</h1>
          <p class="quiet">{{ t(`${id}.name`) }}</p>
        </div>
      </div>
      <p class="quiet">{{ t('dailyBoard.about') }}</p>
      <WaitNote v-if="!daily" :failure @retry="refresh" />
      <template v-else>
        <DailyToday
          :game
          :settings="daily.settings"
          :next-in-ms="daily.next_in_ms"
          :first="daily.first"
          :attempt
        />
      </template>
    </section>
  </div>
  <MissingPage v-else />
</template>

<style scoped lang="scss">
.page {
  max-width: 500px;
  margin: auto;
  padding: clamp(8px, 6vh, 64px) max(var(--gutter), 14px) 56px;
}

.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding: clamp(16px, 2.4vw, 24px);
}

.title {
  display: flex;
  align-items: center;
  gap: 12px;
}

h1 {
  font-size: 1.6rem;
}
</style>
