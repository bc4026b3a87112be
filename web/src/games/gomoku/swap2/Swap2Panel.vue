<script setup lang="ts">
/** Explains each step of the Swap2 opening, and offers its choices. */
import { computed } from 'vue'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import { recoverFocus } from '@/ui/focus'
import { stonesOn } from '../../duel/words'
import { stepOf } from './steps'

const { view, pending, play } = useSession()
const step = computed(() => stepOf(view.value))
const choosing = computed(() => step.value === 'offer' || step.value === 'choice')
const mine = computed(() => view.value.seats.some((seat) => view.value.to_act.includes(seat)))
const placed = computed(() => stonesOn(view.value.board).length)

function choose(move: string): void {
  play(move)
  void recoverFocus()
}
</script>

<template>
  <section v-if="step && view.status === 'playing'" class="card swap2" :data-swap2="step">
    <h2>{{ t(`swap2.title.${step}`) }}</h2>
    <p class="quiet" aria-live="polite">{{ t(`swap2.${mine ? 'do' : 'wait'}.${step}`) }}</p>
    <div v-if="choosing && mine" class="choices">
      <button
        v-for="move in view.legal"
        :key="move"
        type="button"
        class="button choice"
        :data-choice="move"
        :disabled="pending.length > 0"
        @click="choose(move)"
      >
        <span class="stones" aria-hidden="true">
          <i v-if="move !== 'choose black'" class="stone white" />
          <i v-if="move !== 'choose white'" class="stone black" />
        </span>
        <span>
          <strong>{{ t(`swap2.choice.${move}`) }}</strong>
          <small>{{ t(`swap2.effect.${move}`) }}</small>
        </span>
      </button>
    </div>
    <p v-else-if="!choosing" class="stones" aria-hidden="true">
      <i
        v-for="number in step === 'three' ? [1, 2, 3] : [4, 5]"
        :key="number"
        class="stone"
        :class="[number % 2 ? 'black' : 'white', { coming: number > placed }]"
      />
    </p>
  </section>
</template>

<style scoped lang="scss">
.swap2 {
  display: grid;
  gap: 8px;
  padding: 14px 18px;
}

h2 {
  font-size: 1.1rem;
}

.stones {
  display: flex;
  justify-content: center;
  gap: 2px;
  font-size: 1.2rem;
}

p.stones {
  gap: 8px;
  font-size: 1.5rem;
}

.coming {
  opacity: 0.3;
}

.choices {
  display: grid;
  gap: 8px;
}

.choice {
  display: grid;
  grid-template-columns: 44px 1fr;
  gap: 10px;
  padding: 7px 12px;
  text-align: left;

  small {
    display: block;
    font-weight: 400;
    line-height: 1.25;
  }
}

// Side by side, so that every choice is in sight together with the board.
@media (orientation: portrait) and (max-width: 599px) {
  .choices {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  .choice {
    grid-template-columns: 1fr;
    align-content: start;
    gap: 6px;
    padding: 10px 4px;
    font-size: 0.9rem;
    text-align: center;

    small {
      display: none;
    }
  }
}
</style>
