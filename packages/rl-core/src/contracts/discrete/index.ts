export { bipartiteMatching } from "./graphs/bipartite-matching.ts";
export { colouring } from "./graphs/colouring.ts";
export { maximumFlow } from "./graphs/maximum-flow.ts";
export { shortestPath } from "./graphs/shortest-path.ts";
export { recurrence } from "./recurrences/recurrence.ts";
export { table } from "./recurrences/table.ts";
export { arrangement } from "./selections/arrangement.ts";
export { knapsack } from "./selections/knapsack.ts";
