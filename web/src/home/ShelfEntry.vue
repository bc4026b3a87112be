<script setup lang="ts">
import { computed } from 'vue'
import type { Summary } from '@/api/types'
import type { GameDefinition } from '@/games/definition'
import { languageTag, t } from '@/i18n'
import { agoText } from '@/ui/time'

const { summary, game } = defineProps<{ summary: Summary; game: GameDefinition }>()
const highlighted = computed(() =>
  summary.outcome ? game.won(summary) : summary.seats.some((seat) => summary.to_act.includes(seat)),
)
const facts = computed(() => [
  game.twoPlayers ? t(`opponent.${summary.opponent}`) : game.settingsText?.(summary.settings),
  agoText(summary.updated_ms, Date.now(), languageTag()),
])
</script>

<template>
  <RouterLink :to="`/game/${summary.id}`" class="card entry">
    <component :is="game.Picture" :board="summary.board" />
    <span class="text">
      <strong>{{ t(`${game.id}.name`) }}</strong>
      <span class="headline" :class="{ highlighted }">{{ game.headline(summary) }}</span>
      <span class="quiet">{{ facts.join(' · ') }}</span>
    </span>
  </RouterLink>
</template>

<style scoped lang="scss">
.entry {
  display: flex;
  align-items: center;
  gap: 14px;
  height: 100%;
  padding: 10px;
  text-decoration: none;

  &:hover {
    border-color: var(--accent);
  }

  > svg {
    flex: none;
    width: 72px;
    height: 72px;
    border-radius: 8px;
  }
}

.text {
  display: grid;
  line-height: 1.35;
}

.headline {
  font-size: 0.92rem;
}

.highlighted {
  color: var(--accent);
  font-weight: 600;
}

.quiet {
  font-size: 0.8rem;
}
</style>
