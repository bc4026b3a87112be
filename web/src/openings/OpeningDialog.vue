<script setup lang="ts">
/** One named opening, and what can be done with it. */
import { computed, ref } from 'vue'
import type { Color, Schemas } from '@/api/types'
import { openingName } from '@/games/duel/naming'
import { findGame } from '@/games/registry'
import { useChoices } from '@/home/choices'
import LevelField from '@/home/LevelField.vue'
import { t } from '@/i18n'
import { playLink } from '@/play/link'
import { useHall } from '@/stores/hall'
import { writeLink } from '@/study/link'
import { lineThrough, treeOf } from '@/study/tree'
import AppIcon from '@/ui/AppIcon.vue'
import ChoiceField from '@/ui/ChoiceField.vue'
import SheetDialog from '@/ui/SheetDialog.vue'
import AddDialog from './repertoire/AddDialog.vue'
import { COLORS } from './repertoire/shelf'
import SmallBoard from './SmallBoard.vue'

const { game, opening } = defineProps<{ game: string; opening: Schemas['NamedOpening'] }>()
defineEmits<{ close: [] }>()
const { settings, moves } = opening
const hall = useHall()
const definition = findGame(game)
const last = definition && useChoices().choiceFor(definition)
const color = ref<Color>(last?.color === 'white' ? 'white' : 'black')
const wanted = ref(last?.level ?? 1)
const adding = ref(false)

const name = computed(() => openingName(opening.name))
const ladder = computed(() => hall.offer?.games[game]?.ladder ?? [])
const level = computed({
  get: () => ladder.value.findLast((one) => one <= wanted.value),
  set: (chosen) => (wanted.value = chosen ?? 1),
})
const root = treeOf(moves)
const end = Object.assign(lineThrough(root).at(-1) ?? root, { comment: name.value })
</script>

<template>
  <SheetDialog :title="name" @close="$emit('close')">
    <div class="position">
      <SmallBoard :game :board="opening.board" />
      <div>
        <p class="moves">{{ moves.join(' ') }}</p>
        <p class="quiet">{{ definition?.settingsText?.(settings) }}</p>
      </div>
    </div>
    <ChoiceField
      v-model="color"
      :label="t('openings.color')"
      :choices="COLORS"
      :text="(one) => t(`color.${one}`)"
    />
    <LevelField v-if="ladder.length" v-model="level" :label="t('openings.level')" :ladder />
    <RouterLink :to="playLink(game, settings, moves, color, level)" class="button primary">
      <AppIcon name="play" />{{ t('openings.play') }}
    </RouterLink>
    <div class="buttons">
      <RouterLink :to="writeLink(game, settings, root, end)" class="button">
        <AppIcon name="search" />{{ t('doors.analysis') }}
      </RouterLink>
      <button type="button" class="button" aria-haspopup="dialog" @click="adding = true">
        <AppIcon name="book" />{{ t('openings.add') }}
      </button>
    </div>
    <AddDialog v-if="adding" :game :settings :root :title="name" :side="color" @close="adding = false" />
  </SheetDialog>
</template>

<style scoped>
.position {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
  gap: 14px;
}

.moves {
  font-weight: 600;
  word-spacing: 0.2em;
}

.buttons {
  font-size: 0.9rem;
}
</style>
