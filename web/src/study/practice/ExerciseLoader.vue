<script setup lang="ts">
import { t } from '@/i18n'
import WaitNote from '@/ui/WaitNote.vue'
import { loadLine } from '../explorer'
import { useLoading } from '../loading'
import { dropCard, type Exercise } from './deck'
import ExerciseRoom from './ExerciseRoom.vue'

const { exercise } = defineProps<{
  exercise: Exercise
  index: number
  results: (boolean | undefined)[]
  /** Whether it comes from the deck. */
  kept: boolean
}>()
const emit = defineEmits<{ tried: [solved: boolean]; next: [] }>()
const { value: explorer, failure, load } = useLoading(() => loadLine(exercise))

function drop(): void {
  dropCard(exercise.id)
  emit('next')
}
</script>

<template>
  <ExerciseRoom
    v-if="explorer"
    :explorer
    :exercise
    :index
    :results
    @tried="emit('tried', $event)"
    @next="emit('next')"
  />
  <WaitNote v-else :failure @retry="load" />
  <p v-if="kept && (explorer || failure)">
    <button type="button" class="button plain" @click="drop">{{ t('practice.drop') }}</button>
  </p>
</template>

<style scoped>
p {
  margin-top: -10px;
  font-size: 0.82rem;
  text-align: center;
}
</style>
