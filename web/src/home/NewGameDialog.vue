<script setup lang="ts">
import { computed, onMounted, reactive, shallowRef, useTemplateRef } from 'vue'
import type { Opponent } from '@/api/types'
import type { GameDefinition } from '@/games/definition'
import { errorText, t } from '@/i18n'
import { useHall } from '@/stores/hall'
import ChoiceField from '@/ui/ChoiceField.vue'
import IconButton from '@/ui/IconButton.vue'
import { useChoices } from './choices'

const COLORS = ['black', 'white', 'random'] as const

const { game } = defineProps<{ game: GameDefinition }>()
defineEmits<{ close: [] }>()
const hall = useHall()
const choices = useChoices()
const dialog = useTemplateRef('dialog')
const choice = reactive(choices.choiceFor(game))
const failure = shallowRef<unknown>()
const fail = (error: unknown): unknown => (failure.value = error)

const levels = computed(() => hall.offer?.games[game.id]?.levels ?? [choice.level ?? 1])
const opponents = computed<Opponent[]>(() =>
  hall.offer?.friends ? ['computer', 'friend', 'local'] : ['computer', 'local'],
)

async function start(): Promise<void> {
  failure.value = undefined
  const request = { ...choice, settings: { ...choice.settings } }
  if (await hall.start(request, fail)) choices.remember(request)
}

hall.load().catch(fail)
onMounted(() => dialog.value?.showModal())
</script>

<template>
  <dialog
    ref="dialog"
    class="card"
    aria-labelledby="new-game"
    @close="$emit('close')"
    @mousedown.self="dialog?.close()"
  >
    <form @submit.prevent="start">
      <div class="top">
        <h2 id="new-game">{{ t(`${game.id}.name`) }}</h2>
        <IconButton class="plain" icon="close" :label="t('app.close')" @click="dialog?.close()" />
      </div>
      <template v-if="game.twoPlayers">
        <ChoiceField
          v-model="choice.opponent"
          :label="t('setup.opponent')"
          :choices="opponents"
          :text="(opponent) => t(`setup.${opponent}`)"
        />
        <ChoiceField
          v-if="choice.opponent === 'computer'"
          v-model="choice.level"
          :label="t('setup.level')"
          :choices="levels"
          :text="String"
          :hint="t('setup.levelHint')"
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
      <p v-if="failure" class="failure" role="alert">{{ errorText(failure) }}</p>
      <button class="button primary" :aria-busy="!!hall.starting">
        <i v-if="hall.starting" class="spinner" />{{
          t(choice.opponent === 'friend' ? 'setup.invite' : 'setup.start')
        }}
      </button>
    </form>
  </dialog>
</template>

<style scoped lang="scss">
dialog {
  width: 440px;
  max-width: calc(100% - 16px);
  max-height: calc(100dvh - 16px);
  padding: 0;
  color: inherit;
  animation: rise 0.2s ease-out;

  &::backdrop {
    background: rgb(18 16 12 / 55%);
  }
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding: clamp(14px, 4vw, 22px);
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin: -6px -8px -6px 0;
}

.failure {
  color: var(--danger);
  font-weight: 600;
}

.primary {
  margin-top: 4px;
}
</style>
