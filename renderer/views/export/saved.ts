import { notify } from '../../data/notices';

export function tellSaved(done: { value: string | null } | null): void {
  if (done?.value) notify({ text: `Saved ${done.value}` });
}
