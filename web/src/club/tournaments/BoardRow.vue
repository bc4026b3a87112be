<script setup lang="ts">
/** Two names and their result. The organiser types a count or presses the winner right here. */
import { computed, ref, shallowRef } from 'vue'
import { HallError } from '@/api/transport'
import type { Color } from '@/api/types'
import { errorText, t } from '@/i18n'
import { vSteady } from '@/play/steady'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import IconButton from '@/ui/IconButton.vue'
import { tournaments, type NewResult, type Pairing } from './api'
import { isPending, markAt, otherCount, SIDES } from './figures'
import { useTournament } from './following'
import { nameOf } from './wording'

const { pairing, round } = defineProps<{ pairing: Pairing; round: number }>()
const emit = defineEmits<{ entered: [] }>()
const { tournament, take } = useTournament()
const notices = useNotices()

const isOpen = ref(false)
/** What is being typed, which stays in sight until the hall has it. */
const typed = shallowRef<Record<Color, string>>()
const failure = shallowRef<string>()
const saving = ref(0)
let sent: unknown
let inTurn = Promise.resolve()

const total = computed(() => tournament.value.score_total)
const names = computed(() => ({
  black: nameOf(tournament.value, pairing.players[0]),
  white: nameOf(tournament.value, pairing.players[1]),
}))
const mayRule = computed(() => tournament.value.organising && pairing.white !== null)
// An online result ends a game, so there it takes a press to begin, and another to save.
const isEditing = computed(() => mayRule.value && (isOpen.value || !pairing.game))
const mayClear = computed(() => pairing.result && !pairing.game && round === tournament.value.rounds.length)
const isDraw = computed(() => !!pairing.result && !pairing.result.winner && !pairing.result.absent)
const count = (side: Color): string =>
  typed.value?.[side] ?? (pairing.result?.score ? markAt(pairing, side) : '')

function type(side: Color, { target }: Event): void {
  const own = (target as HTMLInputElement).value
  const other = String(otherCount(own, total.value ?? 0) ?? '')
  typed.value = side === 'black' ? { black: own, white: other } : { black: other, white: own }
  failure.value = undefined
}

/** One after the other, so that the last press is the one that stays. */
function save(result: NewResult | null): void {
  const draft = (sent = typed.value)
  saving.value++
  failure.value = undefined
  inTurn = inTurn.then(async () => {
    try {
      await take(tournaments.setResult(tournament.value, round, pairing, result))
      if (typed.value === draft) typed.value = undefined
      isOpen.value = false
    } catch (error) {
      failure.value = errorText(error)
      if (HallError.is(error, 'tournament.paired-again')) notices.showError(error) // this row is about to go
      sent = undefined
    } finally {
      saving.value--
    }
  })
}

/** Returns whether nothing is wrong with what was typed. */
function saveCount(): boolean {
  const draft = typed.value
  if (!draft || draft === sent) return true
  const [white, black] = SIDES.map((side) => otherCount(draft[side], total.value ?? 0))
  if (black !== undefined && white !== undefined) save({ score: [black, white] })
  else if (!draft.black.trim() && !draft.white.trim()) typed.value = undefined
  else failure.value = t('tournament.countRule', { total: total.value })
  return !failure.value
}

function leave({ currentTarget, relatedTarget }: FocusEvent): void {
  const isInside = (currentTarget as HTMLElement).contains(relatedTarget as Node | null)
  if (!pairing.game && !isInside && document.hasFocus()) saveCount()
}

const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select()
</script>

<template>
  <li :data-board="pairing.board" :aria-current="pairing.players.includes(tournament.you ?? 0)">
    <form
      :class="{ bye: pairing.white === null, buttons: isEditing && !total, typing: isEditing && total }"
      @submit.prevent="saveCount() && emit('entered')"
      @focusout="leave"
      @keydown.esc="typed = failure = undefined"
    >
      <span class="number"
        ><span class="visually-hidden">{{ t('tournament.board') }} </span
        >{{ pairing.white === null ? '' : pairing.board }}</span
      >
      <template v-if="pairing.white === null">
        <span class="name black"
          ><i class="stone none" /><bdi>{{ names.black }}</bdi></span
        >
        <span class="rest quiet">{{ t(tournament.byes_score ? 'tournament.bye' : 'tournament.rests') }}</span>
      </template>
      <template v-for="side in pairing.white === null ? [] : SIDES" :key="side">
        <span class="name" :class="[side, { winner: pairing.result?.winner === side }]">
          <i class="stone" :class="side" role="img" :aria-label="t(`color.${side}`)" /><bdi>{{
            names[side]
          }}</bdi>
        </span>
        <input
          v-if="isEditing && total"
          class="input mark"
          :class="`${side}-mark`"
          :value="count(side)"
          :placeholder="pairing.result?.absent ? markAt(pairing, side) : ''"
          inputmode="numeric"
          enterkeyhint="next"
          autocomplete="off"
          maxlength="2"
          :aria-label="t('tournament.discsOf', { name: names[side] })"
          :aria-invalid="!!failure"
          @input="type(side, $event)"
          @focus="selectAll"
        />
        <button
          v-else-if="isEditing"
          v-steady="!!pairing.game"
          type="button"
          class="button mark"
          :class="[`${side}-mark`, { blank: !pairing.result }]"
          :aria-label="t('tournament.winsHere', { name: names[side] })"
          :title="t('tournament.winsHere', { name: names[side] })"
          :aria-pressed="pairing.result?.winner === side"
          :data-mark="markAt(pairing, side) || 1"
          @click="save({ winner: side })"
        />
        <span v-else class="mark" :class="[`${side}-mark`, { blank: !pairing.result }]">{{
          markAt(pairing, side)
        }}</span>
        <template v-if="side === 'black'">
          <button
            v-if="isEditing && !total"
            v-steady="!!pairing.game"
            type="button"
            class="button mark middle unprinted"
            :class="{ blank: !isDraw }"
            :aria-label="t('tournament.draw')"
            :title="t('tournament.draw')"
            :aria-pressed="isDraw"
            @click="save({ winner: 'draw' })"
          >
            =
          </button>
          <span v-else class="middle dash" aria-hidden="true">{{ isPending(pairing) ? '·' : '–' }}</span>
        </template>
      </template>
      <span class="ends unprinted">
        <span v-if="saving" class="button icon plain" role="status" :aria-label="t('tournament.saving')"
          ><i class="spinner"
        /></span>
        <IconButton
          v-else-if="typed"
          type="submit"
          class="primary"
          icon="check"
          :label="t('tournament.save')"
        />
        <IconButton
          v-else-if="mayRule"
          class="plain"
          :icon="pairing.game ? 'edit' : 'options'"
          :label="t('tournament.moreAt', { board: pairing.board })"
          :aria-expanded="isOpen"
          @click="isOpen = !isOpen"
        />
        <RouterLink
          v-if="pairing.game"
          :to="`/game/${pairing.game}`"
          class="button icon"
          :class="pairing.result ? 'plain' : 'live'"
          :aria-label="t('tournament.watch', { board: pairing.board })"
          :title="t('tournament.watch', { board: pairing.board })"
          ><AppIcon :name="pairing.result ? 'search' : 'play'"
        /></RouterLink>
      </span>
    </form>
    <p v-if="failure" class="failure unprinted" role="alert">{{ failure }}</p>
    <div v-if="isOpen" class="row more unprinted">
      <button
        v-for="side in SIDES"
        :key="side"
        v-steady
        type="button"
        class="button"
        @click="save({ absent: side })"
      >
        {{ t('tournament.absent', { name: names[side] }) }}
      </button>
      <button v-steady type="button" class="button" @click="save({ absent: 'both' })">
        {{ t('tournament.bothAbsent') }}
      </button>
      <button v-if="mayClear" v-steady type="button" class="button" @click="save(null)">
        {{ t('tournament.clear') }}
      </button>
      <p v-if="pairing.game" class="quiet">
        {{ t(pairing.result ? 'tournament.correctsOnly' : 'tournament.endsGame') }}
      </p>
    </div>
  </li>
</template>

<style scoped lang="scss">
li {
  margin-inline: -8px;
  padding: 6px 8px;
  border-top: 1px solid var(--line);

  &[aria-current='true'] {
    background: var(--accent-wash);
  }
}

// A line for each player, and where there is room one line for both.
form {
  display: grid;
  grid-template:
    'number black black-mark middle ends' auto
    'number white white-mark middle ends' auto / 1.6em minmax(0, 1fr) auto auto auto;
  align-items: center;
  gap: 4px;
  min-height: 44px;
  font-variant-numeric: tabular-nums;

  &.bye {
    grid-template: 'number black rest' auto / 1.6em minmax(0, 1fr) auto;
  }
}

@each $area in number, black, white, black-mark, white-mark, middle, ends, rest {
  form > .#{'' + $area} {
    grid-area: #{'' + $area};
  }
}

.number {
  color: var(--ink-soft);
  font-size: 0.9rem;
  font-weight: 700;
}

.name {
  display: flex;
  align-items: center;
  gap: 8px;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.none {
  visibility: hidden;
}

.winner {
  font-weight: 700;
}

.mark {
  width: 46px;
  padding: 0;
  font-weight: 700;
  text-align: center;

  &[aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }

  &.blank {
    color: var(--ink-soft);
    font-weight: 400;
  }

  &[aria-invalid='true'] {
    border-color: var(--danger);
  }

  &::placeholder {
    color: var(--ink);
    opacity: 1;
  }
}

[data-mark]::before {
  content: attr(data-mark);
}

span.mark {
  width: 2em;
}

.dash {
  display: none;
  color: var(--ink-soft);
}

.ends {
  display: flex;
  gap: 4px;
}

.live {
  border-color: transparent;
  background: var(--accent-wash);
  color: var(--accent);
}

.more {
  padding: 8px 0 6px;
  font-size: 0.9rem;

  .button {
    flex: auto;
    overflow-wrap: anywhere;
  }

  p {
    width: 100%;
  }
}

@media (max-width: 359.9px) {
  form {
    column-gap: 2px;
  }

  .buttons .button {
    width: 38px;
  }
}

@media print, (min-width: 640px) {
  form {
    grid-template:
      'number black black-mark middle white-mark white ends' auto / 1.6em minmax(0, 1fr) auto auto auto
      minmax(0, 1fr) auto;

    > .white {
      padding-left: 10px;
    }
  }

  .dash {
    display: block;
    width: 0.7em;
    text-align: center;
  }
}

// Empty boxes, for a sheet on the wall that players fill in.
@media print {
  form,
  .mark {
    min-height: 30px;
  }

  form .mark,
  form .mark[aria-pressed] {
    display: grid;
    place-items: center;
    width: 46px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: none;
    color: var(--ink);

    &.blank {
      font-size: 0;
    }
  }
}
</style>
