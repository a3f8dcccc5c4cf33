export function SeedField({ seed, onSeed }: { seed: string; onSeed(seed: string): void }) {
  return (
    <label class="seed-field">
      Seed
      <input value={seed} autocomplete="off" onInput={(event) => onSeed(event.currentTarget.value)} />
    </label>
  );
}
