/** Counts every key and click from here on. */
export async function countInputs({ page }) {
  const counter = await page.evaluateHandle(() => {
    const seen = { inputs: 0 };
    const count = () => seen.inputs++;
    for (const type of ['keyup', 'pointerdown']) addEventListener(type, count, { capture: true });
    return seen;
  });
  return () => counter.evaluate(({ inputs }) => inputs);
}
