from .shapes import Verdict


class MathCheckError(RuntimeError):
    """The one error of this package. Its message names the cause and, if there is one, the fix."""

    def __init__(self, code: str, message: str, verdict: Verdict | None = None) -> None:
        # All in `args`, so that it survives pickling on its way out of a worker process.
        super().__init__(code, message, verdict)
        self.code = code
        self.message = message
        self.verdict = verdict

    def __str__(self) -> str:
        return self.message


def reward_of(verdict: Verdict) -> float:
    """1.0 or 0.0. A verdict that is no evidence about the model is raised, its status the code."""
    status = verdict["status"]
    if status in ("unsupported_task", "operational_error"):
        message = f"{status} ({verdict['reason']}): {'; '.join(verdict['diagnostics'])}"
        raise MathCheckError(status, message, verdict)
    return float(verdict["reward"])
