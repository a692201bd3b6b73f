import escape from 'escape-html';
import type { Ruleset } from '#domain';
import { LANGUAGES } from '#words';
import { LANG, t } from '#words/process';
import { lengthChart, outcomeChart, roleChart, shareChart } from './charts.js';
import { outcomeRows } from './table.js';
import type { Report, SeriesReport } from '#simulation';
import { conditions, shareExplained } from './wording.js';

const STYLE = `
:root { color-scheme: light dark; --ink: #1d1b1a; --faint: #68625c; --paper: #faf7f2; --line: #e4ded4; --fair: #d5e8d2 }
@media (prefers-color-scheme: dark) { :root { --ink: #ece7df; --faint: #a39c93; --paper: #171514; --line: #34302d; --fair: #25402a } }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink);
  background: var(--paper); font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
h1, h2 { font-family: Georgia, serif; font-weight: 400 } h2 { margin: 2.2rem 0 .4rem } h3 { font-size: 1em }
p, small, .track b { color: var(--faint) } p { margin: .3rem 0 }
.MAFIA { background: #c2412d } .LAW, .TOWN { background: #3574b0 } .NEUTRAL { background: #d9a021 }
.DRAW { background: #9a948c } .TIMEOUT { background: #7a5aa6 }
.chart { margin-top: .8rem }
.row { display: grid; grid-template-columns: 6.2rem 1fr 7.4rem; gap: .6rem; height: 1.5rem; white-space: nowrap }
.row > :last-child { text-align: right }
.track { position: relative; background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 0 / 25% 100%; box-shadow: 1px 0 var(--line) }
.row:last-child .track { background: none; box-shadow: none }
.track > * { position: absolute } .track b { font: 11px/1.5rem system-ui, sans-serif; transform: translateX(-50%) }
.bar { inset-block: 4px } .fair { inset-block: 0; background: var(--fair) }
.range { top: calc(50% - 1px); height: 2px; background: var(--ink) }
.dot { top: 50%; padding: 5px; margin: -5px; border-radius: 50% }
.legend span { margin-right: 1rem; white-space: nowrap } .legend i { display: inline-block; padding: .35em; margin-right: .35em }
.columns { display: flex; gap: 2px; height: 11rem; font-size: 12px; text-align: center; white-space: nowrap }
.columns div { flex: 1; min-width: 0; display: flex; flex-direction: column; justify-content: end } .columns i { background: var(--faint) }
.pair { display: flex; flex-wrap: wrap; gap: 0 2.5rem; padding-bottom: 1rem } .pair > * { flex: 2 1 17rem } .pair > :first-child { flex: 3 1 26rem }
details { border-top: 1px solid var(--line) } summary { padding: .4rem 0; cursor: pointer }
.scroll { overflow-x: auto } table { width: 100%; border-collapse: collapse; white-space: nowrap }
th, td { padding: .2rem .5rem; text-align: right; border-bottom: 1px solid var(--line) }
`;

function figures(report: Report): string {
  const rows = outcomeRows(report).map((cells, i) => {
    const tag = i === 0 ? 'th' : 'td';
    return `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`;
  });
  return `<div class="scroll" tabindex="0"><table>${rows.join('\n')}</table></div>`;
}

const details = (series: SeriesReport, index: number, ruleset: Ruleset): string => `
<details${index === 0 ? ' open' : ''}><summary>${t('simulate.seats', { seats: series.seats })}</summary><div class="pair">
<div><h3>${t('simulate.page.roleWins')}</h3>${roleChart(series, ruleset)}</div>
<div><h3>${t('simulate.page.lengths')}</h3>${lengthChart(series)}</div>
</div></details>`;

/** One page, with no script and nothing to fetch. */
export function asHtml(report: Report, ruleset: Ruleset): string {
  const title = escape(t('simulate.page.title', { ruleset: ruleset.name }));
  return `<!doctype html>
<html lang="${LANGUAGES[LANG].locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
${[...conditions(report), t('simulate.caveat')].map((line) => `<p>${escape(line)}</p>`).join('\n')}
<h2>${t('simulate.page.fair')}</h2>
<p>${escape(shareExplained(report))} ${t('simulate.page.band')}</p>
${shareChart(report)}
<h2>${t('simulate.page.winners')}</h2>
${outcomeChart(report)}
<h2>${t('simulate.page.roles')}</h2>
${report.series.map((series, i) => details(series, i, ruleset)).join('')}
<h2>${t('simulate.page.figures')}</h2>
${figures(report)}
</main>
</html>`;
}
