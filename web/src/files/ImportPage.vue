<script setup lang="ts">
/** Games from anywhere: pasted, chosen or dropped. */
import { computed, nextTick, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { GAMES } from '@/games/registry'
import { errorText, languageTag, t, te } from '@/i18n'
import { useNotices } from '@/stores/notices'
import KeptFiles from '@/study/KeptFiles.vue'
import { keepForReview } from '@/study/opening'
import AppIcon from '@/ui/AppIcon.vue'
import { useOnward } from '@/ui/onward'
import { useTitle } from '@/ui/title'
import { dropped } from './dropping'
import FoundEntry from './FoundEntry.vue'
import { useListing } from './listing'
import type { FoundRecord } from './words'

const ENCODINGS = [
  'UTF-8',
  'Shift_JIS',
  'EUC-JP',
  'GBK',
  'Big5',
  'EUC-KR',
  'Windows-1250',
  'Windows-1251',
  'Windows-1252',
  'KOI8-R',
]

const { title, about, opens } = defineProps<{
  title?: string
  about?: string
  /** What is done with a game, if it is not to be reviewed. */
  opens?: (record: FoundRecord) => void
}>()
const listing = useListing()
const notices = useNotices()
const onward = useOnward()
const chooser = useTemplateRef('chooser')
const outcome = useTemplateRef('outcome')
const dragging = ref(false)
const leaving = new AbortController()
useTitle(() => title ?? t('files.title'))

const question = computed(() => listing.doubt?.problem)
const listed = computed(() => listing.games.filter(({ problem }) => !problem?.question))
const anyRecord = computed(() => listed.value.some(({ record }) => record))
const fileOf = (index: number) => listing.files[index]?.name

/** A choice's name and what it means. Rules are worded by the game that has them. */
function choiceWords(choice: string): string[] {
  if (question.value?.question === 'game') return [t(`${choice}.name`), t(`${choice}.tagline`)]
  const game = GAMES.find(({ id }) => te(`${id}.ruleName.${choice}`))?.id
  return game ? [t(`${game}.ruleName.${choice}`), t(`${game}.ruleHint.${choice}`)] : [choice]
}

const placeOf = async (record: FoundRecord) => (opens ? void opens(record) : keepForReview(record))
const open = (record: FoundRecord) => onward(() => placeOf(record)).catch(notices.showError)

/** A single game is opened at once. Otherwise the visitor is taken to the list, or to the question. */
async function show(loading: Promise<boolean>): Promise<void> {
  await onward(async () => {
    const loaded = await loading
    if (leaving.signal.aborted || listing.busy) return
    const only = loaded && listing.total === 1 && listing.games[0]?.record
    if (only) return placeOf(only as unknown as FoundRecord)
    await nextTick()
    outcome.value?.focus({ preventScroll: true })
    outcome.value?.scrollIntoView({ block: listing.total > 3 ? 'start' : 'nearest' })
  }).catch(notices.showError)
}

function take(files: FileList | File[] | null | undefined): void {
  if (files?.length) void show(listing.read([...files]))
}

function chosen(): void {
  take(chooser.value?.files)
  // So that choosing the same file again counts as a change.
  if (chooser.value) chooser.value.value = ''
}

function submit(): void {
  if (listing.text.trim()) void show(listing.read(listing.text))
  else document.querySelector('textarea')?.focus()
}

/** Pasting works anywhere on the page. In the text box it is only typing, as the visitor may want to edit. */
function pasted({ clipboardData, target }: ClipboardEvent): void {
  const text = clipboardData?.getData('text')
  if (clipboardData?.files.length) take(clipboardData.files)
  else if (text && !(target instanceof HTMLTextAreaElement)) {
    listing.text = text
    submit()
  }
}

watch(
  dropped,
  (files) => {
    dropped.value = undefined
    take(files)
  },
  { immediate: true },
)
const options = { signal: leaving.signal }
addEventListener('paste', pasted, options)
addEventListener(
  'dragover',
  (event) => (dragging.value = !!event.dataTransfer?.types.includes('Files')),
  options,
)
for (const ending of ['dragleave', 'drop']) addEventListener(ending, () => (dragging.value = false), options)
onUnmounted(() => leaving.abort())
// A file that is dropped on another page must not meet a choice that is out of sight.
onUnmounted(() => (listing.encoding = ''))
</script>

<template>
  <div class="import">
    <div>
      <h1>{{ title ?? t('files.title') }}</h1>
      <p class="about">{{ about ?? t('files.about') }}</p>
    </div>
    <div class="ways">
      <div class="drop" :class="{ dragging }">
        <span class="emblem"><AppIcon name="upload" /></span>
        <button type="button" class="button primary" @click="chooser?.click()">
          {{ t('files.choose') }}
        </button>
        <p class="quiet">{{ t('files.drop') }}</p>
        <label class="encoding quiet">
          {{ t('files.encoding') }}
          <select v-model="listing.encoding" data-encoding @change="listing.reread">
            <option value="">{{ t('files.detected') }}</option>
            <option v-for="name in ENCODINGS" :key="name">{{ name }}</option>
          </select>
        </label>
        <input ref="chooser" type="file" multiple hidden @change="chosen" />
      </div>
      <form class="card paste" @submit.prevent="submit">
        <label class="field">
          <span>{{ t('files.paste') }}</span>
          <textarea
            v-model="listing.text"
            class="input"
            rows="4"
            placeholder="f5 d6 c3 d3 c4 …"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            @keydown.ctrl.enter="submit"
            @keydown.meta.enter="submit"
          />
        </label>
        <button class="button">{{ t('files.open') }}</button>
      </form>
    </div>

    <div ref="outcome" class="outcome" tabindex="-1" :aria-busy="listing.busy">
      <section v-if="question && listing.doubt" class="card question" :data-question="question.question">
        <h2>{{ t(`files.ask.${question.question}`) }}</h2>
        <p class="quiet">
          <bdi v-if="fileOf(listing.doubt.file)">{{ fileOf(listing.doubt.file) }}: </bdi>
          {{ languageTag() === 'en' ? question.detail : t(`files.why.${question.question}`) }}
        </p>
        <div class="choices">
          <button
            v-for="choice in question.choices"
            :key="choice"
            type="button"
            class="button"
            :data-choice="choice"
            @click="show(listing.answer(choice))"
          >
            <strong>{{ choiceWords(choice)[0] }}</strong>
            <span class="quiet">{{ choiceWords(choice)[1] }}</span>
          </button>
        </div>
      </section>
      <section v-if="listed.length" class="shelf">
        <h2>
          {{
            anyRecord
              ? t('files.found', { n: listing.total.toLocaleString(languageTag()) }, listing.total)
              : t('files.nothing')
          }}
        </h2>
        <slot />
        <ul>
          <FoundEntry
            v-for="found in listed"
            :key="`${found.file}:${found.number}`"
            :found
            :file="fileOf(found.file)"
            :several="listing.games.at(-1)?.file !== listing.games[0]?.file"
            @open="open"
          />
        </ul>
        <button v-if="listing.next !== null" type="button" class="button" @click="listing.more">
          {{ t('files.more') }}
        </button>
      </section>
      <p v-if="listing.busy" class="waiting quiet" role="status">
        <i class="spinner" />{{ t('files.reading') }}
      </p>
      <p v-else-if="listing.failure" class="failure" role="alert">{{ errorText(listing.failure) }}</p>
    </div>

    <KeptFiles v-if="!opens" />
    <dl class="formats quiet">
      <template v-for="{ id } in GAMES.filter((game) => te(`${game.id}.reads`))" :key="id">
        <dt>{{ t(`${id}.name`) }}</dt>
        <dd>{{ t(`${id}.reads`) }}</dd>
      </template>
    </dl>
  </div>
</template>

<style scoped lang="scss">
.import,
.outcome,
.paste,
.question,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.import {
  gap: clamp(16px, 2.4vw, 24px);
  max-width: 820px;
  margin: auto;
  padding: clamp(8px, 2.6vw, 36px) max(var(--gutter), 14px) 56px;
}

h1 {
  font-size: clamp(1.7rem, 3.6vw, 2.4rem);
  letter-spacing: -0.02em;
}

.about {
  margin-top: 0.25em;
  color: var(--ink-soft);
}

.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  gap: 16px;
}

.drop {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 10px;
  padding: 20px;
  border: 2px dashed color-mix(in srgb, var(--ink-soft) 45%, transparent);
  border-radius: var(--radius);
  text-align: center;

  &.dragging {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
}

.encoding select {
  min-height: 32px;
  margin-inline-start: 4px;
  padding: 0 4px;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--sunken);
}

.paste,
.question {
  gap: 10px;
  padding: 16px;
}

textarea {
  padding: 10px 12px;
  color: inherit;
  font:
    1rem/1.35 ui-monospace,
    monospace;
  resize: vertical;
}

.outcome {
  gap: 16px;
  outline: none;
  scroll-margin: 16px;

  &:not(:has(*)) {
    display: none;
  }
}

.question {
  border-color: var(--accent);
  overflow-wrap: anywhere;

  h2 {
    font-size: 1.3rem;
  }
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(200px, 100%), 1fr));
  gap: 10px;

  .button {
    display: grid;
    place-content: start;
    padding: 12px 14px;
    font-weight: 400;
    line-height: 1.3;
    text-align: start;
  }
}

ul {
  gap: 8px;
}

.waiting {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
}

.formats {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 16px;
  margin: 0;

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
  }
}
</style>
