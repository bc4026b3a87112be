<script setup lang="ts">
/** What a tap on the field writes. */
import { useId } from 'vue'
import { t } from '@/i18n'
import { notation } from '../field'
import MinesPicture from '../MinesPicture.vue'

const BRUSHES = [...'.F012345678']

const brush = defineModel<string>({ required: true })
const name = useId()
</script>

<template>
  <fieldset class="field" :aria-describedby="name">
    <legend>{{ t('mines.typed.brush') }}</legend>
    <div class="brushes">
      <label v-for="each in BRUSHES" :key="each">
        <MinesPicture :board="[each]" />
        <input
          v-model="brush"
          type="radio"
          :name
          :value="each"
          :aria-label="Number(each) ? each : t(`mines.cell.${notation.state(each)}`)"
        />
      </label>
    </div>
    <p :id="name" class="quiet">{{ t('mines.typed.how') }}</p>
  </fieldset>
</template>

<style scoped lang="scss">
.brushes {
  display: grid;
  grid-template-columns: repeat(auto-fill, 41px);
  gap: 8px;
}

label {
  position: relative;
  display: grid;
}

svg {
  border-radius: 6px;
  box-shadow: 0 0 0 1px var(--line);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 6px;
  appearance: none;
  cursor: pointer;

  &:checked {
    box-shadow: 0 0 0 3px var(--accent);
  }
}

.quiet {
  margin-top: 2px;
  font-size: 0.8rem;
}
</style>
