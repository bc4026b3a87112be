<script setup lang="ts">
/** One table at a time: a rating, or a board's best times. The address names it, or its game. */
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { GAMES } from '@/games/registry'
import { t } from '@/i18n'
import { useHall } from '@/stores/hall'
import ChoiceField from '@/ui/ChoiceField.vue'
import WaitNote from '@/ui/WaitNote.vue'
import ClubPage from '../parts/ClubPage.vue'
import { useAnswer } from '../requests'
import BestTimes from './BestTimes.vue'
import TopRatings from './TopRatings.vue'

const route = useRoute()
const router = useRouter()
const { answer: offer, failure, refresh } = useAnswer(useHall().load)

const tables = computed(() =>
  GAMES.flatMap(({ id: game, poolText, categoryText }) => {
    const { rating_pools = [], timed_categories = [] } = offer.value?.games[game] ?? {}
    return [
      ...rating_pools.map((id) => ({ id, game, timed: false, name: poolText?.(id) })),
      ...timed_categories.map((id) => ({ id, game, timed: true, name: categoryText?.(id) })),
    ]
  }),
)
const shown = computed(
  () =>
    tables.value.find(({ id, game }) => route.query.table === id || route.query.table === game) ??
    tables.value[0],
)
const siblings = computed(() => tables.value.filter(({ game }) => game === shown.value?.game))
const label = computed(() => [t(`${shown.value?.game}.name`), shown.value?.name].filter(Boolean).join(' · '))
const show = (table: string | undefined) => router.replace({ query: { table } })
</script>

<template>
  <ClubPage :title="t('leaders.title')" :about="t('leaders.about')" narrow>
    <WaitNote v-if="!shown" :failure="failure" @retry="refresh" />
    <section v-else class="card panel">
      <ChoiceField
        :model-value="shown.game"
        :label="t('challenge.game')"
        :choices="[...new Set(tables.map(({ game }) => game))]"
        :text="(game) => t(`${game}.name`)"
        unlabelled
        @update:model-value="show"
      />
      <ChoiceField
        v-if="siblings.length > 1"
        class="tables"
        :model-value="shown.id"
        :label="t('leaders.table')"
        :choices="siblings.map(({ id }) => id)"
        :text="(table) => siblings.find(({ id }) => id === table)?.name?.replace(' · ', '\n') ?? table"
        unlabelled
        @update:model-value="show"
      />
      <BestTimes v-if="shown.timed" :key="shown.id" :category="shown.id" :label="label" />
      <TopRatings v-else :key="`pool ${shown.id}`" :pool="shown.id" :label="label" />
      <p class="quiet">{{ t(shown.timed ? 'leaders.timesRule' : 'leaders.ratingsRule') }}</p>
    </section>
  </ClubPage>
</template>

<style scoped>
.tables :deep(label) {
  flex: 1 1 30%;
  padding: 4px;
  font-size: 0.85rem;
  line-height: 1.15;
  text-align: center;
  white-space: pre-line;
}
</style>
