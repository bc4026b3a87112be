<script setup lang="ts">
/** The visitor's record on one kind of board. */
import { computed, ref } from 'vue'
import type { Schemas } from '@/api/types'
import { languageTag, t } from '@/i18n'
import ChoiceField from '@/ui/ChoiceField.vue'
import LineChart from '@/ui/LineChart.vue'
import { percentText } from '@/ui/percent'
import { bestOf, MEASURES, RATE_GAMES, reading, series, type Measure } from './series'

const { tally } = defineProps<{ tally: Schemas['CategoryStatistics'] }>()
const measure = ref<Measure>(tally.wins ? 'time' : 'rate')

const dates = computed(() => new Intl.DateTimeFormat(languageTag(), { dateStyle: 'medium' }))
const dateText = (ms: number): string => dates.value.format(ms)
const points = computed(() => series(tally, measure.value, dateText))
const rate = computed(() => (tally.wins ?? 0) / (tally.games || 1))
const latest = computed(() => tally.history?.slice(-RATE_GAMES) ?? [])
const bests = computed(() =>
  (['time', 'speed', 'efficiency'] as const).map((figure) => {
    const game = bestOf(tally, figure)
    return { figure, game, text: game && reading(game, figure)?.text }
  }),
)
</script>

<template>
  <ul class="tiles">
    <li v-for="{ figure, game, text } in bests" :key="figure" class="card" :data-tile="figure">
      <span>{{ t(`mines.stats.best.${figure}`) }}</span>
      <strong>{{ text ?? '–' }}</strong>
      <RouterLink v-if="game" :to="`/game/${game.id}`">
        {{ t('mines.stats.replay', { date: dateText(game.ended_ms) }) }}
      </RouterLink>
      <small v-else>{{ t('mines.stats.noWin') }}</small>
    </li>
    <li class="card wide" data-tile="rate">
      <span>{{ t('mines.stats.measure.rate') }}</span>
      <strong>{{ percentText(rate) }}</strong>
      <i class="bar"><i :style="{ width: `${100 * rate}%` }" /></i>
      <small>{{ t('mines.stats.wins', { wins: tally.wins, games: tally.games }) }}</small>
    </li>
    <li class="card wide" data-tile="streak">
      <span>{{ t('mines.stats.streak') }}</span>
      <strong>{{ tally.streak }}</strong>
      <i class="form"><i v-for="{ id, result } in latest" :key="id" :class="{ won: result.won }" /></i>
      <small>{{ t('mines.stats.bestStreak', { streak: tally.best_streak }) }}</small>
    </li>
  </ul>
  <section class="card history">
    <ChoiceField
      v-model="measure"
      :label="t('mines.stats.overTime')"
      :choices="MEASURES"
      :text="(name) => t(`mines.stats.measure.${name}`)"
      :hint="t(measure === 'rate' ? 'mines.stats.rateHint' : 'mines.stats.winsHint', { games: RATE_GAMES })"
    />
    <LineChart v-if="points.length" :label="t(`mines.stats.measure.${measure}`)" :points="points" />
    <p v-else class="quiet none">{{ t('mines.stats.noWin') }}</p>
  </section>
</template>

<style scoped lang="scss">
.tiles {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: clamp(8px, 1.6vw, 14px);

  li {
    position: relative;
    display: grid;
    grid-column: span 2;
    align-content: start;
    gap: 2px;
    padding: clamp(12px, 2vw, 18px);
  }

  .wide {
    grid-column: span 3;
  }

  li:first-child {
    border-color: var(--accent);
    background-image: linear-gradient(var(--accent-wash), transparent 80%);

    strong {
      color: var(--accent);
    }
  }

  span {
    font-size: 0.88rem;
    font-weight: 600;
  }

  strong {
    font: 600 clamp(1.7rem, 4vw, 2.3rem) / 1.15 var(--font-display);
  }

  a,
  small {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  // The whole tile is the link.
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  @media (max-width: 599px) {
    li {
      grid-column: span 3;
    }

    li:first-child {
      grid-column: span 6;
    }
  }
}

.bar,
.form {
  display: flex;
  height: 8px;
  margin: 4px 0;

  i {
    border-radius: 4px;
  }
}

.bar {
  border-radius: 4px;
  background: var(--line);
}

.form {
  gap: 1%;

  i {
    width: 4.05%;
    background: var(--line);
  }
}

.bar i,
.form .won {
  background: var(--accent);
}

.history {
  display: grid;
  gap: 16px;
  padding: clamp(12px, 2vw, 18px);
}

.none {
  padding: 56px 0;
  text-align: center;
}
</style>
