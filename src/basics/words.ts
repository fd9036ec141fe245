/** Groups digits with commas. `toLocaleString` would load ICU data, which slows the command's start. */
export function grouped(number: number | string): string {
  return String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** "A, B and C", cut short after `most` items. */
export function listed(items: readonly string[], conjunction = "and", most = 12): string {
  const shown = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 1:05.3 */
export function clockTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** Whether one text is the other with a letter changed, added or dropped, or two swapped. */
export function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const first = a.slice(at);
  const second = b.slice(at);
  const isSwap = first[0] === second[1] && first[1] === second[0] && first.slice(2) === second.slice(2);
  return (
    a.length > 3 &&
    (isSwap || first.slice(1) === second.slice(1) || first.slice(1) === second || first === second.slice(1))
  );
}
