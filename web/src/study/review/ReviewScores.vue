<script setup lang="ts">
/** Each side's accuracy, and how many moves of each kind it made. A count leads to those moves in turn. */
import type { Color, Schemas } from '@/api/types'
import { t } from '@/i18n'
import { SIGNS, type Counted } from '../judgements'
import JudgementSign from '../parts/JudgementSign.vue'

const JUDGEMENTS = Object.keys(SIGNS) as Counted[]

const { review, ply } = defineProps<{
  review: Schemas['Review']
  names: Partial<Record<Color, string>>
  ply: number
}>()
const emit = defineEmits<{ seek: [ply: number] }>()
const sides = [...review.sides].sort((a, b) => Number(a.color === 'white') - Number(b.color === 'white'))

function seek(seat: number, judgement: Counted): void {
  const moves = review.moves.filter((move) => move.seat === seat && move.judgement === judgement)
  const next = moves.find((move) => move.ply >= ply) ?? moves[0]
  if (next) emit('seek', next.ply + 1)
}
</script>

<template>
  <table>
    <thead v-if="sides.length > 1">
      <tr>
        <td />
        <th v-for="{ seat, color } in sides" :key="seat" scope="col">
          <span v-if="color" class="who">
            <i class="stone" :class="color" /><span>{{ names[color] ?? t(`color.${color}`) }}</span>
          </span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr class="accuracy">
        <th scope="row">{{ t('review.accuracy') }}</th>
        <td v-for="{ seat, accuracy } in sides" :key="seat" data-accuracy>
          <template v-if="accuracy === null">–</template>
          <template v-else>{{ Math.round(accuracy) }}<small>%</small></template>
        </td>
      </tr>
      <tr v-for="judgement in JUDGEMENTS" :key="judgement" :data-count="judgement">
        <th scope="row"><JudgementSign :judgement aria-hidden="true" />{{ t(`judgement.${judgement}`) }}</th>
        <td v-for="{ seat, counts } in sides" :key="seat">
          <button
            v-if="counts[judgement]"
            type="button"
            :title="t('review.goToNext')"
            @click="seek(seat, judgement)"
          >
            {{ counts[judgement] }}
          </button>
          <span v-else class="quiet">0</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped lang="scss">
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
  table-layout: fixed;
}

th,
td {
  padding: 0;
  text-align: center;
}

tr > :first-child {
  width: 42%;
  font-weight: 400;
  text-align: left;
  white-space: nowrap;
}

.sign {
  margin-right: 7px;
  vertical-align: 0.12em;
}

.who {
  display: grid;
  justify-items: center;
  gap: 2px;

  span {
    max-width: 100%;
    overflow: hidden;
    font-size: 0.78rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}

.accuracy {
  th {
    font-weight: 600;
  }

  td {
    padding-bottom: 2px;
    font: 600 1.7rem/1.3 var(--font-display);
  }

  small {
    font-size: 0.55em;
  }
}

button,
.quiet {
  display: block;
  width: 100%;
  border-radius: 7px;
  outline-offset: -2px;
  line-height: 26px;
}

button {
  font-weight: 700;

  &:hover {
    background: var(--sunken);
  }
}
</style>
