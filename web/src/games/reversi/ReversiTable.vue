<script setup lang="ts">
import { computed } from 'vue'
import type { DetailsOf } from '@/api/types'
import BoardGrid from '@/board/BoardGrid.vue'
import { cellOf } from '@/board/grid'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import DuelBar from '../duel/DuelBar.vue'
import { usePlacing } from '../duel/placing'
import { notation, waves } from './notation'
import ReversiPicture from './ReversiPicture.vue'

const { position } = useSession()
const { legal, pendingCells, place } = usePlacing()
const details = computed(() => position.value.details as DetailsOf<'reversi'>)
const marks = computed(() => ({
  legal: legal.value,
  pending: pendingCells.value,
  last: [details.value.last_move],
  ...waves(details.value),
}))
const note = computed(() =>
  details.value.passed ? t('reversi.passed', { color: t(`color.${details.value.passed}`) }) : undefined,
)
</script>

<template>
  <div class="reversi">
    <DuelBar :counts="details.counts" :note="note" />
    <div class="frame" :data-turn="position.turn">
      <div class="letters" aria-hidden="true">
        <span v-for="letter in 'abcdefgh'" :key="letter">{{ letter }}</span>
      </div>
      <div class="numbers" aria-hidden="true">
        <span v-for="number in 8" :key="number">{{ number }}</span>
      </div>
      <ReversiPicture :board="[]" />
      <BoardGrid
        :board="position.board"
        :marks="marks"
        :notation="notation"
        :label="t('reversi.name')"
        pieces
        @click="place(cellOf($event.target))"
        @activate="place"
      />
    </div>
  </div>
</template>

<style lang="scss" src="./table.scss"></style>
