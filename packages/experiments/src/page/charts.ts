import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { GroupFigures } from "../analysis/run.ts";
import { OUTCOMES } from "../records/record.ts";
import type { Report } from "../report/report.ts";
import { familyOf } from "../report/tables.ts";
import { RUN_COLORS, STATUS_COLORS } from "./colors.ts";
import { Markup } from "./html.ts";

const WIDTH = 520;
const RATE_SCALE = { domain: [0, 1], tickFormat: ".0%", grid: true, label: null, ticks: 5 };
const MAX_LABEL_LENGTH = 30;
export const MAX_CHARTED_GROUPS = 60;

export function rateChart(report: Report): Markup {
  const rows = report.flatMap(({ letter, figures }) =>
    figures.by_family_and_level.map((group) => {
      const [low, high] = group.pass_rate_interval ?? [];
      return { letter, group: groupName(group), rate: group.pass_rate, low, high };
    }),
  );
  const groups = [...new Set(rows.map(({ group }) => group))].slice(0, MAX_CHARTED_GROUPS);
  const shown = rows.filter(({ group }) => groups.includes(group));
  return draw("Pass rate and its interval, by family and level", {
    height: Math.max(200, 40 + groups.length * (12 + 9 * report.length)),
    marginLeft: 20 + 6.5 * Math.min(MAX_LABEL_LENGTH, Math.max(...groups.map((it) => it.length))),
    x: RATE_SCALE,
    y: { domain: groups, label: null, tickSize: 0, tickFormat: shortened },
    color: runScale(report),
    marks: report.flatMap(({ letter }, index) => {
      const own = shown.filter((row) => row.letter === letter);
      const place = { y: "group", dy: 8 * (index - (report.length - 1) / 2) };
      return [
        Plot.ruleY(own, { ...place, x1: "low", x2: "high", stroke: "letter", strokeWidth: 2 }),
        Plot.dot(own, { ...place, x: "rate", fill: "letter", r: 3.5 }),
      ];
    }),
  });
}

export function passAtKChart(report: Report): Markup {
  const rows = report.flatMap(({ letter, figures }) =>
    Object.entries(figures.pass_at_k).map(([k, rate]) => ({ letter, k: Number(k), rate })),
  );
  const ticks = [...new Set(rows.map(({ k }) => k))];
  return draw("pass@k", {
    height: 240,
    x: { type: "log", base: 2, ticks, tickFormat: "d", label: "k", labelArrow: false, inset: 12 },
    y: RATE_SCALE,
    color: runScale(report),
    marks: [Plot.line(rows, { x: "k", y: "rate", stroke: "letter", marker: "circle" })],
  });
}

export function statusChart(report: Report): Markup {
  const rows = report.flatMap(({ letter, figures: { statuses, rollouts } }) =>
    OUTCOMES.map((status) => ({ letter, status, share: statuses[status] / rollouts })),
  );
  return draw("The mix of statuses", {
    height: 70 + 50 * report.length,
    x: RATE_SCALE,
    y: { label: null, tickSize: 0, padding: 0.2 },
    color: { domain: Object.keys(STATUS_COLORS), range: Object.values(STATUS_COLORS) },
    marks: [Plot.barX(rows, { x: "share", y: "letter", fill: "status" })],
  });
}

export function latencyChart(report: Report): Markup {
  const rows = report.flatMap(({ letter, figures: { checker_latency_ms: latency } }) =>
    (latency?.bins ?? []).map((bin) => ({
      letter,
      ...bin,
      share: bin.count / (latency?.checks ?? 1),
    })),
  );
  const bars = {
    x1: "from",
    x2: "to",
    y1: 0,
    y2: "share",
    fy: "letter",
    fill: "letter",
    inset: 0.5,
  };
  return draw("A histogram of checker latency", {
    height: 70 + 45 * report.length,
    x: { type: "log", label: "milliseconds", labelArrow: false, ticks: 5 },
    y: { axis: null },
    fy: { label: null },
    color: runScale(report),
    marks: [Plot.rect(rows, bars), Plot.ruleY([0])],
  });
}

/** Drawn here and not in the browser, so that the page carries no library. */
function draw(ariaLabel: string, options: Plot.PlotOptions): Markup {
  const { document } = parseHTML("<html></html>") as unknown as { document: never };
  const settings = { document, ariaLabel, width: WIDTH, className: "plot", marginBottom: 36 };
  const svg: unknown = Plot.plot({ ...settings, marginRight: 24, marginLeft: 44, ...options });
  return new Markup((svg as { outerHTML: string }).outerHTML);
}

function runScale(report: Report): Plot.ScaleOptions {
  return { domain: report.map(({ letter }) => letter), range: RUN_COLORS };
}

function groupName(group: GroupFigures): string {
  return group.level === null ? familyOf(group) : `${familyOf(group)} · ${group.level}`;
}

function shortened(name: string): string {
  return name.length > MAX_LABEL_LENGTH
    ? `${name.slice(0, MAX_LABEL_LENGTH - 6)}…${name.slice(-5)}`
    : name;
}
