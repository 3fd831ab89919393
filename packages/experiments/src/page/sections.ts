import { TEXT_LENGTH } from "../analysis/sample.ts";
import { INVALID, OUTCOMES, UNJUDGED } from "../records/record.ts";
import { count, interval, percent, type Table } from "../report/format.ts";
import type { Report, ReportedRun } from "../report/report.ts";
import {
  comparisonTable,
  latencySentence,
  rateTable,
  reasonTable,
  statusTable,
  varianceSentence,
} from "../report/tables.ts";
import {
  latencyChart,
  MAX_CHARTED_GROUPS,
  passAtKChart,
  rateChart,
  statusChart,
} from "./charts.ts";
import { embeddedJson, type Markup, markup } from "./html.ts";

export function pageBody(report: Report): Markup {
  const eachRun = (part: (run: ReportedRun, letter: Markup) => Markup | false | null): Markup =>
    markup`${report.map((run, index) => part(run, badge(run.letter, index)))}`;
  const tables = (make: (run: ReportedRun) => Table, style: string): Markup =>
    eachRun((run, letter) => markup`<h3>${letter}${run.source}</h3>${table(make(run), style)}`);
  const groups = Math.max(...report.map(({ figures }) => figures.by_family_and_level.length));
  const hasGroups = report.some(({ figures }) => 2 in figures.pass_at_k);
  const hasLatency = report.some(({ figures }) => figures.checker_latency_ms);
  const legend = OUTCOMES.map((status) => markup`<span class="key ${status}">${status}</span>`);
  return markup`
<div class="row cards">${eachRun(runCard)}${eachRun(comparisonCard)}</div>
<div class="row">
  <section><h2>Pass rate by family and level</h2>
    <p class="note">Bars are 95% intervals, clustered by task.
      ${groups > MAX_CHARTED_GROUPS && `The first ${MAX_CHARTED_GROUPS} are drawn; the table has all.`}</p>
    ${rateChart(report)}</section>
  <section><h2>pass@k and reward variance</h2>
    <p class="note">A group is one task's rollouts. If its rewards are all equal, it gives no gradient.</p>
    ${hasGroups && passAtKChart(report)}
    ${eachRun(({ figures }, letter) => markup`<p>${letter}${varianceSentence(figures)}</p>`)}</section>
</div>
<div class="row">
  <section><h2>Statuses</h2>${statusChart(report)}<div class="legend">${legend}</div></section>
  <section><h2>Checker latency</h2>
    <p class="note">From request to verdict, waiting included. A cached verdict repeats its time.</p>${hasLatency && latencyChart(report)}
    ${eachRun(({ figures }, letter) => markup`<p class="note">${letter}${latencySentence(figures)}</p>`)}</section>
</div>
<section><h2>By family and level</h2>${tables(({ figures }) => rateTable(figures), "numbers total")}</section>
<div class="row">
  <section><h2>Commonest reasons for invalid input</h2>
    ${tables(({ figures }) => reasonTable(figures, INVALID), "reasons")}</section>
  <section><h2>Why rollouts were left out</h2>
    ${tables(({ figures }) => reasonTable(figures, UNJUDGED), "reasons")}</section>
</div>
<section><h2>Counts by status</h2><div class="row">${eachRun(
    ({ figures, source }, letter) =>
      markup`<div><h3>${letter}${source}</h3>${table(statusTable(figures), "numbers")}</div>`,
  )}</div></section>
<section><h2>Rollouts</h2>${eachRun(sampleNote)}${rolloutList(report)}</section>`;
}

function runCard({ source, model, warnings, figures }: ReportedRun, letter: Markup): Markup {
  const { statuses } = figures;
  const rows = [
    [`judged, on ${count(figures.tasks)} tasks`, count(figures.judged)],
    ["pass rate among well-formed", percent(figures.well_formed_pass_rate)],
    ["failed: cut off at the token limit", count(statuses.truncated)],
    ["left out: provider failures", count(statuses.provider_error)],
    ["left out: checker failures", count(statuses.operational_error)],
    ["left out: unsupported tasks", count(statuses.unsupported_task)],
  ];
  return markup`<section><h2>${letter}${source} <span class="note">${model}</span></h2>
    ${warnings.map((warning) => markup`<p class="warning">${warning}</p>`)}
    <p><span class="figure">${percent(figures.pass_rate)}</span>
      <span class="note">pass (${interval(figures.pass_rate_interval)})</span></p>
    ${table([[], ...rows], "numbers facts")}</section>`;
}

function comparisonCard({ comparison }: ReportedRun, letter: Markup): Markup | null {
  if (!comparison) return null;
  const rows = table([[], ...comparisonTable(comparison)], "numbers facts");
  return markup`<section><h2>From ${badge("A", 0)}to ${letter}</h2>
    <p class="note">Paired by task, over what both runs judged.</p>${rows}</section>`;
}

function sampleNote({ sample, figures }: ReportedRun, letter: Markup): Markup {
  const all = `${count(figures.rollouts)} rollouts`;
  const note =
    sample.length < figures.rollouts
      ? `A sample of ${count(sample.length)} of the ${all}, spread evenly over the statuses. ` +
        "The search covers only these; the figures above cover all."
      : `All ${all}.`;
  const cut = `A text over ${count(TEXT_LENGTH)} characters loses its middle.`;
  return markup`<p class="note">${letter}${note} ${cut}</p>`;
}

function rolloutList(report: Report): Markup {
  const rows = report.flatMap(({ sample, letter }, run) =>
    sample.map((row) => ({ ...row, letter, run })),
  );
  const options = (names: readonly string[]): Markup[] =>
    names.map((name) => markup`<option>${name}</option>`);
  return markup`<div class="controls">
    <input id="search" type="search" aria-label="Search" placeholder="Search ids, prompts, responses and reasons">
    <select id="status" aria-label="Status"><option value="">any status</option>${options(OUTCOMES)}</select>
    <select id="run" aria-label="Run"${report.length === 1 && " hidden"}><option value="">any run</option>
      ${options(report.map(({ letter }) => letter))}</select>
  </div>
  <p id="found" class="note" role="status"></p><div id="list"></div><button id="more">Show more</button>
  <script id="data" type="application/json">${embeddedJson(rows)}</script>`;
}

function badge(letter: string, index: number): Markup {
  return markup`<span class="letter run-${String(index)}">${letter}</span>`;
}

function table([header, ...rows]: Table, style: string): Markup {
  if (!header) return markup`<p class="note">None.</p>`;
  const head = header.map((cell) => markup`<th scope="col">${cell}</th>`);
  const body = rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`);
  return markup`<div class="scroll"><table class="${style}">
    ${head.length > 0 && markup`<thead><tr>${head}</tr></thead>`}<tbody>${body}</tbody></table></div>`;
}
