<script setup lang="ts">
import { transport } from '#transport'
import DailyToday from '@/daily/DailyToday.vue'
import type { GameDefinition } from '@/games/definition'
import { t } from '@/i18n'
import { useHall } from '@/stores/hall'
import AppIcon from '@/ui/AppIcon.vue'
import { useOnward } from '@/ui/onward'
import WaitNote from '@/ui/WaitNote.vue'
import { contests } from '../api'
import { accountPage } from '../places'
import { useAnswer } from '../requests'
import BestTimes from '../standings/BestTimes.vue'

const MINUTE_MS = 60_000

const { game } = defineProps<{ game: GameDefinition }>()
const hall = useHall()
const onward = useOnward()

async function load() {
  const daily = await contests.daily(game.id)
  const [counted] = daily.attempts
  return { ...daily, first: counted ? await transport.getGame(counted) : undefined }
}

const { answer: daily, failure, refresh } = useAnswer(load, { everyMs: MINUTE_MS })

async function attempt(): Promise<void> {
  await onward(async () => `/game/${(await contests.attemptDaily(game.id)).id}`)
}
</script>

<template>
  <section class="card panel" data-daily>
    <div class="row title">
      <span class="emblem"><AppIcon name="calendar" /></span>
      <h2>{{ t('daily.title') }}</h2>
    </div>
    <WaitNote v-if="!daily" :failure="failure" @retry="refresh" />
    <template v-else>
      <p class="quiet">{{ t('daily.about') }}</p>
      <DailyToday
        :game
        :settings="daily.settings"
        :next-in-ms="daily.next_in_ms"
        :first="daily.first"
        :attempt
      />
      <p v-if="!hall.me.registered && !daily.first" class="quiet">
        {{ t('daily.asGuest') }} {{ t('daily.logInFirst') }}
        <RouterLink :to="accountPage($route.path)" class="link">{{ t('account.enter') }}</RouterLink>
      </p>
      <h3>{{ t('daily.times') }}</h3>
      <BestTimes :key="daily.id" :category="daily.id" :label="t('daily.times')" sealed />
    </template>
  </section>
</template>

<style scoped lang="scss">
h3 {
  margin-top: 6px;
  font-size: 1rem;
}
</style>
