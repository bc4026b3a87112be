<script setup lang="ts">
/** A button that offers a record in every format that can hold it. */
import { ref, shallowRef, useTemplateRef } from 'vue'
import type { Schemas } from '@/api/types'
import { errorText, t } from '@/i18n'
import type { Line, Notes } from '@/study/line'
import AppIcon from '@/ui/AppIcon.vue'
import { saveFile } from '@/ui/save'
import SheetDialog from '@/ui/SheetDialog.vue'
import WaitNote from '@/ui/WaitNote.vue'
import { formatsFor, writeFile } from './calls'

const WITH_TREES = ['sgf', 'json']

const { name, record, line } = defineProps<{
  /** A JSON record, or a function that fetches one. */
  record: Line | (() => Promise<unknown>)
  /** For the formats that hold no variations, if it is not the record's main line. */
  line?: Line
  /** The file's, without an extension. By default it is the game's. */
  name?: string
  /** An icon alone. */
  compact?: boolean
}>()
const dialog = useTemplateRef('dialog')
const shown = ref(false)
const offer = shallowRef<{ record: Line & Notes; formats: Schemas['FileFormat'][] }>()
const failure = shallowRef<unknown>()
const writing = ref<string>()
let asked = 0

async function show(): Promise<void> {
  shown.value = true
  await load()
}

async function load(): Promise<void> {
  const own = ++asked
  offer.value = failure.value = undefined
  try {
    // A line of play is a record but for its format's number.
    const whole = { format: 1, ...(typeof record === 'function' ? ((await record()) as Line) : record) }
    const formats = await formatsFor(whole)
    if (own === asked) offer.value = { record: whole, formats }
  } catch (error) {
    if (own === asked) failure.value = error
  }
}

async function save(format: Schemas['FileFormat']): Promise<void> {
  if (writing.value) return
  ;[writing.value, failure.value] = [format.name, undefined]
  try {
    const flat = line && !WITH_TREES.includes(format.name) ? { format: 1, ...line } : undefined
    saveFile(
      await writeFile(flat ?? offer.value?.record, format.name),
      `${name ?? offer.value?.record.game}.${format.extension}`,
    )
    dialog.value?.close()
  } catch (error) {
    failure.value = error
  } finally {
    writing.value = undefined
  }
}
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ icon: compact }"
    :aria-label="compact ? t('play.download') : undefined"
    :title="compact ? t('play.download') : undefined"
    aria-haspopup="dialog"
    data-download
    @click="show"
  >
    <AppIcon name="download" />{{ compact ? '' : t('play.download') }}
    <SheetDialog v-if="shown" ref="dialog" :title="t('files.saveAs')" @close="shown = false">
      <WaitNote v-if="!offer" :failure @retry="load" />
      <template v-else>
        <button
          v-for="format in offer.formats"
          :key="format.name"
          type="button"
          class="button format"
          :data-format="format.name"
          @click="save(format)"
        >
          <span class="words">
            <strong>{{ t(`files.format.${format.name}.name`) }}</strong>
            <span class="quiet">{{ t(`files.format.${format.name}.about`) }}</span>
            <span
              v-if="(offer.record.comments || offer.record.variations) && !WITH_TREES.includes(format.name)"
              class="quiet lost"
              >{{ t('files.treeLost') }}</span
            >
          </span>
          <i v-if="writing === format.name" class="spinner" />
          <code v-else>.{{ format.extension }}</code>
        </button>
        <p v-if="failure" class="failure" role="alert">{{ errorText(failure) }}</p>
      </template>
    </SheetDialog>
  </button>
</template>

<style scoped lang="scss">
.format {
  justify-content: space-between;
  gap: 12px;
  padding: 10px 14px;
  font-weight: 400;
  line-height: 1.3;
  text-align: start;
}

.words {
  display: grid;
}

.lost {
  font-size: 0.8rem;
  font-style: italic;
}
</style>
