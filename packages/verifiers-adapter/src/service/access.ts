import { MathCheckError } from "@mathcheck/rl-core";
import type { MiddlewareHandler } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { refusal } from "./refusal.ts";

/** The characters that RFC 6750 allows. */
const TOKEN = /^[\w.~+/-]+=*$/;

const UNAUTHORIZED = {
  message: {
    error: { code: "unauthorized", message: "expected the service's token as a bearer token" },
  },
};

/** Demands the token. Without one, it keeps out web pages, which can reach loopback too. */
export function guardAccess(token: string | undefined): MiddlewareHandler {
  if (token === undefined) {
    return (context, next) => {
      if (context.req.header("origin") === undefined) return next();
      throw refusal(403, "forbidden", "a service without a token takes no request from a web page");
    };
  }
  if (!TOKEN.test(token)) {
    const problem = "the token must be made of letters, digits and - . _ ~ + /, with = only last";
    throw new MathCheckError("invalid_argument", problem);
  }
  return bearerAuth({
    token,
    noAuthenticationHeader: UNAUTHORIZED,
    invalidAuthenticationHeader: UNAUTHORIZED,
    invalidToken: UNAUTHORIZED,
  });
}
