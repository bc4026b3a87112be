<script setup lang="ts">
/** A game for one, played with others: its daily board and its races. */
import { ref } from 'vue'
import { findGame } from '@/games/registry'
import { t } from '@/i18n'
import AppIcon from '@/ui/AppIcon.vue'
import ChoiceField from '@/ui/ChoiceField.vue'
import MissingPage from '@/ui/MissingPage.vue'
import { useOnward } from '@/ui/onward'
import { contests } from '../api'
import ClubPage from '../parts/ClubPage.vue'
import StepForm from '../parts/StepForm.vue'
import DailyPanel from './DailyPanel.vue'

const { id } = defineProps<{ id: string }>()
const onward = useOnward()
const game = findGame(id)
const boards = game?.raceBoards ?? []
const chosen = ref(0)

async function openRace(): Promise<void> {
  await onward(async () => `/race/${(await contests.createRace(id, boards[chosen.value] ?? {})).id}`)
}
</script>

<template>
  <ClubPage
    v-if="game?.raceBoards"
    :title="t('together.title', { name: t(`${id}.name`) })"
    :about="t('together.how')"
  >
    <div class="columns">
      <DailyPanel :game="game" />
      <div class="stack">
        <section class="card panel">
          <div class="row title">
            <span class="emblem"><AppIcon name="finish" /></span>
            <h2>{{ t('race.title') }}</h2>
          </div>
          <p class="quiet">{{ t('race.about') }}</p>
          <StepForm :step="openRace" :label="t('race.create')">
            <ChoiceField
              v-model="chosen"
              :label="t('race.board')"
              :choices="[...boards.keys()]"
              :text="(index) => game?.settingsText?.(boards[index] ?? {}) ?? ''"
            />
          </StepForm>
        </section>
        <RouterLink :to="{ path: '/leaders', query: { table: id } }" class="button">
          <AppIcon name="trophy" />{{ t('together.records') }}
        </RouterLink>
      </div>
    </div>
  </ClubPage>
  <MissingPage v-else />
</template>

<style scoped>
.columns :deep(.row.title) {
  gap: 12px;
}
</style>
