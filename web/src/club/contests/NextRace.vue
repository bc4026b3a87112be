<script setup lang="ts">
/** Takes everyone who presses it after a race to the same next one. */
import type { Race } from '@/api/types'
import { t } from '@/i18n'
import { useOnward } from '@/ui/onward'
import { contests } from '../api'
import StepForm from '../parts/StepForm.vue'

const { race } = defineProps<{ race: Race }>()
const onward = useOnward()
const goOn = () => onward(async () => `/race/${(await contests.nextRace(race.id)).id}`)
</script>

<template>
  <StepForm :step="goOn" :label="t('race.again')">
    <p v-if="race.next" role="status">{{ t('race.nextOpen') }}</p>
  </StepForm>
</template>
