<script setup lang="ts">
/** Where a board's link leads. The game starts at a press, so that going back or reloading makes no second one. */
import { computed } from 'vue'
import { t } from '@/i18n'
import { useHall } from '@/stores/hall'
import { useTitle } from '@/ui/title'
import MinesPicture from '../MinesPicture.vue'
import { settingsText } from '../sizes'
import { readCode } from './code'

const WHOLE = [
  '.........',
  '.........',
  '...F2F...',
  '...212...',
  '...101...',
  '...212...',
  '...F2F...',
  '.........',
  '.........',
]
const BROKEN = [
  '.........',
  '.........',
  '.........',
  '...111...',
  '...1*2...',
  '....2*...',
  '.........',
  '.........',
  '.........',
]

const { code } = defineProps<{ code: string }>()
const hall = useHall()
const board = computed(() => readCode(code))
const title = computed(() => t(`mines.shared.${typeof board.value === 'string' ? board.value : 'title'}`))
const facts = computed(() => {
  if (typeof board.value === 'string') return ''
  const { rows, first_click } = board.value
  const mines = rows.join('').split('*').length - 1
  return settingsText({ width: rows[0]?.length, height: rows.length, mines, first_click })
})
useTitle(() => title.value)
</script>

<template>
  <section class="card shared">
    <div class="art"><MinesPicture :board="typeof board === 'string' ? BROKEN : WHOLE" /></div>
    <h1>{{ title }}</h1>
    <template v-if="typeof board === 'string'">
      <p class="quiet">{{ t(`mines.shared.${board}Why`) }}</p>
      <RouterLink to="/" class="button primary">{{ t('app.home') }}</RouterLink>
    </template>
    <template v-else>
      <p class="facts">{{ facts }}</p>
      <p class="quiet">{{ t('mines.shared.about') }}</p>
      <button
        type="button"
        class="button primary"
        :aria-busy="!!hall.starting"
        @click="hall.start({ game: 'mines', opponent: 'local', settings: board })"
      >
        <i v-if="hall.starting" class="spinner" />{{ t('mines.shared.play') }}
      </button>
    </template>
  </section>
</template>

<style scoped lang="scss">
.shared {
  display: grid;
  gap: 8px;
  width: min(100% - 2 * var(--gutter), 420px);
  margin: 8vh auto 24px;
  padding: 0 24px 24px;
  overflow: hidden;
  text-align: center;
}

.art {
  position: relative;
  height: 210px;
  margin: 0 -24px 14px;
  overflow: hidden;

  svg {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 120%;
    translate: -50% -50%;
    rotate: -8deg;
  }
}

h1 {
  font-size: 1.7rem;
}

.facts {
  color: var(--accent);
  font-weight: 700;
}

.button {
  margin-top: 10px;
}
</style>
