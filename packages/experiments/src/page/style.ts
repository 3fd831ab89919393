import { RUN_COLORS, STATUS_COLORS } from "./colors.ts";

const statusRules = Object.entries(STATUS_COLORS).map(
  ([name, color]) => `.${name} { --key: ${color}; }`,
);
const runRules = RUN_COLORS.map((color, index) => `.run-${index} { --key: ${color}; }`);

export const STYLE = `
:root { --page: #f5f6f8; --card: #fff; --ink: #1b2230; --soft: #5b6472; --line: #e1e4ea; color-scheme: light dark; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12151b; --card: #1b2029; --ink: #e6e9ef; --soft: #a0a9b8; --line: #303745; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 24px 20px 60px; max-width: 1180px; background: var(--page); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; }
h1 { font-size: 22px; margin: 0 0 16px; }
h2 { font-size: 15px; margin: 0 0 4px; overflow-wrap: anywhere; }
h3 { font-size: 13px; margin: 14px 0 4px; overflow-wrap: anywhere; }
p { margin: 4px 0; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 16px 18px; min-width: 0; }
main, .row { display: grid; gap: 14px; min-width: 0; }
.row { grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least, 440px)), 1fr)); }
.row.cards { --least: 300px; }
.note { color: var(--soft); font-size: 13px; font-weight: normal; }
.warning { border-left: 3px solid #e8a13a; padding-left: 8px; font-weight: 600; }
.figure { font-size: 36px; font-weight: 650; line-height: 1.2; margin-right: 8px; }
.letter { display: inline-block; min-width: 20px; margin-right: 6px; border-radius: 4px; text-align: center;
  background: var(--key); color: #fff; font-weight: 600; }
.key { white-space: nowrap; }
.key::before { content: ""; display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 2px;
  background: var(--key); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; font-size: 12px; }
svg.plot { width: 100%; max-width: 720px; font-size: 11px; }
.scroll { overflow: auto; max-height: 640px; }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px 4px 0; border-top: 1px solid var(--line); text-align: left; white-space: nowrap; }
thead th { position: sticky; top: 0; border: 0; background: var(--card); color: var(--soft); font-weight: 500; }
.numbers :is(th, td):not(:first-child), .reasons :is(th, td):nth-child(3) { text-align: right; }
.numbers :is(th, td):last-child { padding-right: 0; }
.facts td:first-child { white-space: normal; }
.total tbody tr:last-child { font-weight: 650; }
.reasons td:last-child { white-space: normal; overflow-wrap: anywhere; min-width: 150px; color: var(--soft); }
.controls { display: flex; flex-wrap: wrap; gap: 8px; margin: 10px 0 6px; }
input, select, button { padding: 6px 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--card);
  color: inherit; font: inherit; }
input { flex: 1 1 240px; min-width: 0; }
button { margin-top: 10px; cursor: pointer; }
details { border-top: 1px solid var(--line); font-size: 13px; }
summary { display: grid; grid-template-columns: 26px 180px minmax(0, 2fr) minmax(0, 1fr) minmax(0, 2fr); gap: 10px;
  padding: 6px 0; cursor: pointer; }
summary:hover { background: var(--page); }
summary > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; unicode-bidi: isolate; }
pre { margin: 0 0 10px; padding: 8px 10px; border-radius: 6px; background: var(--page); white-space: pre-wrap;
  overflow-wrap: anywhere; }
@media (max-width: 700px) {
  summary { grid-template-columns: 26px 170px minmax(0, 1fr); }
  summary > :nth-child(n + 4) { display: none; }
}
${[...statusRules, ...runRules].join("\n")}
`;
