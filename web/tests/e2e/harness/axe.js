import axe from 'axe-core';

const GRAVE = ['serious', 'critical'];

/** Throws if axe finds anything serious or critical on the page as it is now. */
export async function accessible(page) {
  // Evaluated, since the page's policy refuses an added script.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const options = { resultTypes: ['violations'], preload: false };
    return (await window.axe.run(document, options)).violations;
  });
  const findings = violations
    .filter(({ impact }) => GRAVE.includes(impact))
    .flatMap(({ id, impact, help, nodes }) => [
      `${id} (${impact}): ${help}`,
      ...nodes.map(({ html, failureSummary }) => `  ${html}\n  ${failureSummary}`),
    ]);
  if (findings.length) throw new Error(`axe, at ${page.url()}:\n${findings.join('\n')}`);
}
