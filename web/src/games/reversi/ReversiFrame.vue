<script setup lang="ts">
/** The board in its frame. It needs a `.reversi` around it. */
import { computed } from 'vue'
import type { DetailsOf } from '@/api/types'
import BoardGrid from '@/board/BoardGrid.vue'
import { cellOf } from '@/board/grid'
import type { BoardProps } from '@/board/props'
import { t } from '@/i18n'
import { notation, waves } from './notation'
import ReversiPicture from './ReversiPicture.vue'

const { position, legal = [], marks } = defineProps<BoardProps>()
const emit = defineEmits<{ move: [cell: string] }>()
const allMarks = computed(() => {
  const details = position.details as DetailsOf<'reversi'> | undefined
  return { legal, ...marks, ...(details && { last: [details.last_move], ...waves(details) }) }
})
const place = (cell?: string): unknown => cell && emit('move', cell)
</script>

<template>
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
      :marks="allMarks"
      :tags
      :notation="notation"
      :label="t('reversi.name')"
      pieces
      @click="place(cellOf($event.target))"
      @activate="place"
    />
  </div>
</template>

<style lang="scss" src="./table.scss"></style>
