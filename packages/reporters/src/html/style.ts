const layout = `
h2 { margin: 0 0 1rem; font-size: 1.45rem; } h3 { margin: 1.5rem 0 .4rem; font-size: 1rem; }
p, ul, ol, dl { margin: .5rem 0; } ul, ol { padding-inline-start: 1.4rem; }
section { margin-top: 3rem; scroll-margin-top: 1rem; } footer { margin-top: 3rem; }
h1 code { font-size: .8em; line-height: 1; }
.kind { color: var(--soft); font-size: .875rem; } .kind b { margin-right: .5rem; color: var(--ink); }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; margin-top: 2rem; font-size: .875rem; }
nav a { color: var(--soft); text-decoration: none; padding: .1rem 0; } nav a:hover { color: var(--link); text-decoration: underline; }
@media (min-width: 78rem) { nav { position: fixed; top: .5rem; left: calc(50% - 38rem); width: 10rem; max-height: 90vh; overflow: auto; flex-flow: column; } }
.card { margin: .75rem 0; padding: .75rem 1.1rem; border: 1px solid var(--rule); border-radius: .6rem; background: var(--card); }
summary small, .lead small { display: inline-block; margin-inline-start: .25rem; }
.lead { margin: .25rem 0; } .seat { font-weight: 600; } .verbatim { white-space: pre-wrap; }
.remark { margin: .9rem 0; padding-inline-start: .9rem; border-inline-start: 2px solid var(--rule); }
.remark .remark { margin: .5rem 0; } .card > .remark:only-child { margin: 0; padding: 0; border: 0; }
details { border-top: 1px solid var(--rule); } details > div { padding: 0 0 .75rem 1.1rem; }
:not(details) + details { margin-top: 1rem; } .card details { font-size: .9rem; } .card > details:last-child { margin-bottom: -.5rem; }
summary { position: relative; padding: .6rem 0 .6rem 1.1rem; cursor: pointer; display: block; }
summary::-webkit-details-marker { display: none; } summary:hover { background: var(--wash); }
summary::before { content: ""; position: absolute; left: .1rem; top: calc(.6rem + .6em); width: .4em; height: .4em; border: solid var(--soft); border-width: 0 2px 2px 0; rotate: -45deg; }
[open] > summary::before { rotate: 45deg; }
.gist { display: block; color: var(--soft); font-size: .9rem; } [open] > summary .gist { display: none; }
.data { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: .35rem 1rem; align-items: baseline; }
.data dt { color: var(--soft); font-size: .875rem; } .data dd { margin: 0; } .data .data, .data .remark { margin: .25rem 0; }
@media (max-width: 36rem) { .data { display: block; } .data dd { margin: 0 0 .5rem .5rem; } details > div { padding-left: 0; } .card { padding-inline: .85rem; } }
@media print { nav { display: none; } ::details-content { content-visibility: visible; } * { print-color-adjust: exact; } }
`;

/** A model's text keeps to its own box, whatever it holds. */
const prose = `
.prose { overflow: auto hidden; } .prose > p { margin-block: .75em; } .prose > :first-child { margin-top: 0; } .prose > :last-child { margin-bottom: 0; }
.prose + .prose { margin-top: .5rem; } li > .prose { display: inline-block; vertical-align: top; max-width: 100%; margin: 0; }
.prose > p:has(+ blockquote) { margin-top: .9rem; } .prose > p:first-child { margin-top: 0; }
.prose .heading { margin: 1rem 0 .25rem; font-weight: 700; }
.prose code { padding: .1em .3em; border-radius: .25rem; background: var(--wash); }
.prose pre { margin: .75rem 0; padding: .75rem; border-radius: .4rem; background: var(--wash); white-space: pre-wrap; tab-size: 2; } .prose pre code { padding: 0; }
.prose blockquote { margin: .5rem 0; padding-inline-start: .9rem; border-inline-start: 2px solid var(--rule); }
.prose :is(blockquote, li) { min-width: 8rem; } .prose .long { min-width: 14rem; }
.prose hr { border: 0; border-top: 1px solid var(--rule); }
`;

const verdict = `
.verdict { margin-top: 1.5rem; padding-block: 1.1rem; border-top: 4px solid var(--tone); }
@media (min-width: 36rem) { .verdict { padding-inline: 1.6rem; } }
.head { display: flex; flex-wrap: wrap; gap: .25rem .75rem; align-items: center; } .head h2 { margin: 0; } .head a { font-size: .875rem; }
.answer { margin: 1rem 0; font-size: 1.075rem; }
.caveat { margin: .4rem 0; padding: .4rem .75rem; border-radius: .4rem; background: color-mix(in srgb, var(--warn) 10%, transparent); font-size: .9rem; }
.facts { display: flex; flex-wrap: wrap; gap: .6rem 2rem; margin: 1.25rem 0 0; padding-top: 1rem; border-top: 1px solid var(--rule); font-size: .875rem; }
.facts dt { color: var(--soft); font-size: .8rem; } .facts dd { margin: 0; }
.dissent { border-inline-start: 4px solid var(--hue); }
`;

const figures = `
.hue-0 { --hue: #4a83d8; } .hue-1 { --hue: #dd9428; } .hue-2 { --hue: #9a6fd6; }
.hue-3 { --hue: #27a3a0; } .hue-4 { --hue: #d8688f; } .hue-5 { --hue: #7ba63c; }
.bloc { display: inline-block; min-width: 1.5rem; border: 2px solid var(--hue); border-radius: 1rem; background: color-mix(in srgb, var(--hue) 25%, var(--paper));
  font: 700 .75rem/1.25rem system-ui, sans-serif; text-align: center; }
.shares { display: flex; gap: min(3px, .4%); height: .75rem; } .shares i { flex: 1; border-radius: 2px; background: var(--hue, var(--rule)); }
.bloc-cards, .bloc-cards > details > div { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr)); gap: .75rem; margin-top: .75rem; padding: 0; }
.bloc-cards > details { grid-column: 1 / -1; margin: 0; } .bloc-card { margin: 0; min-width: 0; }
.by { display: inline-block; }
.seats details, .moves details { margin: 0; border: 0; } .seats details > div, .moves details > div { display: block; margin: 0; padding: 0; }
.moves summary { padding-block: 0; font-weight: 600; } .moves summary::before { top: .6em; } .moves .seat { display: block; }
.seats .seat { display: inline-block; margin: .1rem 0; padding: 0 .45rem; border-radius: .3rem; background: color-mix(in srgb, var(--hue) 12%, transparent); font-size: .85rem; font-weight: 500; }
.bar { height: .6rem; margin-bottom: .75rem; border-radius: 2px; background: var(--wash); } .bar i { display: block; height: 100%; border-radius: inherit; background: var(--hue); }
.steps li { margin: .35rem 0; padding-left: .25rem; } .steps ::marker { color: var(--soft); }
.moves :is(th, td) { border: 0; vertical-align: top; } .moves tbody th { width: 32%; min-width: 9rem; padding-left: 0; overflow-wrap: anywhere; }
.moves td, .moves thead th { padding-inline: 0; text-align: center; } .moves thead th:first-child { text-align: start; }
.moves td { min-width: 3.4rem; } .moves .badge { font-size: .7rem; white-space: nowrap; }
.step { display: block; background: linear-gradient(var(--hue), var(--hue)) center / 100% 3px no-repeat; }
@media (max-width: 36rem) {
  .moves tr { display: grid; grid-template-columns: repeat(var(--columns), minmax(3.4rem, 1fr)); align-items: start; } .moves td { padding-top: 0; }
  .moves tbody th { grid-column: 1 / -1; width: auto; } .moves thead th { padding-inline: .4rem; font-size: .7rem; } .moves thead th:first-child { position: absolute; opacity: 0; }
}
figcaption { margin-top: .5rem; }
.lanes { display: grid; grid-template-columns: fit-content(32%) 1fr auto; gap: .4rem .75rem; align-items: center; font-size: .85rem; }
.dense .lanes { row-gap: 0; } .lane { display: contents; } .lane > small { text-align: end; font-variant-numeric: tabular-nums; } .lane .seat { font-weight: 500; }
.track { position: relative; height: 1rem; border-right: 4px solid transparent; border-radius: 3px; background: var(--wash); }
.timeline i { border-radius: 3px; background: var(--hue); } .track i { position: absolute; height: 100%; min-width: 4px; box-shadow: 0 0 0 1px var(--paper); }
.timeline .lost { border: 1px solid var(--hue, var(--soft)); background: repeating-linear-gradient(135deg, var(--hue, var(--soft)) 0 1px, transparent 1px 5px); }
.timeline .tool { background: var(--soft); } .track .tool { top: 30%; height: 40%; }
.axis { grid-column: 2; display: flex; justify-content: space-between; }
.timeline figcaption span { display: inline-block; margin-right: 1rem; } .timeline figcaption i { display: inline-block; width: .7rem; height: .7rem; } .timeline b { color: var(--ink); font-weight: 500; }
.ledger { margin-top: 1.25rem; } .ledger :is(th, td) { white-space: nowrap; }
@media (max-width: 36rem) { .lanes { grid-template-columns: 1fr auto; grid-auto-flow: dense; row-gap: 0; } .track, .axis { grid-column: 1 / -1; margin-bottom: .4rem; } }
`;

/** The report's own CSS, on top of the page's. */
export const style = layout + prose + verdict + figures;
