<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { NewGame, Schemas } from '@/api/types'
import { findGame, GAMES } from '@/games/registry'
import { t } from '@/i18n'
import { ratingObstacle } from '@/play/terms'
import { useHall } from '@/stores/hall'
import ChoiceField from '@/ui/ChoiceField.vue'
import { useOnward } from '@/ui/onward'
import SwitchField from '@/ui/SwitchField.vue'
import ClubPage from '../parts/ClubPage.vue'
import StepForm from '../parts/StepForm.vue'
import TermsForm from '../parts/TermsForm.vue'
import TextField from '../parts/TextField.vue'
import { accountPage } from '../places'
import { tournaments } from './api'
import { LONGEST_TITLE, MOST_ROUNDS } from './limits'

type Asked = Schemas['NewTournament']

const SYSTEMS: Asked['system'][] = ['swiss', 'round-robin']
const VENUES: Asked['venue'][] = ['boards', 'online']
const FIRST_MOVE_MINUTES = [1, 2, 5, 10]
const PLAYABLE = GAMES.filter(({ twoPlayers }) => twoPlayers).map(({ id }) => id)

const hall = useHall()
const onward = useOnward()
const name = ref('')
const system = ref<Asked['system']>('swiss')
const venue = ref<Asked['venue']>('boards')
const rounds = ref(5)
const firstMoveMinutes = ref(2)
const brightwell = ref(6)
const listed = ref(false)
// Like a challenge to someone, a board's game is never offered in the lobby.
const played = ref<NewGame>({
  game: PLAYABLE[0] ?? '',
  opponent: 'friend',
  to: '',
  settings: {},
  clock: { initial_s: 600, increment_s: 5 },
})

const game = computed(() => findGame(played.value.game))
const isScored = computed(() => hall.offer?.games[played.value.game]?.scored)
watch(game, (now) => (played.value.settings = { ...now?.defaults }), { immediate: true })

async function create(): Promise<void> {
  const { game, settings, clock, rated } = played.value
  const online = venue.value === 'online' && {
    clock,
    rated: !!rated && !ratingObstacle(played.value, hall.offer),
    first_move_s: 60 * firstMoveMinutes.value,
  }
  const created = tournaments.create({
    name: name.value,
    game,
    settings,
    system: system.value,
    venue: venue.value,
    listed: listed.value,
    ...(system.value === 'swiss' && { rounds: rounds.value }),
    ...(isScored.value && { brightwell: brightwell.value }),
    ...online,
  })
  await onward(async () => `/tournament/${(await created).id}`, 'replace')
}
</script>

<template>
  <ClubPage :title="t('tournament.new')" narrow>
    <section class="card panel">
      <StepForm :step="create" :label="t('tournament.create')">
        <TextField v-model="name" :label="t('tournament.name')" :maxlength="LONGEST_TITLE" required />
        <ChoiceField
          v-model="venue"
          :label="t('tournament.where')"
          :choices="VENUES"
          :text="(one) => t(`tournament.venue.${one}`)"
          :hint="t(`tournament.venueHint.${venue}`)"
        />
        <ChoiceField
          v-model="system"
          :label="t('tournament.pairingSystem')"
          :choices="SYSTEMS"
          :text="(one) => t(`tournament.system.${one}`)"
          :hint="t(`tournament.systemHint.${system}`)"
        />
        <label v-if="system === 'swiss'" class="field">
          <span>{{ t('tournament.rounds') }}</span>
          <input
            v-model.number="rounds"
            class="input number"
            type="number"
            min="1"
            :max="MOST_ROUNDS"
            required
          />
        </label>
        <ChoiceField
          v-model="played.game"
          :label="t('tournament.game')"
          :choices="PLAYABLE"
          :text="(id) => t(`${id}.name`)"
        />
        <component :is="game.SettingsForm" v-if="game?.SettingsForm" v-model="played.settings" />
        <div v-if="isScored" class="field">
          <span
            ><label for="brightwell">{{ t('tournament.constant') }}</label></span
          >
          <input
            id="brightwell"
            v-model.number="brightwell"
            class="input number"
            type="number"
            min="0"
            max="1000"
            step="any"
            aria-describedby="brightwell-hint"
            required
          />
          <p id="brightwell-hint" class="quiet">{{ t('tournament.constantHint') }}</p>
        </div>
        <div v-show="venue === 'online'" class="terms">
          <TermsForm v-model="played" />
          <ChoiceField
            v-if="!played.clock?.days_per_move"
            v-model="firstMoveMinutes"
            :label="t('tournament.firstMove')"
            :choices="FIRST_MOVE_MINUTES"
            :text="String"
            :hint="t('tournament.firstMoveHint')"
          />
        </div>
        <SwitchField v-model="listed" :label="t('tournament.listed')" :hint="t('tournament.listedHint')" />
        <p v-if="hall.offer && !hall.me.registered" class="quiet">
          {{ t('tournament.asGuest') }}
          <RouterLink :to="accountPage($route.path)" class="link">{{ t('account.logIn') }}</RouterLink>
        </p>
      </StepForm>
    </section>
  </ClubPage>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}

.number {
  width: 7em;
}
</style>
