<script setup lang="ts">
/** One game of a file: a button that opens it, or why it cannot be read. */
import { computed } from 'vue'
import { languageTag, t } from '@/i18n'
import AppIcon from '@/ui/AppIcon.vue'
import type { FoundGame } from './calls'
import DownloadMenu from './DownloadMenu.vue'
import { causeOf, factsOf, playersOf, resultOf, type FoundRecord } from './words'

const { found, file, several } = defineProps<{
  found: FoundGame
  /** Its file's name, if there is one. */
  file?: string | null
  /** Whether the list is of several files. */
  several: boolean
}>()
defineEmits<{ open: [record: FoundRecord] }>()

const record = computed(() => found.record as unknown as FoundRecord | null)
const players = computed(() => (record.value ? playersOf(record.value) : []))
const cause = computed(() => (found.problem ? causeOf(found.problem, languageTag() === 'en') : []))
const place = computed(() => {
  const { number, problem } = found
  const parts = [
    file,
    number && t('files.game', { number }),
    problem?.move && t('files.move', { number: problem.move }),
  ]
  return parts.filter(Boolean).join(' · ') || t('files.pasted')
})
const name = computed(
  () => `${file?.replace(/\.[^.]*$/, '') ?? record.value?.game}${found.number > 1 ? `-${found.number}` : ''}`,
)
</script>

<template>
  <li v-if="record" class="card entry" data-found="game">
    <button type="button" class="open" @click="$emit('open', record)">
      <span class="number quiet">{{ found.number }}</span>
      <span class="words">
        <strong v-if="players.length">
          <template v-for="(player, index) in players" :key="index"
            >{{ index ? ' – ' : '' }}<bdi>{{ player }}</bdi></template
          >
        </strong>
        <strong v-else>{{ t(`${record.game}.name`) }}</strong>
        <span class="quiet">
          {{
            [several && file, players.length && t(`${record.game}.name`), factsOf(record)]
              .filter(Boolean)
              .join(' · ')
          }}
        </span>
      </span>
      <span class="badge">{{ resultOf(record) }}</span>
    </button>
    <DownloadMenu :name :record compact />
  </li>
  <li v-else class="card entry problem" data-found="problem">
    <span class="number"><AppIcon name="close" /></span>
    <span class="words">
      <strong>{{ place }}</strong>
      <span>{{ cause[0] }}</span>
      <span v-if="cause[1]" class="quiet" lang="en">{{ cause[1] }}</span>
    </span>
  </li>
</template>

<style scoped lang="scss">
.entry {
  display: flex;
  align-items: center;
  padding-right: 10px;
  box-shadow: none;

  &:has(.open:hover) {
    border-color: var(--accent);
  }
}

.open,
.problem {
  gap: 4px 10px;
  padding: 10px 10px 10px 6px;
}

.open {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  min-width: 0;
  border-radius: var(--radius);
  text-align: start;
}

.number {
  display: grid;
  flex: none;
  place-items: center;
  min-width: 2em;
  font-variant-numeric: tabular-nums;
}

.words {
  display: grid;
  min-width: 0;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.problem .number {
  color: var(--danger);
}

@media (max-width: 480px) {
  .open .number {
    grid-row: span 2;
  }

  .badge {
    grid-area: 2 / 2;
    justify-self: start;
  }
}
</style>
