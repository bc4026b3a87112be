<script setup lang="ts">
/** What this browser keeps: how safe it is, and the way out and back in. */
import { transport } from '#transport'
import { computed, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import { addMessages, t } from '@/i18n'
import AppIcon from '@/ui/AppIcon.vue'
import { saveFile } from '@/ui/save'
import { useTitle } from '@/ui/title'
import { MOST_MB, TransferError } from './file'
import { askToPersist, canPersist, isPersistent } from './persistence'
import { exportAll, importAll, type Imported } from './transfer'
import words from './words.lazy'

addMessages(words)
useTitle(() => t('storage.title'))

const leaving = new AbortController()
const chooser = useTemplateRef('chooser')
const persistent = ref<boolean>()
const refused = ref(false)
const busy = ref(false)
const exported = ref(false)
const failure = shallowRef<TransferError>()
// What was imported just before this page loaded itself again.
const imported = shallowRef<Imported | undefined>(history.state?.imported)
if (imported.value) history.replaceState({ ...history.state, imported: undefined }, '')

void isPersistent().then((answer) => (persistent.value = answer))

const counts = computed(() => {
  const { games, records, reviews, ...others } = imported.value?.written ?? {}
  const other = Object.values(others).reduce((sum, count) => sum + count, 0)
  return [
    games && t('storage.count.games', games),
    records && t('storage.count.records', records),
    reviews && t('storage.count.reviews', reviews),
    other && t('storage.count.other', other),
  ].filter(Boolean)
})

async function ask(): Promise<void> {
  persistent.value = await askToPersist()
  refused.value = !persistent.value
}

async function attempt(work: () => Promise<void>): Promise<void> {
  if (busy.value) return
  ;[busy.value, exported.value, imported.value, failure.value] = [true, false, undefined, undefined]
  try {
    await work()
  } catch (error) {
    if (!(error instanceof TransferError)) throw error
    failure.value = error
  } finally {
    busy.value = false
  }
}

async function save(): Promise<void> {
  // Swedish writes the local date as ISO 8601 does.
  saveFile(await exportAll(), `banmen-data-${new Date().toLocaleDateString('sv')}.json`)
  exported.value = true
}

async function load(file: File): Promise<void> {
  const outcome = await importAll(file)
  if (!outcome.written.local) {
    imported.value = outcome
    return
  }
  // The running page holds its own copy of the preferences, which would be written over the imported ones.
  if (!leaving.signal.aborted) history.replaceState({ ...history.state, imported: outcome }, '')
  location.reload()
}

function take(files: FileList | null | undefined): void {
  const file = files?.[0]
  if (file) void attempt(() => load(file))
  // So that choosing the same file again counts as a change.
  if (chooser.value) chooser.value.value = ''
}

/** Anywhere else, a dropped file is taken for a game. */
function dropped(event: DragEvent): void {
  event.preventDefault()
  event.stopImmediatePropagation()
  take(event.dataTransfer?.files)
}

addEventListener('drop', dropped, { capture: true, signal: leaving.signal })
onUnmounted(() => leaving.abort())
</script>

<template>
  <div class="storage">
    <div class="heading">
      <h1>{{ t('storage.title') }}</h1>
      <p>{{ t(transport.club ? 'storage.aboutHall' : 'storage.aboutSite') }}</p>
    </div>

    <div class="ways">
      <div class="card">
        <button type="button" class="button primary" :aria-disabled="busy" @click="attempt(save)">
          <AppIcon name="download" />{{ t('storage.export') }}
        </button>
        <p class="quiet">{{ t('storage.exportAbout') }}</p>
      </div>
      <div class="card">
        <button type="button" class="button" :aria-disabled="busy" @click="busy || chooser?.click()">
          <AppIcon name="upload" />{{ t('storage.import') }}
        </button>
        <p class="quiet">{{ t('storage.importAbout') }}</p>
        <input ref="chooser" type="file" hidden @change="take(chooser?.files)" />
      </div>
    </div>

    <div class="outcome" role="status" :data-transfer="imported && !busy ? 'imported' : ''">
      <p v-if="busy"><i class="spinner" /> {{ t('storage.working') }}</p>
      <p v-else-if="failure" class="failure">
        {{ t(`storage.failed.${failure.reason}`, { most: MOST_MB }) }} {{ t('storage.unchanged') }}
      </p>
      <p v-else-if="exported">{{ t('storage.exported') }}</p>
      <template v-else-if="imported">
        <p>
          {{ counts.length ? `${t('storage.imported')} ${counts.join(' · ')}` : t('storage.nothingNew') }}
        </p>
        <p v-if="imported.homeless">{{ t('storage.homeless', imported.homeless) }}</p>
      </template>
    </div>

    <div v-if="persistent !== undefined" class="safety" :data-persistent="persistent">
      <p class="quiet">{{ t(persistent ? 'storage.safe' : 'storage.unsafe') }}</p>
      <button v-if="!persistent && canPersist()" type="button" class="button" @click="ask">
        {{ t('storage.ask') }}
      </button>
      <p class="quiet" role="status">{{ refused ? t('storage.refused') : '' }}</p>
    </div>
  </div>
</template>

<style scoped lang="scss">
.storage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 720px;
  margin: auto;
  padding: clamp(8px, 2.6vw, 36px) max(var(--gutter), 14px) 56px;
}

h1 {
  font-size: clamp(1.7rem, 3.6vw, 2.4rem);
  letter-spacing: -0.02em;
}

.heading p {
  margin-top: 0.25em;
  color: var(--ink-soft);
}

.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
  gap: 16px;

  .card {
    display: grid;
    align-content: start;
    gap: 10px;
    padding: 16px;
  }
}

.outcome {
  min-height: 1.45em;
  font-weight: 600;
}

.safety {
  display: grid;
  justify-items: start;
  gap: 10px;
  padding-top: 16px;
  border-top: 1px solid var(--line);
}
</style>
