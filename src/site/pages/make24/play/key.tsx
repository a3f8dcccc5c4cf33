/** A button's shortcut, shown where there is likely to be a keyboard. */
export function Key({ name }: { name: string }) {
  return (
    <span class="m24-key" aria-hidden="true">
      {name}
    </span>
  );
}
