import { shape } from "../../../response/shape.ts";
import { defineContract, type SpecOf } from "../../../specification/contract.ts";
import { at, expectListable, indices, IS_SUBSET, isSubset } from "../lists.ts";
import { describeEdges, describeVertices, type Edge, plainEdges, vertexCount } from "./graph.ts";

const fields = { left: vertexCount, right: vertexCount, edges: plainEdges };

export type Bipartite = SpecOf<typeof fields>;

export interface CoveredMatching {
  readonly answer: number;
  readonly matching: readonly Edge[];
  readonly left_cover: readonly number[];
  readonly right_cover: readonly number[];
}

/**
 * A maximum matching with a minimum vertex cover. No matching is larger than any cover, so a pair
 * of one size are both optimal. Complete means that every such pair is accepted, in any order; by
 * König's theorem every bipartite graph has one.
 */
export const bipartiteMatching = defineContract({
  kind: "bipartite_matching",
  scope: "encoded_bipartite_matching_with_equal_cover",
  fields,
  validate({ left, right, edges }, limits) {
    expectListable(Math.min(left, right), limits);
    const stray = edges.findIndex(([u, v]) => u >= left || v >= right);
    if (stray < 0) return undefined;
    const expected = `a left vertex below ${left} and a right vertex below ${right}`;
    return `edges[${stray}]: expected ${expected}, found ${at(edges, stray).join(" and ")}`;
  },
  prompt: ({ left, right, edges }) =>
    `A bipartite graph has on its left ${describeVertices(left)}, ` +
    `and on its right ${describeVertices(right)}. ` +
    describeEdges(edges, "(u, v) joins left vertex u and right vertex v") +
    "\n\nFind a maximum matching (as many edges as possible, no two sharing a vertex) and a " +
    "minimum vertex cover (as few vertices as possible, including at least one end of every edge). " +
    'Give the number of edges in the matching as "answer", those edges as "matching", and the ' +
    'left and right vertices of the cover as "left_cover" and "right_cover". List each once, in ' +
    "any order. Any maximum matching and any minimum cover will do.",
  submission: () => ({
    answer: shape.natural("size"),
    matching: shape.list(shape.tuple(shape.natural, ["u", "v"])),
    left_cover: shape.list(shape.natural("u")),
    right_cover: shape.list(shape.natural("v")),
  }),
  obligation: ({ left, right, edges }) => ({
    data: { left, right, edges },
    functions: IS_SUBSET,
    answer: [
      { require: "answer == len(matching)", otherwise: "the answer is not the matching's size" },
      {
        require:
          "answer <= left and is_subset([u for u, v in matching], left) " +
          "and is_subset([v for u, v in matching], right)",
        otherwise: "the matching has an unknown or repeated vertex",
      },
      {
        require: "all(pair in edges for pair in matching)",
        otherwise: "a pair in the matching is not an edge",
      },
      {
        require: "is_subset(left_cover, left) and is_subset(right_cover, right)",
        otherwise: "the cover has an unknown or repeated vertex",
      },
      {
        require: "all(u in left_cover or v in right_cover for u, v in edges)",
        otherwise: "the cover misses an edge",
      },
      {
        require: "answer == len(left_cover) + len(right_cover)",
        otherwise: "the matching is not maximum, or the cover is not minimum",
      },
    ],
  }),
  solve: (spec) => largestMatching(spec),
  accepts(spec, { answer, matching, left_cover, right_cover }) {
    const ends = (side: number): number[] => matching.map((pair) => Number(pair[side]));
    const [lefts, rights] = [ends(0), ends(1)];
    const [leftCover, rightCover] = [left_cover.map(Number), right_cover.map(Number)];
    const sizes = [Number(answer), matching.length, leftCover.length + rightCover.length];
    return (
      isSubset(lefts, spec.left) &&
      isSubset(rights, spec.right) &&
      lefts.every((left, i) => spec.edges.some(([u, v]) => u === left && v === rights[i])) &&
      spec.edges.every(([u, v]) => leftCover.includes(u) || rightCover.includes(v)) &&
      sizes.every((size) => size === largestMatching(spec).answer)
    );
  },
  controls(spec, correct) {
    const { answer, matching, left_cover, right_cover } = correct;
    const fewer = { ...correct, answer: answer - 1n, matching: matching.slice(1) };
    return {
      feasible_not_maximum: fewer,
      both_too_small:
        left_cover.length > 0
          ? { ...fewer, left_cover: left_cover.slice(1) }
          : { ...fewer, right_cover: right_cover.slice(1) },
      wrong_size: { ...correct, answer: answer + 1n },
      right_size_repeated_edge: { ...correct, matching: matching.map(() => at(matching, 0)) },
      right_size_diagonal: { ...correct, matching: matching.map((_, i) => [i, i]) },
      one_side_as_cover: { ...correct, left_cover: indices(spec.left), right_cover: [] },
      sides_exchanged: { ...correct, left_cover: right_cover, right_cover: left_cover },
      reordered: { ...correct, matching: matching.toReversed() },
    };
  },
});

/** Kuhn's augmenting paths. The searches that fail reach the cover's right side. */
export function largestMatching({ left, edges }: Bipartite): CoveredMatching {
  const choices = indices(left).map((): number[] => []);
  for (const [u, v] of edges) at(choices, u).push(v);
  const partner = new Map<number, number>();
  const augment = (u: number, seen: Set<number>): boolean =>
    at(choices, u).some((v) => {
      if (seen.has(v)) return false;
      seen.add(v);
      const rival = partner.get(v);
      if (rival !== undefined && !augment(rival, seen)) return false;
      partner.set(v, u);
      return true;
    });
  const unmatched = indices(left).filter((u) => !augment(u, new Set()));
  const reached = new Set<number>();
  for (const u of unmatched) augment(u, reached);
  const matching = [...partner].map(([v, u]): Edge => [u, v]);
  return {
    answer: matching.length,
    matching,
    left_cover: matching.filter(([, v]) => !reached.has(v)).map(([u]) => u),
    right_cover: [...reached],
  };
}
