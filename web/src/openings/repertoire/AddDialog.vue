<script setup lang="ts">
/** Adds a tree of moves to one of the visitor's repertoires, or makes a new one of it. */
import { computed, ref, shallowRef, watch } from 'vue'
import type { Color, Settings } from '@/api/types'
import { errorText, languageTag, t } from '@/i18n'
import { coach } from '@/study/coach'
import { lineKey } from '@/study/line'
import { useLoading } from '@/study/loading'
import { newTree, treeOf, type MoveNode } from '@/study/tree'
import ChoiceField from '@/ui/ChoiceField.vue'
import { recoverFocus } from '@/ui/focus'
import SheetDialog from '@/ui/SheetDialog.vue'
import SwitchField from '@/ui/SwitchField.vue'
import WaitNote from '@/ui/WaitNote.vue'
import {
  COLORS,
  findRepertoire,
  LONGEST_NAME,
  MOST_MOVES,
  newId,
  openShelf,
  recordFor,
  repertoires,
} from './shelf'
import { depthThatFits, merge, moveCount, save, through } from './trees'

const { game, settings, root, at, title, side } = defineProps<{
  game: string
  settings: Settings
  root: MoveNode
  /** The position on show, to whose lines the visitor may keep. */
  at?: MoveNode
  /** What to call a new repertoire. */
  title?: string
  side?: Color
}>()
defineEmits<{ close: [] }>()
const fresh = newId()
const color = ref<Color>(side ?? 'black')
const into = ref(fresh)
const name = ref(title?.slice(0, LONGEST_NAME) ?? '')
const narrowed = ref(false)
const saving = ref(false)
const saved = ref<string>()
const refusal = shallowRef<unknown>()

// The hall fills in the defaults, without which settings cannot be compared.
const {
  value: board,
  failure,
  load,
} = useLoading(async () => {
  const given = Object.fromEntries(Object.entries(settings).filter(([setting]) => setting !== 'imposed'))
  const [replay] = await Promise.all([
    coach.positions({ game, settings: given, moves: [] }, 0, 1),
    openShelf(),
  ])
  return { game, settings: replay.settings, moves: [] }
})

const suitable = computed(() =>
  repertoires.value.filter(
    (one) =>
      one.color === color.value && board.value && lineKey({ ...one, moves: [] }) === lineKey(board.value),
  ),
)
const target = computed(() => findRepertoire(into.value))
const usualName = computed(() => `${t(`${game}.name`)} · ${t(`color.${color.value}`)}`)
const part = at && through(at)
const canNarrow = !!part && moveCount(part) < moveCount(root)
const added = computed(() => (narrowed.value && part ? part : root))
const depth = computed(() => depthThatFits(base(), added.value))
const number = (value: number): string => value.toLocaleString(languageTag())

function base(): MoveNode {
  const record = target.value && recordFor(target.value)
  return record ? treeOf(record.moves, record) : newTree()
}

async function submit(): Promise<void> {
  if (saving.value || !board.value) return
  ;[saving.value, refusal.value] = [true, undefined]
  const id = into.value
  const head = target.value ?? {
    ...board.value,
    color: color.value,
    name: name.value.trim() || usualName.value,
  }
  try {
    await save(id, head, merge(base(), added.value, depth.value))
    saved.value = id
    await recoverFocus('dialog [data-drill]')
  } catch (error) {
    refusal.value = error
  }
  saving.value = false
}

watch([board, color], () => {
  into.value = suitable.value.toSorted((a, b) => b.ms - a.ms)[0]?.id ?? fresh
  refusal.value = undefined
})
</script>

<template>
  <SheetDialog :title="t('openings.add')" @close="$emit('close')">
    <WaitNote v-if="!board" :failure @retry="load" />
    <template v-else-if="saved">
      <p role="status">
        {{ t('repertoire.added', { name: target?.name }) }} {{ t('repertoire.has', target?.lines ?? 0) }}
      </p>
      <div class="buttons">
        <RouterLink to="/repertoire" class="button">{{ t('openings.mine') }}</RouterLink>
        <RouterLink :to="`/repertoire/${saved}/drill`" class="button primary" data-drill>
          {{ t('repertoire.drill') }}
        </RouterLink>
      </div>
    </template>
    <form v-else @submit.prevent="submit">
      <ChoiceField
        v-model="color"
        :label="t('openings.color')"
        :choices="COLORS"
        :text="(one) => t(`color.${one}`)"
      />
      <label v-if="suitable.length" class="field">
        <span>{{ t('repertoire.into') }}</span>
        <select v-model="into" class="input">
          <option v-for="one in suitable" :key="one.id" :value="one.id">{{ one.name }}</option>
          <option :value="fresh">{{ t('repertoire.new') }}</option>
        </select>
      </label>
      <label v-if="!target" class="field">
        <span>{{ t('repertoire.name') }}</span>
        <input v-model="name" class="input" dir="auto" :maxlength="LONGEST_NAME" :placeholder="usualName" />
      </label>
      <SwitchField
        v-if="canNarrow"
        v-model="narrowed"
        :label="t('repertoire.narrow')"
        :hint="t('repertoire.narrowHint')"
      />
      <p class="quiet" role="status">
        {{ t('repertoire.moves', { n: number(moveCount(added)) }, moveCount(added)) }}
        <strong v-if="depth < Infinity">{{
          t('repertoire.cut', { most: number(MOST_MOVES), depth })
        }}</strong>
      </p>
      <p v-if="refusal" class="failure" role="alert">{{ errorText(refusal) }}</p>
      <button class="button primary" :aria-busy="saving">
        <i v-if="saving" class="spinner" />{{ t(target ? 'repertoire.addTo' : 'repertoire.create') }}
      </button>
    </form>
  </SheetDialog>
</template>
