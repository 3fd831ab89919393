"""The `mathcheck-rl` command."""

import argparse
import json
import sys

from .errors import MathCheckError
from .installation import doctor, setup


def main() -> int:
    parser = argparse.ArgumentParser("mathcheck-rl", description="Sets up Lean for mathcheck_rl.")
    commands = parser.add_subparsers(dest="command", required=True)
    installing = commands.add_parser("setup", help="install Lean under MATHCHECK_HOME")
    installing.add_argument("--toolchain", help="adopt this Lean instead of installing one")
    examining = commands.add_parser("doctor", help="examine Node, Lean and the sandbox")
    examining.add_argument("--json", action="store_true", help="write the findings as JSON")
    arguments = parser.parse_args()
    try:
        if arguments.command == "doctor":
            return _report(as_json=arguments.json)
        setup(toolchain=arguments.toolchain)
    except MathCheckError as error:
        print(f"mathcheck-rl: {error}", file=sys.stderr)
        return 1
    print("Lean is ready.", file=sys.stderr)
    return 0


def _report(*, as_json: bool) -> int:
    findings = doctor()
    lines = [
        f"{'ok' if finding['ok'] else 'FAILED':8}{finding['name']:18}{finding['detail']}"
        + (f"\n{'':8}{'fix':18}{finding['fix']}" if "fix" in finding else "")
        for finding in findings
    ]
    print(json.dumps(findings) if as_json else "\n".join(lines))
    return 0 if findings[-1]["ok"] else 1


if __name__ == "__main__":
    sys.exit(main())
