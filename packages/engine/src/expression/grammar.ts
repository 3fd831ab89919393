import { EmbeddedActionsParser, type IOrAlt, type IToken, type TokenType } from "chevrotain";
import { Fraction } from "../core/value.ts";
import { errorAt } from "../error.ts";
import { MAX_NESTING } from "../limits.ts";
import type { ArithmeticOperator, Clause, ComparisonOperator, Expression, Link } from "./syntax.ts";
import * as token from "./tokens.ts";

type Rule = () => Expression;

/** What stands between brackets: items with commas, or one item and its `for` clauses. */
interface Contents {
  readonly items: Expression[];
  readonly clauses: Clause[] | undefined;
}

const INTEGER = /^(?:0+|[1-9]\d*(?:_\d+)*)$/;
const DECIMAL = /^(\d*)\.(\d*)$/;

/** Python's expression grammar, one rule to a precedence level, loosest first. */
export class Grammar extends EmbeddedActionsParser {
  private source = "";
  private nesting = 0;

  constructor() {
    super(token.TOKENS, {
      maxLookahead: 1,
      // Each message is what was expected; `parseExpression` adds the place and what came.
      errorMessageProvider: {
        buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? "a name",
        buildNotAllInputParsedMessage: () => "an operator or the end",
        buildNoViableAltMessage: () => "a value",
        buildEarlyExitMessage: () => "a name",
      },
    });
    this.performSelfAnalysis();
  }

  parse(tokens: IToken[], source: string): Expression {
    this.input = tokens;
    this.source = source;
    this.nesting = 0;
    return this.expression();
  }

  private readonly expression: Rule = this.RULE("expression", () => {
    this.descend();
    let result = this.SUBRULE(this.disjunction);
    this.OPTION(() => {
      const column = columnOf(this.CONSUME(token.If));
      const condition = this.SUBRULE2(this.disjunction);
      this.CONSUME(token.Else);
      const whenFalse = this.SUBRULE(this.expression);
      result = { kind: "conditional", condition, whenTrue: result, whenFalse, column };
    });
    this.nesting--;
    return result;
  });

  private readonly disjunction: Rule = this.RULE("disjunction", () =>
    this.junction("or", token.Or, this.conjunction),
  );

  private readonly conjunction: Rule = this.RULE("conjunction", () =>
    this.junction("and", token.And, this.inversion),
  );

  private readonly inversion: Rule = this.RULE("inversion", () => this.OR(this.inversions));

  private readonly comparison: Rule = this.RULE("comparison", (): Expression => {
    const first = this.SUBRULE(this.sum);
    const links: Link<ComparisonOperator>[] = [];
    const outside = this.nesting;
    this.MANY(() => {
      const column = this.ACTION(() => columnOf(this.LA(1)));
      const operator = this.OR(this.relations);
      if (links.length > 0) this.descend();
      links.push({ operator, operand: this.SUBRULE2(this.sum), column });
    });
    this.nesting = outside;
    return links.length === 0 ? first : { kind: "comparison", first, links, column: first.column };
  });

  private readonly sum: Rule = this.RULE("sum", () => this.chain(token.Sign, this.term));

  private readonly term: Rule = this.RULE("term", () => this.chain(token.Product, this.factor));

  private readonly factor: Rule = this.RULE("factor", () => this.OR(this.factors));

  private readonly power: Rule = this.RULE("power", () => {
    let result = this.OR(this.atoms);
    const { column } = result;
    const indices: Expression[] = [];
    this.MANY(() => {
      this.CONSUME(token.OpenSquare);
      indices.push(this.SUBRULE(this.expression));
      this.CONSUME(token.CloseSquare);
    });
    if (indices.length > 0) result = { kind: "index", list: result, indices, column };
    this.OPTION(() => {
      const at = columnOf(this.CONSUME(token.Power));
      this.descend();
      const link = { operator: "**", operand: this.SUBRULE(this.factor), column: at } as const;
      this.nesting--;
      result = { kind: "arithmetic", first: result, links: [link], column };
    });
    return result;
  });

  private readonly nameOrCall: Rule = this.RULE("nameOrCall", (): Expression => {
    const word = this.CONSUME(token.Name);
    const [name, column] = [word.image, columnOf(word)];
    const call = this.OPTION((): Expression => {
      this.CONSUME(token.OpenRound);
      const { items, clauses } = this.SUBRULE(this.contents);
      this.CONSUME(token.CloseRound);
      const inputs = clauses ? items.map((element) => generator(element, clauses)) : items;
      return { kind: "call", name, inputs, column };
    });
    return call ?? { kind: "name", name, column };
  });

  private readonly group: Rule = this.RULE("group", () => {
    this.CONSUME(token.OpenRound);
    const inner = this.SUBRULE(this.expression);
    const clauses = this.OPTION(() => this.SUBRULE(this.clauses));
    this.CONSUME(token.CloseRound);
    return clauses ? generator(inner, clauses) : inner;
  });

  private readonly list: Rule = this.RULE("list", (): Expression => {
    const column = columnOf(this.CONSUME(token.OpenSquare));
    const { items, clauses } = this.SUBRULE(this.contents);
    this.CONSUME(token.CloseSquare);
    return clauses && items[0]
      ? { kind: "comprehension", element: items[0], clauses, column }
      : { kind: "list", items, column };
  });

  private readonly lambda: Rule = this.RULE("lambda", (): Expression => {
    const column = columnOf(this.CONSUME(token.Lambda));
    const parameters = this.SUBRULE(this.names);
    this.CONSUME(token.Colon);
    return { kind: "lambda", parameters, body: this.SUBRULE(this.expression), column };
  });

  private readonly contents: () => Contents = this.RULE("contents", () => {
    const items: Expression[] = [];
    let clauses: Clause[] | undefined;
    this.OPTION(() => {
      items.push(this.SUBRULE(this.expression));
      clauses = this.OPTION2(() => this.SUBRULE(this.clauses));
      let mayContinue = clauses === undefined;
      this.MANY({
        GATE: () => mayContinue,
        DEF: () => {
          this.CONSUME(token.Comma);
          const item = this.OPTION3(() => this.SUBRULE2(this.expression));
          if (item) items.push(item);
          else mayContinue = false;
        },
      });
    });
    return { items, clauses };
  });

  private readonly clauses: () => Clause[] = this.RULE("clauses", () => {
    const clauses: Clause[] = [];
    const outside = this.nesting;
    this.AT_LEAST_ONE(() => {
      this.descend();
      const column = columnOf(this.CONSUME(token.For));
      const names = this.SUBRULE(this.names);
      this.CONSUME(token.In);
      clauses.push({ kind: "for", names, iterable: this.SUBRULE(this.disjunction), column });
      this.MANY(() => {
        this.descend();
        this.CONSUME(token.If);
        clauses.push({ kind: "if", condition: this.SUBRULE2(this.disjunction) });
      });
    });
    this.nesting = outside;
    return clauses;
  });

  private readonly names: () => string[] = this.RULE("names", () => {
    const names: string[] = [];
    this.AT_LEAST_ONE_SEP({
      SEP: token.Comma,
      DEF: () => names.push(this.CONSUME(token.Name).image),
    });
    return names;
  });

  // Alternatives are built once, not on each visit, which makes parsing much quicker.
  private readonly inversions: IOrAlt<Expression>[] = [
    { ALT: () => this.prefixed(token.Not, this.inversion) },
    { ALT: () => this.SUBRULE(this.comparison) },
  ];

  private readonly factors: IOrAlt<Expression>[] = [
    { ALT: () => this.prefixed(token.Sign, this.factor) },
    { ALT: () => this.SUBRULE(this.power) },
  ];

  private readonly relations: IOrAlt<ComparisonOperator>[] = [
    { ALT: () => this.CONSUME(token.Relation).image as ComparisonOperator },
    { ALT: () => this.CONSUME(token.In).image as "in" },
    {
      ALT: () => {
        this.CONSUME(token.Not);
        this.CONSUME2(token.In);
        return "not in";
      },
    },
  ];

  private readonly atoms: IOrAlt<Expression>[] = [
    { ALT: () => this.numeral(this.CONSUME(token.Numeral)) },
    { ALT: () => this.SUBRULE(this.nameOrCall) },
    { ALT: () => this.SUBRULE(this.group) },
    { ALT: () => this.SUBRULE(this.list) },
    { ALT: () => ({ kind: "literal", value: true, column: columnOf(this.CONSUME(token.True)) }) },
    { ALT: () => ({ kind: "literal", value: false, column: columnOf(this.CONSUME(token.False)) }) },
    { ALT: () => this.SUBRULE(this.lambda) },
  ];

  private junction(kind: "and" | "or", separator: TokenType, operand: Rule): Expression {
    const first = this.SUBRULE(operand);
    const operands = [first];
    this.MANY(() => {
      this.CONSUME(separator);
      operands.push(this.SUBRULE2(operand));
    });
    return operands.length === 1 ? first : { kind, operands, column: first.column };
  }

  private chain(operators: TokenType, operand: Rule): Expression {
    const first = this.SUBRULE(operand);
    const links: Link<ArithmeticOperator>[] = [];
    this.MANY(() => {
      const sign = this.CONSUME(operators);
      const operator = sign.image as ArithmeticOperator;
      links.push({ operator, operand: this.SUBRULE2(operand), column: columnOf(sign) });
    });
    return links.length === 0 ? first : { kind: "arithmetic", first, links, column: first.column };
  }

  private prefixed(prefix: TokenType, rule: Rule): Expression {
    const sign = this.CONSUME(prefix);
    this.descend();
    const operand = this.SUBRULE(rule);
    this.nesting--;
    const operator = sign.image as "+" | "-" | "not";
    return { kind: "unary", operator, operand, column: columnOf(sign) };
  }

  private numeral(numeral: IToken): Expression {
    return this.ACTION(() => {
      const column = columnOf(numeral);
      if (INTEGER.test(numeral.image)) {
        return { kind: "literal", value: BigInt(numeral.image.replaceAll("_", "")), column };
      }
      const [, whole, decimals] = DECIMAL.exec(numeral.image) ?? [];
      if (whole === undefined || decimals === undefined) {
        const problem = `expected a number such as 12 or 0.5, found "${numeral.image.slice(0, 20)}"`;
        throw errorAt("syntax_error", { source: this.source, column }, problem);
      }
      const value = new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
      return { kind: "literal", value, column };
    });
  }

  private descend(): void {
    if (this.nesting++ > MAX_NESTING && !this.RECORDING_PHASE) {
      const origin = { source: this.source, column: columnOf(this.LA(0)) };
      throw errorAt("limit_exceeded", origin, `nested more than ${MAX_NESTING} levels deep`);
    }
  }
}

function generator(element: Expression, clauses: Clause[]): Expression {
  return { kind: "generator", element, clauses, column: element.column };
}

function columnOf(found: IToken): number {
  return found.startOffset + 1;
}
