<script setup lang="ts">
/** What the organiser can still change, and the two ways to end a tournament. */
import { computed, ref } from 'vue'
import type { Schemas } from '@/api/types'
import { t } from '@/i18n'
import { vSteady } from '@/play/steady'
import { useNotices } from '@/stores/notices'
import { useOnward } from '@/ui/onward'
import SwitchField from '@/ui/SwitchField.vue'
import StepForm from '../parts/StepForm.vue'
import TextField from '../parts/TextField.vue'
import { useStep } from '../requests'
import { tournaments } from './api'
import { isPending, latestRound } from './figures'
import { useTournament } from './following'
import { LONGEST_TITLE, MOST_ROUNDS } from './limits'

const { tournament, take } = useTournament()
const onward = useOnward()
const notices = useNotices()
const { run } = useStep(notices.showError)
const name = ref(tournament.value.name)
const rounds = ref(tournament.value.planned_rounds)
const asked = ref<'finish' | 'delete'>()

const mayFinish = computed(
  () => tournament.value.status === 'playing' && !latestRound(tournament.value).some(isPending),
)
const amend = (changes: Schemas['TournamentChanges']) => take(tournaments.amend(tournament.value, changes))

function switchTo(field: 'joinable' | 'listed', on?: boolean): void {
  amend({ [field]: on }).catch(notices.showError)
}

async function save(): Promise<void> {
  await amend({ name: name.value, ...(tournament.value.system === 'swiss' && { rounds: rounds.value }) })
  notices.show(t('tournament.saved'))
}

const confirm = () =>
  run(async () => {
    if (asked.value === 'finish') {
      await take(tournaments.finish(tournament.value))
      rounds.value = tournament.value.planned_rounds
    } else {
      await onward(() => tournaments.remove(tournament.value).then(() => '/tournaments'), 'replace')
    }
    asked.value = undefined
  })
</script>

<template>
  <section class="card panel" data-settings>
    <h2>{{ t('tournament.settings') }}</h2>
    <SwitchField
      :model-value="tournament.joinable"
      :label="t('tournament.joinable')"
      :hint="t('tournament.joinableHint')"
      @update:model-value="switchTo('joinable', $event)"
    />
    <SwitchField
      :model-value="tournament.listed"
      :label="t('tournament.listed')"
      :hint="t('tournament.listedHint')"
      @update:model-value="switchTo('listed', $event)"
    />
    <StepForm :step="save" :label="t('tournament.save')" look="ordinary">
      <div class="fields">
        <TextField v-model="name" :label="t('tournament.name')" :maxlength="LONGEST_TITLE" required />
        <label v-if="tournament.system === 'swiss'" class="field rounds">
          <span>{{ t('tournament.rounds') }}</span>
          <input
            v-model.number="rounds"
            class="input"
            type="number"
            :min="Math.max(1, tournament.paired_rounds)"
            :max="MOST_ROUNDS"
            required
          />
        </label>
      </div>
    </StepForm>
    <p v-if="asked" role="alert">
      {{ t(asked === 'finish' ? 'tournament.finishAsk' : 'tournament.deleteAsk') }}
    </p>
    <div v-if="asked" class="row">
      <button type="button" class="button" @click="asked = undefined">{{ t('tournament.keep') }}</button>
      <button v-steady type="button" class="button danger" @click="confirm">
        {{ t(asked === 'finish' ? 'tournament.finishYes' : 'tournament.deleteYes') }}
      </button>
    </div>
    <div v-else class="row">
      <button v-if="mayFinish" type="button" class="button" @click="asked = 'finish'">
        {{ t('tournament.finish') }}
      </button>
      <button type="button" class="button danger" @click="asked = 'delete'">
        {{ t('tournament.delete') }}
      </button>
    </div>
  </section>
</template>

<style scoped lang="scss">
.fields {
  display: flex;
  gap: 10px;

  > :first-child {
    flex: 1;
  }
}

.rounds {
  width: 5.5em;
}

.row .button {
  flex: auto;
}
</style>
