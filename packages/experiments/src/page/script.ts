/** Searches the rollouts, in the browser. Their text is only ever set as `textContent`. */
export const SCRIPT = `
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const rows = JSON.parse(byId("data").textContent);
for (const row of rows) {
  const texts = [row.id, row.taskId, row.family, row.status, row.reason, row.detail, row.prompt, row.response];
  row.haystack = texts.join("\\n").toLowerCase();
}
let matches = [];

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function render(row) {
  const summary = element("summary");
  summary.append(
    element("span", row.letter, "letter run-" + row.run),
    element("span", row.status, "key " + row.status),
    element("span", row.id),
    element("span", row.reason, "note"),
    element("code", (row.response ?? row.detail ?? "").slice(0, 200), "note"),
  );
  const details = element("details");
  details.append(summary);
  const place = [row.taskId, row.family, row.level !== null && "level " + row.level, "line " + row.line];
  details.append(element("p", place.filter(Boolean).join(" · "), "note"));
  for (const [title, text] of [["Prompt", row.prompt], ["Response", row.response], ["Diagnosis", row.detail]]) {
    if (text !== undefined) details.append(element("h3", title), element("pre", text));
  }
  return details;
}

function showMore() {
  const list = byId("list");
  list.append(...matches.slice(list.children.length, list.children.length + PAGE).map(render));
  byId("more").hidden = list.children.length === matches.length;
}

function search() {
  const words = byId("search").value.toLowerCase().split(/\\s+/);
  const [status, letter] = [byId("status").value, byId("run").value];
  matches = rows.filter((row) =>
    (!status || row.status === status) && (!letter || row.letter === letter) &&
    words.every((word) => row.haystack.includes(word)));
  const [found, all] = [matches.length, rows.length].map((count) => count.toLocaleString("en-US"));
  byId("found").textContent = found + " of " + all + " match";
  byId("list").replaceChildren();
  showMore();
}

for (const id of ["search", "status", "run"]) byId(id).addEventListener("input", search);
byId("more").addEventListener("click", showMore);
search();
`;
