import { z } from "zod";
import { at, counted, indices, numbered } from "../lists.ts";

export type Edge = readonly [from: number, to: number];
export type WeightedEdge = readonly [from: number, to: number, weight: number];

const MAX_VERTICES = 200;
const MAX_EDGES = 2000;
const MAX_WEIGHT = 10 ** 12;

export const vertex = z.int().nonnegative();
export const vertexCount = z.int().min(1).max(MAX_VERTICES);
export const plainEdges = z.array(z.tuple([vertex, vertex]).readonly()).max(MAX_EDGES);
// The weights of all edges together stay exact in the solvers' doubles.
export const weightedEdges = z
  .array(z.tuple([vertex, vertex, z.int().min(0).max(MAX_WEIGHT)]).readonly())
  .max(MAX_EDGES);

/** Names the first edge or field that mentions a vertex which the graph does not have. */
export function unknownVertex(
  vertices: number,
  edges: readonly (Edge | WeightedEdge)[],
  fields: Readonly<Record<string, number>> = {},
): string | undefined {
  const problem = (place: string, found: number): string =>
    `${place}: expected a vertex from 0 to ${vertices - 1}, found ${found}`;
  for (const [name, found] of Object.entries(fields)) {
    if (found >= vertices) return problem(name, found);
  }
  const stray = edges.findIndex(([u, v]) => Math.max(u, v) >= vertices);
  if (stray < 0) return undefined;
  const [u, v] = at(edges, stray);
  return problem(`edges[${stray}]`, Math.max(u, v));
}

/** Each vertex's neighbours along undirected edges, once for each edge. */
export function neighboursOf(
  vertices: number,
  edges: readonly (Edge | WeightedEdge)[],
): number[][] {
  const neighbours = indices(vertices).map((): number[] => []);
  for (const [u, v] of edges) {
    at(neighbours, u).push(v);
    at(neighbours, v).push(u);
  }
  return neighbours;
}

export function describeVertices(vertices: number): string {
  return `${counted(vertices, "vertex", "vertices")}, ${numbered(vertices)}`;
}

/** `legend` says how to read an edge. */
export function describeEdges(edges: readonly (readonly number[])[], legend: string): string {
  if (edges.length === 0) return "It has no edges.";
  const listed = edges.map((edge) => `(${edge.join(", ")})`).join(", ");
  return `It has ${counted(edges.length, "edge")}, where ${legend}:\n\n    ${listed}`;
}
