<script setup lang="ts">
import { computed } from 'vue'
import type { Color } from '@/api/types'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import { clockText, useNow } from '@/ui/time'
import { ownColor } from './words'

const { color } = defineProps<{ color: Color; count?: number }>()
const { view, receivedAtMs } = useSession()
const seat = computed(() => view.value.players.findIndex((player) => player.color === color))
const active = computed(() => view.value.status === 'playing' && view.value.to_act.includes(seat.value))

/** Null at one screen, where the colour is the only name. */
const name = computed(() => {
  const player = view.value.players[seat.value]
  if (!player || view.value.opponent === 'local') return null
  if (player.level) return t('duel.computer')
  if (!player.seated) return t('duel.emptySeat')
  return player.name ?? t(ownColor(view.value) === color ? 'duel.you' : 'duel.guest')
})
const level = computed(() => view.value.players[seat.value]?.level)

const ticking = computed(() => view.value.clock?.running === seat.value)
const now = useNow(() => ticking.value)
const remainingMs = computed(() => {
  const sent = view.value.clock?.remaining_ms[seat.value]
  return sent !== undefined && ticking.value ? sent - Math.max(0, now.value - receivedAtMs.value) : sent
})
</script>

<template>
  <div class="plate" :class="[color, { active }]">
    <span
      class="stone"
      :class="color"
      role="img"
      :aria-label="`${t(`color.${color}`)} ${count ?? ''}`"
      :data-count="count"
      >{{ count }}</span
    >
    <span class="who">
      <strong>{{ name ?? t(`color.${color}`) }}</strong>
      <span v-if="remainingMs !== undefined" role="timer">{{ clockText(remainingMs + 999) }}</span>
      <span v-else-if="name" class="quiet">{{
        level ? t('duel.level', { level }) : t(`color.${color}`)
      }}</span>
    </span>
  </div>
</template>

<style scoped lang="scss">
.plate {
  display: flex;
  align-items: center;
  gap: 9px;
  min-width: 0;
  max-width: 100%;
  padding: 4px 16px 4px 4px;
  border: 2px solid transparent;
  border-radius: 26px;
  transition:
    border-color 0.25s,
    background-color 0.25s;

  &.white {
    flex-direction: row-reverse;
    padding: 4px 4px 4px 16px;
    text-align: right;
  }
}

.active {
  border-color: var(--accent);
  background: var(--surface);
  box-shadow: var(--shadow);
}

.stone {
  display: grid;
  place-items: center;
  width: 38px;
  height: 38px;
  color: #fff;
  font-size: 1.05rem;
  font-weight: 700;

  &.white {
    color: #1b1b1b;
  }
}

.who {
  display: grid;
  font-variant-numeric: tabular-nums;
  line-height: 1.2;

  > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    font-size: 0.95rem;
  }

  .quiet {
    font-size: 0.78rem;
  }
}
</style>
