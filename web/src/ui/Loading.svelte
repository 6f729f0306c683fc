<script lang="ts">
  import { text } from '../text';
</script>

<p class="hint">{text.loading}</p>

<style>
  p {
    margin: 20vh 0;
    text-align: center;
    animation: appear 0.3s 0.3s both;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
