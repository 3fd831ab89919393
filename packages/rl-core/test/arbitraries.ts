import fc from "fast-check";

const LARGE = ["2147483647", "2147483648", "9007199254740993", "9223372036854775808", "10**25"];

const fill = (template, ...parts) =>
  fc.tuple(...parts).map((texts) => template.replace(/#/g, () => texts.shift()));

const positive = fc.integer({ min: 1, max: 12 }).map(String);
const relation = fc.constantFrom("==", "!=", "<", "<=", ">", ">=");

/** Random well-typed expressions over `names`: in the core language, or in the full one. */
export function expressions(names, { full }) {
  const literal = fc.oneof(
    { weight: 6, arbitrary: fc.nat(9).map(String) },
    fc.constantFrom(...LARGE),
    ...(full ? [fc.constantFrom("0.5", ".25", "1.2")] : []),
  );
  const leaf = names.length > 0 ? fc.oneof(literal, fc.constantFrom(...names)) : literal;
  const grow = (...options) =>
    fc.oneof({ maxDepth: 4, depthSize: "small", depthIdentifier: "e" }, ...options);
  return fc.letrec((tie) => {
    const [number, condition, list] = [tie("number"), tie("condition"), tie("list")];
    const small = fill("((#) % 9 - 2)", number);
    const iterable = fc.oneof(
      list,
      fill("range(#)", small),
      fill("range(#, #)", small, small),
      fill("range(#, #, #)", small, small, fc.constantFrom("2", "-1", "-3", "0")),
    );
    const clauses = fc.oneof(
      fill("for i in #", iterable),
      fill("for i in # if i < #", iterable, number),
      fill("for j in # for i in range(3) if i != j", iterable),
      fill("for i, j in [[#, 1], #]", number, list),
      fill("for i in (6 // k for k in #)", iterable),
    );
    return {
      number: grow(
        leaf,
        // Without brackets, so that precedence is exercised too.
        fill("# # #", number, fc.constantFrom("+", "-", "*"), number),
        fill("(# - #)", number, number),
        fill("# # #", number, fc.constantFrom("//", "%"), positive),
        fill("(#)**#", number, fc.nat(3)),
        fill("-#", number),
        ...(full
          ? [
              fill("(#) # (#)", number, fc.constantFrom("/", "//", "%"), number),
              fill("(# if # else #)", number, condition, number),
              fill("#(#)", fc.constantFrom("abs", "floor", "ceil", "int", "isqrt"), number),
              fill("#(#, #)", fc.constantFrom("min", "max", "gcd", "lcm"), number, number),
              fill("#(#, #)", fc.constantFrom("comb", "pow"), number, small),
              fill("pow(#, #, #)", number, number, number),
              fill("factorial(#)", small),
              fill("int(#)", condition),
              fill("#(#)", fc.constantFrom("sum", "min", "max", "len"), iterable),
              fill("#(i * # #)", fc.constantFrom("sum", "min", "max"), number, clauses),
              fill("(#)[#]", list, fc.oneof(fc.constant("0"), small)),
            ]
          : []),
      ),
      condition: grow(
        fill("# # #", leaf, relation, leaf),
        fill("# # #", number, relation, number),
        fill("# # # # #", number, relation, number, relation, number),
        fill("# # #", condition, fc.constantFrom("and", "or"), condition),
        fill("not #", condition),
        ...(full
          ? [
              fc.constantFrom("True", "False"),
              fill("is_prime((#) % 1000)", number),
              fill("# # #", number, fc.constantFrom("in", "not in"), iterable),
              fill("# # #", list, relation, list),
              fill("(#) == (#)", condition, condition),
              fill("#(6 // i > # #)", fc.constantFrom("all", "any"), number, clauses),
              fill("#([6 // i > 1 #])", fc.constantFrom("all", "any"), clauses),
            ]
          : []),
      ),
      list: grow(
        fc.array(leaf, { maxLength: 3 }).map((items) => `[${items.join(", ")}]`),
        fill("[#, #]", number, number),
        fill("# + #", list, list),
        fill("sorted(#)", iterable),
        fill("digits(#)", number),
        fill("[i + # #]", number, clauses),
        fill("max([#, #])", list, list),
      ),
    };
  });
}
