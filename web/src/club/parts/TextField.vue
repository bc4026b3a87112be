<script setup lang="ts">
/** A labelled input, which takes every other attribute. */
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; hint?: string }>()
const text = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="field">
    <span
      ><label :for="id">{{ label }}</label></span
    >
    <input
      :id="id"
      v-model="text"
      class="input"
      dir="auto"
      autocapitalize="off"
      spellcheck="false"
      :aria-describedby="hint && `${id}-hint`"
      v-bind="$attrs"
    />
    <p v-if="hint" :id="`${id}-hint`" class="quiet">{{ hint }}</p>
  </div>
</template>
