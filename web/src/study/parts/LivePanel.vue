<script setup lang="ts">
/** The switch for live values, and the best moves with their lines. */
import { computed } from 'vue'
import { errorText, t } from '@/i18n'
import SwitchField from '@/ui/SwitchField.vue'
import type { Explorer } from '../explorer'
import type { Live } from '../live'

const LISTED = 3

const { explorer, live } = defineProps<{ explorer: Explorer; live: Live }>()

const rows = computed(() =>
  (live.analysis?.candidates ?? []).slice(0, LISTED).map((candidate) => ({
    ...candidate,
    shown: explorer.coaching.valueText(candidate),
    rest: candidate.line
      .slice(candidate.line.indexOf(candidate.move) + 1)
      .map(explorer.spell)
      .join(' '),
  })),
)

const state = computed(() => {
  const { on, analysis } = live
  if (!on) return t('study.live.off')
  if (explorer.frame.outcome) return t('errors.game-over')
  if (!analysis) return live.failure ? '' : t('study.live.thinking')
  const exact = analysis.candidates.every((candidate) => candidate.exact)
  const depth = exact ? t('study.live.exact') : t('study.live.depth', { depth: analysis.depth })
  return analysis.quick ? `${depth} · ${t('study.live.quick')}` : depth
})
</script>

<template>
  <div class="live" :data-searching="live.searching">
    <SwitchField
      :model-value="live.on"
      :label="t('study.live.title')"
      :hint="state"
      @update:model-value="live.turn"
    />
    <template v-if="live.on">
      <p v-if="live.failure" class="quiet stalled" role="alert">
        {{ errorText(live.failure) }}
        <button type="button" class="button" @click="live.retry">{{ t('app.retry') }}</button>
      </p>
      <ol v-else :aria-label="t('study.live.candidates')">
        <li v-for="row in rows" :key="row.move">
          <button
            type="button"
            :data-candidate="row.move"
            @click="explorer.play(row.move)"
            @pointerenter="$event.pointerType === 'mouse' && live.point(row.line)"
            @pointerleave="live.point()"
          >
            <b>{{ row.shown }}</b>
            <strong>{{ explorer.spell(row.move) }}</strong>
            <span>{{ row.rest }}</span>
          </button>
        </li>
      </ol>
    </template>
  </div>
</template>

<style scoped lang="scss">
.live {
  position: relative;

  &[data-searching='true']::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 2px;
    background: linear-gradient(90deg, transparent, var(--accent), transparent) -60% 0 / 35% 100% no-repeat;
    animation: sweep 1.3s linear infinite;
  }
}

.switch {
  padding: 9px 16px;

  :deep(p) {
    min-height: 1.3em;
    font-size: 0.8rem;
  }
}

// As high with no rows as with all, so that nothing under it jumps.
ol,
.stalled {
  min-height: 102px;
  padding: 0 8px 6px;
}

.stalled {
  display: grid;
  place-items: center;
  text-align: center;
}

li button {
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  height: 32px;
  padding: 0 8px;
  border-radius: 7px;
  outline-offset: -2px;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;

  &:hover {
    background: var(--sunken);
  }

  span {
    overflow: hidden;
    color: var(--ink-soft);
    text-overflow: ellipsis;
    word-spacing: 0.15em;
  }
}

b {
  flex: none;
  min-width: 3.2em;
  padding: 1px 6px;
  border-radius: 6px;
  box-shadow: inset 0 0 0 1px var(--line);

  li:first-child & {
    background: var(--accent-wash);
    box-shadow: none;
    color: var(--accent);
  }
}

@keyframes sweep {
  to {
    background-position: 160% 0;
  }
}
</style>
