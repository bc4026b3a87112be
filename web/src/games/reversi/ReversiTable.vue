<script setup lang="ts">
import { computed } from 'vue'
import type { DetailsOf } from '@/api/types'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import DuelBar from '../duel/DuelBar.vue'
import { usePlacing } from '../duel/placing'
import ReversiFrame from './ReversiFrame.vue'

const { position, tags } = useSession()
const { legal, pendingCells, place } = usePlacing()
const details = computed(() => position.value.details as DetailsOf<'reversi'>)
const note = computed(() =>
  details.value.passed ? t('reversi.passed', { color: t(`color.${details.value.passed}`) }) : undefined,
)
</script>

<template>
  <div class="reversi">
    <DuelBar :counts="details.counts" :note="note" />
    <ReversiFrame :position :legal :marks="{ pending: pendingCells }" :tags @move="place" />
  </div>
</template>
