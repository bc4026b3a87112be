<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { GameDefinition } from '@/games/definition'
import { t } from '@/i18n'
import IconButton from '@/ui/IconButton.vue'
import { useSession } from './session'

/** A big minefield takes thousands of moves; only this many on each side of the current one are listed. */
const REACH = 200

const { game } = defineProps<{ game: GameDefinition }>()
const { view, browsing, browse } = useSession()
const list = useTemplateRef('list')
const last = computed(() => view.value.moves.length)
const current = computed(() => browsing.value ?? last.value)

const entries = computed(() => {
  // An even start keeps each player's moves in their own column.
  const from = Math.max(0, current.value - (current.value % 2) - REACH)
  const length = Math.min(last.value, current.value + REACH) - from
  return Array.from({ length }, (_, offset) => ({
    ply: from + offset + 1,
    ...game.describeMove(view.value, from + offset),
  }))
})

const steps = computed(
  () =>
    [
      { name: 'first', ply: 0 },
      { name: 'previous', ply: Math.max(current.value - 1, 0) },
      { name: 'next', ply: Math.min(current.value + 1, last.value) },
      { name: 'last', ply: last.value },
    ] as const,
)

const KEYS: Record<string, number> = {
  Home: 0,
  ArrowLeft: 1,
  ArrowUp: 1,
  ArrowRight: 2,
  ArrowDown: 2,
  End: 3,
}

function step(event: KeyboardEvent): void {
  const target = steps.value[KEYS[event.key] ?? -1]
  if (!target || event.altKey || event.metaKey) return
  event.preventDefault()
  void browse(target.ply)
}

/** Scrolls the list alone: `scrollIntoView` would drag a phone's page away from the board. */
function follow(): void {
  const entry = list.value?.querySelector<HTMLElement>('[aria-current=true]')
  if (!list.value) return
  list.value.scrollTop = entry ? entry.offsetTop - list.value.clientHeight / 2 : 0
  if (list.value.contains(document.activeElement)) entry?.focus({ preventScroll: true })
}

onMounted(follow)
watch([current, () => view.value.status], follow, { flush: 'post' })
</script>

<template>
  <div class="moves" role="group" :aria-label="t('play.moves')" @keydown="step">
    <ol v-if="last" ref="list">
      <li v-for="{ ply, text, color } in entries" :key="ply">
        <button
          type="button"
          :aria-current="ply === current"
          :tabindex="ply === Math.max(current, 1) ? 0 : -1"
          @click="browse(ply)"
        >
          <span class="number">{{ ply }}</span>
          <i v-if="color" class="stone" :class="color" role="img" :aria-label="t(`color.${color}`)" />
          {{ text }}
        </button>
      </li>
    </ol>
    <p v-else class="quiet">{{ t('play.noMoves') }}</p>
    <div class="steps">
      <IconButton
        v-for="{ name, ply } in steps"
        :key="name"
        :class="name === 'last' && browsing !== null ? 'primary' : 'plain'"
        :icon="name"
        :label="t(`play.${name}`)"
        :aria-disabled="ply === current"
        @click="browse(ply)"
      />
    </div>
  </div>
</template>

<style scoped lang="scss">
@use '@/styles/layout';

ol,
p {
  height: 112px;
  border-block: 1px solid var(--line);

  @include layout.wide {
    height: clamp(112px, 100dvh - var(--beside-moves), 520px);
  }
}

p {
  display: grid;
  place-items: center;
}

ol {
  position: relative;
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: start;
  padding: 6px;
  overflow-y: auto;
  scrollbar-width: thin;

  button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 5px 4px;
    border-radius: 7px;
    outline-offset: -2px;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;

    &:hover {
      background: var(--sunken);
    }

    &[aria-current='true'] {
      background: var(--accent-wash);
      font-weight: 700;
    }
  }
}

.number {
  min-width: 1.9em;
  color: var(--ink-soft);
  font-size: 0.78rem;
  font-weight: 400;
  text-align: right;
}

.steps {
  display: flex;
  padding: 3px 6px;

  .button {
    flex: 1;
    min-height: 40px;
    outline-offset: -2px;
  }
}
</style>
