<script setup lang="ts">
import { transport } from '#transport'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { NewGame, Opponent } from '@/api/types'
import type { GameDefinition } from '@/games/definition'
import { errorText, t } from '@/i18n'
import { useHall } from '@/stores/hall'
import ChoiceField from '@/ui/ChoiceField.vue'
import IconButton from '@/ui/IconButton.vue'
import { useModal } from '@/ui/modal'
import { useChoices } from './choices'
import EvenStartField from './EvenStartField.vue'
import LevelField from './LevelField.vue'

const COLORS = ['black', 'white', 'random'] as const
const LEVELS_WITHOUT_ENGINES = 3
const CHALLENGE = {
  opponent: 'friend',
  listed: true,
  color: 'random',
  clock: { initial_s: 300, increment_s: 3 },
} as const

const { game, challenge } = defineProps<{
  game: GameDefinition
  /** For the lobby: against a person, and not remembered for the one-tap start. */
  challenge?: boolean
}>()
defineEmits<{ close: [] }>()
const hall = useHall()
const choices = useChoices()
const dialog = useTemplateRef('dialog')
const choice = ref<NewGame>({ ...choices.choiceFor(game), ...(challenge && CHALLENGE) })
const failure = shallowRef<unknown>()
const fail = (error: unknown): unknown => (failure.value = error)

const ladder = computed(() => hall.offer?.games[game.id]?.ladder ?? [choice.value.level ?? 1])
const levelHint = computed(() =>
  [t('setup.levelHint'), ladder.value.at(-1) === LEVELS_WITHOUT_ENGINES && t('setup.noEngines')]
    .filter(Boolean)
    .join(' '),
)
const opponents = computed<Opponent[]>(() =>
  (['computer', 'friend', 'local'] as const).filter((opponent) =>
    opponent === 'computer' ? ladder.value.length : opponent === 'local' || hall.offer?.friends,
  ),
)

async function start(): Promise<void> {
  failure.value = undefined
  const request = choices.playable(choice.value)
  if ((await hall.start(request, fail)) && !challenge) choices.remember(request)
}

hall.load().catch(fail)
useModal(dialog)
</script>

<template>
  <dialog ref="dialog" class="card" aria-labelledby="new-game" @close="$emit('close')">
    <form @submit.prevent="start">
      <div class="dialog-top">
        <h2 id="new-game">{{ t(`${game.id}.name`) }}</h2>
        <IconButton class="plain" icon="close" :label="t('app.close')" @click="dialog?.close()" />
      </div>
      <template v-if="game.twoPlayers">
        <ChoiceField
          v-if="!challenge"
          v-model="choice.opponent"
          :label="t('setup.opponent')"
          :choices="opponents"
          :text="(opponent) => t(`setup.${opponent}`)"
        />
        <LevelField
          v-if="choice.opponent === 'computer'"
          v-model="choice.level"
          :label="t('setup.level')"
          :ladder
          :hint="levelHint"
        />
        <ChoiceField
          v-if="choice.opponent !== 'local'"
          v-model="choice.color"
          :label="t('setup.color')"
          :choices="COLORS"
          :text="(color) => t(`color.${color}`)"
        />
      </template>
      <component :is="game.SettingsForm" v-if="game.SettingsForm" v-model="choice.settings" />
      <EvenStartField v-model="choice" />
      <component :is="transport.club.TermsForm" v-if="transport.club && game.twoPlayers" v-model="choice" />
      <div class="end">
        <p v-if="failure" class="failure" role="alert">{{ errorText(failure) }}</p>
        <button class="button primary" :aria-busy="!!hall.starting">
          <i v-if="hall.starting" class="spinner" />{{
            t(
              choice.opponent !== 'friend'
                ? 'setup.start'
                : choice.listed
                  ? 'setup.challenge'
                  : 'setup.invite',
            )
          }}
        </button>
      </div>
    </form>
  </dialog>
</template>

<style scoped lang="scss">
dialog {
  --inset: clamp(14px, 4vw, 22px);
  width: 440px;
  scroll-padding-bottom: 90px;
  animation: rise 0.2s ease-out;
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding: var(--inset) var(--inset) 0;
}

// The button stays in sight when the options are too many for the screen.
.end {
  position: sticky;
  bottom: 0;
  display: grid;
  gap: 10px;
  margin: -6px -4px 0;
  padding: 10px 4px var(--inset);
  background: linear-gradient(transparent, var(--surface) 10px);
}
</style>
